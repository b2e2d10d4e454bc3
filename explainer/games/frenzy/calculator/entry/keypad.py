"""Typing at the cursor, on the number pad or a keyboard: digits, sums such as 5+5+3, and moving on."""

import re
from dataclasses import replace

from explainer.games.frenzy.calculator.entry import navigation
from explainer.games.frenzy.calculator.entry.calculator_state import CalculatorDefaults, CalculatorState
from explainer.games.frenzy.calculator.entry.edits import EditRefusedError
from explainer.games.frenzy.calculator.entry.screens import Screen
from explainer.games.frenzy.calculator.entry.slots import PlayerSlot, Slot
from explainer.games.frenzy.calculator.entry.values import erased, is_entered, read, write
from explainer.games.frenzy.calculator.sheet import MAX_NUMBER

MAX_TYPED = 80  # characters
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
    return replace(state, typed=typed if fits and is_entered(state, state.cursor) else "", minus=state.minus or pending)


def _step(state: CalculatorState, cursor: Slot, by: int) -> CalculatorState:
    slots = navigation.cursor_slots(state)
    return navigation.go(state, state.screen, slots[max(0, min(slots.index(cursor) + by, len(slots) - 1))])


def _typed(state: CalculatorState, cursor: Slot, key: str) -> str:
    """A first digit replaces what the slot held. Plus and backspace carry on from it."""
    held = state.typed or (str(abs(read(state, cursor))) if is_entered(state, cursor) else "")
    if key == "back":
        return held[:-1]
    if key == "plus":
        return held and held.removesuffix("+") + "+"
    return re.sub(r"(?<![0-9])0$", "", state.typed) + key


def press(state: CalculatorState, key: str, defaults: CalculatorDefaults) -> CalculatorState:
    """Enter moves on only from a box that was just typed in, and never to another screen, so a second does nothing."""
    cursor = state.cursor
    if not cursor or (key == "enter" and not state.typed):
        return state
    if key in ("enter", "down", "up"):
        return _step(state, cursor, -1 if key == "up" else 1)
    typed = _typed(state, cursor, key)
    if not typed:
        return replace(erased(state, cursor, defaults), typed="")
    if len(typed) > MAX_TYPED:
        raise EditRefusedError("sum", slot=cursor)
    if total(typed) > MAX_NUMBER:
        raise EditRefusedError("number", slot=cursor, limit=MAX_NUMBER)
    return replace(write(state, cursor, -total(typed) if state.minus else total(typed), defaults), typed=typed)


def with_sign(state: CalculatorState, seat: int, minus: bool, defaults: CalculatorDefaults) -> CalculatorState:
    slot = PlayerSlot(seat, "adjustment")
    amount = abs(read(state, slot))
    state = state if state.cursor == slot else navigation.go(state, Screen.ADJUSTMENT, slot)
    return replace(write(state, slot, -amount if minus else amount, defaults), minus=minus)
