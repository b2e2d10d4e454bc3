"""The allocation, against a brute force that gives each single item to a customer or to nobody."""

import random
from collections import Counter
from itertools import compress, product

import pytest

from explainer.games.frenzy.rules.customers import ITEMS, best_choice, can_serve, hand_out


def satisfies(pile, need, stand_in):
    pile = list(pile)
    for wanted in sorted(Counter(need).elements(), key=lambda item: not item.endswith("+")):
        usable = [item for item in (wanted, wanted + "+" * stand_in) if item in pile]
        if not usable:
            return False
        pile.remove(usable[0])
    return True


def brute_force(items, needs, gains, stand_in):
    singles = list(Counter(items).elements())
    best = 0
    for owners in product(range(len(needs)), repeat=len(singles)):  # a spare item harms nobody
        piles = [[item for item, owner in zip(singles, owners, strict=True) if owner == n] for n in range(len(needs))]
        served = [satisfies(pile, need, stand_in) for pile, need in zip(piles, needs, strict=True)]
        best = max(best, sum(gain for gain, met in zip(gains, served, strict=True) if met))
    return best


@pytest.mark.parametrize("stand_in", [True, False])
def test_the_choice_pays_most_and_can_be_handed_out(stand_in):
    chance = random.Random(1)
    for _ in range(150):
        kinds = chance.sample(ITEMS[::2], 2)
        pool = [*kinds, *kinds, *(kind + "+" for kind in kinds)]
        items = Counter(chance.choices(pool, k=chance.randint(0, 5)))
        needs = [Counter(chance.choices(pool, k=chance.randint(1, 3))) for _ in range(chance.randint(1, 4))]
        gains = [chance.randint(0, 15) for _ in needs]

        met = best_choice(items, needs, gains, stand_in)
        assert sum(g for g, served in zip(gains, met, strict=True) if served) == brute_force(
            items, needs, gains, stand_in
        )

        chosen = [need for need, served in zip(needs, met, strict=True) if served]
        given = [Counter(pile) for pile in hand_out(items, chosen)]
        assert sum(given, Counter()) <= items
        for pile, need in zip(given, chosen, strict=True):
            assert pile.total() == need.total()
            assert satisfies(pile.elements(), need, stand_in)


def test_an_upgraded_item_stands_in_but_never_the_reverse():
    assert can_serve({"game+": 1}, {"game": 1}, True)
    assert not can_serve({"game+": 1}, {"game": 1}, False)
    assert not can_serve({"game": 5}, {"game+": 1}, True)
    assert not can_serve({"food+": 1}, {"game": 1}, True)


def test_one_item_serves_one_customer():
    assert best_choice({"food": 1}, [{"food": 1}, {"food": 1}], [4, 5], True) == [False, True]


def test_two_small_customers_beat_one_large():
    assert best_choice({"game": 2}, [{"game": 2}, {"game": 1}, {"game": 1}], [10, 6, 6], True) == [False, True, True]


def test_an_upgraded_item_is_kept_for_the_customer_who_needs_it():
    assert hand_out({"game": 1, "game+": 1}, [{"game": 1}, {"game+": 1}]) == [{"game": 1}, {"game+": 1}]


def test_the_largest_counts_do_not_spill_between_kinds():
    everything = dict.fromkeys(ITEMS, 999)
    assert best_choice(everything, [everything] * 16, range(16), True) == [False] * 15 + [True]


@pytest.mark.parametrize("count", range(12))
def test_among_many_customers_it_serves_the_earliest_of_the_best_sets(count):
    chance = random.Random(count)
    items = Counter(chance.choices(ITEMS[:4], k=count + 2))
    needs = [Counter(chance.choices(ITEMS[:4], k=chance.randint(0, 3))) for _ in range(count)]
    gains, stand_in = [chance.randint(0, 3) for _ in needs], count % 2 == 0
    possible = (
        met
        for met in product((True, False), repeat=count)
        if satisfies(items.elements(), sum(compress(needs, met), Counter()), stand_in)
    )
    assert best_choice(items, needs, gains, stand_in) == list(max(possible, key=lambda met: sum(compress(gains, met))))
