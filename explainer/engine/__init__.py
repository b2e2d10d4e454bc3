"""What every game shares: moves, what comes of them, the flow of phases, and seeded chance."""

from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass, field
from hashlib import blake2b
from typing import Any, Protocol, TypeVar

S = TypeVar("S")
V_co = TypeVar("V_co", covariant=True)
T = TypeVar("T")

Fact = int | str | bool


class MalformedMoveError(ValueError):
    """Text that is no move at all, as opposed to a move that the rules forbid."""


class SetupError(ValueError):
    """A set-up that could not happen at a table."""


@dataclass(frozen=True, slots=True)
class Move:
    """One decision by one seat. Its text form is "2 submit boat wave"."""

    seat: int
    verb: str
    args: tuple[str, ...] = ()

    @classmethod
    def parse(cls, text: str) -> "Move":
        match text.split():
            case [seat, verb, *args] if len(seat) == 1 and seat in "0123456789":
                return cls(int(seat), verb, tuple(args))
        raise MalformedMoveError(f"{text!r} is not a move: write a seat, a verb, then its arguments")

    def __str__(self) -> str:
        return " ".join((str(self.seat), self.verb, *self.args))


@dataclass(frozen=True, slots=True)
class Event:
    """Something that a rule made happen. `key` picks the sentence, and `seats=None` means that all see it."""

    rule: str
    key: str
    data: Mapping[str, Any] = field(default_factory=dict)
    seats: tuple[int, ...] | None = None
    phase: str = ""


@dataclass(frozen=True, slots=True)
class Refusal:
    """Why a move is illegal. `key` picks the sentence."""

    rule: str
    key: str
    data: Mapping[str, Any] = field(default_factory=dict)


class IllegalMoveError(Exception):
    def __init__(self, move: Move, refusal: Refusal) -> None:
        super().__init__(f'"{move}" is refused by {refusal.rule} ({refusal.key})')
        self.refusal = refusal


class Log:
    """Collects the events of one move, each stamped with the phase in which it happened."""

    def __init__(self, phase: str) -> None:
        self.phase = phase
        self.events: list[Event] = []

    def tell(self, rule: str, key: str, *, only: int | None = None, **data: Any) -> None:
        self.events.append(Event(rule, key, data, None if only is None else (only,), self.phase))


@dataclass(frozen=True, slots=True)
class Phase:
    """A node of the flow. Phases with the same `loop` make up one round."""

    id: str
    rule: str
    loop: str = ""


@dataclass(frozen=True, slots=True)
class Edge:
    """A way from one phase to the next. `when` names its condition: a word of the game's, or a setting."""

    source: str
    target: str
    when: str = ""
    detour: bool = False  # a way that the usual game doesn't take


@dataclass(frozen=True)
class Rulebook:
    """A game's rule ids. A rule that is neither confirmed nor a ruling rests on the Korean summary."""

    ids: tuple[str, ...]
    confirmed: frozenset[str]
    rulings: frozenset[str]
    unraised: frozenset[str]  # rules that no engine can raise, such as talk limits; lessons teach them by questions

    def basis(self, rule: str) -> str:
        return "confirmed" if rule in self.confirmed else "ruling" if rule in self.rulings else "summary"


@dataclass(frozen=True, slots=True)
class Change:
    """What a player count, or one value of a setting, does to the rules. The flow says which phases it skips."""

    replaces: tuple[str, ...] = ()  # rules that read otherwise; each has that reading beside it in rules.md
    keeps: tuple[str, ...] = ()  # rules that an earlier setting replaced, and that hold again
    adds: tuple[str, ...] = ()  # rules that occur only at tables which add them
    drops: tuple[str, ...] = ()
    figures: Mapping[str, Fact] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Lookup:
    """What an owner settles by looking a setting up in the printed rulebook."""

    rules: tuple[str, ...]
    whole: bool = False  # their notes are about nothing else, so an answer takes their place


@dataclass(frozen=True, slots=True)
class Setting:
    """A variant or house rule that `Game.setup` takes by this name. The first value is the default."""

    name: str
    rule: str | Mapping[Fact, str]  # by value, where each has a rule of its own
    values: tuple[Fact, ...]
    needs: tuple[str, Fact] | None = None  # the value of another setting without which this one means nothing
    changes: Mapping[Fact, Change] = field(default_factory=dict)  # by value; a figure of its own name needs none
    lookup: Lookup | None = None
    local: bool = False  # it acts alike whatever else is set, so a sweep of all tables tries its values in turn

    def rule_for(self, value: Fact) -> str:
        return self.rule if isinstance(self.rule, str) else self.rule[value]

    def applies(self, settings: Mapping[str, Fact]) -> bool:
        return self.needs is None or settings.get(self.needs[0]) == self.needs[1]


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
        """Deal a game. The seed fills in what `spec` does not pin. Raises SetupError."""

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
        raise IllegalMoveError(move, refusal)
    return game.advance(state, move)


def apply_all(game: Game[S, Any], state: S, moves: Iterable[Move]) -> tuple[S, tuple[Event, ...]]:
    events: tuple[Event, ...] = ()
    for move in moves:
        state, more = apply(game, state, move)
        events += more
    return state, events


def legal_moves(game: Game[S, Any], state: S, seat: int | None = None) -> list[Move]:
    return [move for move in game.candidates(state) if seat in (None, move.seat) and not game.check(state, move)]


def seen_by(events: Iterable[Event], seat: int) -> tuple[Event, ...]:
    return tuple(event for event in events if event.seats is None or seat in event.seats)


def shuffled(items: Iterable[T], seed: int, label: str) -> tuple[T, ...]:
    """Sort by a hash, so that a link replays alike on every Python and the order betrays nothing of the input's."""
    return tuple(sorted(items, key=lambda item: blake2b(f"{seed}/{label}/{item}".encode(), digest_size=8).digest()))


def without(items: Iterable[T], *gone: T) -> tuple[T, ...]:
    return tuple(item for item in items if item not in gone)


def replaced(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])
