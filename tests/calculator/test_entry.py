"""Entering a sheet through the page's ops."""

import base64
import random

import pytest

from explainer.catalog import GAMES, use_box
from explainer.engine.game import apply, legal_moves
from explainer.engine.tonight import Tonight
from explainer.games.frenzy.calculator.sheet.link import to_param
from explainer.games.frenzy.calculator.sheet.reading import read_sheet
from explainer.games.frenzy.rules import final
from explainer.games.frenzy.rules.box import PRACTICE, PRACTICE_SET
from explainer.games.frenzy.rules.scoring import Terms
from tests.calculator.visitor import Visitor
from tests.support.sweeps import sweep


def linked(sheets, name):
    return f"score?sheet={to_param(read_sheet((sheets / f'{name}.json').read_bytes()))}"


@pytest.mark.parametrize(
    ("keys", "coins"),
    [("5+5+3", 13), ("007", 7), ("12<", 1), ("5++3", 8), ("5+3<<", 5), ("9<<<", 0), ("+4", 4), ("500+499", 999)],
)
def test_the_pad_takes_sums(keys, coins):
    assert Visitor().do("go coins").keys(keys).values("coins")[0] == coins


def test_a_digit_replaces_a_value_and_plus_carries_on_from_it():
    v = Visitor().do("go coins").keys("14 20 ")
    v.do("go coins player.0.coins").keys("+3 7")
    assert v.values("coins") == [17, 7, 0, 0]


def test_a_number_past_the_limit_is_refused_by_name():
    v = Visitor().do(("name", "0", "Mina"), "go coins").keys("1234")
    assert v.values("coins")[0] == 123
    assert len(v.alerts) == 1 and "Mina, Coins" in v.alerts[0] and "999" in v.alerts[0]


def test_the_adjustment_has_a_switch_for_its_sign():
    v = Visitor().do("go adjustment", "sign 1 1").keys("2+3")
    assert v.totals == [0, -5, 0, 0]
    assert v.do("sign 1 0").totals == [0, 5, 0, 0]


def test_an_empty_calculator_starts_with_tonights_table():
    v = Visitor("score?tonight=frenzy-3-mode.extreme-extra_customers.1-fine_secret.false-shop_effects.true")
    sheet = v.do("next setup").sheet
    assert (len(sheet.players), len(sheet.customers)) == (3, 4)
    assert sheet.terms == Terms("extreme", shop_effects=True, fine_secret=False)


def walk(v, last):
    seen = [v.page.screen]
    while seen[-1] != last:
        seen.append(v.do(f"next {seen[-1]}").page.screen)
    return seen


def test_what_a_mode_does_not_use_is_not_asked():
    assert walk(Visitor().do("mode challenge", "set player.0.size 1"), "result") == [
        *("setup", "coins", "net", "tokens", "size", "money", "wages", "result")
    ]
    assert "go interim_setup" in Visitor().offered
    assert "go interim_setup" not in Visitor("score?tonight=frenzy-4-short.true").offered
    v = Visitor().do("customer secret.0.0")
    assert "secret.0.0.fine" not in v.html
    assert "secret.0.0.fine" in v.do("mode extreme").html
    assert "secret.0.0.fine" not in v.do("setting fine_secret 0").html


def test_a_change_of_mode_keeps_customers_who_were_entered():
    v = Visitor().do("go customers").keys("9 3").do("mode challenge", "mode extreme")
    assert [(guest.reward, guest.fine) for guest in v.sheet.customers] == [(9, 3), (0, 0), (0, 0)]


def test_removing_a_customer_keeps_the_others_ticks():
    v = Visitor().do("go customers").keys("9 3 12 4").do("set met.0.1 1", "go customers face.0.fine").tap("drop")
    assert v.totals == [12, -4, -4, -4]


def test_size_money_is_asked_once_and_remembered():
    v = Visitor().do("go size").counts("2020").do("next size").keys("0 6 ")
    assert v.values("size_money") == [6, 0, 6, 0]
    v.do("rematch", "go size").counts("0220").do("next size")
    assert (v.page.screen, v.values("size_money")) == ("wages", [0, 6, 6, 0])
    assert v.do("set player.1.size 3", "next size").page.screen == "money"
    assert "go money size.3" in v.do("go result").offered


def test_customers_entered_before_can_be_picked():
    v = Visitor().do("go customers").keys("9 3 12 4").do("next customers", "new", "go customers", "cards")
    assert [op for op in v.offered if op.startswith("face_up")] == ["face_up 1 9 3", "face_up 1 12 4"]
    assert v.do("face_up 1 12 4", "face_up 1 9 3").totals == [-7] * 4


def test_invented_values_are_never_offered_or_learnt(sheets):
    v = Visitor().do("go customers")
    assert "cards" not in v.offered
    assert v.do("set player.0.size 1").values("size_money")[0] == 0
    assert "invented" in v.do("example").text
    v.do("go customers").keys("8").do("go money").keys("4").do("go share")
    assert "invented=1" in v.html
    v.open(linked(sheets, "five-friends")).do("go customers", "next customers", "go money", "next money")
    assert not v.memory["score"]["customers"]
    assert not any(money for _, money in v.memory["score"]["size_money"])


def test_an_owners_box_offers_its_customers_and_size_money(tmp_path):
    path = tmp_path / "box.toml"
    path.write_text(PRACTICE_SET.read_text("utf-8").replace("practice = true", "practice = false"), "utf-8")
    use_box(str(path))
    v = Visitor().do("go customers", "cards")
    picks = [op for op in v.offered if op.startswith("face_up")]
    assert len(picks) == 12
    chosen, card = v.do(picks[5]).sheet.customers[0], PRACTICE.customers["c6"]
    assert (chosen.reward, chosen.fine, chosen.needs) == (card.reward, card.fine, card.needs)
    v.do("go size").counts("3000").do("next size")
    assert (v.page.screen, v.values("size_money")[0]) == ("wages", PRACTICE.size_money[3])


def test_missing_needs_never_pass_as_a_score():
    v = Visitor().do("players 2", "go customers").keys("9 3 12 4").do("items 0", "set items.0.game 1", "go result")
    assert "wins" not in v.text + v.page.title and "21" not in v.page.description
    assert {"go needs.face.0", "go needs.face.1"} <= set(v.do("zeros").offered)
    assert "frenzy-scores.csv" not in v.do("go share").html
    v.do("set face.0.game 1", "set face.1.food 1", "go result")
    assert (v.alerts, v.page.title) == ([], "Player 1 wins with 5 coins")


def test_ticking_by_hand_starts_from_the_allocation(sheets):
    v = Visitor(linked(sheets, "greedy-loses")).do("by_hand 0")
    assert (v.totals, v.values("met")[0]) == ([22, 18], (False, True))
    assert Visitor().do("items 0", "by_hand 0").values("met")[0] == (False, False)


def test_a_result_says_why_and_has_no_empty_lines(sheets):
    text = Visitor(linked(sheets, "three-way-tie")).text
    assert "1 more net point would have won." in text  # A has 5, and 6 pay 16 in place of 8
    assert "1 clerk × 1" in text and not any(empty in text for empty in ("0 clerks", "0 upgraded", "No clerks", "0 ÷"))


def test_undo_takes_back_a_number_a_name_a_removal_and_a_new_game():
    v = Visitor().do(*(("name", "1", "Mina"[:n]) for n in range(1, 5)), "go coins").keys("3 12+5")
    v.do("remove 2", "new")
    assert v.do("undo 0").values("coins") == [3, 0, 0]
    assert v.do("undo 0").values("coins") == [3, 17, 0, 0]
    assert v.do("undo 0").values("coins") == [3, 0, 0, 0]
    assert v.do("undo 0").sheet.players[1].name == "Mina"
    assert v.do("undo 0", "undo 0").sheet.players[1].name == ""


def test_a_look_at_the_other_way_of_serving_costs_nothing(sheets):
    assert Visitor(linked(sheets, "three-way-tie")).do("items 2", "by_hand 2").totals == [31, 31, 31, -7]
    v = Visitor(linked(sheets, "greedy-loses"))
    assert v.sheet == Visitor(v.url).do("by_hand 0", "items 0").sheet
    assert Visitor().do("set interim.0.wifi 1", "items 0").values("items")[0] == {}  # no switch came before this one


def test_a_late_change_to_extreme_asks_for_the_third_customer_and_the_secret_fines(friends):
    v = Visitor(f"score?sheet={to_param(friends)}")
    assert "calc-remark" not in v.html
    assert v.do("mode extreme").page.title == "Frenzy calculator"
    assert {"go customers face.2.fine", "go secret secret.2.0.fine", "go served"} <= set(v.offered)
    v.do("set face.2.fine 2", "set secret.2.0.fine 6", "zeros")
    assert v.totals == [43 - 2, 47 - 2, 55 - 2 - 6, 26 - 2, 28 - 2] and "wins" in v.page.title


def test_size_money_that_was_undone_is_not_remembered():
    v = Visitor().do("go size").counts("2222").do("next size").keys("50").do("undo 0", "rematch", "go size").counts("2")
    assert v.values("size_money")[0] == 0 and v.do("next size").page.screen == "money"


def test_undo_stays_with_its_own_sheet(sheets):
    v = Visitor().do("go coins").keys("3 4 ").open(linked(sheets, "three-way-tie"))
    assert v.do("undo 0").totals == [31, 31, 31, -7]
    assert v.do("set player.3.coins 1", "undo 0", "undo 0").totals == [31, 31, 31, -7]


def test_a_new_tab_starts_empty_and_offers_the_last_sheet():
    v = Visitor().do("go coins").keys("3 4")
    v = Visitor(memory={"score": v.memory["score"]}).do("players 5", "example", "new")
    assert v.totals == [0] * 4 and "last" in v.offered
    assert v.do("last").totals == [3, 4, 0, 0]


def test_a_rematch_keeps_names_and_settings(sheets):
    sheet = Visitor(linked(sheets, "three-way-tie")).do("rematch").sheet
    assert [player.name for player in sheet.players] == list("ABCD") and sheet.terms.shop_effects
    assert not any(player.tally.coins or any(player.tally.met) for player in sheet.players)


def test_a_name_keeps_its_first_forty_characters():
    v = Visitor().do(("name", "0", "가" * 41))
    assert v.sheet.players[0].name == "가" * 40 and "40" in v.alerts[0]


def test_a_bad_file_leaves_the_sheet_alone():
    bad = base64.b64encode('{"players": [{"name": "민수", "coins": -1}]}'.encode()).decode()
    v = Visitor().do("go coins").keys("7").do("go setup", ("file", bad))
    assert v.totals[0] == 7
    assert len(v.alerts) == 1 and "민수" in v.alerts[0] and "coins" in v.alerts[0]


def test_a_link_cut_anywhere_is_a_message_and_leaves_the_memory_alone(sheets):
    v, whole = Visitor().do("go coins").keys("7"), linked(sheets, "three-way-tie")
    memory = v.memory
    for length in sweep(range(len("score?sheet=1"), len(whole))):
        v.open(whole[:length]).do()
        assert len(v.alerts) == 1 and v.memory == memory and "last" in v.offered


def interim_table(wifi, coins):
    v = Visitor().do(f"players {len(wifi)}", "go interim_wifi").counts(wifi)
    v.do("go interim_games").counts("0" * len(wifi)).do("go interim_food").counts("0" * len(wifi))
    return v.do("go interim_coins").keys(coins)


def test_the_interim_scoring_pays_and_orders():
    v = interim_table("310", "5 9 2").do("set interim.2.games 1", "set interim.2.food 1").tap("next")
    assert v.page.screen == "interim_result"  # 5 + 6, 9 + 3 and 2 + 3: no tie, so nothing more is asked
    assert v.page.description == "Opening order: Player 3, Player 1, Player 2"
    assert Visitor(f"score?interim={v.params['interim']}").page.description == v.page.description


def test_an_interim_tie_asks_only_as_far_as_it_gets():
    v = interim_table("22", "5 5").tap("next")
    assert v.page.screen == "interim_clerks"
    assert Visitor(v.url).counts("01").do("next interim_clerks").page.screen == "interim_result"
    assert walk(v, "interim_result")[1:3] == ["interim_size", "interim_shop"]
    assert "Player 1, Clerk cards" in v.text and "calc-ranking" not in v.html
    assert "Player 1, Size" in v.do("go interim_clerks").counts("00").do("go interim_result").text
    assert "Player 1, Shop card" in v.do("go interim_size").counts("00").do("go interim_result").text
    assert "no order yet" in v.do("go interim_shop").counts("44").do("go interim_result").text
    v.do("go interim_shop").counts("-2").do("go interim_result")
    assert not v.alerts and "Player 2 wins the tie with Player 1" in v.text
    assert v.page.description == "Opening order: Player 1, Player 2"  # 5 + 3 is poorer than 5 + 6


def counted(owner, counts):
    return [f"set {owner}.{name} {count}" for name, count in counts.items()]


@pytest.mark.parametrize("seed", sweep(range(12)))
def test_what_lies_on_the_table_scores_as_the_engine_does(seed):
    game, chance = GAMES["frenzy"].rules, random.Random(seed)
    settings = {setting.name: chance.choice(setting.values) for setting in game.settings}
    tonight = Tonight.of(GAMES["frenzy"].rules, 2 + seed % 4, settings)
    state, _ = game.setup(tonight.spec(seed))
    while moves := legal_moves(game, state):
        state, _ = apply(game, state, chance.choice(moves))
    ops, numbers = [], ("coins", "net_points", "action_tokens", "size", "clerks", "upgraded_clerks", "shop_effect")
    guests = {f"face.{n}": card for n, card in enumerate(final.to_score(state.customers, state.settings.terms))}
    for seat, tally in enumerate(final.tallies(state)):
        ops += counted(f"player.{seat}", {name: getattr(tally, name) for name in numbers})
        ops += [f"items {seat}", *counted(f"items.{seat}", tally.items)]
        ops += [f"customer secret.{seat}.{n}" for n in range(len(tally.secret_customers))]
        guests |= {f"secret.{seat}.{n}": card for n, card in enumerate(tally.secret_customers)}
    for name, card in guests.items():
        ops += counted(name, {"reward": card.reward, "fine": card.fine, **card.needs})
    for tally in final.tallies(state):
        ops += [f"go money size.{tally.size}", *(f"key {digit}" for digit in str(tally.size_money))]
    v = Visitor(f"score?tonight={tonight}").do(*ops, "go result", "zeros")
    assert v.totals == [result.total for result in state.results] and not v.alerts
    assert "calc-ranking" in v.html
