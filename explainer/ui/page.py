"""What a page is asked, and what it answers."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any
from urllib.parse import quote, urlencode

from markupsafe import Markup

from explainer.engine.game import AnyGame
from explainer.engine.tonight import Choices, Tonight, for_game
from explainer.text.strings import Words
from explainer.ui.html import Child

Op = tuple[str, ...]


@lru_cache(maxsize=512)  # a page's links repeat a few parameters many times
def _parameter(name: str, value: str) -> str:
    return urlencode({name: value}, quote_via=quote)


@dataclass(frozen=True)
class BoxInUse:
    """The box that a game is played with now: this browser's own, or a link's."""

    answers: Choices = ()  # from its rulebook
    tonight: Tonight | None = None  # the address's settings, or else the stored ones
    from_link: bool = False
    is_choice: bool = False  # the other of the two could be used instead
    replaced_link: bool = False  # this address has just put its box in place of another link's


@dataclass(frozen=True)
class Visit:
    """All that a page knows. Everything here comes from the browser, and may be anything."""

    path: str  # "" for the home page
    params: Mapping[str, str]
    t: Words
    site: str = "http://127.0.0.1:8501/"  # where the site's root is, as others would reach it
    tonight: Tonight | None = None
    memory: Mapping[str, Any] = field(default_factory=dict)  # what pages asked this browser to remember
    memory_pending: bool = False  # true for a page drawn before the browser could send its memory
    ops: tuple[Op, ...] = ()  # taps on `data-do` and edits of `data-edit` since this address was shown, in order
    routes: bool = True  # false where the host runs Streamlit alone, with none of our HTTP routes
    static: bool = False  # true in an export, where no server stands behind the site
    rule_language: str | None = None  # the one language that the rules page is showing
    box: str = ""  # the card values in use for this page's game, as a `box` parameter that is known to be whole
    boxes: Mapping[str, BoxInUse] = field(default_factory=dict)  # by game

    def url(self, path: str, /, **params: object) -> str:
        """Relative, so that the site works under a sub-path. It carries the language and tonight's choices."""
        carried = {**params, "tonight": params.get("tonight", self.tonight), "lang": params.get("lang", self.t.lang)}
        query = "&".join(_parameter(name, str(value)) for name, value in carried.items() if value not in (None, ""))
        return f"{path or './'}?{query}"

    def absolute(self, url: str) -> str:
        return self.site + url.removeprefix("./")

    def rule_url(self, game: str, rule: str) -> str:
        return self.url("rules", game=game, rule=rule, show=self.rule_language)

    def box_url(self, game: str) -> str:
        return self.url("box", game=game)

    def tonight_for(self, game: str) -> Tonight | None:
        return for_game(game, self.tonight)

    def box_for(self, game: str) -> BoxInUse:
        return self.boxes.get(game, BoxInUse())

    def new_game_tonight(self, rules: AnyGame) -> Tonight:
        """The settings of a new game: tonight's or the usual ones, with the answers of the box in use."""
        box = self.boxes.get(rules.id)
        tonight = self.tonight_for(rules.id) or (box and box.tonight) or Tonight.usual(rules)
        return tonight.with_answers(box.answers) if box else tonight


@dataclass(frozen=True)
class Page:
    """`body` holds one h1. An element with `data-focus` gets the focus when that attribute's value is new."""

    title: str
    body: Markup
    params: Mapping[str, object]  # this page's own parameters now: the address is set to them
    description: str = ""  # for link previews
    game: str = ""  # picks the look and the preview's picture
    screen: str = ""  # when the path, the game or this changes, the page is scrolled to the top
    remember: Mapping[str, Any] = field(default_factory=dict)  # JSON, back in `Visit.memory` next time
    announce: str = ""  # for screen readers
    work: str = ""  # names a game, a check or a sheet: Back to an older address of it shows the latest
    # A whole HTML file, given more elements for its head, to serve in place of the site's own. `body` is for hosts
    # that allow no routes.
    document: Callable[[Child], str] | None = None
