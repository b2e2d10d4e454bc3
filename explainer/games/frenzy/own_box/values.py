"""The values entered so far, and the `box` parameter that holds them. docs/public-surface.md has the format."""

import json
from dataclasses import dataclass, field

from explainer.games.frenzy.rules.box import CUSTOMER_COUNT, CUSTOMERS_PER_LEVEL, LEVELS, MAX_VALUE
from explainer.games.frenzy.rules.customers import ITEMS, Items
from explainer.games.frenzy.rules.scoring import Customer
from explainer.state.packing import BrokenLinkError, pack, unpack

VERSION = 1
CARDS = range(CUSTOMER_COUNT)
SIZES = range(10)
MAX_NEED = 9  # of one item
MAX_TEXT = 3000  # characters; a full box takes fewer


def level_of(card: int) -> int:
    return LEVELS[card // CUSTOMERS_PER_LEVEL]


@dataclass(frozen=True, slots=True)
class EnteredCard:
    reward: int | None = None
    fine: int | None = None
    needs: Items = field(default_factory=dict)

    @property
    def customer(self) -> Customer | None:
        """None until it can be scored: a fine that nobody entered must not count as 0."""
        return Customer(self.reward, self.fine, self.needs or None) if self.reward and self.fine is not None else None


@dataclass(frozen=True, slots=True)
class EnteredBox:
    cards: tuple[EnteredCard, ...] = (EnteredCard(),) * len(CARDS)
    sizes: tuple[int | None, ...] = (None,) * len(SIZES)  # what each pays

    @property
    def customers(self) -> tuple[tuple[int, Customer], ...]:
        """Those that can be scored, each with its level."""
        return tuple((level_of(n), whole) for n, card in enumerate(self.cards) if (whole := card.customer))

    @property
    def size_money(self) -> dict[int, int]:
        return {size: money for size, money in enumerate(self.sizes) if money is not None}


def to_param(box: EnteredBox) -> str:
    """Empty for an empty box."""
    cards = [[card.reward, card.fine, [card.needs.get(item, 0) for item in ITEMS]] for card in box.cards]
    return "" if box == EnteredBox() else pack(json.dumps([cards, box.sizes], separators=(",", ":")), VERSION)


def _row(value: object, length: int) -> list[object]:
    if not isinstance(value, list) or len(value) != length:
        raise BrokenLinkError("damaged")
    return value


def _number(value: object, most: int = MAX_VALUE) -> int | None:
    if value is None or (type(value) is int and 0 <= value <= most):
        return value
    raise BrokenLinkError("damaged")


def _card(value: object) -> EnteredCard:
    reward, fine, counts = _row(value, 3)
    needs = zip(ITEMS, _row(counts, len(ITEMS)), strict=True)
    return EnteredCard(_number(reward), _number(fine), {item: n for item, c in needs if (n := _number(c, MAX_NEED))})


def from_param(packed: str) -> EnteredBox:
    """Raises BrokenLinkError."""
    if not packed:
        return EnteredBox()
    if len(text := unpack(packed, VERSION)) > MAX_TEXT or text.count("[") > 3 + 2 * len(CARDS) or "{" in text:
        raise BrokenLinkError("damaged")
    try:
        cards, sizes = _row(json.loads(text), 2)
    except ValueError as error:
        raise BrokenLinkError("damaged") from error
    return EnteredBox(tuple(map(_card, _row(cards, len(CARDS)))), tuple(map(_number, _row(sizes, len(SIZES)))))
