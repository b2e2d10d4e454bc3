"""Frenzy's box as the editor's grids: from a box file or a `/box` link, and back to both."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict
from typing import Any

from explainer.engine.fields import Fields
from explainer.games.box_grids import PRINTED, BoxGrids, Column, Fault, Grid, Row, Rows, unconfirmed
from explainer.games.frenzy.own_box.values import (
    MAX_NEED,
    SIZES,
    EnteredBox,
    EnteredCard,
    from_param,
    level_of,
    to_param,
)
from explainer.games.frenzy.rules.box import (
    ABILITIES,
    CUSTOMERS_PER_LEVEL,
    EFFECT_COUNTS,
    LEVELS,
    MARKET_COSTS,
    MAX_VALUE,
    NUMBERS,
    PRACTICE_FILE,
    SHOP_COUNT,
    TILE_COUNT,
    Reward,
    box_from,
    entries,
)
from explainer.games.frenzy.rules.customers import ITEMS, KINDS
from explainer.text.strings import Words

AMOUNTS = range(MAX_VALUE + 1)
GAINS = tuple(asdict(Reward()))
MOMENTS = ("bought", "placed", "upgraded")
NET = ("net", "upgraded_net")
CARDS = [(kind, number) for kind in KINDS for number in NUMBERS]
LARGEST_IN_A_CELL = 10**9


def _amount(entry: Fields, name: str) -> int:
    amount = entry.get(name, int)
    return amount if abs(amount) <= LARGEST_IN_A_CELL else entry.number(name, 0, MAX_VALUE)


def _cells(entry: Fields, numbers: Sequence[str], choices: Sequence[str] = ()) -> Row:
    row: Row = {name: _amount(entry, name) if name in entry else None for name in numbers}
    return row | {name: entry.get(name, str) if name in entry else None for name in choices}


def _inner(entry: Fields, name: str, names: Sequence[str]) -> Fields:
    return Fields(entry.get(name, dict, {}), names, entry.where + name)


def _inner_cells(entry: Fields, name: str, names: Sequence[str], prefix: str = "") -> Row:
    return {prefix + column: amount for column, amount in _cells(_inner(entry, name, names), names).items()}


def _card_rows(cards: Fields) -> Iterator[Row]:
    for kind in KINDS:
        for _, card in entries(cards, kind, len(NUMBERS), (*MOMENTS, *NET)):
            bought, placed, upgraded = (_inner_cells(card, moment, GAINS, f"{moment}_") for moment in MOMENTS)
            yield bought | placed | upgraded | _cells(card, NET)


def _size_rows(file: Fields) -> list[Row]:
    sizes = file.many("size_money", int)
    if len(sizes) > MAX_VALUE or any(abs(money) > LARGEST_IN_A_CELL for money in sizes):
        raise file.fault(f"size_money must list the money for size 0, 1 and so on, each from 0 to {MAX_VALUE}")
    return [{"money": money} for money in (*sizes, *[None] * (len(SIZES) - len(sizes)))]


def _customer_row(level: int, card: EnteredCard) -> Row:
    return {"level": level, "reward": card.reward, "fine": card.fine} | {item: card.needs.get(item) for item in ITEMS}


def _misplaced(t: Words, customers: Sequence[Row]) -> list[Fault]:
    """The customers of a level that has too many."""
    counts = Counter(row["level"] for row in customers)
    return [
        Fault(
            "customers",
            number,
            t("frenzy.box_grids.fault.level", level=level, n=counts[level], most=CUSTOMERS_PER_LEVEL),
        )
        for number, row in enumerate(customers)
        if (level := row["level"]) in LEVELS and counts[level] > CUSTOMERS_PER_LEVEL
    ]


def _counts(row: Row, names: Sequence[str], prefix: str = "") -> dict[str, Any]:
    return {name: row[prefix + name] for name in names if row[prefix + name]}


def _filled(row: Row, *names: str) -> dict[str, Any]:
    return {name: row[name] for name in names if row[name] is not None}


def _card_entry(row: Row) -> dict[str, Any]:
    rewards = {moment: gains for moment in MOMENTS if (gains := _counts(row, GAINS, f"{moment}_"))}
    return rewards | _filled(row, *NET)


def _size_money(rows: Rows) -> list[Any]:
    """Up to the last size that is filled in."""
    money = [row["money"] for row in rows["sizes"]]
    while money and money[-1] is None:
        money.pop()
    return money


class FrenzyGrids(BoxGrids):
    open_ended = ("sizes",)

    def practice(self) -> Rows:
        return self.from_file(PRACTICE_FILE)

    def from_file(self, data: Mapping[str, Any]) -> Rows:
        file = Fields(data, PRACTICE_FILE)
        file.number("version", 1, 1, default=1)
        customers = entries(file, "customers", len(LEVELS) * CUSTOMERS_PER_LEVEL, ("level", "needs", "reward", "fine"))
        tiles = entries(file, "tiles", TILE_COUNT, ("ability", "kind"))
        shops = entries(file, "shops", SHOP_COUNT, ("capacity", "pays", "per"))
        market = _inner(file, "market", list(MARKET_COSTS))
        grids = {
            "customers": [
                _cells(c, ("level", "reward", "fine")) | _inner_cells(c, "needs", ITEMS) for _, c in customers
            ],
            "sizes": _size_rows(file),
            "cards": list(_card_rows(_inner(file, "cards", KINDS))),
            "tiles": [_cells(tile, (), ("ability", "kind")) for _, tile in tiles],
            "shops": [_cells(shop, ("capacity", "pays"), ("per",)) for _, shop in shops],
            "market": [_inner_cells(market, token, GAINS) for token in MARKET_COSTS],
        }
        printed = not file.get("practice", bool, default=True)
        return {name: [{PRINTED: printed, **row} for row in rows] for name, rows in grids.items()}

    def from_link(self, packed: str, rows: Rows) -> Rows:
        """What the link leaves out of a customer stays blank, so no row mixes in practice values."""
        entered, customers, sizes = from_param(packed), list(rows["customers"]), list(rows["sizes"])
        by_level = sorted(range(len(customers)), key=lambda number: str(customers[number]["level"]))
        for place, card in enumerate(entered.cards):
            if card != EnteredCard():
                customers[by_level[place]] = {PRINTED: True, **_customer_row(level_of(place), card)}
        for size, money in enumerate(entered.sizes):
            if money is not None:
                sizes[size] = {PRINTED: True, "money": money}
        return rows | {"customers": customers, "sizes": sizes}

    def grids(self, t: Words, rows: Rows) -> Sequence[Grid]:
        def word(key: str, **values: object) -> str:
            return t(f"frenzy.box_grids.{key}", **values)

        def number(name: str, numbers: range = AMOUNTS, required: bool = True) -> Column:
            return Column(name, word(f"column.{name}"), numbers, required=required)

        def choice(name: str, values: Sequence[str]) -> Column:
            titles = {value: t(f"frenzy.{name}.{value}") for value in values}
            return Column(name, word(f"column.{name}"), choices=titles, required=True)

        def grid(name: str, columns: Sequence[Column], labels: Sequence[str] = (), first: int = 1) -> Grid:
            labels = labels or [word(f"{name}.row", n=n) for n, _ in enumerate(rows[name], first)]
            return Grid(name, word(f"{name}.title"), word(f"{name}.help"), columns, labels)

        level = number("level", range(LEVELS[0], LEVELS[-1] + 1))
        needs = [Column(i, t(f"frenzy.face.{i.rstrip('+')}") + "★" * i.endswith("+"), AMOUNTS) for i in ITEMS]
        rewards = [
            Column(f"{moment}_{gain}", word(f"column.{moment}", gain=word(f"column.{gain}")), AMOUNTS)
            for moment in MOMENTS
            for gain in GAINS
        ]
        net = [number(name, required=False) for name in NET]
        return [
            grid("customers", [level, number("reward"), number("fine"), *needs]),
            grid("sizes", [number("money", required=False)], first=0),
            grid("cards", [*rewards, *net], [f"{t(f'frenzy.face.{kind}')} {n}" for kind, n in CARDS]),
            grid("tiles", [choice("ability", ABILITIES), choice("kind", KINDS)]),
            grid("shops", [number("capacity", AMOUNTS[1:]), number("pays"), choice("per", EFFECT_COUNTS)]),
            grid("market", [number(g, required=False) for g in GAINS], [word("market.row", n=n) for n in MARKET_COSTS]),
        ]

    def faults_across_cells(self, t: Words, rows: Rows) -> Iterator[Fault]:
        for number, row in enumerate(rows["customers"]):
            if not _counts(row, ITEMS):
                yield Fault("customers", number, t("frenzy.box_grids.fault.no_needs"))
        yield from _misplaced(t, rows["customers"])
        for size, row in enumerate(rows["sizes"][: max(2, len(_size_money(rows)))]):
            if row["money"] is None:
                yield Fault("sizes", size, t("frenzy.box_grids.fault.size_gap"))

    def to_file(self, rows: Rows) -> dict[str, Any]:
        cards = list(zip(CARDS, rows["cards"], strict=True))
        data = {
            "version": 1,
            "practice": any(map(unconfirmed, rows.values())),
            "size_money": _size_money(rows),
            "shops": [_filled(row, "capacity", "pays", "per") for row in rows["shops"]],
            "customers": [
                _filled(row, "level", "reward", "fine") | {"needs": _counts(row, ITEMS)} for row in rows["customers"]
            ],
            "tiles": [_filled(row, "ability", "kind") for row in rows["tiles"]],
            "market": {token: _counts(row, GAINS) for token, row in zip(MARKET_COSTS, rows["market"], strict=True)},
            "cards": {kind: [_card_entry(row) for (of, _), row in cards if of == kind] for kind in KINDS},
        }
        box_from(data)
        return data

    def to_link(self, t: Words, rows: Rows) -> tuple[str, list[Fault]]:
        left_out, sizes = [], list(EnteredBox().sizes)
        misplaced = {fault.row: fault for fault in _misplaced(t, rows["customers"])}
        levels: dict[int, list[EnteredCard]] = {level: [] for level in LEVELS}
        for number, row in enumerate(rows["customers"]):
            card = EnteredCard(row["reward"], row["fine"], _counts(row, ITEMS))
            fits = row["level"] in LEVELS and all(amount in (None, *AMOUNTS) for amount in (card.reward, card.fine))
            fits &= all(count in range(MAX_NEED + 1) for count in card.needs.values()) and number not in misplaced
            if row["level"] in LEVELS:
                levels[row["level"]].append(card if row[PRINTED] and fits else EnteredCard())
            if row[PRINTED] and not fits:
                cause = t("frenzy.box_grids.fault.link_customer", most=MAX_VALUE, need=MAX_NEED, level=LEVELS[-1])
                left_out.append(misplaced.get(number, Fault("customers", number, cause)))
        blanks = [EnteredCard()] * CUSTOMERS_PER_LEVEL
        cards = [card for level in levels.values() for card in (level + blanks)[:CUSTOMERS_PER_LEVEL]]
        for size, row in enumerate(rows["sizes"]):
            if row[PRINTED] and size in SIZES and row["money"] in AMOUNTS:
                sizes[size] = row["money"]
            elif row[PRINTED] and row["money"] is not None:
                cause = t("frenzy.box_grids.fault.link_size", most=MAX_VALUE, size=SIZES[-1])
                left_out.append(Fault("sizes", size, cause))
        return to_param(EnteredBox(tuple(cards), tuple(sizes))), left_out
