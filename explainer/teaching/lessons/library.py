"""The lessons, found by folder, and the paths through them."""

import logging
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cache, cached_property, lru_cache
from pathlib import Path

from explainer.engine.faults import FaultError
from explainer.engine.moves import Event
from explainer.engine.tonight import Tonight, for_game
from explainer.teaching.course import AnyCourse
from explainer.teaching.lessons.replay import ReplayedStep, replay
from explainer.teaching.lessons.scenario import Scenario, fitted_to_tonight, read_scenario
from explainer.teaching.lessons.text import LessonText, read_lesson_text
from explainer.teaching.rules_text import rule_title
from explainer.text.faults import in_english
from explainer.text.folders import CONTENT, SCENARIOS
from explainer.text.markdown import plain
from explainer.text.strings import LANGUAGES, Words

WORDS_A_MINUTE = 150
SECONDS_A_DECISION = 8
SECONDS_AN_EVENT, LONGEST_REPLAY = 0.48, 4.5  # as client/motion/trips.js plays them
CACHED_TONIGHTS = 16  # whose lessons stay replayed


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
    tonight: Tonight | None = field(default=None, compare=False, repr=False)  # the guest's table that it was loaded for

    @cached_property
    def seconds(self) -> int:
        """For a learner who chooses right: the English words around the table, the replays and the decisions."""
        text, t = self.texts["en"], Words("en")
        read, waited = [text.title], 0.0
        for scene, step in zip(self.scenes, text.steps, strict=True):
            words, goal = self.course.narrator(t, scene.seat), scene.goal
            replays = scene.events, goal.events if goal else ()
            read += [step.title, plain(step.prompt), *step.labels.values(), t("ui.next")]
            read += (words.event(event) for events in replays for event in told(scene, events))
            waited += sum(min(LONGEST_REPLAY, len(events) * SECONDS_AN_EVENT) for events in replays)
            if goal:
                rule = t("ui.rule_link", title=rule_title(self.course.rules, scene.reason(goal), "en", None))
                read += [t("ui.verdict.right"), plain(step.replies[goal.id]), rule]
                waited += SECONDS_A_DECISION
        return round(len(" ".join(read).split()) * 60 / WORDS_A_MINUTE + waited)


def scenario_files(game: str, scenarios: Path = SCENARIOS) -> list[Path]:
    return sorted((scenarios / game).glob("*.toml"))


def _lesson(
    scenario: Scenario, course: AnyCourse, content: Path, tonight: Tonight | None, earlier: Lesson | None
) -> Lesson:
    """`earlier` is the lesson whose game this one may continue. Raises FaultError."""
    if not scenario.continues:
        scenes = replay(scenario, course.rules)
    elif earlier:
        scenario = replace(scenario, habits=scenario.habits + earlier.scenario.habits)
        scenes = replay(scenario, course.rules, earlier.scenes[-1])
    else:
        raise FaultError("continues", file=scenario.path)
    texts = {
        lang: read_lesson_text(
            content / lang / course.id / "lessons" / f"{scenario.id}.md", course, lang, scenario, scenes
        )
        for lang in LANGUAGES
    }
    return Lesson(course.id, scenario.id, course, scenario, scenes, texts, tonight)


def load_lesson(path: Path, course: AnyCourse, content: Path = CONTENT) -> Lesson:
    """For a learner with no table. Raises FaultError."""
    return _lesson(read_scenario(path, course.rules), course, content, None, None)


def _continued(lesson: Lesson, earlier: Lesson | None) -> Lesson | None:
    """The lesson whose game the one after this may continue."""
    return lesson if lesson.scenario.tonight and not lesson.scenario.standalone else earlier


def load_in_turn(paths: Iterable[Path], course: AnyCourse, content: Path = CONTENT) -> Iterator[Lesson | FaultError]:
    """Each lesson as a learner with no table gets it, or its fault."""
    earlier = None
    for path in paths:
        try:
            yield (lesson := _lesson(read_scenario(path, course.rules), course, content, None, earlier))
            earlier = _continued(lesson, earlier)
        except FaultError as error:
            yield error


def deal_in_turn(general: Iterable[Lesson], tonight: Tonight, content: Path = CONTENT) -> Iterator[Lesson | FaultError]:
    """Each of those lessons at this table, or its fault. One that can't be dealt for the table is passed over."""
    earlier = None
    for lesson in general:
        if not lesson.scenario.tonight:
            yield replace(lesson, tonight=tonight)
        elif not lesson.scenario.unless & tonight.choices:
            try:
                scenario = read_scenario(lesson.scenario.path, lesson.course.rules, tonight)
                scenario = fitted_to_tonight(scenario, tonight) if scenario.standalone else scenario
                if scenario.steps:
                    yield (dealt := _lesson(scenario, lesson.course, content, tonight, earlier))
                    earlier = _continued(dealt, earlier)
            except FaultError as error:
                yield error


def _sound(loaded: Iterable[Lesson | FaultError]) -> dict[str, Lesson]:
    """A broken one is logged and left out, so that the others still open."""
    found = {}
    for lesson in loaded:
        if isinstance(lesson, FaultError):
            logging.getLogger(__name__).warning("%s", in_english(lesson))
        else:
            found[lesson.id] = lesson
    return found


@cache
def _with_no_tonight(course: AnyCourse) -> dict[str, Lesson]:
    return _sound(load_in_turn(scenario_files(course.id), course))


@lru_cache(maxsize=CACHED_TONIGHTS)
def _for_tonight(course: AnyCourse, tonight: Tonight) -> dict[str, Lesson]:
    general = _with_no_tonight(course)
    return general | _sound(deal_in_turn(general.values(), tonight))


def lessons(course: AnyCourse, tonight: Tonight | None = None) -> dict[str, Lesson]:
    """By id, in the order of their files. One that can't be dealt for tonight is as a learner with no table gets it."""
    tonight = for_game(course.id, tonight)
    return _for_tonight(course, replace(tonight, answers=())) if tonight else _with_no_tonight(course)


def core_path(course: AnyCourse) -> list[Lesson]:
    return [lesson for lesson in lessons(course).values() if lesson.scenario.core]


def on_path(found: Collection[Lesson], tonight: Tonight) -> list[Lesson]:
    core = [lesson for lesson in found if lesson.scenario.core and not lesson.scenario.unless & tonight.choices]
    return core + [lesson for lesson in found if lesson.scenario.when & tonight.choices and lesson not in core]


def path_for(course: AnyCourse, tonight: Tonight | None) -> list[Lesson]:
    tonight = for_game(course.id, tonight)
    return on_path(lessons(course, tonight).values(), tonight) if tonight else core_path(course)


def untrue_rules(lesson: Lesson, tonight: Tonight) -> Iterator[tuple[str, str]]:
    """Each step and rule of it that this table drops, or replaces by a choice for which the step isn't written."""
    for index, scene in enumerate(lesson.scenes):
        worded = frozenset.intersection(*(text.steps[index].fitted_to for text in lesson.texts.values()))
        fitted_to = lesson.scenario.when | scene.step.fitted_to | scene.deal.named | worded
        for rule in scene.step.teaches:
            if rule in tonight.dropped or (rule in tonight.replaced and tonight.replaced[rule] not in fitted_to):
                yield scene.step.id, rule


def true_at(lesson: Lesson, scene: ReplayedStep, tonight: Tonight) -> bool:
    """Whether the step is played by this table's rules. A lesson with a fixed deal may seat another count."""
    dealt = scene.deal.tonight if lesson.scenario.tonight else scene.deal.tonight.with_players(tonight.players)
    wanted = not lesson.scenario.unless & tonight.choices
    return wanted and dealt.choices == tonight.choices and scene.step.id not in dict(untrue_rules(lesson, tonight))


def aside(found: Collection[Lesson], tonight: Tonight) -> list[Lesson]:
    """Those off the path that are true at this table."""
    path = on_path(found, tonight)
    return [one for one in found if one not in path and all(true_at(one, scene, tonight) for scene in one.scenes)]


def lessons_aside(course: AnyCourse, tonight: Tonight | None) -> list[Lesson]:
    found, tonight = lessons(course, tonight).values(), for_game(course.id, tonight)
    return aside(found, tonight) if tonight else [lesson for lesson in found if not lesson.scenario.core]


def redirect(course: AnyCourse, tonight: Tonight | None, lesson: str, step: str) -> tuple[Lesson, int] | None:
    """The lesson and step that `was` this address. With no step, the first that was a part of that lesson."""
    for found in lessons(course, tonight).values():
        for index, scene in enumerate(found.scenes):
            if any(old == f"{lesson}/{step}" if step else old.startswith(f"{lesson}/") for old in scene.step.was):
                return found, index
    return None


def minutes(path: Iterable[Lesson]) -> int:
    """Rounded up."""
    return -(-sum(lesson.seconds for lesson in path) // 60)
