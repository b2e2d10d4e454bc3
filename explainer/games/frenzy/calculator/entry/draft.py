"""What a sheet being filled in knows beyond its values, and the link parameter that holds it.

That is what nobody has entered yet, each player's number, and the values that a switch has set aside.
"""

import json
from collections.abc import Iterable, Mapping
from dataclasses import astuple, dataclass, field, replace
from typing import Any

from explainer.engine import replaced
from explainer.games.frenzy.calculator.entry.screens import INTERIM_SCREENS, Screen
from explainer.games.frenzy.calculator.sheet import MAX_NUMBER, MAX_PLAYERS, Sheet, interim_counts, to_data
from explainer.games.frenzy.calculator.sheet.errors import SheetError
from explainer.games.frenzy.calculator.sheet.interim_counts import InterimCounts
from explainer.games.frenzy.calculator.sheet.link import unpacked
from explainer.games.frenzy.calculator.sheet.reading import from_data
from explainer.games.frenzy.rules.customers import ITEMS, Items
from explainer.text.packing import pack

LINK_VERSION = 1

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


@dataclass(frozen=True, slots=True)
class SeatDraft:
    number: int  # the 3 of "Player 3", which stays when another player leaves
    unanswered: frozenset[Screen] = frozenset(QUESTIONS)
    met: tuple[bool, ...] = ()  # the face-up ticks, set aside while the player counts items
    secret_met: tuple[bool, ...] = ()
    items: Items | None = None  # set aside while the player ticks by hand


@dataclass(frozen=True, slots=True)
class BenchedPlayer:
    """A player whom a lower player count took off the sheet."""

    alone: Sheet  # with this player only
    interim: InterimCounts
    seat: SeatDraft


@dataclass(frozen=True, slots=True)
class Draft:
    seats: tuple[SeatDraft, ...]
    rules_asked: bool = False  # the mode and settings have been seen
    bench: tuple[BenchedPlayer, ...] = ()  # the next to return comes first
    size_money: Mapping[int, int] = field(default_factory=dict)  # of sizes that a player has been moved off

    @classmethod
    def empty(cls, numbers: Iterable[int]) -> "Draft":
        return cls(tuple(map(SeatDraft, numbers)))

    @classmethod
    def complete(cls, players: int, has_interim: bool = False) -> "Draft":
        """For a file, or a link with no draft: all that it holds counts as entered."""
        unanswered = frozenset(() if has_interim else INTERIM_SCREENS)
        return cls(tuple(SeatDraft(seat + 1, unanswered) for seat in range(players)), rules_asked=True)

    @property
    def numbers(self) -> list[int]:
        return [seat.number for seat in self.seats]

    def with_seat(self, index: int, **changes: Any) -> "Draft":
        return replace(self, seats=replaced(self.seats, index, replace(self.seats[index], **changes)))

    def answered(self, question: Screen, seats: Iterable[int]) -> "Draft":
        draft = self
        for index in seats:
            draft = draft.with_seat(index, unanswered=draft.seats[index].unanswered - {question})
        return draft

    def shared(self, with_interim: bool) -> "Draft":
        """The part that someone else needs to read the result."""
        left_out = frozenset(() if with_interim else INTERIM_SCREENS)
        return Draft(tuple(SeatDraft(s.number, s.unanswered | left_out) for s in self.seats), self.rules_asked)


def _seat_row(seat: SeatDraft) -> list[Any]:
    bits = sum(1 << place for place, question in enumerate(QUESTIONS) if question in seat.unanswered)
    return [seat.number, bits, seat.met, seat.secret_met, seat.items and dict(seat.items)]


def to_param(draft: Draft) -> str:
    bench = [[to_data(player.alone), astuple(player.interim), _seat_row(player.seat)] for player in draft.bench]
    row = [list(map(_seat_row, draft.seats)), draft.rules_asked, bench, sorted(draft.size_money.items())]
    return pack(json.dumps(row, ensure_ascii=False, separators=(",", ":")), LINK_VERSION)


def _count(value: object) -> int:
    if type(value) is not int or not 0 <= value <= MAX_NUMBER:
        raise SheetError("link_damaged")
    return value


def _seat(row: object) -> SeatDraft:
    match row:
        case [number, int(bits), list(met), list(secret_met), None | dict() as items] if set(items or ()) <= set(ITEMS):
            unanswered = frozenset(question for place, question in enumerate(QUESTIONS) if bits >> place & 1)
            counts = items and {item: _count(count) for item, count in items.items()}
            return SeatDraft(_count(number), unanswered, tuple(map(bool, met)), tuple(map(bool, secret_met)), counts)
    raise SheetError("link_damaged")


def _benched(row: object) -> BenchedPlayer:
    match row:
        case [alone, list(counts), seat] if len(counts) == len(interim_counts.FIELDS):
            return BenchedPlayer(from_data(alone), InterimCounts(*map(_count, counts)), _seat(seat))
    raise SheetError("link_damaged")


def from_param(text: str, players: int) -> Draft:
    """Raises SheetError unless it is the draft of a sheet with that many players."""
    match unpacked(text, LINK_VERSION):
        case [list(seats), bool(asked), list(bench), list(money)] if len(seats) == players and all(
            isinstance(pair, list) and len(pair) == 2 for pair in money
        ):
            prices = {_count(size): _count(amount) for size, amount in money}
            draft = Draft(tuple(map(_seat, seats)), asked, tuple(map(_benched, bench)), prices)
            numbers = [*draft.numbers, *(player.seat.number for player in draft.bench)]
            if len(set(numbers) & set(range(1, MAX_PLAYERS + 1))) == len(numbers):
                return draft
    raise SheetError("link_damaged")
