"""What a game gives the site, typed in its State and View. docs/developer/extending.md walks through it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic

from markupsafe import Markup

from explainer.engine.moves import Move
from explainer.games.box_grids import BoxGrids
from explainer.games.guide import Guide
from explainer.teaching.course import Course, S
from explainer.teaching.host_kit import HostKit, PrintedBlock
from explainer.teaching.practice.companion import Advice, V
from explainer.teaching.practice.game import PracticeGame
from explainer.teaching.whole_game import Part, Teller, no_parts
from explainer.text.narration import Narrator
from explainer.text.strings import Words
from explainer.ui.html import Child
from explainer.ui.page import Op, Page, Visit
from explainer.ui.table import TablePainter
from explainer.ui.taps import TapPath


@dataclass(frozen=True, slots=True)
class Focus:
    """What the learner has to do now in a practice game, and where."""

    decision: str
    near: tuple[str, ...]  # the zones under the prompt
    far: tuple[str, ...]  # the rest of the table


@dataclass(frozen=True, slots=True)
class Reviewing:
    """What a review of a finished practice game is made from."""

    visit: Visit
    words: Narrator
    practice: PracticeGame
    url_after: Callable[[int], str]  # the game as it stood after so many of the learner's steps
    found: tuple[int, ...]  # by the review's earlier parts
    go_on: bool  # this message is to work out one more part


@dataclass(frozen=True, slots=True)
class Review:
    summary: Child = None  # above the table
    details: Child = None
    found: tuple[int, ...] = ()  # for the address to carry to the next part
    finished: bool = True


class Coach(ABC, Generic[S, V]):
    """How a practice game is put before the learner."""

    echoes: Collection[str] = ()  # events that only repeat what the table shows, so the news leaves them out
    closing_verbs: Collection[str] = ()  # their buttons look disabled until the move is legal
    repeated_verbs: Collection[str] = ()  # after one of these, the first piece tapped stays held

    @abstractmethod
    def focus(self, view: V, offers: Sequence[Move], pause: str | None) -> Focus: ...

    @abstractmethod
    def heading(self, words: Narrator, view: V) -> str: ...

    @abstractmethod
    def prompt(self, words: Narrator, view: V, decision: str, held: TapPath, pause: str | None) -> str: ...

    def hint(self, words: Narrator, view: V, advice: Advice) -> str:
        return words.sentence(f"hints.why.{advice.why}", advice.data)

    def flow_phase(self, view: V) -> str:
        return view.phase

    def baseline(self, earlier: V) -> V:
        """The view that changes are measured from, given the one at the learner's last decision."""
        return earlier

    def far_view(self, view: V) -> V:
        """The view from which the rest of the table is drawn."""
        return view

    def remarks(self, words: Narrator, view: V) -> Child:
        """What is shown above the news."""
        return None

    def goals(self, words: Narrator, view: V, decision: str) -> Child:
        """What is shown above the table."""
        return None

    def review(self, asked: Reviewing, state: S) -> Review:
        """For the last page."""
        return Review()


@dataclass(frozen=True, slots=True)
class OwnPage:
    """A page that one game alone has. The menu, the home page and the host's page lead to it."""

    path: str
    icon: str
    draw: Callable[[Visit], Page]


@dataclass(frozen=True, slots=True)
class BoxSection:
    body: Markup
    params: Mapping[str, object]  # what it adds to the address


@dataclass(frozen=True, slots=True)
class BoxValues:
    """The printed values that an owner can enter at /box."""

    read: Callable[[str], object]  # raises BrokenLinkError for a `box` parameter that is not whole
    edit: Callable[[str, Sequence[Op]], str]  # a `box` parameter after these ops
    section: Callable[[Visit], BoxSection]  # draws `Visit.box`, which already has the visit's edits


@dataclass(frozen=True, eq=False, kw_only=True)
class GameModule(Course[S, V]):
    icon: str
    cover: Callable[[Narrator], Child]  # the pieces on the lid of its box
    table: TablePainter[V]
    coach: Coach[S, V]
    laid_table: Callable[[Narrator, HostKit[S]], Child]  # for the host; it may see all, so it shows only counts
    printed_blocks: Callable[[Words, HostKit[S]], Iterable[PrintedBlock]]  # after the set-up and the flow
    # The rules that /rules illustrates with the table of their lesson's step, each with the zones to draw.
    pictured: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    whole_game: Callable[[Teller[S]], Iterable[Part]] = no_parts  # at the end of the path, after the set-up
    player_aid: Callable[[Words, HostKit[S]], Iterable[PrintedBlock]] = lambda t, kit: ()  # one card to cut out
    score_pad: Callable[[Words, HostKit[S]], Iterable[PrintedBlock]] | None = None
    guide: Guide[Any] | None = None  # for /table
    box_values: BoxValues | None = None
    box_grids: BoxGrids | None = None  # for the box editor
    pages: Sequence[OwnPage] = ()


AnyModule = GameModule[Any, Any]
