"""The order in which Next visits the screens, and the slots that the cursor moves through."""

from collections.abc import Sequence
from dataclasses import replace

from explainer.games.frenzy.calculator.entry import edits, unanswered
from explainer.games.frenzy.calculator.entry.calculator_state import CalculatorDefaults, CalculatorState, has_screen
from explainer.games.frenzy.calculator.entry.screens import (
    FINAL_TAB,
    INTERIM_SCREENS,
    INTERIM_TAB,
    PLAYER_SCREENS,
    SIDE_SCREENS,
    AnyScreen,
    CardsScreen,
    ItemsScreen,
    NeedsScreen,
    Screen,
    list_screen,
)
from explainer.games.frenzy.calculator.entry.slots import (
    CustomerRef,
    CustomerSlot,
    InterimSlot,
    ItemSlot,
    NeedSlot,
    PlayerSlot,
    SizeMoneySlot,
    Slot,
)
from explainer.games.frenzy.calculator.entry.values import CLERK_FIELDS, blank_face_up, is_entered, read
from explainer.games.frenzy.calculator.sheet import interim_counts
from explainer.games.frenzy.rules.customers import KINDS

ITEM_ORDER = tuple(item for kind in KINDS for item in (kind, f"{kind}+"))


def route(state: CalculatorState, defaults: CalculatorDefaults) -> list[Screen]:
    """The screens that Next leads through on this tab. It asks only for what this sheet needs."""
    if state.screen in INTERIM_TAB:
        unasked = {"clerks", "size", "shop"} - set(
            interim_counts.tie_fields(state.interim) if state.has_interim else ()
        )
        return [screen for screen in INTERIM_TAB if INTERIM_SCREENS.get(screen) not in unasked]
    unsized = not all(state.is_answered(Screen.SIZE, seat) for seat in state.seats)
    asks_money = unanswered.unpriced_sizes(state) or (unsized and not defaults.size_money)
    skipped = {Screen.ADJUSTMENT} if asks_money else {Screen.ADJUSTMENT, Screen.MONEY}
    return [
        screen
        for screen in FINAL_TAB
        if (screen == Screen.MONEY or has_screen(state, screen)) and screen not in skipped
    ]


def parent(state: CalculatorState) -> Screen:
    """The screen on the route that the current one is a detour from, or the current one if it is on the route."""
    screen = state.screen
    if isinstance(screen, Screen):
        return Screen.RESULT if screen in SIDE_SCREENS else screen
    if isinstance(screen, ItemsScreen):
        return Screen.SERVED
    counting = any(player.tally.items is not None for player in state.sheet.players)
    if counting and isinstance(screen, NeedsScreen) and not screen.customer.is_secret:
        return Screen.SERVED
    return list_screen(screen.customer)


def _way_out(state: CalculatorState) -> AnyScreen | None:
    """Where a detour ends, unless the route goes on from there. Next first asks for any needs that are missing."""
    screen, home = state.screen, parent(state)
    if home == Screen.SECRET or isinstance(screen, ItemsScreen | NeedsScreen):
        waiting: list[AnyScreen] = [NeedsScreen(ref) for ref in edits.missing_needs(state.sheet)]
        if later := waiting[waiting.index(screen) + 1 :] if screen in waiting else waiting:
            return later[0]
    if isinstance(screen, CardsScreen) and home == Screen.CUSTOMERS:
        slots = (slot for ref in edits.face_up(state.sheet) for slot in customer_slots(state, ref))
        return None if all(is_entered(state, slot) for slot in slots) else home
    return home if home != screen and has_screen(state, home) else None


def _stop(state: CalculatorState, defaults: CalculatorDefaults, forward: bool) -> AnyScreen:
    order = INTERIM_TAB if state.screen in INTERIM_TAB else FINAL_TAB
    index, stops = order.index(parent(state)), route(state, defaults)
    ahead = order[index + 1 :] if forward else order[:index][::-1]
    return next((stop for stop in ahead if stop in stops and has_screen(state, stop)), state.screen)


def following(state: CalculatorState, defaults: CalculatorDefaults) -> AnyScreen:
    """The screen that Next leads to. Once nothing is missing, as after a correction, that is the result."""
    if way_out := _way_out(state):
        return way_out
    if not unanswered.on_this_tab(state):
        return Screen.INTERIM_RESULT if state.screen in INTERIM_TAB else Screen.RESULT
    stop = _stop(state, defaults, forward=True)
    if stop == Screen.CUSTOMERS and defaults.printed_cards and (blank := blank_face_up(state)):
        return CardsScreen(blank[0])
    return stop


def preceding(state: CalculatorState, defaults: CalculatorDefaults) -> AnyScreen:
    home = parent(state)
    return home if home != state.screen and has_screen(state, home) else _stop(state, defaults, forward=False)


def after_next(state: CalculatorState, defaults: CalculatorDefaults) -> CalculatorState:
    if isinstance(state.screen, Screen):
        draft = state.draft.answered(state.screen, unanswered.rest_with_none(state))
        state = replace(state, draft=replace(draft, rules_asked=draft.rules_asked or state.screen == Screen.SETUP))
    return go(state, following(state, defaults))


def customer_slots(state: CalculatorState, ref: CustomerRef) -> list[CustomerSlot]:
    fields = ("reward", "fine") if state.sheet.terms.fines(secret=ref.is_secret) else ("reward",)
    return [CustomerSlot(ref, field) for field in fields]


def customers_on(state: CalculatorState) -> Sequence[CustomerRef]:
    """The customers whose values the current screen asks for."""
    match state.screen:
        case NeedsScreen(ref):
            return [ref]
        case Screen.CUSTOMERS:
            return edits.face_up(state.sheet)
        case Screen.SECRET:
            return edits.all_secrets(state.sheet)
    return []


def cursor_slots(state: CalculatorState) -> list[Slot]:
    """The slots of the current screen that can be typed in, in order."""
    match state.screen:
        case Screen() as screen if screen in PLAYER_SCREENS:
            return [PlayerSlot(seat, PLAYER_SCREENS[screen]) for seat in state.seats]
        case Screen() as screen if screen in INTERIM_SCREENS:
            return [InterimSlot(seat, INTERIM_SCREENS[screen]) for seat in state.seats]
        case Screen.CUSTOMERS | Screen.SECRET:
            return [slot for ref in customers_on(state) for slot in customer_slots(state, ref)]
        case Screen.MONEY:
            return [SizeMoneySlot(size) for size in state.sizes]
        case Screen.WAGES:
            return [PlayerSlot(seat, field) for seat in state.seats for field in CLERK_FIELDS]
        case ItemsScreen(seat):
            return [ItemSlot(seat, item) for item in ITEM_ORDER]
        case NeedsScreen(ref):
            return [NeedSlot(ref, item) for item in ITEM_ORDER]
    return []


def go(state: CalculatorState, screen: AnyScreen, slot: Slot | None = None) -> CalculatorState:
    """Moves to a screen and slot. A missing screen gives the overview, and a missing slot the first empty one."""
    screen = screen if has_screen(state, screen) else Screen.OVERVIEW
    state = replace(state, screen=screen, cursor=None, typed="", minus=False, keys_from=0)
    if not (slots := cursor_slots(state)):
        return state
    cursor = slot if slot and slot in slots else next((s for s in slots if not is_entered(state, s)), slots[0])
    return replace(state, cursor=cursor, minus=read(state, cursor) < 0)
