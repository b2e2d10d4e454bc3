"""Short strings from content/<lang>/**/*.toml, and the placeholders that all texts share.

A key starts with its file: `host.title` is `title` in host.toml, `GAME.hints.pitch` is in the game's hints.toml,
and `GAME.title` is in its strings.toml.

    {name}              the value
    {n:card|cards}      English: "1 card", "2 cards"
    {name:을}           Korean: the value with 을 or 를; likewise 이, 은, 과, 으로 and 이에요
    {n:번} {n:번째}     Korean: "한 번", "첫 번째", since "1번" reads as "number 1"
"""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from explainer.engine.faults import FaultError
from explainer.text.folders import CONTENT
from explainer.text.toml import read_toml

LANGUAGES = ("ko", "en")
PLACEHOLDER = re.compile(r"\{([a-z_][a-z0-9_.]*)(?::([^{}]+))?\}")
AFTER_VOWEL = {"을": "를", "이": "가", "은": "는", "과": "와", "으로": "로", "이에요": "예요"}
DIGIT_SOUNDS = dict(zip("0123456789", "영일이삼사오육칠팔구", strict=True))
FINAL_RIEUL = 8
COUNTING_WORDS = dict(enumerate(("한", "두", "세", "네", "다섯", "여섯", "일곱", "여덟", "아홉", "열"), 1))


def with_particle(word: str, particle: str) -> str:
    if (word, particle) == ("나", "이"):
        return "내가"
    last = word.rstrip(")]’”'\" ")[-1:]
    last = DIGIT_SOUNDS.get(last, last)
    if not "가" <= last <= "힣":
        return f"{word}{particle}({AFTER_VOWEL[particle]})"
    final = (ord(last) - ord("가")) % 28
    after_vowel = final == 0 or (particle == "으로" and final == FINAL_RIEUL)
    return word + (AFTER_VOWEL[particle] if after_vowel else particle)


def counted(value: Any, counter: str) -> str:
    """A small number as Koreans say it before 번 or 번째."""
    word = "첫" if (value, counter) == (1, "번째") else COUNTING_WORDS.get(value)
    return f"{word} {counter}" if word else f"{value}{counter}"


def signed(number: int, plus: bool = False) -> str:
    """With a real minus sign, and a plus sign if asked."""
    return f"−{-number}" if number < 0 else f"+{number}" if plus and number else str(number)


def fill(template: str, values: Mapping[str, object]) -> str:
    """Raises KeyError for a placeholder with no value, or with a form that we don't know."""

    if "{" not in template:
        return template

    def one(found: re.Match[str]) -> str:
        value, form = values[found[1]], found[2]
        word = signed(value) if type(value) is int else str(value)
        if not form:
            return word
        if "|" in form:
            singular, _, plural = form.partition("|")
            return f"{word} {singular if value in (1, -1) else plural}"
        return counted(value, form) if form in ("번", "번째") else with_particle(word, form)

    return PLACEHOLDER.sub(one, template)


@contextmanager
def placeholders_checked() -> Iterator[None]:
    """For filling in an author's text, where an unknown placeholder is the author's fault."""
    try:
        yield
    except KeyError as error:
        raise FaultError("placeholder", {"name": error.args[0]}) from error


def string_files(folder: Path) -> Iterator[tuple[str, Path]]:
    """Each string file of one language, with the prefix of its keys."""
    for path in sorted(folder.rglob("*.toml")):
        yield ".".join(path.relative_to(folder).with_suffix("").parts).removesuffix(".strings"), path


def flattened(table: Mapping[str, Any], prefix: str) -> Iterator[tuple[str, Any]]:
    for name, value in table.items():
        if isinstance(value, dict):
            yield from flattened(value, f"{prefix}.{name}")
        else:
            yield f"{prefix}.{name}", value


def _expected_files(lang: str) -> dict[str, Path]:
    """By prefix. A file that any language has must be there in this one."""
    names = {"ui": Path("ui.toml")} | {
        prefix: path.relative_to(CONTENT / other)
        for other in LANGUAGES
        for prefix, path in string_files(CONTENT / other)
    }
    return {prefix: CONTENT / lang / name for prefix, name in sorted(names.items(), key=lambda item: item[1])}


def file_of(key: str, lang: str) -> Path:
    """Where a key that some language has belongs in this one."""
    files = _expected_files(lang)
    return files[max((prefix for prefix in files if key.startswith(f"{prefix}.")), key=len)]


@cache
def all_strings(lang: str) -> dict[str, Any]:
    """Raises FaultError."""
    strings: dict[str, Any] = {}
    for prefix, path in _expected_files(lang).items():
        strings.update(flattened(read_toml(path), prefix))
    return strings


@dataclass(frozen=True, slots=True)
class Words:
    """One language's strings: `t("ui.round", n=3)`. The result is plain text, never markup."""

    lang: str

    def __call__(self, key: str, /, **values: object) -> str:
        return fill(all_strings(self.lang)[key], values)

    def template(self, key: str) -> str:
        return str(all_strings(self.lang)[key])

    def has(self, key: str) -> bool:
        return key in all_strings(self.lang)

    def many(self, key: str, /, **values: object) -> list[str]:
        """A string that is a list in its file."""
        return [fill(template, values) for template in all_strings(self.lang)[key]]

    @property
    def other(self) -> "Words":
        return Words(next(lang for lang in LANGUAGES if lang != self.lang))
