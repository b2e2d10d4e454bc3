"""The calculator's ops as values. An op is one tap or edit; docs/calculator.md lists them.

`str()` gives the words that a control's `data-do` holds, and `parse_op` reads the words that the browser sends back.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum, auto

from explainer.games.frenzy.calculator.entry.screens import AnyScreen, Screen, parse_screen
from explainer.games.frenzy.calculator.entry.slots import (
    INDEX,
    CustomerRef,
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


class PlainOp(StrEnum):
    """An op of one word."""

    DROP = auto()
    NEEDS = auto()
    CARDS = auto()
    WHAT_IF = auto()
    KEEP = auto()
    REVERT = auto()
    NEW = auto()
    REMATCH = auto()
    EXAMPLE = auto()
    TOO_BIG = auto()
    LAST = auto()
    UNDO = auto()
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
class FlipSign:
    seat: int

    def __str__(self) -> str:
        return f"sign {self.seat}"


@dataclass(frozen=True, slots=True)
class StepCount:
    slot: Slot
    by: int  # 1 or -1

    def __str__(self) -> str:
        return f"add {self.slot} {self.by}"


@dataclass(frozen=True, slots=True)
class ToggleTick:
    slot: TickSlot

    def __str__(self) -> str:
        return f"toggle {self.slot}"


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
    seat: int

    def __str__(self) -> str:
        return f"remove {self.seat}"


@dataclass(frozen=True, slots=True)
class SetMode:
    mode: str  # one of MODES

    def __str__(self) -> str:
        return f"mode {self.mode}"


@dataclass(frozen=True, slots=True)
class ToggleSetting:
    name: str  # one of SETTINGS

    def __str__(self) -> str:
        return f"setting {self.name}"


@dataclass(frozen=True, slots=True)
class AddCustomer:
    """Adds a secret customer for that seat, or a face-up one if there is no seat."""

    seat: int | None = None

    def __str__(self) -> str:
        return "customer" if self.seat is None else f"customer {self.seat}"


@dataclass(frozen=True, slots=True)
class PickCard:
    customer: CustomerRef
    card: Customer
    met: bool | None = None  # for a secret customer, where the same tap says whether it was served

    def __str__(self) -> str:
        verb = next(verb for verb, met in PICKS.items() if met is self.met)
        return f"{verb} {self.customer} {card_text(self.card)}"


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
    | FlipSign
    | StepCount
    | ToggleTick
    | RenamePlayer
    | SetPlayerCount
    | RemovePlayer
    | SetMode
    | ToggleSetting
    | AddCustomer
    | PickCard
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
        "sign": FlipSign(number),
        "players": SetPlayerCount(number),
        "remove": RemovePlayer(number),
        "customer": AddCustomer(number),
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
        case ["add", text, ("1" | "-1") as by] if (slot := parse_slot(text)) and not isinstance(slot, TickSlot):
            return StepCount(slot, int(by))
        case ["toggle", text] if isinstance(tick := parse_slot(text), TickSlot):
            return ToggleTick(tick)
        case ["name", seat, name] if INDEX.fullmatch(seat):
            return RenamePlayer(int(seat), name)
        case ["mode", mode] if mode in MODES:
            return SetMode(mode)
        case ["setting", name] if name in SETTINGS:
            return ToggleSetting(name)
        case ["customer"]:
            return AddCustomer()
        case [verb, text, *values] if verb in PICKS and (ref := parse_customer(text)) and (card := parse_card(values)):
            return PickCard(ref, card, PICKS[verb])
        case ["file", encoded]:
            return OpenFile(encoded)
        case [verb, number] if INDEX.fullmatch(number):
            return _parse_numbered(verb, int(number))
    return None
