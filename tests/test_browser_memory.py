"""The reader of a browser's memory takes what has the declared shape, and leaves the rest."""

from collections.abc import Mapping
from dataclasses import dataclass, field

import pytest

from explainer.state.browser_memory import MAX_ITEMS, MAX_TEXT, recalled, recalled_each


@dataclass(frozen=True)
class Shelf:
    name: str = "none"
    count: int = 0
    pairs: tuple[tuple[int, int], ...] = ()
    links: Mapping[str, str] = field(default_factory=dict)


@pytest.mark.parametrize(
    ("stored", "read"),
    [
        ({"name": "a", "count": 2, "more": 1}, Shelf("a", 2)),
        ({"name": 1, "count": 2}, Shelf(count=2)),
        ({"name": "x" * (MAX_TEXT + 1), "count": True}, Shelf()),
        ({"name": "\ud800", "count": 2.0}, Shelf()),
        ({"pairs": [[1, 0], [1], [1, "2"], [1, 2, 3], None, [3, 4]]}, Shelf(pairs=((1, 0), (3, 4)))),
        ({"pairs": [[0, 0]] * (MAX_ITEMS + 1)}, Shelf(pairs=((0, 0),) * MAX_ITEMS)),
        ({"links": {"a": "", "b": [], "c": "d"}}, Shelf(links={"a": "", "c": "d"})),
        ([], None),
    ],
)
def test_a_value_of_another_shape_costs_no_other(stored, read):
    assert recalled(Shelf, {"room": {"shelf": stored}}, "room", "shelf") == read


def test_a_path_through_something_else_finds_nothing():
    assert recalled(str, {"room": "text"}, "room", "shelf") is None
    assert recalled_each(int, {"room": [1]}, "room") == {}
    assert recalled_each(int, {"room": {"a": 1, "b": "2"}}, "room") == {"a": 1}
