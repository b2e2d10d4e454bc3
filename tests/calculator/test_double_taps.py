"""A tap means the same thing twice, and a game takes few of them."""

import json
import random
import re
from copy import copy
from pathlib import Path

import pytest

from tests.calculator import games
from tests.calculator.visitor import Visitor
from tests.support.sweeps import each, rounds

BOX = json.loads((Path(__file__).parents[1] / "fixtures" / "box.json").read_text(encoding="utf-8"))["box"]
TYPING = re.compile(r"key (\d|back)")  # these show in their box


def with_box():
    return Visitor(f"learn?game=frenzy&box={BOX}&tonight=frenzy-5").open("score")


def twice(v, *starts):
    for start in starts:
        op = next(op for op in v.offered if f"{op} ".startswith(f"{start} "))
        v.do(*[op] * (1 if TYPING.fullmatch(op) else 2))
    return v


@pytest.mark.parametrize("tap", each([Visitor.tap, twice]))
@pytest.mark.parametrize(
    ("start", "taps", "count", "totals"),
    [
        (Visitor, games.THREE_WAY_TIE, 53, [31, 31, 31, -7]),
        (Visitor, games.FIRST_GAME, 76, games.FRIENDS_TOTALS),
        (lambda: Visitor().tap(*games.FIRST_GAME), games.REMATCH, 61, games.FRIENDS_TOTALS),
        (with_box, games.WITH_BOX, 58, games.FRIENDS_TOTALS),
    ],
    ids=["tie", "first game", "rematch", "own box"],
)
def test_a_whole_game_takes_the_documented_taps_and_may_have_each_doubled(tap, start, taps, count, totals):
    v = tap(start(), *taps)
    assert (v.page.screen, v.totals, len(taps)) == ("result", totals, count)
    assert f"wins with {max(totals)} coins" in v.page.title


def test_a_count_tapped_twice_reaches_nobody_else():
    v = twice(Visitor().do("players 5", "go net"), *games.counts("net_points", "6"))
    assert v.counts("-1904").values("net_points") == [6, 1, 9, 0, 4]


def test_the_last_size_leaves_the_screen_to_next():
    v = twice(with_box().do("go size"), *games.counts("size", "42130"))
    assert (v.page.screen, v.values("size"), v.values("size_money")) == ("size", [4, 2, 1, 3, 0], [14, 6, 3, 10, 0])


def test_a_correction_tapped_twice_is_that_number_and_next_returns_to_the_result():
    v = Visitor().tap(*games.FIRST_GAME, "go overview", "go tokens player.1.action_tokens")
    twice(v, "set player.1.action_tokens 2", "next")
    assert (v.page.screen, v.values("action_tokens")[1], v.totals[1]) == ("result", 2, 48)


@pytest.mark.parametrize("verb", ["key", "type"])
@pytest.mark.parametrize("earlier", ["", "1 2 3 4 5"])
def test_a_second_enter_neither_confirms_an_empty_box_nor_passes_a_filled_one(verb, earlier):
    v = Visitor().do("players 5", "go coins").keys(earlier).do("go coins player.0.coins")
    v.do(*(tap.replace("key", verb) for tap in games.keys("14  20 8 2 11   ")))
    assert (v.page.screen, v.values("coins"), v.values("net_points")) == ("coins", [14, 20, 8, 2, 11], [0] * 5)


def test_a_key_of_the_number_pad_counts_for_nothing_on_a_screen_without_one():
    assert Visitor().do("go net", "key 7").values("net_points") == [0] * 4


def test_higher_counts_have_keys_too():
    v = twice(Visitor().do("go tokens"), "keys player.1.action_tokens 10", "keys player.1.action_tokens 20")
    assert twice(Visitor(v.url), "set player.1.action_tokens 23").values("action_tokens") == [0, 23, 0, 0]


def test_two_cards_with_the_same_values_can_both_be_face_up():
    v = Visitor("box?game=frenzy").do("reward 0 8", "fine 0 1", "reward 1 8", "fine 1 1", "reward 2 9", "fine 2 2")
    v.open("score").do("next net")
    twice(v, "face_up 1 8 1", "face_up 2 8 1")
    assert v.totals == [-2] * 4 and "put it back" in v.tap("face_up 1 9 2").alerts[0]
    assert twice(v, "face_up 1 8 1", "face_up 1 9 2").totals == [-3] * 4


def kind_of(op):
    return op.split(" ")[0]


def any_tap(chance, v):
    """Each kind of tap is as likely as another, though counts have most of the keys."""
    kind = chance.choice(sorted({kind_of(op) for op in v.offered} - {"new", "example"}))
    return chance.choice([op for op in v.offered if kind_of(op) == kind])


STARTS = [
    Visitor,
    with_box,
    lambda: Visitor().tap(*games.FIRST_GAME),
    lambda: Visitor("score?tonight=frenzy-3-mode.extreme-shop_effects.true").do("go secret"),
    lambda: Visitor("score?at=interim_wifi"),
    lambda: Visitor("table?game=frenzy&tonight=frenzy-3"),
    lambda: Visitor("table?game=frenzy&tonight=frenzy-2-short.true"),
    lambda: Visitor("table?game=belratti&tonight=belratti-4-joker_uses.3"),
]


@pytest.mark.parametrize("seed", range(rounds(3)))
@pytest.mark.parametrize("start", each(range(len(STARTS))))
def test_any_tap_doubled_leaves_what_it_left_once(start, seed):
    """The address and the memory are all that the next page depends on, so the rest of the game is the same too."""
    chance, v = random.Random(seed), STARTS[start]()
    for _ in range(70):
        op = any_tap(chance, v)
        together = copy(v).do(op, op)
        apart = copy(v.do(op)).do(op)
        if not TYPING.fullmatch(op):
            for doubled in (together, apart):
                assert (doubled.url, doubled.memory) == (v.url, v.memory), op
