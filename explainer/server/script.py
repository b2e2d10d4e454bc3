"""What Streamlit runs for each visitor: its own pages, and with no routes of ours, the site in a component."""

import sys
from collections.abc import Callable
from functools import partial
from typing import Any
from urllib.parse import urlencode

import streamlit as st

from explainer.client import assets
from explainer.notebook.frame import notebook
from explainer.options import Options, SetupError, site_root
from explainer.site.router import PATHS, answer
from explainer.startup import Serving, current_options, use_environment
from explainer.text.folders import PACKAGE

COMPONENT = (PACKAGE / "client/streamlit/component.js").read_text(encoding="utf-8")
KEY = "bridge"
# Pages made of Streamlit's own widgets, by path. They are served with Streamlit's own front page.
ORDINARY_PAGES: dict[str, Callable[[], None]] = {"notebook": notebook}


def use_environment_or_exit() -> Options:
    """For before the server starts, where a fault ends it as it ends `explainer`."""
    try:
        return use_environment()
    except SetupError as error:
        print(error, file=sys.stderr)
        raise SystemExit(2) from None


def _delivery(path: str) -> dict[str, Any]:
    public_url = current_options().public_url
    message = st.session_state.get(KEY, {}).get("message")
    if message is not None:
        return {"reply": answer(message, routes=False, public_url=public_url)}
    first = {
        "url": f"{path}?{urlencode(st.query_params.to_dict())}",
        "languages": st.context.locale,
        "origin": site_root(st.context.url or "", path),
    }
    return {
        "reply": answer(first, routes=False, public_url=public_url),
        "stylesheet": assets.stylesheet(assets.PLAIN_SHEET),
        "script": assets.script(assets.PLAIN_SCRIPT),
    }


def _our_page(path: str) -> None:
    bridge = st.components.v2.component("bridge", js=COMPONENT, isolate_styles=False)

    @st.fragment
    def exchange() -> None:
        # In a list, because Streamlit imports pandas to look for data frames in anything else.
        bridge(key=KEY, data=[_delivery(path)], on_message_change=lambda: None)

    exchange()


def run() -> None:
    try:
        current_options()
    except SetupError as error:  # the plain script first runs when the server is already up
        print(error, file=sys.stderr)
        st.text(str(error))
        return
    ours: dict[str, Callable[[], None]] = {path: partial(_our_page, path) for path in PATHS}
    if Serving.has_routes():  # they answer these paths, but Streamlit needs a page at the root
        ours = {"": lambda: None}
    draw = ours | ORDINARY_PAGES
    pages = [
        st.Page(page, title=path or "home", url_path=path or None, default=not path) for path, page in draw.items()
    ]
    st.navigation(pages, position="hidden").run()
