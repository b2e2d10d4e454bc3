"""What every screen of the calculator is drawn from, with the names of its players, customers and slots."""

import re
from dataclasses import dataclass, replace
from functools import cached_property

from markupsafe import Markup

from explainer.games.frenzy.calculator.entry import edits, labels, unanswered, values
from explainer.games.frenzy.calculator.entry.calculator_state import CalculatorDefaults, CalculatorState
from explainer.games.frenzy.calculator.entry.recent import Params
from explainer.games.frenzy.calculator.entry.slots import CustomerRef, CustomerSlot, Slot
from explainer.games.frenzy.calculator.report.explanations import display_names, is_you, ranking
from explainer.games.frenzy.calculator.report.reasons import KnownValues, sentences
from explainer.games.frenzy.calculator.sheet import score
from explainer.games.frenzy.rules.scoring import Customer, Line, Result
from explainer.text.strings import Words
from explainer.ui.html import h, icon, join
from explainer.ui.page import Visit

GAME = "frenzy"
NAME_MARK = re.compile("\0([0-9])")  # stands for a player in a sentence; no name or string of ours holds it


@dataclass(frozen=True)
class ScreenContext:
    visit: Visit
    state: CalculatorState
    defaults: CalculatorDefaults
    known_cards: tuple[Customer, ...] = ()  # the customers of earlier sheets
    last: CalculatorState | None = None  # the remembered sheet, where it is on offer
    undo_steps: int = 0
    fault: str = ""
    recent: tuple[Params, ...] = ()  # the sheets that this browser has stored

    @property
    def t(self) -> Words:
        return self.visit.t

    @cached_property
    def names(self) -> list[str]:
        return display_names(self.state.sheet, self.t, self.state.draft.numbers)

    @cached_property
    def results(self) -> tuple[Result, ...]:
        return score(self.state.sheet)

    @cached_property
    def missing(self) -> list[unanswered.Missing]:
        """For the final scoring."""
        return unanswered.for_final(self.state)

    def has_total(self, seat: int) -> bool:
        return not any(seat in missing.seats for missing in self.missing)

    @property
    def you(self) -> int | None:
        """The learner's seat, on a practice game's sheet."""
        return next((seat for seat, name in enumerate(self.names) if is_you(name, self.t)), None)

    @property
    def asker(self) -> int:
        """Who most likely wants to know why: the learner, or else the player in second place."""
        return self.you if self.you is not None else 0 if self.missing else ranking(self.results)[:2][-1]

    def reasons(self, seat: int) -> list[str]:
        """Why this player won or lost, with name marks. An unfinished sheet has none."""
        if self.missing:
            return []
        state, printed = self.state, replace(self.defaults, size_money=self.defaults.printed_money)
        refs = edits.customers_of(state.sheet, seat)
        unpriced = [ref for ref in refs if not values.is_entered(state, CustomerSlot(ref, "reward"))]
        known = KnownValues(values.known_money(state, printed), unpriced)
        return sentences(state.sheet, seat, known, self.name_marks, self.t)

    @property
    def name_marks(self) -> list[str]:
        """Stand-ins for the players' names in a sentence. `with_names` or `plain` puts the names in."""
        return [name if is_you(name, self.t) else f"\0{seat}" for seat, name in enumerate(self.names)]

    def seat_icon(self, seat: int) -> Markup:
        return icon(f"seat{self.state.draft.numbers[seat] - 1}")

    def name(self, seat: int) -> Markup:
        return h("bdi", self.names[seat], translate="no" if self.state.sheet.players[seat].name else None)

    def with_names(self, sentence: str) -> Markup:
        chunks = NAME_MARK.split(sentence)
        return join(self.name(int(chunk)) if index % 2 else chunk for index, chunk in enumerate(chunks))

    def plain(self, sentence: str) -> str:
        return NAME_MARK.sub(lambda found: self.names[int(found[1])], sentence)

    def customer_lines(self, seat: int) -> dict[CustomerRef, Line]:
        """This player's scoring line for each of their customers."""
        lines = self.results[seat].customer_lines
        return dict(zip(edits.customers_of(self.state.sheet, seat), lines, strict=True))

    def customer_name(self, ref: CustomerRef) -> str:
        """A secret customer's name holds their player's name mark."""
        return labels.customer_name(ref, self.name_marks, self.t)

    def slot_label(self, slot: Slot) -> str:
        return labels.slot_label(slot, self.names, self.t)
