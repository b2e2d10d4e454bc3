"""What the notebook's pages share: the sidebar, the language, the look, and the storing of the editors' work."""

from collections.abc import Callable
from pathlib import Path

import streamlit as st

from explainer.catalog import GAMES
from explainer.notebook import address, sandbox, storage
from explainer.notebook.box_editor import box_editor
from explainer.notebook.lesson_page import lesson_page
from explainer.notebook.preview import preview
from explainer.notebook.reader import reader
from explainer.notebook.replay import replay
from explainer.notebook.step import AFRESH
from explainer.text.strings import Words
from explainer.ui.html import h

Pages = dict[str, Callable[[Words], None]]
# By the `page` parameter. Each has its title under [page] in notebook_frame.toml.
STUDY: Pages = {"read": reader, "sandbox": sandbox.sandbox, "replay": replay}
EDITORS: Pages = {"lesson": lesson_page, "preview": preview, "box": box_editor}
STYLE = Path(__file__).with_name("style.css")


def _page() -> str:
    return address.param("page") or ("replay" if address.param("play") else "read")


def _games(t: Words, page: str) -> None:
    def changes(game: str) -> address.Changes:
        place = dict.fromkeys(("chapter", "lesson", "step", "play", "move"))
        return {**AFRESH, **place, "game": game, "page": "read" if page == "sandbox" else page}

    st.segmented_control(
        t("notebook_frame.game"),
        GAMES,
        format_func=lambda game: t(f"{game}.short_title"),
        required=True,
        label_visibility="collapsed",
        width="stretch",
        **address.bound("game", sandbox.GAME if page == "sandbox" else address.game().id, changes),
    )


def _menu(t: Words, page: str) -> None:
    game = sandbox.GAME if page == "sandbox" else address.game().id
    names = [name for name in (EDITORS if page in EDITORS else STUDY) if name != "sandbox" or game == sandbox.GAME]
    st.radio(
        t("notebook_frame.part"),
        names,
        format_func=lambda name: t(f"notebook_frame.page.{name}"),
        label_visibility="collapsed",
        width="stretch",
        **address.bound("pages", page, lambda name: {**AFRESH, "page": name, "game": game}),
    )


def _sidebar(t: Words, page: str) -> None:
    def switched(on: bool) -> address.Changes:
        return {**AFRESH, "page": "read" if not on else "box" if page == "sandbox" else "lesson"}

    st.html(str(h("a.home", t("ui.site"), href=address.site_url(""), target="_self")))
    with st.container(horizontal=True, vertical_alignment="center", horizontal_alignment="distribute"):
        editing = address.bound("edit", page in EDITORS, switched)
        st.toggle(t("notebook_frame.edit"), help=t("notebook_frame.edit_help"), **editing)
        other = t.other("notebook_frame.language")
        st.button(other, "language", type="tertiary", on_click=address.go, args=({"lang": t.other.lang},))
    if page in STUDY:
        _games(t, page)
    _menu(t, page)


def _editor(t: Words, page: str) -> None:
    """It waits until the browser has handed over the work that it stores."""
    if page != "preview":
        st.html(str(h("header.heading", h("h1", t(f"notebook_frame.page.{page}")))))
    warning, body = st.empty(), st.container()
    if storage.is_restored():
        with body:
            EDITORS[page](t)
    if not storage.exchange_with_browser():
        warning.warning(t("notebook_frame.not_stored"))


def notebook() -> None:
    t, page = address.words(), _page()
    faults = address.faults(t)
    if page not in STUDY | EDITORS:
        page, faults = "read", [*faults, t("notebook_frame.unknown.page")]
    title = f"{t(f'notebook_frame.page.{page}')} · {t('notebook_frame.title')}"
    st.set_page_config(title, "🎲", layout="wide", initial_sidebar_state=240)
    st.html(STYLE)
    with st.sidebar:
        _sidebar(t, page)
    with st.container():
        for fault in faults:
            st.warning(fault)
    if page in STUDY:
        STUDY[page](t)
    else:
        _editor(t, page)
