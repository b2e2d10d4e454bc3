from dataclasses import replace

import pytest

from explainer.engine.faults import FaultError
from explainer.engine.game import legal_moves
from explainer.engine.moves import seen_by
from tests.support.play import Table

SEA, PAN = "water-wave", "cooking"
HAND = ["sailboat", "spoon", "anchor", "crab", "pizza", "teapot", "bread"]
FAKES = ["violin", "drum", "key", "tent"]


def table(**more):
    return Table("belratti", **{"players": 3, "themes": [SEA, PAN], "hands": {2: HAND}, "deck": FAKES} | more)


def selecting(count=3, **more):
    """The painter means their first cards for the sea."""
    return table(**more).play(f"0 order {count}", *(f"2 submit {card} {SEA}" for card in HAND[:count]), "2 agree")


def perfect(count, **more):
    return selecting(count, **more).play(*(f"0 choose {card} {SEA}" for card in HAND[:count]), "0 confirm")


@pytest.mark.parametrize(("players", "hand", "managers"), [(3, 18, 2), (4, 9, 2), (5, 9, 3), (6, 6, 3), (7, 6, 4)])
def test_setup_hands_roles_and_seating(players, hand, managers):
    game = Table("belratti", players=players)
    assert game.each("hand") == [hand] * players
    assert game.each("role") == ["manager"] * managers + ["painter"] * (players - managers)
    assert game["deck"] == 168 - players * hand - 2


@pytest.mark.parametrize(
    "spec",
    [{"players": 2}, {"players": 8}, {"themes": [SEA, "sailboat"]}, {"deck": ["unicorn"]}, {"fakes": 6}, {"colour": 1}],
)
def test_an_impossible_deal_is_refused(spec):
    with pytest.raises(FaultError):
        table(**spec)


def test_order_count():
    assert [n for n in range(10) if not table().refusal(f"1 order {n}")] == [2, 3, 4, 5, 6, 7]
    assert table().refusal("2 order 3") == "order.count"


def test_submit_count_is_exact():
    game = table().play("0 order 2", f"2 submit sailboat {SEA}")
    assert game.refusal("2 agree") == "submit.count"
    assert game.play(f"2 submit anchor {SEA}").refusal(f"2 submit spoon {PAN}") == "submit.count"
    assert set(game.play("2 agree").state.shown) == {"sailboat", "anchor", *FAKES}


def test_submit_share_lets_one_painter_give_all_but_all_must_agree():
    game = table(players=4).play("0 order 2", f"2 submit sailboat {SEA}", f"2 submit spoon {PAN}", "2 agree")
    assert game["phase"] == "submit"
    assert game.play("3 agree")["phase"] == "select"


def test_select_count_is_exact_and_for_managers():
    game = selecting(2).play(f"0 choose violin {SEA}")
    assert game.refusal("0 confirm") == game.refusal(f"2 choose spoon {SEA}") == "select.count"
    assert game.refusal(f"0 choose violin {PAN}") == "select.count"
    assert game.play(f"1 choose drum {PAN}").refusal(f"0 choose key {SEA}") == "select.count"


def test_review_scores_a_match_a_mismatch_and_a_fake():
    game = selecting().play(f"0 choose sailboat {SEA}", f"0 choose spoon {PAN}", f"0 choose violin {PAN}", "0 confirm")
    assert (game.state.points, game.state.fakes) == (("sailboat",), ("violin",))
    assert set(game.state.discards) == {"spoon", "anchor", "drum", "key", "tent", SEA, PAN}


def test_next_refills_and_passes_roles_but_not_hands():
    game = perfect(3)
    hands = game.state.hands
    game.play("0 next")
    assert game.each("role") == ["painter", "manager", "manager"]
    assert game.state.hands[:2] == hands[:2] and game.state.hands[2][:15] == hands[2] and game["hand.2"] == 18


def test_next_deck_reshuffles_the_discards_but_not_scored_cards():
    game = perfect(3, deck_size=4).play("0 next")
    assert "next.deck" in game.rules
    assert not set(HAND[:3]) & {*game.state.deck, *game.state.themes, *game.state.hands[2]}


def test_next_deck_ends_the_game_when_cards_run_out():
    game = perfect(7, points=108).play("0 next")  # 4 fakes and 2 themes can't supply 7 cards and 2 themes
    assert game["over"] and game["won"] and game.rules == ["next.deck", "end.win"]


@pytest.mark.parametrize(
    ("before", "over", "won"),
    [
        ({"points": 14, "fakes": 5}, True, True),
        ({"points": 13, "fakes": 5}, True, False),
        ({"points": 20, "fakes": 4}, False, False),
        ({"points": 14, "fakes": 5, "end_at": 7}, False, False),
        ({"points": 14, "fakes": 5, "win_at": 16}, True, False),
    ],
)
def test_end_trigger_and_win_after_one_match_and_one_fake(before, over, won):
    game = selecting(2, **before).play(f"0 choose sailboat {SEA}", f"0 choose key {SEA}", "0 confirm", "0 next")
    assert (game["over"], game["won"]) == (over, won)


def test_joker_theme_only_before_the_order_and_only_once():
    game = table().play(f"0 retheme {SEA}")
    assert game.state.themes == ("violin", PAN)
    assert game.refusal(f"0 retheme {PAN}") == "joker.use"
    assert table().play("0 order 2").refusal(f"0 retheme {SEA}") == "joker.theme"
    assert table(joker_uses=2).play(f"0 retheme {SEA}", f"0 retheme {PAN}").refusal("0 retheme drum") == "joker.use"


def test_joker_count_may_leave_the_range_unless_set_otherwise():
    assert table().play("0 order 2", "2 recount -1")["order"] == 1
    assert table().play("0 order 7", "2 recount +1")["order"] == 8
    assert table(wide_count=False).play("0 order 7").refusal("2 recount +1") == "joker.count"


def test_joker_swap_is_exactly_six_and_before_committing():
    marks = [f"2 mark {card}" for card in HAND[:6]]
    game = table().play("0 order 2", *marks[:5])
    assert game.refusal("2 swap") == "joker.swap"
    assert set(game.play(marks[5], "2 swap").state.discards) == set(HAND[:6]) and game["hand.2"] == 18
    assert table(swap_exact=False).play("0 order 2", marks[0], "2 swap").state.discards == ("sailboat",)
    assert table().play("0 order 2", *marks, f"2 submit bread {SEA}").refusal("2 swap") == "joker.swap"


def test_joker_ask_tells_real_from_fake_and_scores_nothing():
    game = selecting().play("0 ask violin")
    assert game.game.view(game.state, 1).asked == (("violin", False),) and game["fakes"] == 0


def test_joker_refresh_returns_only_the_joker_with_the_scored_number():
    used = ["theme", "count", "swap", "ask"]
    assert [[perfect(n, used=used)[f"up.{joker}"] for joker in used] for n in (2, 4)] == [
        [False] * 4,
        [False, True, False, False],
    ]
    spoilt = selecting(used=used).play(*(f"0 choose {c} {PAN if c == 'spoon' else SEA}" for c in HAND[:3]), "0 confirm")
    assert not spoilt["perfect"] and not spoilt["up.theme"]


def test_joker_refresh_counts_the_changed_order():
    game = table().play("0 order 3", "2 recount +1", *(f"2 submit {card} {SEA}" for card in HAND[:4]), "2 agree")
    assert game.play(*(f"0 choose {card} {SEA}" for card in HAND[:4]), "0 confirm")["up.count"]


def test_a_manager_cannot_tell_fakes_from_real_cards():
    def seen(real, fakes, theme):
        game = table(hands={2: real + HAND[2:]}, deck=fakes).play("0 order 2")
        game.play(*(f"2 submit {card} {theme}" for card in real), "2 agree")
        return game.game.view(game.state, 0), seen_by(game.events, 0), legal_moves(game.game, game.state, 0)

    assert seen(HAND[:2], FAKES, SEA) == seen(FAKES[2:], FAKES[:2] + HAND[:2], PAN)


def test_a_view_holds_no_other_hand_and_no_deck():
    game = table()
    other = replace(game.state, hands=(game.state.hands[0], *game.state.hands[:0:-1]), deck=game.state.deck[::-1])
    assert game.game.view(game.state, 0) == game.game.view(other, 0)
