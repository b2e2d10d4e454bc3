"""What every screen of the calculator is drawn from, and the words for a slot."""

import re
from dataclasses import dataclass
from functools import cached_property

from markupsafe import Markup

from explainer.games.frenzy.calculator.entry import edits
from explainer.games.frenzy.calculator.entry.calculator_state import Desk, Kit
from explainer.games.frenzy.calculator.entry.edits import parts
from explainer.games.frenzy.calculator.report.explanations import display_names, item_name
from explainer.games.frenzy.calculator.sheet import score
from explainer.games.frenzy.rules.customers import ITEMS
from explainer.games.frenzy.rules.scoring import Customer, Result
from explainer.text.strings import Words
from explainer.widgets.html import h, join
from explainer.widgets.page import Visit

GAME = "frenzy"
NAME_MARK = re.compile("\0([0-9])")  # stands for a player in a sentence; no name or string of ours holds it


@dataclass(frozen=True)
class Scene:
    visit: Visit
    desk: Desk
    kit: Kit
    cards: tuple[Customer, ...] = ()  # the owner's customers, and those entered before
    last: Desk | None = None  # the remembered sheet, where it is on offer
    can_undo: bool = False
    fault: str = ""

    @property
    def t(self) -> Words:
        return self.visit.t

    @cached_property
    def names(self) -> list[str]:
        return display_names(self.desk.sheet, self.t)

    @cached_property
    def results(self) -> tuple[Result, ...]:
        return score(self.desk.sheet)

    @cached_property
    def before(self) -> tuple[Result, ...]:
        """The results that a what-if is compared with."""
        return score(self.desk.was) if self.desk.was else self.results

    @cached_property
    def unsure(self) -> set[int]:
        return edits.unsure(self.desk.sheet)

    @property
    def marks(self) -> list[str]:
        """Names for a sentence that `with_names` will finish."""
        return [f"\0{seat}" for seat in self.desk.seats]

    def name(self, seat: int) -> Markup:
        return h("bdi", self.names[seat], translate="no" if self.desk.sheet.players[seat].name else None)

    def with_names(self, sentence: str) -> Markup:
        pieces = NAME_MARK.split(sentence)
        return join(self.name(int(piece)) if index % 2 else piece for index, piece in enumerate(pieces))

    def plain(self, sentence: str) -> str:
        return NAME_MARK.sub(lambda found: self.names[int(found[1])], sentence)

    def customer_name(self, name: str) -> str:
        """With a mark for a secret customer's player."""
        match parts(name):
            case ("secret", int(seat), int(index)):
                return self.t("frenzy.score.secret_of", name=self.marks[seat], n=index + 1)
        return self.t("frenzy.sheet.customer", n=int(name.removeprefix("face.")) + 1)

    def label(self, slot: str) -> str:
        """Whose number this is, and which, as plain text."""
        t = self.t
        owner, _, field = slot.rpartition(".")
        match parts(slot):
            case ("size", size):
                return t("frenzy.score.size_pays", n=size)
            case ("met", int(seat), int(index)):
                return (
                    f"{self.names[seat]}, {t('frenzy.score.serves', customer=t('frenzy.sheet.customer', n=index + 1))}"
                )
            case (_, int(seat), _) if not slot.startswith("face"):
                who = self.names[seat]
            case _:
                who = self.plain(self.customer_name(owner))
        return f"{who}, {item_name(field, t) if field in ITEMS and 'interim' not in owner else self._field(slot)}"

    def _field(self, slot: str) -> str:
        group = "interim_field" if slot.startswith("interim") else "field"
        return self.t(f"frenzy.score.{group}.{slot.rpartition('.')[2]}")
