"""The calculator's state as the parameters of /score, and back. docs/calculator.md lists them."""

from collections.abc import Mapping
from dataclasses import replace

from explainer.games.frenzy.calculator.entry import keypad, navigation
from explainer.games.frenzy.calculator.entry.calculator_state import CalculatorState
from explainer.games.frenzy.calculator.entry.screens import Screen, parse_screen
from explainer.games.frenzy.calculator.entry.slots import parse_slot
from explainer.games.frenzy.calculator.sheet import Sheet, interim_counts, link
from explainer.text.packing import MAX_PACKED

NAMES = ("sheet", "interim", "invented", "was", "at", "cell", "typed", "minus")


def to_params(state: CalculatorState) -> dict[str, str]:
    sheet, was = link.to_param(state.sheet), link.to_param(state.before_what_if) if state.before_what_if else ""
    params = {
        "sheet": sheet,
        "interim": interim_counts.to_param(state.interim) if state.has_interim else "",
        "invented": "1" * state.invented,
        "was": was if len(sheet) + len(was) <= MAX_PACKED else "",  # the sheet itself must always fit
        "at": "" if state.screen == Screen.RESULT else str(state.screen),
        "cell": str(state.cursor or ""),
        "typed": state.typed,
        "minus": "1" * state.minus,
    }
    return {name: value for name, value in params.items() if value}


def from_params(params: Mapping[str, str], empty: Sheet) -> CalculatorState:
    """Raises SheetError for a broken link. An unknown screen or slot is ignored, and the sheet still opens."""
    interim = interim_counts.from_param(params["interim"]) if "interim" in params else ()
    if "sheet" in params:
        sheet, home = link.from_param(params["sheet"]), Screen.RESULT
    elif interim:
        sheet, home = replace(empty, players=empty.players[:1] * len(interim)), Screen.INTERIM_RESULT
    else:
        sheet, home = empty, Screen.SETUP
    was = link.from_param(params["was"]) if "was" in params else None
    comparable = was and len(was.players) == len(sheet.players)
    state = CalculatorState(sheet, interim, before_what_if=was if comparable else None, invented="invented" in params)
    screen = parse_screen(params.get("at", ""))
    state = navigation.go(
        state, screen if screen and navigation.exists(state, screen) else home, parse_slot(params.get("cell", ""))
    )
    return keypad.resume(state, params.get("typed", ""), "minus" in params)
