"""The scenario notebook: a lesson as a column of cells, from its first deal to its three files."""

import streamlit as st

from explainer.authoring.drafts.cells import cells
from explainer.authoring.drafts.draft import LessonDraft
from explainer.authoring.drafts.faults import DraftFault, faults, faults_for_every_tonight, is_unwritten
from explainer.authoring.drafts.saving import archive
from explainer.notebook import lesson_fields as fields
from explainer.notebook import lesson_work as work
from explainer.notebook.drawing import literal
from explainer.notebook.lesson_cell import rule_names, show_cell, show_faults
from explainer.notebook.lesson_start import choose_tonight, draft_in_hand, starting_points
from explainer.text.strings import Words


def _several(t: Words, draft: LessonDraft, field: str, names: dict[str, str]) -> None:
    listed = draft.fields.get(field)
    known = [name for name in dict.fromkeys(map(str, listed)) if name in names] if isinstance(listed, list) else []
    binding = fields.bound(t, field, known, lambda draft, chosen: draft.set(**{field: chosen}))
    st.multiselect(t(f"notebook.{field}"), names, known, names.__getitem__, placeholder=t("notebook.choose"), **binding)


def _about(t: Words, draft: LessonDraft, found: list[DraftFault]) -> None:
    for place in draft.places():
        fields.texts(t, draft, found, place)
    words, (phases, teaches) = draft.module.narrator(t), st.columns(2)
    with phases:
        _several(t, draft, "phases", {phase.id: words.say(f"phase.{phase.id}.title") for phase in words.rules.phases})
    with teaches:
        _several(t, draft, "teaches", rule_names(t, draft))
    header = {name: value for name, value in draft.fields.items() if name != "step"}
    fields.other_fields(t, draft, "lesson", header, lambda draft, table: draft.set(**table))


def _download(t: Words, draft: LessonDraft, found: list[DraftFault]) -> None:
    """A step of its own: a download button on the page would hold the files from before the last words typed."""
    st.text(t("notebook.files_help"))
    if found:
        st.warning(t("notebook.faults", n=len(found)))
    name = f"{draft.scenario_path.stem}.zip"
    st.download_button(name, archive(draft), name, key="zip", on_click="ignore", icon=":material/download:")


def _files(t: Words, draft: LessonDraft, found: list[DraftFault]) -> None:
    st.subheader(t("notebook.files"), anchor=False)
    number, name = st.columns([1, 3])
    with number:
        binding = fields.bound(t, "number", draft.number, lambda draft, number: draft.named(draft.id, number))
        st.number_input(t("notebook.number"), 0, 99, draft.number, **binding)
    with name:
        field = (t, draft, "lesson-id", draft.id, lambda draft, name: draft.named(name.strip()))
        fields.typed(*field, st.text_input, t("notebook.lesson_id"))
    with st.container(horizontal=True):
        if st.button(t("notebook.download"), key="download", type="primary"):
            st.dialog(t("notebook.files"))(_download)(t, draft, found)
        thorough = st.button(t("notebook.check"), key="check", disabled=bool(found))
    with st.container():
        if thorough:
            with st.spinner(t("notebook.checking")):
                elsewhere = faults_for_every_tonight(draft)
            show_faults(t, elsewhere)
            if not elsewhere:
                st.success(t("notebook.sound_everywhere"))
    for path, text in draft.files().items():
        st.expander(literal(path)).code(text, "toml" if path.endswith(".toml") else "markdown", wrap_lines=True)


def _status(t: Words, draft: LessonDraft, found: list[DraftFault], finished: bool) -> None:
    """Always in sight: Undo, and a link to each cell that has a fault."""
    numbers = {step["id"]: number for number, step in enumerate(draft.steps, 1)}
    links = [
        f"[{t('notebook.step', n=number)}](#writing-{number})" if number else f"[{t('notebook.whole')}](#whole)"
        for number in sorted({numbers.get(fault.step, 0) for fault in found}, key=lambda number: (not number, number))
    ]
    with st.bottom, st.container(horizontal=True, vertical_alignment="center"):
        undos = work.HISTORY.steps("undo")
        st.button(t("notebook.undo"), key="undo", icon=":material/undo:", on_click=work.undo, disabled=not undos)
        sound = t(f"notebook.{'unheard' if st.session_state[work.UNHEARD] else 'sound' if finished else 'unwritten'}")
        st.markdown(f"{t('notebook.faults', n=len(found))} {' · '.join(links)}" if found else sound)


def lesson_page(t: Words) -> None:
    st.session_state[work.UNHEARD] = False
    with st.container():
        st.caption(t("notebook.intro"))
        draft = draft_in_hand(t)
    starting_points(t, draft)
    with st.container():
        follows = draft.fields.get("tonight") or draft.fields.get("continues")
        tonight = choose_tonight(t, draft.module, "tonight") if follows else None
    replayed = cells(draft, tonight)
    every = faults(draft, tonight, replayed)
    found = [fault for fault in every if not is_unwritten(draft, fault)]  # an empty field speaks for itself
    with st.container():
        for cell in replayed:
            show_cell(t, draft, cell, [fault for fault in found if fault.step == cell.id])
    with st.container(border=True):
        st.subheader(t("notebook.whole"), anchor="whole")
        with st.container():
            show_faults(t, (f for f in found if not f.place and f.step not in {cell.id for cell in replayed}))
        _about(t, draft, found)
    _files(t, draft, every)
    _status(t, draft, found, finished=not every)
    fields.load_live_script()
    if work.current() != draft:  # a field had words that no callback brought
        st.rerun()
