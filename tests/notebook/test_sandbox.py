"""The notebook's scoring sandbox.

By the rules, the worked example's first player has 12 + 8 + 9 − 4 + 7 + 1 + 5 − 1 = 37, the second 9 + 4 + 20 + 7 − 3 =
37 and the tie by clerks, and the third 15 + 16 − 7 + 2 + 2 = 28.
"""

import json

import pytest

from explainer.games.frenzy.calculator.report.varying import needed_to_win
from explainer.games.frenzy.calculator.sheet import Player, Sheet
from explainer.games.frenzy.calculator.sheet.link import to_param
from explainer.games.frenzy.own_box import values as own_box
from explainer.games.frenzy.rules.scoring import Tally
from explainer.text.strings import LANGUAGES, Words
from tests.notebook.app import address_of, edit_grid, opened, ran, text_of
from tests.support.pages import drawn


def sandbox(**params):
    return opened(game="frenzy", page="sandbox", **params)


def column(app, name):
    return list(app.dataframe[0].value[name])


def charts(app):
    return [json.loads(chart.proto.spec) for chart in app.get("vega_lite_chart")]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_example_has_totals_ranks_the_tie_break_and_what_second_place_needed(lang):
    app, t = sandbox(lang=lang), Words(lang)
    first, second = (t("frenzy.sheet.player", n=n) for n in (1, 2))
    assert column(app, "total") == ["37", "37", "28"] and column(app, "rank") == ["2", "★ 1", "3"]
    assert t("frenzy.sheet.tie.clerks", ahead=second, behind=first) in text_of(app)
    assert t("frenzy.why.wins", change=t("frenzy.why.last.net_points", n=1)) in text_of(
        app
    )  # 5 points pay 8, and 6 pay 16
    assert t("frenzy.score.invented") in text_of(app) and len(charts(app)) == 2


def test_the_chart_shows_the_steps_of_the_ladder_against_the_rivals():
    rows = charts(sandbox())[1]["layer"][0]["data"]["values"]
    line = {name: [row["y"] for row in rows if row["side"] == name] for name in ("Player 1", "Player 2")}
    assert line["Player 1"][:11] == [29 + pay for pay in (0, 2, 4, 4, 8, 8, 16, 16, 16, 28, 28)]
    assert set(line["Player 2"]) == {37}


@pytest.mark.parametrize(
    ("tally", "quantity", "more"),
    [
        (Tally(coins=10, net_points=2), "net_points", 4),  # 4 points only draw level at 18; 6 pay 16
        (Tally(coins=11, net_points=2, clerks=1), "net_points", 2),  # level, and ahead by clerks
        (Tally(coins=10), "coins", 9),
        (Tally(coins=17, action_tokens=1), "action_tokens", 3),
        (Tally(adjustment=-20), "net_points", None),  # the ladder ends at 28
        (Tally(coins=19), "coins", 0),
    ],
)
def test_how_many_more_would_have_won(tally, quantity, more):
    assert needed_to_win(Sheet(players=(Player(tally=Tally(coins=18)), Player(tally=tally))), 1, quantity) == more


def test_an_edit_scores_at_once_and_goes_to_the_calculator():
    app = edit_grid(sandbox(), 0, {0: {"net_points": "6", "name": "민지"}})
    assert column(app, "total") == ["45", "37", "28"] and column(app, "rank")[0] == "★ 1"
    assert column(sandbox(sheet=address_of(app)["sheet"]), "total") == ["45", "37", "28"]
    result = drawn(app.get("link_button")[0].proto.url).text
    assert "민지" in result and "45" in result
    assert column(edit_grid(app, 1, {1: {"p2": True}}), "total") == ["45", "37", "43"]  # 11 gained, and 4 not lost


def test_an_emptied_cell_is_unknown_and_holds_back_every_result_that_needs_it():
    app = edit_grid(sandbox(), 0, {2: {"coins": None}})
    assert column(app, "total") == ["37", "37", "?"] and set(column(app, "rank")) == {"?"} and not charts(app)
    assert "Player 3" in app.info[0].value and "tie" not in text_of(app)
    assert column(sandbox(**{k: address_of(app)[k] for k in ("sheet", "draft")}), "total") == ["37", "37", "?"]
    assert column(ran(app.button(key="zeros").click()), "total") == ["37", "37", "13"]


def test_a_grid_that_reports_no_new_edit_leaves_the_address_alone():
    assert "sheet" not in address_of(edit_grid(sandbox(), 0, {0: {"coins": "12"}}))


def test_a_new_player_has_no_total_yet():
    app = ran(sandbox().selectbox(key="players-en").set_value(4))
    assert column(app, "total") == ["37", "37", "28", "?"] and not charts(app)


@pytest.mark.parametrize("typed", ["many", "-3", "1000", "2.5"])
def test_a_cell_that_is_no_count_is_named_and_costs_no_other(typed):
    app = edit_grid(sandbox(), 0, {0: {"coins": typed}, 1: {"coins": "10"}})
    assert "Player 1, Coins" in text_of(app) and app.error and column(app, "total") == ["37", "38", "28"]


def test_the_owner_s_size_card_gives_the_phone_s_sentences():
    sheet = to_param(Sheet(players=(Player(tally=Tally(coins=30)), Player(tally=Tally(coins=20)))))
    box = own_box.to_param(own_box.EnteredBox(sizes=(0, 4, 11, *[None] * 7)))
    expanding = "Expanding to size 2 would have won."  # 20 + 11 beats 30
    assert expanding in drawn(f"score?at=sandbox&sheet={sheet}&box={box}&lang=en").text
    assert expanding in text_of(sandbox(sheet=sheet, box=box))
    cut = sandbox(sheet=sheet, box=box[:-4])
    assert expanding not in text_of(cut) and cut.error and column(cut, "total") == ["30", "20"]


def test_a_cut_link_says_so():
    app = sandbox(sheet=to_param(Sheet())[:-4])
    assert Words("en")("frenzy.why.sandbox.example_instead") in text_of(app) and app.error
