"""A desk as the parameters of /score, and back. docs/calculator.md lists them."""

from collections.abc import Mapping
from dataclasses import replace

from explainer.games.frenzy.calculator.entry import keypad, navigation
from explainer.games.frenzy.calculator.entry.calculator_state import Desk
from explainer.games.frenzy.calculator.sheet import Sheet, interim_counts, link
from explainer.text.packing import MAX_PACKED

NAMES = ("sheet", "interim", "invented", "was", "at", "cell", "typed", "minus")


def to_params(desk: Desk) -> dict[str, str]:
    sheet, was = link.to_param(desk.sheet), link.to_param(desk.was) if desk.was else ""
    params = {
        "sheet": sheet,
        "interim": interim_counts.to_param(desk.bought) if desk.has_interim else "",
        "invented": "1" * desk.invented,
        "was": was if len(sheet) + len(was) <= MAX_PACKED else "",  # the sheet itself must always fit
        "at": "" if desk.screen == "result" else desk.screen,
        "cell": desk.cell,
        "typed": desk.typed,
        "minus": "1" * desk.minus,
    }
    return {name: value for name, value in params.items() if value}


def from_params(params: Mapping[str, str], empty: Sheet) -> Desk:
    """Raises SheetError for a broken link. A screen or cell that isn't there costs only the place."""
    bought = interim_counts.from_param(params["interim"]) if "interim" in params else ()
    if "sheet" in params:
        sheet, home = link.from_param(params["sheet"]), "result"
    elif bought:
        sheet, home = replace(empty, players=empty.players[:1] * len(bought)), "interim_result"
    else:
        sheet, home = empty, "setup"
    was = link.from_param(params["was"]) if "was" in params else None
    comparable = was and len(was.players) == len(sheet.players)
    desk = Desk(sheet, bought, was=was if comparable else None, invented="invented" in params)
    screen = params.get("at", home)
    desk = navigation.go(desk, screen if navigation.exists(desk, screen) else home, params.get("cell", ""))
    return keypad.resume(desk, params.get("typed", ""), "minus" in params)
