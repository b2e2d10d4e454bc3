"""Frenzy's box as the editor's tables: from a box file or a `/box` link, and back to both."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict
from typing import Any

from explainer.games.box_tables import PRINTED, BoxTables, Column, Fault, Row, Rows, Table, unconfirmed
from explainer.games.frenzy.own_box.values import MAX_NEED, SIZES, EnteredBox, EnteredCard, from_param, to_param
from explainer.games.frenzy.rules.box import (
    ABILITIES,
    EFFECT_COUNTS,
    LEVELS,
    MARKET_COSTS,
    MAX_VALUE,
    NUMBERS,
    PRACTICE,
    Box,
    Card,
    Reward,
    box_from,
)
from explainer.games.frenzy.rules.customers import ITEMS, KINDS
from explainer.text.strings import Words

AMOUNTS = range(MAX_VALUE + 1)
GAINS = tuple(asdict(Reward()))
MOMENTS = ("bought", "placed", "upgraded")
CARDS = [(kind, number) for kind in KINDS for number in NUMBERS]


def _gains(reward: Reward, prefix: str = "") -> Row:
    return {prefix + gain: amount or None for gain, amount in asdict(reward).items()}


def _card_row(card: Card) -> Row:
    row = _gains(card.bought, "bought_") | _gains(card.placed, "placed_") | _gains(card.upgraded, "upgraded_")
    return row | {"net": card.net or None, "upgraded_net": card.upgraded_net if card.net or card.upgraded_net else None}


def _customer_row(level: int, card: EnteredCard) -> Row:
    return {"level": level, "reward": card.reward, "fine": card.fine} | {item: card.needs.get(item) for item in ITEMS}


def _rows(box: Box) -> Rows:
    sizes = [*box.size_money, *[None] * (len(SIZES) - len(box.size_money))]
    tables: Rows = {
        "customers": [_customer_row(c.level, EnteredCard(c.reward, c.fine, c.needs)) for c in box.customers.values()],
        "sizes": [{"money": money} for money in sizes],
        "cards": [_card_row(card) for card in box.cards.values()],
        "tiles": [{"ability": tile.ability, "kind": tile.kind} for tile in box.tiles.values()],
        "shops": [{"capacity": shop.capacity, "pays": shop.pays, "per": shop.per} for shop in box.shops.values()],
        "market": [_gains(reward) for reward in box.market.values()],
    }
    return {name: [{PRINTED: not box.practice, **row} for row in rows] for name, rows in tables.items()}


def _counts(row: Row, names: Sequence[str], prefix: str = "") -> dict[str, Any]:
    return {name: row[prefix + name] for name in names if row[prefix + name]}


def _filled(row: Row, *names: str) -> dict[str, Any]:
    return {name: row[name] for name in names if row[name] is not None}


def _card_entry(row: Row) -> dict[str, Any]:
    rewards = {moment: gains for moment in MOMENTS if (gains := _counts(row, GAINS, f"{moment}_"))}
    return rewards | _filled(row, "net", "upgraded_net")


def _size_money(rows: Rows) -> list[Any]:
    """Up to the last size that is filled in."""
    money = [row["money"] for row in rows["sizes"]]
    while money and money[-1] is None:
        money.pop()
    return money


class FrenzyTables(BoxTables):
    open_ended = ("sizes",)

    def practice(self) -> Rows:
        return _rows(PRACTICE)

    def from_file(self, data: Mapping[str, Any]) -> Rows:
        return _rows(box_from(data))

    def from_link(self, packed: str) -> Rows:
        """What the link leaves out of a customer or the size card stays blank, so no row mixes in practice values."""
        entered, rows = from_param(packed), self.practice()
        rows["customers"] = [
            row if card == EnteredCard() else {PRINTED: True, **_customer_row(row["level"], card)}
            for row, card in zip(rows["customers"], entered.cards, strict=True)
        ]
        if entered.size_money:
            rows["sizes"] = [{PRINTED: money is not None, "money": money} for money in entered.sizes]
        return rows

    def tables(self, t: Words, rows: Rows) -> Sequence[Table]:
        def word(key: str, **values: object) -> str:
            return t(f"frenzy.box_tables.{key}", **values)

        def number(name: str, numbers: range = AMOUNTS, required: bool = True, fixed: bool = False) -> Column:
            return Column(name, word(f"column.{name}"), numbers, required=required, fixed=fixed)

        def choice(name: str, values: Sequence[str]) -> Column:
            titles = {value: t(f"frenzy.{name}.{value}") for value in values}
            return Column(name, word(f"column.{name}"), choices=titles, required=True)

        def table(name: str, columns: Sequence[Column], labels: Sequence[str] = (), first: int = 1) -> Table:
            labels = labels or [word(f"{name}.row", n=n) for n, _ in enumerate(rows[name], first)]
            return Table(name, word(f"{name}.title"), word(f"{name}.help"), columns, labels)

        level = number("level", range(LEVELS[0], LEVELS[-1] + 1), fixed=True)
        needs = [Column(i, t(f"frenzy.face.{i.rstrip('+')}") + "★" * i.endswith("+"), AMOUNTS) for i in ITEMS]
        rewards = [
            Column(f"{moment}_{gain}", word(f"column.{moment}", gain=word(f"column.{gain}")), AMOUNTS)
            for moment in MOMENTS
            for gain in GAINS
        ]
        net = [number(name, required=False) for name in ("net", "upgraded_net")]
        return [
            table("customers", [level, number("reward"), number("fine"), *needs]),
            table("sizes", [number("money", required=False)], first=0),
            table("cards", [*rewards, *net], [f"{t(f'frenzy.face.{kind}')} {n}" for kind, n in CARDS]),
            table("tiles", [choice("ability", ABILITIES), choice("kind", KINDS)]),
            table("shops", [number("capacity", AMOUNTS[1:]), number("pays"), choice("per", EFFECT_COUNTS)]),
            table(
                "market", [number(g, required=False) for g in GAINS], [word("market.row", n=n) for n in MARKET_COSTS]
            ),
        ]

    def faults_across_cells(self, t: Words, rows: Rows) -> Iterator[Fault]:
        for number, row in enumerate(rows["customers"]):
            if not _counts(row, ITEMS):
                yield Fault("customers", number, t("frenzy.box_tables.fault.no_needs"))
        for size, row in enumerate(rows["sizes"][: max(2, len(_size_money(rows)))]):
            if row["money"] is None:
                yield Fault("sizes", size, t("frenzy.box_tables.fault.size_gap"))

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
        left_out, cards, sizes = [], [], list(EnteredBox().sizes)
        for number, row in sorted(enumerate(rows["customers"]), key=lambda pair: str(pair[1]["level"])):
            card = EnteredCard(row["reward"], row["fine"], _counts(row, ITEMS))
            fits = all(amount in (None, *AMOUNTS) for amount in (card.reward, card.fine))
            fits &= all(count in range(MAX_NEED + 1) for count in card.needs.values())
            cards.append(card if row[PRINTED] and fits else EnteredCard())
            if row[PRINTED] and not fits:
                cause = t("frenzy.box_tables.fault.link_customer", most=MAX_VALUE, need=MAX_NEED)
                left_out.append(Fault("customers", number, cause))
        for size, row in enumerate(rows["sizes"]):
            if row[PRINTED] and size in SIZES and row["money"] in AMOUNTS:
                sizes[size] = row["money"]
            elif row[PRINTED] and row["money"] is not None:
                cause = t("frenzy.box_tables.fault.link_size", most=MAX_VALUE, size=SIZES[-1])
                left_out.append(Fault("sizes", size, cause))
        return to_param(EnteredBox(tuple(cards), tuple(sizes))), left_out
