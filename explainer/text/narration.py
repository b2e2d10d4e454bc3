"""The engine's events and refusals as sentences. A value's name in the data says how it is put into words."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from explainer.engine.game import AnyGame
from explainer.engine.moves import Event, Refusal
from explainer.engine.tonight import Tonight
from explainer.engine.values import Fact
from explainer.text.strings import Words, fill

Wording = Mapping[str, Callable[["Narrator", Any], str]]  # a game's own values in words, by their names in the data


@lru_cache(maxsize=4096)
def _form(lang: str, key: str, marks: tuple[str, ...]) -> str:
    return next(filter(Words(lang).has, (f"{key}_if.{mark}" for mark in reversed(marks))), key)


@dataclass(frozen=True, slots=True)
class Narrator:
    """Speaks of one game to one seat. All that it returns is plain text."""

    t: Words
    rules: AnyGame
    wording: Wording
    seat: int | None = None
    tonight: Tonight | None = None

    @property
    def game(self) -> str:
        return self.rules.id

    @property
    def figures(self) -> Mapping[str, Fact]:
        return self.tonight.figures if self.tonight else self.rules.figures

    def key_for(self, key: str) -> str:
        """The full key of a string's form for tonight, such as `KEY_if.short.true`, or else of the string itself."""
        return _form(self.t.lang, f"{self.rules.id}.{key}", self.tonight.marks if self.tonight else ())

    def say(self, key: str, /, **values: object) -> str:
        """One of the game's strings, which may quote the game's figures."""
        template = self.t.template(self.key_for(key))
        return fill(template, {**self.figures, **values}) if "{" in template else template

    def many(self, key: str) -> list[str]:
        return self.t.many(self.key_for(key), **self.figures)

    def name(self, seat: int) -> str:
        return self.t("ui.you") if seat == self.seat else self.t(f"ui.seat.{seat}")

    def worded(self, name: str, value: Any) -> object:
        match name:
            case "seat" | "other":
                return self.name(value)
            case "seats":
                return ", ".join(map(self.name, value))
            case "phase":
                return self.say(f"phase.{value}.title")
        return self.wording[name](self, value) if name in self.wording else value

    def sentence(self, key: str, data: Mapping[str, Any]) -> str:
        return capitalised(self.say(key, **{name: self.worded(name, value) for name, value in data.items()}))

    def event(self, event: Event) -> str:
        return self.sentence(f"event.{event.key}", event.data)

    def refusal(self, refusal: Refusal) -> str:
        return self.sentence(f"refusal.{refusal.key}", refusal.data)


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
