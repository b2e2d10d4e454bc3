"""What a page is asked, and what it answers."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any
from urllib.parse import quote, urlencode

from markupsafe import Markup

from explainer.engine.tonight import Tonight, for_game
from explainer.text.strings import Words
from explainer.widgets.html import Child

Op = tuple[str, ...]


@lru_cache(maxsize=512)  # a page's links repeat a few parameters many times
def _parameter(name: str, value: str) -> str:
    return urlencode({name: value}, quote_via=quote)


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
    box: str = ""  # the owner's card values for this page's game, as a `box` parameter that is known to be whole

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
