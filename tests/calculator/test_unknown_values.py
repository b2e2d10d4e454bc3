"""Unknown is not zero: while a value that matters is missing, it is asked for and no result is shown anywhere."""

import base64
import json
import re
from html import unescape

import pytest

from explainer.cli import main
from explainer.games.frenzy.calculator.sheet.link import to_param
from explainer.games.frenzy.calculator.sheet.reading import from_data
from explainer.state.packing import pack
from tests.calculator import games
from tests.calculator.visitor import Visitor


def shows_a_result(v):
    """On the result, the picture, the chat text, the files or the link's preview. All of them must agree."""
    result, picture, share = (Visitor(v.url).do(f"go {screen}") for screen in ("result", "picture", "share"))
    shown = {
        "calc-ranking" in result.html,
        "with" in result.page.title,
        "1. " in result.page.description,
        "data-picture" in picture.html,
        *(sign in share.html for sign in ("data-copy=", "frenzy-scores.csv", "frenzy-sheet.json")),
        main(["score", f"http://example.org/{v.url}"]) == 0,
    }
    assert len(shown) == 1
    return shown.pop()


def test_an_invented_sheet_takes_no_size_money_from_the_owners_box():
    v = Visitor("box?game=frenzy").do("size 4 30").open("score").tap("example")
    assert not shows_a_result(v.do("set player.0.size 4"))


def test_a_size_corrected_to_one_with_no_money_has_no_total_until_it_is_given():
    v = Visitor().tap(*games.FIRST_GAME).do("set player.2.size 4")
    assert not shows_a_result(v)
    assert re.findall(r"Total </span><b>(\d+)", v.html) == ["43", "47", "26", "30"]
    assert shows_a_result(v.tap("go money size.4", *games.keys("14"), "next")) and v.totals[2] == 55 - 10 + 14


def test_a_size_that_pays_nothing_is_known_once_that_is_typed():
    v = Visitor().tap(*games.FIRST_GAME).do("set player.2.size 4").tap("go money size.4", "key 0")
    assert shows_a_result(v) and not shows_a_result(v.tap("key back"))


@pytest.mark.parametrize(
    "skipped", ["key 7", "set player.1.net_points", "set player.3.action_tokens", "set player.4.size"]
)
def test_a_skipped_count_is_confirmed_with_one_tap_before_anything_leaves_the_page(skipped, capsys):
    taps = [tap for tap in games.FIRST_GAME if not tap.startswith(f"{skipped} ")]
    v = Visitor().tap(*taps)
    if skipped == "key 7":
        v.do("go coins player.1.coins", "key back", "go result")
    assert not shows_a_result(v) and "this was not entered" in capsys.readouterr().err
    assert shows_a_result(v.tap("zeros")) and not shows_a_result(v.tap("undo"))


def test_printed_values_are_never_confirmed_as_zero():
    v = Visitor().do("next setup", "go result", "zeros")
    assert not shows_a_result(v) and "zeros" not in v.offered
    assert shows_a_result(v.do("set face.0.fine 0", "set face.1.fine 3"))  # nobody earns a reward
    assert not shows_a_result(v.do("set met.1.0 1")) and "Face-up customer 1, Reward" in v.text


def test_no_total_is_shown_while_a_sheet_is_being_entered():
    v = Visitor()
    for tap in games.FIRST_GAME[: games.FIRST_GAME.index("set player.0.clerks 1")]:
        assert "Total </span>" not in v.tap(tap).html and "now has" not in v.page.announce


@pytest.mark.parametrize(
    ("screen", "entry"),
    [("served", "set met.0.0"), ("secret", "customer secret.0.0"), ("wages", "set player.0.clerks 1")],
)
def test_next_says_that_the_others_have_none_only_after_an_entry(screen, entry):
    assert f"go {screen}" in Visitor().do(f"go {screen}", f"next {screen}", "go result").offered
    v = Visitor().do(f"go {screen}").tap(entry)
    assert re.search("Others (have|served) none", v.text)
    assert "(Player 2, Player 3, Player 4)" in Visitor(v.url).do("go result").text
    assert "(Player 2" not in v.tap("next").do("go result").text


def test_a_secret_customer_is_served_or_not_only_once_that_is_said():
    v = Visitor().tap(*games.FIRST_GAME).do("customer secret.1.0", "key 8")
    assert not shows_a_result(v.do("zeros"))
    assert shows_a_result(v.tap("set secret.1.0.met 0")) and v.totals[1] == 47


def test_blanks_stay_with_their_customer_when_another_is_removed():
    v = Visitor().tap(*games.FIRST_GAME).do("customer secret.0.1", "set secret.0.1.met 1", "drop 6 secret.0.0")
    assert "Player 1's secret customer 1, Reward" in v.do("go result").text


def test_a_player_who_is_to_count_items_has_no_total_until_they_are_counted():
    sheet = {"customers": [{"reward": 9, "fine": 3, "needs": {"game": 1}}], "players": [{"met": [True]}]}
    v = Visitor(f"score?sheet={to_param(from_data(sheet))}").do("items 0")
    assert not shows_a_result(v) and shows_a_result(Visitor(v.url).do("by_hand 0"))
    assert shows_a_result(v.tap("set items.0.game 1")) and v.totals == [9]


def extreme_game():
    guests = [{"reward": 9, "fine": 3}, {"reward": 11, "fine": 4}, {"reward": 14, "fine": 5}]
    sheet = {"mode": "extreme", "customers": guests, "players": [{"coins": 1, "met": [True, False, True]}]}
    return Visitor(f"score?sheet={to_param(from_data(sheet))}&at=setup")


def test_a_change_from_extreme_to_standard_asks_which_two_customers_stay():
    v = extreme_game().tap("mode standard")
    assert "This mode has 2 face-up customers" in v.text and not shows_a_result(v.do("zeros"))
    assert Visitor(v.url).tap("mode extreme", "next").page.title == "Player 1 ends with 20 coins"
    assert v.tap("drop 3 face.0", "next").page.title == "Player 1 ends with 11 coins"


def test_a_change_to_the_customer_challenge_never_pays_a_customer_twice():
    v = extreme_game().tap("mode challenge", "drop 3", "drop 2")
    assert not shows_a_result(v) and shows_a_result(v.tap("drop 1")) and v.totals == [1]


def test_the_interim_scoring_shows_no_payout_or_order_until_its_counts_are_confirmed():
    v = Visitor().do("players 2", "go interim_wifi").counts("21").do("go interim_coins").keys("5 9")
    v.do("go interim_result")
    assert "calc-ranking" not in v.html and "+6" not in v.text and "no order yet" in v.page.description
    assert v.tap("zeros").page.description == "Opening order: Player 1, Player 2"  # 5 + 6 and 9 + 3


@pytest.mark.parametrize("blank", [None, ""])
@pytest.mark.parametrize(
    ("guest", "player", "named"),
    [
        ({"reward": ...}, {}, "Face-up customer 1, Reward"),
        ({"fine": ...}, {"met": [False]}, "Face-up customer 1, Fine"),
        ({}, {"Net Points": ...}, "Net points"),
        ({}, {"size": 2, "size_money": ...}, "Money for size 2"),
        ({}, {"met": [...]}, "Customers served"),
        ({}, {"secret_customers": [{"reward": 5, "met": ...}]}, "Jo's secret customer 1, Served"),
    ],
)
def test_a_value_that_a_file_leaves_blank_is_named(tmp_path, capsys, blank, guest, player, named):
    sheet = {"customers": [{"reward": 9, "fine": 3} | guest], "players": [{"name": "Jo", "met": [True]} | player]}
    (path := tmp_path / "sheet.json").write_text(json.dumps(sheet, default=lambda _: blank), encoding="utf-8")
    for output in ([], ["--json"], ["--link"]):
        assert main(["score", str(path), "--lang", "en", *output]) == 2
        printed = capsys.readouterr()
        assert named in printed.err and not printed.out
    v = Visitor().do(("file", base64.b64encode(path.read_bytes()).decode()))
    assert named in v.text and v.sheet.players[0].name == "Jo" and not shows_a_result(v)


def test_a_field_that_is_left_out_or_that_changes_nothing_is_not_asked_for(tmp_path, capsys):
    player = {"coins": 4, "size": 2, "shop_effect": None, "adjustment": None, "secret_customers": [{"fine": None}]}
    sheet = {"customers": [{"reward": None}], "players": [player]}
    (path := tmp_path / "sheet.json").write_text(json.dumps(sheet), encoding="utf-8")
    assert main(["score", str(path), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["players"][0]["total"] == 4


def test_a_draft_in_its_short_form_opens_whole_and_asks_only_for_what_it_lacks():
    """Seats as number, unanswered bits, and three values set aside. Bit 6 is the size money."""
    sheet = {"customers": [{"reward": 9}], "players": [{"coins": 5, "met": [True]}, {"size": 3, "met": [True]}]}
    draft = pack(json.dumps([[[1, 64, [], [], None], [3, 0, [], [], None]], True, [], [[2, 6]]]), 1)
    v = Visitor(f"score?draft={draft}&sheet={to_param(from_data(sheet))}")
    assert next(op for op in v.offered if op.startswith("go money")) == "go money size.3" and not shows_a_result(v)
    assert v.do("set player.1.size 2").page.title == "Player 3 wins with 15 coins"


def answered(v):
    """The owner's rulebook says that an upgraded item can't stand in."""
    v.open("box?game=frenzy")
    return v.do(next(op for op in v.offered if "upgraded_as_normal" in op and op.endswith("false")))


def test_a_new_game_from_an_old_result_follows_the_rulebook_and_says_so(friends):
    v = answered(Visitor()).open(f"score?sheet={to_param(friends)}")
    assert v.sheet.terms.upgraded_as_normal
    v.tap("new", "players 1").do("set player.0.coins 4", "drop 2 face.1", "set face.0.reward 7", "set face.0.fine 3")
    v.do("set face.0.game 2", "items 0", "set items.0.game+ 2", "go result", "zeros")
    assert v.page.title == "Player 1 ends with 1 coin" and "Upgraded can't stand in for normal" in v.text
    assert "Upgraded can't stand in" in unescape(v.do("go share").html.partition("data-copy=")[2])


def test_a_sheet_with_no_scores_and_a_rematch_take_the_answers():
    v = Visitor().do(("name", "0", "Jo"))
    named = v.url
    for url in ("score", named):
        sheet = answered(v).open(url).sheet
        assert (sheet.players[0].name, sheet.terms.upgraded_as_normal) == ("Jo", False)
    assert Visitor(v.tap("setting upgraded_as_normal 1").url, v.memory).sheet.terms.upgraded_as_normal
    v = answered(Visitor().tap(*games.FIRST_GAME)).open("score")
    assert v.sheet.terms.upgraded_as_normal and not v.tap("rematch").sheet.terms.upgraded_as_normal
