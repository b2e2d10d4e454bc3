"""The lesson that a visitor is writing. The kept draft is the only truth, and each edit makes the next one."""

from collections.abc import Callable

import streamlit as st

from explainer.authoring.drafts.draft import DraftError, LessonDraft
from explainer.authoring.drafts.saving import dumps, loads
from explainer.notebook.drawing import literal
from explainer.notebook.keeping import ON_SCREEN, keep, kept
from explainer.text.strings import Words

LESSON, AS_OPENED, SET_ASIDE = "lesson", "lesson-as-opened", "lesson-set-aside"
UNDO, LAST_EDIT, REFUSED, HEARD = "lesson-undo", "lesson-last-edit", "lesson-refused", "lesson-heard"
BEFORE = "lesson-before"  # the step of Undo that outlasts a reload
UNHEARD = "lesson-unheard"  # in this run, a field holds a text that the lesson refused
MOST_UNDOS = 20


def current() -> LessonDraft:
    """Raises DraftError."""
    return loads(kept(LESSON) or "")


def undos() -> list[str]:
    """The nearest last."""
    texts: list[str] = st.session_state.get(UNDO, [before] if (before := kept(BEFORE)) else [])
    return texts


def _set_undos(texts: list[str]) -> None:
    st.session_state[UNDO] = texts[-MOST_UNDOS:]
    keep(BEFORE, texts[-1] if texts else "")


def start(draft: LessonDraft, edited: bool = False) -> None:
    """A lesson that was edited is set aside, not lost."""
    if (old := kept(LESSON)) and not kept(AS_OPENED):
        keep(SET_ASIDE, old)
    keep(LESSON, dumps(draft))
    keep(AS_OPENED, "" if edited else "yes")
    _set_undos([])
    st.session_state.update({LAST_EDIT: "", HEARD: {}, ON_SCREEN: {}})


def edit(place: str, change: Callable[[LessonDraft], LessonDraft], typing: bool = False) -> None:
    """If the change is refused, `refusal(t, place)` says why. A spell of typing in one place is undone as one."""
    try:
        before = current()
        after = change(before)
    except DraftError as error:
        st.session_state[REFUSED] = (place, error)
        return
    if after != before:
        if not (typing and st.session_state.get(LAST_EDIT) == place):
            _set_undos([*undos(), dumps(before)])
        st.session_state[LAST_EDIT] = place
        keep(LESSON, dumps(after))
        keep(AS_OPENED, "")


def undo() -> None:
    if texts := undos():
        keep(LESSON, texts[-1])
        _set_undos(texts[:-1])
        st.session_state[LAST_EDIT] = ""


def refusal(t: Words, place: str) -> None:
    if st.session_state.get(REFUSED, [None])[0] == place:
        st.error(literal(st.session_state.pop(REFUSED)[1].said(t)))
