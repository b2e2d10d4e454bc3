"""The owner's box file. docs/author/files.md has the format."""

from pathlib import Path

from explainer.engine.faults import located
from explainer.games.box_ticks import read_ticks
from explainer.games.frenzy.box_grids import FrenzyGrids
from explainer.games.frenzy.rules.box import Box, PartlyPrintedBox, box_from
from explainer.text.files import read_text
from explainer.text.toml import parse_toml


def read_box(path: str) -> Box:
    with located(Path(path)):
        text = read_text(Path(path))
        data = parse_toml(text)
        box = box_from(data)
        ticked, _ = read_ticks(text, FrenzyGrids().from_file(data))
    return PartlyPrintedBox(box, ticked) if box.practice else box
