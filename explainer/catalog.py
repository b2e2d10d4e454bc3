"""The games by id. Lessons always run on these, so on Frenzy's practice set."""

from collections.abc import Mapping
from typing import Any

from explainer.engine import Game
from explainer.games.belratti.rules.game import Belratti
from explainer.games.frenzy.rules.game import Frenzy

AnyGame = Game[Any, Any]

GAMES: Mapping[str, AnyGame] = {game.id: game for game in (Belratti(), Frenzy())}
