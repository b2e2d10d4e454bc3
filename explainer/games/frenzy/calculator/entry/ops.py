"""The calculator's ops as values. An op is one tap or edit.

Every op but a typed key states its result, so that the same op sent twice changes nothing more.
`str()` gives the words that a control's `data-do` holds, and `parse_op` reads the words that the browser sends back.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum, auto

from explainer.games.frenzy.calculator.entry.screens import AnyScreen, Screen, parse_screen
from explainer.games.frenzy.calculator.entry.slots import (
    INDEX,
    CustomerRef,
    SecretRef,
    Slot,
    TickSlot,
    parse_customer,
    parse_slot,
)
from explainer.games.frenzy.calculator.sheet.reading import SETTINGS
from explainer.games.frenzy.rules.customers import ITEMS
from explainer.games.frenzy.rules.scoring import MODES, Customer

DIGITS = tuple("1234567890")
KEYS = (*DIGITS, "plus", "back", "enter", "up", "down")
PICKS = {"pick": None, "pick_served": True, "pick_unserved": False}
SWITCH = {"0": False, "1": True}


class PlainOp(StrEnum):
    """An op of one word."""

    NEEDS = auto()
    CARDS = auto()
    NEW = auto()
    REMATCH = auto()
    EXAMPLE = auto()
    TOO_BIG = auto()
    LAST = auto()
    ZEROS = auto()


@dataclass(frozen=True, slots=True)
class GoTo:
    screen: AnyScreen
    slot: Slot | None = None

    def __str__(self) -> str:
        return f"go {self.screen} {self.slot}" if self.slot else f"go {self.screen}"


@dataclass(frozen=True, slots=True)
class LeaveScreen:
    """Next or Back. It names the screen on which it was tapped."""

    screen: AnyScreen
    forward: bool

    def __str__(self) -> str:
        return f"{'next' if self.forward else 'previous'} {self.screen}"


@dataclass(frozen=True, slots=True)
class PressKey:
    key: str  # one of KEYS
    on_keyboard: bool = False

    def __str__(self) -> str:
        return f"{'type' if self.on_keyboard else 'key'} {self.key}"


@dataclass(frozen=True, slots=True)
class SetSign:
    seat: int
    minus: bool

    def __str__(self) -> str:
        return f"sign {self.seat} {self.minus:d}"


@dataclass(frozen=True, slots=True)
class SetValue:
    slot: Slot
    value: int  # 1 or 0 for a tick

    def __str__(self) -> str:
        return f"set {self.slot} {self.value}"


@dataclass(frozen=True, slots=True)
class ShowKeys:
    """Shows the higher keys of one count."""

    slot: Slot
    start: int

    def __str__(self) -> str:
        return f"keys {self.slot} {self.start}"


@dataclass(frozen=True, slots=True)
class Undo:
    steps: int  # how many there were to undo on the page that was tapped

    def __str__(self) -> str:
        return f"undo {self.steps}"


@dataclass(frozen=True, slots=True)
class RenamePlayer:
    """The browser adds the typed name to these words."""

    seat: int
    name: str = ""

    def __str__(self) -> str:
        return f"name {self.seat}"


@dataclass(frozen=True, slots=True)
class SetPlayerCount:
    count: int

    def __str__(self) -> str:
        return f"players {self.count}"


@dataclass(frozen=True, slots=True)
class RemovePlayer:
    number: int  # the player's own, which nobody else takes over

    def __str__(self) -> str:
        return f"remove {self.number}"


@dataclass(frozen=True, slots=True)
class SetMode:
    mode: str  # one of MODES

    def __str__(self) -> str:
        return f"mode {self.mode}"


@dataclass(frozen=True, slots=True)
class SetSetting:
    name: str  # one of SETTINGS
    on: bool

    def __str__(self) -> str:
        return f"setting {self.name} {self.on:d}"


@dataclass(frozen=True, slots=True)
class AddCustomer:
    customer: CustomerRef  # the place that the new one takes

    def __str__(self) -> str:
        return f"customer {self.customer}"


@dataclass(frozen=True, slots=True)
class DropCustomer:
    listed: int  # how many customers the sheet had on the page that was tapped
    customer: CustomerRef | None = None  # None for the one under the cursor

    def __str__(self) -> str:
        return f"drop {self.listed} {self.customer}" if self.customer else f"drop {self.listed}"


@dataclass(frozen=True, slots=True)
class PickSecret:
    customer: SecretRef
    card: Customer
    met: bool | None = None  # the same tap may say whether it was served

    def __str__(self) -> str:
        verb = next(verb for verb, met in PICKS.items() if met is self.met)
        return f"{verb} {self.customer} {card_text(self.card)}"


@dataclass(frozen=True, slots=True)
class PickFaceUp:
    card: Customer
    copies: int  # how many of it are to lie face up

    def __str__(self) -> str:
        return f"face_up {self.copies} {card_text(self.card)}"


@dataclass(frozen=True, slots=True)
class SetCounting:
    """Chooses whether a player's customers are decided from their items or ticked by hand."""

    seat: int
    items: bool

    def __str__(self) -> str:
        return f"{'items' if self.items else 'by_hand'} {self.seat}"


@dataclass(frozen=True, slots=True)
class OpenFile:
    """The browser adds the file's bytes, in base64, to this word."""

    encoded: str = ""

    def __str__(self) -> str:
        return "file"


CalculatorOp = (
    PlainOp
    | GoTo
    | LeaveScreen
    | PressKey
    | SetSign
    | SetValue
    | ShowKeys
    | Undo
    | RenamePlayer
    | SetPlayerCount
    | RemovePlayer
    | SetMode
    | SetSetting
    | AddCustomer
    | DropCustomer
    | PickSecret
    | PickFaceUp
    | SetCounting
    | OpenFile
)


def card_text(card: Customer) -> str:
    """Writes a customer's printed values as the `pick` op and the memory hold them: "9 3 game 2 food 1"."""
    needs = (f"{item} {count}" for item in ITEMS if (count := (card.needs or {}).get(item)))
    return " ".join([str(card.reward), str(card.fine), *needs])


def parse_card(words: Sequence[str]) -> Customer | None:
    needs = {item: count for item, count in zip(words[2::2], words[3::2], strict=False) if item in ITEMS}
    if len(words) < 2 or not all(map(INDEX.fullmatch, [*words[:2], *needs.values()])):
        return None
    return Customer(int(words[0]), int(words[1]), {item: int(count) for item, count in needs.items()} or None)


def _parse_numbered(verb: str, number: int) -> CalculatorOp | None:
    by_verb: dict[str, CalculatorOp] = {
        "undo": Undo(number),
        "players": SetPlayerCount(number),
        "remove": RemovePlayer(number),
        "drop": DropCustomer(number),
        "items": SetCounting(number, items=True),
        "by_hand": SetCounting(number, items=False),
    }
    return by_verb.get(verb)


def parse_op(words: Sequence[str]) -> CalculatorOp | None:
    """Returns None if the words are no op. Going to an unknown screen leads to the overview."""
    match words:
        case [word] if word in tuple(PlainOp):
            return PlainOp(word)
        case ["go", at]:
            return GoTo(parse_screen(at) or Screen.OVERVIEW)
        case ["go", at, text]:
            return GoTo(parse_screen(at) or Screen.OVERVIEW, parse_slot(text))
        case [("next" | "previous") as way, at] if screen := parse_screen(at):
            return LeaveScreen(screen, forward=way == "next")
        case [("key" | "type") as verb, key] if key in KEYS:
            return PressKey(key, on_keyboard=verb == "type")
        case ["set", text, value] if (slot := parse_slot(text)) and INDEX.fullmatch(value):
            return SetValue(slot, int(value)) if value in SWITCH or not isinstance(slot, TickSlot) else None
        case ["keys", text, start] if (slot := parse_slot(text)) and INDEX.fullmatch(start):
            return ShowKeys(slot, int(start))
        case ["sign", seat, minus] if INDEX.fullmatch(seat) and minus in SWITCH:
            return SetSign(int(seat), SWITCH[minus])
        case ["name", seat, name] if INDEX.fullmatch(seat):
            return RenamePlayer(int(seat), name)
        case ["mode", mode] if mode in MODES:
            return SetMode(mode)
        case ["setting", name, on] if name in SETTINGS and on in SWITCH:
            return SetSetting(name, SWITCH[on])
        case ["customer", text] if ref := parse_customer(text):
            return AddCustomer(ref)
        case ["drop", listed, text] if INDEX.fullmatch(listed) and (ref := parse_customer(text)):
            return DropCustomer(int(listed), ref)
        case ["face_up", copies, *values] if INDEX.fullmatch(copies) and (card := parse_card(values)):
            return PickFaceUp(card, int(copies))
        case [verb, text, *values] if verb in PICKS and (ref := parse_customer(text)) and (card := parse_card(values)):
            return PickSecret(ref, card, PICKS[verb]) if isinstance(ref, SecretRef) else None
        case ["file", encoded]:
            return OpenFile(encoded)
        case [verb, number] if INDEX.fullmatch(number):
            return _parse_numbered(verb, int(number))
    return None
