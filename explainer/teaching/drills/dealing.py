"""The kinds of drill, and the question behind each link."""

from collections.abc import Mapping
from functools import lru_cache

from explainer.engine import Fact
from explainer.engine.tonight import Tonight
from explainer.games.belratti.drills import review as a2
from explainer.games.belratti.drills import round as a1
from explainer.games.frenzy.drills import construction as a3
from explainer.games.frenzy.drills import opening as a4
from explainer.games.frenzy.drills import scoring as a5
from explainer.games.frenzy.rules.box import Box
from explainer.teaching.drills.question import Dealer, Drill, Question
from explainer.web import options

SEEDS = range(1, 1_000_000)
ATTEMPTS = 80

_IN_ORDER = {
    "belratti": a1.DRILLS + a2.DRILLS,
    "frenzy": a3.DRILLS + a4.DRILLS + a5.DRILLS,
}
DRILLS: Mapping[str, Mapping[str, Drill]] = {game: {d.kind: d for d in drills} for game, drills in _IN_ORDER.items()}


def next_seed(seed: int) -> int:
    return seed + 1 if seed + 1 in SEEDS else SEEDS[0]


def question(game: str, kind: str, seed: int, tonight: Tonight | None = None) -> Question | None:
    """None if the box can't produce one, as when its shops are too large ever to fill."""
    changed = tonight.changed if tonight and tonight.game == game else ()
    settings = tuple((name, value) for name, value in changed if name in DRILLS[game][kind].follows)
    return _search(game, options.box(), kind, seed, settings)


@lru_cache(maxsize=256)
def _search(game: str, box: Box, kind: str, seed: int, settings: tuple[tuple[str, Fact], ...]) -> Question | None:
    """The first position that exposes the usual misreading or, if the box has none, the first fair one.

    `box` is there for the cache's key.
    """
    fair = None
    for attempt in range(ATTEMPTS):
        made = DRILLS[game][kind].make(Dealer(options.practice_game(game), dict(settings), kind, seed, attempt))
        if made and {option.right for option in made.options} == {True, False}:
            if made.telling:
                return made
            fair = fair or made
    return fair


def offered(game: str) -> list[Drill]:
    return [drill for drill in DRILLS[game].values() if question(game, drill.kind, SEEDS[0])]
