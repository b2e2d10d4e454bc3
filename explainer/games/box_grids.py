"""A game's box file as flat grids, for the box editor."""

import re
import unicodedata
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

from explainer.text.strings import Words

Row = dict[str, Any]  # by column; a blank cell is None
Rows = dict[str, list[Row]]  # by grid
PRINTED = "printed"  # in every row: whether the owner has said that its values are those in their box
WHOLE_NUMBER = re.compile(r"([+-]?[0-9]{1,9})(?:\.00?)?")  # a spreadsheet may show 2 as 2.0 or 2.00
MAX_TEXT = 40  # characters that a cell keeps of what is no number


@dataclass(frozen=True, slots=True)
class Column:
    name: str
    title: str
    numbers: range = range(0)
    choices: Mapping[str, str] = field(default_factory=dict)  # each with its title, in a column that has no numbers
    required: bool = False

    def read(self, typed: str | None) -> int | str | None:
        """What was typed or pasted into a cell. Anything that it can't mean stays as text, for `fault` to name."""
        text = (typed or "").strip()
        if self.choices:
            return next((value for value, title in self.choices.items() if title == text), text or None)
        number = WHOLE_NUMBER.fullmatch(unicodedata.normalize("NFKC", text))
        return int(number[1]) if number else text[:MAX_TEXT] or None

    def fault(self, t: Words, value: object) -> str | None:
        if value is None:
            return t("box_editor.fault.blank", column=self.title) if self.required else None
        if self.choices:
            return None if value in self.choices else t("box_editor.fault.choice", column=self.title, value=value)
        if type(value) is int and value in self.numbers:
            return None
        cause = "text" if isinstance(value, str) else "number"
        return t(
            f"box_editor.fault.{cause}", column=self.title, low=self.numbers[0], high=self.numbers[-1], value=value
        )


@dataclass(frozen=True, slots=True)
class Grid:
    name: str
    title: str
    help: str
    columns: Sequence[Column]
    labels: Sequence[str]  # one for each row


@dataclass(frozen=True, slots=True)
class RowFault:
    grid: str
    row: int
    cause: str


def unconfirmed(rows: Sequence[Row]) -> int:
    """How many rows the owner has not called printed. Blank ones count, since "no reward" can be invented too."""
    return sum(not row[PRINTED] for row in rows)


class BoxGrids(Protocol):
    """What the editor asks of a game, which it may not import."""

    open_ended: Collection[str]  # the grids that a file may make longer

    def practice(self) -> Rows: ...

    def from_file(self, data: Mapping[str, Any]) -> Rows:
        """Faulty values come along, for `faults` to name. Raises FaultError for what no cell can hold."""

    def from_link(self, packed: str, rows: Rows) -> Rows:
        """With the rows that the link holds replaced and ticked. Raises BrokenLinkError."""

    def grids(self, t: Words, rows: Rows) -> Sequence[Grid]: ...

    def faults(self, t: Words, rows: Rows) -> list[RowFault]: ...

    def to_file(self, rows: Rows) -> dict[str, Any]:
        """It is marked as practice data while any row is unconfirmed. Raises FaultError."""

    def to_link(self, t: Words, rows: Rows) -> tuple[str, list[RowFault]]:
        """The `box` parameter of the confirmed rows, and those of them that it can't hold."""
