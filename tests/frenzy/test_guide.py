"""The guide for the real box, told what a table would see, agrees with the engine."""

import random
from collections import Counter

import pytest

from explainer.games.frenzy.guide.state import GuideState, after, question
from explainer.games.frenzy.rules import opening
from explainer.games.frenzy.rules.game import RULES
from tests.support.play import every_table, random_game
from tests.support.sweeps import sweep

TABLES = list(every_table(RULES))


def in_full(now, tap):
    """Adds the phase to "next", and to an answer the seat that was asked."""
    first, *rest = tap.split()
    seat = question(now) and question(now).seat
    return now.next_tap if tap == "next" else (first, *([] if seat is None or first == "opens" else [str(seat)]), *rest)


def told(now, *taps):
    for tap in taps:
        now = after(now, in_full(now, tap))
        assert now, tap
    return now


def playing(players, **settings):
    """Round 1 of the opening phase, in seat order, with the shop cards not told."""
    chosen = RULES.setup({"players": players, "short": True, **settings})[0].settings
    return told(GuideState(chosen, players), "next", "next", *(f"order {seat}" for seat in range(players - 1)))


def cards(*named):
    return [tap for card in named for tap in (f"kind {card.split()[0]}", f"number {card.split()[1]}")]


def seen(now, state, market):
    """What the people at the table would answer, from what lies face up."""
    asked = question(now)
    match asked.about:
        case "shop" | "clerks" | "coins" | "size":
            return getattr(state.standing(asked.seat), asked.about)
        case "tens":
            return state.cafes[asked.seat].coins // 10 * 10
        case "right":
            return max(asked.choices, key=list(market).index)
        case "number" if now.phase == "buy":
            return market[asked.seat].number
        case "order":
            return state.order[len(now.order)]
    return getattr(next(played.card for played in state.trick if played.seat == asked.seat), asked.about)


def follow(spec, skipping):
    """Plays a whole game beside the engine, leaving out this share of the entries. Returns what was asked."""
    chance, asked = random.Random(spec["seed"]), Counter()
    game = random_game(RULES, spec)
    before, _ = next(game)

    def enter(now, state, market=None):
        while question(now) and chance.random() >= skipping:
            asked[question(now).about] += 1
            now = told(now, f"{question(now).about} {seen(now, state, market)}")
        assert skipping or not question(now)
        return now

    def agree(now, state):
        assert (now.phase, now.round) == (state.phase, state.round)
        assert now.order == state.order or (skipping and not now.order)

    now = told(enter(GuideState(before.settings, spec["players"]), before), "next")
    for state, events in game:
        keys = [event.key for event in events]
        if before.phase == "buy":
            assert (now.phase, now.round) == ("buy", before.round)
            if state.round != before.round or state.phase == "interim":
                market = {seat: hand[-1] for seat, hand in enumerate(state.hands)}
                places = [stall.card for stall in before.market]
                now = told(enter(now, state, dict(sorted(market.items(), key=lambda m: places.index(m[1])))), "next")
        elif before.phase == "interim":
            now = told(now, "opens " + "".join(map(str, before.interim.order)), "next")
            agree(now, state)
        elif before.phase in ("swap", "draft") and state.phase == "play":
            now = told(now, "next")
            agree(now, state)
        elif "ranked" in keys:
            while question(now).about == "order":
                now = told(now, f"order {before.order[len(now.order)]}")
            now = enter(now, state)
            if now.phase == "take":
                assert opening.takers(now.order) == state.waiting
                assert {(p.seat, p.repeat) for p in now.trick} == {(p.seat, p.repeat) for p in state.trick}
                assert [f"tie_{tie.step}" for tie in now.ties] == [key for key in keys if key.startswith("tie_")]
            else:
                now = told(now, "next")
            agree(now, state)
        if "actions_begin" in keys:
            now = told(now, "next")
        if now.phase == "action" and state.phase != "action":
            now = told(now, "next")
            assert now.phase == state.phase
        if state.phase == "buy":
            agree(now, state)
        before = state
    assert now.phase == "final"
    return asked


@pytest.mark.parametrize("players", RULES.players)
@pytest.mark.parametrize("skipping", [0, 0.1])
def test_the_guide_agrees_with_the_engine_through_random_games(players, skipping):
    asked = Counter()
    for seed in sweep(range(12)):
        asked += follow({"players": players, "seed": seed, **random.Random(seed).choice(TABLES)}, skipping)
    assert {"kind", "number", "clerks"} <= set(asked)


def test_a_trick_with_no_tie_takes_two_taps_a_card_and_no_question():
    now = told(playing(3), *cards("game 2", "game 6", "food 4"))
    assert (now.phase, now.order) == ("take", (2, 0, 1))


def test_the_setting_drops_every_card_of_a_repeated_kind():
    assert told(playing(3, all_repeats_drop=True), *cards("game 5", "game 6", "food 1")).order == (2, 1, 0)


def test_a_tie_asks_only_those_who_are_still_level():
    now = told(playing(4), *cards("game 5", "food 5", "wifi 5", "clerk 6"))
    for seat, about, answer in [(0, "clerks", 1), (1, "clerks", 2), (2, "clerks", 1), (0, "tens", 10)]:
        assert (question(now).seat, question(now).about) == (seat, about)
        now = told(now, f"{about} {answer}")
    now = told(now, "coins 12", "tens 0", "coins 9")
    assert (now.phase, now.order) == ("take", (3, 1, 2, 0))


def test_a_tie_on_everything_goes_to_the_lower_shop_card_which_is_asked_once():
    level = [*cards("game 5", "food 5"), "clerks 0", "clerks 0", *["tens 0", "coins 3"] * 2, "size 1", "size 1"]
    now = told(playing(2), *level, "shop 4", "shop 2")
    assert now.order == (1, 0)
    assert told(now, "next", "next", *level).phase == "take"


@pytest.mark.parametrize("tap", ["number 5", "number 7", "kind food", "clerks 1", "opens 01", "number", "number x"])
def test_a_card_that_is_on_the_table_or_out_of_the_game_is_not_taken(tap):
    now = told(playing(2), *cards("game 5"), "kind game")
    assert after(now, in_full(now, tap)) is None


def test_a_tap_that_comes_twice_counts_once():
    now = told(GuideState(RULES.setup({"players": 3})[0].settings, 3), "next")
    for tap in (now.next_tap, question(now).tap(4)):
        assert after(after(now, tap), tap) is None
