"""What a sheet being filled in knows beyond its values.

That is what nobody has entered yet, each player's number, and the values that a switch has set aside.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from explainer.engine.values import replaced
from explainer.games.frenzy.calculator.entry.screens import INTERIM_SCREENS, Screen
from explainer.games.frenzy.calculator.entry.slots import CustomerRef, SecretRef
from explainer.games.frenzy.calculator.sheet import Sheet
from explainer.games.frenzy.calculator.sheet.interim_counts import InterimCounts
from explainer.games.frenzy.rules.customers import Items
from explainer.games.frenzy.rules.scoring import Customer

FINAL_QUESTIONS = (
    Screen.COINS,
    Screen.NET,
    Screen.SERVED,
    Screen.SECRET,
    Screen.TOKENS,
    Screen.SIZE,
    Screen.MONEY,
    Screen.WAGES,
    Screen.SHOP,
)
QUESTIONS = (*FINAL_QUESTIONS, *INTERIM_SCREENS)  # links already shared depend on this order
PRINTED = ("reward", "fine")
CUSTOMER_VALUES = (*PRINTED, "met")

Blanks = frozenset[tuple[int, str]]  # what nobody entered of a list of customers: a place, and one of CUSTOMER_VALUES


def zeros_of(customers: Sequence[Customer], values: Sequence[str]) -> Blanks:
    return frozenset((n, value) for n, card in enumerate(customers) for value in values if not getattr(card, value))


@dataclass(frozen=True, slots=True)
class SeatDraft:
    number: int  # the 3 of "Player 3", which stays when another player leaves
    unanswered: frozenset[Screen] = frozenset(QUESTIONS)
    met: tuple[bool, ...] = ()  # the face-up ticks, set aside while the player counts items
    secret_met: tuple[bool, ...] = ()
    items: Items | None = None  # set aside while the player ticks by hand
    blanks: Blanks = frozenset()  # of the secret customers
    uncounted: bool = False  # the player is to count items, and has entered none


@dataclass(frozen=True, slots=True)
class BenchedPlayer:
    """A player whom a lower player count took off the sheet."""

    alone: Sheet  # with this player only
    interim: InterimCounts
    seat: SeatDraft


@dataclass(frozen=True, slots=True)
class SheetDraft:
    seats: tuple[SeatDraft, ...]
    rules_asked: bool = False  # the mode and settings have been seen
    bench: tuple[BenchedPlayer, ...] = ()  # the next to return comes first
    size_money: Mapping[int, int] = field(default_factory=dict)  # of sizes that nobody has now
    blanks: Blanks = frozenset()  # of the face-up customers
    most_face_up: int | None = None  # set while a change of mode has left more customers than the mode has
    own_rules: bool = False  # a rule that the owner's box can answer was set on this sheet
    game: str = ""  # the id of the guided game that the sheet was begun for

    @classmethod
    def empty(cls, sheet: Sheet, numbers: Iterable[int] = ()) -> "SheetDraft":
        seats = map(SeatDraft, numbers or range(1, len(sheet.players) + 1))
        return cls(tuple(seats), blanks=zeros_of(sheet.customers, PRINTED))

    @classmethod
    def complete(cls, sheet: Sheet, has_interim: bool = False) -> "SheetDraft":
        """For a file, or a link with no draft. All counts as entered, except a fine that its mode never asked for."""
        unanswered = frozenset(() if has_interim else INTERIM_SCREENS)

        def unasked(customers: Sequence[Customer], secret: bool) -> Blanks:
            return zeros_of(customers, () if sheet.terms.fines(secret) else ("fine",))

        seats = (
            SeatDraft(number, unanswered, blanks=unasked(player.tally.secret_customers, secret=True))
            for number, player in enumerate(sheet.players, 1)
        )
        return cls(tuple(seats), rules_asked=True, blanks=unasked(sheet.customers, secret=False))

    @property
    def numbers(self) -> list[int]:
        return [seat.number for seat in self.seats]

    def with_seat(self, index: int, **changes: Any) -> "SheetDraft":
        return replace(self, seats=replaced(self.seats, index, replace(self.seats[index], **changes)))

    def answered(self, question: Screen, seats: Iterable[int], given: bool = True) -> "SheetDraft":
        draft = self
        for index in seats:
            left = draft.seats[index].unanswered
            draft = draft.with_seat(index, unanswered=left - {question} if given else left | {question})
        return draft

    def _blanks_around(self, ref: CustomerRef) -> Blanks:
        return self.seats[ref.seat].blanks if isinstance(ref, SecretRef) else self.blanks

    def _with_blanks_around(self, ref: CustomerRef, blanks: Blanks) -> "SheetDraft":
        return self.with_seat(ref.seat, blanks=blanks) if isinstance(ref, SecretRef) else replace(self, blanks=blanks)

    def is_blank(self, ref: CustomerRef, value: str) -> bool:
        return (ref.index, value) in self._blanks_around(ref)

    def filled(self, ref: CustomerRef, values: Iterable[str], given: bool = True) -> "SheetDraft":
        blanks, these = self._blanks_around(ref), {(ref.index, value) for value in values}
        return self._with_blanks_around(ref, blanks - these if given else blanks | these)

    def without_blanks_of(self, ref: CustomerRef) -> "SheetDraft":
        """For a customer who leaves their list, so that the later ones move up."""
        rest = ((n - (n > ref.index), value) for n, value in self._blanks_around(ref) if n != ref.index)
        return self._with_blanks_around(ref, frozenset(rest))

    def shared(self, with_interim: bool) -> "SheetDraft":
        """The part that someone else needs to read the result."""
        left_out = frozenset(() if with_interim else INTERIM_SCREENS)
        seats = (replace(s, unanswered=s.unanswered | left_out, met=(), secret_met=(), items=None) for s in self.seats)
        return SheetDraft(tuple(seats), self.rules_asked, blanks=self.blanks, most_face_up=self.most_face_up)
