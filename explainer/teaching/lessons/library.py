"""The lessons, found by folder, and the paths through them."""

import logging
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path

from explainer.engine import Event
from explainer.engine.tonight import Tonight
from explainer.teaching.course import AnyCourse
from explainer.teaching.lessons.replay import ReplayedStep, replay
from explainer.teaching.lessons.scenario import LessonError, Scenario, read_scenario
from explainer.teaching.lessons.text import LessonText, read_lesson_text
from explainer.text.folders import CONTENT, SCENARIOS
from explainer.text.markdown import plain
from explainer.text.strings import LANGUAGES, Words

WORDS_A_MINUTE = 200
SECONDS_A_DECISION = 5


def told(scene: ReplayedStep, events: Iterable[Event]) -> list[Event]:
    """The events that a step spells out. The rest are folded away."""
    return [event for event in events if event.rule in scene.step.tell]


@dataclass(frozen=True)
class Lesson:
    """Equal by game and id, since two visitors who arrive at once may each load their own."""

    game: str
    id: str
    course: AnyCourse = field(compare=False, repr=False)
    scenario: Scenario = field(compare=False, repr=False)
    scenes: tuple[ReplayedStep, ...] = field(compare=False, repr=False)
    texts: Mapping[str, LessonText] = field(compare=False, repr=False)  # by language

    @cached_property
    def seconds(self) -> int:
        """For a learner who chooses right: the English words on the way, plus the decisions."""
        text = self.texts["en"]
        read = [text.title]
        for scene, step in zip(self.scenes, text.steps, strict=True):
            words, goal = self.course.narrator(Words("en"), scene.seat), scene.goal
            read += [step.title, plain(step.prompt), *step.labels.values()]
            read += [plain(step.replies[goal.id])] if goal else []
            read += map(words.event, told(scene, scene.events + (goal.events if goal else ())))
        decisions = sum(bool(scene.choices) for scene in self.scenes)
        return round(len(" ".join(read).split()) * 60 / WORDS_A_MINUTE) + decisions * SECONDS_A_DECISION


def scenario_files(game: str, scenarios: Path = SCENARIOS) -> list[Path]:
    return sorted((scenarios / game).glob("*.toml"))


def load_lesson(path: Path, course: AnyCourse, content: Path = CONTENT) -> Lesson:
    """Raises LessonError."""
    scenario = read_scenario(path, course.rules)
    scenes = replay(scenario, course.rules)
    texts = {
        lang: read_lesson_text(content / lang / course.id / "lessons" / f"{scenario.id}.md", course.rules, scenes)
        for lang in LANGUAGES
    }
    return Lesson(course.id, scenario.id, course, scenario, scenes, texts)


@cache
def lessons(course: AnyCourse) -> dict[str, Lesson]:
    """By id, in the order of their files. A broken one is logged and left out, so that the others still open."""
    found = {}
    for path in scenario_files(course.id):
        try:
            lesson = load_lesson(path, course)
            found[lesson.id] = lesson
        except LessonError as error:
            logging.getLogger(__name__).warning("%s", error)
    return found


def core_path(course: AnyCourse) -> list[Lesson]:
    return [lesson for lesson in lessons(course).values() if lesson.scenario.core]


def extra_lessons(course: AnyCourse, tonight: Tonight) -> list[Lesson]:
    """The side lessons that a table's choices call for."""
    return [lesson for lesson in lessons(course).values() if lesson.scenario.when & tonight.choices]


def path_for(course: AnyCourse, tonight: Tonight | None) -> list[Lesson]:
    if not tonight or tonight.game != course.id:
        return core_path(course)
    core = [lesson for lesson in core_path(course) if not lesson.scenario.unless & tonight.choices]
    return core + extra_lessons(course, tonight)


def minutes(path: Iterable[Lesson]) -> int:
    """Rounded up."""
    return -(-sum(lesson.seconds for lesson in path) // 60)


def lesson_for_rule(course: AnyCourse, rule: str) -> Lesson | None:
    return next((lesson for lesson in lessons(course).values() if rule in lesson.scenario.teaches), None)


def lesson_for_phase(course: AnyCourse, phase: str) -> Lesson | None:
    return next((lesson for lesson in lessons(course).values() if phase in lesson.scenario.phases), None)
