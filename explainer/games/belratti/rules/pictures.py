"""The site's own picture cards, which stand in for the printed ones, and how alike two of them are."""

import tomllib
from collections import Counter
from collections.abc import Mapping
from pathlib import Path

_TABLE = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))

PICTURES: tuple[str, ...] = tuple(sorted(_TABLE))
TAGS: Mapping[str, tuple[str, ...]] = {picture: tuple(_TABLE[picture]) for picture in PICTURES}

_USES = Counter(tag for tags in TAGS.values() for tag in tags)
_TELLING = (10, 9, 7, 6, 5, 4, 3, 3)  # by a tag's place in a picture's list
_RARITY = 20  # a tag on this many pictures counts half


def _shared(a: str, b: str) -> dict[str, int]:
    """The strength of each tag on both pictures. Whole numbers, so that a game replays alike on every machine."""
    return {
        tag: _TELLING[TAGS[a].index(tag)] * _TELLING[TAGS[b].index(tag)] * 100 * _RARITY // (_RARITY + _USES[tag])
        for tag in sorted(set(TAGS[a]) & set(TAGS[b]))
    }


def similarity(a: str, b: str) -> float:
    """0 with no tag in common, about 0.1 for a colour, and 1 or more for a plain match. The same either way round."""
    return sum(_shared(a, b).values()) / 10_000


def link(a: str, b: str) -> str | None:
    """The strongest tag that the two pictures share."""
    shared = _shared(a, b)
    return max(shared, key=shared.__getitem__, default=None)
