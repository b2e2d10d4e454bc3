"""The site's own picture cards, which stand in for the printed ones, and how alike two of them are."""

import tomllib
from collections.abc import Mapping
from pathlib import Path

_TABLE = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))

PICTURES: tuple[str, ...] = tuple(sorted(_TABLE))
TAGS: Mapping[str, tuple[str, ...]] = {picture: tuple(_TABLE[picture]) for picture in PICTURES}
