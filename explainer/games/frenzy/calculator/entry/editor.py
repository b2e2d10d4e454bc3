"""Applies a message's ops, and updates the browser's memory: undo, recent sheets, and known values."""

import logging
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from explainer.games.frenzy.calculator.entry import edits, navigation, recent
from explainer.games.frenzy.calculator.entry.address import excess, from_params, to_params
from explainer.games.frenzy.calculator.entry.apply import PartlyRefusedError, apply_op, is_stale, with_answers
from explainer.games.frenzy.calculator.entry.calculator_state import CalculatorDefaults, CalculatorState
from explainer.games.frenzy.calculator.entry.edits import EditRefusedError
from explainer.games.frenzy.calculator.entry.memory import CalculatorMemory
from explainer.games.frenzy.calculator.entry.ops import (
    CalculatorOp,
    OpenFile,
    PlainOp,
    PressKey,
    RenamePlayer,
    Undo,
)
from explainer.games.frenzy.calculator.entry.slots import NameInput, SizeMoneySlot
from explainer.games.frenzy.calculator.entry.values import size_money
from explainer.games.frenzy.calculator.sheet.errors import SheetError

log = logging.getLogger(__name__)

SWITCHES = (PlainOp.NEW, PlainOp.REMATCH, PlainOp.EXAMPLE, PlainOp.LAST)  # these put another sheet on the screen


def _content(state: CalculatorState) -> object:
    return state.sheet, state.interim, state.invented, state.draft.seats, state.draft.blanks


@dataclass
class SheetEditor:
    """Edits the state during one message. `base` holds the defaults before the memory adds to them."""

    state: CalculatorState
    memory: CalculatorMemory
    base: CalculatorDefaults
    fault: EditRefusedError | SheetError | None = None

    @classmethod
    def open(cls, params: Mapping[str, str], memory: CalculatorMemory, base: CalculatorDefaults) -> "SheetEditor":
        editor = cls(CalculatorState.empty(base.empty), memory, base)
        try:
            editor.state = with_answers(from_params(params, base.empty), base)
        except SheetError as error:
            editor.state, editor.fault = CalculatorState.empty(base.empty), error
        if recent.sheet_key(params) != memory.sheet_key or editor.fault:
            editor.memory = replace(memory, undo=(), typing=None)
        return editor

    @property
    def defaults(self) -> CalculatorDefaults:
        return replace(self.base, size_money={**self.memory.size_money, **self.base.size_money})

    @property
    def last(self) -> CalculatorState | None:
        with suppress(SheetError):
            return from_params(self.memory.last, self.base.empty) if "sheet" in self.memory.last else None
        return None

    def run(self, sent: Sequence[CalculatorOp]) -> None:
        self.fault = None
        for op in sent:
            state, memory = self.state, self.memory
            try:
                self._apply(op)
                self._store_recent(state, op)
            except Exception:  # a fault of ours costs this one tap, and says so
                log.exception("Could not apply a %s in the calculator", type(op).__name__)
                self.state, self.memory, self.fault = state, memory, EditRefusedError("fault")
        self.memory = replace(self.memory, sheet_key=recent.sheet_key(to_params(self.state)))

    def _apply(self, op: CalculatorOp) -> None:
        before = self.state
        if is_stale(before, op):
            return
        try:
            if isinstance(op, Undo):
                self._undo(op)
                return
            self.state = (self.last or before) if op is PlainOp.LAST else apply_op(before, op, self.defaults)
        except PartlyRefusedError as error:
            self.state, self.fault = error.state, error
        except (EditRefusedError, SheetError) as error:
            self.fault = error
            return
        if (over := excess(self.state)) and over > excess(before):
            self.state, self.fault = before, EditRefusedError("long")
            return
        self._update_memory(before, op)
        if not before.invented:
            self._learn(before, op)

    def _undo(self, op: Undo) -> None:
        if len(self.memory.undo) < max(op.steps, 1):
            return
        params = self.memory.undo[-1]
        self.memory = replace(self.memory, undo=self.memory.undo[:-1], typing=None)
        with suppress(SheetError):
            self.state = from_params(params, self.base.empty)
        self._store_last(self.state)
        if isinstance(self.state.cursor, SizeMoneySlot) and not self.state.invented:
            self._learn_size(self.state.cursor)

    def _update_memory(self, before: CalculatorState, op: CalculatorOp) -> None:
        keyed = isinstance(op, PressKey) and self.state.cursor == before.cursor and op.key != "enter"
        typing = before.cursor if keyed else NameInput(op.seat) if isinstance(op, RenamePlayer) else None
        if _content(self.state) != _content(before):
            if not typing or typing != self.memory.typing:
                self.memory = self.memory.with_step(to_params(before))
            self.memory = replace(self.memory, typing=typing)
            self._store_last(before)  # in case this op cleared it
        elif typing != self.memory.typing:
            self.memory = replace(self.memory, typing=None)
        if _content(self.state) != _content(before) or (self.state.screen != before.screen and self.memory.undo):
            self._store_last(self.state)

    def _store_last(self, state: CalculatorState) -> None:
        if not state.invented and (state.has_interim or not edits.is_blank(state.sheet)):
            self.memory = replace(self.memory, last=to_params(state))

    def _store_recent(self, earlier: CalculatorState, op: CalculatorOp) -> None:
        if self.state == earlier:
            return
        sheets, before, after = self.memory.sheets, recent.stored_form(earlier), recent.stored_form(self.state)
        is_stored = recent.sheet_key(after) in map(recent.sheet_key, sheets)
        switched = op in SWITCHES or isinstance(op, OpenFile) or (isinstance(op, Undo) and is_stored)
        change = recent.after_switch if switched else recent.after_edit
        self.memory = replace(self.memory, sheets=change(sheets, before, after))

    def _learn_size(self, slot: SizeMoneySlot) -> None:
        known = {size: money for size, money in self.memory.size_money.items() if size != slot.size}
        typed = {size: money for size, money in size_money(self.state).items() if size == slot.size}
        self.memory = replace(self.memory, size_money=known | typed)

    def _learn(self, before: CalculatorState, op: CalculatorOp) -> None:
        """Only what was typed here is learnt. A link may hold a practice game's invented values."""
        state, memory = self.state, self.memory
        if isinstance(before.cursor, SizeMoneySlot) and isinstance(op, PressKey):
            if size_money(state) != size_money(before):
                self._learn_size(before.cursor)
        elif state.screen != before.screen and memory.undo and memory.undo[-1].get("at") == str(before.screen):
            entered = (edits.customer(before.sheet, ref) for ref in navigation.customers_on(before))
            self.memory = memory.with_customers(entered)
