"""A finished game of Frenzy as a score sheet, for the calculator."""

from collections.abc import Sequence

from explainer.games.frenzy.calculator.entry import opening
from explainer.games.frenzy.calculator.entry.address import to_params
from explainer.games.frenzy.calculator.sheet import Player, Sheet
from explainer.games.frenzy.rules.final import tallies, to_score
from explainer.games.frenzy.rules.state import State


def sheet_of(state: State, names: Sequence[str]) -> Sheet:
    """What lies on the table, with each player's items, so that the calculator serves the customers itself."""
    terms = state.settings.terms
    players = (Player(name, tally) for name, tally in zip(names, tallies(state), strict=True))
    return Sheet(terms, to_score(state.customers, terms), tuple(players))


def sheet_params(state: State, names: Sequence[str]) -> dict[str, str]:
    """The parameters of /score for this game, with the size card that it was played with."""
    opened = opening.whole(sheet_of(state, names), invented=state.box.practice)
    return to_params(opening.with_size_card(opened, state.box.size_money))
