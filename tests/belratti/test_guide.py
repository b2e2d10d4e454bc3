"""Belratti's guide, told only what a table would see, against the engine and against the rules."""

import random

import pytest

from explainer.catalog import GAMES, parse_tonight
from explainer.engine.game import apply, legal_moves
from explainer.engine.moves import Move
from explainer.engine.tonight import every_tonight
from explainer.games.belratti.guide.state import Total, after, start
from explainer.games.belratti.rules.state import JOKER_BACKS, managers_in, painters_in
from tests.support.sweeps import rounds

RULES = GAMES["belratti"].rules
TONIGHTS = every_tonight(RULES)
JOKER_VERBS = {"retheme": "theme", "recount": "count", "swap": "swap", "mark": "swap", "ask": "ask"}


def told(known, taps):
    for tap in taps.split(", "):
        known = after(known, tuple(tap.split()))
        assert known, tap
    return known


def game(taps, tonight="belratti-4"):
    return told(start(parse_tonight(tonight)), taps)


def round_of(order, team, belratti):
    return f"order {order}, done submit, done select, team {team}, belratti {belratti}, done review"


def random_move(state, chance, skill):
    """Managers choose the right card with the chance `skill`, so that there are perfect rounds and long games."""
    needless = ("unchoose",) if len(state.submitted) > state.order else ("unchoose", "withdraw")
    moves = [move for move in legal_moves(RULES, state) if move.verb not in needless]
    moves = [move for move in moves if move.verb != "mark" or move.args[0] not in state.marked]
    verbs = sorted({move.verb for move in moves})
    swapping = [verb for verb in verbs if verb in ("mark", "swap")] if state.marked else []
    verb = chance.choice(swapping or verbs)
    if verb == "choose" and chance.random() < skill:
        painting = next(p for p in state.submitted if p.card not in dict(state.chosen))
        return Move(state.managers[0], "choose", (painting.card, painting.theme))
    return chance.choice([move for move in moves if move.verb == verb])


def seen(move, before, state):
    """The taps of someone who watches the table."""
    if move.verb == "order":
        return f"order {move.args[0]}"
    if move.verb == "recount":
        return f"joker count, step {move.args[0]}"
    if move.verb in ("retheme", "swap", "ask"):
        return f"joker {JOKER_VERBS[move.verb]}"
    if move.verb == "agree" and state.phase != "submit":
        return "stop" if state.phase == "end" else "done submit"
    if move.verb == "confirm":
        team, belratti = len(state.points) - len(before.points), len(state.fakes) - len(before.fakes)
        return f"done select, team {team}, belratti {belratti}, done review"
    return ""


@pytest.mark.parametrize("seed", range(rounds(24)))
def test_the_guide_agrees_with_a_random_whole_game(seed):
    chance = random.Random(seed)
    tonight, skill = chance.choice(TONIGHTS), (0.5, 0.8, 0.9, 1)[seed % 4]
    (state, _), known = RULES.setup(tonight.spec(seed)), start(tonight)
    while state.phase != "end":
        move, before = random_move(state, chance, skill), state
        state, events = apply(RULES, state, move)
        keys = {event.key for event in events}
        if taps := seen(move, before, state):
            known = told(known, taps)
        if move.verb == "confirm":
            assert known.perfect == ("perfect" in keys)
            for joker in known.may_come_back:
                if JOKER_BACKS[joker] == known.number_on_back:  # the table reads the joker's back
                    known = told(known, f"back {joker}")
        if move.verb == "next":
            assert (known.phase == "end") == ("belratti_done" in keys)
            if known.phase != "end":
                known = told(known, "stop" if "out_of_cards" in keys else "done next")
        assert (known.round, known.team, known.belratti) == (
            state.round,
            Total(len(state.points)),
            Total(len(state.fakes)),
        )
        if known.phase != "end":
            assert all(known.uses_left(joker) == state.uses_left(joker) for joker in JOKER_BACKS)
        if state.phase not in ("review", "end"):
            assert (known.phase, known.order or 0) == (state.phase, state.order)
            assert managers_in(known.round, known.players) == state.managers
            assert painters_in(known.round, known.players) == state.painters
        if state.phase != before.phase:
            legal = {JOKER_VERBS[move.verb] for move in legal_moves(RULES, state) if move.verb in JOKER_VERBS}
            assert set(known.usable) == legal
    assert (known.phase, known.won) == ("end", state.won)


def test_one_tap_a_phase_is_enough_and_claims_no_score():
    known = game("done order, done submit, done select, done review, done next")
    assert (known.round, known.phase, known.team, known.belratti) == (2, "order", Total(0, False), Total(0, False))
    assert told(known, "done order, stop").won is None


@pytest.mark.parametrize(("tonight", "phase"), [("belratti-4", "end"), ("belratti-4-end_at.7", "next")])
def test_six_fakes_end_the_usual_game(tonight, phase):
    assert game(f"{round_of(4, 1, 3)}, done next, {round_of(4, 0, 3)}", tonight).phase == phase


def test_fifteen_points_do_not_stop_play():
    known = game(", done next, ".join([round_of(5, 5, 0)] * 3))
    assert (known.phase, known.won) == ("next", True)


def test_the_table_says_which_joker_shows_the_number():
    known = game(f"joker theme, {round_of(6, 6, 0)}")  # the practice values would not bring this one back
    assert known.may_come_back == ["theme"] and told(known, "back theme").uses_left("theme") == 1
    assert not game(f"joker theme, {round_of(6, 5, 0)}").may_come_back
    assert not game(f"joker theme, {round_of(2, 2, 0)}").may_come_back


def test_a_changed_order_keeps_to_tonights_range():
    assert game("order 7, joker count").steps == {"+1": 8, "-1": 6}
    assert game("order 7, joker count", "belratti-4-wide_count.false").steps == {"-1": 6}


def test_a_review_never_holds_more_cards_than_the_order():
    known = game("order 3, done submit, done select, team 2, belratti 2")
    assert (known.matches, known.fakes) == (None, 2) and not after(known, ("team", "4"))


def test_a_corrected_score_decides_the_end_again():
    ended = game(f"{round_of(4, 1, 3)}, done next, {round_of(4, 0, 3)}")
    assert told(ended, "correct belratti -1").phase == "next"
