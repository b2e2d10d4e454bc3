"""A guided game: the taps in its address, replayed by its game's guide. See docs/public-surface.md."""

from dataclasses import dataclass, replace
from typing import Any

from explainer.catalog import GAMES, parse_tonight
from explainer.engine.tonight import Tonight
from explainer.games.guide import Guide, Tap, TapLog, read_taps
from explainer.state.packing import BrokenLinkError

MAX_TAPS = 1000
MAX_WORD = 40  # characters in a word of a tap
MAX_SEATS = max(game.rules.players[-1] for game in GAMES.values())


@dataclass(frozen=True)
class GuidedGame(TapLog):
    guide: Guide[Any]
    states: tuple[Any, ...]  # at the start, and after each tap

    @classmethod
    def begun(cls, tonight: Tonight, guide: Guide[Any], game_id: str) -> "GuidedGame":
        return cls(tonight, game_id, (), guide, (guide.start(tonight),))

    @classmethod
    def read(cls, param: str) -> "GuidedGame":
        """Raises BrokenLinkError."""
        log = read_taps(param, parse_tonight)
        if len(log.taps) > MAX_TAPS:
            raise BrokenLinkError("too_long")
        if not (guide := GAMES[log.tonight.game].guide):
            raise BrokenLinkError("damaged")
        guided = cls.begun(log.tonight, guide, log.game_id)
        for tap in log.taps:
            if not (longer := guided.told(tap)):
                raise BrokenLinkError("damaged")
            guided = longer
        return guided

    def told(self, tap: Tap) -> "GuidedGame | None":
        """None if the tap can't be made now."""
        plain = tap and all(word.isascii() and word.split() == [word] and len(word) <= MAX_WORD for word in tap)
        state = self.guide.after(self.states[-1], tap) if plain else None
        return None if state is None else replace(self, taps=(*self.taps, tap), states=(*self.states, state))

    def undone(self) -> "GuidedGame | None":
        """None leads back to the names."""
        return replace(self, taps=self.taps[:-1], states=self.states[:-1]) if self.taps else None
