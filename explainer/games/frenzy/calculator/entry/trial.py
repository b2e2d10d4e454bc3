"""The sandbox's state: a real sheet, and a copy of it to change. Nothing here reaches the browser's memory."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from explainer.games.frenzy.calculator.entry import edits, navigation, opening, values
from explainer.games.frenzy.calculator.entry.address import MAX_LENGTH, from_params, real_params, to_params
from explainer.games.frenzy.calculator.entry.calculator_state import CalculatorDefaults, CalculatorState, has_slot
from explainer.games.frenzy.calculator.entry.screens import Screen
from explainer.games.frenzy.calculator.entry.slots import (
    CustomerSlot,
    FaceUpTick,
    PlayerSlot,
    SecretTick,
    SizeMoneySlot,
    Slot,
)
from explainer.games.frenzy.calculator.sheet import Sheet
from explainer.games.frenzy.calculator.sheet.example import worked_example

SANDBOX = "sandbox"  # the address's `at`


def is_sandbox(params: Mapping[str, str]) -> bool:
    return params.get("at") == SANDBOX or "was" in params


@dataclass(frozen=True, slots=True)
class Trial:
    real: CalculatorState
    tried: CalculatorState

    @classmethod
    def of(cls, state: CalculatorState) -> "Trial":
        state = navigation.go(state, Screen.RESULT)
        return cls(state, state)

    @classmethod
    def example(cls) -> "Trial":
        return cls.of(opening.whole(worked_example(), invented=True))

    @classmethod
    def read(cls, params: Mapping[str, str]) -> "Trial":
        """Raises SheetError. An address with no sheet opens the example."""
        if not {"sheet", "draft", "was"} & params.keys():
            return cls.example()
        tried = cls.of(from_params({"sheet": "", **params}, Sheet())).real
        real = cls.of(from_params(real_params(params), Sheet())).real if "was" in params else tried
        return cls(real if real.seats == tried.seats else tried, tried)

    @property
    def params(self) -> dict[str, str]:
        real = to_params(self.real) if self.real != self.tried else {}
        was = {new: real[name] for name, new in (("draft", "was_draft"), ("sheet", "was")) if name in real}
        return {**to_params(self.tried), **was, "at": SANDBOX}

    @property
    def fits_an_address(self) -> bool:
        return self.real == self.tried or sum(map(len, self.params.values())) <= MAX_LENGTH

    def with_value(self, slot: Slot, value: int | None, defaults: CalculatorDefaults) -> "Trial":
        """None empties the slot. A tick ends the allocation from that player's items, and keeps its other choices."""
        state = self.tried
        if isinstance(slot, FaceUpTick | SecretTick):
            seat = slot.seat if isinstance(slot, FaceUpTick) else slot.customer.seat
            if seat in state.seats and state.counts_items(seat):
                state = replace(state, sheet=edits.tick_by_hand(state.sheet, seat, edits.allocation(state.sheet, seat)))
        elif not isinstance(slot, PlayerSlot | SizeMoneySlot | CustomerSlot):
            return self
        if not has_slot(state, slot):
            return self
        if value is None:
            return replace(self, tried=values.erased(state, slot, defaults))
        if isinstance(slot, PlayerSlot) and slot.field == "size" and value != values.read(state, slot):
            prices = {**values.size_money(self.real), **state.draft.size_money}  # the real sheet may know
            state = replace(state, draft=replace(state.draft, size_money=prices))
        return replace(self, tried=values.write(state, slot, value, defaults))
