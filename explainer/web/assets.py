"""The stylesheet and the script, put together from their files when they are first asked for. Nothing is built."""

import tomllib
from functools import cache
from hashlib import blake2b

from explainer.text.folders import GAME_FOLDERS, PACKAGE, STREAMLIT_CONFIG
from explainer.web import modules

WEB = PACKAGE / "web"
# A later sheet overrides an earlier: the shared ones, each game's own, then those of a game's parts.
SHEETS = (
    (WEB, "browser/styles/*.css"),
    (GAME_FOLDERS, "*/style.css"),
    (GAME_FOLDERS, "*/*/styles/*.css"),
    (WEB, "streamlit/private/*.css"),
)
THEME_COLOURS = {
    "accent": "primaryColor",
    "page": "backgroundColor",
    "panel": "secondaryBackgroundColor",
    "ink": "textColor",
}


@cache
def stylesheet() -> str:
    themes = tomllib.loads(STREAMLIT_CONFIG.read_text(encoding="utf-8"))["theme"]
    light, dark = (
        ":root{" + "".join(f"--{name}:{themes[theme][key]};" for name, key in THEME_COLOURS.items()) + "}"
        for theme in ("light", "dark")
    )
    paths = (path for folder, pattern in SHEETS for path in sorted(folder.glob(pattern)))
    sheets = (path.read_text(encoding="utf-8") for path in paths)
    return "\n".join([f"{light}@media screen and (prefers-color-scheme:dark){{{dark}}}", *sheets])


@cache
def script() -> str:
    """main.js, and then each game's modules."""
    games = sorted(path.relative_to(PACKAGE).as_posix() for path in GAME_FOLDERS.rglob("*.js"))
    return modules.joined(PACKAGE, ["web/browser/main.js", *games])


def fingerprint(content: str) -> str:
    return blake2b(content.encode(), digest_size=8).hexdigest()
