"""A guided game as its address holds it: the names, the table and every tap. docs/table-guide.md has the format."""

from dataclasses import dataclass, replace
from typing import Any

from explainer.catalog import GAMES, parse_tonight
from explainer.engine.tonight import Tonight
from explainer.games.guide import Guide, Tap, TapLog
from explainer.state.packing import BrokenLinkError

MAX_TAPS = 1000
MAX_WORD = 40  # characters in a word of a tap
MAX_SEATS = max(game.rules.players[-1] for game in GAMES.values())


def table_of(param: str) -> Tonight:
    """The table that a game was begun at. Raises BrokenLinkError."""
    if table := parse_tonight(TapLog.read(param).table):
        return table
    raise BrokenLinkError("damaged")


@dataclass(frozen=True)
class GuidedGame:
    table: Tonight
    guide: Guide[Any]
    game_id: str
    taps: tuple[Tap, ...]
    known: tuple[Any, ...]  # at the start, and after each tap

    @classmethod
    def begun(cls, table: Tonight, guide: Guide[Any], game_id: str) -> "GuidedGame":
        return cls(table, guide, game_id, (), (guide.start(table),))

    @classmethod
    def read(cls, param: str) -> "GuidedGame":
        """Raises BrokenLinkError."""
        table, log = table_of(param), TapLog.read(param)
        if len(log.taps) > MAX_TAPS:
            raise BrokenLinkError("too_long")
        if not (guide := GAMES[table.game].guide):
            raise BrokenLinkError("damaged")
        record = cls.begun(table, guide, log.game_id)
        for tap in log.taps:
            if not (longer := record.told(tap)):
                raise BrokenLinkError("damaged")
            record = longer
        return record

    @property
    def param(self) -> str:
        return TapLog(str(self.table), self.game_id, self.taps).param

    def told(self, tap: Tap) -> "GuidedGame | None":
        """None if the tap can't be made now."""
        plain = tap and all(word.isascii() and word.split() == [word] and len(word) <= MAX_WORD for word in tap)
        known = self.guide.after(self.known[-1], tap) if plain else None
        return None if known is None else replace(self, taps=(*self.taps, tap), known=(*self.known, known))

    def undone(self) -> "GuidedGame | None":
        """None leads back to the names."""
        return replace(self, taps=self.taps[:-1], known=self.known[:-1]) if self.taps else None
