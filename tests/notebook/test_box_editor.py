"""The box editor and the notebook's frame, driven by `AppTest`."""

import json
import re
import tomllib
from dataclasses import astuple
from pathlib import Path
from types import SimpleNamespace

import pytest
from streamlit.testing.v1 import AppTest

from explainer.games.box_ticks import TICKS
from explainer.games.frenzy.box_file import read_box
from explainer.games.frenzy.own_box.values import EnteredBox, EnteredCard, from_param, to_param
from explainer.games.frenzy.rules.box import PRACTICE, PRACTICE_SET
from explainer.notebook import box_saving
from explainer.notebook.box_editor import shared_root
from explainer.notebook.box_work import BOX, WORK
from explainer.options import Options
from explainer.site.router import show, visit_to
from explainer.startup import Serving
from explainer.text.files import MAX_BYTES
from explainer.text.strings import Words
from tests.notebook.app import edit_grid, text_of

pytestmark = pytest.mark.slow

EN = Words("en")
SCRIPT = "from explainer.notebook.frame import notebook\nnotebook()"
PRACTICE_TEXT = PRACTICE_SET.read_text(encoding="utf-8")


def opened(stored=None, lang="en"):
    app = AppTest.from_string(SCRIPT, default_timeout=60)
    app.query_params.update(page="box", lang=lang)
    app.session_state["stored"] = dict(stored or {})
    assert not app.run().exception
    return app


def grid_of(app, table):
    assert not app.button_group[0].set_value(table).run().exception
    return app.dataframe[0]


def edit(app, table, edits):
    grid_of(app, table)
    edits = {n: {name: str(v) if type(v) is int else v for name, v in cells.items()} for n, cells in edits.items()}
    edit_grid(app, 0, edits)


def rows(app):
    return box_saving.from_stored(BOX, app.session_state["stored"].get(WORK))


def link(app):
    assert not app.button(key="box-link").click().run().exception
    addresses = [code.value for code in app.code if "box?" in code.value]
    return from_param(visit_to(addresses[0]).params["box"]) if addresses else None


def saved(app):
    return tomllib.loads(box_saving.file_text(EN, BOX, rows(app)))


def texts(app):
    return "\n".join(text.value for text in app.text)


def can_download(app):
    assert not app.button(key="box-download").click().run().exception
    return bool(app.get("download_button"))


def upload(app, text):
    assert not app.file_uploader(key="box-file").set_value(("box.toml", text.encode(), "text/plain")).run().exception
    return app


def changed(old, new):
    assert old in PRACTICE_TEXT
    return PRACTICE_TEXT.replace(old, new, 1)


def ticks(tables):
    return {(name, number) for name, table in tables.items() for number, row in enumerate(table) if row["printed"]}


@pytest.mark.parametrize("lang", ["ko", "en"])
def test_it_starts_with_the_whole_practice_set_and_no_link(lang):
    app = opened(lang=lang)
    assert [len(grid_of(app, table).value) for table in BOX.practice()] == [12, 10, 50, 24, 6, 4]
    assert link(app) is None and can_download(app) and saved(app)["practice"] is True


def test_the_downloaded_file_is_the_same_box(tmp_path):
    path = tmp_path / "my-box.toml"
    path.write_text(box_saving.file_text(Words("ko"), BOX, BOX.practice()), encoding="utf-8")
    assert astuple(read_box(str(path))) == astuple(PRACTICE)


def test_an_edit_alone_makes_nothing_printed_and_a_tick_shares_that_row_alone():
    app = opened()
    edit(app, "customers", {4: {"reward": 13}})
    assert link(app) is None and saved(app)["customers"][4]["reward"] == 13
    edit(app, "customers", {4: {"reward": 13, "printed": True}})
    assert link(app) == EnteredBox(
        (*[EnteredCard()] * 4, EnteredCard(13, 4, {"game": 2, "food": 1}), *[EnteredCard()] * 7)
    )
    assert saved(app)["practice"] is True


def test_the_file_is_printed_only_once_every_table_is_confirmed():
    app = opened()
    for table in BOX.practice():
        assert saved(app)["practice"] is True
        grid_of(app, table)
        app.button(key=f"box-confirm-{table}").click().run()
    assert saved(app)["practice"] is False and can_download(app) and app.success


@pytest.mark.parametrize(
    ("table", "edits", "fault"),
    [
        ("customers", {2: {"fine": 100}}, "Customer 3 · Fine: enter a whole number from 0 to 99, not 100."),
        ("customers", {1: {"game": None}}, "Customer 2 · Enter at least one item"),
        ("shops", {0: {"capacity": 0}}, "Shop 1 · Capacity: enter a whole number from 1 to 99, not 0."),
        ("cards", {12: {"placed_coins": -1}}, "Food 3 · (2) Coins: enter a whole number"),
        ("sizes", {7: {"money": 30}}, "Size 6 · Fill in every size"),
        ("tiles", {23: {"kind": None}}, "Tile 24 · Kind: fill this in."),
    ],
)
def test_a_fault_names_its_row_and_cause_and_holds_back_the_file(table, edits, fault):
    app = opened()
    edit(app, table, edits)
    assert fault in texts(app) and not can_download(app)


@pytest.mark.parametrize("typed", ["2,0", "1,000", "2.000", "2.5", "1e1", "2 0", "many", "6원"])
def test_a_cell_that_is_no_whole_number_is_named_and_reaches_no_file_or_link(typed):
    app = opened()
    edit(app, "customers", {0: {"reward": typed, "printed": True}, 1: {"level": typed, "game": typed}})
    edit(app, "sizes", {1: {"money": typed, "printed": True}})
    app = opened(app.session_state["stored"])  # reloaded
    assert f"Customer 1 · Reward: “{typed}” is not a whole number" in texts(app)
    assert grid_of(app, "customers").value["reward"][0] == typed
    assert link(app) is None and not can_download(app)


def test_a_number_is_read_as_people_type_it_and_spreadsheets_show_it():
    app = opened()
    edit(app, "cards", {n: {"net": typed} for n, typed in enumerate([" 7 ", "７", "07", "7.0", "7.00", "", " "])})
    assert [row["net"] for row in rows(app)["cards"][:7]] == [7, 7, 7, 7, 7, None, None]


def test_a_row_that_a_link_cannot_hold_is_named():
    app = opened()
    edit(app, "customers", {0: {"game": 10, "printed": True}})
    assert link(app) is None and "Customer 1 · A link holds" in texts(app) and can_download(app)


def test_a_link_comes_out_as_it_went_in_with_no_practice_value_added():
    entered = EnteredBox(
        (EnteredCard(9), *[EnteredCard()] * 10, EnteredCard(20, 0, {"wifi+": 2})), (0, *[None] * 8, 40)
    )
    app = opened()
    app.text_input(key="box-address").set_value(f" http://127.0.0.1/box?game=frenzy&amp;box={to_param(entered)}.").run()
    assert link(app) == entered
    assert "Customer 1 · Fine: fill this in." in texts(app)


def test_a_link_leaves_alone_the_rows_that_it_does_not_hold():
    app = opened()
    edit(app, "shops", {0: {"pays": 7}})
    edit(app, "customers", {0: {"reward": 31}})
    edit(app, "sizes", {1: {"money": 3}})
    entered = EnteredBox((*[EnteredCard()] * 11, EnteredCard(20, 0, {"wifi": 2})), (1, *[None] * 9))
    now = rows(app.text_input(key="box-address").set_value(f"box?box={to_param(entered)}").run())
    assert (now["shops"][0]["pays"], now["customers"][0]["reward"], now["customers"][11]["reward"]) == (7, 31, 20)
    assert [row["money"] for row in now["sizes"][:2]] == [1, 3] and ticks(now) == {("customers", 11), ("sizes", 0)}


@pytest.mark.parametrize("lang", ["ko", "en"])
def test_a_choice_is_entered_in_the_words_that_the_table_shows(lang):
    app = opened(lang=lang)
    edit(app, "tiles", {0: {"kind": Words(lang)("frenzy.kind.wifi")}})
    assert rows(app)["tiles"][0]["kind"] == "wifi"


@pytest.mark.parametrize(
    ("address", "cause"),
    [("box?box=1.abcz", "cut short"), ("hello", "holds no box"), pytest.param("x" * 9000, "too long", id="long")],
)
def test_a_bad_link_changes_nothing(address, cause):
    app = opened()
    edit(app, "shops", {0: {"pays": 7}})
    app.text_input(key="box-address").set_value(address).run()
    assert cause in texts(app) and rows(app)["shops"][0]["pays"] == 7


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
@pytest.mark.parametrize("practice", [True, False])
def test_an_upload_keeps_its_own_word_on_practice(encoding, practice):
    text = PRACTICE_TEXT.replace("\npractice = true", f"\npractice = {str(practice).lower()}").replace("16]", "17]")
    app = opened()
    app.file_uploader(key="box-file").upload("box.toml", text.replace("\n", "\r\n").encode(encoding)).run()
    assert saved(app)["size_money"][-1] == 17 and saved(app)["practice"] is practice
    assert (link(app) is None) is practice


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"#" * (MAX_BYTES + 1), "larger than 1 MB"),
        (b"version = ", "not a valid box file"),
        (changed("reward = 7", 'reward = "seven"').encode(), "customers 4: Write “reward” as a whole number"),
        (changed("reward = 7", "reward = 7.5").encode(), "customers 4: Write “reward” as a whole number"),
        (changed("reward = 7", f"reward = {10**400}").encode(), "from 0 to 99"),
        (changed("reward = 7", "prize = 7").encode(), "prize"),
        (changed("clerk = 1", "cleric = 1").encode(), "cleric"),
        (changed('{ capacity = 4, pays = 2, per = "game" },', "").encode(), "6.*5"),
        (changed("version = 1", "version = 2").encode(), "version"),
    ],
    ids=["large", "not TOML", "text", "fraction", "endless", "field", "inner field", "rows", "version"],
)
def test_a_bad_file_is_refused_with_its_cause(data, cause):
    with pytest.raises(box_saving.RefusedError, match=cause):
        box_saving.from_upload(EN, BOX, data)


def test_a_cell_and_starting_again_can_each_be_undone():
    app = opened()
    edit(app, "shops", {0: {"pays": 7}})
    app.button(key="box-practice").click().run()
    assert rows(app) == BOX.practice()
    app.button(key="box-undo").click().run()
    assert grid_of(app, "shops").value["pays"][0] == "7"
    assert rows(opened(app.session_state["stored"]).button(key="box-undo").click().run()) == BOX.practice()  # reloaded
    app.button(key="box-undo").click().run()
    assert rows(app) == BOX.practice() and app.button(key="box-undo").disabled
    app.button(key="box-redo").click().run()
    assert rows(app)["shops"][0]["pays"] == 7
    edit(app, "shops", {1: {"pays": 8}})
    assert app.button(key="box-redo").disabled


def test_work_outlasts_a_change_of_language_and_a_reload_and_no_one_else_sees_it():
    app = opened()
    edit(app, "sizes", {1: {"money": 3}})
    app.button(key="language").click().run()
    assert "상자 편집기" in text_of(app)
    assert app.dataframe[0].value["money"][1] == "3"
    assert grid_of(opened(app.session_state["stored"]), "sizes").value["money"][1] == "3"
    assert grid_of(opened(), "sizes").value["money"][1] == "2"


@pytest.mark.parametrize("text", ["{", "[]", "7", '{"customers": 1}', json.dumps(BOX.practice() | {"cards": []})])
def test_stored_text_of_another_shape_gives_the_practice_set(text):
    assert box_saving.from_stored(BOX, text) == BOX.practice()


def test_the_footer_leads_to_the_notebook_except_in_the_static_copy():
    assert 'href="notebook?game=frenzy&amp;lang=ko" target="_self"' in show(visit_to("./?lang=ko")).html
    assert "notebook" not in show(visit_to("./?lang=ko", static=True)).html


def test_work_that_a_browser_has_stored_opens_whole():
    app = opened(json.loads((Path(__file__).parents[1] / "fixtures" / "notebook_box.json").read_bytes()))
    assert link(app).customers[0][1].reward == 9
    assert json.loads(app.session_state["stored"][WORK]) == rows(app)


def test_a_blank_row_needs_its_tick_too():
    confirmed = {name: [row | {"printed": True} for row in table] for name, table in BOX.practice().items()}
    confirmed["market"][0] = dict.fromkeys(confirmed["market"][0]) | {"printed": False}
    assert BOX.to_file(confirmed)["practice"] is True


@pytest.mark.parametrize(
    ("old", "new", "fault", "table", "mended"),
    [
        ("reward = 7", "reward = 700", "Customer 4 · Reward: enter a whole", "customers", {3: {"reward": 7}}),
        ("reward = 7, ", "", "Customer 4 · Reward: fill this in.", "customers", {3: {"reward": 7}}),
        ("{ game = 2 }", "{}", "Customer 2 · Enter at least one item", "customers", {1: {"game": 2}}),
        ("level = 1", "level = 4", "Customer 1 · Level: enter a whole", "customers", {0: {"level": 1}}),
        ("level = 1, ", "", "Customer 1 · Level: fill this in.", "customers", {0: {"level": 1}}),
        ("level = 1", "level = 2", "Customer 1 · Level 2 has 5 customers", "customers", {0: {"level": 1}}),
        ('per = "game"', 'per = "*dice*"', "in place of “*dice*”", "shops", {0: {"per": "game"}}),
        ("[0, 2,", "[0, -2,", "Size 1 · Pays: enter a whole", "sizes", {1: {"money": 2}}),
    ],
)
def test_a_file_with_a_faulty_value_opens_and_is_mended_at_its_row(old, new, fault, table, mended):
    app = upload(opened(), changed(old, new))
    assert fault in texts(app) and not can_download(app)
    assert "⚠" in grid_of(app, table).value["label"][next(iter(mended))]
    edit(app, table, mended)
    assert rows(app) == BOX.practice() and can_download(app)


def test_a_quoted_number_is_a_number():
    text = changed("reward = 7", 'reward = "7"').replace("[0, 2,", '[0, " 2",').replace("game = 2", 'game = "2"')
    assert box_saving.from_upload(EN, BOX, text.encode()) == (BOX.practice(), 0)


@pytest.mark.parametrize("text", ["version = ", changed("reward = 7", "prize = 7"), changed("= 7", '= "칠"')])
def test_a_refusal_is_in_the_visitors_language(text):
    cause = texts(upload(opened(lang="ko"), text))
    assert cause and not re.search("must|unknown|Invalid", cause)


def test_a_customer_of_a_faulty_level_moves_no_other_to_another_level_in_the_link():
    app = upload(opened(), changed("level = 1", "level = 2").replace("\npractice = true", "\npractice = false"))
    assert [card.reward for card in link(app).cards] == [6, 6, 7, *[None] * 5, 16, 15, 15, 17]


TICKED = {("customers", 1), ("customers", 11), ("sizes", 9), ("cards", 49), ("market", 0)}


def partly_ticked():
    tables = BOX.practice()
    for name, number in TICKED:
        tables[name][number]["printed"] = True
    tables["cards"][49]["bought_size"] = 0
    return box_saving.file_text(Words("ko"), BOX, tables)


def test_a_partly_ticked_file_opens_with_its_ticks():
    app = upload(opened(), partly_ticked().replace("\n", "\r\n"))
    assert ticks(rows(app)) == TICKED and not app.warning


def test_a_row_that_was_changed_in_the_file_loses_its_tick_and_the_page_says_so():
    app = upload(opened(), partly_ticked().replace("reward = 17", "reward = 18"))
    assert ticks(rows(app)) == TICKED - {("customers", 11)} and "1 tick" in app.warning[0].value


def test_a_damaged_comment_ticks_no_other_row():
    text = partly_ticked()
    for at in range(text.index(TICKS) + 1, len(text) - 1):
        for damaged in (text[:at], text[:at] + text[at + 1 :], text[:at] + "1" + text[at + 1 :]):
            assert ticks(box_saving.from_upload(EN, BOX, damaged.encode())[0]) <= TICKED


@pytest.mark.parametrize(
    ("public_url", "page", "root"),
    [
        ("https://games.example/night/", "http://127.0.0.1:8501/notebook", "https://games.example/night/"),
        ("", "http://127.0.0.1:8501/games/notebook", "http://127.0.0.1:8501/games/"),
        ("", "https://games.example/~/+/notebook", "https://games.example/"),
    ],
)
def test_the_link_starts_with_the_public_url_or_else_the_visitors_address(monkeypatch, public_url, page, root):
    monkeypatch.setattr(Serving, "options", Options(public_url=public_url))
    monkeypatch.setattr("streamlit.context", SimpleNamespace(url=page))
    assert shared_root("notebook") == root
