"""The calculator's state as the parameters of /score, and back. docs/public-surface.md lists them."""

from collections.abc import Mapping
from dataclasses import replace

from explainer.games.frenzy.calculator.entry import draft_link, keypad, navigation
from explainer.games.frenzy.calculator.entry.calculator_state import CalculatorState, has_screen
from explainer.games.frenzy.calculator.entry.draft import SheetDraft
from explainer.games.frenzy.calculator.entry.screens import INTERIM_SCREENS, Screen, parse_screen
from explainer.games.frenzy.calculator.entry.slots import INDEX, parse_slot
from explainer.games.frenzy.calculator.sheet import Sheet, interim_counts, link
from explainer.games.frenzy.calculator.sheet.errors import SheetError
from explainer.state.packing import MAX_PACKED

NAMES = ("draft", "sheet", "interim", "invented", "at", "cell", "typed", "minus", "keys")
MAX_LENGTH = MAX_PACKED + 1000  # characters in all the parameters, which leaves room for the rest of an address


def real_params(params: Mapping[str, str]) -> dict[str, str]:
    """The calculator's parameters. Where the address is a sandbox's, they are those of the real sheet behind it."""
    sources = {name: name for name in NAMES} | ({"sheet": "was", "draft": "was_draft"} if "was" in params else {})
    return {name: params[source] for name, source in sources.items() if source in params}


def excess(state: CalculatorState) -> int:
    """By how many characters the state is too long for an address."""
    lengths = [len(value) for value in to_params(state).values()]
    return max(0, sum(lengths) - MAX_LENGTH, max(lengths) - MAX_PACKED)


def to_params(state: CalculatorState) -> dict[str, str]:
    is_complete = state.draft == SheetDraft.complete(state.sheet, state.has_interim)
    params = {
        # The draft is first, so that a link cut short never loses only this.
        "draft": "" if is_complete else draft_link.to_param(state.draft),
        "sheet": link.to_param(state.sheet),
        "interim": interim_counts.to_param(state.interim) if state.has_interim else "",
        "invented": "1" * state.invented,
        "at": "" if state.screen == Screen.RESULT else str(state.screen),
        "cell": str(state.cursor or ""),
        "typed": state.typed,
        "minus": "1" * state.minus,
        "keys": str(state.keys_from or ""),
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
    if "draft" in params:
        draft = draft_link.from_param(params["draft"], sheet)
    else:
        draft = SheetDraft.complete(sheet, bool(interim)) if "sheet" in params else SheetDraft.empty(sheet)
    for question in INTERIM_SCREENS if interim and "sheet" not in params else ():
        draft = draft.answered(question, range(len(interim)))
    state = CalculatorState(sheet, draft, interim, invented="invented" in params)
    screen, keys = parse_screen(params.get("at", "")), params.get("keys", "")
    screen = screen if screen and has_screen(state, screen) else home
    state = navigation.go(state, screen, parse_slot(params.get("cell", "")))
    state = replace(state, keys_from=int(keys)) if state.cursor and INDEX.fullmatch(keys) else state
    return keypad.resume(state, params.get("typed", ""), "minus" in params)
