"""A game as lessons, drills, practice games and the host's kit need it. `GameModule` adds how it is drawn."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from explainer.engine.game import Game
from explainer.engine.moves import Event, Move
from explainer.engine.tonight import Tonight, for_game
from explainer.teaching.drills.question import Drill
from explainer.teaching.practice.companion import Companion, V
from explainer.text.narration import Narrator, Wording
from explainer.text.strings import Words

S = TypeVar("S")


@dataclass(frozen=True)
class Checklist:
    """What a host does to lay out one deal."""

    steps: Mapping[str, str]  # in order: each step's string under kit.setup, and its rule
    figures: Mapping[str, object]  # what those strings count


@dataclass(frozen=True, eq=False, kw_only=True)
class Course(Generic[S, V]):
    rules: Game[S, V]  # with the values that the lessons were written for
    played: Game[S, V]  # with the owner's values, for drills, practice games and the host's kit
    dealt_values: object  # JSON of the values that `played` deals from; a practice link holds their fingerprint
    wording: Wording
    move_name: Callable[[Narrator, S, Move], str]  # a move that can be made in that state, in words
    scores: Callable[[Narrator, S], Mapping[str, int]]  # by each side's name, as if the game ended in that state
    core_minutes: int  # `explainer check` holds the core path to this
    present_minutes: int = 3  # and the slides for a whole table to this
    drills: Sequence[Drill[S]]  # in the order in which a game meets them
    companion: Companion[V]
    checklist: Callable[[S, Sequence[Event]], Checklist]  # from a fresh deal
    turn_lines: Sequence[Sequence[str]]  # the host's script about a turn: strings under reference.script, by paragraph

    @property
    def id(self) -> str:
        return self.rules.id

    def narrator(self, t: Words, seat: int | None = None, tonight: Tonight | None = None) -> Narrator:
        """Settings of another game count as none."""
        return Narrator(t, self.rules, self.wording, seat, for_game(self.id, tonight))


AnyCourse = Course[Any, Any]
