"""What the browser keeps for the calculator. Whatever doesn't fit today's format is left out on the way in."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

from explainer.games.frenzy.calculator.entry.address import NAMES
from explainer.games.frenzy.calculator.entry.apply import customer_from, customer_words
from explainer.games.frenzy.calculator.sheet import MAX_NUMBER
from explainer.games.frenzy.rules.scoring import Customer
from explainer.text.packing import MAX_PACKED

KEY, TAB_KEY = "score", "tab.score"  # each tab has its own undo steps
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


def _part(memory: Mapping[str, Any], key: str) -> Mapping[str, Any]:
    part = memory.get(key)
    return part if isinstance(part, Mapping) and part.get("version") == VERSION else {}


def _list(value: object, limit: int) -> list[Any]:
    return value[-limit:] if isinstance(value, list) else []


def _bounded(undo: Iterable[Params]) -> tuple[Params, ...]:
    kept = tuple(undo)[-MAX_UNDO:]
    while sum(len(text) for params in kept for text in params.values()) > MAX_UNDO_CHARACTERS:
        kept = kept[1:]
    return kept


def _says_no_more(card: Customer, other: Customer) -> bool:
    """Could `card` be `other` with its fine or needs not entered?"""
    return card.reward == other.reward and card.fine in (0, other.fine) and card.needs in (None, other.needs)


@dataclass(frozen=True, slots=True)
class Memory:
    undo: tuple[Params, ...] = ()  # the addresses before each edit, oldest first
    head: str = ""  # the sheet that those edits led to; for any other sheet they mean nothing
    typing: str = ""  # the name or cell being typed in, whose keystrokes are one step to undo
    last: Params = field(default_factory=dict)  # the last sheet with a score on it
    customers: tuple[Customer, ...] = ()  # oldest first
    size_money: Mapping[int, int] = field(default_factory=dict)

    @classmethod
    def of(cls, memory: Mapping[str, Any]) -> "Memory":
        stored, tab = _part(memory, KEY), _part(memory, TAB_KEY)
        customers, size_money = [], {}
        for words in _list(stored.get("customers"), MAX_CARDS):
            with suppress(LookupError):
                customers.append(customer_from(_text(words).split()))
        for pair in _list(stored.get("size_money"), MAX_SIZES):
            match pair:
                case [int(size), int(money)] if 0 <= size <= MAX_NUMBER and 0 <= money <= MAX_NUMBER:
                    size_money[int(size)] = int(money)
        undo = _bounded(params for entry in _list(tab.get("undo"), MAX_UNDO) if "sheet" in (params := _params(entry)))
        head, typing = _text(tab.get("head")), _text(tab.get("typing"))
        return cls(undo, head, typing, _params(stored.get("last")), tuple(customers), size_money)

    def stored(self) -> dict[str, Any]:
        tab = {"undo": [dict(params) for params in self.undo], "head": self.head, "typing": self.typing}
        shared = {
            "last": dict(self.last),
            "customers": [" ".join(customer_words(card)) for card in self.customers],
            "size_money": [list(pair) for pair in self.size_money.items()][-MAX_SIZES:],
        }
        return {KEY: {"version": VERSION, **shared}, TAB_KEY: {"version": VERSION, **tab}}

    def with_step(self, before: Params) -> "Memory":
        return replace(self, undo=_bounded((*self.undo, before)))

    def with_customers(self, entered: Iterable[Customer]) -> "Memory":
        cards = list(self.customers)
        for card in (customer_from(customer_words(customer)) for customer in entered if customer.reward):
            if not any(_says_no_more(card, other) for other in cards):
                cards = [*(other for other in cards if not _says_no_more(other, card)), card]
        return replace(self, customers=tuple(cards[-MAX_CARDS:]))
