"""The values printed in a box, read from a TOML file. Ours is a practice set; docs/box-file.md has the format."""

import tomllib
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from explainer.engine.fields import Fields
from explainer.games.frenzy.rules.customers import ITEMS, KINDS, Items

PRACTICE_SET = Path(__file__).with_name("practice_set.toml")
NUMBERS = range(1, 11)
LEVELS = (1, 2, 3)
CUSTOMERS_PER_LEVEL = 4
TILE_COUNT = 24
SHOP_COUNT = 6
ABILITIES = ("upgrade", "expand", "secret", "coins", "tile")
MARKET_COSTS = {"-2": 2, "-1": 1, "0": 0, "1st": 0}  # by what the token shows
EFFECT_COUNTS = (*KINDS, "upgraded", "tiles", "size")  # what a shop effect can pay for
MAX_VALUE = 99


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


def _counts(fields: Fields, name: str, allowed: tuple[str, ...]) -> dict[str, int]:
    counts = Fields(fields.get(name, dict, {}), allowed, fields.where + name)
    return {key: count for key in allowed if (count := counts.number(key, 0, MAX_VALUE, 0))}


def _reward(fields: Fields, name: str) -> Reward:
    return Reward(**_counts(fields, name, ("coins", "tokens", "tiles", "size")))


def entries(fields: Fields, name: str, count: int, allowed: tuple[str, ...]) -> Iterator[tuple[int, Fields]]:
    rows = fields.many(name, dict)
    if len(rows) != count:
        raise fields.fault(f"{name} must list {count} entries, not {len(rows)}")
    return ((number, Fields(row, allowed, f"{fields.where}{name} {number}")) for number, row in enumerate(rows, 1))


def _cards(fields: Fields) -> Iterator[Card]:
    for kind in KINDS:
        for number, row in entries(fields, kind, len(NUMBERS), ("bought", "placed", "upgraded", "net", "upgraded_net")):
            rewards = _reward(row, "bought"), _reward(row, "placed"), _reward(row, "upgraded")
            net = row.number("net", 0, MAX_VALUE, 0)
            yield Card(f"{kind}{number}", kind, number, *rewards, net, row.number("upgraded_net", 0, MAX_VALUE, net))


def _customer(number: int, row: Fields) -> CustomerCard:
    needs = _counts(row, "needs", ITEMS)
    if not needs:
        raise row.fault("needs is empty")
    values = row.number("reward", 0, MAX_VALUE), row.number("fine", 0, MAX_VALUE)
    return CustomerCard(f"c{number}", row.number("level", LEVELS[0], LEVELS[-1]), needs, *values)


def _shop(number: int, row: Fields) -> ShopCard:
    capacity, pays = row.number("capacity", 1, MAX_VALUE), row.number("pays", 0, MAX_VALUE)
    return ShopCard(number, capacity, pays, row.one_of("per", EFFECT_COUNTS))


def box_from(data: Mapping[str, Any]) -> Box:
    """Raises SetupError, naming the entry and the cause."""
    fields = Fields(data, ("version", "practice", "size_money", "market", "shops", "tiles", "customers", "cards"))
    fields.number("version", 1, 1)
    size_money = fields.many("size_money", int)
    if not 2 <= len(size_money) <= MAX_VALUE or not all(0 <= money <= MAX_VALUE for money in size_money):
        raise fields.fault(f"size_money must list the money for size 0, 1 and so on, each from 0 to {MAX_VALUE}")
    rows = entries(fields, "customers", len(LEVELS) * CUSTOMERS_PER_LEVEL, ("level", "needs", "reward", "fine"))
    customers = [_customer(number, row) for number, row in rows]
    if any(sum(customer.level == level for customer in customers) != CUSTOMERS_PER_LEVEL for level in LEVELS):
        raise fields.fault(f"customers must hold {CUSTOMERS_PER_LEVEL} of each level")
    tiles = [
        Tile(f"t{number}", row.one_of("ability", ABILITIES), row.one_of("kind", KINDS))
        for number, row in entries(fields, "tiles", TILE_COUNT, ("ability", "kind"))
    ]
    market = Fields(fields.get("market", dict, {}), MARKET_COSTS, "market")
    return Box(
        practice=fields.get("practice", bool),
        cards={card.id: card for card in _cards(Fields(fields.get("cards", dict), KINDS, "cards"))},
        tiles={tile.id: tile for tile in tiles},
        customers={customer.id: customer for customer in customers},
        shops={n: _shop(n, row) for n, row in entries(fields, "shops", SHOP_COUNT, ("capacity", "pays", "per"))},
        market={token: _reward(market, token) for token in MARKET_COSTS},
        size_money=size_money,
    )


PRACTICE_FILE = tomllib.loads(PRACTICE_SET.read_text(encoding="utf-8"))
PRACTICE = box_from(PRACTICE_FILE)
