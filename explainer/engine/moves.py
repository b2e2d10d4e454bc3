"""A move, and what comes of it: events, or a refusal."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from explainer.engine.faults import FaultError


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
        raise FaultError("move", {"name": text})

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


class Log:
    """Collects the events of one move, each stamped with the phase in which it happened."""

    def __init__(self, phase: str) -> None:
        self.phase = phase
        self.events: list[Event] = []

    def tell(self, rule: str, key: str, *, only: int | None = None, **data: Any) -> None:
        self.events.append(Event(rule, key, data, None if only is None else (only,), self.phase))


def seen_by(events: Iterable[Event], seat: int) -> tuple[Event, ...]:
    return tuple(event for event in events if event.seats is None or seat in event.seats)
