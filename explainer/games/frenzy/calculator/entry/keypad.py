"""The number pad: digits, sums such as 5+5+3, and moving from cell to cell."""

import re
from dataclasses import replace

from explainer.games.frenzy.calculator.entry import navigation
from explainer.games.frenzy.calculator.entry.calculator_state import Desk, Kit, read, write
from explainer.games.frenzy.calculator.entry.edits import RefusedError
from explainer.games.frenzy.calculator.sheet import MAX_NUMBER

DIGITS = tuple("1234567890")
MAX_TYPED = 80  # characters
SUM = re.compile(r"(?:[0-9]{1,4}\+)*[0-9]{0,4}")


def total(typed: str) -> int:
    return sum(int(term) for term in typed.split("+") if term)


def resume(desk: Desk, typed: str, minus: bool) -> Desk:
    """Takes up a half-typed sum from an address, if it is the sum of what the cell holds."""
    if not desk.cell or desk.screen not in navigation.AMOUNT_SCREENS:
        return desk
    value = read(desk, desk.cell)
    fits = len(typed) <= MAX_TYPED and SUM.fullmatch(typed) and total(typed) == abs(value)
    pending = minus and desk.screen == "adjustment" and not value
    return replace(desk, typed=typed if fits else "", minus=desk.minus or pending)


def _step(desk: Desk, by: int) -> Desk:
    cells = navigation.cells(desk)
    return navigation.go(desk, desk.screen, cells[max(0, min(cells.index(desk.cell) + by, len(cells) - 1))])


def _typed(desk: Desk, key: str) -> str:
    """A first digit replaces what the cell held. Plus and backspace carry on from it."""
    held = desk.typed or str(abs(read(desk, desk.cell)))
    if key == "back":
        return held[:-1]
    if key == "plus":
        return held.removesuffix("+") + "+"
    return re.sub(r"(?<![0-9])0$", "", desk.typed) + key


def press(desk: Desk, key: str, kit: Kit) -> Desk:
    """`key` is a digit, plus, back, enter, up or down."""
    if not desk.cell:
        return desk
    if (
        key == "enter" and desk.cell == navigation.cells(desk)[-1] and desk.screen != "secret"
    ):  # more may be added there
        return navigation.go(desk, navigation.neighbour(desk, kit, forward=True))
    if key in ("enter", "down", "up"):
        return _step(desk, -1 if key == "up" else 1)
    if desk.screen not in navigation.AMOUNT_SCREENS:
        return _step(write(desk, desk.cell, int(key), kit), 1) if key in DIGITS else desk
    if key not in (*DIGITS, "plus", "back"):
        return desk
    typed = _typed(desk, key)
    if len(typed) > MAX_TYPED:
        raise RefusedError("sum", slot=desk.cell)
    if total(typed) > MAX_NUMBER:
        raise RefusedError("number", slot=desk.cell, limit=MAX_NUMBER)
    return replace(write(desk, desk.cell, -total(typed) if desk.minus else total(typed), kit), typed=typed)


def flip_sign(desk: Desk, seat: int, kit: Kit) -> Desk:
    cell = f"player.{seat}.adjustment"
    value = read(desk, cell)
    desk = desk if desk.cell == cell else navigation.go(desk, "adjustment", cell)
    return replace(write(desk, cell, -value, kit), minus=not desk.minus)
