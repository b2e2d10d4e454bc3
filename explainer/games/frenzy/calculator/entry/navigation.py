"""Which screens a sheet has, the order in which Next visits them, and the slots that the cursor moves through."""

from collections.abc import Sequence
from dataclasses import replace

from explainer.games.frenzy.calculator.entry import edits
from explainer.games.frenzy.calculator.entry.calculator_state import CalculatorDefaults, CalculatorState, read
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
)
from explainer.games.frenzy.calculator.entry.slots import (
    CustomerRef,
    CustomerSlot,
    InterimSlot,
    PlayerSlot,
    SizeMoneySlot,
    Slot,
)
from explainer.games.frenzy.calculator.sheet import interim_counts


def exists(state: CalculatorState, screen: AnyScreen) -> bool:
    sheet = state.sheet
    challenge = sheet.terms.mode == "challenge"  # its customers have paid already, so it lists none unless a file did
    match screen:
        case ItemsScreen(seat):
            return seat in state.seats and sheet.players[seat].tally.items is not None
        case NeedsScreen(ref) | CardsScreen(ref):
            return ref in edits.all_customers(sheet)
        case Screen.SHOP:
            return sheet.terms.shop_effects
        case Screen.SERVED:
            return bool(sheet.customers)
        case Screen.CUSTOMERS if challenge:
            return bool(sheet.customers)
        case Screen.SECRET if challenge:
            return bool(edits.all_secrets(sheet))
    return True


def route(state: CalculatorState, defaults: CalculatorDefaults) -> list[Screen]:
    """The screens that Next leads through on this tab. It asks only for what this table needs."""
    if state.screen in INTERIM_TAB:
        unasked = {"clerks", "size", "shop"} - set(
            interim_counts.tie_fields(state.interim) if state.has_interim else ()
        )
        return [screen for screen in INTERIM_TAB if INTERIM_SCREENS.get(screen) not in unasked]
    sheet = state.sheet
    priced = all(size in defaults.size_money for size in edits.sizes(sheet)) and not edits.unpriced_sizes(sheet)
    skipped = {Screen.ADJUSTMENT, Screen.MONEY} if priced else {Screen.ADJUSTMENT}
    return [screen for screen in FINAL_TAB if exists(state, screen) and screen not in skipped]


def list_screen(ref: CustomerRef) -> Screen:
    """The screen that lists this customer's reward and fine."""
    return Screen.SECRET if ref.is_secret else Screen.CUSTOMERS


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


def neighbour(state: CalculatorState, defaults: CalculatorDefaults, forward: bool) -> AnyScreen:
    """The screen that Next or Back leads to. Next first asks for any needs that are missing."""
    screen, home = state.screen, parent(state)
    if forward and (home == Screen.SECRET or isinstance(screen, ItemsScreen | NeedsScreen)):
        waiting: list[AnyScreen] = [NeedsScreen(ref) for ref in edits.missing_needs(state.sheet)]
        if later := waiting[waiting.index(screen) + 1 :] if screen in waiting else waiting:
            return later[0]
    if home != screen and exists(state, home):
        return home
    order = INTERIM_TAB if screen in INTERIM_TAB else FINAL_TAB
    index, stops = order.index(home), route(state, defaults)
    ahead = order[index + 1 :] if forward else order[:index][::-1]
    stop = next((other for other in ahead if other in stops), screen)
    if forward and stop == Screen.CUSTOMERS and defaults.printed_cards and (blank := edits.blank_face_up(state.sheet)):
        return CardsScreen(blank[0])
    return stop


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
    """The slots of the current screen that the keys can write to, in order."""
    match state.screen:
        case Screen() as screen if screen in PLAYER_SCREENS:
            return [PlayerSlot(seat, PLAYER_SCREENS[screen]) for seat in state.seats]
        case Screen() as screen if screen in INTERIM_SCREENS:
            return [InterimSlot(seat, INTERIM_SCREENS[screen]) for seat in state.seats]
        case Screen.CUSTOMERS | Screen.SECRET:
            return [slot for ref in customers_on(state) for slot in customer_slots(state, ref)]
        case Screen.MONEY:
            return [SizeMoneySlot(size) for size in edits.sizes(state.sheet)]
    return []


def go(state: CalculatorState, screen: AnyScreen, slot: Slot | None = None) -> CalculatorState:
    """Moves to a screen and slot. A missing screen gives the overview, and a missing slot the screen's first."""
    state = replace(
        state, screen=screen if exists(state, screen) else Screen.OVERVIEW, cursor=None, typed="", minus=False
    )
    if not (slots := cursor_slots(state)):
        return state
    cursor = slot if slot and slot in slots else slots[0]
    return replace(state, cursor=cursor, minus=read(state, cursor) < 0)
