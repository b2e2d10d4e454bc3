"""The owner's box file. docs/box-file.md has the format."""

import tomllib
from pathlib import Path

from explainer.engine import SetupError
from explainer.games.frenzy.rules.box import Box, box_from
from explainer.text.files import UnreadableError, read_text


def read_box(path: str) -> Box:
    try:
        return box_from(tomllib.loads(read_text(Path(path))))
    except (UnreadableError, tomllib.TOMLDecodeError, SetupError, RecursionError) as error:
        raise SetupError(f"{path}: {error}") from error
