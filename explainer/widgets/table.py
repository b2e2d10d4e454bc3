"""What both games' tables are drawn from, and the pieces that they share."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Generic, TypeVar

from markupsafe import Markup

from explainer.text.narration import Narrator
from explainer.text.strings import signed
from explainer.widgets.html import Child, h, icon
from explainer.widgets.taps import Taps

V = TypeVar("V")
UNKNOWN = "?"


@dataclass(frozen=True)
class Drawing(Generic[V]):
    view: V
    before: V  # what differs from this is highlighted
    words: Narrator
    taps: Taps
    zones: Collection[str]
    conceal: Collection[str]  # details that would give a question's answer away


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
    return h("b.count", now, difference(now, before))


def zone(name: str, caption: Child, *children: Child) -> Markup:
    return h(f"div.zone.{name}", h("p.caption", caption) if caption else None, children)
