"""Diagrams as Graphviz laid them out beforehand, so that showing one needs no Graphviz.

A layout holds no words, only the room for them. `python -m tools.diagrams` writes each game's layouts.json.
"""

import json
import unicodedata
from functools import cache
from hashlib import blake2b
from pathlib import Path
from typing import NotRequired, TypedDict

from explainer.teaching.diagram import Arrow, Diagram, Node
from explainer.text.folders import GAME_FOLDERS

LETTER, MARGIN, NODE_WIDTH = 7, 16, 180  # points


class Shape(TypedDict):
    """An SVG element."""

    tag: str
    attributes: dict[str, str]
    children: NotRequired[list["Shape"]]
    line: NotRequired[int]  # of a text: its place in `Diagram.lines`
    node: NotRequired[int]  # of a link: its place in `Diagram.nodes`


def width_of(line: str) -> int:
    """In points, with its margins, reckoned with no font."""
    return sum(2 if unicodedata.east_asian_width(letter) == "W" else 1 for letter in line) * LETTER + MARGIN


def room_for(part: Node | Arrow) -> int:
    """The width of its longest line. All that fits in a node takes the same room."""
    width = max(map(width_of, part.lines), default=MARGIN)
    return max(width, NODE_WIDTH) if isinstance(part, Node) else width


def _outline(diagram: Diagram) -> str:
    nodes = [(node.id, node.kind, len(node.lines)) for node in diagram.nodes]
    arrows = [(arrow.source, arrow.target, arrow.detour, len(arrow.lines)) for arrow in diagram.arrows]
    return blake2b(json.dumps([nodes, arrows]).encode(), digest_size=6).hexdigest()


def layout_key(diagram: Diagram) -> str:
    """All that a layout depends on: the nodes, arrows and numbers of lines, then the room for each label."""
    return " ".join((_outline(diagram), *(str(room_for(part)) for part in diagram.parts)))


def layouts_file(game: str) -> Path:
    return GAME_FOLDERS / game / "layouts.json"


@cache
def stored_layouts(game: str) -> dict[str, Shape]:
    """By key. A file that is missing or broken holds none, which `explainer check` reports."""
    try:
        return dict(json.loads(layouts_file(game).read_bytes()))
    except (OSError, ValueError, TypeError):
        return {}


def layout_of(game: str, diagram: Diagram) -> Shape | None:
    """After a label's length has changed, the layout from before serves until they are renewed."""
    stored, outline = stored_layouts(game), _outline(diagram)
    alike = (shape for key, shape in stored.items() if key.startswith(outline))
    return stored.get(layout_key(diagram)) or next(alike, None)
