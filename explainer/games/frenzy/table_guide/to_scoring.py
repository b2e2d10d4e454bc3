"""From the guide to the calculator, with the names and the mode filled in."""

from contextlib import suppress
from dataclasses import replace

from explainer.games.frenzy.calculator.entry import edits
from explainer.games.frenzy.calculator.entry.address import from_params, to_params
from explainer.games.frenzy.calculator.entry.calculator_state import CalculatorState
from explainer.games.frenzy.calculator.entry.memory import CalculatorMemory, open_sheet
from explainer.games.frenzy.calculator.entry.screens import INTERIM_TAB, RESULT_SCREENS, Screen
from explainer.games.frenzy.calculator.sheet import Sheet
from explainer.games.frenzy.calculator.sheet.errors import SheetError
from explainer.games.frenzy.rules.final import to_score
from explainer.games.frenzy.rules.game import RULES
from explainer.games.table_guide import Sitting


def _table(sheet: Sheet) -> object:
    return sheet.terms, [player.name for player in sheet.players]


def scoring_url(sitting: Sitting, interim: bool) -> str:
    """A scoring that this tab has begun for the same table goes on where it stopped."""
    visit, tonight = sitting.visit, sitting.words.tonight
    assert tonight
    dealt = RULES.setup(tonight.spec(seed=0))[0]  # says how many customers lie face up
    terms, money = dealt.settings.terms, CalculatorMemory.of(visit.memory).size_money
    sheet = edits.blank(terms, list(sitting.names), len(to_score(dealt.customers, terms)), money.get(0, 0))
    with suppress(SheetError):
        begun = from_params(params := open_sheet(visit.memory), sheet)
        unfinished = begun.screen not in RESULT_SCREENS and (begun.screen in INTERIM_TAB) == interim
        if params and unfinished and _table(begun.sheet) == _table(sheet):
            return visit.url("score", **params)
    fresh = replace(CalculatorState.empty(sheet), screen=Screen.INTERIM_SETUP if interim else Screen.SETUP)
    return visit.url("score", **to_params(fresh))
