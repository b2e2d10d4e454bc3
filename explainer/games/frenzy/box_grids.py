"""Frenzy's box as the editor's grids: from a box file or a `/box` link, and back to both."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import asdict
from typing import Any

from explainer.engine.fields import Fields
from explainer.games.box_grids import PRINTED, Column, Grid, Row, RowFault, Rows, unconfirmed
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
    AMOUNTS,
    CARDS,
    CUSTOMERS_PER_LEVEL,
    LAYOUTS,
    LEVELS,
    MARKET_COSTS,
    MAX_VALUE,
    PRACTICE_FILE,
    Entry,
    Value,
    box_from,
    file_fields,
    read_entries,
)
from explainer.games.frenzy.rules.customers import ITEMS, KINDS
from explainer.text.strings import Words

LARGEST_IN_A_CELL = 10**9


def _flat(grid: str) -> Iterator[tuple[str, str, str, Value]]:
    """Each column of a grid, with the inner table that its value is in, if any, and that value's field."""
    for name, part in LAYOUTS[grid].items():
        if isinstance(part, Value):
            yield name, "", name, part
        else:
            prefix = "" if name == "needs" else f"{name}_"
            yield from ((prefix + field, name, field, one) for field, one in part.items())


def _unchecked(fields: Fields, name: str, value: Value) -> int | str | None:
    """Anything that a cell can hold."""
    if name not in fields:
        return None
    if not isinstance(value.allowed, range):
        return fields.get(name, str)
    amount = fields.get(name, int)
    return amount if abs(amount) <= LARGEST_IN_A_CELL else fields.number(name, 0, MAX_VALUE)


def _row(grid: str, entry: Entry) -> Row:
    return {column: (entry[inner] if inner else entry).get(field) for column, inner, field, _ in _flat(grid)}


def _entry(grid: str, row: Row) -> Entry:
    """Without blank cells, or the zeros of an inner table."""
    entry: Entry = {}
    for column, inner, field, _ in _flat(grid):
        if row[column] or (row[column] == 0 and not inner):
            (entry.setdefault(inner, {}) if inner else entry)[field] = row[column]
    return entry


def _columns(t: Words, grid: str) -> Iterator[Column]:
    for column, inner, field, value in _flat(grid):
        if inner == "needs":
            title = t(f"frenzy.face.{field.rstrip('+')}") + "★" * field.endswith("+")
        else:
            title = t(f"frenzy.box_grids.column.{field}")
            title = t(f"frenzy.box_grids.column.{inner}", gain=title) if inner else title
        if isinstance(value.allowed, range):
            yield Column(column, title, value.allowed, required=value.required)
        else:
            choices = {choice: t(f"frenzy.{field}.{choice}") for choice in value.allowed}
            yield Column(column, title, choices=choices, required=value.required)


def _size_rows(file: Fields) -> list[Row]:
    sizes = file.many("size_money", int)
    if len(sizes) > MAX_VALUE or any(abs(money) > LARGEST_IN_A_CELL for money in sizes):
        raise file.fault("size_money", high=MAX_VALUE)
    return [{"money": money} for money in (*sizes, *[None] * (len(SIZES) - len(sizes)))]


def _misplaced(t: Words, customers: Sequence[Row]) -> list[RowFault]:
    """The customers of a level that has too many."""
    counts = Counter(row["level"] for row in customers)
    return [
        RowFault(
            "customers",
            number,
            t("frenzy.box_grids.fault.level", level=level, n=counts[level], most=CUSTOMERS_PER_LEVEL),
        )
        for number, row in enumerate(customers)
        if (level := row["level"]) in LEVELS and counts[level] > CUSTOMERS_PER_LEVEL
    ]


def _needs(customer: Row) -> dict[str, Any]:
    return {item: customer[item] for item in ITEMS if customer[item]}


def _size_money(rows: Rows) -> list[Any]:
    """Up to the last size that is filled in."""
    money = [row["money"] for row in rows["sizes"]]
    while money and money[-1] is None:
        money.pop()
    return money


class FrenzyGrids:
    open_ended: Collection[str] = ("sizes",)

    def practice(self) -> Rows:
        return self.from_file(PRACTICE_FILE)

    def from_file(self, data: Mapping[str, Any]) -> Rows:
        file = file_fields({"version": 1, **data})
        read = {name: [_row(name, entry) for entry in found] for name, found in read_entries(file, _unchecked).items()}
        grids = {"customers": read["customers"], "sizes": _size_rows(file)} | read
        printed = not file.get("practice", bool, default=True)
        return {name: [{PRINTED: printed, **row} for row in rows] for name, rows in grids.items()}

    def from_link(self, packed: str, rows: Rows) -> Rows:
        """What the link leaves out of a customer stays blank, so no row mixes in practice values."""
        entered, customers, sizes = from_param(packed), list(rows["customers"]), list(rows["sizes"])
        by_level = sorted(range(len(customers)), key=lambda number: str(customers[number]["level"]))
        for place, card in enumerate(entered.cards):
            if card != EnteredCard():
                entry = {"level": level_of(place), **asdict(card)}
                customers[by_level[place]] = {PRINTED: True, **_row("customers", entry)}
        for size, money in enumerate(entered.sizes):
            if money is not None:
                sizes[size] = {PRINTED: True, "money": money}
        return rows | {"customers": customers, "sizes": sizes}

    def grids(self, t: Words, rows: Rows) -> Sequence[Grid]:
        def word(key: str, **values: object) -> str:
            return t(f"frenzy.box_grids.{key}", **values)

        labels = {
            "sizes": [word("sizes.row", n=n) for n in range(len(rows["sizes"]))],
            "cards": [f"{t(f'frenzy.face.{kind}')} {n}" for kind, n in CARDS],
            "market": [word("market.row", n=n) for n in MARKET_COSTS],
        }
        return [
            Grid(
                name,
                word(f"{name}.title"),
                word(f"{name}.help"),
                [Column("money", word("column.money"), AMOUNTS)] if name == "sizes" else list(_columns(t, name)),
                labels.get(name) or [word(f"{name}.row", n=n) for n, _ in enumerate(grid, 1)],
            )
            for name, grid in rows.items()
        ]

    def faults(self, t: Words, rows: Rows) -> list[RowFault]:
        in_cells = [
            RowFault(grid.name, number, cause)
            for grid in self.grids(t, rows)
            for number, row in enumerate(rows[grid.name])
            for column in grid.columns
            if (cause := column.fault(t, row[column.name]))
        ]
        return [*in_cells, *self._faults_across_cells(t, rows)]

    def _faults_across_cells(self, t: Words, rows: Rows) -> Iterator[RowFault]:
        for number, row in enumerate(rows["customers"]):
            if not _needs(row):
                yield RowFault("customers", number, t("frenzy.box_grids.fault.no_needs"))
        yield from _misplaced(t, rows["customers"])
        for size, row in enumerate(rows["sizes"][: max(2, len(_size_money(rows)))]):
            if row["money"] is None:
                yield RowFault("sizes", size, t("frenzy.box_grids.fault.size_gap"))

    def to_file(self, rows: Rows) -> dict[str, Any]:
        entries = {name: [_entry(name, row) for row in rows[name]] for name in LAYOUTS}
        cards = list(zip(CARDS, entries["cards"], strict=True))
        data = {
            "version": 1,
            "practice": any(map(unconfirmed, rows.values())),
            "size_money": _size_money(rows),
            "shops": entries["shops"],
            "customers": entries["customers"],
            "tiles": entries["tiles"],
            "market": dict(zip(MARKET_COSTS, entries["market"], strict=True)),
            "cards": {kind: [entry for (of, _), entry in cards if of == kind] for kind in KINDS},
        }
        box_from(data)
        return data

    def to_link(self, t: Words, rows: Rows) -> tuple[str, list[RowFault]]:
        left_out, sizes = [], list(EnteredBox().sizes)
        misplaced = {fault.row: fault for fault in _misplaced(t, rows["customers"])}
        levels: dict[int, list[EnteredCard]] = {level: [] for level in LEVELS}
        for number, row in enumerate(rows["customers"]):
            card = EnteredCard(row["reward"], row["fine"], _needs(row))
            fits = row["level"] in LEVELS and all(amount in (None, *AMOUNTS) for amount in (card.reward, card.fine))
            fits &= all(count in range(MAX_NEED + 1) for count in card.needs.values()) and number not in misplaced
            if row["level"] in LEVELS:
                levels[row["level"]].append(card if row[PRINTED] and fits else EnteredCard())
            if row[PRINTED] and not fits:
                cause = t("frenzy.box_grids.fault.link_customer", most=MAX_VALUE, need=MAX_NEED, level=LEVELS[-1])
                left_out.append(misplaced.get(number, RowFault("customers", number, cause)))
        blanks = [EnteredCard()] * CUSTOMERS_PER_LEVEL
        cards = [card for level in levels.values() for card in (level + blanks)[:CUSTOMERS_PER_LEVEL]]
        for size, row in enumerate(rows["sizes"]):
            if row[PRINTED] and size in SIZES and row["money"] in AMOUNTS:
                sizes[size] = row["money"]
            elif row[PRINTED] and row["money"] is not None:
                cause = t("frenzy.box_grids.fault.link_size", most=MAX_VALUE, size=SIZES[-1])
                left_out.append(RowFault("sizes", size, cause))
        return to_param(EnteredBox(tuple(cards), tuple(sizes))), left_out
