"""What the browser stores for the calculator. Whatever doesn't fit today's format is left out on the way in."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from explainer.games.frenzy.calculator.entry import recent
from explainer.games.frenzy.calculator.entry.address import real_params
from explainer.games.frenzy.calculator.entry.ops import card_text, parse_card
from explainer.games.frenzy.calculator.entry.slots import NameInput, Slot, parse_input
from explainer.games.frenzy.calculator.sheet import MAX_NUMBER
from explainer.games.frenzy.rules.scoring import Customer
from explainer.state.browser_memory import recalled

KEY, TAB_KEY = "score", "tab.score"  # each tab has its own undo steps
OPEN_KEY = "tab.score_open"  # the address that this tab's calculator last showed
VERSION = 1
MAX_UNDO = 30
MAX_UNDO_CHARACTERS = 16_000  # the memory is sent with every tap
MAX_CARDS = 16
MAX_SIZES = 20

Params = Mapping[str, str]


@dataclass(frozen=True)
class _Stored:
    """Each of the three keys holds the version and some of these."""

    version: int = 0
    last: Params = field(default_factory=dict)
    sheets: tuple[Params, ...] = ()
    customers: tuple[str, ...] = ()
    size_money: tuple[tuple[int, int], ...] = ()
    undo: tuple[Params, ...] = ()
    head: str = ""
    typing: str = ""
    address: Params = field(default_factory=dict)


def _stored(memory: Mapping[str, Any], key: str) -> _Stored:
    stored = recalled(_Stored, memory, key)
    return stored if stored and stored.version == VERSION else _Stored()


def _params(stored: Params) -> Params:
    return {name: value for name, value in real_params(stored).items() if value}


def open_sheet(memory: Mapping[str, Any]) -> Params:
    return _params(_stored(memory, OPEN_KEY).address)


def storing_open_sheet(params: Params) -> dict[str, Any]:
    return {OPEN_KEY: {"version": VERSION, "address": dict(params)}}


def _bounded(undo: Iterable[Params]) -> tuple[Params, ...]:
    steps = tuple(undo)[-MAX_UNDO:]
    while sum(len(text) for params in steps for text in params.values()) > MAX_UNDO_CHARACTERS:
        steps = steps[1:]
    return steps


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
        stored, tab = _stored(memory, KEY), _stored(memory, TAB_KEY)
        customers = filter(None, (parse_card(words.split()) for words in stored.customers[-MAX_CARDS:]))
        size_money = {
            size: money
            for size, money in stored.size_money[-MAX_SIZES:]
            # A larger size's 0 may stand for an amount that was undone, so it is asked for again.
            if 0 <= size <= MAX_NUMBER and bool(size) <= money <= MAX_NUMBER
        }
        undo = _bounded(params for params in map(_params, tab.undo[-MAX_UNDO:]) if "sheet" in params)
        last, sheets = _params(stored.last), recent.bounded(map(_params, stored.sheets))
        return cls(undo, tab.head, parse_input(tab.typing), last, tuple(customers), size_money, sheets)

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
