"""The whole game for tonight, as plain text: the printed sheet's sentences, and what a sheet has no room for."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Generic

from explainer.teaching.course import S
from explainer.teaching.host_kit import HostKit
from explainer.text.strings import Words

RULING_MARK = "*"  # in a text, follows a ruling


@dataclass(frozen=True, slots=True)
class SummaryLine:
    name: str
    mark: str  # an icon's name; the line is numbered if there is none
    said: Sequence[tuple[str, str]]  # each text after its rule
    rules: Sequence[str]  # all that the line covers


@dataclass(frozen=True, slots=True)
class Part:
    heading: str
    lines: Sequence[SummaryLine]

    @property
    def rulings(self) -> list[str]:
        """The rules on which it states a ruling."""
        return [rule for line in self.lines for rule, text in line.said if RULING_MARK in text]


@dataclass(frozen=True)
class Teller(Generic[S]):
    """Makes lines in one language. A rule's string under `whole.rule` is added to the line that covers it."""

    t: Words
    kit: HostKit[S]

    def say(self, key: str, **values: object) -> str:
        return self.kit.say(self.t, key, **values)

    def _detail(self, key: str) -> str:
        return self.say(key) if self.t.has(f"{self.kit.tonight.game}.{key}") else ""

    def line(self, name: str, mark: str, text: str, *rules: str) -> SummaryLine:
        """`text` is about the first rule."""
        said = [(rules[0], text), *((rule, self._detail(f"whole.rule.{rule}")) for rule in rules)]
        return SummaryLine(name, mark, [(rule, words) for rule, words in said if words], rules)

    def phase(self, phase: str, *rules: str) -> SummaryLine:
        return self.line(self.say(f"phase.{phase}.title"), "", self.say(f"kit.flow.{phase}"), *rules)

    def setup(self) -> Part:
        lines = []
        for step, rule in self.kit.steps.items():
            texts = self.say(f"kit.setup.{step}"), self._detail(f"whole.setup.{step}")
            lines.append(SummaryLine("", "", [(rule, text) for text in texts if text], [rule]))
        return Part(self.t("host.setup", n=self.kit.tonight.players), lines)


def no_parts(tell: Teller[Any]) -> Sequence[Part]:
    return ()
