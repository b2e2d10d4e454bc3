"""The boxes that this browser stores for each game: its owner's, and the latest link's. See docs/public-surface.md."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace
from typing import Any

from explainer.catalog import GAMES
from explainer.engine.tonight import Choices, read_answers, written_answers
from explainer.state.browser_memory import recalled
from explainer.state.packing import BrokenLinkError

KEY = "boxes.2"  # by game


@dataclass(frozen=True)
class StoredBox:
    """What someone has read off one copy of a game. It is false while it holds nothing."""

    values: str = ""  # a `box` parameter
    book: str = ""  # the rulebook's answers, as after `book.` in a link
    author: str = field(default="", compare=False)  # a random name for the browser that it was entered in
    edits: int = field(default=0, compare=False)  # how often it was changed there

    def __bool__(self) -> bool:
        return bool(self.values or self.book)

    def answers(self, game: str) -> Choices:
        return read_answers(GAMES[game].rules, self.book) or ()

    def is_by(self, other: "StoredBox") -> bool:
        """Are these two versions of one browser's box?"""
        return bool(self.author) and self.author == other.author


@dataclass(frozen=True)
class StoredBoxes:
    own: StoredBox = StoredBox()
    link: StoredBox = StoredBox()
    visiting: bool = False  # the link's box is the one in use

    @property
    def in_use(self) -> StoredBox:
        return self.link if self.visiting else self.own


def values_fault(game: str, packed: str) -> str | None:
    """Why a `box` parameter can't be read, if it can't."""
    try:
        if game in GAMES and (values := GAMES[game].box_values):
            values.read(packed)
    except BrokenLinkError as error:
        return error.cause
    return None


def _sound(game: str, box: StoredBox) -> StoredBox:
    values = box.values if GAMES[game].box_values and not values_fault(game, box.values) else ""
    return replace(box, values=values, book=written_answers(GAMES[game].rules, box.answers(game)))


def stored_boxes(memory: Mapping[str, Any], game: str) -> StoredBoxes:
    stored = recalled(StoredBoxes, memory, KEY, game) or StoredBoxes()
    return replace(stored, own=_sound(game, stored.own), link=_sound(game, stored.link))


def storing(memory: Mapping[str, Any], boxes: Mapping[str, StoredBoxes]) -> dict[str, Any]:
    """For `Page.remember`. It is empty if nothing changed."""
    before = {game: asdict(recalled(StoredBoxes, memory, KEY, game) or StoredBoxes()) for game in boxes}
    after = {game: asdict(stored) for game, stored in boxes.items()}
    return {} if after == before else {KEY: after}
