"""What the person who runs the site can set, through flags of `explainer` or the environment."""

import os
import tomllib
from functools import cache
from pathlib import Path

from explainer.catalog import GAMES, AnyGame
from explainer.engine import SetupError
from explainer.games.frenzy.rules.box import PRACTICE, Box, box_from
from explainer.games.frenzy.rules.game import Frenzy
from explainer.text.files import UnreadableError, read_text

BOX = "EXPLAINER_BOX"
PUBLIC_URL = "EXPLAINER_PUBLIC_URL"


def public_url() -> str:
    """The address that shared links start with, ending in a slash, or "" if none is set."""
    address = os.environ.get(PUBLIC_URL, "").strip()
    return address.rstrip("/") + "/" if address else ""


@cache
def read_box(path: str) -> Box:
    try:
        return box_from(tomllib.loads(read_text(Path(path))))
    except (UnreadableError, tomllib.TOMLDecodeError, SetupError, RecursionError) as error:
        raise SetupError(f"{path}: {error}") from error


def box() -> Box:
    """The owner's box if one is set, else the practice set."""
    path = os.environ.get(BOX)
    return read_box(path) if path else PRACTICE


def practice_game(game_id: str) -> AnyGame:
    """The game as drills, practice games and the host's kit play it: Frenzy with the owner's box."""
    return Frenzy(box()) if game_id == Frenzy.id else GAMES[game_id]
