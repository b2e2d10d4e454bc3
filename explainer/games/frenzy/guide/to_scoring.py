"""From the guide to the calculator, with the names and the mode filled in."""

from contextlib import suppress
from dataclasses import replace

from explainer.games.frenzy.calculator.entry import edits, navigation, unanswered
from explainer.games.frenzy.calculator.entry.address import from_params, to_params
from explainer.games.frenzy.calculator.entry.calculator_state import CalculatorState
from explainer.games.frenzy.calculator.entry.memory import CalculatorMemory, open_sheet
from explainer.games.frenzy.calculator.entry.screens import INTERIM_TAB, Screen
from explainer.games.frenzy.calculator.page import defaults_for
from explainer.games.frenzy.calculator.sheet import Sheet
from explainer.games.frenzy.calculator.sheet.errors import SheetError
from explainer.games.frenzy.rules.box import Box
from explainer.games.guide import Sitting


def _begun(sitting: Sitting) -> CalculatorState | None:
    """The sheet that this browser has begun for this game."""
    memory = sitting.visit.memory
    for params in (open_sheet(memory), *CalculatorMemory.of(memory).sheets):
        with suppress(SheetError):
            if (state := from_params(params, Sheet())).draft.game == sitting.game_id:
                return state
    return None


def _fresh(sitting: Sitting, box: Box) -> CalculatorState:
    state = CalculatorState.empty(defaults_for(sitting.visit, box).empty)
    return replace(state, draft=replace(state.draft, game=sitting.game_id))


def scoring_url(sitting: Sitting, box: Box, interim: bool) -> str:
    """A game has one sheet for both scorings. A finished one opens on its result, and any other where it stopped."""
    state = _begun(sitting) or _fresh(sitting, box)
    if edits.is_blank(state.sheet) and len(state.seats) == len(sitting.names):  # a name typed since is filled in
        named = zip(state.sheet.players, sitting.names, strict=True)
        players = tuple(replace(player, name=player.name or name) for player, name in named)
        state = replace(state, sheet=replace(state.sheet, players=players))
    if not (unanswered.for_order(state) if interim else unanswered.for_final(state)):
        state = navigation.go(state, Screen.INTERIM_RESULT if interim else Screen.RESULT)
    elif (state.screen in INTERIM_TAB) != interim:
        state = navigation.go(state, Screen.INTERIM_SETUP if interim else Screen.SETUP)
    return sitting.visit.url("score", **to_params(state))
