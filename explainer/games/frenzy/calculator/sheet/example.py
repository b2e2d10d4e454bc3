"""The sheet that the calculator offers to start from. Its customers and size money are invented."""

from functools import cache
from pathlib import Path

from explainer.games.frenzy.calculator.sheet import Sheet
from explainer.games.frenzy.calculator.sheet.reading import read_sheet


@cache
def worked_example() -> Sheet:
    """Three nameless players: a tie for first place, a fine, secret customers, and a net point just missed."""
    return read_sheet(Path(__file__).with_suffix(".json").read_bytes())
