"""Faults in the strings and in each game's rules.md."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from explainer.authoring.checks.paths import tonights_to_walk
from explainer.authoring.checks.rule_notes import note_faults
from explainer.catalog import GAMES
from explainer.engine.faults import FaultError
from explainer.engine.tonight import Tonight, declared_changes, every_tonight
from explainer.games.module import AnyModule
from explainer.teaching.lessons.conditions import named_by_lines
from explainer.teaching.rules_text import RuleText, holds_at, variant_of
from explainer.text.faults import in_english
from explainer.text.files import read_text
from explainer.text.markdown import Section, links, plain, sections
from explainer.text.strings import LANGUAGES, PLACEHOLDER, Words, flattened, string_files
from explainer.text.toml import read_toml

STRAY_MARKDOWN = re.compile(r"\*\*|__|\]\(|[{}]|`")


def _placeholders(value: Any) -> list[set[str]]:
    return [
        {found[1] for found in PLACEHOLDER.finditer(str(text))}
        for text in (value if isinstance(value, list) else [value])
    ]


def string_faults(content: Path) -> Iterator[str]:
    strings: dict[str, dict[str, tuple[Path, Any]]] = {lang: {} for lang in LANGUAGES}
    for lang in LANGUAGES:
        for prefix, path in string_files(content / lang):
            try:
                strings[lang] |= {key: (path, value) for key, value in flattened(read_toml(path), prefix)}
            except FaultError as fault:
                yield in_english(fault)
                return
    for lang in LANGUAGES:
        other = Words(lang).other.lang
        for key, (path, value) in strings[lang].items():
            twin = content / other / path.relative_to(content / lang)
            game = GAMES.get(key.split(".")[0])
            if not strings[other].get(key, (twin, ""))[1]:
                yield in_english(FaultError("untranslated", {"name": key}, twin))
            elif lang < other and _placeholders(value) != _placeholders(strings[other][key][1]):
                yield f"{twin}: {key} does not have the same placeholders as in {path}"
            if game and ".guide." in key and key.endswith(".rule") and value not in game.rules.rulebook.ids:
                yield f"{path}: {key} names the unknown rule {value!r}"


@lru_cache(maxsize=4096)  # most passages are the same at every table
def _read_prose(source: str) -> tuple[list[str], str]:
    return links(source), plain(source)


def prose_faults(path: Path, source: str, game: AnyModule) -> Iterator[FaultError]:
    linked, words = _read_prose(source)
    for link in linked:
        if link.removeprefix("#") not in game.rules.rulebook.ids or not link.startswith("#"):
            yield FaultError("link", {"name": link}, path)
    if stray := STRAY_MARKDOWN.search(words):
        yield FaultError("stray", {"name": words[max(0, stray.start() - 20) : stray.end() + 20]}, path)


def _variant_text_faults(path: Path, found: list[Section], game: AnyModule) -> Iterator[str]:
    """Each replacement that a count or setting declares has its variant text, and each of those is ever shown."""
    tonights, ids = every_tonight(game.rules), [section.id for section in found]
    for choice, change in declared_changes(game.rules).items():
        for rule in change.replaces:
            if not {f"{rule}+{choice}", f"{rule}+{choice.partition('.')[0]}"} & set(ids):
                yield f"{path}: {choice} replaces {rule}, so write its variant text under {{#{rule}+{choice}}}"
    for place, section in enumerate(found):
        name, marks = variant_of(section)
        if not marks:
            continue
        if name in ids[:place] and (
            tonight := next((tonight for tonight in tonights if holds_at(section, tonight)), None)
        ):
            yield from _section_faults(path, section, game, [tonight])
        else:
            yield f"{path}: {{#{section.id}}} must follow {{#{name}}}, and name choices that replace it"


def _section_faults(path: Path, section: Section, game: AnyModule, tonights: Sequence[Tonight | None]) -> Iterator[str]:
    try:
        for body in dict.fromkeys(RuleText.of(section, game.rules, tonight).body for tonight in tonights):
            yield from map(in_english, prose_faults(path, body, game))
    except FaultError as fault:
        yield in_english(replace(fault, file=path, where=(f"{{#{section.id}}}",)))


def rules_faults(game: AnyModule, content: Path) -> Iterator[str]:
    orders, tonights = [], tonights_to_walk(game.rules)
    for lang in LANGUAGES:
        path = content / lang / game.id / "rules.md"
        try:
            found = sections(read_text(path))
        except FaultError as fault:
            yield in_english(fault)
            continue
        orders.append([section.id for section in found])
        written = {section.id for section in found if section.body}
        wanted = ("title", "summary", *game.rules.rulebook.ids)
        for name in (name for name in wanted if name not in written):
            yield in_english(FaultError("untranslated", {"name": f"{{#{name}}}"}, path))
        for section in found:
            if variant_of(section)[1]:
                continue
            if section.id not in wanted and not section.id.startswith("part."):
                yield f"{path}: unknown id {section.id!r} on the heading {section.title!r}"
            yield from _section_faults(
                path, section, game, [None, *tonights] if named_by_lines(section.body) else [None]
            )
        yield from _variant_text_faults(path, found, game)
        with suppress(KeyError, FaultError):  # named above, or among the strings' faults
            for tonight in tonights:
                yield from note_faults(path, found, lang, tonight)
        if orders[-1] != orders[0] or len(set(orders[-1])) != len(found):
            yield f"{path}: the ids must each stand once, in the same order as in the other language"
