"""The stylesheet, the script and the art. There is no build step: the files in static/ are joined in name order."""

import tomllib
from functools import cache
from hashlib import blake2b
from pathlib import Path

from explainer.text.folders import GAME_FOLDERS, STREAMLIT_CONFIG

STATIC = Path(__file__).with_name("browser")
THEME_COLOURS = {
    "accent": "primaryColor",
    "page": "backgroundColor",
    "panel": "secondaryBackgroundColor",
    "ink": "textColor",
}


def _joined(pattern: str) -> str:
    return "\n".join(path.read_text(encoding="utf-8") for path in sorted(STATIC.glob(pattern)))


def _sheets() -> list[Path]:
    """The shared sheets, then each game's own, then those of a game's parts. A later sheet overrides an earlier."""
    places = (STATIC, "styles/*.css"), (GAME_FOLDERS, "*/style.css"), (GAME_FOLDERS, "*/*/styles/*.css")
    return [path for folder, pattern in places for path in sorted(folder.glob(pattern))]


@cache
def stylesheet() -> str:
    themes = tomllib.loads(STREAMLIT_CONFIG.read_text(encoding="utf-8"))["theme"]
    light, dark = (
        ":root{" + "".join(f"--{name}:{themes[theme][key]};" for name, key in THEME_COLOURS.items()) + "}"
        for theme in ("light", "dark")
    )
    sheets = "\n".join(path.read_text(encoding="utf-8") for path in _sheets())
    hidden = (STATIC.parent / "streamlit/private/hide.css").read_text(encoding="utf-8")
    return f"{light}@media screen and (prefers-color-scheme:dark){{{dark}}}\n{sheets}{hidden}"


@cache
def script() -> str:
    return f'(() => {{\n"use strict";\n{_joined("*.js")}\n}})();'


def fingerprint(content: str) -> str:
    return blake2b(content.encode(), digest_size=8).hexdigest()
