"""Does the review of a practice game name a planted blunder? docs/developer/benchmark.md gives the method."""

from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from itertools import count
from random import Random
from statistics import fmean
from typing import NamedTuple

from explainer.engine.game import legal_moves
from explainer.engine.moves import Move
from explainer.games.frenzy.practice.review import history
from explainer.games.frenzy.practice.turning_points import findings
from explainer.games.frenzy.rules.game import RULES
from explainer.games.frenzy.rules.state import State
from explainer.teaching.practice.game import PracticeGame
from explainer.teaching.practice.position import FINISH, LEARNER, next_move, position_of, step_of
from tests.practice.sittings import records

GAMES, TABLE = 100, "frenzy-4"
COSTLY, TRIES = 10, 30  # coins lost in the game as played; moves tried before a deal is given up
REPLAYS, SLIPS, STILL_COSTLY = 4, 0.15, 5  # of the same deal; the share of rivals' moves made at random; coins


class Named(NamedTuple):
    """Whether the review named each of a game's two planted moves."""

    costly: bool  # the first move found that cost much
    blunder: bool  # the first that also cost much when the rivals played a little differently


def _total(practice: PracticeGame, state: State, move: Move | None, replay: int | None = None) -> int:
    """The learner's, following the hints after this move. The deal is the real one, with nothing dealt anew."""
    while move:
        state, _ = RULES.advance(state, move)
        seat = state.actor if state.waiting else LEARNER
        chance = Random(f"{replay}/{state.phase}/{state.round}/{seat}")
        slips = replay is not None and seat != LEARNER and chance.random() < SLIPS
        move = chance.choice(legal_moves(RULES, state, seat)) if slips else next_move(practice.course, state, [seat])
    return state.results[LEARNER].total


def _costly_moves(seed: int) -> Iterator[tuple[PracticeGame, State, Move, Move]]:
    """From random decisions of a game played by the hints: the game so far, its state, the hint and the other move."""
    *played, ended = records(TABLE, seed)
    positions = [(practice, position_of(practice)) for practice in played]
    decisions = [(practice, at) for practice, at in positions if legal_moves(RULES, at.state, LEARNER)[1:]]
    chance, total = Random(seed), position_of(ended).view.results[LEARNER].total
    for practice, at in chance.choices(decisions, k=TRIES):
        hinted = at.hint().move
        move = chance.choice([move for move in legal_moves(RULES, at.state, LEARNER) if move != hinted])
        if total - _total(practice, at.state, move) >= COSTLY:
            yield practice, at.state, hinted, move


def _is_named(before: PracticeGame, move: Move) -> bool:
    """A fast-forward plays the learner's seat by the hints."""
    game = before.then(step_of(move))
    doubts = history(game if position_of(game).over else game.then(step_of(FINISH))).doubts
    found = findings(doubts, (), go_on=False)
    while found.turning_points is None:
        found = findings(doubts, found.totals, go_on=True)
    return len(before.steps) in (point.doubt.step for point in found.turning_points)


def _game(number: int) -> Named:
    """A deal with no such blunder gives way to another seed, which no other game uses."""
    for seed in count(number, GAMES):
        first = None
        for practice, state, hinted, move in _costly_moves(seed):
            first = first or (practice, move)
            costs = (_total(practice, state, hinted, n) - _total(practice, state, move, n) for n in range(REPLAYS))
            if fmean(costs) >= STILL_COSTLY:
                named = _is_named(practice, move)
                return Named(named if first == (practice, move) else _is_named(*first), named)
    raise AssertionError


def measure() -> list[Named]:
    with ProcessPoolExecutor() as pool:
        return list(pool.map(_game, range(GAMES)))
