"""Work that outlasts a reload: texts by name, held in the session and copied to the visitor's own browser.

A page reads its work with `stored` on every run, and calls `store` when it changes. What `stored` returns came from a
browser, so it is read as strictly as an upload. `AppTest` has no browser: set `session_state[STORED]` to a dict first.
"""

import re
import time
from collections.abc import Callable

import streamlit as st

from explainer.client.modules import joined
from explainer.text.folders import PACKAGE
from explainer.text.strings import Words

SCRIPT = "notebook/storage.js"
COMPONENT = f'{joined(PACKAGE, [SCRIPT])}export default explainerModules["{SCRIPT}"].exchange;\n'
STORED = "stored"
ON_SCREEN = "on-screen"
OTHER_TAB = "@other-tab"
BROWSER = "storage"
PATIENCE = 2  # seconds; the browser's answer starts the next run without waiting for this one


def stored(name: str) -> str | None:
    text: str | None = st.session_state[STORED].get(name)
    return text


def store(name: str, text: str) -> None:
    st.session_state[STORED][name] = text


def offer_other_tabs(t: Words, name: str, use: Callable[[str], None]) -> None:
    """If two tabs changed that text, the version that was written over is offered until the visitor has chosen."""

    def choose(text: str) -> None:
        store(name + OTHER_TAB, "")
        if text:
            use(text)

    if (theirs := stored(name + OTHER_TAB)) and theirs != stored(name):
        st.info(t("notebook_frame.other_tab.notice"))
        with st.container(horizontal=True):
            for label, text in (("open", theirs), ("discard", "")):
                st.button(t(f"notebook_frame.other_tab.{label}"), key=f"other-{label}", on_click=choose, args=(text,))


def field_key(name: str) -> str:
    """The key of a text field whose last keystrokes outlast a reload. The browser finds it by its CSS class."""
    return "typed-" + re.sub("[^a-z0-9-]", lambda sign: f"_{ord(sign[0]):x}_", name)


def on_screen(key: str) -> str | None:
    """What that field held when the last session ended. Only a session's first page is told."""
    text: str | None = st.session_state.get(ON_SCREEN, {}).get(key)
    return text


def is_restored() -> bool:
    """False in a session's first run, before the browser has said what it holds."""
    return STORED in st.session_state


def _restore() -> None:
    match st.session_state[BROWSER].get("stored"):
        case [dict(work), dict(fields)] if not is_restored():
            for place, texts in ((STORED, work), (ON_SCREEN, fields)):
                st.session_state[place] = {name: text for name, text in texts.items() if isinstance(text, str)}


def exchange_with_browser() -> bool:
    """Call it once, after the page. False if the browser has refused to store the work."""
    if is_restored():
        st.session_state.pop(ON_SCREEN, None)
    browser = st.components.v2.component("storage", js=COMPONENT)
    work = [st.session_state.get(STORED)]
    answer = browser(key=BROWSER, data=work, on_stored_change=_restore, on_refused_change=lambda: None)
    if not is_restored():  # after a lost connection, ending this run would wipe the page and its focus
        time.sleep(PATIENCE)
    return not answer.get("refused")
