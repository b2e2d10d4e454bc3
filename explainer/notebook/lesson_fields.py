"""Widgets that show a part of the draft, and edit it.

Each gets its value as its default too. The browser hears of a value in the session state only once, and if that run
is cut short, the widget starts from its default and sends it back as an edit.
"""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

import streamlit as st
import tomli_w

from explainer.authoring.drafts.cells import Cell
from explainer.authoring.drafts.draft import LessonDraft, Written
from explainer.authoring.drafts.faults import DraftFault
from explainer.engine.faults import FaultError, located
from explainer.notebook import lesson_work as work
from explainer.notebook import storage
from explainer.notebook.drawing import literal
from explainer.text.faults import said
from explainer.text.strings import Words
from explainer.text.toml import parse_toml

LIVE = Path(__file__).with_name("live.js").read_text(encoding="utf-8")


def load_live_script() -> None:
    st.components.v2.component("live", js=LIVE)(key="live")


def worded_key(t: Words, name: str, default: object) -> str:
    """A widget whose options are words has a key for each language. It starts from the other one's choice."""
    key = f"{t.lang}/{name}"
    st.session_state.setdefault(key, st.session_state.get(f"{t.other.lang}/{name}", default))
    return key


def among(named: Mapping[Any, str], value: object) -> dict[str, Any]:
    """The arguments of a radio or a select box."""
    index = list(named).index(value) if value in named else None
    return {"options": named, "format_func": named.__getitem__, "index": index}


def choice(t: Words, name: str, named: Mapping[Any, str], default: object) -> dict[str, Any]:
    """The arguments of one that is no part of the draft."""
    key = worded_key(t, name, default)
    return among(named, st.session_state[key]) | {"key": key}


def bound(t: Words, name: str, value: object, change: Callable[[LessonDraft, Any], LessonDraft]) -> dict[str, Any]:
    """The arguments that make the next widget follow `value`, and edit the draft."""
    key = f"{t.lang}/{name}"
    work.refusal(t, key)
    if key not in st.session_state or st.session_state[key] != value:
        st.session_state[key] = value

    def changed() -> None:
        if st.session_state[key] != value:  # a widget that has just left the page may report its old value as new
            work.edit(key, lambda draft: change(draft, st.session_state[key]))

    return {"key": key, "on_change": changed}


def while_there(cell: Cell, change: Callable[..., LessonDraft]) -> Callable[..., LessonDraft]:
    """A removed cell's widgets can still report, and must not edit the step that took its place."""
    return lambda draft, *value: (
        change(draft, *value) if [step["id"] for step in draft.steps[cell.index :][:1]] == [cell.id] else draft
    )


def button(
    t: Words, cell: Cell, label: str, key: str, change: Callable[[LessonDraft], LessonDraft], **options: Any
) -> None:
    st.button(
        t(f"notebook.{label}"), key=f"once-{key}", on_click=work.edit, args=(key, while_there(cell, change)), **options
    )
    work.refusal(t, key)


def typed(
    t: Words,
    draft: LessonDraft,
    name: str,
    value: str,
    change: Callable[[LessonDraft, str], LessonDraft],
    widget: Callable[..., Any],
    label: str,
    **options: Any,
) -> bool:
    """A text field. It keeps the author's own spacing, and a text that is refused. False if it is."""
    key, state = storage.field_key(name), st.session_state
    heard, left = state.setdefault(work.HEARD, {}), storage.on_screen(key)

    def hear() -> None:
        if state[key] != heard.get(key):
            work.edit(key, lambda draft: change(draft, state[key]), typing=True)
        heard[key] = state[key]

    def outcome(text: str) -> LessonDraft | FaultError:
        try:
            return draft if text == value else change(draft, text)
        except FaultError as error:
            return error

    if left is not None:
        heard.setdefault(key, value)
    elif (
        key not in state
        or key not in heard
        or (isinstance(meant := outcome(heard[key]), LessonDraft) and meant != draft)
    ):
        heard[key] = state[key] = value  # the field is new, or Undo or another widget has changed its part
    text = widget(label, state.get(key, left), key=key, on_change=hear, **options)
    hear()  # what was typed just before a reload, or in a run that was cut short
    if isinstance(refused := outcome(text), FaultError):
        _under_field([said(t, refused)])
        state[work.UNHEARD] = True
    return isinstance(refused, LessonDraft)


def _under_field(messages: Sequence[str]) -> None:
    st.markdown("  \n".join(f":red[:material/edit_note: {literal(message)}]" for message in messages))


def texts(
    t: Words,
    draft: LessonDraft,
    faults: Sequence[DraftFault],
    place: tuple[str, str, str] = ("", "", ""),
    titled: bool = True,
    hint: str | None = None,
) -> None:
    """One passage, in Korean and English side by side, each above its faults."""
    step, reply, condition = place
    kind = "reply" if reply else "step" if step else "lesson"
    for column, lang in zip(st.columns(len(draft.texts)), sorted(draft.texts, reverse=True), strict=True):
        passage = draft.text(lang, *place)
        with column:
            for part in ("title", "body") if titled or passage.title else ("body",):

                def change(draft: LessonDraft, text: str, lang: str = lang, part: str = part) -> LessonDraft:
                    return draft.set_text(lang, *place, **{part: text})

                label = f"{t(f'notebook.text.{kind}.{part}')} · {Words(lang)('ui.language')} {literal(condition)}"
                field = (t, draft, "/".join((part, lang, *place)), getattr(passage, part), change)
                if part == "title":
                    typed(*field, st.text_input, label.strip(), live="400ms")
                else:
                    typed(*field, st.text_area, label.strip(), height="content", placeholder=hint)
            if here := [said(t, fault.cause) for fault in faults if (fault.lang, fault.place) == (lang, place)]:
                _under_field(here)


def other_fields(
    t: Words, draft: LessonDraft, name: str, fields: Written, change: Callable[[LessonDraft, Written], LessonDraft]
) -> None:
    """Every field of the format, as TOML. It is read when it is left, as half a line would take the tables away."""

    def parsed(draft: LessonDraft, source: str) -> LessonDraft:
        with located(Path(draft.scenario_path.name)):
            written = parse_toml(source)
        return change(draft, dict.fromkeys(fields) | written)

    with st.expander(t("notebook.all_fields")):
        field = (t, draft, f"toml/{name}", tomli_w.dumps(fields), parsed)
        sound = typed(*field, st.text_area, t("notebook.all_fields_help"), height="content")
    if not sound:
        st.warning(t("notebook.all_fields_refused"), icon=":material/edit_note:")
