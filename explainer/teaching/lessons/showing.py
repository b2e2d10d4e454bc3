"""Which step of which lesson shows a rule or a phase best, for the links that lead to the lessons."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from explainer.engine.flow import Phase
from explainer.engine.tonight import Tonight, for_game
from explainer.teaching.course import AnyCourse
from explainer.teaching.lessons.library import CACHED_TONIGHTS, Lesson, lessons_aside, path_for
from explainer.teaching.lessons.replay import ReplayedStep


def _shown(lesson: Lesson, scene: ReplayedStep) -> Iterator[tuple[int, str]]:
    """Each rule that a step shows, after how plainly: 0 if the step is about it, up to 3 if it only happens there."""
    step, taught = scene.step, lesson.scenario.teaches
    events = (*scene.events, *(event for choice in scene.choices for event in choice.events))
    yield 0, step.rule
    yield from ((1, rule) for rule in step.teaches)
    yield from ((2, choice.refusal.rule) for choice in scene.choices if choice.refusal and choice.listed)
    yield from ((2 if event.rule in step.tell else 3, event.rule) for event in events if event.rule in taught)


def best_steps(path: Sequence[Lesson], aside: Sequence[Lesson]) -> dict[str, tuple[Lesson, str]]:
    """By rule, a lesson and its step's id. The path comes first."""
    found = [
        ((lesson not in path, plainness), rule, lesson, scene.step.id)
        for lesson in (*path, *aside)
        for scene in lesson.scenes
        for plainness, rule in _shown(lesson, scene)
    ]
    best: dict[str, tuple[Lesson, str]] = {}
    for _, rule, lesson, step in sorted(found, key=lambda shown: shown[0]):
        best.setdefault(rule, (lesson, step))
    return best


@lru_cache(maxsize=CACHED_TONIGHTS)
def _steps(course: AnyCourse, tonight: Tonight | None) -> dict[str, tuple[Lesson, str]]:
    return best_steps(path_for(course, tonight), lessons_aside(course, tonight))


def step_for_rule(course: AnyCourse, rule: str, tonight: Tonight | None = None) -> tuple[Lesson, str] | None:
    """A lesson that is true at tonight's table, and its step's id."""
    return _steps(course, for_game(course.id, tonight)).get(rule)


def phase_shown(lesson: Lesson, scene: ReplayedStep) -> str:
    """The phase in which the step's rule acts, which the table may only pass through between two decisions."""
    game, step = lesson.course.rules, scene.step
    events = (*(scene.goal.events if scene.goal else ()), *reversed(scene.events))
    rules = [step.rule] if step.rule else step.tell
    # A variant is announced at every deal, which doesn't make its lesson one on the set-up.
    known = {phase.id for phase in game.phases[1:]}.union(lesson.scenario.phases)
    found = (
        *(phase.id for phase in game.phases if phase.rule == step.rule and phase.id in lesson.scenario.phases),
        *(event.phase for event in events if event.rule in rules and event.phase in known),
        *(phase for phase in lesson.scenario.phases if phase == game.facts(scene.state)["phase"]),
    )
    return found[0] if found else lesson.scenario.phases[0]


def _enters(lesson: Lesson, scene: ReplayedStep, phase: Phase) -> bool:
    """Whether the step is about the phase or, in a lesson on that phase, plays it through."""
    if phase_shown(lesson, scene) == phase.id:
        return True
    left = lesson.course.rules.facts(scene.end)["phase"] != phase.id
    events = scene.goal.events if scene.goal and left else ()
    played = phase.rule in scene.step.teaches or any(event.rule == phase.rule for event in events)
    return played and phase.id in lesson.scenario.phases


def step_for_phase(course: AnyCourse, phase: Phase, tonight: Tonight | None = None) -> tuple[Lesson, str] | None:
    """Where the phase starts: in the path's lesson on it or, failing that, in any other."""
    path = path_for(course, tonight)
    listed = (*sorted(path, key=lambda one: phase.id not in one.scenario.phases), *lessons_aside(course, tonight))
    return next(((one, scene.step.id) for one in listed for scene in one.scenes if _enters(one, scene, phase)), None)
