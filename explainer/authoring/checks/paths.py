"""Faults in the lessons that a guest is offered: what is false at their table, or too long a way."""

from collections.abc import Collection, Iterator

from explainer.authoring.checks.pacing import pacing_faults
from explainer.authoring.checks.unplayed import unplayed
from explainer.engine.faults import FaultError
from explainer.engine.game import AnyGame
from explainer.engine.tonight import Tonight
from explainer.engine.values import Fact
from explainer.games.module import AnyModule
from explainer.teaching.drills.dealing import fits
from explainer.teaching.lessons.library import Lesson, aside, on_path, untrue_rules
from explainer.teaching.lessons.showing import best_steps, phase_shown
from explainer.text.faults import in_english


def tonights_to_walk(rules: AnyGame) -> list[Tonight]:
    """Every count with no variant, with each value of each setting, and with all the settings changed at once."""
    chosen: list[dict[str, Fact]] = [{}, {setting.name: setting.values[-1] for setting in rules.settings}]
    for setting in rules.settings:
        needed = dict([setting.needs] if setting.needs else [])
        chosen += [needed | {setting.name: value} for value in setting.values[1:]]
    return list(dict.fromkeys(Tonight.of(rules, count, settings) for settings in chosen for count in rules.players))


def _rule_faults(lesson: Lesson, tonight: Tonight) -> Iterator[FaultError]:
    for step, rule in untrue_rules(lesson, tonight):
        if choice := tonight.replaced.get(rule):
            yield FaultError("replaced", {"rule": rule, "name": choice}, lesson.scenario.path, step)
        else:
            yield FaultError("dropped", {"rule": rule}, lesson.scenario.path, step, tonight)


def _unplayed_faults(lesson: Lesson, tonight: Tonight) -> Iterator[str]:
    """In each step's phase strip, its links from a wrong answer, and its words."""
    played = {phase.id for phase in tonight.phases}
    for index, scene in enumerate(lesson.scenes):
        where = f"{lesson.scenario.path}: step {scene.step.id!r}"
        if len(played) < len(tonight.rules.phases) and (phase := phase_shown(lesson, scene)) not in played:
            yield f"{where} marks the phase {phase}, which {tonight} skips"
        for rule in sorted(tonight.dropped.intersection(scene.step.reasons.values())):
            yield f"{where} links to {rule}, which doesn't occur at {tonight}"
        for lang, text in lesson.texts.items():
            step = text.steps[index]
            said = " ".join((text.blurb, step.title, step.prompt, *step.labels.values(), *step.replies.values()))
            for cause in unplayed(said, lang, tonight, (scene.deal.named | step.fitted_to) & tonight.choices):
                yield f"{text.path}: step {scene.step.id!r} {cause}"


def offered_faults(dealt: Collection[Lesson], tonight: Tonight, game: AnyModule) -> Iterator[str]:
    """Of the lessons dealt for one table: the path, the side lessons, and the ready check's links to them."""
    path, others = on_path(dealt, tonight), aside(dealt, tonight)
    yield from map(in_english, path_faults(path, tonight, game))
    for lesson in dealt:
        if lesson.scenario.standalone and lesson not in path:
            yield from map(in_english, _rule_faults(lesson, tonight))
        if lesson.scenario.tonight and lesson in (*path, *others):
            yield from _unplayed_faults(lesson, tonight)
    shown = best_steps(path, others)
    asked = {rule for drill in game.drills if path and fits(game, drill, tonight) for rule in drill.rules}
    for rule in sorted(asked - tonight.dropped - shown.keys()):
        yield f"{path[0].scenario.path.parent}: no lesson at {tonight} shows {rule}, which a drill asks"


def path_faults(path: list[Lesson], tonight: Tonight, game: AnyModule) -> Iterator[FaultError]:
    for lesson in path:
        yield from _rule_faults(lesson, tonight)
    core = [lesson for lesson in path if lesson.scenario.core]
    yield from pacing_faults(core, tonight)
    if (seconds := sum(lesson.seconds for lesson in core)) > game.core_minutes * 60:
        folder = core[0].scenario.path.parent
        yield FaultError("long_path", {"seconds": seconds, "minutes": game.core_minutes}, folder, tonight=tonight)
