"""The common questions and the glossary, from each game's guide.toml."""

from dataclasses import dataclass
from functools import cache

from explainer.text.strings import LANGUAGES, all_strings


@dataclass(frozen=True, slots=True)
class Entry:
    key: str  # for Narrator.say: a question has `.question` and `.answer` under it, a term `.word` and `.meaning`
    rule: str


@cache
def _entries(game: str, table: str) -> tuple[Entry, ...]:
    return tuple(
        Entry(key.removeprefix(f"{game}.").removesuffix(".rule"), rule)
        for key, rule in all_strings(LANGUAGES[0]).items()
        if key.startswith(f"{game}.guide.{table}.") and key.endswith(".rule")
    )


def questions(game: str) -> tuple[Entry, ...]:
    return _entries(game, "faq")


def terms(game: str) -> tuple[Entry, ...]:
    return _entries(game, "term")
