"""One tap or edit on the calculator: a desk and an op give a desk. docs/calculator.md lists the ops."""

import base64
import binascii
from collections.abc import Sequence
from dataclasses import replace

from explainer.games.frenzy.calculator.entry import edits, keypad, navigation
from explainer.games.frenzy.calculator.entry.calculator_state import Desk, Kit, is_switch, money_for, read, write
from explainer.games.frenzy.calculator.entry.edits import RefusedError, swapped
from explainer.games.frenzy.calculator.entry.navigation import go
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
from explainer.games.frenzy.calculator.sheet.reading import SETTINGS, read_sheet
from explainer.games.frenzy.rules.customers import ITEMS
from explainer.games.frenzy.rules.scoring import MODES, Customer, Tally


class KeptPartError(RefusedError):
    """An edit of which only a part fits. `desk` holds that part."""

    def __init__(self, desk: Desk, cause: str, **values: object) -> None:
        super().__init__(cause, **values)
        self.desk = desk


def _number(word: str) -> int:
    match edits.parts(word):
        case (int(number),):
            return number
    raise KeyError(word)


def customer_words(customer: Customer) -> list[str]:
    """A customer's printed values, as the `pick` op and the browser's memory hold them: 9 3 game 2 food 1."""
    needs = (word for item in ITEMS if (count := (customer.needs or {}).get(item)) for word in (item, str(count)))
    return [str(customer.reward), str(customer.fine), *needs]


def customer_from(words: Sequence[str]) -> Customer:
    needs = {item: _number(count) for item, count in zip(words[2::2], words[3::2], strict=False) if item in ITEMS}
    return Customer(_number(words[0]), _number(words[1]), needs or None)


def _changed(desk: Desk, sheet: Sheet) -> Desk:
    """For an edit that may add or take away cells."""
    return go(replace(desk, sheet=sheet), desk.screen, desk.cell)


def _with_players(desk: Desk, count: int, kit: Kit) -> Desk:
    if not 1 <= count <= MAX_PLAYERS:
        raise RefusedError("players", limit=MAX_PLAYERS)
    if desk.was and count != len(desk.seats):
        raise RefusedError("what_if")
    newcomers = (Player("", Tally(size_money=money_for(desk, 0, kit))),) * count
    return _changed(desk, replace(desk.sheet, players=(desk.sheet.players + newcomers)[:count]))


def _without_player(desk: Desk, seat: int) -> Desk:
    if len(desk.seats) == 1:
        raise RefusedError("players", limit=MAX_PLAYERS)
    if desk.was:
        raise RefusedError("what_if")
    sheet = replace(desk.sheet, players=swapped(desk.sheet.players, seat))
    return go(replace(desk, sheet=sheet, bought=swapped(desk.bought, seat)), desk.screen)


def _named(desk: Desk, seat: int, text: str) -> Desk:
    player = desk.sheet.players[seat]
    try:
        name = spellings.name(text, SheetLocation(seat))
    except SheetError as error:
        if error.cause != "long_name":
            raise
        kept = spellings.trimmed(text)[:MAX_NAME]
        while len(spellings.composed(kept)) > MAX_NAME:  # a few letters grow when composed
            kept = kept[:-1]
        raise KeptPartError(_named(desk, seat, kept), "name", seat=seat, limit=MAX_NAME) from error
    players = swapped(desk.sheet.players, seat, replace(player, name=name))
    return replace(desk, sheet=replace(desk.sheet, players=players))


def _stepped(desk: Desk, slot: str, by: int, kit: Kit) -> Desk:
    value = read(desk, slot)
    if is_switch(slot) or value < 0:
        raise KeyError(slot)
    if value + by > MAX_NUMBER:
        raise RefusedError("number", slot=slot, limit=MAX_NUMBER)
    return replace(write(desk, slot, max(0, value + by), kit), typed="")


def _picked(desk: Desk, name: str, card: Customer) -> Desk:
    """Goes on to the next face-up customer who is still blank."""
    sheet = edits.with_customer(desk.sheet, name, reward=card.reward, fine=card.fine, needs=card.needs)
    desk = replace(desk, sheet=sheet)
    if name not in edits.face_up(sheet):
        return go(desk, "secret", f"{name}.reward")
    blank = [other for other in edits.face_up(sheet) if not edits.customer(sheet, other).reward and other != name]
    return go(desk, f"cards.{blank[0]}") if blank else go(desk, "customers", f"{name}.reward")


def _opened(encoded: str) -> Sheet:
    try:
        return read_sheet(base64.b64decode(encoded.encode(), validate=True))
    except binascii.Error as error:
        raise SheetError("encoding") from error


def _rematch(desk: Desk, kit: Kit) -> Desk:
    terms, names = desk.sheet.terms, [player.name for player in desk.sheet.players]
    return Desk(edits.blank(terms, names, kit.face_up[terms.mode], kit.size_money.get(0, 0)))


def apply(desk: Desk, op: Sequence[str], kit: Kit) -> Desk:
    """Raises RefusedError or SheetError with a message, or LookupError for an op that means nothing here."""
    sheet = desk.sheet
    match op:
        case ["go", screen]:
            return go(desk, screen)
        case ["go", screen, cell]:
            return go(desk, screen, cell)
        case [("next" | "previous") as way, screen] if navigation.exists(desk, screen):
            return go(desk, navigation.neighbour(go(desk, screen), kit, forward=way == "next"))
        case ["key", key]:
            return keypad.press(desk, key, kit)
        case ["sign", seat]:
            return keypad.flip_sign(desk, _number(seat), kit)
        case ["add", slot, ("1" | "-1") as by]:
            return _stepped(desk, slot, int(by), kit)
        case ["toggle", slot] if is_switch(slot):
            return write(desk, slot, 1 - read(desk, slot), kit)
        case ["name", seat, text]:
            return _named(desk, _number(seat), text)
        case ["players", count]:
            return _with_players(desk, _number(count), kit)
        case ["remove", seat]:
            return _without_player(desk, _number(seat))
        case ["mode", mode] if mode in MODES:
            return _changed(desk, edits.with_mode(sheet, mode, kit.face_up[mode]))
        case ["setting", name] if name in SETTINGS:
            terms = replace(sheet.terms, **{name: not getattr(sheet.terms, name)})  # type: ignore[arg-type]
            return _changed(desk, replace(sheet, terms=terms))
        case ["customer"]:
            sheet = edits.add_customer(sheet, None)
            return go(replace(desk, sheet=sheet), "customers", f"{edits.face_up(sheet)[-1]}.reward")
        case ["customer", seat]:
            sheet = edits.add_customer(sheet, _number(seat))
            return go(replace(desk, sheet=sheet), "secret", f"{edits.secrets(sheet, _number(seat))[-1]}.reward")
        case ["drop"]:
            return _changed(desk, edits.drop_customer(sheet, desk.cell.rpartition(".")[0]))
        case [("needs" | "cards") as detour] if desk.cell:
            return go(desk, f"{detour}.{desk.cell.rpartition('.')[0]}")
        case ["pick", name, *words]:
            return _picked(desk, name, customer_from(words))
        case ["items", seat]:
            return go(replace(desk, sheet=edits.count_items(sheet, _number(seat))), f"items.{_number(seat)}")
        case ["by_hand", seat]:
            home = "served" if sheet.customers else "secret"
            return go(replace(desk, sheet=edits.tick_by_hand(sheet, _number(seat))), home)
        case ["what_if"]:
            return go(replace(desk, was=desk.was or sheet), "overview")
        case ["keep"]:
            return go(replace(desk, was=None), "result")
        case ["revert"]:
            return go(replace(desk, sheet=desk.was or sheet, was=None), "result")
        case ["example"]:
            return Desk(worked_example(), screen="result", invented=True)
        case ["file", encoded]:
            return Desk(_opened(encoded), screen="result")
        case ["too_big"]:
            raise SheetError("too_big", limit=MAX_MEGABYTES)
        case ["rematch"]:
            return _rematch(desk, kit)
        case ["new"]:
            return Desk(kit.empty)
    raise KeyError(op)
