"""From the guide to the calculator, with the names and the mode filled in."""

from contextlib import suppress
from dataclasses import replace

from explainer.games.frenzy.calculator.entry.address import from_params, to_params
from explainer.games.frenzy.calculator.entry.calculator_state import CalculatorState
from explainer.games.frenzy.calculator.entry.editor import SheetEditor
from explainer.games.frenzy.calculator.entry.memory import CalculatorMemory, open_sheet
from explainer.games.frenzy.calculator.entry.screens import INTERIM_TAB, RESULT_SCREENS, Screen
from explainer.games.frenzy.calculator.page import defaults_for
from explainer.games.frenzy.calculator.sheet import Sheet
from explainer.games.frenzy.calculator.sheet.errors import SheetError
from explainer.games.frenzy.rules.box import Box
from explainer.games.table_guide import Sitting


def _table(sheet: Sheet) -> object:
    return sheet.terms, [player.name for player in sheet.players]


def scoring_url(sitting: Sitting, box: Box, interim: bool) -> str:
    """A scoring that this tab has begun for the same table goes on where it stopped."""
    visit = sitting.visit
    empty = SheetEditor.open({}, CalculatorMemory.of(visit.memory), defaults_for(visit, box)).state.sheet
    named = (replace(player, name=name) for player, name in zip(empty.players, sitting.names, strict=True))
    sheet = replace(empty, players=tuple(named))
    with suppress(SheetError):
        begun = from_params(params := open_sheet(visit.memory), sheet)
        unfinished = begun.screen not in RESULT_SCREENS and (begun.screen in INTERIM_TAB) == interim
        if params and unfinished and _table(begun.sheet) == _table(sheet):
            return visit.url("score", **params)
    fresh = replace(CalculatorState.empty(sheet), screen=Screen.INTERIM_SETUP if interim else Screen.SETUP)
    return visit.url("score", **to_params(fresh))
