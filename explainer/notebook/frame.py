"""What the notebook's pages share: the header, the language, the tabs, and storing the work."""

from collections.abc import Callable

import streamlit as st

from explainer.notebook import storage
from explainer.notebook.box_editor import box_editor
from explainer.notebook.lesson_page import lesson_page
from explainer.text.strings import LANGUAGES, Words
from explainer.ui.html import h

# By the `page` parameter; the first is the default. Each has its title under [tab] in notebook_frame.toml.
PAGES: dict[str, Callable[[Words], None]] = {"lesson": lesson_page, "box": box_editor}


def _language() -> str:
    asked = st.query_params.get("lang", "")
    return asked if asked in LANGUAGES else "ko" if (st.context.locale or "ko").startswith("ko") else "en"


def _go(parameter: str, value: str) -> None:
    st.query_params[parameter] = value


def _header(t: Words, current: str) -> None:
    with st.container(horizontal=True, vertical_alignment="center"):
        for name in PAGES:
            title = t(f"notebook_frame.tab.{name}")
            if name == current:
                st.button(title, key=f"tab-{name}", type="primary")
            else:
                st.button(title, key=f"tab-{name}", on_click=_go, args=("page", name))
        st.space("stretch")
        home = h("a", t("notebook_frame.home"), href=f"./?lang={t.lang}", target="_self", style="color:inherit")
        st.html(str(home), width="content")
        st.button(t.other("notebook_frame.language"), key="language", on_click=_go, args=("lang", t.other.lang))


def notebook() -> None:
    t = Words(_language())
    asked = st.query_params.get("page", "")
    current = asked if asked in PAGES else next(iter(PAGES))
    title = t(f"notebook_frame.tab.{current}")
    st.set_page_config(page_title=title, page_icon="🎲", layout="wide")
    st.html("<style>p, li { word-break: keep-all }</style>")  # Korean breaks between words
    _header(t, current)
    st.title(title, anchor=False)
    warning, page = st.empty(), st.container()
    if storage.is_restored():
        with page:
            PAGES[current](t)
    if not storage.exchange_with_browser():
        warning.warning(t("notebook_frame.not_stored"))
