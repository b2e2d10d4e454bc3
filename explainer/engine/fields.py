"""Strict reading of an author's tables (set-ups, scenarios, box files): every fault names its field."""

import re
from collections.abc import Collection, Iterable, Mapping
from typing import Any, TypeVar

from explainer.engine.settings import Setting
from explainer.engine.values import Fact, SetupError

T = TypeVar("T")

KIND_NAMES = {int: "a whole number", str: "text in quotes", bool: "true or false", dict: "a table", list: "a list"}


def _as_meant(value: Any, kind: type) -> Any:
    """A number in quotes is a number."""
    return int(value) if kind is int and isinstance(value, str) and re.fullmatch(r"\s*-?\d{1,9}\s*", value) else value


class Fields:
    def __init__(self, written: object, allowed: Collection[str], where: str = "") -> None:
        self.where = f"{where}: " if where else ""
        if not isinstance(written, Mapping):
            raise self.fault("expected a table")
        self.written: Mapping[str, Any] = written
        for name in written:
            if name not in allowed:
                raise self.fault(f"unknown field {name!r}; the fields are {', '.join(allowed)}")

    def fault(self, cause: str) -> SetupError:
        return SetupError(self.where + cause)

    def __contains__(self, name: str) -> bool:
        return name in self.written

    def get(self, name: str, kind: type[T], default: T | None = None) -> T:
        """The field's value. Without a default the field is required."""
        value = _as_meant(self.written.get(name, default), kind)
        if value is None:
            raise self.fault(f"{name} is missing")
        if type(value) is not kind:
            raise self.fault(f"{name} must be {KIND_NAMES[kind]}, not {value!r}")
        return value

    def number(self, name: str, low: int, high: int, default: int | None = None) -> int:
        value = self.get(name, int, default)
        if not low <= value <= high:
            raise self.fault(f"{name} must be from {low} to {high}, not {value}")
        return value

    def one_of(self, name: str, values: Collection[str], default: str | None = None) -> str:
        value = self.get(name, str, default)
        if value not in values:
            raise self.fault(f"{name} must be one of {', '.join(values)}, not {value!r}")
        return value

    def many(self, name: str, kind: type[T], known: Collection[T] | None = None) -> tuple[T, ...]:
        given = self.written.get(name, ())
        if not isinstance(given, list | tuple):
            raise self.fault(f"{name} must be a list, not {given!r}")
        values = tuple(_as_meant(value, kind) for value in given)
        for value in values:
            if type(value) is not kind:
                raise self.fault(f"each entry of {name} must be {KIND_NAMES[kind]}, not {value!r}")
            if known is not None and value not in known:
                raise self.fault(f"{name} names {value!r}, which is not in this game")
        return values

    def by_seat(self, name: str, players: int) -> dict[int, Any]:
        """A table whose keys are seats."""
        written: dict[Any, Any] = self.get(name, dict, {})
        seats = Fields({str(seat): value for seat, value in written.items()}, list(map(str, range(players))), name)
        return {int(seat): value for seat, value in seats.written.items()}

    def settings(self, settings: Iterable[Setting]) -> dict[str, Any]:
        chosen: dict[str, Fact] = {}
        for setting in settings:
            default = setting.values[0]
            chosen[setting.name] = self.get(setting.name, type(default), default)
            if chosen[setting.name] not in setting.values:
                raise self.fault(f"{setting.name} must be one of {', '.join(map(str, setting.values))}")
        return chosen


def refuse_repeats(pinned: Iterable[object]) -> None:
    seen = set()
    for piece in pinned:
        if piece in seen:
            raise SetupError(f"{piece} is in two places at once")
        seen.add(piece)
