"""A whole sheet as the calculator's state, as it comes from a file or a finished game."""

from dataclasses import replace

from explainer.games.frenzy.calculator.entry import values
from explainer.games.frenzy.calculator.entry.calculator_state import CalculatorState
from explainer.games.frenzy.calculator.entry.draft import SheetDraft
from explainer.games.frenzy.calculator.entry.screens import Screen
from explainer.games.frenzy.calculator.entry.slots import (
    CustomerRef,
    CustomerSlot,
    FaceUpRef,
    FaceUpTick,
    PlayerSlot,
    SecretRef,
    SecretTick,
    Slot,
)
from explainer.games.frenzy.calculator.sheet import Sheet
from explainer.games.frenzy.calculator.sheet.errors import SheetLocation
from explainer.games.frenzy.calculator.sheet.json_text import parse
from explainer.games.frenzy.calculator.sheet.reading import blanks, from_data


def whole(sheet: Sheet, invented: bool = False) -> CalculatorState:
    return CalculatorState(sheet, SheetDraft.complete(sheet), screen=Screen.RESULT, invented=invented)


def _slot(place: SheetLocation) -> Slot:
    seat = place.player or 0
    if place.customer is None:
        return FaceUpTick(seat, FaceUpRef(0)) if place.field == "met" else PlayerSlot(seat, place.field)
    if place.field == "met":
        return SecretTick(SecretRef(seat, place.customer))
    ref: CustomerRef = SecretRef(seat, place.customer) if place.secret else FaceUpRef(place.customer)
    return CustomerSlot(ref, place.field)


def from_file(data: bytes) -> CalculatorState:
    """A value that the file leaves blank is not entered. Raises SheetError."""
    parsed = parse(data)
    state = whole(from_data(parsed))
    for place in blanks(parsed):
        state = values.marked(state, _slot(place), given=False)
    return state


def with_size_card(state: CalculatorState, money: tuple[int, ...]) -> CalculatorState:
    """So that the sandbox knows what the other sizes pay."""
    aside = {size: pays for size, pays in enumerate(money) if size not in state.sizes}
    return replace(state, draft=replace(state.draft, size_money=aside))
