"""Frenzy's hints name their gain in the position, and the customers stay in view."""

import re
from collections import Counter
from random import Random

import pytest

from explainer.engine.moves import Move
from explainer.games.frenzy.practice import hints
from explainer.games.frenzy.practice.wants import still_needed
from explainer.games.frenzy.rules.game import RULES
from explainer.teaching.practice.position import advice_for, position_of, step_of
from tests.practice.sittings import address, records, shown
from tests.practice.test_review import FRENZY, WORDS
from tests.support.sweeps import sweep


def hint_at(spec):
    state, _ = RULES.setup({"players": 2, "shops": [1, 2], **spec})
    return FRENZY.coach.hint(WORDS, RULES.view(state, 0), advice_for(FRENZY, state, 0))


def test_a_hint_names_the_gain_in_this_position():
    assert "It gives a tile, and you have none." in hint_at({"deck": ["shop1", "wifi5", "wifi6"]})
    mine = {"tokens": 1, "tiles": ["t1"], "shop": ["wifi1", "wifi5", "wifi6"]}  # 5 net points; an upgrade adds one
    hint = hint_at({"start": "action", "round": 10, "customers": ["c5", "c7"], "seats": {"0": mine}})
    assert "6 net points, which would pay 16 instead of 8" in hint


def test_a_hint_to_play_a_card_names_what_its_place_is_good_for():
    """Customer 5 wants two board games and food."""

    def last_round(mine, theirs):
        seats = {"0": mine, "1": {"hand": [theirs]}}
        state, _ = RULES.setup(
            {"players": 2, "start": "opening", "round": 10, "order": [1, 0], "customers": ["c5", "c7"], "seats": seats}
        )
        state, _ = RULES.advance(state, Move(1, "play", (theirs,)))
        return FRENZY.coach.hint(WORDS, RULES.view(state, 0), advice_for(FRENZY, state, 0))

    hint = last_round({"hand": ["clerk6"], "shop": ["game1", "game2"]}, "food1")
    assert "sure to come first" in hint and "Aim to take food 1. Then you can serve face-up customer 1" in hint
    hint = last_round({"hand": ["clerk1"], "tiles": ["t1", "t2"]}, "food6")
    assert "last place" in hint and "You have 0 tokens for 2 unused tiles." in hint


def test_buying_hints_differ():
    reasons = Counter()
    for practice in (practice for seed in range(3) for practice in records("frenzy-4", seed)):
        position = position_of(practice)
        if position.view.phase != "buy":
            continue
        if step_of((advice := position.hint()).move).startswith("buy"):
            reasons[re.sub(r"\d+", "", FRENZY.coach.hint(WORDS, position.view, advice).partition(". ")[2])] += 1
    assert max(reasons.values()) <= reasons.total() * 0.3


def test_an_item_counts_for_one_customer_only():
    """Customer 5 wants two board games and food, and customer 7 two food and a clerk."""
    mine = {"shop": ["game1", "game2", "food1", "food2"], "upgraded": ["game2"]}
    state, _ = RULES.setup(
        {"players": 2, "start": "opening", "round": 9, "customers": ["c5", "c7"], "seats": {"0": mine}}
    )
    view = RULES.view(state, 0)
    assert [dict(lacking) for _, lacking in still_needed(view, view.cafe.items)] == [{}, {"food": 1, "clerk": 1}]


def test_the_customers_stay_in_view_while_buying_and_playing():
    for practice in sweep(list(records("frenzy-4", 2))[:-1], quick=10, usual=20):
        if position_of(practice).hint().move.verb in ("buy", "play"):
            assert "wants-strip" in shown(address(practice)).html.partition('class="story"')[0]


def served(view):
    return {guest.id for guest, lacking in still_needed(view, view.cafe.items) if not lacking}


@pytest.mark.parametrize("seed", sweep(range(30)))
def test_what_a_hint_promises_comes_true(seed):
    tonight = ("frenzy-2", "frenzy-4", "frenzy-5-mode.extreme", "frenzy-3-all_repeats_drop.true")[seed % 4]
    for practice in list(records(tonight, seed, Random(seed), whim=0.2))[:-1]:
        position = position_of(practice)
        view, advice = position.view, position.hint()
        said = FRENZY.coach.hint(WORDS, view, advice)
        assert "comes last" not in said  # the tie-break, or a later card, may rank another below it
        if view.round == 10:
            assert not re.search("card later|half of" if view.phase == "buy" else "lacks only|closer", said), said
        if "sure to come first" in said:
            assert RULES.advance(position.state, advice.move)[0].order[0] == 0
        if "Then you can serve" in said and advice.move.verb not in ("play", "pick"):
            assert served(RULES.view(RULES.advance(position.state, advice.move)[0], 0)) > served(view), said


def test_a_clerk_s_coins_come_with_the_wage():
    """Upgrading a clerk pays 3, and raises the wage from 1 to 2."""
    mine = {"tokens": 1, "tiles": ["t1"], "shop": ["clerk1"]}
    hint = hint_at({"start": "action", "round": 10, "customers": ["c5", "c6"], "seats": {"0": mine}})
    assert "You get 3 coins at once, and pay 1 more in wages" in hint


def test_replacing_a_card_names_what_was_given_up():
    """Customer 6 wants an upgraded board game and Wi-Fi, and pays 10. Wi-Fi 5 has 2 net points, which pay 4."""
    mine = {"shop": ["game1", "wifi5"], "upgraded": ["game1"]}
    spec = {"players": 2, "start": "opening", "round": 9, "customers": ["c5", "c6"], "seats": {"0": mine}}
    view = RULES.view(RULES.setup(spec)[0], 0)
    assert list(hints.losses(WORDS, view, Move(0, "replace", ("food1", "wifi5")))) == [
        "You could no longer serve face-up customer 2, who pays 10.",
        "Your net points then paid 0 instead of 4.",
    ]
    assert not list(hints.losses(WORDS, view, Move(0, "take", ("food1",))))
