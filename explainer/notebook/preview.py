"""The lesson in the editor, as its reader would see it."""

import streamlit as st

from explainer.authoring.drafts.faults import faults, lesson_of
from explainer.notebook import address
from explainer.notebook.lesson_cell import show_faults
from explainer.notebook.lesson_start import draft_in_hand
from explainer.notebook.step import show_step
from explainer.teaching.chapters import steps_of
from explainer.text.strings import Words
from explainer.ui.html import h


def preview(t: Words) -> None:
    """The address holds the step's number as `shown`."""
    with st.container():
        draft = draft_in_hand(t)
    if found := faults(draft):
        st.info(t("notebook_frame.no_preview"))
        show_faults(t, found)
        return
    lesson = lesson_of(draft)
    steps = steps_of([lesson])
    number = next((n for n in range(1, len(steps) + 1) if str(n) == address.param("shown")), 1)
    place = t("ui.step_place", n=number, of=len(steps))
    st.html(str(h("header.heading", h("h1", lesson.texts[t.lang].title), h("p", place))))
    previous, following = ({"shown": n} if 1 <= n <= len(steps) else None for n in (number - 1, number + 1))
    step = steps[number - 1]
    show_step(draft.module.narrator(t, tonight=step.scene.deal.tonight), step, previous, following)
