"""What a game gives /table, which follows a game that is played with the real box."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from markupsafe import Markup

from explainer.engine.tonight import Tonight
from explainer.text.narration import Narrator
from explainer.text.packing import pack, unpack
from explainer.widgets.html import Child, h
from explainer.widgets.page import Visit

G = TypeVar("G")
Tap = tuple[str, ...]  # a few short ASCII words, such as ("order", "4")
TELL = "tell"  # the op that carries a tap
TAPS_VERSION = 1


def pack_taps(table: str, taps: Iterable[Tap]) -> str:
    """The `taps` parameter: the table on one line, then a line for each tap."""
    return pack("\n".join((table, *map(" ".join, taps))), TAPS_VERSION)


def unpack_taps(param: str) -> tuple[str, tuple[Tap, ...]]:
    """Raises BrokenLinkError."""
    table, *lines = unpack(param, TAPS_VERSION).split("\n")
    return table, tuple(tuple(line.split(" ")) for line in lines)


@dataclass(frozen=True)
class Sitting:
    """Who is at the table. `visit` and `words` are at the table that the game was begun at."""

    visit: Visit
    words: Narrator
    names: tuple[str, ...]  # by seat, as typed; "" where none was
    url: str  # of the guide as it stands, for a page that leads back

    def name(self, seat: int) -> str:
        return self.names[seat] or self.visit.t("table.player", n=seat + 1)

    def named(self, seat: int) -> Markup:
        return h("bdi", self.name(seat), translate="no")


@dataclass(frozen=True, kw_only=True)
class GuideScreen:
    """One moment of the game. The frame adds the flow, the rule, Undo and the names."""

    phase: str  # lit in the flow
    where: str  # "Round 2"
    now: Child  # what happens now, and whatever can be entered
    board: Child = None  # drawn on the game's cloth, above `now`
    title: str = ""  # if not the phase's
    rule: str = ""  # if not the phase's
    coming: str = ""  # what comes next, in a few words
    onward: Child = None  # the one main button or link, which stays at the foot of the screen
    over: bool = False  # nothing is left to come back to


def tell(selector: str, tap: Tap, *children: Child, **attributes: Any) -> Markup:
    """A button that makes a tap: `tell("button.chip", ("order", "4"), 4)`."""
    return h(selector, children, type="button", data_do=" ".join((TELL, *tap)), **attributes)


class TableGuide(ABC, Generic[G]):
    """G is what the guide knows of the table. It is rebuilt from the taps, so their words are a stored format."""

    @abstractmethod
    def start(self, tonight: Tonight) -> G:
        """Once the table is laid."""

    @abstractmethod
    def after(self, known: G, tap: Tap) -> G | None:
        """None for a tap that can't be made now. A tap that ends a phase names it, so that a second one is refused."""

    @abstractmethod
    def screen(self, sitting: Sitting, known: G) -> GuideScreen: ...
