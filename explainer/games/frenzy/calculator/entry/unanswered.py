"""What a result depends on that nobody has entered. While there is any, there is no result."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from explainer.games.frenzy.calculator.entry import edits, values
from explainer.games.frenzy.calculator.entry.calculator_state import CalculatorDefaults, CalculatorState, has_screen
from explainer.games.frenzy.calculator.entry.draft import FINAL_QUESTIONS
from explainer.games.frenzy.calculator.entry.screens import (
    INTERIM_SCREENS,
    INTERIM_TAB,
    AnyScreen,
    ItemsScreen,
    NeedsScreen,
    Screen,
    list_screen,
)
from explainer.games.frenzy.calculator.entry.slots import (
    CustomerRef,
    CustomerSlot,
    InterimSlot,
    SecretRef,
    SecretTick,
    SizeMoneySlot,
    Slot,
)
from explainer.games.frenzy.calculator.entry.values import is_entered
from explainer.games.frenzy.calculator.sheet import interim_counts
from explainer.games.frenzy.rules.scoring import TIE_STEPS, Tie

INTERIM_QUESTIONS = (Screen.INTERIM_WIFI, Screen.INTERIM_GAMES, Screen.INTERIM_FOOD, Screen.INTERIM_COINS)
MOSTLY_NONE = (Screen.SERVED, Screen.SECRET, Screen.WAGES)  # entered only for the players who have any


@dataclass(frozen=True, slots=True)
class Missing:
    screen: AnyScreen  # where it is entered
    seats: tuple[int, ...]  # whose totals wait for it
    slot: Slot | None = None  # None where a whole screen was skipped for those seats
    may_be_zero: bool = False  # true of a count; a value that is printed on a card must be read off it


def _waiting(state: CalculatorState, screen: Screen) -> tuple[int, ...]:
    seats = (seat for seat in state.seats if not (screen == Screen.SERVED and state.counts_items(seat)))
    return tuple(seat for seat in seats if not state.is_answered(screen, seat)) if has_screen(state, screen) else ()


def _skipped(state: CalculatorState, screens: tuple[Screen, ...]) -> list[Missing]:
    asked = (screen for screen in screens if screen != Screen.MONEY)
    return [Missing(screen, seats, may_be_zero=True) for screen in asked if (seats := _waiting(state, screen))]


def _deciding(state: CalculatorState, seat: int) -> Iterator[Slot]:
    """The values of this player's customers that their total depends on."""
    sheet, counting = state.sheet, state.counts_items(seat)
    refs = edits.customers_of(sheet, seat)
    for ref, served in zip(refs, [False] * len(refs) if counting else edits.served(sheet, seat), strict=True):
        undecided = isinstance(ref, SecretRef) and not counting and not is_entered(state, SecretTick(ref))
        if served or counting or undecided:
            yield CustomerSlot(ref, "reward")
        if not served and sheet.terms.fines(ref.is_secret):
            yield CustomerSlot(ref, "fine")
        if isinstance(ref, SecretRef) and undecided:
            yield SecretTick(ref)


def _customers(state: CalculatorState) -> Iterator[Missing]:
    blanks: dict[Slot, list[int]] = {}
    for seat in state.seats:
        for slot in _deciding(state, seat) if state.draft.blanks or state.draft.seats[seat].blanks else ():
            if not is_entered(state, slot):
                blanks.setdefault(slot, []).append(seat)
    for slot, seats in blanks.items():
        assert isinstance(slot, CustomerSlot | SecretTick)
        yield Missing(list_screen(slot.customer), tuple(seats), slot)
    counting = [seat for seat in state.seats if state.counts_items(seat)]
    for seat in (seat for seat in counting if state.draft.seats[seat].uncounted):
        yield Missing(ItemsScreen(seat), (seat,), may_be_zero=True)
    for ref in edits.missing_needs(state.sheet):
        yield Missing(NeedsScreen(ref), (ref.seat,) if isinstance(ref, SecretRef) else tuple(counting))


def unpriced_sizes(state: CalculatorState) -> list[int]:
    def unpriced(seat: int) -> bool:
        return not state.sheet.players[seat].tally.size_money and not state.is_answered(Screen.MONEY, seat)

    return [size for size in state.sizes if any(map(unpriced, state.seats_of_size(size)))]


def surplus_customers(state: CalculatorState) -> list[CustomerRef]:
    """The customers to choose from for removal, after a change to a mode that has fewer."""
    sheet, most = state.sheet, state.draft.most_face_up
    if most is None:
        return []
    return [*edits.face_up(sheet) * (len(sheet.customers) > most), *(() if most else edits.all_secrets(sheet))]


def for_final(state: CalculatorState) -> list[Missing]:
    unsettled = not state.draft.rules_asked or surplus_customers(state)
    sizes = (
        Missing(Screen.MONEY, tuple(state.seats_of_size(size)), SizeMoneySlot(size), may_be_zero=not size)
        for size in unpriced_sizes(state)
    )
    rules = [Missing(Screen.SETUP, tuple(state.seats))] if unsettled else []
    return [*rules, *_skipped(state, FINAL_QUESTIONS), *_customers(state), *sizes]


def _tie_waits_for(state: CalculatorState, tie: Tie, level: list[int]) -> InterimSlot | None:
    """The first count that the tie depends on and that nobody entered."""
    for field in TIE_STEPS:
        for slot in (InterimSlot(seat, field) for seat in level):
            if not is_entered(state, slot):
                return slot
        if field == tie.step:
            return None
        step = getattr(state.interim[tie.ahead], field)
        if field != "coins":  # the order's ties are level on the coins after the payout, not on these
            level = [seat for seat in level if getattr(state.interim[seat], field) == step]
    return InterimSlot(tie.behind, "shop")  # two players were given one shop card


def _open_ties(state: CalculatorState, ties: tuple[Tie, ...], merits: tuple[int, ...]) -> list[Missing]:
    levels = ((tie, [seat for seat in state.seats if merits[seat] == merits[tie.ahead]]) for tie in ties)
    slots = dict.fromkeys(filter(None, (_tie_waits_for(state, tie, level) for tie, level in levels)))
    screens = {field: screen for screen, field in INTERIM_SCREENS.items()}
    return [Missing(screens[slot.field], tuple(state.seats), slot) for slot in slots]


def for_payouts(state: CalculatorState) -> list[Missing]:
    wifi = tuple(player.wifi for player in state.interim)
    return _skipped(state, INTERIM_QUESTIONS) or _open_ties(state, interim_counts.score(state.interim).wifi_ties, wifi)


def for_order(state: CalculatorState) -> list[Missing]:
    found = interim_counts.score(state.interim)
    return for_payouts(state) or _open_ties(state, found.order_ties, found.coins)


def on_this_tab(state: CalculatorState) -> list[Missing]:
    return for_order(state) if state.screen in INTERIM_TAB else for_final(state)


def confirmed_as_zero(state: CalculatorState, defaults: CalculatorDefaults) -> CalculatorState:
    """Every count that was skipped on this tab is 0, and so is what size 0 pays unless that is known."""
    for missing in (missing for missing in on_this_tab(state) if missing.may_be_zero):
        for seat in missing.seats:
            if missing.screen == Screen.SIZE:
                state = values.resized(state, seat, 0, defaults)
            elif isinstance(missing.screen, ItemsScreen):
                state = replace(state, draft=state.draft.with_seat(seat, uncounted=False))
            elif isinstance(missing.screen, Screen):
                state = replace(state, draft=state.draft.answered(missing.screen, [seat]))
    unpriced = state.screen not in INTERIM_TAB and 0 in unpriced_sizes(state)
    return values.marked(state, SizeMoneySlot(0)) if unpriced else state


def rest_with_none(state: CalculatorState) -> tuple[int, ...]:
    """The players whom Next confirms as having none. It takes an entry first, so a skipped screen confirms nothing."""
    screen = state.screen
    if not isinstance(screen, Screen) or screen not in MOSTLY_NONE:
        return ()
    waiting = _waiting(state, screen)
    ticked = screen == Screen.SERVED and any(any(player.tally.met) for player in state.sheet.players)
    return waiting if ticked or len(waiting) < len(state.seats) else ()


def assumed_size_money(state: CalculatorState) -> dict[int, int]:
    """What sizes pay on this sheet, where the amount was filled in and never typed for it."""
    return {
        size: money
        for size, money in values.size_money(state).items()
        if not any(state.is_answered(Screen.MONEY, seat) for seat in state.seats_of_size(size))
    }
