"""The stylesheet and the script, put together from their files when they are first asked for. Nothing is built."""

import json
import tomllib
from functools import cache
from hashlib import blake2b
from pathlib import Path

import rcssmin
import rjsmin

from explainer.client import modules
from explainer.text.folders import PACKAGE, STREAMLIT_CONFIG
from explainer.text.strings import LANGUAGES, all_strings

# A later sheet overrides an earlier: the shared ones, each game's own, then those of a game's parts.
SHEETS = ("client/styles/*.css", "games/*/style.css", "games/*/*/styles/*.css")
SCRIPTS = ("client/main.js", "client/pages/*.js", "games/**/*.js", "client/offline/keeper.js")
PLAIN_SHEET, PLAIN_SCRIPT = "client/streamlit/hide.css", "client/streamlit/transport.js"
WORDS = "offline.status."
THEME_COLOURS = {
    "accent": "linkColor",
    "page": "backgroundColor",
    "panel": "secondaryBackgroundColor",
    "ink": "textColor",
}


@cache
def themes() -> dict[str, dict[str, str]]:
    return dict(tomllib.loads(STREAMLIT_CONFIG.read_text(encoding="utf-8"))["theme"])


def _paths(patterns: tuple[str, ...]) -> list[Path]:
    return [path for pattern in patterns for path in sorted(PACKAGE.glob(pattern))]


@cache
def styles(patterns: tuple[str, ...]) -> str:
    """The theme's colours, then these sheets."""
    day, night = (
        ":root{" + "".join(f"--{name}:{themes()[theme][key]};" for name, key in THEME_COLOURS.items()) + "}"
        for theme in ("light", "dark")
    )
    sheets = (path.read_text(encoding="utf-8") for path in _paths(patterns))
    return str(rcssmin.cssmin("\n".join([f"{day}@media screen and (prefers-color-scheme:dark){{{night}}}", *sheets])))


def stylesheet(*more: str) -> str:
    """With `more` sheets after the site's own."""
    return styles(SHEETS + more)


@cache
def script(*more: str) -> str:
    """With `more` modules after the site's own. It holds the offline copy's words, which are needed before any page."""
    words = {
        lang: {key.removeprefix(WORDS): text for key, text in all_strings(lang).items() if key.startswith(WORDS)}
        for lang in LANGUAGES
    }
    joined = modules.joined(PACKAGE, (path.relative_to(PACKAGE).as_posix() for path in _paths(SCRIPTS + more)))
    return str(rjsmin.jsmin(f'"use strict";globalThis.explainerWords={json.dumps(words, ensure_ascii=False)};{joined}'))


def files() -> dict[str, str]:
    return {"site.css": stylesheet(), "site.js": script()}


@cache
def version() -> str:
    return fingerprint("".join(files().values()))


def address(name: str) -> str:
    """An address that can be cached for good."""
    return f"{name}?v={version()}"


def fingerprint(content: str) -> str:
    return blake2b(content.encode(), digest_size=8).hexdigest()
