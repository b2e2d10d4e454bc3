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


def tonight_of(param: str) -> Tonight:
    """The table that a game was begun at. Raises BrokenLinkError."""
    if tonight := parse_tonight(TapLog.read(param).tonight):
        return tonight
    raise BrokenLinkError("damaged")


@dataclass(frozen=True)
class GuidedGame:
    tonight: Tonight
    guide: Guide[Any]
    game_id: str
    taps: tuple[Tap, ...]
    states: tuple[Any, ...]  # at the start, and after each tap

    @classmethod
    def begun(cls, tonight: Tonight, guide: Guide[Any], game_id: str) -> "GuidedGame":
        return cls(tonight, guide, game_id, (), (guide.start(tonight),))

    @classmethod
    def read(cls, param: str) -> "GuidedGame":
        """Raises BrokenLinkError."""
        tonight, log = tonight_of(param), TapLog.read(param)
        if len(log.taps) > MAX_TAPS:
            raise BrokenLinkError("too_long")
        if not (guide := GAMES[tonight.game].guide):
            raise BrokenLinkError("damaged")
        record = cls.begun(tonight, guide, log.game_id)
        for tap in log.taps:
            if not (longer := record.told(tap)):
                raise BrokenLinkError("damaged")
            record = longer
        return record

    @property
    def param(self) -> str:
        return TapLog(str(self.tonight), self.game_id, self.taps).param

    def told(self, tap: Tap) -> "GuidedGame | None":
        """None if the tap can't be made now."""
        plain = tap and all(word.isascii() and word.split() == [word] and len(word) <= MAX_WORD for word in tap)
        state = self.guide.after(self.states[-1], tap) if plain else None
        return None if state is None else replace(self, taps=(*self.taps, tap), states=(*self.states, state))

    def undone(self) -> "GuidedGame | None":
        """None leads back to the names."""
        return replace(self, taps=self.taps[:-1], states=self.states[:-1]) if self.taps else None
