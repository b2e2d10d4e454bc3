"""What a game gives /table, which follows a game that is played with the real box."""

import zlib
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from markupsafe import Markup

from explainer.engine.tonight import Tonight
from explainer.state.packing import BrokenLinkError, pack, unpack
from explainer.text.names import fitted_name
from explainer.text.narration import Narrator
from explainer.ui.html import Child, h
from explainer.ui.page import Visit

G = TypeVar("G")
Tap = tuple[str, ...]  # a few short ASCII words, such as ("order", "4")
TELL = "tell"  # the op that carries a tap
TELL_AFTER = "tell-after"  # the same, after the number of taps made before it
VERSION = 1  # of `names` and `taps`


def pack_names(names: Sequence[str]) -> str:
    return pack("\n".join(names).rstrip("\n"), VERSION) if any(names) else ""


def unpack_names(param: str, seats: int) -> tuple[str, ...]:
    """One for each seat. Raises BrokenLinkError."""
    names = unpack(param, VERSION).split("\n") if param else []
    return tuple(map(fitted_name, [*names, *[""] * seats][:seats]))


def game_id_from(text: str) -> str:
    return f"{zlib.crc32(text.encode()):08x}"


@dataclass(frozen=True)
class TapLog:
    """The `taps` parameter: the settings and the game's id on one line, then a line for each tap."""

    tonight: Tonight  # the settings that the game was begun with
    game_id: str  # tells this game's score sheet from that of another game with the same settings
    taps: tuple[Tap, ...]

    @property
    def param(self) -> str:
        return pack("\n".join((f"{self.tonight} {self.game_id}", *map(" ".join, self.taps))), VERSION)


def read_taps(param: str, parse_tonight: Callable[[str], Tonight | None]) -> TapLog:
    """A link with no id is given one. Raises BrokenLinkError."""
    first, *lines = unpack(param, VERSION).split("\n")
    settings, _, game_id = first.partition(" ")
    if not (tonight := parse_tonight(settings)):
        raise BrokenLinkError("damaged")
    usable = game_id.isascii() and game_id.isalnum() and len(game_id) <= 8
    return TapLog(tonight, game_id if usable else game_id_from(param), tuple(tuple(line.split(" ")) for line in lines))


@dataclass(frozen=True)
class Sitting:
    """Who is at the table. `visit` and `words` have the settings that the game was begun with."""

    visit: Visit
    words: Narrator
    names: tuple[str, ...]  # by seat, as typed; "" where none was
    url: str  # of the guide as it stands, for a page that leads back
    game_id: str
    taps_made: int

    def name(self, seat: int) -> str:
        return self.names[seat] or self.visit.t("guide.player", n=seat + 1)

    def named(self, seat: int) -> Markup:
        return h("bdi", self.name(seat), translate="no")


@dataclass(frozen=True, kw_only=True)
class GuideScreen:
    """One moment of the game. The frame adds the flow, the rule, Undo and the names."""

    phase: str  # highlighted in the flow
    where: str  # "Round 2"
    now: Child  # what happens now, and whatever can be entered
    board: Child = None  # drawn on the game's cloth, above `now`
    title: str = ""  # if not the phase's
    rule: str = ""  # if not the phase's
    whole_round: bool = False  # a round is one screen, so the flow lights the round and not a phase of it
    announce: str = ""  # for screen readers, if not the title
    coming: str = ""  # what comes next, in a few words
    onward: Child = None  # the one main button or link, which stays at the foot of the screen
    over: bool = False  # the game is no longer offered for continuing


def tell(selector: str, tap: Tap, *children: Child, after: int | None = None, **attributes: Any) -> Markup:
    """A button that makes a tap: `tell("button.chip", ("order", "4"), 4)`.

    A tap that may rightly be made twice running gives `Sitting.taps_made` as `after`, so that a double tap counts once.
    """
    op = (TELL, *tap) if after is None else (TELL_AFTER, str(after), *tap)
    return h(selector, children, type="button", data_do=" ".join(op), **attributes)


class Guide(ABC, Generic[G]):
    """G is what the guide knows of the table. It is rebuilt from the taps, so their words are a stored format."""

    @abstractmethod
    def start(self, tonight: Tonight) -> G:
        """The state just after the set-up."""

    @abstractmethod
    def after(self, state: G, tap: Tap) -> G | None:
        """None for a tap that can't be made now. A tap that ends a phase names it, so that a second one is refused."""

    @abstractmethod
    def screen(self, sitting: Sitting, state: G) -> GuideScreen: ...
