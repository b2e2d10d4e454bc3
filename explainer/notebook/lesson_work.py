"""The lesson that a visitor is writing. The stored draft is the only truth, and each edit makes the next one."""

from collections.abc import Callable

import streamlit as st

from explainer.authoring.drafts.draft import LessonDraft
from explainer.authoring.drafts.saving import dumps, loads
from explainer.engine.faults import FaultError
from explainer.notebook.drawing import literal
from explainer.notebook.history import History
from explainer.notebook.storage import ON_SCREEN, store, stored
from explainer.text.faults import said
from explainer.text.strings import Words

LESSON, AS_OPENED, SET_ASIDE = "lesson", "lesson-as-opened", "lesson-set-aside"
LAST_EDIT, REFUSED, HEARD = "lesson-last-edit", "lesson-refused", "lesson-heard"
UNHEARD = "lesson-unheard"  # in this run, a field holds a text that the lesson refused
HISTORY = History(LESSON, "lesson-before", lambda: stored(LESSON) or "")


def current() -> LessonDraft:
    """Raises FaultError."""
    return loads(HISTORY.text())


def start(draft: LessonDraft, edited: bool = False) -> None:
    """A lesson that was edited is set aside, not lost."""
    if (old := stored(LESSON)) and not stored(AS_OPENED):
        store(SET_ASIDE, old)
    HISTORY.start(dumps(draft))
    store(AS_OPENED, "" if edited else "yes")
    st.session_state.update({LAST_EDIT: "", HEARD: {}, ON_SCREEN: {}})


def edit(place: str, change: Callable[[LessonDraft], LessonDraft], typing: bool = False) -> None:
    """If the change is refused, `refusal(t, place)` says why. A spell of typing in one place is undone as one."""
    try:
        before = current()
        after = change(before)
    except FaultError as error:
        st.session_state[REFUSED] = (place, error)
        return
    if after != before:
        HISTORY.change(dumps(after), merge=typing and st.session_state.get(LAST_EDIT) == place)
        st.session_state[LAST_EDIT] = place
        store(AS_OPENED, "")


def undo() -> None:
    HISTORY.move("undo")
    st.session_state[LAST_EDIT] = ""


def refusal(t: Words, place: str) -> None:
    if st.session_state.get(REFUSED, [None])[0] == place:
        st.error(literal(said(t, st.session_state.pop(REFUSED)[1])))
