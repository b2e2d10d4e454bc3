"""Which step of which lesson shows a rule best, for the links that lead from a rule or a diagram to the table."""

from collections.abc import Iterator
from functools import lru_cache

from explainer.engine import Phase
from explainer.engine.tonight import Tonight, for_game
from explainer.teaching.course import AnyCourse
from explainer.teaching.lessons.library import TABLES_KEPT, Lesson, lessons, path_for
from explainer.teaching.lessons.replay import ReplayedStep


def _shown(lesson: Lesson, scene: ReplayedStep) -> Iterator[tuple[int, str]]:
    """Each rule that a step shows, after how plainly: 0 if the step is about it, up to 3 if it only happens there."""
    step, taught = scene.step, lesson.scenario.teaches
    events = (*scene.events, *(event for choice in scene.choices for event in choice.events))
    yield 0, step.rule
    yield from ((1, rule) for rule in step.teaches)
    yield from ((2, choice.refusal.rule) for choice in scene.choices if choice.refusal and choice.listed)
    yield from ((2 if event.rule in step.tell else 3, event.rule) for event in events if event.rule in taught)


@lru_cache(maxsize=TABLES_KEPT)
def _steps(course: AnyCourse, tonight: Tonight | None) -> dict[str, tuple[Lesson, str]]:
    """The guest's own path comes first. A lesson that isn't fitted to tonight never stands for a replaced rule."""
    path, replaced = path_for(course, tonight), tonight.replaced if tonight else {}
    found = [
        ((lesson not in path, plainness), rule, lesson, scene.step.id)
        for lesson in dict.fromkeys((*path, *lessons(course, tonight).values()))
        for scene in lesson.scenes
        for plainness, rule in _shown(lesson, scene)
        if rule not in replaced or lesson in path
    ]
    best: dict[str, tuple[Lesson, str]] = {}
    for _, rule, lesson, step in sorted(found, key=lambda shown: shown[0]):
        best.setdefault(rule, (lesson, step))
    return best


def step_for_rule(course: AnyCourse, rule: str, tonight: Tonight | None = None) -> tuple[Lesson, str] | None:
    """A lesson and its step's id."""
    return _steps(course, for_game(course.id, tonight)).get(rule)


def step_for_phase(course: AnyCourse, phase: Phase, tonight: Tonight | None = None) -> tuple[Lesson, str] | None:
    """That of the phase's rule. If the path lacks one, its first step in which the phase happens."""
    path, by_rule = path_for(course, tonight), step_for_rule(course, phase.rule, tonight)
    if by_rule and by_rule[0] in path:
        return by_rule
    happening = (
        (lesson, scene.step.id)
        for lesson in path
        for scene in lesson.scenes
        if any(event.phase == phase.id for event in (*scene.events, *(scene.goal.events if scene.goal else ())))
    )
    return next(happening, by_rule)
