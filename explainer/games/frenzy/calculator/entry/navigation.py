"""The calculator's screens: which exist for a sheet, their order, and the cells that the keys move through.

Beside the plain names there are "items.0" (a player's items), "needs.face.1" (a customer's needs) and "cards.face.1"
(known cards to fill that customer from).
"""

from contextlib import suppress
from dataclasses import replace

from explainer.games.frenzy.calculator.entry import edits
from explainer.games.frenzy.calculator.entry.calculator_state import Desk, Kit, read
from explainer.games.frenzy.calculator.entry.edits import parts
from explainer.games.frenzy.calculator.sheet import interim_counts

# The screens that ask every player for one number, and which number.
PLAYER_SCREENS = {
    "coins": "coins",
    "net": "net_points",
    "tokens": "action_tokens",
    "size": "size",
    "shop": "shop_effect",
    "adjustment": "adjustment",
}
INTERIM_SCREENS = {f"interim_{field}": field for field in interim_counts.FIELDS}
FINAL = (
    *("setup", "coins", "net", "customers", "served", "secret", "tokens", "size", "money", "wages", "shop"),
    *("adjustment", "result"),
)
INTERIM = ("interim_setup", *INTERIM_SCREENS, "interim_result")
ASIDE = ("overview", "share")
# Amounts are keyed in and confirmed. On the other screens with cells, one digit is the whole count.
AMOUNT_SCREENS = ("coins", "customers", "secret", "money", "shop", "adjustment", "interim_coins")


def subject(screen: str) -> str:
    """The player or customer that a screen is about."""
    return screen.partition(".")[2]


def exists(desk: Desk, screen: str) -> bool:
    sheet = desk.sheet
    if screen.startswith("items."):
        return screen in (f"items.{seat}" for seat in desk.seats if sheet.players[seat].tally.items is not None)
    if screen.startswith(("needs.", "cards.")):
        return subject(screen) in edits.face_up(sheet) + edits.all_secrets(sheet)
    unused = {"shop": not sheet.terms.shop_effects, "served": not sheet.customers}
    if sheet.terms.mode == "challenge":  # its customers have paid already, so it lists none unless a file did
        unused |= {"customers": not sheet.customers, "secret": not edits.all_secrets(sheet)}
    return screen in (*FINAL, *INTERIM, *ASIDE) and not unused.get(screen)


def route(desk: Desk, kit: Kit) -> list[str]:
    """The screens that Next leads through on this tab. It asks only for what this table needs."""
    if desk.screen in INTERIM:
        skipped = {"clerks", "size", "shop"} - set(interim_counts.tie_fields(desk.bought) if desk.has_interim else ())
        return [screen for screen in INTERIM if INTERIM_SCREENS.get(screen) not in skipped]
    sheet = desk.sheet
    priced = all(size in kit.size_money for size in edits.sizes(sheet)) and not edits.unpriced_sizes(sheet)
    skipped = {"adjustment", "money"} if priced else {"adjustment"}
    return [screen for screen in FINAL if exists(desk, screen) and screen not in skipped]


def parent(desk: Desk) -> str:
    """The screen on the route that this one is a detour from."""
    counting = any(player.tally.items is not None for player in desk.sheet.players)
    match parts(desk.screen):
        case ("needs" | "cards", "secret", *_):
            return "secret"
        case ("items" | "needs", *_) if counting:
            return "served"
        case ("needs" | "cards", *_):
            return "customers"
    return "result" if desk.screen in ASIDE else desk.screen


def neighbour(desk: Desk, kit: Kit, forward: bool) -> str:
    screen, home = desk.screen, parent(desk)
    if forward and (home == "secret" or screen.startswith(("items.", "needs."))):
        waiting = [f"needs.{name}" for name in edits.missing_needs(desk.sheet)]
        if later := waiting[waiting.index(screen) + 1 :] if screen in waiting else waiting:
            return later[0]
    if home != screen and exists(desk, home):
        return home
    order = INTERIM if screen in INTERIM else FINAL
    place, stops = order.index(home), route(desk, kit)
    ahead = order[place + 1 :] if forward else order[:place][::-1]
    return next((other for other in ahead if other in stops), screen)


def customer_cells(desk: Desk, name: str) -> list[str]:
    fined = desk.sheet.terms.fines(secret=name.startswith("secret"))
    return [f"{name}.reward", f"{name}.fine"] if fined else [f"{name}.reward"]


def customers_on(desk: Desk) -> list[str]:
    if desk.screen.startswith("needs."):
        return [subject(desk.screen)]
    return {"customers": edits.face_up(desk.sheet), "secret": edits.all_secrets(desk.sheet)}.get(desk.screen, [])


def cells(desk: Desk) -> list[str]:
    screen = desk.screen
    if screen in PLAYER_SCREENS:
        return [f"player.{seat}.{PLAYER_SCREENS[screen]}" for seat in desk.seats]
    if screen in INTERIM_SCREENS:
        return [f"interim.{seat}.{INTERIM_SCREENS[screen]}" for seat in desk.seats]
    if screen in ("customers", "secret"):
        return [cell for name in customers_on(desk) for cell in customer_cells(desk, name)]
    return [f"size.{size}" for size in edits.sizes(desk.sheet)] if screen == "money" else []


def go(desk: Desk, screen: str, cell: str = "") -> Desk:
    """To that screen and cell, or else to the overview or the screen's first cell."""
    desk = replace(desk, screen=screen if exists(desk, screen) else "overview", cell="", typed="", minus=False)
    with suppress(IndexError):
        cell = cell if cell in cells(desk) else cells(desk)[0]
        return replace(desk, cell=cell, minus=read(desk, cell) < 0)
    return desk
