"""Faults in a game's lessons: each on its own, and all together."""

from collections.abc import Iterator
from pathlib import Path

from explainer.checks.texts import prose_faults
from explainer.games.module import AnyModule
from explainer.pages.learn.step import choice_offers
from explainer.teaching.lessons.library import Lesson, load_lesson, scenario_files
from explainer.teaching.lessons.replay import rules_met
from explainer.teaching.lessons.scenario import LessonError
from explainer.text.strings import Words
from explainer.widgets.taps import Taps


def _table_faults(lesson: Lesson, game: AnyModule) -> Iterator[str]:
    table = game.table
    for index, scene in enumerate(lesson.scenes):
        where = f"{lesson.scenario.path}: step {scene.step.id!r}"
        for used, known in ((scene.step.zones or (), table.zones), (scene.step.conceal, table.concealable)):
            yield from (f"{where}: {name!r} is not one of {', '.join(known)}" for name in used if name not in known)
        offers = choice_offers(lesson, index, "en", lambda choice: {"href": choice})
        paths = [offer.path for offer in offers]
        if any(a is not b and b[: len(a)] == a for a in paths for b in paths):
            yield f"{where}: two options are made by the same taps"
        for held in dict.fromkeys(path[:depth] for path in paths for depth in range(len(path))):
            taps = Taps(offers, held, lambda path: {"href": "held"}, eager=True)
            if sum(path[: len(held)] == held for path in paths) > 1 or not held:
                try:
                    table.draw(
                        game.narrator(Words("en")),
                        game.rules.view(scene.state, scene.seat),
                        taps,
                        zones=scene.step.zones,
                    )
                except KeyError as error:
                    yield f"{where}: an option taps something that the step's zones don't show ({error})"


def lesson_faults(lesson: Lesson, game: AnyModule) -> Iterator[str]:
    asked = {scene.step.rule for scene in lesson.scenes if scene.choices} & game.rules.rulebook.unraised
    for rule in lesson.scenario.teaches:
        if rule not in rules_met(lesson.scenes) | asked:
            cause = (
                "no question is about it"
                if rule in game.rules.rulebook.unraised
                else "its replay neither raises nor refuses it"
            )
            yield f"{lesson.scenario.path}: teaches {rule}, but {cause}"
    for text in lesson.texts.values():
        for source in (text.blurb, *(part for step in text.steps for part in (step.prompt, *step.replies.values()))):
            yield from prose_faults(text.path, source, game)
    yield from _table_faults(lesson, game)


def course_faults(game: AnyModule, content: Path, scenarios: Path) -> Iterator[str]:
    files, lessons = scenario_files(game.id, scenarios), []
    for path in files:
        try:
            lessons.append(load_lesson(path, game, content))
            yield from lesson_faults(lessons[-1], game)
        except LessonError as error:
            yield str(error)
    names = [path.stem[3:] for path in files]
    yield from (f"{path}: another lesson has the same id" for path in files if names.count(path.stem[3:]) > 1)
    texts = sorted(content.glob(f"*/{game.id}/lessons/*.md"))
    yield from (f"{path}: there is no scenario for this text" for path in texts if path.stem not in names)
    if len(lessons) == len(files):
        folder = scenarios / game.id
        taught = {rule for lesson in lessons for rule in lesson.scenario.teaches}
        shown = {phase for lesson in lessons for phase in lesson.scenario.phases}
        yield from (f"{folder}: no lesson teaches {rule}" for rule in game.rules.rulebook.ids if rule not in taught)
        yield from (f"{folder}: no lesson shows the phase {p.id}" for p in game.rules.phases if p.id not in shown)
        seconds = sum(lesson.seconds for lesson in lessons if lesson.scenario.core)
        if seconds > game.core_minutes * 60:
            yield f"{folder}: the core path takes {seconds} seconds, more than {game.core_minutes} minutes"
