"""The calculator's state, and reading or writing one of its slots."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from explainer.games.frenzy.calculator.entry import edits
from explainer.games.frenzy.calculator.entry.draft import Draft
from explainer.games.frenzy.calculator.entry.edits import spliced, with_tally
from explainer.games.frenzy.calculator.entry.screens import INTERIM_SCREENS, PLAYER_SCREENS, AnyScreen, Screen
from explainer.games.frenzy.calculator.entry.slots import (
    CustomerSlot,
    FaceUpTick,
    InterimSlot,
    ItemSlot,
    NeedSlot,
    PlayerSlot,
    SecretTick,
    SizeMoneySlot,
    Slot,
)
from explainer.games.frenzy.calculator.sheet import Sheet
from explainer.games.frenzy.calculator.sheet.interim_counts import InterimCounts
from explainer.games.frenzy.rules.customers import ITEMS, Items
from explainer.games.frenzy.rules.scoring import Customer


@dataclass(frozen=True, slots=True)
class CalculatorState:
    """What has been entered, and where the score-keeper is. The address holds all of it."""

    sheet: Sheet
    draft: Draft
    interim: tuple[InterimCounts, ...] = ()  # for the interim scoring; always one for each player
    screen: AnyScreen = Screen.SETUP
    cursor: Slot | None = None  # the slot that the keys write to
    typed: str = ""  # what has been keyed into it, such as "5+5+"
    minus: bool = False  # its plus/minus switch
    before_what_if: Sheet | None = None  # set only during a what-if
    draft_before_what_if: Draft | None = None
    invented: bool = False  # the customers and size money are not the printed ones

    @classmethod
    def empty(cls, sheet: Sheet) -> "CalculatorState":
        return cls(sheet, Draft.empty(range(1, len(sheet.players) + 1)))

    def __post_init__(self) -> None:
        count = len(self.sheet.players)
        object.__setattr__(self, "interim", (self.interim + (InterimCounts(),) * count)[:count])

    @property
    def seats(self) -> range:
        return range(len(self.sheet.players))

    @property
    def has_interim(self) -> bool:
        return any(player != InterimCounts() for player in self.interim)

    def after_what_if(self, keep: bool) -> "CalculatorState":
        """With the what-if's changes kept, or else with the real sheet that was behind it."""
        ended = replace(self, before_what_if=None, draft_before_what_if=None)
        if not keep and self.before_what_if and self.draft_before_what_if:
            return replace(ended, sheet=self.before_what_if, draft=self.draft_before_what_if)
        return ended


@dataclass(frozen=True, slots=True)
class CalculatorDefaults:
    """What the calculator knows before anything is entered."""

    empty: Sheet  # tonight's table, or the usual one
    face_up: Mapping[str, int]  # how many customers to list in each mode
    size_money: Mapping[int, int] = field(default_factory=dict)  # from the owner's box, or entered before
    printed_money: Mapping[int, int] = field(default_factory=dict)  # the part of that from the owner's box
    printed_cards: tuple[tuple[int, Customer], ...] = ()  # the owner's customers, each with its level


def has_slot(state: CalculatorState, slot: Slot) -> bool:
    sheet = state.sheet
    counting = [seat for seat in state.seats if sheet.players[seat].tally.items is not None]
    match slot:
        case PlayerSlot(seat) | InterimSlot(seat):
            return seat in state.seats
        case ItemSlot(seat):
            return seat in counting
        case CustomerSlot(ref) | NeedSlot(ref):
            return ref in edits.all_customers(sheet)
        case FaceUpTick(seat, face_up):
            return seat in state.seats and seat not in counting and face_up in edits.face_up(sheet)
        case SecretTick(secret):
            return secret in edits.all_secrets(sheet) and secret.seat not in counting
        case SizeMoneySlot(size):
            return size in edits.sizes(sheet)


def read(state: CalculatorState, slot: Slot) -> int:
    sheet = state.sheet
    match slot:
        case PlayerSlot(seat, name):
            return int(getattr(sheet.players[seat].tally, name))
        case InterimSlot(seat, name):
            return int(getattr(state.interim[seat], name))
        case ItemSlot(seat, item) if (items := sheet.players[seat].tally.items) is not None:
            return items.get(item, 0)
        case CustomerSlot(ref, name):
            return int(getattr(edits.customer(sheet, ref), name))
        case NeedSlot(ref, item):
            return (edits.customer(sheet, ref).needs or {}).get(item, 0)
        case FaceUpTick(seat, face_up):
            return int(sheet.players[seat].tally.met[face_up.index])
        case SecretTick(secret) if sheet.players[secret.seat].tally.items is None:
            return int(edits.customer(sheet, secret).met)
        case SizeMoneySlot(size) if size in edits.sizes(sheet):
            return edits.size_money(sheet).get(size, 0)
    raise KeyError(slot)


def _question(state: CalculatorState, slot: Slot) -> tuple[Screen, list[int]] | None:
    """The screen that an entry in this slot answers, and for which seats.

    Clerks and ticks are entered only for those who have any, so one entry answers for the whole table.
    """
    match slot:
        case PlayerSlot(_, "clerks" | "upgraded_clerks"):
            return Screen.WAGES, list(state.seats)
        case PlayerSlot(seat, name) | InterimSlot(seat, name):
            screens = PLAYER_SCREENS if isinstance(slot, PlayerSlot) else INTERIM_SCREENS
            return next(((screen, [seat]) for screen, asked in screens.items() if asked == name), None)
        case FaceUpTick() | ItemSlot():
            return Screen.SERVED, list(state.seats)
        case SizeMoneySlot(size):
            return Screen.MONEY, [seat for seat in state.seats if state.sheet.players[seat].tally.size == size]
    return None


def is_entered(state: CalculatorState, slot: Slot) -> bool:
    """False for a 0 that nobody typed or confirmed."""
    question = _question(state, slot)
    if read(state, slot) or not question:
        return True
    return any(question[0] not in state.draft.seats[seat].unanswered for seat in question[1])


def confirmed(state: CalculatorState, slot: Slot) -> CalculatorState:
    """Counts what the slot holds as entered."""
    question = _question(state, slot)
    return replace(state, draft=state.draft.answered(*question)) if question else state


def _counted(items: Items | None, item: str, count: int) -> Items:
    counts = {**(items or {}), item: count}
    return {name: counts[name] for name in ITEMS if counts.get(name)}


def money_for(state: CalculatorState, size: int, defaults: CalculatorDefaults) -> int:
    earlier = edits.size_money(state.before_what_if) if state.before_what_if else {}
    return {**defaults.size_money, **earlier, **state.draft.size_money, **edits.size_money(state.sheet)}.get(size, 0)


def _resized(state: CalculatorState, seat: int, size: int, defaults: CalculatorDefaults) -> CalculatorState:
    """The money of the size that the player leaves is set aside, in case they return to it."""
    left, draft = state.sheet.players[seat].tally, state.draft
    sheet = with_tally(state.sheet, seat, size=size, size_money=money_for(state, size, defaults))
    aside = {**draft.size_money, left.size: left.size_money}
    kept = {n: money for n, money in aside.items() if money and n not in edits.sizes(sheet)}
    draft = replace(draft, size_money={n: money for n, money in kept.items() if money != defaults.size_money.get(n)})
    if size in defaults.size_money and sheet.players[seat].tally.size_money == defaults.size_money[size]:
        draft = draft.with_seat(seat, unanswered=draft.seats[seat].unanswered | {Screen.MONEY})
    else:
        draft = draft.answered(Screen.MONEY, [seat] if sheet.players[seat].tally.size_money else [])
    return replace(state, sheet=sheet, draft=draft)


def write(state: CalculatorState, slot: Slot, value: int, defaults: CalculatorDefaults) -> CalculatorState:
    """The caller keeps `value` within the sheet's limits."""
    state = confirmed(state, slot)
    if read(state, slot) == value and not isinstance(slot, SizeMoneySlot):  # a file may give one size two amounts
        return state
    sheet = state.sheet
    match slot:
        case InterimSlot(seat, name):
            return replace(state, interim=spliced(state.interim, seat, replace(state.interim[seat], **{name: value})))
        case PlayerSlot(seat, "size"):
            return _resized(state, seat, value, defaults)
        case PlayerSlot(seat, name):
            sheet = with_tally(sheet, seat, **{name: value})
        case ItemSlot(seat, item):
            sheet = with_tally(sheet, seat, items=_counted(sheet.players[seat].tally.items, item, value))
        case CustomerSlot(ref, name):
            sheet = edits.with_customer(sheet, ref, **{name: value})
        case NeedSlot(ref, item):
            sheet = edits.with_customer(sheet, ref, needs=_counted(edits.customer(sheet, ref).needs, item, value))
        case FaceUpTick(seat, face_up):
            sheet = with_tally(sheet, seat, met=spliced(sheet.players[seat].tally.met, face_up.index, bool(value)))
        case SecretTick(secret):
            sheet = edits.with_customer(sheet, secret, met=bool(value))
        case SizeMoneySlot(size):
            for seat in state.seats:
                if sheet.players[seat].tally.size == size:
                    sheet = with_tally(sheet, seat, size_money=value)
            bench = (
                replace(away, alone=with_tally(away.alone, 0, size_money=value))
                if away.alone.players[0].tally.size == size
                else away
                for away in state.draft.bench
            )
            state = replace(state, draft=replace(state.draft, bench=tuple(bench)))
    return replace(state, sheet=sheet)
