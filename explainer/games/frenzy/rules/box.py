"""The values printed in a box, read from a TOML file. Ours is a practice set. See docs/author/files.md."""

import tomllib
from collections.abc import Callable, Collection, Mapping
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from explainer.engine.faults import FaultError
from explainer.engine.fields import Fields
from explainer.games.frenzy.rules.customers import ITEMS, KINDS, Items

PRACTICE_SET = Path(__file__).with_name("practice_set.toml")
NUMBERS = range(1, 11)
LEVELS = (1, 2, 3)
CUSTOMERS_PER_LEVEL = 4
CUSTOMER_COUNT = len(LEVELS) * CUSTOMERS_PER_LEVEL
TILE_COUNT = 24
SHOP_COUNT = 6
ABILITIES = ("upgrade", "expand", "secret", "coins", "tile")
MARKET_COSTS = {"-2": 2, "-1": 1, "0": 0, "1st": 0}  # by what the token shows
EFFECT_COUNTS = (*KINDS, "upgraded", "tiles", "size")  # what a shop effect can pay for
MAX_VALUE = 99
AMOUNTS = range(MAX_VALUE + 1)
CARDS = tuple((kind, number) for kind in KINDS for number in NUMBERS)


@dataclass(frozen=True, slots=True)
class Reward:
    coins: int = 0
    tokens: int = 0
    tiles: int = 0
    size: int = 0

    def __bool__(self) -> bool:
        return bool(self.coins or self.tokens or self.tiles or self.size)


@dataclass(frozen=True, slots=True)
class Card:
    id: str  # "game3"
    kind: str
    number: int
    bought: Reward  # the (1) reward
    placed: Reward  # the (2) reward
    upgraded: Reward
    net: int
    upgraded_net: int


@dataclass(frozen=True, slots=True)
class Tile:
    id: str  # "t1"
    ability: str
    kind: str


@dataclass(frozen=True, slots=True)
class CustomerCard:
    id: str  # "c1"
    level: int
    needs: Items
    reward: int
    fine: int


@dataclass(frozen=True, slots=True)
class ShopCard:
    number: int
    capacity: int
    pays: int
    per: str


@dataclass(frozen=True, eq=False)
class Box:
    practice: bool
    cards: Mapping[str, Card]
    tiles: Mapping[str, Tile]
    customers: Mapping[str, CustomerCard]
    shops: Mapping[int, ShopCard]
    market: Mapping[str, Reward]
    size_money: tuple[int, ...]  # by size

    @property
    def max_size(self) -> int:
        return len(self.size_money) - 1

    def is_printed(self, table: str, row: int) -> bool:
        return not self.practice

    @property
    def printed_customers(self) -> tuple[CustomerCard, ...]:
        """Those that the owner copied from their box; none that is invented."""
        return tuple(card for row, card in enumerate(self.customers.values()) if self.is_printed("customers", row))

    @property
    def printed_size_money(self) -> dict[int, int]:
        """What each size pays, for the sizes that the owner copied from their box."""
        return {size: money for size, money in enumerate(self.size_money) if self.is_printed("sizes", size)}


class PartlyPrintedBox(Box):
    """A practice box with some rows ticked as printed.

    The ticks are no field, because a practice game's link holds a fingerprint of the fields.
    """

    def __init__(self, box: Box, ticked: Collection[tuple[str, int]]) -> None:
        super().__init__(**vars(box))
        self.ticked = ticked

    def is_printed(self, table: str, row: int) -> bool:
        return (table, row) in self.ticked


@dataclass(frozen=True, slots=True)
class Value:
    """What one field of a box file may hold."""

    allowed: range | tuple[str, ...] = AMOUNTS
    required: bool = True


Layout = Mapping[str, Value | Mapping[str, Value]]  # by field; a field may be a table of values
Entry = dict[str, Any]  # in the shape of its layout, without the values that are left out
ValueReader = Callable[[Fields, str, Value], object]

OPTIONAL = Value(required=False)
REWARD = dict.fromkeys(asdict(Reward()), OPTIONAL)
# The fields of each kind of entry. The box editor's columns follow from these too.
LAYOUTS: Mapping[str, Layout] = {
    "customers": {
        "level": Value(range(LEVELS[0], LEVELS[-1] + 1)),
        "reward": Value(),
        "fine": Value(),
        "needs": dict.fromkeys(ITEMS, OPTIONAL),
    },
    "cards": {"bought": REWARD, "placed": REWARD, "upgraded": REWARD, "net": OPTIONAL, "upgraded_net": OPTIONAL},
    "tiles": {"ability": Value(ABILITIES), "kind": Value(KINDS)},
    "shops": {"capacity": Value(AMOUNTS[1:]), "pays": Value(), "per": Value(EFFECT_COUNTS)},
    "market": REWARD,
}


def file_fields(data: Mapping[str, Any]) -> Fields:
    file = Fields(data, ("version", "practice", "size_money", *LAYOUTS))
    if file.get("version", int) != 1:
        raise file.fault("version")
    return file


def read_entries(file: Fields, read: ValueReader) -> dict[str, list[Entry]]:
    """By layout. This checks the file's shape, and `read` each value; it gives None for one that is left out."""

    def entry(fields: Fields, layout: Layout) -> Entry:
        values = {
            name: read(fields, name, part) if isinstance(part, Value) else entry(fields.table(name, part), part)
            for name, part in layout.items()
        }
        return {name: value for name, value in values.items() if value is not None}

    def listed(fields: Fields, name: str, count: int, layout: Layout) -> list[Entry]:
        rows = fields.many(name, dict)
        if len(rows) != count:
            raise fields.fault("rows", field=name, n=count, found=len(rows))
        return [entry(Fields(row, layout, *fields.where, f"{name} {n}"), layout) for n, row in enumerate(rows, 1)]

    cards, market = file.table("cards", KINDS), file.table("market", MARKET_COSTS)
    return {
        "customers": listed(file, "customers", CUSTOMER_COUNT, LAYOUTS["customers"]),
        "cards": [card for kind in KINDS for card in listed(cards, kind, len(NUMBERS), LAYOUTS["cards"])],
        "tiles": listed(file, "tiles", TILE_COUNT, LAYOUTS["tiles"]),
        "shops": listed(file, "shops", SHOP_COUNT, LAYOUTS["shops"]),
        "market": [entry(market.table(token, REWARD), REWARD) for token in MARKET_COSTS],
    }


def _checked(fields: Fields, name: str, value: Value) -> int | str | None:
    if name not in fields and not value.required:
        return None
    if isinstance(value.allowed, range):
        return fields.number(name, value.allowed[0], value.allowed[-1])
    return fields.one_of(name, value.allowed)


def _card(kind: str, number: int, entry: Entry) -> Card:
    rewards = {name: Reward(**value) for name, value in entry.items() if isinstance(value, dict)}
    net = entry.get("net", 0)
    values: Entry = {"net": net, "upgraded_net": net} | entry | rewards
    return Card(f"{kind}{number}", kind, number, **values)


def _customer(number: int, entry: Entry) -> CustomerCard:
    entry["needs"] = {item: count for item, count in entry["needs"].items() if count}
    if not entry["needs"]:
        raise FaultError("needs", where=(f"customers {number}",))
    return CustomerCard(f"c{number}", **entry)


def box_from(data: Mapping[str, Any]) -> Box:
    """Raises FaultError."""
    file = file_fields(data)
    size_money = file.many("size_money", int)
    if not 2 <= len(size_money) <= MAX_VALUE or not all(money in AMOUNTS for money in size_money):
        raise file.fault("size_money", high=MAX_VALUE)
    entries = read_entries(file, _checked)
    cards = [_card(*card, entry) for card, entry in zip(CARDS, entries["cards"], strict=True)]
    customers = [_customer(number, entry) for number, entry in enumerate(entries["customers"], 1)]
    if any(sum(customer.level == level for customer in customers) != CUSTOMERS_PER_LEVEL for level in LEVELS):
        raise file.fault("per_level", n=CUSTOMERS_PER_LEVEL)
    return Box(
        practice=file.get("practice", bool),
        cards={card.id: card for card in cards},
        tiles={f"t{n}": Tile(f"t{n}", **entry) for n, entry in enumerate(entries["tiles"], 1)},
        customers={customer.id: customer for customer in customers},
        shops={n: ShopCard(n, **entry) for n, entry in enumerate(entries["shops"], 1)},
        market={token: Reward(**entry) for token, entry in zip(MARKET_COSTS, entries["market"], strict=True)},
        size_money=size_money,
    )


PRACTICE_FILE = tomllib.loads(PRACTICE_SET.read_text(encoding="utf-8"))
PRACTICE = box_from(PRACTICE_FILE)
