"""Faults in a game's lessons: each on its own, and all together."""

from collections.abc import Iterator
from pathlib import Path

from explainer.authoring.checks.choices import reply_faults, untappable
from explainer.authoring.checks.paths import offered_faults, tonights_to_walk
from explainer.authoring.checks.printed import sheet_faults
from explainer.authoring.checks.slides import slide_faults
from explainer.authoring.checks.texts import prose_faults
from explainer.engine.faults import FaultError
from explainer.games.module import AnyModule
from explainer.site.learn.step import choice_offers
from explainer.teaching.lessons.library import Lesson, deal_in_turn, load_in_turn, scenario_files
from explainer.teaching.lessons.replay import rules_met
from explainer.teaching.lessons.text import LessonText
from explainer.text.faults import in_english
from explainer.text.strings import Words
from explainer.ui.table import PHASES, PRACTICE_NOTE
from explainer.ui.taps import Taps


def table_faults(lesson: Lesson, game: AnyModule) -> Iterator[FaultError]:
    table = game.table
    for index, scene in enumerate(lesson.scenes):
        file, step = lesson.scenario.path, scene.step.id
        zones, hide = scene.step.zones or (), scene.step.hide or ()
        hideable = (*table.hideable, PHASES, PRACTICE_NOTE)
        for used, known in ((zones, table.zones), (scene.step.conceal, table.concealable), (hide, hideable)):
            for name in (name for name in used if name not in known):
                yield FaultError("zone", {"name": name, "known": ", ".join(known)}, file, step)
        if scene.step.point:
            pointing, view = Taps(), game.rules.view(scene.state, scene.seat)
            pointing.pointed = scene.step.point
            table.draw(game.narrator(Words("en")), view, pointing, zones=scene.step.zones, hide=hide)
            for name in sorted(set(scene.step.point) - pointing.found):
                yield FaultError("point", {"name": name}, file, step)
        offers = choice_offers(lesson, index, "en", lambda choice: {"href": choice})
        paths = [offer.path for offer in offers]
        if any(a is not b and b[: len(a)] == a for a in paths for b in paths):
            yield FaultError("taps", file=file, step=step)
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
                except KeyError:
                    yield FaultError("hidden", file=file, step=step)


def untaught(dealt: list[Lesson], game: AnyModule) -> Iterator[FaultError]:
    """Of one lesson, as it is dealt at each table."""
    scenes, scenario = [scene for lesson in dealt for scene in lesson.scenes], dealt[0].scenario
    asked = {scene.step.rule for scene in scenes if scene.choices} & game.rules.rulebook.unraised
    met = rules_met(scenes) | asked
    for rule in scenario.teaches:
        if rule not in met:
            unraised = rule in game.rules.rulebook.unraised
            yield FaultError("unasked" if unraised else "untaught", {"rule": rule}, scenario.path)


def text_faults(text: LessonText, game: AnyModule) -> Iterator[FaultError]:
    for source in (text.blurb, *(part for step in text.steps for part in (step.prompt, *step.replies.values()))):
        yield from prose_faults(text.path, source, game)


def lesson_faults(lesson: Lesson, game: AnyModule) -> Iterator[str]:
    for text in lesson.texts.values():
        yield from map(in_english, text_faults(text, game))
    yield from map(in_english, table_faults(lesson, game))
    yield from untappable(lesson, game)


def _shape(lesson: Lesson) -> tuple[object, ...]:
    """Equal where two tables offer the same choices under the same prompts, so that one look does for both."""
    choices = (tuple(choice.id for choice in scene.choices) for scene in lesson.scenes)
    return *choices, *(step.prompt for text in lesson.texts.values() for step in text.steps)


def course_faults(game: AnyModule, content: Path, scenarios: Path) -> Iterator[str]:
    files = scenario_files(game.id, scenarios)
    loaded = list(load_in_turn(files, game, content))
    lessons = [lesson for lesson in loaded if isinstance(lesson, Lesson)]
    yield from (in_english(fault) for fault in loaded if isinstance(fault, FaultError))
    for lesson in lessons:
        yield from lesson_faults(lesson, game)
    dealt = {lesson.id: [lesson] for lesson in lessons}
    seen = {(lesson.id, _shape(lesson)) for lesson in lessons}
    for tonight in tonights_to_walk(game.rules) if len(lessons) == len(files) else ():
        by_id = {}
        for found in deal_in_turn(lessons, tonight, content):
            if isinstance(found, FaultError):
                yield in_english(found)
                break
            by_id[found.id] = found
            dealt[found.id].append(found)
            if (found.id, _shape(found)) not in seen:
                seen.add((found.id, _shape(found)))
                yield from lesson_faults(found, game)
        else:
            yield from offered_faults(by_id.values(), tonight, game)
            yield from slide_faults(game, tonight, by_id, content, scenarios)
            yield from sheet_faults(game, tonight, content)
    for versions in dealt.values():
        yield from map(in_english, untaught(versions, game))
        yield from reply_faults(versions)
    names = [path.stem[3:] for path in files]
    yield from (in_english(FaultError("same_id", file=path)) for path in files if names.count(path.stem[3:]) > 1)
    texts = sorted(content.glob(f"*/{game.id}/lessons/*.md"))
    yield from (f"{path}: there is no scenario for this text" for path in texts if path.stem not in names)
    if len(lessons) == len(files):
        folder = scenarios / game.id
        taught = {rule for lesson in lessons for rule in lesson.scenario.teaches}
        shown = {phase for lesson in lessons for phase in lesson.scenario.phases}
        yield from (f"{folder}: no lesson teaches {rule}" for rule in game.rules.rulebook.ids if rule not in taught)
        yield from (f"{folder}: no lesson shows the phase {p.id}" for p in game.rules.phases if p.id not in shown)
