"""Expected values are worked out from the rules and from practice_set.toml."""

from dataclasses import replace

import pytest

from explainer.engine.faults import FaultError
from tests.support.play import Table


def building(players=3, **more):
    return Table("frenzy", players=players, **{"shops": list(range(1, players + 1))} | more)


def last_trick(*cards, seats=None, **more):
    """Round 10 of the opening, with one card in each hand."""
    pins = {seat: {"hand": [card]} | (seats or {}).get(seat, {}) for seat, card in enumerate(cards)}
    game = building(len(cards), start="opening", round=10, seats=pins, **more)
    return game.play(*(f"{seat} play {card}" for seat, card in enumerate(cards)))


def acting(mine, round=9, **more):
    """Seat 0 ranks last with game1, so it gets two tokens, and it is the only one who can act."""
    hands = [["game1", "game2"], ["food6", "food1"], ["wifi5", "wifi1"]]
    seats = {seat: {"hand": hand[: 11 - round]} for seat, hand in enumerate(hands)}
    seats[0] |= mine
    game = building(start="opening", round=round, seats=seats, **more)
    return game.play("0 play game1", "1 play food6", "2 play wifi5", "1 take game1", "1 take food6", "2 take wifi5")


def test_setup_order_and_money():
    game = building(5, shops=[4, 2, 6, 1, 3])
    assert game.state.order == (3, 1, 4, 0, 2) and game.each("coins") == [19, 17, 20, 16, 18]
    assert [c.level for c in game.state.customers] == [2, 2] and len(game.state.tile_row) == 3


@pytest.mark.parametrize(
    ("players", "tokens", "top"),
    [(5, "-2 -1 -1 0 1st", 10), (4, "-2 -1 -1 1st", 8), (3, "-2 -1 1st", 6), (2, "-2 -1 1st", 6)],
)
def test_setup_market_by_player_count(players, tokens, top):
    state = building(players).state
    assert [stall.token for stall in state.market] == tokens.split()
    assert len(state.deck) + len(state.market) == 5 * top and max(card.number for card in state.deck) == top


@pytest.mark.parametrize(
    "spec",
    [
        {"deck": ["game7"]},
        {"deck": ["game1", "game1"]},
        {"shops": [1, 1]},
        {"customers": ["c1"]},
        {"order": [2, 1, 0]},
        {"mode": "easy"},
        {"seats": {0: {"hand": ["game1"]}}},
        {"round": 2, "order": [0, 1, 2], "seats": {0: {"hand": ["game6"]}, 1: {"hand": ["food1"]}}},
        {"start": "opening", "round": 9, "seats": {0: {"shop": ["game1", "game2", "game3", "game4", "game5"]}}},
    ],
)
def test_an_impossible_deal_is_refused(spec):
    with pytest.raises(FaultError):
        building(**spec)


@pytest.mark.parametrize("seed", range(10))
def test_build_order_holds_in_a_deal_that_starts_late(seed):
    piles = building(round=2 + seed % 9, order=[2, 0, 1], seed=seed).state.hands
    assert piles[2][-1].number <= piles[0][-1].number <= piles[1][-1].number


def test_build_reveal_pay_reward_and_order():
    game = building(deck=["game4", "wifi6", "food4"])
    assert [stall.card.id for stall in game.state.market] == ["wifi6", "game4", "food4"]
    assert game.refusal("0 pass") == game.refusal("1 buy game4") == "build.buy"
    game.play("0 buy wifi6", "1 buy game4", "2 buy food4")
    assert game.each("coins") == [16 - 2, 17 - 1 + 1, 18]
    assert game.each("tokens") == [0, 0, 1 + 1]  # from the 1st token, and from food4
    assert game.state.order == (2, 1, 0)  # of the two 4s, the one that lay further right


def test_build_broke():
    game = building(deck=["wifi6", "wifi5", "wifi3"], seats={0: {"coins": 1}, 1: {"coins": 0}})
    assert game.refusal("0 buy wifi6") == "build.broke" and not game.refusal("0 buy wifi5")
    assert game.play("0 buy wifi3", "1 buy wifi6")["coins.1"] == 0


def test_build_tile_is_replaced_at_once():
    game = building(deck=["game1", "wifi6", "wifi5"], tiles=["t1", "t2", "t3", "t4"]).play("0 buy game1")
    assert game.refusal("1 buy wifi6") and game.refusal("0 pick t4") == "build.tile"
    assert [tile.id for tile in game.play("0 pick t2").state.tile_row] == ["t1", "t3", "t4"]


def test_players_two_discards_the_unbought_card_and_gives_the_winner_both():
    game = building(2, deck=["wifi6", "wifi5", "wifi3"]).play("0 buy wifi6", "1 buy wifi5")
    assert [card.id for card in game.state.discards] == ["wifi3"]
    game = last_trick("wifi5", "food1").play("0 take wifi5", "0 take food1")
    assert (game.each("shop"), game.each("tokens")) == ([2, 0], [0, 2])


def test_interim_scoring_and_open_order():
    bought = {
        0: "wifi1 wifi2 game1 game2 food1 shop4 shop3 shop2 shop1",
        1: "wifi4 game3 game4 game5 food2 food3 food4 clerk1 clerk2",
        2: "game6 food5 food6 clerk3 clerk4 clerk5 clerk6 shop5 shop6",
    }
    seats = {seat: {"hand": cards.split(), "coins": 10} for seat, cards in bought.items()}
    game = building(round=10, seats=seats, deck=["wifi6", "wifi5", "wifi3"])
    game.play("0 buy wifi6", "1 buy wifi5", "2 buy wifi3")
    assert game.each("coins") == [10 - 2 + 6 + 3, 10 - 1 + 3 + 9, 10 + 1 + 3]
    assert game.play("0 open").state.order == (2, 0, 1) and game.each("hand") == [10] * 3


def test_open_differ():
    seats = {0: {"hand": ["game1", "food1"]}, 1: {"hand": ["game2", "food2"]}, 2: {"hand": ["game3", "food3"]}}
    game = building(start="opening", round=9, seats=seats).play("0 play game1")
    assert game.refusal("1 play game2") == "open.differ"
    assert not game.play("1 play food2").refusal("2 play game3")


def test_open_rank():
    assert last_trick("game2", "game6", "food1").state.order == (0, 2, 1)
    assert last_trick("game2", "game6", "food1", all_repeats_drop=True).state.order == (2, 1, 0)


@pytest.mark.parametrize(
    ("second", "winner"),
    [({"shop": ["clerk1"], "coins": 30}, 1), ({"coins": 9, "size": 3}, 1), ({"size": 0}, 1), ({"size": 1}, 0)],
)
def test_tie_goes_to_clerks_then_fewer_coins_then_size_then_shop_number(second, winner):
    assert (
        last_trick("game4", "food4", seats={0: {"coins": 10, "size": 1}, 1: {"coins": 10} | second})["first"] == winner
    )


def test_open_take_and_reward():
    game = last_trick("game6", "food5", "wifi3", "shop2").play("0 take game6")
    assert game.refusal("1 take food5") == "open.take"
    game.play("0 take wifi3", "1 take food5")
    assert game.refusal("3 take shop2") == "open.take"
    game.play("2 take shop2")
    assert game.each("coins") == [16 + 2, 17 + 1, 18 + 1, 19]
    assert (game.each("shop"), game.each("tokens")) == ([2, 1, 1, 0], [0, 0, 0, 2])


def test_open_capacity_and_clerk():
    game = last_trick("shop6", "food4", seats={0: {"shop": ["clerk1", "game1", "game2", "game3"]}})
    assert game.refusal("0 take shop6") == "open.capacity"  # room is checked before its +1 size
    assert game.refusal("0 replace shop6 clerk1") == "open.clerk"
    assert game.play("0 discard food4")["coins.0"] == 16
    assert game.play("0 replace shop6 game1")["size.0"] == 1
    assert last_trick("shop6", "food4").refusal("0 discard food4") == "open.capacity"


def test_a_replacing_card_may_be_set_to_give_no_reward():
    full = {0: {"shop": ["clerk1", "game1", "game2", "game3"]}}
    game = last_trick("shop6", "food4", seats=full, replace_pays=False).play("0 replace shop6 game1")
    assert game["size.0"] == 0 and game.state.cafes[0].placed("shop6")  # its +1 size is not given
    assert last_trick("shop6", "food4", replace_pays=False).play("0 take shop6")["size.0"] == 1


def test_an_ability_may_be_set_to_work_again():
    mine = {"tiles": ["t18", "t19"], "used": ["t18"], "stored": ["t19"]}
    game = acting(mine, reuse_tiles=True)
    assert game.refusal("0 store t18") == game.refusal("0 ability t19") == "action.ability"
    game.play("0 ability t18")
    assert (game["coins.0"], game["tokens.0"]) == (16 + 2, 1)


def test_action_limit_and_coins():
    game = acting({"tiles": ["t18", "t19"]}).play("0 ability t18")
    assert (game["coins.0"], game["tokens.0"]) == (16 + 2, 1)
    assert game.refusal("0 ability t19") == "action.limit"


def test_action_ability_and_store_do_not_share_a_tile():
    game = acting({"tiles": ["t8", "t9", "t10"], "used": ["t8"], "stored": ["t9", "t10", "t10"]})
    assert (
        game.refusal("0 ability t8") == game.refusal("0 store t8") == game.refusal("0 ability t9") == "action.ability"
    )
    assert game.refusal("0 store t10") == "action.store"
    assert game.state.cafes[0].items == {"wifi": 1, "shop+": 1} and game["net.0"] == 0
    assert game.play("0 store t9").state.cafes[0].items == {"wifi+": 1, "shop+": 1}


def test_action_upgrade_expand_and_tile():
    mine = {"tiles": ["t1", "t8", "t22"], "shop": ["game3", "food2"], "upgraded": ["food2"]}
    assert acting(mine).refusal("0 ability t1 food2") == "action.upgrade"
    game = acting(mine).play("0 ability t1 game3")
    assert game["coins.0"] == 16 + 2 and game.state.cafes[0].items == {"game+": 1, "food+": 1}
    assert acting(mine).play("0 ability t8")["capacity.0"] == 4 + 1
    assert acting(mine, tiles=["t2"]).play("0 ability t22", "0 pick t2")["tiles.0"] == 4


def test_action_secret():
    game = acting({"tiles": ["t14"]}, customer_pile=["c1", "c2", "c3", "c4"]).play("0 ability t14 1")
    assert game.game.view(game.state, 1).looking == ()
    assert [c.id for c in game.play("0 keep c2").state.pile(1)] == ["c3", "c4", "c1"]
    one_left = acting({"tiles": ["t14"], "secret": ["c1", "c2", "c3"]}).play("0 ability t14 1")
    assert len(one_left.state.secrets[0]) == 4
    assert acting({"tiles": ["t14"], "secret": ["c1", "c2", "c3", "c4"]}).refusal("0 ability t14 1") == "action.secret"


def test_final_scoring_of_a_table():
    mine = {"shop": ["game3", "game4", "food2", "clerk1", "wifi6"], "upgraded": ["clerk1"], "size": 1, "tokens": 1}
    game = acting(mine | {"secret": ["c2", "c9"]}, round=10, customers=["c5", "c7"], shop_effects=True)
    # c5 (10, and no fine of 4) takes the games that c2 (6) wants; c7 is fined; shop 1 pays 2 a game.
    assert game["total.0"] == 16 + 4 + 10 - 4 + 3 // 2 + 2 - 2 + 4
    assert "final.once" in game.rules


def test_variant_extreme_fines_secret_customers_unless_set_otherwise():
    spec = {"round": 10, "mode": "extreme", "customers": ["c1", "c5", "c9"]}
    assert acting({"secret": ["c2"]}, **spec)["total.0"] == 16 + 1 - 2 - 4 - 6 - 2
    assert acting({"secret": ["c2"]}, **spec, fine_secret=False)["total.0"] == 16 + 1 - 2 - 4 - 6
    assert len(building(mode="extreme", extra_customers=2).state.customers) == 5


def test_variant_challenge_pays_at_once_and_spends_the_items():
    spec = {"mode": "challenge", "customers": ["c1", "c5", "c9"], "customer_pile": ["c2"]}
    game = acting({"shop": ["game3", "game4", "food2"]}, round=10, **spec).play("1 done", "0 claim c1")
    assert game.state.customers[0].id == "c2"
    assert game["total.0"] == 16 + 6 + 1  # one game is left, so c2 and c5 go unserved, with no fines
    game = acting({"tiles": ["t14"]}, **spec).play("1 done", "0 ability t14 c1")
    assert [c.id for c in game.state.secrets[0] + game.state.customers] == ["c1", "c2", "c5", "c9"]


def test_variant_short():
    game = building(short=True)
    assert (game.each("hand"), game.each("tiles"), game.each("tokens")) == ([10] * 3, [0] * 3, [2] * 3)
    hands = [[card.id for card in hand] for hand in game.state.hands]
    for seat, hand in enumerate(hands):
        assert game[f"hand.{seat}"] == 10  # nothing arrives early
        game.play(
            *(f"{seat} give {card} {side}" for card, side in zip(hand, ["left"] * 2 + ["right"] * 2, strict=False))
        )
    assert {card.id for card in game.state.hands[1]} == {*hands[1][4:], *hands[0][:2], *hands[2][2:4]}
    assert game["phase"] == "play" and game.each("coins") == [16, 17, 18] and game.each("tiles") == [4, 4, 5]


def test_a_view_holds_no_other_seats_secret():
    def dealt(secret):
        return building(start="opening", round=3, customers=["c5", "c6"], seats={1: {"secret": [secret]}})

    game, other = dealt("c1"), dealt("c2").state
    other = replace(other, hands=(other.hands[0], *other.hands[:0:-1]), tile_pile=other.tile_pile[::-1])
    assert game.game.view(game.state, 0) == game.game.view(other, 0)
