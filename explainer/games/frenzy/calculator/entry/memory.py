"""What the browser keeps for the calculator. Whatever doesn't fit today's format is left out on the way in."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from explainer.games.frenzy.calculator.entry import recent
from explainer.games.frenzy.calculator.entry.address import NAMES
from explainer.games.frenzy.calculator.entry.ops import card_text, parse_card
from explainer.games.frenzy.calculator.entry.slots import NameInput, Slot, parse_input
from explainer.games.frenzy.calculator.sheet import MAX_NUMBER
from explainer.games.frenzy.rules.scoring import Customer
from explainer.text.packing import MAX_PACKED

KEY, TAB_KEY = "score", "tab.score"  # each tab has its own undo steps
OPEN_KEY = "tab.score_open"  # the address that this tab's calculator last showed
VERSION = 1
MAX_UNDO = 30
MAX_UNDO_CHARACTERS = 16_000  # the memory travels with every tap
MAX_CARDS = 16
MAX_SIZES = 20

Params = Mapping[str, str]


def _text(value: object) -> str:
    return value if isinstance(value, str) and value.isascii() and len(value) <= 2 * MAX_PACKED else ""


def _params(value: object) -> Params:
    return {name: text for name in NAMES if (text := _text(value.get(name)))} if isinstance(value, Mapping) else {}


def _versioned(memory: Mapping[str, Any], key: str) -> Mapping[str, Any]:
    part = memory.get(key)
    return part if isinstance(part, Mapping) and part.get("version") == VERSION else {}


def open_sheet(memory: Mapping[str, Any]) -> Params:
    return _params(_versioned(memory, OPEN_KEY).get("address"))


def storing_open_sheet(params: Params) -> dict[str, Any]:
    return {OPEN_KEY: {"version": VERSION, "address": dict(params)}}


def _list(value: object, limit: int) -> list[Any]:
    return value[-limit:] if isinstance(value, list) else []


def _bounded(undo: Iterable[Params]) -> tuple[Params, ...]:
    kept = tuple(undo)[-MAX_UNDO:]
    while sum(len(text) for params in kept for text in params.values()) > MAX_UNDO_CHARACTERS:
        kept = kept[1:]
    return kept


def _printed_values(customer: Customer) -> Customer:
    needs = {item: count for item, count in (customer.needs or {}).items() if count}
    return Customer(customer.reward, customer.fine, needs or None)


def _says_no_more(card: Customer, other: Customer) -> bool:
    """Could `card` be `other` with its fine or needs not entered?"""
    return card.reward == other.reward and card.fine in (0, other.fine) and card.needs in (None, other.needs)


@dataclass(frozen=True, slots=True)
class CalculatorMemory:
    """The undo steps of this tab, and what this browser remembers from earlier sheets."""

    undo: tuple[Params, ...] = ()  # the addresses before each edit, oldest first
    sheet_key: str = ""  # the sheet that those edits led to; for any other sheet they mean nothing
    typing: Slot | NameInput | None = None  # where keystrokes are being gathered into one step to undo
    last: Params = field(default_factory=dict)  # the last sheet with a score on it
    customers: tuple[Customer, ...] = ()  # oldest first
    size_money: Mapping[int, int] = field(default_factory=dict)
    sheets: tuple[Params, ...] = ()  # the recent ones, the latest first

    @classmethod
    def of(cls, memory: Mapping[str, Any]) -> "CalculatorMemory":
        stored, tab = _versioned(memory, KEY), _versioned(memory, TAB_KEY)
        customers, size_money = [], {}
        for words in _list(stored.get("customers"), MAX_CARDS):
            if card := parse_card(_text(words).split()):
                customers.append(card)
        for pair in _list(stored.get("size_money"), MAX_SIZES):
            match pair:
                case [int(size), int(money)] if 0 <= size <= MAX_NUMBER and 0 <= money <= MAX_NUMBER:
                    size_money[int(size)] = int(money)
        undo = _bounded(params for entry in _list(tab.get("undo"), MAX_UNDO) if "sheet" in (params := _params(entry)))
        sheet_key, typing = _text(tab.get("head")), parse_input(_text(tab.get("typing")))
        last = _params(stored.get("last"))
        sheets = recent.bounded(map(_params, _list(stored.get("sheets", [last]), recent.MAX_SHEETS)))
        return cls(undo, sheet_key, typing, last, tuple(customers), size_money, sheets)

    def stored(self) -> dict[str, Any]:
        tab = {"undo": [dict(params) for params in self.undo], "head": self.sheet_key, "typing": str(self.typing or "")}
        shared = {
            "last": dict(self.last),
            "sheets": [dict(params) for params in self.sheets],
            "customers": [card_text(card) for card in self.customers],
            "size_money": [list(pair) for pair in self.size_money.items()][-MAX_SIZES:],
        }
        return {KEY: {"version": VERSION, **shared}, TAB_KEY: {"version": VERSION, **tab}}

    def with_step(self, before: Params) -> "CalculatorMemory":
        return replace(self, undo=_bounded((*self.undo, before)))

    def with_customers(self, entered: Iterable[Customer]) -> "CalculatorMemory":
        cards = list(self.customers)
        for card in (_printed_values(customer) for customer in entered if customer.reward):
            if not any(_says_no_more(card, other) for other in cards):
                cards = [*(other for other in cards if not _says_no_more(other, card)), card]
        return replace(self, customers=tuple(cards[-MAX_CARDS:]))
