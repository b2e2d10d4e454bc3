"""The common questions and the glossary, from each game's reference.toml."""

from dataclasses import dataclass
from functools import cache

from explainer.engine.tonight import Tonight
from explainer.text.strings import LANGUAGES, all_strings


@dataclass(frozen=True, slots=True)
class Entry:
    key: str  # for Narrator.say: a question has `.question` and `.answer` under it, a term `.word` and `.meaning`
    rule: str
    phase: str  # if it is about one phase, though its rule is not

    def comes_up(self, tonight: Tonight | None) -> bool:
        return not tonight or (self.rule not in tonight.dropped and self.phase in ("", *(p.id for p in tonight.phases)))


@cache
def _entries(game: str, table: str) -> tuple[Entry, ...]:
    strings = all_strings(LANGUAGES[0])
    keys = (
        k.removesuffix(".rule") for k in strings if k.startswith(f"{game}.reference.{table}.") and k.endswith(".rule")
    )
    return tuple(
        Entry(key.removeprefix(f"{game}."), strings[f"{key}.rule"], strings.get(f"{key}.phase", "")) for key in keys
    )


def questions(game: str, tonight: Tonight | None = None) -> list[Entry]:
    """Those that come up with these settings."""
    return [entry for entry in _entries(game, "faq") if entry.comes_up(tonight)]


def terms(game: str, tonight: Tonight | None = None) -> list[Entry]:
    return [entry for entry in _entries(game, "term") if entry.comes_up(tonight)]
