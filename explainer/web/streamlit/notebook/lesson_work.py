"""The lesson that a visitor is writing, and widgets that edit it.

The kept draft is the only truth. A widget shows its part of it, and its callback makes the next draft.
"""

import tomllib
from collections.abc import Callable
from typing import Any

import streamlit as st
import tomli_w

from explainer.text.strings import Words
from explainer.web.drafting.draft import Draft, DraftError, Table
from explainer.web.drafting.saving import dumps, loads
from explainer.web.streamlit.notebook.drawing import literal
from explainer.web.streamlit.notebook.keeping import keep, kept

LESSON, AS_OPENED, SET_ASIDE = "lesson", "lesson-as-opened", "lesson-set-aside"
UNDO, REFUSED = "lesson-undo", "lesson-refused"
MOST_UNDOS = 20


def current() -> Draft:
    """Raises DraftError."""
    return loads(kept(LESSON) or "")


def start(draft: Draft, edited: bool = False) -> None:
    """A lesson that was edited is set aside, not lost."""
    if (old := kept(LESSON)) and not kept(AS_OPENED):
        keep(SET_ASIDE, old)
    keep(LESSON, dumps(draft))
    keep(AS_OPENED, "" if edited else "yes")
    st.session_state[UNDO] = []


def edit(place: str, change: Callable[[Draft], Draft]) -> None:
    """For a callback. If the change is refused, `refusal(t, place)` says why."""
    try:
        before = current()
        after = change(before)
    except DraftError as error:
        st.session_state[REFUSED] = (place, error)
        return
    if after != before:
        st.session_state[UNDO] = [*st.session_state.get(UNDO, []), dumps(before)][-MOST_UNDOS:]
        keep(LESSON, dumps(after))
        keep(AS_OPENED, "")


def undo() -> None:
    if st.session_state.get(UNDO):
        keep(LESSON, st.session_state[UNDO].pop())


def refusal(t: Words, place: str) -> None:
    if st.session_state.get(REFUSED, [None])[0] == place:
        st.error(literal(st.session_state.pop(REFUSED)[1].said(t)))


def bound(t: Words, name: str, value: object, change: Callable[[Draft, Any], Draft]) -> dict[str, Any]:
    """The arguments that make the next widget show `value`, and edit the draft."""
    key = f"{t.lang}/{name}"
    refusal(t, key)
    if key not in st.session_state or st.session_state[key] != value:  # or else it would undo what is being typed
        st.session_state[key] = value
    return {"key": key, "on_change": lambda: edit(key, lambda draft: change(draft, st.session_state[key]))}


def button(t: Words, label: str, key: str, change: Callable[[Draft], Draft], **options: Any) -> None:
    st.button(t(f"notebook.{label}"), key=key, on_click=edit, args=(key, change), **options)
    refusal(t, key)


def texts(t: Words, draft: Draft, step: str = "", reply: str = "", condition: str = "", titled: bool = True) -> None:
    """One passage, in Korean and English side by side."""
    kind = "reply" if reply else "step" if step else "lesson"
    for column, lang in zip(st.columns(len(draft.texts)), sorted(draft.texts, reverse=True), strict=True):
        passage = draft.text(lang, step, reply, condition)
        for part in ("title", "body") if titled or passage.title else ("body",):

            def change(draft: Draft, text: str, lang: str = lang, part: str = part) -> Draft:
                return draft.set_text(lang, step, reply, condition, **{part: text})

            label = f"{t(f'notebook.text.{kind}.{part}')} · {Words(lang)('ui.language')} {literal(condition)}".strip()
            with column:
                binding = bound(t, "/".join((part, lang, step, reply, condition)), getattr(passage, part), change)
                if part == "title":
                    st.text_input(label, **binding)
                else:
                    st.text_area(label, height="content", **binding)


def other_fields(t: Words, name: str, fields: Table, change: Callable[[Draft, Table], Draft]) -> None:
    """Every field of the format, as TOML. What is refused stays in the box."""
    source, key = tomli_w.dumps(fields), f"toml/{name}"

    def parsed(draft: Draft) -> Draft:
        try:
            return change(draft, dict.fromkeys(fields) | tomllib.loads(st.session_state[key]))
        except DraftError:
            raise
        except (ValueError, RecursionError) as error:
            raise DraftError("toml", name=draft.scenario_path.name, cause=error) from error

    if key not in st.session_state or st.session_state.get(f"shown/{key}") != source:
        st.session_state[key] = st.session_state[f"shown/{key}"] = source
    with st.expander(t("notebook.all_fields")):
        st.text_area(t("notebook.all_fields_help"), key=key, height="content", on_change=edit, args=(key, parsed))
    refusal(t, key)
