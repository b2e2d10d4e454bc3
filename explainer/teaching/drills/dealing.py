"""The question behind each drill's link."""

from functools import lru_cache
from typing import Any

from explainer.engine import Fact
from explainer.engine.tonight import Tonight
from explainer.teaching.course import AnyCourse
from explainer.teaching.drills.question import Dealer, Drill, Question

SEEDS = range(1, 1_000_000)
ATTEMPTS = 80


def next_seed(seed: int) -> int:
    return seed + 1 if seed + 1 in SEEDS else SEEDS[0]


def drills_of(course: AnyCourse) -> dict[str, Drill[Any]]:
    return {drill.kind: drill for drill in course.drills}


def question(course: AnyCourse, kind: str, seed: int, tonight: Tonight | None = None) -> Question[Any] | None:
    """None if the owner's values can't produce one."""
    drill, changed = drills_of(course)[kind], tonight.changed if tonight and tonight.game == course.id else ()
    return _search(course, drill, seed, tuple((name, value) for name, value in changed if name in drill.follows))


@lru_cache(maxsize=256)
def _search(
    course: AnyCourse, drill: Drill[Any], seed: int, settings: tuple[tuple[str, Fact], ...]
) -> Question[Any] | None:
    """The first position that exposes the usual misreading or, if there is none, the first fair one."""
    fair = None
    for attempt in range(ATTEMPTS):
        made = drill.make(Dealer(course.played, dict(settings), drill.kind, seed, attempt))
        if made and {option.right for option in made.options} == {True, False}:
            if made.exposes_misreading:
                return made
            fair = fair or made
    return fair


def offered(course: AnyCourse) -> list[Drill[Any]]:
    return [drill for drill in course.drills if question(course, drill.kind, SEEDS[0])]
