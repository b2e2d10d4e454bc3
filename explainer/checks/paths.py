"""Faults in the path that a guest walks: a rule that is false at their table, or too long a way."""

from collections.abc import Iterator

from explainer.engine import AnyGame, Fact
from explainer.engine.tonight import Tonight
from explainer.games.module import AnyModule
from explainer.teaching.lessons.library import Lesson, untrue_rules


def tables_to_walk(rules: AnyGame) -> list[Tonight]:
    """Every count with no variant, with each value of each setting, and with all the settings changed at once."""
    chosen: list[dict[str, Fact]] = [{}, {setting.name: setting.values[-1] for setting in rules.settings}]
    for setting in rules.settings:
        needed = dict([setting.needs] if setting.needs else [])
        chosen += [needed | {setting.name: value} for value in setting.values[1:]]
    return list(dict.fromkeys(Tonight.of(rules, count, settings) for settings in chosen for count in rules.players))


def path_faults(path: list[Lesson], table: Tonight, game: AnyModule) -> Iterator[str]:
    for lesson in path:
        for step, rule in untrue_rules(lesson, table):
            cause = f"{table.replaced[rule]} replaces" if rule in table.replaced else f"doesn't occur at {table}"
            yield f"{lesson.scenario.path}: step {step!r} teaches {rule}, which {cause}"
    core = [lesson for lesson in path if lesson.scenario.core]
    if (seconds := sum(lesson.seconds for lesson in core)) > game.core_minutes * 60:
        folder = core[0].scenario.path.parent
        yield f"{folder}: the core path takes {seconds} seconds at {table}, more than {game.core_minutes} minutes"
