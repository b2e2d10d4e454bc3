"""The interface that a game's rules fill, and making moves through it."""

from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Protocol, TypeVar

from explainer.engine.faults import FaultError
from explainer.engine.flow import Edge, Phase
from explainer.engine.moves import Event, Move, Refusal
from explainer.engine.settings import Change, Setting
from explainer.engine.values import Fact

S = TypeVar("S")
V_co = TypeVar("V_co", covariant=True)


@dataclass(frozen=True)
class Rulebook:
    """A game's rule ids. docs/credits.md says what the rules rest on."""

    ids: tuple[str, ...]
    rulings: frozenset[str]  # rules that are wholly our own reading
    unraised: frozenset[str]  # rules that no engine can raise, such as talk limits; lessons teach them by questions


class Game(Hashable, Protocol[S, V_co]):
    id: str
    players: range
    rulebook: Rulebook
    settings: tuple[Setting, ...]
    counts: Mapping[int, Change]  # by player count
    phases: tuple[Phase, ...]
    flow: tuple[Edge, ...]
    figures: Mapping[str, int]  # the rules' numbers, by the names that texts use for them

    def setup(self, spec: Mapping[str, Any]) -> tuple[S, tuple[Event, ...]]:
        """Deal a game. The seed fills in what `spec` does not pin. Raises FaultError."""

    def candidates(self, state: S) -> Iterable[Move]:
        """Every legal move, and the illegal ones that a newcomer would try. Empty once the game is over."""

    def check(self, state: S, move: Move) -> Refusal | None:
        """The one place where legality is decided."""

    def advance(self, state: S, move: Move) -> tuple[S, tuple[Event, ...]]:
        """Make a checked move and run on to the next decision."""

    def view(self, state: S, seat: int) -> V_co:
        """What that seat sees at the table, and nothing else."""

    def facts(self, state: S) -> Mapping[str, Fact]:
        """Public values by name, for a lesson to quote, expect or ask about."""


AnyGame = Game[Any, Any]


def apply(game: Game[S, Any], state: S, move: Move) -> tuple[S, tuple[Event, ...]]:
    if refusal := game.check(state, move):
        raise FaultError("refused", {"name": move, "rule": refusal.rule})
    return game.advance(state, move)


def apply_all(game: Game[S, Any], state: S, moves: Iterable[Move]) -> tuple[S, tuple[Event, ...]]:
    events: tuple[Event, ...] = ()
    for move in moves:
        state, more = apply(game, state, move)
        events += more
    return state, events


def legal_moves(game: Game[S, Any], state: S, seat: int | None = None) -> list[Move]:
    return [move for move in game.candidates(state) if seat in (None, move.seat) and not game.check(state, move)]
