"""The question behind each drill's link."""

from functools import lru_cache
from typing import Any

from explainer.engine.tonight import Tonight
from explainer.engine.values import Fact
from explainer.teaching.course import AnyCourse
from explainer.teaching.drills.question import Dealer, Drill, Question

SEEDS = range(1, 1_000_000)
ATTEMPTS = 80


def next_seed(seed: int) -> int:
    return seed + 1 if seed + 1 in SEEDS else SEEDS[0]


def drills_of(course: AnyCourse) -> dict[str, Drill[Any]]:
    return {drill.kind: drill for drill in course.drills}


def fits(course: AnyCourse, drill: Drill[Any], tonight: Tonight | None) -> bool:
    """Are its phase and its rule played with these settings or, with none, in the basic game?"""
    tonight = tonight or Tonight.usual(course.rules)
    played = drill.phase in ("", *(phase.id for phase in tonight.phases)) and drill.rules[0] not in tonight.dropped
    return played and not any(name in drill.ignores for name, _ in tonight.changed)


def question(course: AnyCourse, kind: str, seed: int, tonight: Tonight | None = None) -> Question[Any] | None:
    """A question that picks its own player count, and plays by only the house rules that its drill follows."""
    drill, changed = drills_of(course)[kind], tonight.changed if tonight and tonight.game == course.id else ()
    settings = tuple((name, value) for name, value in changed if name in drill.follows)
    return _search(course, drill, seed, settings, None) if fits(course, drill, None) else None


def question_at(course: AnyCourse, kind: str, seed: int, tonight: Tonight | None) -> Question[Any] | None:
    """A question for this player count and these settings. None if they or the owner's values can't produce one."""
    drill = drills_of(course)[kind]
    if not tonight:
        return question(course, kind, seed)
    return _search(course, drill, seed, tonight.changed, tonight.players) if fits(course, drill, tonight) else None


@lru_cache(maxsize=256)
def _search(
    course: AnyCourse, drill: Drill[Any], seed: int, settings: tuple[tuple[str, Fact], ...], players: int | None
) -> Question[Any] | None:
    """The first position that exposes the usual misreading or, if there is none, the first fair one."""
    fair = None
    for attempt in range(ATTEMPTS):
        made = drill.make(Dealer(course.played, dict(settings), players, drill.kind, seed, attempt))
        if made and {option.right for option in made.options} == {True, False}:
            if made.exposes_misreading:
                return made
            fair = fair or made
    return fair


def offered(course: AnyCourse, tonight: Tonight | None = None) -> list[Drill[Any]]:
    return [drill for drill in course.drills if question_at(course, drill.kind, SEEDS[0], tonight)]
