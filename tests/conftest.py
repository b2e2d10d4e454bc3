import gc

import pytest

from explainer.catalog import GAMES


def pytest_collection_finish():
    """Modules and collected tests last for the whole run, so the garbage collector need not go through them again."""
    gc.freeze()


@pytest.fixture(autouse=True)
def _practice_set_again():
    """A test may serve an owner's box; the next one starts without it."""
    before = dict(GAMES)
    yield
    GAMES.update(before)
