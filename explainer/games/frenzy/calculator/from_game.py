"""A finished game of Frenzy as a score sheet, for the calculator."""

from collections.abc import Sequence

from explainer.games.frenzy.calculator.sheet import Player, Sheet
from explainer.games.frenzy.rules.final import tallies, to_score
from explainer.games.frenzy.rules.state import State


def sheet_of(state: State, names: Sequence[str]) -> Sheet:
    """What lies on the table, with each player's items, so that the calculator serves the customers itself."""
    terms = state.settings.terms
    players = (Player(name, tally) for name, tally in zip(names, tallies(state), strict=True))
    return Sheet(terms, to_score(state.customers, terms), tuple(players))
