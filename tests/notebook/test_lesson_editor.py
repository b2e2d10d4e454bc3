"""The scenario notebook, driven through Streamlit's AppTest."""

import json
import re
from itertools import cycle
from pathlib import Path

import pytest
from streamlit.testing.v1 import AppTest

from explainer.authoring.drafts.saving import archive, dumps, loads, shipped
from explainer.catalog import GAMES
from explainer.notebook.storage import field_key
from explainer.teaching.lessons.library import lessons
from explainer.text.strings import LANGUAGES, Words
from tests.support.sweeps import sweep

pytestmark = pytest.mark.slow


def _script():
    import streamlit as st

    from explainer.notebook.lesson_page import lesson_page
    from explainer.text.strings import Words

    lesson_page(Words(st.query_params.get("lang", "en")))


def notebook(stored=None, on_screen=None, state=None, **params):
    app = AppTest.from_function(_script, default_timeout=60)
    app.session_state["stored"] = dict(stored or {})
    app.session_state["on-screen"] = {field_key(name): text for name, text in (on_screen or {}).items()}
    for key, value in (state or {}).items():
        app.session_state[key] = value
    app.query_params.update(params)
    return ran(app)


def ran(widget):
    app = widget.run()
    assert not app.exception
    return app


def draft_of(app):
    return loads(app.session_state["stored"]["lesson"])


def said(messages):
    return re.sub(r"\\(.)", r"\1", " ".join(message.value for message in messages))


def field(app, name):
    return next(widget for widget in (*app.text_input, *app.text_area) if widget.key == field_key(name))


def with_option(app, move, step="step-1"):
    ran(app.selectbox(key=f"en/try/{step}").set_value(move))
    return ran(app.button(key=f"once-option/{step}").click())


def test_an_illegal_move_gets_its_rule_and_changes_nothing():
    app = notebook(game="belratti")
    before = draft_of(app)
    ran(app.selectbox(key="en/try/step-1").set_value("0 order 1"))
    assert "rule=order.count" in said(app.error)
    assert draft_of(app) == before


def test_moves_become_options_and_later_cells_are_replayed():
    app = with_option(with_option(notebook(game="belratti"), "0 order 2"), "0 order 1")
    assert draft_of(app).options(0) == [
        {"id": "order-2", "move": "0 order 2", "goal": True},
        {"id": "order-1", "move": "0 order 1", "refused": "order.count"},
    ]
    ran(app.button(key="once-add/step-1").click())
    lit = [re.search(r"(\w+) \[[^\]]*class=lit", chart.proto.spec)[1] for chart in app.get("graphviz_chart")]
    assert lit == ["order", "submit"]
    ran(app.button(key="undo").click())
    assert len(draft_of(app).steps) == 1


def test_a_move_played_first_is_listed_and_can_be_taken_back():
    app = notebook(game="belratti")
    ran(app.selectbox(key="en/try/step-1").set_value("0 order 2"))
    assert "Played first: 0 order 2" in said(ran(app.button(key="once-before/step-1").click()).caption).replace(
        "\u2060", ""
    )
    assert draft_of(ran(app.button(key="once-back/step-1").click())).steps == [{"id": "step-1"}]


def test_a_removed_step_can_be_brought_back_after_a_reload():
    app = notebook(game="belratti", lesson="order")
    ran(app.button(key=f"once-remove/{draft_of(app).steps[-1]['id']}").click())
    assert draft_of(app) != shipped("belratti", "order")
    assert draft_of(ran(notebook(app.session_state["stored"]).button(key="undo").click())) == shipped(
        "belratti", "order"
    )


def test_a_fault_shows_once_its_text_is_begun_and_until_it_is_written():
    app = notebook(game="belratti")
    assert "Write this step's prompt." not in said(app.markdown)
    ran(field(app, "title/ko/step-1//").set_value("첫 장면"))
    assert said(app.markdown).count("Write this step's prompt.") == 1
    ran(field(app, "body/ko/step-1//").set_value("테이블을 보세요."))
    assert "Write this step's prompt." not in said(app.markdown)


SHIPPED = sweep((game, lesson) for game in GAMES for lesson in lessons(GAMES[game]))


@pytest.mark.parametrize(("game", "lesson", "lang"), [(*one, lang) for one, lang in zip(SHIPPED, cycle(LANGUAGES))])
def test_a_link_opens_a_lesson_unchanged_and_sound(game, lesson, lang):
    app = notebook(game=game, lesson=lesson, lang=lang)
    assert draft_of(app) == shipped(game, lesson)
    assert Words(lang)("notebook.sound") in said(app.markdown) and not app.warning and not app.error


def test_a_reload_keeps_the_work_and_another_link_sets_it_aside():
    app = notebook(game="belratti", lesson="order")
    ran(field(app, "title/en///").set_value("Mine"))
    app = notebook(app.session_state["stored"], game="belratti", lesson="order", lang="ko")
    assert field(app, "title/en///").value == "Mine"
    app = notebook(app.session_state["stored"], game="belratti", lesson="review")
    assert draft_of(app).id == "order"
    assert draft_of(ran(app.button(key="open-linked").click())).id == "review"
    assert draft_of(ran(app.button(key="set-aside").click())).text("en").title == "Mine"


def test_a_field_keeps_the_spacing_being_typed_and_a_spell_of_typing_is_undone_as_one():
    app = with_option(notebook(game="belratti"), "0 order 2")
    for text in ("Order ", "Order two.\n"):
        assert field(ran(field(app, "body/en/step-1//").set_value(text)), "body/en/step-1//").value == text
    assert draft_of(app).text("en", "step-1").body == "Order two."
    ran(app.button(key="undo").click())
    assert field(app, "body/en/step-1//").value == "" and len(draft_of(app).options(0)) == 1


def test_words_that_a_reload_caught_on_screen_reach_their_own_lesson_only():
    stored, caught = notebook(game="belratti").session_state["stored"], {"title/en///": "Half a wo"}
    assert draft_of(notebook(stored, caught)).text("en").title == "Half a wo"
    assert draft_of(notebook(stored, caught, game="belratti", lesson="order")) == shipped("belratti", "order")


def test_a_refused_id_stays_in_its_field_until_another_lesson_is_opened():
    app = ran(field(notebook(), "id/step-1").set_value("My Step"))
    assert "lower-case" in said(app.markdown) and field(app, "id/step-1").value == "My Step"
    sound = notebook(game="belratti", lesson="order")
    assert "isn't in the lesson yet" in said(ran(field(sound, "lesson-id").set_value("My Lesson")).markdown)
    assert field(ran(app.button(key="deal").click()), "id/step-1").value == "step-1"


def test_a_change_of_language_keeps_the_seat_the_tried_move_and_the_deal():
    app = notebook(game="belratti")
    chosen = {"seat/step-1/0/4": 2, "try/step-1": "0 order 3", "deal/belratti/players": 6}
    for name, value in chosen.items():
        ran(next(w for w in (*app.radio, *app.selectbox) if w.key == f"en/{name}").set_value(value))
    app.query_params["lang"] = "ko"
    assert {name: ran(app).session_state[f"ko/{name}"] for name in chosen} == chosen


def test_the_thorough_check_finds_a_fault_of_another_table():
    lesson = shipped("belratti", "order")
    assert "any table" in said(ran(notebook({"lesson": dumps(lesson)}).button(key="check").click()).success)
    step = lesson.steps[0]["id"]
    faulty = lesson.set_text("en", step, body=lesson.text("en", step).body + "\n@players.7 {nothing}")
    app = notebook({"lesson": dumps(faulty)})
    assert not app.warning
    assert "“nothing”" in said(ran(app.button(key="check").click()).warning)


def test_a_tried_move_that_comes_back_under_an_old_label_is_still_that_move():
    app = notebook(game="belratti", state={"en/try/step-1": "✓ 0 order 3 · Words from another seat."})
    assert not app.error
    assert draft_of(ran(app.button(key="once-option/step-1").click())).options(0)[0]["move"] == "0 order 3"


@pytest.mark.parametrize(("game", "lesson"), [("belratti", "submit"), ("frenzy", "opening")])
def test_a_browser_that_missed_the_first_run_starts_each_widget_from_its_value(game, lesson):
    app = ran(notebook(game=game, lesson=lesson))
    assert app.multiselect(key="en/phases").value and any(box.value for box in app.checkbox)
    for widget in app.multiselect:
        assert list(widget.proto.default) == list(widget.indices)
    for widget in (*app.selectbox, *app.radio):
        assert (widget.proto.default if widget.proto.HasField("default") else None) == widget.index
    for widget in (*app.checkbox, *app.number_input, *app.text_input, *app.text_area):
        assert widget.proto.default == widget.value


def test_work_that_a_browser_has_stored_opens_whole():
    app = notebook(json.loads((Path(__file__).parents[1] / "fixtures" / "notebook_lesson.json").read_bytes()))
    assert draft_of(app).options(0) == [{"id": "order-2", "move": "0 order 2", "goal": True}]
    assert field(app, "body/ko/step-1/order-2/").value == "그림 {order}장을 받아요."
    assert field(ran(app.button(key="set-aside").click()), "title/en///").value == "Earlier"


def test_a_deal_takes_the_count_seed_and_variant():
    app = notebook(game="frenzy")
    app.selectbox(key="en/deal/frenzy/players").set_value(2)
    app.selectbox(key="en/deal/frenzy/short").set_value(True)
    ran(app.number_input(key="seed").set_value(7))
    assert draft_of(ran(app.button(key="deal").click())).fields["setup"] == {"players": 2, "seed": 7, "short": True}


def test_a_download_opens_again():
    app, lesson = notebook(), shipped("belratti", "order")
    ran(app.file_uploader(key="files").set_value([("lesson.zip", archive(lesson), "application/zip")]))
    assert draft_of(ran(app.button(key="open-files").click())) == lesson


def test_broken_toml_is_named_and_stays_in_its_box():
    app = notebook()
    ran(field(app, "toml/step/step-1").set_value("id = "))
    assert "TOML" in said(app.markdown) and "not in the lesson yet" in said(ran(app).warning)
    assert field(app, "toml/step/step-1").value == "id = "


@pytest.mark.parametrize(
    "fields",
    [
        {"phases": 3, "teaches": {}},
        {"setup": {"players": 99}},
        {"step": [{"id": "a", "rule": []}, {"id": "a"}]},
        {"step": [{"id": "", "options": [{"id": "x", "move": 1}, {"id": "x"}, {"id": ""}]}]},
    ],
)
def test_a_faulty_scenario_still_opens(fields):
    assert notebook({"lesson": dumps(draft_of(notebook()).set(**fields))}).warning


def test_an_authors_title_is_not_markdown():
    app = notebook()
    ran(field(app, "title/en/step-1//").set_value("![x](y) 2~3"))
    assert any(r"\!\[x\]\(y\) 2\~3" in heading.value for heading in app.subheader)
