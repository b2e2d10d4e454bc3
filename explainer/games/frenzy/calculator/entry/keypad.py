"""The number pad: digits, sums such as 5+5+3, and moving the cursor."""

import re
from dataclasses import replace

from explainer.games.frenzy.calculator.entry import navigation
from explainer.games.frenzy.calculator.entry.calculator_state import CalculatorDefaults, CalculatorState, read, write
from explainer.games.frenzy.calculator.entry.edits import EditRefusedError
from explainer.games.frenzy.calculator.entry.ops import DIGITS
from explainer.games.frenzy.calculator.entry.screens import AMOUNT_SCREENS, Screen
from explainer.games.frenzy.calculator.entry.slots import PlayerSlot, Slot
from explainer.games.frenzy.calculator.sheet import MAX_NUMBER

MAX_TYPED = 80  # characters
SUM = re.compile(r"(?:[0-9]{1,4}\+)*[0-9]{0,4}")


def total(typed: str) -> int:
    return sum(int(term) for term in typed.split("+") if term)


def resume(state: CalculatorState, typed: str, minus: bool) -> CalculatorState:
    """Takes up a half-typed sum from an address, if it is the sum of what the cursor's slot holds."""
    if not state.cursor or state.screen not in AMOUNT_SCREENS:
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


def press(state: CalculatorState, key: str, defaults: CalculatorDefaults) -> CalculatorState:
    """`key` is a digit, plus, back, enter, up or down."""
    if not state.cursor:
        return state
    # Enter stays on the secret customers' screen, where more of them may be added.
    if key == "enter" and state.cursor == navigation.cursor_slots(state)[-1] and state.screen != Screen.SECRET:
        return navigation.go(state, navigation.neighbour(state, defaults, forward=True))
    if key in ("enter", "down", "up"):
        return _step(state, state.cursor, -1 if key == "up" else 1)
    if state.screen not in AMOUNT_SCREENS:
        return _step(write(state, state.cursor, int(key), defaults), state.cursor, 1) if key in DIGITS else state
    typed = _typed(state, state.cursor, key)
    if len(typed) > MAX_TYPED:
        raise EditRefusedError("sum", slot=state.cursor)
    if total(typed) > MAX_NUMBER:
        raise EditRefusedError("number", slot=state.cursor, limit=MAX_NUMBER)
    return replace(write(state, state.cursor, -total(typed) if state.minus else total(typed), defaults), typed=typed)


def flip_sign(state: CalculatorState, seat: int, defaults: CalculatorDefaults) -> CalculatorState:
    slot = PlayerSlot(seat, "adjustment")
    value = read(state, slot)
    state = state if state.cursor == slot else navigation.go(state, Screen.ADJUSTMENT, slot)
    return replace(write(state, slot, -value, defaults), minus=not state.minus)
