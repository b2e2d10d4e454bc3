"""The comment in a box file that says which of its rows the owner has ticked as printed."""

import json
import re
import zlib
from collections.abc import Collection

from explainer.games.box_grids import PRINTED, Row, Rows

TICKS = "# ticked:"
Place = tuple[str, int]  # a grid, and a row of it from 0


def _mark(grid: str, number: int, row: Row) -> str:
    """Stands for a tick. It fits only this row with these values, so damage can't move it to another."""
    values = {column: value for column, value in row.items() if column != PRINTED and value is not None}
    return f"{zlib.crc32(json.dumps([grid, number, values], sort_keys=True).encode()):08x}"


def _marks(rows: Rows) -> dict[Place, str]:
    return {(name, n): _mark(name, n, row) for name, grid in rows.items() for n, row in enumerate(grid)}


def ticks_comment(rows: Rows, ticked: Collection[Place]) -> str:
    return " ".join([TICKS, *(mark for place, mark in _marks(rows).items() if place in ticked)])


def read_ticks(text: str, rows: Rows) -> tuple[set[Place], int]:
    """The rows that a file's text ticks, and how many of its ticks fit none of them."""
    written = set(" ".join(re.findall(f"{TICKS}(.*)", text)).split())
    ticked = {place for place, mark in _marks(rows).items() if mark in written}
    return ticked, len(written) - len(ticked)
