"""Applies the taps and edits of /box to the values entered so far."""

import re
import unicodedata
from dataclasses import dataclass, field, replace
from typing import Any

from explainer.engine import replaced
from explainer.games.frenzy.own_box.values import CARDS, MAX_NEED, SIZES, EnteredBox
from explainer.games.frenzy.rules.box import MAX_VALUE
from explainer.games.frenzy.rules.customers import ITEMS
from explainer.widgets.page import Op

CARD_NAMES = {str(card): card for card in CARDS}
SIZE_NAMES = {str(size): size for size in SIZES}
AMOUNT = re.compile(r"([-+−]?)\s*([0-9]{0,6})\s*원?")  # a card shows a reward as +9 and a fine as −3

Place = tuple[str, int]  # "reward", "fine" or "needs" with a card, or "size" with a size


def amount(typed: str, signs: str) -> int | None:
    """None for an emptied field. Raises ValueError."""
    found = AMOUNT.fullmatch(unicodedata.normalize("NFKC", typed).strip())
    if not found or found[1] not in signs or int(found[2] or 0) > MAX_VALUE:
        raise ValueError(typed)
    return int(found[2]) if found[2] else None


@dataclass
class BoxEditor:
    box: EnteredBox
    opened: int | None = None  # the card whose needs are being chosen
    refused: set[Place] = field(default_factory=set)

    def apply(self, op: Op) -> None:
        match op:
            case [("reward" | "fine") as part, card, typed] if card in CARD_NAMES:
                self._enter((part, CARD_NAMES[card]), typed)
            case ["size", size, typed] if size in SIZE_NAMES:
                self._enter(("size", SIZE_NAMES[size]), typed)
            case ["need", card, item] if card in CARD_NAMES and item in ITEMS:
                self._add_need(CARD_NAMES[card], item)
            case ["no_needs", card] if card in CARD_NAMES:
                self._change(CARD_NAMES[card], needs={})
            case ["needs", card]:
                self.opened = CARD_NAMES.get(card)

    def _change(self, number: int, **parts: Any) -> None:
        card = replace(self.box.cards[number], **parts)
        self.box = replace(self.box, cards=replaced(self.box.cards, number, card))

    def _enter(self, place: Place, typed: str) -> None:
        part, number = place
        try:
            value = amount(typed, "-−" if part == "fine" else "+")
        except ValueError:
            self.refused.add(place)
            return
        self.refused.discard(place)
        if part == "size":
            self.box = replace(self.box, sizes=replaced(self.box.sizes, number, value))
        else:
            self._change(number, **{part: value})

    def _add_need(self, number: int, item: str) -> None:
        needs = self.box.cards[number].needs
        if needs.get(item, 0) == MAX_NEED:
            self.refused.add(("needs", number))
        else:
            self._change(number, needs={**needs, item: needs.get(item, 0) + 1})
