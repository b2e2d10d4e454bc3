"""Reading and writing one slot. A sheet holds 0 for what nobody entered, and the draft tells the two apart."""

from dataclasses import replace

from explainer.games.frenzy.calculator.entry import edits
from explainer.games.frenzy.calculator.entry.calculator_state import CalculatorDefaults, CalculatorState
from explainer.games.frenzy.calculator.entry.draft import PRINTED, SheetDraft
from explainer.games.frenzy.calculator.entry.edits import spliced, with_tally
from explainer.games.frenzy.calculator.entry.screens import INTERIM_SCREENS, PLAYER_SCREENS, Screen
from explainer.games.frenzy.calculator.entry.slots import (
    CustomerRef,
    CustomerSlot,
    FaceUpRef,
    FaceUpTick,
    InterimSlot,
    ItemSlot,
    NeedSlot,
    PlayerSlot,
    SecretTick,
    SizeMoneySlot,
    Slot,
)
from explainer.games.frenzy.rules.customers import ITEMS, Items

CLERK_FIELDS = ("clerks", "upgraded_clerks")


def read(state: CalculatorState, slot: Slot) -> int:
    sheet = state.sheet
    match slot:
        case PlayerSlot(seat, name):
            return int(getattr(sheet.players[seat].tally, name))
        case InterimSlot(seat, name):
            return int(getattr(state.interim[seat], name))
        case ItemSlot(seat, item):
            return (sheet.players[seat].tally.items or {}).get(item, 0)
        case CustomerSlot(ref, name):
            return int(getattr(edits.customer(sheet, ref), name))
        case NeedSlot(ref, item):
            return (edits.customer(sheet, ref).needs or {}).get(item, 0)
        case FaceUpTick(seat, face_up):
            return int(sheet.players[seat].tally.met[face_up.index])
        case SecretTick(secret):
            return int(edits.customer(sheet, secret).met)
        case SizeMoneySlot(size):
            return size_money(state).get(size, 0)


def _question(slot: Slot) -> tuple[Screen, int] | None:
    """The screen that an entry in this slot answers, and for which seat."""
    match slot:
        case PlayerSlot(seat, name) if name in CLERK_FIELDS:
            return Screen.WAGES, seat
        case PlayerSlot(seat, "size_money"):
            return Screen.MONEY, seat
        case PlayerSlot(seat, name) | InterimSlot(seat, name) if name != "adjustment":
            screens = PLAYER_SCREENS if isinstance(slot, PlayerSlot) else INTERIM_SCREENS
            return next(screen for screen, asked in screens.items() if asked == name), seat
        case FaceUpTick(seat):
            return Screen.SERVED, seat
    return None


def is_entered(state: CalculatorState, slot: Slot) -> bool:
    """False for a 0 that nobody typed or confirmed."""
    if read(state, slot):
        return True
    match slot:
        case CustomerSlot(ref, name):
            return not state.draft.is_blank(ref, name)
        case SecretTick(secret):
            return not state.draft.is_blank(secret, "met")
        case NeedSlot(ref):
            return any((edits.customer(state.sheet, ref).needs or {}).values())
        case ItemSlot(seat):
            return not state.draft.seats[seat].uncounted
        case SizeMoneySlot(size):
            return size in size_money(state)
        case InterimSlot(_, "shop"):  # no shop card has the number 0
            return False
    question = _question(slot)
    return not question or state.is_answered(*question)


def is_blank_card(state: CalculatorState, ref: CustomerRef) -> bool:
    return not any(is_entered(state, CustomerSlot(ref, name)) for name in PRINTED)


def blank_face_up(state: CalculatorState) -> list[FaceUpRef]:
    return [ref for ref in edits.face_up(state.sheet) if is_blank_card(state, ref)]


def marked(state: CalculatorState, slot: Slot, given: bool = True) -> CalculatorState:
    """Counts what the slot holds as entered, or as not entered."""
    draft = state.draft
    match slot:
        case CustomerSlot(ref, name):
            draft = draft.filled(ref, [name], given)
        case SecretTick(secret):
            draft = draft.filled(secret, ["met"], given)
        case ItemSlot(seat):
            draft = draft.with_seat(seat, uncounted=False)
        case SizeMoneySlot(size):
            draft = draft.answered(Screen.MONEY, state.seats_of_size(size), given)
        case _ if question := _question(slot):
            draft = draft.answered(question[0], question[1:], given)
    return replace(state, draft=draft)


def size_money(state: CalculatorState) -> dict[int, int]:
    """What this sheet says that each size in use pays."""
    return {
        size: money
        for size in state.sizes
        for seat in reversed(state.seats_of_size(size))
        if (money := state.sheet.players[seat].tally.size_money) or state.is_answered(Screen.MONEY, seat)
    }


def _remembered(state: CalculatorState, defaults: CalculatorDefaults) -> dict[int, int]:
    """Printed values are never mixed into a sheet of invented ones."""
    return {} if state.invented else dict(defaults.size_money)


def known_money(state: CalculatorState, defaults: CalculatorDefaults) -> dict[int, int]:
    """What each size is known to pay, in use or not."""
    return {**_remembered(state, defaults), **state.draft.size_money, **size_money(state)}


def resized(state: CalculatorState, seat: int, size: int, defaults: CalculatorDefaults) -> CalculatorState:
    """The money of the size that the player leaves is set aside, in case they return to it."""
    money, usual = known_money(state, defaults).get(size), _remembered(state, defaults)
    aside = {**state.draft.size_money, **size_money(state)}
    from_memory = bool(money) and money == usual.get(size)  # the result shows such an amount, to be checked
    draft = state.draft.answered(Screen.SIZE, [seat])
    draft = draft.answered(Screen.MONEY, [seat], given=money is not None and not from_memory)
    state = replace(state, sheet=with_tally(state.sheet, seat, size=size, size_money=money or 0), draft=draft)
    unused = {n: pays for n, pays in aside.items() if n not in state.sizes and pays != usual.get(n)}
    return replace(state, draft=replace(draft, size_money=unused))


def _counted(items: Items | None, item: str, count: int) -> Items:
    counts = {**(items or {}), item: count}
    return {name: counts[name] for name in ITEMS if counts.get(name)}


def _bench_priced(draft: SheetDraft, size: int, money: int) -> SheetDraft:
    bench = (
        replace(away, alone=with_tally(away.alone, 0, size_money=money))
        if away.alone.players[0].tally.size == size
        else away
        for away in draft.bench
    )
    return replace(draft, bench=tuple(bench))


def write(state: CalculatorState, slot: Slot, value: int, defaults: CalculatorDefaults) -> CalculatorState:
    """The caller keeps `value` within the sheet's limits."""
    if is_entered(state, slot) and read(state, slot) == value and not isinstance(slot, SizeMoneySlot):
        return state  # a file may give one size two amounts, which typing either makes one
    if isinstance(slot, PlayerSlot) and slot.field == "size":
        return resized(state, slot.seat, value, defaults)
    state = marked(state, slot)
    sheet = state.sheet
    match slot:
        case InterimSlot(seat, name):
            return replace(state, interim=spliced(state.interim, seat, replace(state.interim[seat], **{name: value})))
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
            for seat in state.seats_of_size(size):
                sheet = with_tally(sheet, seat, size_money=value)
            state = replace(state, draft=_bench_priced(state.draft, size, value))
    return replace(state, sheet=sheet)


def erased(state: CalculatorState, slot: Slot, defaults: CalculatorDefaults) -> CalculatorState:
    return marked(write(state, slot, 0, defaults), slot, given=False)
