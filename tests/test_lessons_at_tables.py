"""Whatever a lesson shows a guest is true at their table, or says that it isn't."""

import json
import re
from pathlib import Path

import pytest

from explainer.authoring.checks.paths import tonights_to_walk
from explainer.catalog import GAMES, parse_tonight
from explainer.site.router import show, visit_to
from explainer.teaching.drills.ready import Check
from explainer.teaching.lessons.library import aside, deal_in_turn, lessons, lessons_aside, load_in_turn, scenario_files
from explainer.text.folders import SCENARIOS
from tests.support.pages import Parsed, drawn
from tests.support.sweeps import sweep
from tests.test_check import NEW_SCENARIO, project  # noqa: F401
from tests.test_places import params

RELEASED = json.loads((Path(__file__).parent / "fixtures/released.json").read_text(encoding="utf-8"))
HOUSE_RULES = "belratti-5-end_at.7-win_at.16-joker_uses.3"
SHORT_EXTREME = "frenzy-3-mode.extreme-short.true"


def step(table, address, pick=""):
    lesson, _, name = address.partition("/")
    return drawn(f"learn?game={table.split('-')[0]}&lesson={lesson}&step={name}&pick={pick}&tonight={table}&lang=en")


def words(page):
    return " ".join(page.text.split())


def listed(table):
    return {params(href)["lesson"] for href in drawn(f"learn?tonight={table}").values("href") if "lesson=" in href}


def test_a_refused_card_gets_the_refusal_alone():
    refused, allowed = (words(step("frenzy-4", "opening/new-kind", f"play-{card}")) for card in ("shop4", "game1"))
    assert "Not allowed" in refused and "higher card" not in refused
    assert "higher card" in allowed and "Not allowed" not in allowed


@pytest.mark.parametrize(
    ("table", "address", "pick", "true", "false"),
    [
        (HOUSE_RULES, "joker-ask/decide", "again", "All 3 of its uses are spent", "It buys one question"),
        (HOUSE_RULES, "house-rules/twice", "", "allows 3 uses", "two uses"),
        (HOUSE_RULES, "empty-deck/last-cards", "", "need 16", "need 15"),
        (HOUSE_RULES, "empty-deck/last-cards", "", "ends at 7", "ends at 6"),
        ("belratti-6-swap_exact.false", "joker-swap/house-rule", "", "up to 6", "Exactly 6"),
        (SHORT_EXTREME, "laying-out/card", "", "Set-up Swap Opening Final", "Interim"),
        (SHORT_EXTREME, "laying-out/table", "", "There is no market", "market tokens lie in a row"),
        (SHORT_EXTREME, "extreme/crowd", "", "Set-up Swap Opening Final", "Construction"),
        (SHORT_EXTREME, "extreme/crowd", "-4", "One reward doesn't cover two fines", "purchase"),
        ("frenzy-4-reuse_tiles.true", "actions/store", "used", "nothing can be stored on it", "stays for good"),
    ],
)
def test_a_step_says_what_holds_tonight(table, address, pick, true, false):
    page = step(table, address, pick)
    shown = words(page)
    assert true in shown and false not in shown
    assert not page.has_class("notice")


@pytest.mark.parametrize(
    ("table", "has", "lacks"),
    [
        (SHORT_EXTREME, "extreme short-game ties", "three-players two-players four-players broke challenge"),
        ("frenzy-2", "two-players broke", "three-players ties extreme short-game shop-effects exact-items"),
        ("frenzy-5-mode.challenge", "challenge capacity", "secret-customer extreme four-players"),
        ("belratti-3", "three-players table-talk", "sharing big-table finish-line"),
        ("belratti-7-win_at.16", "big-table sharing finish-line", "three-players"),
    ],
)
def test_a_guests_list_holds_the_lessons_of_their_table(table, has, lacks):
    assert listed(table) & {*has.split(), *lacks.split()} == set(has.split())


@pytest.mark.parametrize(
    "table", sweep(table for game in GAMES.values() for table in tonights_to_walk(game.rules)[::3]), ids=str
)
def test_every_listed_side_lesson_is_played_with_tonights_count_and_settings(table):
    side = lessons_aside(GAMES[table.game], table)
    assert len(side) >= 6
    for scene in (scene for lesson in side for scene in lesson.scenes):
        assert len(scene.state.seats) == table.players
        assert {name: getattr(scene.state.settings, name) for name in table.settings} == table.settings


@pytest.mark.parametrize("tonight", sweep([HOUSE_RULES, "belratti-3-swap_exact.false", SHORT_EXTREME], quick=1))
def test_a_released_link_opens_under_tonights_banner_or_says_that_it_is_for_another_table(tonight):
    table = parse_tonight(tonight)
    dealt = lessons(GAMES[table.game], table)
    for game, name, step_id in (address.split("/") for address in RELEASED["steps"]):
        if game == table.game and not dealt[name].scenario.core:
            shown = show(visit_to(f"learn?game={game}&lesson={name}&step={step_id}&tonight={tonight}"))
            page, steps = Parsed(shown.html), [scene.step.id for scene in dealt[name].scenes]
            ours = dealt[name] in lessons_aside(GAMES[game], table) and step_id in steps
            assert params(shown.url)["step"] == step_id
            assert page.has_class("notice") != ours, shown.url
            assert page.has_class("tonight") == (ours and step_id == steps[0]), shown.url


@pytest.mark.parametrize(
    ("table", "address", "marked"),
    [
        ("frenzy-4-shop_effects.true", "shop-effects/effect", "Take"),
        (SHORT_EXTREME, "laying-out/first-player", "Set-up"),
        (SHORT_EXTREME, "setup/swap", "Swap"),
        ("belratti-5", "next-round/ask", "Select"),
    ],
)
def test_the_strip_marks_the_phase_that_is_being_played(table, address, marked):
    lesson, name = address.split("/")
    html = str(show(visit_to(f"learn?lesson={lesson}&step={name}&tonight={table}&lang=en")).html)
    assert re.findall(r'aria-current="step">([^<]*)', html) == [marked]


def test_a_lesson_for_another_table_names_that_table():
    assert "This example is for 4 players · Customer Challenge." in words(step("frenzy-2", "challenge"))
    assert "This example is for 3 players · Standard game · Full game." in words(step(SHORT_EXTREME, "three-players"))


def test_each_usable_tile_takes_a_tap_in_the_short_game():
    table = parse_tonight(SHORT_EXTREME)
    scene = next(s for s in lessons(GAMES["frenzy"], table)["actions"].scenes if s.step.id == "store")
    tappable = {a.get("data-target") for tag, a in step(SHORT_EXTREME, "actions/store").tags if tag == "a"}
    assert len(scene.state.cafes[0].tiles) == 5
    assert {f"tile:{owned.tile.id}" for owned in scene.state.cafes[0].tiles} <= tappable


@pytest.mark.parametrize(
    ("table", "address", "pick", "rule"),
    [
        ("frenzy-4", "setup/customers", "gone", "final.customers"),
        ("frenzy-4-mode.challenge", "setup/customers", "still", "final.customers"),
        ("frenzy-4", "construction/tile", "pick-t12", "action.upgrade"),
        ("frenzy-4", "construction/tile", "upgrade", "build.tile"),
        ("frenzy-4", "actions/full", "wifi", "final.customers"),
        ("belratti-4", "review/team", "3", "review.mismatch"),
    ],
)
def test_an_answer_links_to_the_rule_that_gives_its_reason(table, address, pick, rule):
    (link,) = (a["href"] for _, a in step(table, address, pick).tags if a.get("class") == "rule-link")
    assert params(link)["rule"] == rule


@pytest.mark.parametrize("carried", ["table={0}", "table={0}&tonight={0}"])
def test_a_ready_check_links_to_the_swap_as_its_table_plays_it(carried):
    tonight = "belratti-4-swap_exact.false"
    for seed in range(1, 200):
        check = Check.of(GAMES["belratti"], seed, parse_tonight(tonight))
        wrong = "".join(i.letter(max(i.question.options, key=lambda o: o.rule == "joker.swap")) for i in check.items)
        if "joker.swap" in check.answered(wrong).weak_rules:
            break
    html = str(
        show(visit_to(f"practice?game=belratti&check=2&seed={seed}&answers={wrong}&{carried.format(tonight)}")).html
    )
    panel = Parsed(re.search(r'data-rule="joker.swap".*?</li>', html)[0])
    lesson = drawn(next(href for href in panel.values("href") if href.startswith("learn?")))
    assert "up to 6" in words(lesson) and "exactly 6" not in words(lesson) and not lesson.has_class("notice")


def test_an_authors_fixed_deal_is_listed_at_any_count_but_not_under_other_house_rules(project):  # noqa: F811
    game, content = GAMES["belratti"], project / "content"
    general = list(load_in_turn([project / NEW_SCENARIO], game, content))
    tables = [parse_tonight(table) for table in ("belratti-6", "belratti-6-end_at.7")]
    assert [len(aside(list(deal_in_turn(general, table, content)), table)) for table in tables] == [1, 0]


def test_an_authors_last_lesson_continues_the_paths_game(project):  # noqa: F811
    path = project / NEW_SCENARIO
    path.write_text(
        'continues = true\nphases = ["end"]\n[[step]]\nid = "won"\nexpect = { won = true }', encoding="utf-8"
    )
    for text in project.glob("content/*/belratti/lessons/careful.md"):
        text.write_text("# Won\nAgain.\n\n## Look {#won}\nYou have {points}.", encoding="utf-8")
    *_, last = load_in_turn([*scenario_files("belratti", SCENARIOS), path], GAMES["belratti"], project / "content")
    assert last.texts["en"].steps[0].prompt == "You have 15."
