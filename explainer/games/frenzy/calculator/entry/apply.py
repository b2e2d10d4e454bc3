"""Applies one op to the calculator's state."""

import base64
import binascii
from dataclasses import replace

from explainer.games.frenzy.calculator.entry import edits, keypad, navigation
from explainer.games.frenzy.calculator.entry.calculator_state import (
    CalculatorDefaults,
    CalculatorState,
    money_for,
    read,
    write,
)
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
from explainer.games.frenzy.calculator.entry.screens import CardsScreen, ItemsScreen, NeedsScreen, Screen
from explainer.games.frenzy.calculator.entry.slots import CustomerRef, CustomerSlot, Slot
from explainer.games.frenzy.calculator.sheet import (
    MAX_MEGABYTES,
    MAX_NAME,
    MAX_NUMBER,
    MAX_PLAYERS,
    Player,
    Sheet,
    spellings,
)
from explainer.games.frenzy.calculator.sheet.errors import SheetError, SheetLocation
from explainer.games.frenzy.calculator.sheet.example import worked_example
from explainer.games.frenzy.calculator.sheet.reading import read_sheet
from explainer.games.frenzy.rules.scoring import Customer, Tally


class PartlyRefusedError(EditRefusedError):
    """An edit of which only a part fits. `state` holds that part."""

    def __init__(self, state: CalculatorState, cause: str, **values: object) -> None:
        super().__init__(cause, None, **values)
        self.state = state


def _changed(state: CalculatorState, sheet: Sheet) -> CalculatorState:
    """Takes an edited sheet, and moves the screen or cursor if the edit took theirs away."""
    return go(replace(state, sheet=sheet), state.screen, state.cursor)


def _with_players(state: CalculatorState, count: int, defaults: CalculatorDefaults) -> CalculatorState:
    if not 1 <= count <= MAX_PLAYERS:
        raise EditRefusedError("players", limit=MAX_PLAYERS)
    if state.before_what_if and count != len(state.seats):
        raise EditRefusedError("what_if")
    newcomers = (Player("", Tally(size_money=money_for(state, 0, defaults))),) * count
    return _changed(state, replace(state.sheet, players=(state.sheet.players + newcomers)[:count]))


def _without_player(state: CalculatorState, seat: int) -> CalculatorState:
    if len(state.seats) == 1:
        raise EditRefusedError("players", limit=MAX_PLAYERS)
    if state.before_what_if:
        raise EditRefusedError("what_if")
    sheet = replace(state.sheet, players=spliced(state.sheet.players, seat))
    return go(replace(state, sheet=sheet, interim=spliced(state.interim, seat)), state.screen)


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
    if value < 0:
        raise KeyError(slot)
    if value + by > MAX_NUMBER:
        raise EditRefusedError("number", slot=slot, limit=MAX_NUMBER)
    return replace(write(state, slot, max(0, value + by), defaults), typed="")


def _picked(state: CalculatorState, ref: CustomerRef, card: Customer) -> CalculatorState:
    """Fills a customer from a card, and goes on to the next face-up customer who is still blank."""
    sheet = edits.with_customer(state.sheet, ref, reward=card.reward, fine=card.fine, needs=card.needs)
    state = replace(state, sheet=sheet)
    blank = [other for other in edits.face_up(sheet) if not edits.customer(sheet, other).reward and other != ref]
    return go(state, CardsScreen(blank[0])) if blank and not ref.is_secret else _at_reward(state, ref)


def _at_reward(state: CalculatorState, ref: CustomerRef) -> CalculatorState:
    return go(state, navigation.list_screen(ref), CustomerSlot(ref, "reward"))


def _opened(encoded: str) -> Sheet:
    try:
        return read_sheet(base64.b64decode(encoded.encode(), validate=True))
    except binascii.Error as error:
        raise SheetError("encoding") from error


def _rematch(state: CalculatorState, defaults: CalculatorDefaults) -> CalculatorState:
    terms, names = state.sheet.terms, [player.name for player in state.sheet.players]
    return CalculatorState(edits.blank(terms, names, defaults.face_up[terms.mode], defaults.size_money.get(0, 0)))


def _apply_plain(state: CalculatorState, op: PlainOp, defaults: CalculatorDefaults) -> CalculatorState:
    sheet = state.sheet
    match op, state.cursor:
        case PlainOp.DROP, CustomerSlot(ref):
            return _changed(state, edits.drop_customer(sheet, ref))
        case PlainOp.NEEDS, CustomerSlot(ref):
            return go(state, NeedsScreen(ref))
        case PlainOp.CARDS, CustomerSlot(ref):
            return go(state, CardsScreen(ref))
        case PlainOp.NEEDS | PlainOp.CARDS, cursor if cursor:
            return go(state, Screen.OVERVIEW)
        case PlainOp.WHAT_IF, _:
            return go(replace(state, before_what_if=state.before_what_if or sheet), Screen.OVERVIEW)
        case PlainOp.KEEP, _:
            return go(replace(state, before_what_if=None), Screen.RESULT)
        case PlainOp.REVERT, _:
            return go(replace(state, sheet=state.before_what_if or sheet, before_what_if=None), Screen.RESULT)
        case PlainOp.EXAMPLE, _:
            return CalculatorState(worked_example(), screen=Screen.RESULT, invented=True)
        case PlainOp.TOO_BIG, _:
            raise SheetError("too_big", limit=MAX_MEGABYTES)
        case PlainOp.REMATCH, _:
            return _rematch(state, defaults)
        case PlainOp.NEW, _:
            return CalculatorState(defaults.empty)
    raise KeyError(op)


def apply_op(state: CalculatorState, op: CalculatorOp, defaults: CalculatorDefaults) -> CalculatorState:
    """Raises EditRefusedError or SheetError with a message, or LookupError for an op on something that isn't there.

    UNDO and LAST need the browser's memory, so SheetEditor applies those two.
    """
    sheet = state.sheet
    match op:
        case PlainOp():
            return _apply_plain(state, op, defaults)
        case GoTo(screen, slot):
            return go(state, screen, slot)
        case LeaveScreen(screen, forward):
            if not navigation.exists(state, screen):
                raise KeyError(screen)
            return go(state, navigation.neighbour(go(state, screen), defaults, forward))
        case PressKey(key):
            return keypad.press(state, key, defaults)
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
            return _changed(state, edits.with_mode(sheet, mode, defaults.face_up[mode]))
        case ToggleSetting(name):
            terms = replace(sheet.terms, **{name: not getattr(sheet.terms, name)})  # type: ignore[arg-type]
            return _changed(state, replace(sheet, terms=terms))
        case AddCustomer(owner):
            sheet = edits.add_customer(sheet, owner)
            listed = edits.face_up(sheet) if owner is None else edits.secrets(sheet, owner)
            return _at_reward(replace(state, sheet=sheet), listed[-1])
        case PickCard(ref, card):
            return _picked(state, ref, card)
        case SetCounting(seat, items):
            if items:
                return go(replace(state, sheet=edits.count_items(sheet, seat)), ItemsScreen(seat))
            home = Screen.SERVED if sheet.customers else Screen.SECRET
            return go(replace(state, sheet=edits.tick_by_hand(sheet, seat)), home)
        case OpenFile(encoded):
            return CalculatorState(_opened(encoded), screen=Screen.RESULT)
