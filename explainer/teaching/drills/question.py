"""What a drill asks, and the dealer that lays out its table."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from itertools import combinations
from typing import Any, Generic, TypeVar
from zlib import crc32

from explainer.engine.chance import shuffled
from explainer.engine.game import Game, apply_all
from explainer.engine.moves import Event, Move, Refusal
from explainer.engine.values import Fact

S = TypeVar("S")
T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Answer:
    """`why` says what is wrong with it: a key of the drill's strings, or the engine's own words. None if right."""

    target: str  # what is tapped: a piece such as "card:game3", or the button "number:4" or "answer:<key>"
    why: str | Refusal | Event | None = None
    data: Mapping[str, Any] = field(default_factory=dict)  # for its label and `why`, besides the question's
    rule: str = ""  # the rule that it gets wrong, if not the drill's first
    result: tuple[Any, tuple[Event, ...]] | None = None  # where each right option has a table and events of its own

    @property
    def right(self) -> bool:
        return self.why is None


@dataclass(frozen=True, slots=True)
class Question(Generic[S]):
    state: S
    seat: int
    zones: tuple[str, ...]
    options: tuple[Answer, ...]
    after: S  # the table once the answer is known
    events: tuple[Event, ...] = ()
    data: Mapping[str, Any] = field(default_factory=dict)  # for the drill's strings
    ask: str = "ask"  # these two and `scene` are keys of the drill's strings
    reason: str = "reason"
    scene: str = "scene"
    conceal: tuple[str, ...] = ()
    zones_after: tuple[str, ...] = ()  # if they differ
    about: str = ""  # a piece that the question points at
    exposes_misreading: bool = True  # does the usual misreading give a wrong answer here?


class Dealer(Generic[S]):
    """Seeded choices for one try at a question, and the game to lay it out in."""

    def __init__(
        self, game: Game[S, Any], settings: Mapping[str, Fact], players: int | None, kind: str, seed: int, attempt: int
    ) -> None:
        self.game, self.settings, self._players = game, settings, players
        self._kind, self._seed, self._attempt, self._draws = kind, seed, attempt, 0

    def players(self, *otherwise: int) -> int:
        """Tonight's count. A question with no settings has the one given, or any between the two given."""
        return self._players or (self.between(*otherwise) if len(otherwise) > 1 else otherwise[0])

    def case(self, *cases: T) -> T:
        """Picks one case for all tries, so that one which is hard to lay out comes up as often as the others."""
        return cases[shuffled(range(len(cases)), self._seed, self._kind)[0]]

    def shuffle(self, items: Iterable[T]) -> list[T]:
        listed, self._draws = list(items), self._draws + 1
        label = f"{self._kind} {self._attempt} {self._draws}"
        return [listed[place] for place in shuffled(range(len(listed)), self._seed, label)]

    def pick(self, items: Iterable[T]) -> T:
        return self.shuffle(items)[0]

    def between(self, low: int, high: int) -> int:
        return self.pick(range(low, high + 1))

    def deal(self, **pins: Any) -> tuple[S, tuple[Event, ...]]:
        """Each kind has deals of its own, so that one question of a check doesn't show the next one's answer."""
        seed = crc32(f"{self._kind} {self._seed} {self._attempt}".encode())
        return self.game.setup({"seed": seed, **self.settings, **pins})

    def play(self, state: S, *moves: Move) -> tuple[S, tuple[Event, ...]]:
        return apply_all(self.game, state, moves)

    def numbers(self, right: int, *misread: Answer) -> tuple[Answer, ...]:
        """The right number among those of a few misreadings, lowest first.

        The first misreading is always kept. The others are chosen so that the right number's place varies.
        """
        options = {right: Answer(f"number:{right}")}
        for option in misread:
            options.setdefault(int(option.target.removeprefix("number:")), option)
        kept, others = list(options)[:2], list(options)[2:]
        rows = [sorted((*kept, *more)) for count in (1, 2) for more in self.shuffle(combinations(others, count))]
        by_place = {row.index(right): row for row in rows or [sorted(kept)]}  # the longest for each
        return tuple(options[number] for number in self.pick(by_place.values()))


def misread(number: int, why: str, rule: str = "", **data: Any) -> Answer:
    return Answer(f"number:{number}", why, data, rule)


def about(events: Iterable[Event], *rules: str, seat: int | None = None) -> tuple[Event, ...]:
    """The events of these rules; with `seat`, only those that happen to it."""
    return tuple(event for event in events if event.rule in rules and seat in (None, event.data.get("seat")))


@dataclass(frozen=True, slots=True)
class Drill(Generic[S]):
    """One kind of question. `make` may give up on a position, and is then tried on another."""

    kind: str
    icon: str
    make: Callable[[Dealer[S]], Question[S] | None]
    phase: str
    rules: tuple[str, ...]  # the one that it is about, then others that a wrong option may get wrong
    in_ready_check: str = ""  # "always", "sometimes" or never
    follows: tuple[str, ...] = ()  # tonight's settings that it plays by even when it has no settings of its own
    ignores: tuple[str, ...] = ()  # those that keep its rule, but under which its question would be false
    in_first_check: str | None = None  # where version 1 of the check differs from `in_ready_check`
