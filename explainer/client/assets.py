"""The stylesheets and scripts, put together from their files when they are first asked for. Nothing is built.

The home page and the lessons load only `site.css` and `site.js`. Any other page loads `full.css` and `more.js` too.
"""

import json
import tomllib
from functools import cache
from hashlib import blake2b

import rcssmin
import rjsmin

from explainer.client import modules
from explainer.text.folders import GAME_FOLDERS, PACKAGE, STREAMLIT_CONFIG
from explainer.text.strings import LANGUAGES, all_strings

CLIENT = PACKAGE / "client"
# A later sheet overrides an earlier: the shared ones, each game's own, then those of a game's parts.
SHEETS = (
    (CLIENT, "styles/*.css"),
    (GAME_FOLDERS, "*/style.css"),
    (GAME_FOLDERS, "*/*/styles/*.css"),
    (CLIENT, "streamlit/*.css"),
)
NOT_FOR_LESSONS = ("client/styles/[4-8]*.css", "games/*/*/styles/*.css")
MAIN = "client/main.js"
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


@cache
def stylesheet(light: bool = False) -> str:
    """All the sheets, or with `light` those of the home page and the lessons."""
    day, night = (
        ":root{" + "".join(f"--{name}:{themes()[theme][key]};" for name, key in THEME_COLOURS.items()) + "}"
        for theme in ("light", "dark")
    )
    paths = (path for folder, pattern in SHEETS for path in sorted(folder.glob(pattern)))
    wanted = (path for path in paths if not (light and any(map(path.match, NOT_FOR_LESSONS))))
    sheets = (path.read_text(encoding="utf-8") for path in wanted)
    return "\n".join([f"{day}@media screen and (prefers-color-scheme:dark){{{night}}}", *sheets])


def _more_script() -> str:
    """The offline copy's modules with their words, those of single pages, and each game's."""
    own = [*sorted((CLIENT / "pages").glob("*.js")), *sorted(GAME_FOLDERS.rglob("*.js"))]
    entries = [*(path.relative_to(PACKAGE).as_posix() for path in own), "client/offline/keeper.js"]
    words = {
        lang: {key.removeprefix(WORDS): text for key, text in all_strings(lang).items() if key.startswith(WORDS)}
        for lang in LANGUAGES
    }
    script = modules.joined(PACKAGE, entries, after=[MAIN])
    return f'"use strict";globalThis.explainerWords = {json.dumps(words, ensure_ascii=False)};{script}'


@cache
def _stripped() -> dict[str, str]:
    return {
        "site.css": rcssmin.cssmin(stylesheet(light=True)),
        "full.css": rcssmin.cssmin(stylesheet()),
        "site.js": rjsmin.jsmin(modules.joined(PACKAGE, [MAIN])),
        "more.js": rjsmin.jsmin(_more_script()),
    }


@cache
def files() -> dict[str, str]:
    """By name, without comments or indentation."""
    return _stripped() | {"more.js": f'{_stripped()["more.js"]};globalThis.explainerRelease="{version()}";'}


def script() -> str:
    """Both scripts in one, for a host with no routes."""
    return files()["site.js"] + files()["more.js"]


@cache
def version() -> str:
    return fingerprint("".join(_stripped().values()))


def address(name: str) -> str:
    """One that can be cached for good."""
    return f"{name}?v={version()}"


def fingerprint(content: str) -> str:
    return blake2b(content.encode(), digest_size=8).hexdigest()
