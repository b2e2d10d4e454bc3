"""The uneventful moves of a story: the table plays by its habits until some facts hold."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from explainer.engine.faults import FaultError
from explainer.engine.game import AnyGame
from explainer.engine.moves import Event, Move
from explainer.engine.tonight import spelled

MOST_MOVES = 1000
AVOIDED = "not "


@dataclass(frozen=True, slots=True)
class Until:
    facts: tuple[tuple[str, str], ...]

    def __str__(self) -> str:
        return " ".join(("until", *map("=".join, self.facts)))


def parse_move(text: str) -> Move | Until:
    """Raises FaultError."""
    match text.split():
        case ["until", *facts] if facts and all("=" in fact for fact in facts):
            return Until(tuple((name, value) for name, _, value in (fact.partition("=") for fact in facts)))
    return Move.parse(text)


def _expression(pattern: str) -> str:
    words = (re.escape(word).replace(r"\*", r"\S*").replace(r"\|", "|") for word in pattern.split())
    return " ".join(f"(?:{word})" for word in words) + r"(?!\S)"


@lru_cache(maxsize=128)
def _matcher(habits: tuple[str, ...]) -> re.Pattern[str]:
    return re.compile("|".join(f"({_expression(habit.removeprefix(AVOIDED))})" for habit in habits))


def ranked(moves: Iterable[Move], habits: tuple[str, ...]) -> list[Move]:
    matcher = _matcher(habits)

    def rank(move: Move) -> int:
        found = matcher.match(str(move))
        if not found or not found.lastindex:
            return len(habits) + 1
        return len(habits) + 2 if habits[found.lastindex - 1].startswith(AVOIDED) else found.lastindex

    return sorted(moves, key=rank)


def meant(game: AnyGame, state: Any, move: Move) -> Move:
    """The move itself or, for a pattern, the first of the engine's candidates that fits it."""
    if not {"*", "|"} & set(str(move)):
        return move
    if found := next(
        (offered for offered in game.candidates(state) if _matcher((str(move),)).match(str(offered))), None
    ):
        return found
    raise FaultError("no_such_move", {"name": move})


def play_on(game: AnyGame, state: Any, until: Until, habits: tuple[str, ...]) -> tuple[Any, tuple[Event, ...]]:
    events: list[Event] = []
    for _ in range(MOST_MOVES):
        facts = game.facts(state)
        if all(name in facts and spelled(facts[name]) == value for name, value in until.facts):
            return state, tuple(events)
        move = next((move for move in ranked(game.candidates(state), habits) if not game.check(state, move)), None)
        if not move:
            break
        state, more = game.advance(state, move)
        events += more
    raise FaultError("until", {"name": until})
