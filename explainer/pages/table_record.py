"""A guided game as its address holds it: the names, the table and every tap. docs/table-guide.md has the format."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from explainer.catalog import GAMES, parse_tonight
from explainer.engine.pacing import give_way
from explainer.engine.tonight import Tonight
from explainer.games.table_guide import TableGuide, Tap, pack_taps, unpack_taps
from explainer.text.packing import BrokenLinkError, pack, unpack

VERSION = 1  # of `names`
MAX_TAPS = 1000
MAX_NAME = 40  # characters
MAX_SEATS = max(game.rules.players[-1] for game in GAMES.values())


def tidy_name(typed: str) -> str:
    """On one line, composed, and without spaces at its ends."""
    return " ".join(unicodedata.normalize("NFC", typed[: 8 * MAX_NAME]).split())


def names_param(names: Sequence[str]) -> str:
    return pack("\n".join(names).rstrip("\n"), VERSION) if any(names) else ""


def read_names(param: str) -> tuple[str, ...]:
    """One for every possible seat, so that a smaller player count loses none. Raises BrokenLinkError."""
    names = unpack(param, VERSION).split("\n")[:MAX_SEATS] if param else []
    return (*(tidy_name(name)[:MAX_NAME] for name in names), *[""] * (MAX_SEATS - len(names)))


def table_of(param: str) -> Tonight:
    """The table that a game was begun at. Raises BrokenLinkError."""
    if table := parse_tonight(unpack_taps(param)[0]):
        return table
    raise BrokenLinkError("damaged")


@dataclass(frozen=True)
class Record:
    table: Tonight
    guide: TableGuide[Any]
    taps: tuple[Tap, ...]
    known: tuple[Any, ...]  # at the start, and after each tap

    @classmethod
    def begun(cls, table: Tonight, guide: TableGuide[Any]) -> "Record":
        return cls(table, guide, (), (guide.start(table),))

    @classmethod
    def read(cls, param: str) -> "Record":
        """Raises BrokenLinkError."""
        table, taps = table_of(param), unpack_taps(param)[1]
        if len(taps) > MAX_TAPS:
            raise BrokenLinkError("too_long")
        if not (guide := GAMES[table.game].table_guide):
            raise BrokenLinkError("damaged")
        record = cls.begun(table, guide)
        for tap in taps:
            give_way()
            if not (longer := record.told(tap)):
                raise BrokenLinkError("damaged")
            record = longer
        return record

    @property
    def param(self) -> str:
        return pack_taps(str(self.table), self.taps)

    def told(self, tap: Tap) -> "Record | None":
        """None if the tap can't be made now."""
        plain = tap and all(word.isascii() and word.split() == [word] and len(word) <= MAX_NAME for word in tap)
        known = self.guide.after(self.known[-1], tap) if plain else None
        return None if known is None else replace(self, taps=(*self.taps, tap), known=(*self.known, known))

    def undone(self) -> "Record | None":
        """None leads back to the names."""
        return replace(self, taps=self.taps[:-1], known=self.known[:-1]) if self.taps else None
