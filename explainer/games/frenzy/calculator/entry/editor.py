"""A run of ops on a desk, with all that needs the browser's memory: undo, the last sheet, and values entered before."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from explainer.games.frenzy.calculator.entry import apply, edits, navigation
from explainer.games.frenzy.calculator.entry.address import from_params, to_params
from explainer.games.frenzy.calculator.entry.calculator_state import Desk, Kit, read
from explainer.games.frenzy.calculator.entry.edits import RefusedError
from explainer.games.frenzy.calculator.entry.memory import Memory
from explainer.games.frenzy.calculator.sheet.errors import SheetError

Op = Sequence[str]

OTHER_WAY = {"items": "by_hand", "by_hand": "items"}


def _content(desk: Desk) -> object:
    return desk.sheet, desk.bought, desk.invented


def _head(params: Mapping[str, str]) -> str:
    return f"{params.get('sheet', '')} {params.get('interim', '')}"


@dataclass
class Sitting:
    """Lives for one message. `base` is the kit before the memory adds to it."""

    desk: Desk
    memory: Memory
    base: Kit
    fault: RefusedError | SheetError | None = None

    @classmethod
    def open(cls, params: Mapping[str, str], memory: Memory, base: Kit) -> "Sitting":
        sitting = cls(Desk(base.empty), memory, base)
        try:
            sitting.desk = from_params(params, sitting.kit.empty)
        except SheetError as error:
            sitting.desk, sitting.fault = Desk(sitting.kit.empty), error
        if _head(params) != memory.head or sitting.fault:
            sitting.memory = replace(memory, undo=(), typing="")
        return sitting

    @property
    def kit(self) -> Kit:
        money, empty = {**self.memory.size_money, **self.base.size_money}, self.base.empty
        empty = edits.blank(empty.terms, [""] * len(empty.players), len(empty.customers), money.get(0, 0))
        return replace(self.base, empty=empty, size_money=money)

    @property
    def last(self) -> Desk | None:
        with suppress(SheetError):
            return from_params(self.memory.last, self.base.empty) if "sheet" in self.memory.last else None
        return None

    def run(self, sent: Sequence[Op]) -> None:
        self.fault = None
        for op in sent:
            with suppress(LookupError):  # a tap on something that an earlier tap took away
                self._one(op)
        self.memory = replace(self.memory, head=_head(to_params(self.desk)))

    def _one(self, op: Op) -> None:
        before = self.desk
        try:
            if tuple(op) == ("undo",):
                self._undo()
                return
            self.desk = (self.last or before) if tuple(op) == ("last",) else apply.apply(before, op, self.kit)
        except apply.KeptPartError as error:
            self.desk, self.fault = error.desk, error
        except (RefusedError, SheetError) as error:
            self.fault = error
            return
        self._restore_on_switching_back(before, op)
        self._record(before, op)
        if not (before.invented or before.was):
            self._learn(before, op)

    def _undo(self) -> None:
        params = self.memory.undo[-1]
        self.memory = replace(self.memory, undo=self.memory.undo[:-1], typing="")
        with suppress(SheetError):
            self.desk = from_params(params, self.base.empty)
        self._keep_last(self.desk)
        if self.desk.screen == "money" and not (self.desk.invented or self.desk.was):
            self._learn_size(self.desk.cell)

    def _restore_on_switching_back(self, before: Desk, op: Op) -> None:
        """A sheet holds a player's ticks or their items, never both. A look at the other way must cost nothing."""
        if op[0] in OTHER_WAY and self.memory.undo:
            with suppress(SheetError, LookupError):
                earlier = from_params(self.memory.undo[-1], self.base.empty)
                counted = earlier.sheet.players[int(op[1])].tally.items is not None
                switched = apply.apply(earlier, (OTHER_WAY[op[0]], op[1]), self.kit)
                if counted == (op[0] == "items") and switched.sheet == before.sheet:
                    self.desk = replace(self.desk, sheet=earlier.sheet)

    def _record(self, before: Desk, op: Op) -> None:
        keyed = op[0] == "key" and before.screen in navigation.AMOUNT_SCREENS and self.desk.cell == before.cell
        typing = before.cell if keyed else f"name.{int(op[1])}" if op[0] == "name" else ""
        if _content(self.desk) != _content(before):
            if not typing or typing != self.memory.typing:
                self.memory = self.memory.with_step(to_params(before))
            self.memory = replace(self.memory, typing=typing)
            self._keep_last(before)  # in case this op cleared it
        elif typing != self.memory.typing:
            self.memory = replace(self.memory, typing="")
        if _content(self.desk) != _content(before) or (self.desk.screen != before.screen and self.memory.undo):
            self._keep_last(self.desk)

    def _keep_last(self, desk: Desk) -> None:
        if not (desk.invented or desk.was) and (desk.has_interim or not edits.is_blank(desk.sheet)):
            self.memory = replace(self.memory, last=to_params(desk))

    def _learn_size(self, cell: str) -> None:
        known = {**self.memory.size_money, int(cell.removeprefix("size.")): read(self.desk, cell)}
        self.memory = replace(self.memory, size_money=known)

    def _learn(self, before: Desk, op: Op) -> None:
        """Only what was typed here is learnt. A link may hold a practice game's invented values."""
        desk, memory = self.desk, self.memory
        if before.screen == "money" and op[0] in ("key", "next"):
            if read(desk, before.cell) != read(before, before.cell):
                self._learn_size(before.cell)
            if desk.screen != "money" and 0 in edits.sizes(desk.sheet) and not read(desk, "size.0"):
                self._learn_size("size.0")  # passed over, so it pays nothing
        elif desk.screen != before.screen and memory.undo and memory.undo[-1].get("at") == before.screen:
            entered = (edits.customer(before.sheet, name) for name in navigation.customers_on(before))
            self.memory = memory.with_customers(entered)
