from pathlib import Path

import pytest

from explainer.games.frenzy.calculator.sheet.reading import read_sheet


@pytest.fixture(scope="session")
def sheets():
    return Path(__file__).parents[1] / "fixtures" / "sheets"


@pytest.fixture(scope="session")
def friends(sheets):
    """A usual game: five players with Hangul names."""
    return read_sheet((sheets / "five-friends.json").read_bytes())
