"""What the host's page and the printed sheet both say for tonight's settings. All of it is plain text."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Generic

from explainer.engine.flow import Phase
from explainer.engine.tonight import Tonight, spelled
from explainer.teaching.course import Course, S
from explainer.text.strings import Words

SEED = 3  # picks the cards in the drawing; no count depends on it


def additions(t: Words, game: str, choices: Iterable[str], phase: str) -> list[str]:
    """The keys of the sentences that these choices add to a phase's text."""
    keys = (f"kit.flow.also.{phase}.{choice}" for choice in choices)
    return [key for key in keys if t.has(f"{game}.{key}")]


@dataclass(frozen=True)
class HostKit(Generic[S]):
    """One real deal with tonight's settings, and what can be counted in it."""

    course: Course[S, Any]
    tonight: Tonight
    state: S
    steps: Mapping[str, str]  # the set-up in order: each step's string under kit.setup, and its rule
    figures: Mapping[str, object]

    @property
    def choices(self) -> list[str]:
        """In the game's order, in which a setting comes after the variant that it refines."""
        return [f"players.{self.tonight.players}", *(f"{name}.{spelled(v)}" for name, v in self.tonight.changed)]

    @property
    def phases(self) -> list[Phase]:
        return list(self.tonight.phases)

    def say(self, t: Words, key: str, **values: object) -> str:
        """One of the game's strings for tonight, which may also quote what the deal counts."""
        return self.course.narrator(t, tonight=self.tonight).say(key, **{**self.figures, **values})

    def phase_text(self, t: Words, phase: str) -> str:
        """What happens in a phase, and the sentence that each of tonight's choices adds to it."""
        keys = (f"kit.flow.{phase}", *additions(t, self.tonight.game, self.choices, phase))
        return " ".join(self.say(t, key) for key in keys)

    def script(self, t: Words) -> dict[str, list[str]]:
        """What the host reads aloud: the paragraphs under each heading."""
        game = self.tonight.game

        def lines(*keys: str) -> str:
            return " ".join(self.say(t, f"reference.script.{key}") for key in keys)

        also = [f"also.{choice}" for choice in self.choices if t.has(f"{game}.reference.script.also.{choice}")]
        parts = {
            "goal": [lines("goal")],
            "turn": [lines(*paragraph) for paragraph in self.course.turn_lines],
            "end": [lines("end")],
            "also": [lines(key) for key in also],
            "forgotten": self.course.narrator(t, tonight=self.tonight).many("reference.script.forgotten"),
        }
        return {heading: paragraphs for heading, paragraphs in parts.items() if paragraphs}


@dataclass(frozen=True, slots=True)
class PrintedRow:
    name: str
    text: str
    mark: str = ""  # an icon's name, or a number; a box to tick if there is none
    is_sum: bool = False


@dataclass(frozen=True, slots=True)
class PrintedBlock:
    heading: str
    rows: list[PrintedRow]
    across: bool = False  # on a player aid, its rows are the columns of a table


@lru_cache(maxsize=128)
def host_kit(course: Course[S, Any], tonight: Tonight) -> HostKit[S]:
    state, events = course.played.setup(tonight.spec(SEED))
    checklist = course.checklist(state, events)
    return HostKit(course, tonight, state, checklist.steps, checklist.figures)
