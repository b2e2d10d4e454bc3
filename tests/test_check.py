"""`explainer check`, on copies of the content with one fault each."""

import random
import re
import shutil

import pytest

from explainer.authoring.checks import faults
from explainer.authoring.checks.courses import course_faults
from explainer.authoring.checks.paths import tonights_to_walk
from explainer.authoring.checks.printed import sheet_faults
from explainer.authoring.checks.texts import rules_faults
from explainer.catalog import GAMES, parse_tonight
from explainer.cli import main
from explainer.engine.faults import FaultError
from explainer.engine.tonight import Tonight
from explainer.teaching.lessons.library import load_lesson, scenario_files
from explainer.teaching.lessons.replay import ReplayedStep
from explainer.text.faults import in_english
from explainer.text.folders import CONTENT, ROOT, SCENARIOS
from explainer.text.strings import all_strings
from tests.support.sweeps import each, rounds, sweep

SCENARIO, TEXT = re.findall(r"```\w+\n(.*?)```", (ROOT / "docs/author/lessons.md").read_text("utf-8"), re.S)[:2]
NEW_SCENARIO, NEW_TEXT = "scenarios/belratti/99-careful.toml", "content/{}/belratti/lessons/careful.md"


@pytest.fixture
def usual_table_only(monkeypatch):
    monkeypatch.setattr("explainer.authoring.checks.courses.tonights_to_walk", lambda rules: [Tonight.usual(rules)])


@pytest.fixture
def project(tmp_path, monkeypatch):
    """With the manual's example added as a new lesson. The diagrams are no part of the copy, and slow to check."""
    monkeypatch.setattr("explainer.authoring.checks.diagram_faults", lambda game: [])
    shutil.copytree(CONTENT, tmp_path / "content")
    shutil.copytree(SCENARIOS, tmp_path / "scenarios")
    (tmp_path / NEW_SCENARIO).write_text(SCENARIO, encoding="utf-8")
    for lang in ("ko", "en"):
        (tmp_path / NEW_TEXT.format(lang)).write_text(TEXT, encoding="utf-8")
    return tmp_path


def test_the_project_has_no_fault(capsys, monkeypatch):
    monkeypatch.setattr(
        "explainer.authoring.checks.courses.tonights_to_walk", lambda rules: sweep(tonights_to_walk(rules), quick=4)
    )
    assert main(["check"]) == 0, capsys.readouterr().out


@pytest.mark.slow
def test_the_manuals_example_is_a_whole_lesson(project, usual_table_only):
    assert faults(project / "content", project / "scenarios") == []
    lesson = load_lesson(project / NEW_SCENARIO, GAMES["belratti"], project / "content")
    assert lesson.texts["en"].steps[0].replies["two"] == "The painter now owes you 2 pictures."
    (scene,) = lesson.scenes
    replays = sum(min(4.5, 0.48 * len(events)) for events in (scene.events, scene.goal.events))
    assert lesson.seconds == round((3 + 3 + 12 + 1 + 2 + 7 + 4) * 60 / 150 + replays + 8)


@pytest.mark.parametrize(
    ("file", "old", "new", "cause"),
    each(
        [
            (NEW_SCENARIO, '["order.count"]', '["order.cont"]', "order.cont"),
            (NEW_SCENARIO, '["order.count"]', '["joker.ask"]', "no move meets that rule"),
            (NEW_SCENARIO, '["order.count"]', '["order.talk"]', "only be taught by a question"),
            (NEW_SCENARIO, '"0 order 1"', '"0 order 3"', "“one” is legal"),
            (NEW_SCENARIO, '"0 order 7"', '"0 order 8"', "“seven” is refused by the rule order.count"),
            (NEW_SCENARIO, '"submit"', '"select"', "“phase” is select, but it is submit"),
            (NEW_SCENARIO, "cooking", "unicorn", "unicorn"),
            (NEW_SCENARIO, "expect =", "expcet =", "“expcet” is not a field"),
            (NEW_SCENARIO, "expect =", 'zones = ["floor"]\nexpect =', "“floor”"),
            (NEW_SCENARIO, "players = 3", "players = ", "line 5"),
            (NEW_TEXT.format("ko"), "{#seven}", "{#six}", "“six”, but no such option"),
            (NEW_TEXT.format("ko"), "{#how-many}", "", "how-many"),
            (NEW_TEXT.format("en"), "(#order.count)", "(#order.gone)", "“#order.gone” leads to no rule"),
            (NEW_TEXT.format("en"), "{order}", "{ordr}", "called “ordr”"),
            (NEW_TEXT.format("en"), "allow.**", "allow.", "stray Markdown"),
            ("content/ko/frenzy/rules.md", "{#open.clerk}", "{#open.clark}", "{#open.clerk} is missing"),
            ("content/ko/ui.toml", "\nretry =", "\nretri =", "ui.retry is missing"),
        ]
    ),
)
def test_a_fault_is_named_with_its_file(project, file, old, new, cause):
    for other in set(project.glob("scenarios/*/*.toml")) - {project / NEW_SCENARIO}:
        other.unlink()  # playing them would take most of the time
    path = project / file
    source = path.read_text(encoding="utf-8")
    assert old in source
    path.write_text(source.replace(old, new), encoding="utf-8")
    assert any(f.startswith(str(path)) and cause in f for f in faults(project / "content", project / "scenarios"))


@pytest.mark.parametrize(
    ("rule", "cause"),
    each(
        [
            ("open.rank", "step 'card': The rule open.rank reads differently with all_repeats_drop.true."),
            ("build.pay", "step 'card' › 2 players, short.true: The rule build.pay never comes up"),
        ]
    ),
)
@pytest.mark.slow
def test_a_step_that_is_false_at_some_table_is_a_fault(project, rule, cause):
    for other in set(project.glob("scenarios/*/*.toml")) - {path := project / "scenarios/frenzy/01-setup.toml"}:
        other.unlink()
    path.write_text(path.read_text(encoding="utf-8").replace('rule = "goal"', f'rule = "{rule}"', 1), encoding="utf-8")
    assert any(f.startswith(f"{path}: {cause}") for f in faults(project / "content", project / "scenarios"))


def test_a_missing_text_and_an_untaught_rule_are_faults(project, usual_table_only):
    (project / NEW_TEXT.format("ko")).unlink()
    (project / "scenarios/frenzy/11-expand.toml").unlink()
    found = "\n".join(faults(project / "content", project / "scenarios"))
    assert "careful.md: We can't open the file" in found and "no lesson teaches action.expand" in found


@pytest.mark.parametrize("game", GAMES)
def test_a_fuzzed_scenario_loads_or_names_its_file(tmp_path, game):
    chance, tries, refused = random.Random(1), rounds(400), 0
    junk = ["0", "-1", "9", "999", "true", '""', '"x"', '"9 next"', "[]", "[[]]", "[1, 1]", "{}", "{ 9 = 1 }", "1.5"]
    for _ in range(tries):
        source = chance.choice(scenario_files(game))
        text = source.read_text(encoding="utf-8")
        spot = chance.choice(list(re.finditer(r'"[^"\n]*"|\b\d+\b|true|(?<== )\[[^][\n]*]', text)))
        path = tmp_path / source.name
        path.write_text(text[: spot.start()] + chance.choice(junk) + text[spot.end() :], encoding="utf-8")
        try:
            load_lesson(path, GAMES[game])
        except FaultError as error:
            assert re.match(r".*\.(toml|md): \S", in_english(error))
            refused += 1
    assert refused > tries / 2


def edit(path, old, new):
    source = path.read_text(encoding="utf-8")
    assert old in source
    path.write_text(source.replace(old, new), encoding="utf-8")


def faults_at(project, table, monkeypatch):
    """Of one game's lessons, slides and sheet."""
    monkeypatch.setattr("explainer.authoring.checks.courses.tonights_to_walk", lambda rules: [parse_tonight(table)])
    return list(course_faults(GAMES[table.split("-")[0]], project / "content", project / "scenarios"))


SHORT = "frenzy-3-short.true"
STORE, SLIDES = "scenarios/frenzy/14-store.toml", "scenarios/{}/present/slides.toml"
PLANTED = {
    "a step that says too much": (
        SHORT,
        ("content/en/frenzy/lessons/setup.md", "You have the games.", "You have the games. " * 3),
        "has 31 words",
    ),
    "a term before it is explained": (
        SHORT,
        ("content/ko/frenzy/lessons/setup.md", "사장님!", "사장님! 급여도 줘요."),
        "step 'card': “급여” is used before",
    ),
    "a pointer at nothing": (
        SHORT,
        ("scenarios/frenzy/01-setup.toml", '"customer:c5"', '"customer:c5", "price"'),
        "points at “price”",
    ),
    "a side lesson that only works at one count": (
        "belratti-3",
        ("scenarios/belratti/21-sharing.toml", 'unless = ["players.3"]', ""),
        "step 'make-room' › 3 players",
    ),
    "a side lesson that ignores a house rule": (
        "frenzy-4-reuse_tiles.true",
        (STORE, 'rule = "action.store"', 'rule = "action.ability"'),
        "action.ability reads differently with reuse_tiles.true",
    ),
    "a link to a rule that isn't played": (
        SHORT,
        ("content/ko/frenzy/lessons/upgrade.md", "#final.wages", "#build.pay"),
        f"links to build.pay, which doesn't occur at {SHORT}",
    ),
    "a phase that isn't played, in a lesson": (
        SHORT,
        ("content/en/frenzy/lessons/store.md", "By our ruling,", "After construction,"),
        f"names 'Construction', which {SHORT} skips",
    ),
    "the same in a phase strip": (
        SHORT,
        ("scenarios/frenzy/18-scoring-details.toml", '["final"]', '["interim"]'),
        "marks the phase interim",
    ),
    "the same on a slide": (SHORT, (SLIDES.format("frenzy"), '"final"', '"interim"'), "marks the phase interim"),
    "the same in a caption": (
        SHORT,
        ("content/en/frenzy/present.md", "Higher numbers rank", "After the interim scoring, higher numbers rank"),
        "slide 'rank' names 'Interim scoring'",
    ),
    "a wrong answer's link to a rule that isn't played": (
        SHORT,
        ("scenarios/frenzy/10-upgrade.toml", 'game = "final.net"', 'game = "build.pay"'),
        "step 'net' links to build.pay",
    ),
    "a reason for no choice": (
        SHORT,
        ("scenarios/frenzy/10-upgrade.toml", 'game = "final.net"', 'gaem = "final.net"'),
        "reasons has no choice 'gaem'",
    ),
    "slides from two deals": (
        "belratti-5",
        (SLIDES.format("belratti"), 'id = "roles"\nstep = "order/talk"', 'id = "roles"\nstep = "laying-out/table"'),
        "slide 'next' shows the seats of another deal than slide 'roles'",
    ),
    "a right answer that can't be tapped": (
        SHORT,
        ("scenarios/frenzy/05-actions.toml", "goal = true },\n]\nrest = true", "goal = true },\n]"),
        "is right too, but can't be tapped",
    ),
    "a refused move with a legal move's words": (
        "belratti-4",
        (
            NEW_TEXT.format("ko"),
            "### {#two}",
            "### {#one}\nThat is the [largest order](#order.count), not the smallest.\n\n### {#two}",
        ),
        "a refused move also gets a legal move's reply",
    ),
}


@pytest.mark.parametrize("fault", each(PLANTED))
def test_what_is_false_at_a_table_is_named_with_its_file(project, monkeypatch, fault):
    table, (file, old, new), cause = PLANTED[fault]
    edit(project / file, old, new)
    assert any(f.startswith(str(project / file)) and cause in f for f in faults_at(project, table, monkeypatch))


def test_a_reply_for_the_other_moves_that_also_answered_refused_ones_would_be_a_fault(project, monkeypatch):
    ids = ReplayedStep.reply_ids
    monkeypatch.setattr(ReplayedStep, "reply_ids", lambda scene, choice: ids(scene, choice) or ("other",))
    path = project / "content/en/frenzy/lessons/opening.md"
    fault = f"{path}: step 'new-kind': a refused move also gets a legal move's reply"
    assert fault in faults_at(project, SHORT, monkeypatch)


def test_a_drill_whose_rule_no_lesson_shows_at_a_table_is_a_fault(project, monkeypatch):
    edit(
        project / "scenarios/belratti/06-next-round.toml",
        'id = "swap"\nrule',
        'id = "swap"\nunless = ["players.5"]\nrule',
    )
    edit(
        project / "scenarios/belratti/12-joker-swap.toml",
        "standalone = true",
        'unless = ["players.5"]\nstandalone = true',
    )
    found = faults_at(project, "belratti-5", monkeypatch)
    assert any("no lesson at belratti-5 shows joker.swap, which a drill asks" in fault for fault in found)


def test_a_sheet_that_names_a_skipped_phase_is_a_fault(monkeypatch):
    monkeypatch.setitem(all_strings("en"), "frenzy.kit.scoring.coins", "Your coins, with the interim scoring's.")
    (fault, _) = sheet_faults(GAMES["frenzy"], parse_tonight(SHORT), CONTENT)
    assert "kit.toml" in fault and "names 'Interim scoring'" in fault


@pytest.mark.parametrize(
    ("game", "unfitted", "cause"),
    [
        ("belratti", "end_at.7", "the note under {#end.trigger} is the same whatever end_at is"),
        ("belratti", "joker_uses.2", "the note under {#tips.house} is the same whatever joker_uses is"),
        ("frenzy", "short.true", "{#cards} links to build.reward, which doesn't occur at frenzy-2-short.true"),
        ("frenzy", "short.true", "{#tie} names 'Construction', which frenzy-2-short.true skips"),
    ],
)
def test_a_rule_or_note_that_ignores_a_choice_is_a_fault(project, game, unfitted, cause):
    path = project / f"content/en/{game}/rules.md"
    without = re.sub(rf"(?m)^@{unfitted}.*\n", "", path.read_text(encoding="utf-8"))
    path.write_text(re.sub(rf"(?m)^@!{unfitted}\S* ", "", without), encoding="utf-8")
    assert f"{path}: {cause}" in rules_faults(GAMES[game], project / "content")
