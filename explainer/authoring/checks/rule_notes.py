"""Faults in the rules as they read at one table."""

from collections.abc import Iterator
from pathlib import Path

from explainer.authoring.checks.unplayed import unplayed
from explainer.engine.tonight import Tonight, declared_changes
from explainer.teaching.rules_text import book_at
from explainer.text.markdown import Section


def note_faults(path: Path, written: list[Section], lang: str, tonight: Tonight) -> Iterator[str]:
    """Raises as `RuleText.of` does."""
    game, book = tonight.rules, book_at(written, tonight.rules, tonight)
    changes = {choice: change for choice, change in declared_changes(game).items() if choice in tonight.choices}
    for name, text in book.items():
        if name not in tonight.dropped and not name.startswith("part."):
            written_for = [choice for choice, change in changes.items() if name in (*change.adds, *change.replaces)]
            yield from (f"{path}: {{#{name}}} {cause}" for cause in unplayed(text.body, lang, tonight, written_for))
    for setting in game.settings:
        if setting.lookup and (value := dict(tonight.changed).get(setting.name)) is not None:
            usual = book_at(written, game, tonight.with_setting(setting.name, setting.values[0]))
            for rule in (setting.rule_for(value), *setting.lookup.rules):
                if book[rule].notes and book[rule].notes == usual[rule].notes:
                    yield f"{path}: the note under {{#{rule}}} is the same whatever {setting.name} is"
