"""Applies one op to the calculator's state."""

import base64
import binascii
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from explainer.games.frenzy.calculator.entry import cards, edits, keypad, navigation, opening, switches, unanswered
from explainer.games.frenzy.calculator.entry.calculator_state import (
    CalculatorDefaults,
    CalculatorState,
    has_screen,
    has_slot,
)
from explainer.games.frenzy.calculator.entry.draft import SheetDraft
from explainer.games.frenzy.calculator.entry.edits import EditRefusedError, spliced
from explainer.games.frenzy.calculator.entry.navigation import go
from explainer.games.frenzy.calculator.entry.ops import (
    AddCustomer,
    CalculatorOp,
    DropCustomer,
    GoTo,
    LeaveScreen,
    OpenFile,
    PickFaceUp,
    PickSecret,
    PlainOp,
    PressKey,
    RemovePlayer,
    RenamePlayer,
    SetCounting,
    SetMode,
    SetPlayerCount,
    SetSetting,
    SetSign,
    SetValue,
    ShowKeys,
)
from explainer.games.frenzy.calculator.entry.screens import (
    AMOUNT_SCREENS,
    INTERIM_TAB,
    CardsScreen,
    ItemsScreen,
    NeedsScreen,
    Screen,
    list_screen,
)
from explainer.games.frenzy.calculator.entry.slots import CustomerRef, CustomerSlot, SecretRef, Slot
from explainer.games.frenzy.calculator.entry.values import write
from explainer.games.frenzy.calculator.sheet import MAX_MEGABYTES, MAX_PLAYERS, Sheet
from explainer.games.frenzy.calculator.sheet.errors import SheetError
from explainer.games.frenzy.calculator.sheet.example import worked_example
from explainer.text.names import MAX_NAME, fitted_name, tidy_name


class PartlyRefusedError(EditRefusedError):
    """An edit of which only a part fits. `state` holds that part."""

    def __init__(self, state: CalculatorState, cause: str, **values: object) -> None:
        super().__init__(cause, None, **values)
        self.state = state


def _settled(state: CalculatorState) -> CalculatorState:
    """Moves the screen or cursor if an edit removed what it was on."""
    return go(state, state.screen, state.cursor)


def _with_rules(state: CalculatorState, **marks: Any) -> CalculatorState:
    return _settled(replace(state, draft=replace(state.draft, rules_asked=True, **marks)))


def _with_terms(sheet: Sheet, settings: Mapping[str, Any]) -> Sheet:
    return replace(sheet, terms=replace(sheet.terms, **settings))


def with_answers(state: CalculatorState, defaults: CalculatorDefaults) -> CalculatorState:
    """A sheet with no scores yet follows the owner's rulebook, unless a rule was set on the sheet itself."""
    if state.draft.own_rules or not edits.is_blank(state.sheet):
        return state
    return replace(state, sheet=_with_terms(state.sheet, defaults.answers))


def _with_players(state: CalculatorState, count: int, defaults: CalculatorDefaults) -> CalculatorState:
    if not 1 <= count <= MAX_PLAYERS:
        raise EditRefusedError("players", limit=MAX_PLAYERS)
    return _settled(switches.with_player_count(state, count, defaults))


def _without_player(state: CalculatorState, seat: int) -> CalculatorState:
    if len(state.seats) == 1:
        raise EditRefusedError("players", limit=MAX_PLAYERS)
    return go(switches.without_player(state, seat), state.screen)


def _named(state: CalculatorState, seat: int, text: str) -> CalculatorState:
    players = spliced(state.sheet.players, seat, replace(state.sheet.players[seat], name=fitted_name(text)))
    state = replace(state, sheet=replace(state.sheet, players=players))
    if len(tidy_name(text)) > MAX_NAME:
        raise PartlyRefusedError(state, "name", seat=seat, limit=MAX_NAME)
    return state


def _with_value(state: CalculatorState, slot: Slot, value: int, defaults: CalculatorDefaults) -> CalculatorState:
    state = write(state, slot, value, defaults)
    if slot in navigation.cursor_slots(state):
        return go(state, state.screen, slot)
    return state if not state.cursor or has_slot(state, state.cursor) else _settled(state)


def _with_customer(state: CalculatorState, ref: CustomerRef, defaults: CalculatorDefaults) -> CalculatorState:
    state = switches.with_customer(state, ref.seat if isinstance(ref, SecretRef) else None)
    if defaults.printed_cards:
        return go(state, CardsScreen(ref))
    return go(state, list_screen(ref), CustomerSlot(ref, "reward"))


def _dropped(state: CalculatorState, op: DropCustomer) -> CustomerRef | None:
    ref = op.customer or (state.cursor.customer if isinstance(state.cursor, CustomerSlot) else None)
    listed = edits.all_customers(state.sheet)
    return ref if ref in listed and len(listed) == op.listed else None


def _opened(encoded: str) -> CalculatorState:
    try:
        return opening.from_file(base64.b64decode(encoded.encode(), validate=True))
    except binascii.Error as error:
        raise SheetError("encoding") from error


def _rematch(state: CalculatorState, defaults: CalculatorDefaults) -> CalculatorState:
    terms, names = state.sheet.terms, [player.name for player in state.sheet.players]
    sheet = edits.blank(terms, names, defaults.face_up[terms.mode])
    return with_answers(CalculatorState(sheet, SheetDraft.empty(sheet, state.draft.numbers)), defaults)


def _apply_plain(state: CalculatorState, op: PlainOp, defaults: CalculatorDefaults) -> CalculatorState:
    match op, state.cursor:
        case PlainOp.NEEDS, CustomerSlot(ref):
            return go(state, NeedsScreen(ref))
        case PlainOp.CARDS, CustomerSlot(ref):
            return go(state, CardsScreen(ref))
        case PlainOp.ZEROS, _:
            return _settled(unanswered.confirmed_as_zero(state, defaults))
        case PlainOp.EXAMPLE, _:
            return opening.whole(worked_example(), invented=True)
        case PlainOp.TOO_BIG, _:
            raise SheetError("too_big", limit=MAX_MEGABYTES)
        case PlainOp.REMATCH, _:
            return _rematch(state, defaults)
        case PlainOp.NEW, _:
            return CalculatorState.empty(defaults.empty)
    raise ValueError(op)


def is_stale(state: CalculatorState, op: CalculatorOp) -> bool:
    """Is the op aimed at something that an earlier tap took away, or has an earlier tap done it already?"""
    match op:
        case SetValue(slot):
            return not has_slot(state, slot)
        case ShowKeys(slot):
            return slot not in navigation.cursor_slots(state)
        case SetSign(seat) | RenamePlayer(seat) | SetCounting(seat):
            return seat not in state.seats
        case RemovePlayer(number):
            return number not in state.draft.numbers
        case AddCustomer(SecretRef(seat, index)):
            return seat not in state.seats or index != len(edits.secrets(state.sheet, seat))
        case AddCustomer(ref):
            return ref.index != len(state.sheet.customers)
        case DropCustomer():
            return not _dropped(state, op)
        case PickSecret(ref):
            return ref not in edits.all_secrets(state.sheet)
        case LeaveScreen(screen):
            return not has_screen(state, screen)
        case PressKey(on_keyboard=False):
            return state.screen not in AMOUNT_SCREENS
        case PlainOp.NEEDS | PlainOp.CARDS:
            return not isinstance(state.cursor, CustomerSlot)
    return False


def apply_op(state: CalculatorState, op: CalculatorOp, defaults: CalculatorDefaults) -> CalculatorState:
    """Takes an op that is not stale. Raises EditRefusedError or SheetError with a message.

    Undo and LAST need the browser's memory, so SheetEditor applies those two.
    """
    after = _applied(state, op, defaults)
    left_setup = state.screen == Screen.SETUP and after.screen not in (Screen.SETUP, *INTERIM_TAB)
    return replace(after, draft=replace(after.draft, rules_asked=True)) if left_setup else after


def _applied(state: CalculatorState, op: CalculatorOp, defaults: CalculatorDefaults) -> CalculatorState:
    sheet = state.sheet
    match op:
        case PlainOp():
            return _apply_plain(state, op, defaults)
        case GoTo(screen, slot):
            return go(state, screen, slot)
        case LeaveScreen(screen, forward):
            left = go(state, screen)
            return navigation.after_next(left, defaults) if forward else go(left, navigation.preceding(left, defaults))
        case PressKey(key):
            return keypad.press(state, key, defaults)
        case SetSign(seat, minus):
            return keypad.with_sign(state, seat, minus, defaults)
        case SetValue(slot, value):
            return _with_value(state, slot, value, defaults)
        case ShowKeys(slot, start):
            return replace(go(state, state.screen, slot), keys_from=start)
        case RenamePlayer(seat, name):
            return _named(state, seat, name)
        case SetPlayerCount(count):
            return _with_players(state, count, defaults)
        case RemovePlayer(number):
            return _without_player(state, state.draft.numbers.index(number))
        case SetMode(mode):
            return _with_rules(switches.with_mode(state, mode, defaults.face_up[mode]))
        case SetSetting(name, on):
            own_rules = state.draft.own_rules or name in defaults.answers
            return _with_rules(replace(state, sheet=_with_terms(sheet, {name: on})), own_rules=own_rules)
        case AddCustomer(ref):
            return _with_customer(state, ref, defaults)
        case DropCustomer() if dropped := _dropped(state, op):
            return _settled(switches.without_customer(state, dropped))
        case PickSecret(ref, card, met):
            return cards.with_secret(state, ref, card, met, defaults)
        case PickFaceUp(card, copies):
            return cards.with_face_up(state, card, copies, defaults)
        case SetCounting(seat, items):
            if items:
                return go(switches.counting_items(state, seat), ItemsScreen(seat))
            home = Screen.SERVED if sheet.customers else Screen.SECRET
            return go(switches.ticking_by_hand(state, seat), home)
        case OpenFile(encoded):
            return _opened(encoded)
    raise ValueError(op)
