"""The last sheets that this browser worked on, each as its address, the latest first."""

from collections.abc import Iterable, Mapping

from explainer.games.frenzy.calculator.entry import edits
from explainer.games.frenzy.calculator.entry.address import to_params
from explainer.games.frenzy.calculator.entry.calculator_state import CalculatorState

MAX_SHEETS = 10
MAX_CHARACTERS = 30_000  # the memory is sent with every tap
STORED_NAMES = ("draft", "sheet", "interim", "at")

Params = Mapping[str, str]


def sheet_key(params: Params) -> str:
    return f"{params.get('sheet', '')} {params.get('interim', '')}"


def stored_form(state: CalculatorState) -> Params:
    """It is empty for a sheet with no score on it, or with invented values."""
    if state.invented or (edits.is_blank(state.sheet) and not state.has_interim):
        return {}
    return {name: value for name, value in to_params(state).items() if name in STORED_NAMES}


def bounded(sheets: Iterable[Params]) -> tuple[Params, ...]:
    """Each sheet once, and no more than fit."""
    distinct: dict[str, Params] = {}
    for params in sheets:
        if "sheet" in params:
            distinct.setdefault(sheet_key(params), params)
    stored = tuple(distinct.values())[:MAX_SHEETS]
    while sum(len(text) for params in stored for text in params.values()) > MAX_CHARACTERS:
        stored = stored[:-1]
    return stored


def after_edit(sheets: tuple[Params, ...], before: Params, after: Params) -> tuple[Params, ...]:
    """An edited sheet replaces its earlier version, so one game is one entry."""
    return bounded((after, *(params for params in sheets if sheet_key(params) != sheet_key(before))))


def after_switch(sheets: tuple[Params, ...], before: Params, after: Params) -> tuple[Params, ...]:
    """Another sheet has taken this one's place on the screen, and both stay in the list."""
    return bounded((after, before, *sheets))
