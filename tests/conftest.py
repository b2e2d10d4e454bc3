import pytest

from explainer.catalog import GAMES


@pytest.fixture(autouse=True)
def _practice_set_again():
    """A test may serve an owner's box; the next one starts without it."""
    before = dict(GAMES)
    yield
    GAMES.update(before)
