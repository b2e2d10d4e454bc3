"""Does a practice game's review name a planted blunder, and do its claims hold? See docs/developer/benchmark.md."""

from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from itertools import count
from random import Random
from statistics import fmean
from typing import NamedTuple

from explainer.engine.game import legal_moves
from explainer.engine.moves import Move
from explainer.games.frenzy.practice.playouts import played_out
from explainer.games.frenzy.practice.review import history
from explainer.games.frenzy.practice.turning_points import Estimate
from explainer.games.frenzy.rules.game import RULES
from explainer.games.frenzy.rules.state import State
from explainer.teaching.practice.game import PracticeGame
from explainer.teaching.practice.position import FINISH, LEARNER, next_move, position_of, step_of
from tests.practice.sittings import all_findings, records

GAMES, TABLE = 100, "frenzy-4"
COSTLY, TRIES = 10, 30  # coins lost in the game as played; moves tried before a deal is given up
REPLAYS, SLIPS, STILL_COSTLY = 4, 0.15, 5  # of the same deal; the share of rivals' moves made at random; coins
BEGINNERS, WHIMS = 30, (0.2, 0.4, 0.8)  # games; the shares of their moves made at random
FRESH_DEALS = range(1000, 1040)  # none of which the review uses


class Named(NamedTuple):
    """Whether the review named each of a game's two planted moves."""

    costly: bool  # the first move found that cost much
    blunder: bool  # the first that also cost much when the rivals played a little differently


class Claim(NamedTuple):
    """A turning point's average gain, in coins."""

    shown: float
    on_fresh_deals: float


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


def _turning_points(game: PracticeGame) -> tuple[Estimate, ...]:
    return all_findings(history(game).doubts)


def _is_named(before: PracticeGame, move: Move) -> bool:
    """A fast-forward plays the learner's seat by the hints."""
    game = before.then(step_of(move))
    points = _turning_points(game if position_of(game).over else game.then(step_of(FINISH)))
    return len(before.steps) in (point.doubt.step for point in points)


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


def _claim(point: Estimate) -> Claim:
    state, made, better = point.doubt.state, point.doubt.made, point.doubt.better.move
    return Claim(point.gain, fmean(played_out(state, better, n) - played_out(state, made, n) for n in FRESH_DEALS))


def _beginner(seed: int) -> list[Claim]:
    *_, ended = records(TABLE, seed, Random(seed), WHIMS[seed % len(WHIMS)])
    return [_claim(point) for point in _turning_points(ended)]


def claims() -> list[Claim]:
    with ProcessPoolExecutor() as pool:
        return [claim for game in pool.map(_beginner, range(BEGINNERS)) for claim in game]
