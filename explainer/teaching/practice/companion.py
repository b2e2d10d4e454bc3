"""What a game's companions must be able to do. They are given views, never states."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, Protocol, TypeVar

from explainer.engine.moves import Move


class AnyView(Protocol):
    """What shared code reads from every game's view."""

    @property
    def phase(self) -> str: ...

    @property
    def round(self) -> int: ...


V = TypeVar("V", bound=AnyView)


@dataclass(frozen=True, slots=True)
class Advice:
    """`why` picks the sentence in hints.toml. Where several seats could act, the most eager one does."""

    move: Move
    why: str
    data: Mapping[str, Any] = field(default_factory=dict)
    eagerness: int = 0


@dataclass(frozen=True, slots=True)
class Statement:
    """What a companion says aloud. `key` picks the sentence under `talk` in hints.toml."""

    seat: int
    key: str
    data: Mapping[str, int]


class Companion(ABC, Generic[V]):
    @abstractmethod
    def advise(self, view: V, moves: Sequence[Move]) -> Advice | None:
        """One of these legal moves, or None to leave it to another seat. From the learner's view, it is the hint."""

    @abstractmethod
    def movers(self, view: V, let_go: bool) -> Sequence[int]:
        """The seats that may move now, from the learner's view. `let_go` says that the learner ended a pause."""

    def pause(self, view: V) -> str | None:
        """The button, under `pause` in hints.toml, at which companions wait so that the learner can watch."""
        return None

    def talk(self, view: V, view_of: Callable[[int], V]) -> Sequence[Statement]:
        """What the other seats say to the learner, each from their own view."""
        return ()

    def gives_way(self, view: V, advice: Advice, heard: Sequence[Statement]) -> bool:
        """At a pause, would it rather let the others move than follow this advice?"""
        return False
