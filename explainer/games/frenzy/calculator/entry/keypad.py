"""The number pad: digits, sums such as 5+5+3, and moving the cursor."""

import re
from dataclasses import replace

from explainer.games.frenzy.calculator.entry import navigation
from explainer.games.frenzy.calculator.entry.calculator_state import (
    CalculatorDefaults,
    CalculatorState,
    confirmed,
    is_entered,
    read,
    write,
)
from explainer.games.frenzy.calculator.entry.edits import EditRefusedError
from explainer.games.frenzy.calculator.entry.ops import DIGITS, PressKey
from explainer.games.frenzy.calculator.entry.screens import AMOUNT_SCREENS, Screen
from explainer.games.frenzy.calculator.entry.slots import PlayerSlot, Slot
from explainer.games.frenzy.calculator.sheet import MAX_NUMBER

MAX_TYPED = 80  # characters
MAX_COUNT_DIGITS = 2  # on the pad for counts, which has no backspace, a third digit starts again
SUM = re.compile(r"(?:[0-9]{1,4}\+)*[0-9]{0,4}")


def total(typed: str) -> int:
    return sum(int(term) for term in typed.split("+") if term)


def resume(state: CalculatorState, typed: str, minus: bool) -> CalculatorState:
    """Takes up a half-typed sum from an address, if it is the sum of what the cursor's slot holds."""
    if not state.cursor:
        return state
    value = read(state, state.cursor)
    fits = len(typed) <= MAX_TYPED and SUM.fullmatch(typed) and total(typed) == abs(value)
    pending = minus and state.screen == Screen.ADJUSTMENT and not value
    return replace(state, typed=typed if fits else "", minus=state.minus or pending)


def _step(state: CalculatorState, cursor: Slot, by: int) -> CalculatorState:
    slots = navigation.cursor_slots(state)
    return navigation.go(state, state.screen, slots[max(0, min(slots.index(cursor) + by, len(slots) - 1))])


def _typed(state: CalculatorState, cursor: Slot, key: str) -> str:
    """A first digit replaces what the slot held. Plus and backspace carry on from it."""
    held = state.typed or str(abs(read(state, cursor)))
    if key == "back":
        return held[:-1]
    if key == "plus":
        return held.removesuffix("+") + "+"
    return re.sub(r"(?<![0-9])0$", "", state.typed) + key


def aimed(state: CalculatorState) -> CalculatorState:
    """Keeps the cursor on a count that was chosen by a tap, by starting its typing."""
    waiting = state.cursor and state.screen not in AMOUNT_SCREENS and not is_entered(state, state.cursor)
    return replace(state, typed="0") if waiting else state


def goes_round(state: CalculatorState) -> bool:
    """Is the pad on its first way round the table, where one digit is a player's whole count?"""
    cursor = state.cursor
    return bool(cursor and state.screen not in AMOUNT_SCREENS and not state.typed and not is_entered(state, cursor))


def _count(state: CalculatorState, cursor: Slot, digit: str, defaults: CalculatorDefaults) -> CalculatorState:
    """The cursor moves by itself only from one empty count to the next, so a digit never replaces another's."""
    typed = _typed(state, cursor, digit) if len(state.typed) < MAX_COUNT_DIGITS else digit
    written = replace(write(state, cursor, total(typed), defaults), typed=typed)
    onward = _step(written, cursor, 1)
    if goes_round(state) and state.screen == Screen.SIZE and int(digit) in defaults.printed_money:
        sizes = navigation.cursor_slots(written)
        if cursor == sizes[-1] and all(is_entered(written, slot) for slot in sizes):  # a step of the card is whole
            return navigation.go(written, navigation.neighbour(written, defaults, forward=True))
    return onward if goes_round(state) and goes_round(onward) else written


def press(state: CalculatorState, op: PressKey, defaults: CalculatorDefaults) -> CalculatorState:
    key, cursor = op.key, state.cursor
    if not cursor:
        return state
    if key == "enter":
        state = confirmed(state, cursor)
    # Enter stays on the secret customers' screen, where more of them may be added.
    if key == "enter" and cursor == navigation.cursor_slots(state)[-1] and state.screen != Screen.SECRET:
        return navigation.go(state, navigation.neighbour(state, defaults, forward=True))
    if key in ("enter", "down", "up"):
        return _step(state, cursor, -1 if key == "up" else 1)
    if state.screen not in AMOUNT_SCREENS and key in DIGITS and not op.on_keyboard:
        return _count(state, cursor, key, defaults)
    typed = _typed(state, cursor, key)
    if len(typed) > MAX_TYPED:
        raise EditRefusedError("sum", slot=cursor)
    if total(typed) > MAX_NUMBER:
        raise EditRefusedError("number", slot=cursor, limit=MAX_NUMBER)
    return replace(write(state, cursor, -total(typed) if state.minus else total(typed), defaults), typed=typed)


def flip_sign(state: CalculatorState, seat: int, defaults: CalculatorDefaults) -> CalculatorState:
    slot = PlayerSlot(seat, "adjustment")
    value = read(state, slot)
    state = state if state.cursor == slot else navigation.go(state, Screen.ADJUSTMENT, slot)
    return replace(write(state, slot, -value, defaults), minus=not state.minus)
