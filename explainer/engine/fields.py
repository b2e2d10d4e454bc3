"""Strict reading of an author's tables (set-ups, scenarios, box files): every fault names its field."""

import re
from collections.abc import Collection, Iterable, Mapping
from typing import Any, TypeVar

from explainer.engine.faults import FaultError
from explainer.engine.settings import Setting
from explainer.engine.values import Fact

T = TypeVar("T")

WRONG_KIND = {int: "number", str: "text", bool: "switch", dict: "table", list: "list"}  # the faults' keys
WRONG_ENTRY = {int: "numbers", str: "texts", dict: "tables"}


def _as_meant(value: Any, kind: type) -> Any:
    """A number in quotes is a number."""
    return int(value) if kind is int and isinstance(value, str) and re.fullmatch(r"\s*-?\d{1,9}\s*", value) else value


class Fields:
    def __init__(self, written: object, allowed: Collection[str], *where: str) -> None:
        self.where = where
        if not isinstance(written, Mapping):
            raise self.fault("not_table")
        self.written: Mapping[str, Any] = written
        for name in written:
            if name not in allowed:
                raise self.fault("unknown", name=name, known=", ".join(allowed))

    def fault(self, key: str, **data: object) -> FaultError:
        return FaultError(key, data, where=self.where)

    def __contains__(self, name: str) -> bool:
        return name in self.written

    def get(self, name: str, kind: type[T], default: T | None = None) -> T:
        """The field's value. Without a default the field is required."""
        value = _as_meant(self.written.get(name, default), kind)
        if value is None:
            raise self.fault("missing", field=name)
        if type(value) is not kind:
            raise self.fault(WRONG_KIND[kind], field=name)
        return value

    def number(self, name: str, low: int, high: int, default: int | None = None) -> int:
        value = self.get(name, int, default)
        if not low <= value <= high:
            raise self.fault("range", field=name, low=low, high=high, found=value)
        return value

    def one_of(self, name: str, values: Collection[str], default: str | None = None) -> str:
        value = self.get(name, str, default)
        if value not in values:
            raise self.fault("one_of", field=name, name=value, known=", ".join(values))
        return value

    def many(
        self, name: str, kind: type[T], known: Collection[T] | None = None, absent: str = "absent"
    ) -> tuple[T, ...]:
        """`absent` is the key of the fault for an entry that is not among the `known`."""
        given = self.written.get(name, ())
        if not isinstance(given, list | tuple):
            raise self.fault("list", field=name)
        values = tuple(_as_meant(value, kind) for value in given)
        for value in values:
            if type(value) is not kind:
                raise self.fault(WRONG_ENTRY[kind], field=name)
            if known is not None and value not in known:
                raise self.fault(absent, field=name, name=value)
        return values

    def table(self, name: str, allowed: Collection[str]) -> "Fields":
        """Empty if it is left out."""
        return Fields(self.get(name, dict, {}), allowed, *self.where, name)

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
                raise self.fault("setting", field=setting.name, known=", ".join(map(str, setting.values)))
        return chosen


def refuse_repeats(pinned: Iterable[object]) -> None:
    seen = set()
    for piece in pinned:
        if piece in seen:
            raise FaultError("twice", {"name": piece})
        seen.add(piece)
