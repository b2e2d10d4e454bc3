"""The calculator's state as the parameters of /score, and back. docs/calculator.md lists them."""

from collections.abc import Mapping
from dataclasses import replace

from explainer.games.frenzy.calculator.entry import draft, keypad, navigation
from explainer.games.frenzy.calculator.entry.calculator_state import CalculatorState
from explainer.games.frenzy.calculator.entry.draft import Draft
from explainer.games.frenzy.calculator.entry.screens import INTERIM_SCREENS, Screen, parse_screen
from explainer.games.frenzy.calculator.entry.slots import parse_slot
from explainer.games.frenzy.calculator.sheet import Sheet, interim_counts, link
from explainer.games.frenzy.calculator.sheet.errors import SheetError
from explainer.text.packing import MAX_PACKED

NAMES = ("draft", "sheet", "interim", "invented", "was", "was_draft", "at", "cell", "typed", "minus")
MAX_LENGTH = MAX_PACKED + 1000  # characters in all the parameters, which leaves room for the rest of an address


def _draft_param(state: CalculatorState, given: Draft | None) -> str:
    implied = Draft.complete(len(state.seats), state.has_interim)
    return draft.to_param(given) if given and given != implied else ""


def excess(state: CalculatorState) -> int:
    """By how many characters the state is too long for an address."""
    lengths = [len(value) for value in to_params(state).values()]
    return max(0, sum(lengths) - MAX_LENGTH, max(lengths) - MAX_PACKED)


def to_params(state: CalculatorState) -> dict[str, str]:
    params = {
        "draft": _draft_param(state, state.draft),  # first, so that a link cut short never loses only this
        "sheet": link.to_param(state.sheet),
        "interim": interim_counts.to_param(state.interim) if state.has_interim else "",
        "invented": "1" * state.invented,
        "was": link.to_param(state.before_what_if) if state.before_what_if else "",
        "was_draft": _draft_param(state, state.draft_before_what_if),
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
    elif "draft" in params:
        raise SheetError("link_damaged")
    elif interim:
        sheet, home = replace(empty, players=empty.players[:1] * len(interim)), Screen.INTERIM_RESULT
    else:
        sheet, home = empty, Screen.SETUP
    was = link.from_param(params["was"]) if "was" in params else None
    count = len(sheet.players)
    implied = Draft.complete(count, bool(interim))
    if "sheet" not in params:
        implied = Draft.empty(range(1, count + 1))
        for question in INTERIM_SCREENS if interim else ():
            implied = implied.answered(question, range(count))
    now, earlier = (draft.from_param(params[n], count) if n in params else implied for n in ("draft", "was_draft"))
    state = CalculatorState(sheet, now, interim, invented="invented" in params)
    if was and len(was.players) == count:
        state = replace(state, before_what_if=was, draft_before_what_if=earlier)
    screen = parse_screen(params.get("at", ""))
    state = navigation.go(
        state, screen if screen and navigation.exists(state, screen) else home, parse_slot(params.get("cell", ""))
    )
    return keypad.resume(state, params.get("typed", ""), "minus" in params)
