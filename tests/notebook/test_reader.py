"""The notebook's chapters."""

import re
from random import Random

import pytest

from explainer.authoring.drafts.saving import loads
from explainer.catalog import GAMES, parse_tonight
from explainer.engine.game import legal_moves
from explainer.engine.tonight import Tonight
from explainer.teaching.chapters import chapters, steps_of
from explainer.teaching.lessons.library import lessons, lessons_aside, path_for
from explainer.teaching.rules_text import rule_title
from explainer.text.strings import LANGUAGES, Words
from tests.notebook.app import address_of, html_of, lit_phase, opened, ran, table_of, text_of
from tests.practice.sittings import every_table
from tests.support.sweeps import sweep

EN = Words("en")
TONIGHTS = [tonight for game in GAMES for tonight in every_table(game)]
KIND_RULE = {"game": "frenzy", "lesson": "opening", "step": "new-kind"}  # Wi-Fi 5 and decor 1 have been played


@pytest.mark.parametrize("tonight", sweep(TONIGHTS, quick=2, usual=8), ids=str)
def test_each_phase_has_a_chapter_and_each_step_a_place(tonight):
    game = GAMES[tonight.game]
    book = chapters(game, tonight)
    assert [chapter.phase for chapter in book] == list(tonight.phases)
    placed = {step for chapter in book for step in (*chapter.steps, *steps_of(chapter.side_lessons))}
    assert placed == set(steps_of([*path_for(game, tonight), *lessons_aside(game, tonight)]))
    assert not {rule for chapter in book for rule in chapter.rules} & tonight.dropped


def test_a_chapter_has_its_own_phases_rules():
    rules = {c.phase.id: c.rules for c in chapters(GAMES["frenzy"], parse_tonight("frenzy-4"))}
    assert rules["play"][:2] == ("open.play", "open.differ") and "open.take" not in rules["play"]
    assert "open.capacity" in rules["take"] and "tie" in rules["rank"]


@pytest.mark.parametrize(
    ("game", "lang"), sweep([(game, lang) for game in GAMES for lang in LANGUAGES], quick=1, usual=2)
)
def test_next_leads_through_every_chapter_with_the_flow_and_both_languages(game, lang):
    app, lit = opened(game=game, lang=lang), []
    tonight = Tonight.usual(GAMES[game].rules)
    for step in (step for chapter in chapters(GAMES[game], tonight) for step in chapter.steps):
        assert step.lesson.texts[lang].steps[step.index].title in text_of(app) and not app.warning
        assert '<div class="rule" lang="ko">' in html_of(app) and '<div class="rule" lang="en">' in html_of(app)
        if goal := step.scene.goal:
            ran(app.main.pills[-1].set_value(goal.id))
            assert Words(lang)("ui.verdict.right") in text_of(app)
        lit.append(lit_phase(app))
        if not app.button(key="next").disabled:
            ran(app.button(key="next").click())
    assert app.button(key="next").disabled
    assert list(dict.fromkeys(lit)) == [phase.id for phase in tonight.phases]


@pytest.mark.parametrize(("game", "lesson"), sweep((game, lesson) for game in GAMES for lesson in lessons(GAMES[game])))
def test_a_link_opens_any_lesson_one_switch_from_its_editor(game, lesson):
    app = opened(game=game, lesson=lesson)
    titles = {text.title for text in lessons(GAMES[game])[lesson].texts["en"].steps}
    assert not app.warning and any(title in text_of(app) for title in titles)
    ran(app.toggle[0].set_value(True))
    assert loads(app.session_state["stored"]["lesson"]).id == lesson


def test_an_illegal_move_gets_the_engines_reason_and_its_rule():
    app = ran(opened(**KIND_RULE).main.pills[-1].set_value("wifi"))
    assert (
        EN("ui.verdict.illegal") in text_of(app) and "Wi-Fi" in text_of(app).partition(EN("ui.verdict.illegal"))[2][:80]
    )
    assert all(rule_title(GAMES["frenzy"].rules, "open.differ", lang) in text_of(app) for lang in LANGUAGES)


def test_the_address_holds_the_place_through_a_change_of_language_and_a_reload():
    app = ran(ran(opened(game="belratti").radio(key="contents-en").set_value("submit")).button(key="next").click())
    before = address_of(app)
    assert (before["chapter"], before["step"]) == ("submit", "talk")
    ran(app.button(key="language").click())
    assert address_of(app) == before | {"lang": "ko"}
    assert text_of(opened(**address_of(app))) == text_of(app)
    assert address_of(ran(app.button(key="previous").click()))["step"] == "obvious"


def test_another_seat_sees_its_own_hand_and_not_the_learners():
    app = opened(**KIND_RULE)
    assert "card:wifi6" in table_of(app)
    ran(app.main.pills[0].set_value("2"))
    assert "card:wifi6" not in table_of(app) and "Your hand" in table_of(app)


def test_something_else_is_any_legal_move_in_words_and_leads_back():
    app = opened(**KIND_RULE)
    offered = app.selectbox(key="try-en").options
    assert "You: Play clerk 2" in offered and not any("Wi-Fi" in name or "decor" in name for name in offered)
    ran(app.selectbox(key="try-en").set_value("0_play_clerk2"))
    assert "You played clerk 2" in text_of(app) and lit_phase(app) == "play"
    ran(app.selectbox(key="try-en").select_index(0))
    assert "The new order" in text_of(app) and lit_phase(app) == "take"
    ran(app.button(key="script").click())
    assert "try" not in address_of(app) and text_of(app) == text_of(opened(**KIND_RULE))


@pytest.mark.parametrize("tonight", sweep(TONIGHTS, quick=2, usual=10), ids=str)
def test_every_move_has_a_name_in_words(tonight):
    game, chance = GAMES[tonight.game], Random(str(tonight))
    state, _ = game.rules.setup(tonight.spec(1))
    for _ in range(300):
        if not (moves := legal_moves(game.rules, state)):
            break
        for move in chance.sample(list(game.rules.candidates(state)), 1) + moves[:3]:
            korean, english = (game.move_name(game.narrator(Words(lang)), state, move) for lang in LANGUAGES)
            assert not re.search("[a-z{]", korean) and not re.search(r"[a-z]\d|\{", english), (korean, english)
        state, _ = game.rules.advance(state, chance.choice(moves))


def test_the_settings_change_the_chapters_and_keep_the_step():
    app = opened(**KIND_RULE, tonight="frenzy-2")
    assert len(app.main.pills[0].options) == 2
    app.session_state["settings"] = True  # the popover is open
    ran(ran(app).selectbox(key="frenzy-short-en").set_value(True))
    assert address_of(app).items() >= {"tonight": "frenzy-2-short.true", "step": "new-kind"}.items()
    listed = " ".join(app.radio(key="contents-en").options)
    assert "Deal and swap" in listed and "Buy" not in listed


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize(
    ("cause", "params"),
    [
        ("game", {"game": "chess"}),
        ("tonight", {"tonight": "frenzy-9"}),
        ("page", {"page": "nowhere"}),
        ("chapter", {"game": "frenzy", "chapter": "swap"}),
        ("lesson", {"lesson": "nothing"}),
        ("not_tonight", {"game": "frenzy", "lesson": "broke", "tonight": "frenzy-4-short.true"}),
        ("step", {**KIND_RULE, "step": "gone"}),
        ("pick", {**KIND_RULE, "pick": "gone"}),
        ("try", {**KIND_RULE, "try": "0_play_clerk2:0_fly"}),
    ],
)
def test_a_bad_link_names_its_cause_and_still_opens_a_step(cause, params, lang):
    app = opened(**params, lang=lang)
    assert [warning.value for warning in app.warning] == [Words(lang)(f"notebook_frame.unknown.{cause}")]
    assert table_of(app)


def test_a_new_lesson_starts_with_no_list_of_faults_and_a_finished_one_has_a_preview():
    new = opened(page="lesson")
    assert not new.warning and not new.error and "to fix" not in text_of(new)
    assert EN("notebook_frame.no_preview") in text_of(ran(new.radio(key="pages-en").set_value("preview")))
    app = opened(page="preview", game="frenzy", lesson="store", pick="full")
    assert EN("ui.verdict.illegal") in text_of(app) and "tile:t2" in table_of(app)


def test_the_switch_never_opens_a_lesson_over_edited_work():
    work = opened(page="lesson", game="belratti").session_state["stored"] | {"lesson-as-opened": ""}
    app = ran(opened(work, **KIND_RULE).toggle[0].set_value(True))
    assert app.session_state["stored"]["lesson"] == work["lesson"]
    ran(app.button(key="open-linked").click())
    assert app.session_state["stored"]["lesson-set-aside"] == work["lesson"] != app.session_state["stored"]["lesson"]
