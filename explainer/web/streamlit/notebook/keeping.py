"""Work that outlasts a reload: texts by name, held in the session and copied to the visitor's own browser.

A page reads its work with `kept` on every run, and calls `keep` when it changes. What `kept` returns came from a
browser, so it is read as strictly as an upload. `AppTest` has no browser: set `session_state[KEPT]` to a dict first.
"""

from pathlib import Path

import streamlit as st

COMPONENT = Path(__file__).with_name("keeping.js").read_text(encoding="utf-8")
KEPT = "kept"
BROWSER = "keeping"


def kept(name: str) -> str | None:
    text: str | None = st.session_state[KEPT].get(name)
    return text


def keep(name: str, text: str) -> None:
    st.session_state[KEPT][name] = text


def is_restored() -> bool:
    """False in a session's first run, before the browser has said what it holds."""
    return KEPT in st.session_state


def _restore() -> None:
    stored = st.session_state[BROWSER].get("stored")
    if isinstance(stored, dict) and not is_restored():
        st.session_state[KEPT] = {name: text for name, text in stored.items() if isinstance(text, str)}


def exchange_with_browser() -> bool:
    """Call it once, after the page. False if the browser has refused to store the work."""
    browser = st.components.v2.component("keeping", js=COMPONENT)
    work = [st.session_state.get(KEPT)]
    answer = browser(key=BROWSER, data=work, on_stored_change=_restore, on_refused_change=lambda: None)
    return not answer.get("refused")
