import pytest

from explainer.games.frenzy.rules.scoring import (
    Customer,
    Purchases,
    Standing,
    Tally,
    Terms,
    Tie,
    final_scoring,
    interim_scoring,
    net_pay,
)


def result(face_up=(), terms=None, **tally):
    return final_scoring([Tally(**tally)], face_up, terms or Terms())[0]


def ranks(*tallies):
    return [(each.rank, each.tie) for each in final_scoring(tallies, (), Terms())]


def test_net_points_pay_once_by_the_table():
    assert [net_pay(points) for points in range(11)] == [0, 2, 4, 4, 8, 8, 16, 16, 16, 28, 28]
    assert net_pay(999) == 28


@pytest.mark.parametrize(
    ("tally", "rule", "amount"),
    [
        ({"coins": 14}, "final.coins", 14),
        ({"net_points": 5}, "final.net", 8),
        ({"action_tokens": 5}, "final.tokens", 2),
        ({"size": 3, "size_money": 7}, "final.size", 7),
        ({"clerks": 3, "upgraded_clerks": 2}, "final.wages", -7),
        ({"adjustment": -4}, "final.adjustment", -4),
    ],
)
def test_each_count_pays_under_its_rule(tally, rule, amount):
    scored = result(**tally)
    assert [(line.rule, line.amount) for line in scored.lines if line.amount] == [(rule, amount)]
    assert scored.total == amount


@pytest.mark.parametrize(("on", "effect", "paid"), [(True, 9, 9), (True, 10, 10), (True, 11, 10), (False, 9, 0)])
def test_a_shop_effect_pays_ten_at_most_and_only_when_in_play(on, effect, paid):
    assert result(terms=Terms(shop_effects=on), shop_effect=effect).total == paid


@pytest.mark.parametrize(
    ("terms", "total"),
    [
        (Terms(), 10 - 5 + 8),
        (Terms(fine_secret=False), 10 - 5 + 8),
        (Terms("challenge"), 10 + 8),
        (Terms("extreme"), 10 - 5 + 8 - 3),
        (Terms("extreme", fine_secret=False), 10 - 5 + 8),
    ],
)
def test_who_is_fined_in_each_mode(terms, total):
    secret = (Customer(8, 2, met=True), Customer(7, 3))
    assert result([Customer(10, 4), Customer(12, 5)], terms, met=(True, False), secret_customers=secret).total == total


@pytest.mark.parametrize(("mode", "total"), [("standard", 5), ("challenge", 8), ("extreme", 8 - 4)])
def test_the_allocation_weighs_only_the_fines_that_apply(mode, total):
    face_up, secret = [Customer(5, 4, {"food": 1})], (Customer(8, 3, {"food": 1}),)
    assert result(face_up, Terms(mode), items={"food": 1}, secret_customers=secret).total == total


@pytest.mark.parametrize(("stand_in", "total"), [(True, 6), (False, -2)])
def test_the_stand_in_setting(stand_in, total):
    assert result([Customer(6, 2, {"game": 1})], Terms(upgraded_as_normal=stand_in), items={"game+": 1}).total == total


def test_items_are_neither_clerks_nor_net_points():
    assert result(items={"clerk": 2, "wifi": 3}).total == 0


def test_a_final_tie_goes_to_more_clerks_and_an_upgraded_one_counts_once():
    assert ranks(Tally(coins=12, upgraded_clerks=1), Tally(coins=12, clerks=2, size=5)) == [(2, ""), (1, "clerks")]


def test_a_final_tie_skips_coins_and_goes_to_the_smaller_size():
    assert ranks(Tally(coins=2, size=2, size_money=8), Tally(coins=10, size=1)) == [(2, ""), (1, "size")]


def test_a_full_tie_shares_the_place():
    assert [rank for rank, _ in ranks(Tally(coins=5), Tally(coins=1), Tally(coins=5))] == [1, 3, 1]
    assert [rank for rank, _ in ranks(Tally(), Tally(), Tally(coins=1), Tally())] == [2, 2, 1, 2]


def wifi_pay(*players):
    return [wifi.amount for wifi, _ in interim_scoring(players).lines]


def test_most_wifi_cards_pay_six_three_and_one():
    assert wifi_pay(*(Purchases(cards) for cards in (1, 4, 2, 3, 0))) == [0, 6, 1, 3, 0]


def test_no_wifi_card_earns_nothing_and_is_no_tie():
    interim = interim_scoring([Purchases(0), Purchases(1), Purchases(0)])
    assert (interim.coins, interim.wifi_ties) == ((0, 6, 0), ())


@pytest.mark.parametrize(
    ("winner", "step"),
    [
        (Standing(2, 9, 3, 6), "clerks"),
        (Standing(1, 4, 3, 6), "coins"),
        (Standing(1, 5, 1, 6), "size"),
        (Standing(1, 5, 2, 2), "shop"),
    ],
)
def test_a_wifi_tie_is_broken_step_by_step(winner, step):
    players = [Purchases(2, standing=Standing(1, 5, 2, 3)), Purchases(2, standing=winner)]
    assert wifi_pay(*players) == [3, 6]
    assert interim_scoring(players).wifi_ties == (Tie(1, 0, step),)


def test_a_wifi_tie_counts_coins_before_the_sets_pay():
    assert wifi_pay(Purchases(1, standing=Standing(coins=5)), Purchases(1, 3, 3, Standing(coins=4))) == [3, 6]


def test_each_pair_of_game_and_food_pays_three():
    assert interim_scoring([Purchases(0, 3, 2), Purchases(0, 0, 4)]).coins == (6, 0)


def test_the_poorest_after_the_payouts_opens_and_clerks_break_a_tie():
    players = [
        Purchases(1, standing=Standing(0, 2)),
        Purchases(0, 1, 1, Standing(1, 5)),
        Purchases(standing=Standing(0, 7)),
    ]
    interim = interim_scoring(players)
    assert (interim.coins, interim.order, interim.order_ties) == ((8, 8, 7), (2, 1, 0), (Tie(1, 0, "clerks"),))
