"""Faults in the lessons that a guest is offered: what is false at their table, or too long a way."""

from collections.abc import Collection, Iterator

from explainer.authoring.checks.unplayed import unplayed
from explainer.engine.game import AnyGame
from explainer.engine.tonight import Tonight
from explainer.engine.values import Fact
from explainer.games.module import AnyModule
from explainer.teaching.drills.dealing import fits
from explainer.teaching.lessons.library import Lesson, aside, on_path, untrue_rules
from explainer.teaching.lessons.showing import best_steps, phase_shown


def tables_to_walk(rules: AnyGame) -> list[Tonight]:
    """Every count with no variant, with each value of each setting, and with all the settings changed at once."""
    chosen: list[dict[str, Fact]] = [{}, {setting.name: setting.values[-1] for setting in rules.settings}]
    for setting in rules.settings:
        needed = dict([setting.needs] if setting.needs else [])
        chosen += [needed | {setting.name: value} for value in setting.values[1:]]
    return list(dict.fromkeys(Tonight.of(rules, count, settings) for settings in chosen for count in rules.players))


def _rule_faults(lesson: Lesson, table: Tonight) -> Iterator[str]:
    for step, rule in untrue_rules(lesson, table):
        cause = f"{table.replaced[rule]} replaces" if rule in table.replaced else f"doesn't occur at {table}"
        yield f"{lesson.scenario.path}: step {step!r} teaches {rule}, which {cause}"


def _unplayed_faults(lesson: Lesson, table: Tonight) -> Iterator[str]:
    """In each step's phase strip, its links from a wrong answer, and its words."""
    played = {phase.id for phase in table.phases}
    for index, scene in enumerate(lesson.scenes):
        where = f"{lesson.scenario.path}: step {scene.step.id!r}"
        if len(played) < len(table.rules.phases) and (phase := phase_shown(lesson, scene)) not in played:
            yield f"{where} marks the phase {phase}, which {table} skips"
        for rule in sorted(table.dropped.intersection(scene.step.reasons.values())):
            yield f"{where} links to {rule}, which doesn't occur at {table}"
        for lang, text in lesson.texts.items():
            step = text.steps[index]
            said = " ".join((text.blurb, step.title, step.prompt, *step.labels.values(), *step.replies.values()))
            for cause in unplayed(said, lang, table, (scene.deal.named | step.fitted_to) & table.choices):
                yield f"{text.path}: step {scene.step.id!r} {cause}"


def offered_faults(dealt: Collection[Lesson], table: Tonight, game: AnyModule) -> Iterator[str]:
    """Of the lessons dealt for one table: the path, the side lessons, and the ready check's links to them."""
    path, others = on_path(dealt, table), aside(dealt, table)
    yield from path_faults(path, table, game)
    for lesson in dealt:
        if lesson.scenario.standalone and lesson not in path:
            yield from _rule_faults(lesson, table)
        if lesson.scenario.table and lesson in (*path, *others):
            yield from _unplayed_faults(lesson, table)
    shown = best_steps(path, others)
    asked = {rule for drill in game.drills if path and fits(game, drill, table) for rule in drill.rules}
    for rule in sorted(asked - table.dropped - shown.keys()):
        yield f"{path[0].scenario.path.parent}: no lesson at {table} shows {rule}, which a drill asks"


def path_faults(path: list[Lesson], table: Tonight, game: AnyModule) -> Iterator[str]:
    for lesson in path:
        yield from _rule_faults(lesson, table)
    core = [lesson for lesson in path if lesson.scenario.core]
    if (seconds := sum(lesson.seconds for lesson in core)) > game.core_minutes * 60:
        folder = core[0].scenario.path.parent
        yield f"{folder}: the core path takes {seconds} seconds at {table}, more than {game.core_minutes} minutes"
