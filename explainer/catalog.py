"""The one list of games."""

from explainer.engine.tonight import Tonight
from explainer.games.belratti.module import BELRATTI
from explainer.games.frenzy.box_file import read_box
from explainer.games.frenzy.module import frenzy
from explainer.games.module import AnyModule, OwnPage

_LISTED: tuple[AnyModule, ...] = (BELRATTI, frenzy())

GAMES = {game.id: game for game in _LISTED}


def use_box(path: str) -> None:
    """Called once, before serving: Frenzy is played with the values in this file. Raises FaultError."""
    game = frenzy(read_box(path))
    GAMES[game.id] = game


def own_pages() -> dict[str, OwnPage]:
    """The pages that single games add to the site, by path."""
    return {page.path: page for game in GAMES.values() for page in game.pages}


def parse_tonight(text: str) -> Tonight | None:
    return Tonight.parse(text, {game.id: game.rules for game in GAMES.values()})
