"""The owner's box file. docs/box-file.md has the format."""

from pathlib import Path

from explainer.engine.values import SetupError
from explainer.games.box_ticks import read_ticks
from explainer.games.frenzy.box_grids import FrenzyGrids
from explainer.games.frenzy.rules.box import Box, PartlyPrintedBox, box_from
from explainer.text.files import UnreadableError, read_text
from explainer.text.toml import parse_toml


class BoxFileError(SetupError):
    def __init__(self, path: str, cause: Exception) -> None:
        super().__init__(f"{path}: {cause}")
        self.cause = cause


def read_box(path: str) -> Box:
    try:
        text = read_text(Path(path))
        data = parse_toml(text)
        box = box_from(data)
        ticked, _ = read_ticks(text, FrenzyGrids().from_file(data))
    except (UnreadableError, SetupError) as error:
        raise BoxFileError(path, error) from error
    return PartlyPrintedBox(box, ticked) if box.practice else box
