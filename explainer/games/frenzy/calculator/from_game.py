"""A finished game of Frenzy as a score sheet, for the calculator."""

from collections.abc import Sequence

from explainer.games.frenzy.calculator.entry import opening
from explainer.games.frenzy.calculator.entry.calculator_state import CalculatorState
from explainer.games.frenzy.calculator.sheet import Player, Sheet
from explainer.games.frenzy.rules.final import tallies, to_score
from explainer.games.frenzy.rules.state import State


def sheet_of(state: State, names: Sequence[str]) -> Sheet:
    """What lies on the table, with each player's items, so that the calculator serves the customers itself."""
    terms = state.settings.terms
    players = (Player(name, tally) for name, tally in zip(names, tallies(state), strict=True))
    return Sheet(terms, to_score(state.customers, terms), tuple(players))


def calculator_state(state: State, names: Sequence[str]) -> CalculatorState:
    """With the size card that the game was played with."""
    opened = opening.whole(sheet_of(state, names), invented=state.box.practice)
    return opening.with_size_card(opened, state.box.size_money)
