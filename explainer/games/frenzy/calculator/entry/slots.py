"""References to a customer on the sheet, and slots, each of which names one number that can be entered.

`str()` gives the text that HTML, the address and the memory hold. Only the parsers here read that text.
"""

import re
from dataclasses import dataclass
from typing import ClassVar

from explainer.games.frenzy.calculator.sheet.interim_counts import FIELDS as INTERIM_FIELDS
from explainer.games.frenzy.calculator.sheet.reading import PLAYER_NUMBERS
from explainer.games.frenzy.rules.customers import ITEMS

INDEX = re.compile("0|[1-9][0-9]{0,2}")


@dataclass(frozen=True, slots=True)
class FaceUpRef:
    """One of the customers that all players share."""

    index: int
    is_secret: ClassVar[bool] = False

    def __str__(self) -> str:
        return f"face.{self.index}"


@dataclass(frozen=True, slots=True)
class SecretRef:
    """One of a player's secret customers."""

    seat: int
    index: int
    is_secret: ClassVar[bool] = True

    def __str__(self) -> str:
        return f"secret.{self.seat}.{self.index}"


CustomerRef = FaceUpRef | SecretRef


@dataclass(frozen=True, slots=True)
class PlayerSlot:
    """One of a player's PLAYER_NUMBERS, such as their coins."""

    seat: int
    field: str

    def __str__(self) -> str:
        return f"player.{self.seat}.{self.field}"


@dataclass(frozen=True, slots=True)
class InterimSlot:
    """One of a player's counts for the interim scoring."""

    seat: int
    field: str

    def __str__(self) -> str:
        return f"interim.{self.seat}.{self.field}"


@dataclass(frozen=True, slots=True)
class ItemSlot:
    """How many of an item a player has."""

    seat: int
    item: str

    def __str__(self) -> str:
        return f"items.{self.seat}.{self.item}"


@dataclass(frozen=True, slots=True)
class CustomerSlot:
    """A customer's reward or fine."""

    customer: CustomerRef
    field: str

    def __str__(self) -> str:
        return f"{self.customer}.{self.field}"


@dataclass(frozen=True, slots=True)
class NeedSlot:
    """How many of an item a customer needs."""

    customer: CustomerRef
    item: str

    def __str__(self) -> str:
        return f"{self.customer}.{self.item}"


@dataclass(frozen=True, slots=True)
class FaceUpTick:
    """Whether a player served a face-up customer, as 1 or 0."""

    seat: int
    customer: FaceUpRef

    def __str__(self) -> str:
        return f"met.{self.seat}.{self.customer.index}"


@dataclass(frozen=True, slots=True)
class SecretTick:
    """Whether a secret customer was served, as 1 or 0."""

    customer: SecretRef

    def __str__(self) -> str:
        return f"{self.customer}.met"


@dataclass(frozen=True, slots=True)
class SizeMoneySlot:
    """What a shop of this size pays."""

    size: int

    def __str__(self) -> str:
        return f"size.{self.size}"


TickSlot = FaceUpTick | SecretTick
Slot = PlayerSlot | InterimSlot | ItemSlot | CustomerSlot | NeedSlot | SizeMoneySlot | TickSlot


@dataclass(frozen=True, slots=True)
class NameInput:
    """The text field for a player's name."""

    seat: int

    def __str__(self) -> str:
        return f"name.{self.seat}"


def tick_of(ref: CustomerRef, seat: int) -> FaceUpTick | SecretTick:
    """For one of that player's customers."""
    return SecretTick(ref) if isinstance(ref, SecretRef) else FaceUpTick(seat, ref)


def split_dotted(text: str) -> tuple[str | int, ...]:
    """Splits a dotted name into its words and numbers, for a parser to match."""
    return tuple(int(word) if INDEX.fullmatch(word) else word for word in text.split("."))


def parse_customer(text: str) -> CustomerRef | None:
    match split_dotted(text):
        case ("face", int(index)):
            return FaceUpRef(index)
        case ("secret", int(seat), int(index)):
            return SecretRef(seat, index)
    return None


def parse_slot(text: str) -> Slot | None:
    """Returns None if the text names no slot. Whether a given sheet has the slot is not checked here."""
    customer = parse_customer(text.rpartition(".")[0])
    match split_dotted(text):
        case ("player", int(seat), str(field)) if field in PLAYER_NUMBERS:
            return PlayerSlot(seat, field)
        case ("interim", int(seat), str(field)) if field in INTERIM_FIELDS:
            return InterimSlot(seat, field)
        case ("items", int(seat), str(item)) if item in ITEMS:
            return ItemSlot(seat, item)
        case ("size", int(size)):
            return SizeMoneySlot(size)
        case ("met", int(seat), int(index)):
            return FaceUpTick(seat, FaceUpRef(index))
        case (*_, "met") if isinstance(customer, SecretRef):
            return SecretTick(customer)
        case (*_, ("reward" | "fine") as field) if customer:
            return CustomerSlot(customer, field)
        case (*_, str(item)) if customer and item in ITEMS:
            return NeedSlot(customer, item)
    return None


def parse_input(text: str) -> Slot | NameInput | None:
    """Parses anything that can be typed in: a slot or a player's name."""
    match split_dotted(text):
        case ("name", int(seat)):
            return NameInput(seat)
    return parse_slot(text)
