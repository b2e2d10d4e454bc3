"""Companions against random play, over seeded games: `python -m benchmarks.companions [GAMES]`."""

import sys
from collections.abc import Collection, Iterator
from random import Random
from statistics import mean, stdev
from typing import Any, NamedTuple

from explainer.catalog import GAMES, parse_tonight
from explainer.engine.game import apply, legal_moves
from explainer.engine.tonight import Tonight
from explainer.teaching.practice.position import next_move

SAMPLE = 100  # for each row
TAKING_BACK = ("withdraw", "unchoose", "mark")  # left out of random play, unless nothing else is legal
FRENZY_TABLES = (
    "frenzy-2",
    "frenzy-3",
    "frenzy-4",
    "frenzy-5",
    "frenzy-4-mode.challenge",
    "frenzy-4-mode.extreme",
    "frenzy-4-shop_effects.true",
    "frenzy-4-short.true",
)


class Row(NamedTuple):
    """Scores are Belratti's team points or Frenzy's final money. `error` is the standard error of their difference."""

    tonight: str
    games: int
    companion_score: float
    random_score: float
    error: float
    companion_wins: float
    random_wins: float  # in Frenzy, of one random seat
    rounds: float | None = None  # of a Belratti game between companions


def play(tonight: Tonight, seed: int, companions: Collection[int]) -> Any:
    """The last state of a game in which every other seat makes any legal move, each as likely as the next."""
    game, chance = GAMES[tonight.game].played, Random(seed)
    state, _ = game.setup(tonight.spec(seed))
    while moves := legal_moves(game, state):
        move = next_move(GAMES[tonight.game], state, sorted({move.seat for move in moves} & {*companions}))
        move = move or chance.choice([move for move in moves if move.verb not in TAKING_BACK] or moves)
        state, _ = apply(game, state, move)
    return state


def _error(ours: list[float], theirs: list[float]) -> float:
    return stdev(a - b for a, b in zip(ours, theirs, strict=True)) / len(ours) ** 0.5


def belratti_row(players: int, games: int) -> Row:
    """A team of companions and a random team play the same deals."""
    tonight = Tonight(GAMES["belratti"].rules, players)
    teams = [[play(tonight, seed, seats) for seed in range(games)] for seats in (range(players), ())]
    ours, theirs = ([float(len(end.points)) for end in team] for team in teams)
    wins, random_wins = (mean(end.won for end in team) for team in teams)
    rounds = mean(end.round for end in teams[0])
    return Row(str(tonight), games, mean(ours), mean(theirs), _error(ours, theirs), wins, random_wins, rounds)


def frenzy_row(name: str, games: int) -> Row:
    """One companion plays against random seats."""
    tonight = parse_tonight(name)
    assert tonight
    ends = [play(tonight, seed, (0,)).results for seed in range(games)]
    ours = [float(results[0].total) for results in ends]
    theirs = [mean(result.total for result in results[1:]) for results in ends]
    wins = mean(results[0].rank == 1 for results in ends)
    random_wins = mean(result.rank == 1 for results in ends for result in results[1:])
    return Row(name, games, mean(ours), mean(theirs), _error(ours, theirs), wins, random_wins)


def measure(games: int = SAMPLE) -> list[Row]:
    rows = [belratti_row(players, games) for players in GAMES["belratti"].rules.players]
    return rows + [frenzy_row(name, games) for name in FRENZY_TABLES]


def lines(rows: list[Row]) -> Iterator[str]:
    yield "| table | companion's score | random score | error of the gap | companion wins | random wins | rounds |"
    yield "|---|---|---|---|---|---|---|"
    for row in rows:
        scores = f"{row.companion_score:.1f} | {row.random_score:.1f} | {row.error:.1f}"
        rounds = f"{row.rounds:.1f}" if row.rounds else "–"
        yield f"| `{row.tonight}` | {scores} | {row.companion_wins:.0%} | {row.random_wins:.0%} | {rounds} |"


if __name__ == "__main__":
    print("\n".join(lines(measure(*map(int, sys.argv[1:2])))))
