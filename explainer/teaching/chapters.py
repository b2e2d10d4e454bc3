"""A game's lessons and rules, sorted into one chapter for each phase."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import dropwhile, takewhile

from explainer.engine.flow import Phase
from explainer.engine.tonight import Tonight, every_tonight
from explainer.teaching.course import AnyCourse
from explainer.teaching.lessons.library import CACHED_TONIGHTS, Lesson, lessons_aside, path_for
from explainer.teaching.lessons.replay import ReplayedStep
from explainer.teaching.lessons.showing import phase_shown, step_for_phase
from explainer.teaching.rules_text import rule_sections


@dataclass(frozen=True)
class LessonStep:
    lesson: Lesson
    index: int

    @property
    def scene(self) -> ReplayedStep:
        return self.lesson.scenes[self.index]

    @property
    def phase(self) -> str:
        return phase_shown(self.lesson, self.scene)


def steps_of(lessons: Iterable[Lesson]) -> tuple[LessonStep, ...]:
    return tuple(LessonStep(lesson, index) for lesson in lessons for index in range(len(lesson.scenes)))


@dataclass(frozen=True)
class Chapter:
    tonight: Tonight
    phase: Phase
    steps: tuple[LessonStep, ...]  # the core path's, in its order
    side_lessons: tuple[Lesson, ...]
    rules: tuple[str, ...]


def _rules_by_phase(course: AnyCourse) -> dict[str, list[str]]:
    """In rules.md, a phase's rules run from its own to the next phase's, or to the end of that part."""
    game = course.rules
    ids, firsts = list(rule_sections(game, "en")), {phase.rule for phase in game.phases}

    def rules_from(first: str) -> list[str]:
        _, *later = dropwhile(lambda rule: rule != first, ids)
        return [first, *takewhile(lambda rule: rule in game.rulebook.ids and rule not in firsts, later)]

    return {phase.id: rules_from(phase.rule) for phase in game.phases}


def _borrowed(course: AnyCourse, phase: Phase, tonight: Tonight) -> Sequence[LessonStep]:
    """For a phase that no step is about, the step that plays it through."""
    if not (found := step_for_phase(course, phase, tonight)):
        return ()
    return [step for step in steps_of(found[:1]) if step.scene.step.id == found[1]]


@lru_cache(maxsize=CACHED_TONIGHTS)
def chapters(course: AnyCourse, tonight: Tonight) -> tuple[Chapter, ...]:
    """In the order of play."""
    core, aside = steps_of(path_for(course, tonight)), lessons_aside(course, tonight)
    own_rules = _rules_by_phase(course)
    placed = {rule for rules in own_rules.values() for rule in rules}
    found = []
    for phase in tonight.phases:
        sides = [lesson for lesson in aside if LessonStep(lesson, 0).phase == phase.id]
        steps = [step for step in core if step.phase == phase.id] or _borrowed(course, phase, tonight)
        taught = (rule for step in (*steps, *steps_of(sides)) for rule in step.scene.step.teaches)
        rules = dict.fromkeys([*own_rules[phase.id], *(rule for rule in taught if rule not in placed)])
        played = (rule for rule in rules if rule not in tonight.dropped)
        if steps:
            found.append(Chapter(tonight, phase, tuple(steps), tuple(sides), tuple(played)))
    return tuple(found)


@lru_cache(maxsize=128)
def tonight_for(lesson: Lesson) -> Tonight:
    """Settings under which the lesson is in a chapter: the basic game's, if it is played there."""
    course, usual = lesson.course, Tonight.usual(lesson.course.rules)

    def candidates() -> Iterator[Tonight]:
        yield from (usual, *(scene.deal.tonight for scene in lesson.scenes))
        yield from (tonight for tonight in every_tonight(course.rules) if lesson.scenario.when & tonight.choices)

    return next((one for one in candidates() if lesson in (*path_for(course, one), *lessons_aside(course, one))), usual)
