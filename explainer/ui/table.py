"""How a game's table is drawn from a view, and the pieces that all tables share."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from typing import Generic, TypeVar

from markupsafe import Markup

from explainer.engine.moves import Event, Move
from explainer.text.narration import Narrator, capitalised
from explainer.text.strings import signed
from explainer.ui.html import Child, h, icon, join
from explainer.ui.motion import Moves, Trip, script
from explainer.ui.taps import TapPath, Taps

V = TypeVar("V")
UNKNOWN = "?"
PRACTICE_NOTE, PHASES = "practice-note", "phases"  # what a step of any game can hide


@dataclass(frozen=True)
class Drawing(Generic[V]):
    view: V
    before: V  # what differs from this is highlighted
    words: Narrator
    taps: Taps
    zones: Collection[str]
    conceal: Collection[str]  # details that would give a question's answer away
    box_url: str = ""  # where a note about practice values leads
    hide: Collection[str] = ()  # details that a learner has yet to meet, or doesn't need


@dataclass(frozen=True, kw_only=True)
class TablePainter(Generic[V]):
    zones: tuple[str, ...]  # the parts of the table that a step can ask for
    concealable: tuple[str, ...]  # the details that a question can hide
    hideable: tuple[str, ...] = ()  # the details that a step can leave off the table
    usual_zones: Callable[[V], tuple[str, ...]]
    pieces: Callable[[Drawing[V]], Iterable[Child]]
    tap_path: Callable[[Move], TapPath]  # what a player taps to make a move
    trips: Callable[[Drawing[V], Event], Iterable[Trip]] = lambda d, event: ()  # the pieces that an event moves

    def draw(
        self,
        words: Narrator,
        view: V,
        taps: Taps | None = None,
        before: V | None = None,
        zones: Collection[str] | None = None,
        conceal: Collection[str] = (),
        moves: Moves | None = None,
        box_url: str = "",
        hide: Collection[str] = (),
    ) -> Markup:
        """The table, then a button for each offer that has no place on it. With `zones=()` there are only buttons."""
        taps, zones = taps or Taps(), self.usual_zones(view) if zones is None else zones
        if not zones:
            return join(taps.buttons(words))
        d = Drawing(view, before or view, words, taps, zones, conceal, box_url, hide)
        pieces = join(self.pieces(d))
        trips = dict.fromkeys(trip for event in (moves.events if moves else ()) for trip in self.trips(d, event))
        felt = h(
            "div.table.felt",
            pieces,
            script(list(trips), taps.drawn),
            data_game=words.game,
            data_turn=moves.turn if moves else None,
            role="group",
            aria_label=words.t("ui.table"),
        )
        return join(felt, taps.buttons(words))


def avatar(seat: int, learner: int | None) -> Markup:
    return icon("you" if seat == learner else f"seat{seat}")


def difference(now: int, before: int) -> Markup | None:
    if now == before:
        return None
    return h("i.change", signed(now - before, plus=True), cls="down" if now < before else None)


def counter(now: int, before: int, concealed: bool = False) -> Markup:
    """A number, and by how much it has just changed."""
    if concealed:
        return h("b.count", UNKNOWN)
    return h("b.count", now, difference(now, before), data_was=None if now == before else before)


def zone(name: str, caption: Child, *children: Child, place: str = "") -> Markup:
    """Trips know it by `place`, or else by its name."""
    return h(f"div.zone.{name}", h("p.caption", caption) if caption else None, children, data_place=place or name)


def laid_pile(count: object, caption: str) -> Markup:
    return h("div.stall", h("b.pile", str(count)), h("small", caption))


def laid_hand(words: Narrator, cards: int) -> Markup:
    return h("span.in-hand", h("i"), words.say("kit.table.hand", n=cards))


def speaker(words: Narrator, seat: int, role: str = "") -> Markup:
    name = capitalised(words.name(seat))
    return h("b", avatar(seat, words.seat), words.say(f"hints.talk.{role}", name=name) if role else name)
