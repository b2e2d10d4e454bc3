"""Where this browser's owner stopped in each game: one record in its memory. docs/public-surface.md has the layout.

A place moves when someone acts there, never when they only look, so a link, Back or a second tab can't erase it.
Opening a side lesson, or a finished one again, also moves the place.
The fields' names are the stored format: `table` holds a `tonight` parameter or, in GamePlaces, the place at /table.
"""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace
from typing import Any, Literal

from explainer.state.browser_memory import recalled
from explainer.teaching.course import AnyCourse
from explainer.teaching.drills.dealing import SEEDS, next_seed
from explainer.teaching.drills.ready import FIRST_FORMAT
from explainer.teaching.lessons.progress import Progress

KEY = "places.1"  # the version is in the name, so that no release writes over a record that it can't read
NEAR_SEEDS = 1000  # a seed further ahead than this is somebody else's count

Activity = Literal["lessons", "check", "play", "table"]


@dataclass(frozen=True)
class CheckPlace:
    """A ready check whose result has not been seen."""

    seed: int = 0
    answers: str = ""
    table: str = ""
    version: int = FIRST_FORMAT


@dataclass(frozen=True)
class PlayPlace:
    """A practice game that is not over."""

    link: str = ""  # its `play` parameter
    hints: bool = False


@dataclass(frozen=True)
class GuidePlace:
    """A game with the real box that the guide has not seen end. Both are its parameters."""

    taps: str = ""
    names: str = ""


@dataclass(frozen=True)
class HostPlace:
    table: str = ""
    ticks: tuple[str, ...] = ()
    ticked_for: str = ""  # the settings that the ticks were made for


@dataclass(frozen=True)
class GamePlaces:
    lessons: Progress = field(default_factory=Progress)
    check: CheckPlace = field(default_factory=CheckPlace)
    check_passed: bool = False
    play: PlayPlace = field(default_factory=PlayPlace)
    table: GuidePlace = field(default_factory=GuidePlace)
    host: HostPlace = field(default_factory=HostPlace)


def guide_place(memory: Mapping[str, Any], game: str) -> GuidePlace:
    """For a game's own page, which doesn't know the other games."""
    return recalled(GuidePlace, memory, KEY, "games", game, "table") or GuidePlace()


@dataclass(frozen=True)
class Places:
    games: Mapping[str, GamePlaces] = field(default_factory=dict)
    recent: tuple[str, ...] = ()  # "GAME/ACTIVITY", the latest first
    seed: int = 0  # the furthest that this browser's drills and checks have counted
    guests: str = ""  # the language of the host's guests

    @classmethod
    def of(cls, memory: Mapping[str, Any], courses: Mapping[str, AnyCourse]) -> "Places":
        stored = recalled(cls, memory, KEY) or cls()
        read = {game: stored.games.get(game, GamePlaces()) for game in courses}
        read = {game: replace(own, lessons=own.lessons.carried_over(courses[game])) for game, own in read.items()}
        return replace(stored, games=read)

    def changed(self, game: str, **parts: Any) -> "Places":
        return replace(self, games={**self.games, game: replace(self.games[game], **parts)})

    def worked_on(self, game: str, activity: Activity) -> "Places":
        return replace(self, recent=tuple(dict.fromkeys((f"{game}/{activity}", *self.recent))))

    def rank(self, game: str, activity: Activity) -> int:
        """0 for the latest. What was never worked on comes last."""
        name = f"{game}/{activity}"
        return (*self.recent, name).index(name)

    @property
    def unused_seed(self) -> int:
        return next_seed(self.seed)

    def dealt(self, seed: int) -> "Places":
        """The count only goes forward, so an old link or a friend's brings no question round again."""
        ahead = (seed - self.unused_seed) % len(SEEDS)
        return replace(self, seed=seed) if ahead < NEAR_SEEDS else self

    def stored_over(self, before: "Places") -> dict[str, Any]:
        """For `Page.remember`. It is empty if nothing changed, so an idle tab never writes over a busy one."""
        return {} if self == before else {KEY: asdict(self)}
