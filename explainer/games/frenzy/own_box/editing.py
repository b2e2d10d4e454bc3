"""Applies the taps and edits of /box to the values entered so far. Each names its result, so twice is as once."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from explainer.engine.values import replaced
from explainer.games.frenzy.own_box.values import CARDS, MAX_NEED, SIZES, EnteredBox, from_param, to_param
from explainer.games.frenzy.rules.box import MAX_VALUE
from explainer.games.frenzy.rules.customers import ITEMS
from explainer.ui.page import Op

CARD_NAMES = {str(card): card for card in CARDS}
SIZE_NAMES = {str(size): size for size in SIZES}
COUNTS = {str(count): count for count in range(1, MAX_NEED + 2)}  # the last is one too many
AMOUNT = re.compile(r"([-+−]?)\s*([0-9]{0,6})\s*원?")  # a card shows a reward as +9 and a fine as −3
LEAST = {"reward": 1, "fine": 0, "size": 0}
MAX_TYPED = 12  # characters of a refused amount that are shown again

Place = tuple[str, int]  # "reward", "fine" or "needs" with a card, or "size" with a size
AMOUNTS: tuple[Place, ...] = (
    *((part, card) for card in CARDS for part in ("reward", "fine")),
    *(("size", size) for size in SIZES),
)


def amount(typed: str, part: str) -> int | None:
    """None for an emptied field. Raises ValueError."""
    found = AMOUNT.fullmatch(unicodedata.normalize("NFKC", typed).strip())
    if not found or found[1] not in ("-−" if part == "fine" else "+"):
        raise ValueError(typed)
    if found[2] and not LEAST[part] <= int(found[2]) <= MAX_VALUE:
        raise ValueError(typed)
    return int(found[2]) if found[2] else None


@dataclass
class BoxEditor:
    box: EnteredBox
    opened: int | None = None  # the card whose needs are being chosen
    refused: dict[Place, str] = field(default_factory=dict)  # what was typed there

    def value(self, place: Place) -> int | None:
        part, number = place
        card = self.box.cards[number]
        return {"reward": card.reward, "fine": card.fine}[part] if part != "size" else self.box.sizes[number]

    def apply(self, op: Op) -> None:
        match op:
            case [("reward" | "fine") as part, card, typed] if card in CARD_NAMES:
                self._enter((part, CARD_NAMES[card]), typed)
            case ["size", size, typed] if size in SIZE_NAMES:
                self._enter(("size", SIZE_NAMES[size]), typed)
            case ["need", card, item, count] if card in CARD_NAMES and item in ITEMS and count in COUNTS:
                self._need(CARD_NAMES[card], item, COUNTS[count])
            case ["no_needs", card] if card in CARD_NAMES:
                self._change(CARD_NAMES[card], needs={})
            case ["needs", card]:
                self.opened = CARD_NAMES.get(card)

    def _change(self, number: int, **parts: Any) -> None:
        card = replace(self.box.cards[number], **parts)
        self.box = replace(self.box, cards=replaced(self.box.cards, number, card))

    def _enter(self, place: Place, typed: str) -> None:
        """A refused amount empties its place, or the 12 on the way to 123 would pass for an entry."""
        part, number = place
        self.refused.pop(place, None)
        try:
            value = amount(typed, part)
        except ValueError:
            value, self.refused[place] = None, typed if len(typed) <= MAX_TYPED else f"{typed[: MAX_TYPED - 1]}…"
        if part == "size":
            self.box = replace(self.box, sizes=replaced(self.box.sizes, number, value))
        else:
            self._change(number, **{part: value})

    def _need(self, number: int, item: str, count: int) -> None:
        if count > MAX_NEED:
            self.refused["needs", number] = item
        else:
            self._change(number, needs={**self.box.cards[number].needs, item: count})


def edited(packed: str, ops: Sequence[Op]) -> str:
    editor = BoxEditor(before := from_param(packed))
    for op in ops:
        editor.apply(op)
    return packed if editor.box == before else to_param(editor.box)
