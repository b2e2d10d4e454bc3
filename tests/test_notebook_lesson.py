"""The scenario notebook, driven through Streamlit's AppTest."""

import re
from itertools import cycle

import pytest
from streamlit.testing.v1 import AppTest

from explainer.catalog import GAMES
from explainer.text.strings import LANGUAGES
from explainer.web.drafting.saving import archive, dumps, loads, shipped, shipped_ids


def _script():
    import streamlit as st

    from explainer.text.strings import Words
    from explainer.web.streamlit.notebook.lesson_page import lesson_page

    lesson_page(Words(st.query_params.get("lang", "en")))


def notebook(kept=None, **params):
    app = AppTest.from_function(_script, default_timeout=60)
    app.session_state["kept"] = dict(kept or {})
    app.query_params.update(params)
    return ran(app)


def ran(widget):
    app = widget.run()
    assert not app.exception
    return app


def draft_of(app):
    return loads(app.session_state["kept"]["lesson"])


def said(messages):
    return re.sub(r"\\(.)", r"\1", " ".join(message.value for message in messages))


def with_option(app, move, step="step-1"):
    ran(app.selectbox(key=f"en/try/{step}").set_value(move))
    return ran(app.button(key=f"option/{step}").click())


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
    ran(app.button(key="add/step-1").click())
    lit = [re.search(r'"(\w+)" \[[^\]]*fontcolor=white', chart.proto.spec)[1] for chart in app.get("graphviz_chart")]
    assert lit == ["order", "submit"]
    ran(app.button(key="undo").click())
    assert len(draft_of(app).steps) == 1


def test_a_fault_shows_until_the_text_is_written():
    app = notebook(game="belratti")
    assert said(app.warning).count("Write this step's prompt.") == 2
    ran(app.text_area(key="en/body/ko/step-1//").set_value("테이블을 보세요."))
    assert said(app.warning).count("Write this step's prompt.") == 1


SHIPPED = [(game, lesson) for game in GAMES for lesson in shipped_ids(game)]


@pytest.mark.parametrize(("game", "lesson", "lang"), [(*one, lang) for one, lang in zip(SHIPPED, cycle(LANGUAGES))])
def test_a_link_opens_a_lesson_unchanged_and_sound(game, lesson, lang):
    app = notebook(game=game, lesson=lesson, lang=lang)
    assert draft_of(app) == shipped(game, lesson)
    assert app.success and not app.warning and not app.error


def test_a_reload_keeps_the_work_and_another_link_sets_it_aside():
    app = notebook(game="belratti", lesson="order")
    ran(app.text_input(key="en/title/en///").set_value("Mine"))
    app = notebook(app.session_state["kept"], game="belratti", lesson="order", lang="ko")
    assert app.text_input(key="ko/title/en///").value == "Mine"
    app = notebook(app.session_state["kept"], game="belratti", lesson="review")
    assert draft_of(app).id == "review"
    assert draft_of(ran(app.button(key="set-aside").click())).text("en").title == "Mine"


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
    ran(app.text_area(key="toml/step/step-1").set_value("id = "))
    assert "not valid TOML" in said(app.error)
    assert app.text_area(key="toml/step/step-1").value == "id = "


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
    ran(app.text_input(key="en/title/en/step-1//").set_value("![x](y) 2~3"))
    assert any(r"\!\[x\]\(y\) 2\~3" in heading.value for heading in app.subheader)
