"""The site's own drawing of a table, as a component whose pieces can be clicked."""

from collections.abc import Callable, Collection
from functools import cache
from pathlib import Path
from typing import Any

import streamlit as st

from explainer.catalog import GAMES
from explainer.client import assets
from explainer.startup import Serving
from explainer.text.narration import Narrator
from explainer.ui.art import art_inlined
from explainer.ui.html import h
from explainer.ui.taps import Taps

SCRIPT = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")


@cache
def _style(game: str) -> str:
    """The component's shadow root keeps these styles and Streamlit's apart."""
    sheets = (
        "client/styles/10-base.css",
        "client/styles/20-table.css",
        f"games/{game}/style.css",
        "notebook/table.css",
    )
    return assets.styles(sheets).replace(":root", "\n:host")  # Streamlit would take a single line for a path


def show_table(
    words: Narrator,
    state: Any,
    before: Any,
    key: str,
    zones: Collection[str] | None = None,
    conceal: Collection[str] = (),
    taps: Taps | None = None,
    on_tap: Callable[[str], None] = lambda op: None,
    hide: Collection[str] = (),
) -> None:
    """As the narrator's seat sees it. `on_tap` gets the `data_do` of the piece that was clicked."""
    now, earlier = (words.rules.view(one, words.seat or 0) for one in (state, before))
    with art_inlined(not Serving.has_routes()):
        drawn = GAMES[words.game].table.draw(words, now, taps, earlier, zones, conceal, hide=hide)
    html = h("div", drawn, cls="holding" if taps and taps.held else None, lang=words.t.lang)
    table = st.components.v2.component(
        f"{words.game}_table", html='<div id="site"></div>', css=_style(words.game), js=SCRIPT
    )
    # In a list, because Streamlit imports pandas to look for data frames in anything else.
    table(key=key, data=[str(html)], on_tap_change=lambda: on_tap(str(st.session_state[key].get("tap") or "")))
