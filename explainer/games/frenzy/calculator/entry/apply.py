"""Applies one op to the calculator's state."""

import base64
import binascii
from dataclasses import replace

from explainer.games.frenzy.calculator.entry import edits, keypad, navigation, switches, unanswered
from explainer.games.frenzy.calculator.entry.calculator_state import (
    CalculatorDefaults,
    CalculatorState,
    has_slot,
    read,
    write,
)
from explainer.games.frenzy.calculator.entry.draft import Draft
from explainer.games.frenzy.calculator.entry.edits import EditRefusedError, spliced
from explainer.games.frenzy.calculator.entry.navigation import go
from explainer.games.frenzy.calculator.entry.ops import (
    AddCustomer,
    CalculatorOp,
    FlipSign,
    GoTo,
    LeaveScreen,
    OpenFile,
    PickCard,
    PlainOp,
    PressKey,
    RemovePlayer,
    RenamePlayer,
    SetCounting,
    SetMode,
    SetPlayerCount,
    StepCount,
    ToggleSetting,
    ToggleTick,
)
from explainer.games.frenzy.calculator.entry.screens import INTERIM_TAB, CardsScreen, ItemsScreen, NeedsScreen, Screen
from explainer.games.frenzy.calculator.entry.slots import CustomerRef, CustomerSlot, SecretRef, SecretTick, Slot
from explainer.games.frenzy.calculator.sheet import (
    MAX_MEGABYTES,
    MAX_NAME,
    MAX_NUMBER,
    MAX_PLAYERS,
    Sheet,
    spellings,
)
from explainer.games.frenzy.calculator.sheet.errors import SheetError, SheetLocation
from explainer.games.frenzy.calculator.sheet.example import worked_example
from explainer.games.frenzy.calculator.sheet.reading import read_sheet


class PartlyRefusedError(EditRefusedError):
    """An edit of which only a part fits. `state` holds that part."""

    def __init__(self, state: CalculatorState, cause: str, **values: object) -> None:
        super().__init__(cause, None, **values)
        self.state = state


def _settled(state: CalculatorState) -> CalculatorState:
    """Moves the screen or cursor if an edit took theirs away."""
    return go(state, state.screen, state.cursor)


def _with_rules(state: CalculatorState, sheet: Sheet) -> CalculatorState:
    return _settled(replace(state, sheet=sheet, draft=replace(state.draft, rules_asked=True)))


def _with_players(state: CalculatorState, count: int, defaults: CalculatorDefaults) -> CalculatorState:
    if not 1 <= count <= MAX_PLAYERS:
        raise EditRefusedError("players", limit=MAX_PLAYERS)
    if state.before_what_if and count != len(state.seats):
        raise EditRefusedError("what_if")
    return _settled(switches.with_player_count(state, count, defaults))


def _without_player(state: CalculatorState, seat: int) -> CalculatorState:
    if len(state.seats) == 1:
        raise EditRefusedError("players", limit=MAX_PLAYERS)
    if state.before_what_if:
        raise EditRefusedError("what_if")
    return go(switches.without_player(state, seat), state.screen)


def _named(state: CalculatorState, seat: int, text: str) -> CalculatorState:
    player = state.sheet.players[seat]
    try:
        name = spellings.name(text, SheetLocation(seat))
    except SheetError as error:
        if error.cause != "long_name":
            raise
        kept = spellings.trimmed(text)[:MAX_NAME]
        while len(spellings.composed(kept)) > MAX_NAME:  # a few letters grow when composed
            kept = kept[:-1]
        raise PartlyRefusedError(_named(state, seat, kept), "name", seat=seat, limit=MAX_NAME) from error
    players = spliced(state.sheet.players, seat, replace(player, name=name))
    return replace(state, sheet=replace(state.sheet, players=players))


def _stepped(state: CalculatorState, slot: Slot, by: int, defaults: CalculatorDefaults) -> CalculatorState:
    value = read(state, slot)
    if value + by > MAX_NUMBER:
        raise EditRefusedError("number", slot=slot, limit=MAX_NUMBER)
    return replace(write(state, slot, max(0, value + by), defaults), typed="")


def _picked(state: CalculatorState, op: PickCard, defaults: CalculatorDefaults) -> CalculatorState:
    """Fills a customer from a card, and goes on to the next face-up customer who is still blank."""
    ref, card = op.customer, op.card
    was_blank = ref in edits.blank_face_up(state.sheet)
    sheet = edits.with_customer(state.sheet, ref, reward=card.reward, fine=card.fine, needs=card.needs)
    state = replace(state, sheet=sheet)
    if isinstance(ref, SecretRef):
        if op.met is not None and has_slot(state, SecretTick(ref)):
            state = write(state, SecretTick(ref), op.met, defaults)
    elif blank := [other for other in edits.blank_face_up(sheet) if other != ref]:
        return go(state, CardsScreen(blank[0]))
    elif was_blank and defaults.printed_cards:
        return go(state, Screen.SERVED)
    return _at_reward(state, ref)


def _at_reward(state: CalculatorState, ref: CustomerRef) -> CalculatorState:
    return go(state, navigation.list_screen(ref), CustomerSlot(ref, "reward"))


def _opened(encoded: str) -> Sheet:
    try:
        return read_sheet(base64.b64decode(encoded.encode(), validate=True))
    except binascii.Error as error:
        raise SheetError("encoding") from error


def _whole(sheet: Sheet, invented: bool = False) -> CalculatorState:
    return CalculatorState(sheet, Draft.complete(len(sheet.players)), screen=Screen.RESULT, invented=invented)


def _rematch(state: CalculatorState, defaults: CalculatorDefaults) -> CalculatorState:
    terms, names = state.sheet.terms, [player.name for player in state.sheet.players]
    sheet = edits.blank(terms, names, defaults.face_up[terms.mode], defaults.size_money.get(0, 0))
    return CalculatorState(sheet, Draft.empty(state.draft.numbers))


def _apply_plain(state: CalculatorState, op: PlainOp, defaults: CalculatorDefaults) -> CalculatorState:
    sheet = state.sheet
    match op, state.cursor:
        case PlainOp.DROP, CustomerSlot(ref):
            return _settled(switches.without_customer(state, ref))
        case PlainOp.NEEDS, CustomerSlot(ref):
            return go(state, NeedsScreen(ref))
        case PlainOp.CARDS, CustomerSlot(ref):
            return go(state, CardsScreen(ref))
        case PlainOp.NEEDS | PlainOp.CARDS, cursor if cursor:
            return go(state, Screen.OVERVIEW)
        case PlainOp.WHAT_IF, _:
            if not state.before_what_if:
                state = replace(state, before_what_if=sheet, draft_before_what_if=state.draft)
            return go(state, Screen.OVERVIEW)
        case PlainOp.KEEP | PlainOp.REVERT, _:
            return go(state.after_what_if(keep=op is PlainOp.KEEP), Screen.RESULT)
        case PlainOp.ZEROS, _:
            return unanswered.confirmed_as_zero(state)
        case PlainOp.EXAMPLE, _:
            return _whole(worked_example(), invented=True)
        case PlainOp.TOO_BIG, _:
            raise SheetError("too_big", limit=MAX_MEGABYTES)
        case PlainOp.REMATCH, _:
            return _rematch(state, defaults)
        case PlainOp.NEW, _:
            return CalculatorState.empty(defaults.empty)
    raise ValueError(op)


def is_stale(state: CalculatorState, op: CalculatorOp) -> bool:
    """Is the op aimed at something that an earlier tap took away?"""
    match op:
        case StepCount(slot):
            return not has_slot(state, slot) or read(state, slot) < 0
        case ToggleTick(tick):
            return not has_slot(state, tick)
        case FlipSign(seat) | RenamePlayer(seat) | RemovePlayer(seat) | SetCounting(seat) | AddCustomer(int(seat)):
            return seat not in state.seats
        case PickCard(ref):
            return ref not in edits.all_customers(state.sheet)
        case LeaveScreen(screen):
            return not navigation.exists(state, screen)
        case PlainOp.DROP:
            return not isinstance(state.cursor, CustomerSlot)
        case PlainOp.NEEDS | PlainOp.CARDS:
            return not state.cursor
    return False


def apply_op(state: CalculatorState, op: CalculatorOp, defaults: CalculatorDefaults) -> CalculatorState:
    """Takes an op that is not stale. Raises EditRefusedError or SheetError with a message.

    UNDO and LAST need the browser's memory, so SheetEditor applies those two.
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
            return keypad.aimed(go(state, screen, slot)) if slot else go(state, screen)
        case LeaveScreen(screen, forward):
            return go(state, navigation.neighbour(go(state, screen), defaults, forward))
        case PressKey():
            return keypad.press(state, op, defaults)
        case FlipSign(seat):
            return keypad.flip_sign(state, seat, defaults)
        case StepCount(counter, by):
            return _stepped(state, counter, by, defaults)
        case ToggleTick(tick):
            return write(state, tick, 1 - read(state, tick), defaults)
        case RenamePlayer(seat, name):
            return _named(state, seat, name)
        case SetPlayerCount(count):
            return _with_players(state, count, defaults)
        case RemovePlayer(seat):
            return _without_player(state, seat)
        case SetMode(mode):
            return _with_rules(state, edits.with_mode(sheet, mode, defaults.face_up[mode]))
        case ToggleSetting(name):
            terms = replace(sheet.terms, **{name: not getattr(sheet.terms, name)})  # type: ignore[arg-type]
            return _with_rules(state, replace(sheet, terms=terms))
        case AddCustomer(owner):
            sheet = edits.add_customer(sheet, owner)
            listed = edits.face_up(sheet) if owner is None else edits.secrets(sheet, owner)
            draft = state.draft if owner is None else state.draft.answered(Screen.SECRET, state.seats)
            state = replace(state, sheet=sheet, draft=draft)
            return go(state, CardsScreen(listed[-1])) if defaults.printed_cards else _at_reward(state, listed[-1])
        case PickCard():
            return _picked(state, op, defaults)
        case SetCounting(seat, items):
            if items:
                return go(switches.counting_items(state, seat), ItemsScreen(seat))
            home = Screen.SERVED if sheet.customers else Screen.SECRET
            return go(switches.ticking_by_hand(state, seat), home)
        case OpenFile(encoded):
            return _whole(_opened(encoded))
