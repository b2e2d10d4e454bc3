"""One step as a cell: its position, then its faults, options and texts."""

from collections.abc import Iterable
from itertools import groupby

import streamlit as st

from explainer.authoring.drafts.cells import Cell, leading_field, with_step_after
from explainer.authoring.drafts.draft import LessonDraft, Written
from explainer.authoring.drafts.faults import DraftFault
from explainer.notebook import lesson_fields as fields
from explainer.notebook.drawing import literal
from explainer.notebook.lesson_position import show_position
from explainer.teaching.lessons.scenario import ID
from explainer.teaching.rules_text import rule_title
from explainer.text.faults import said
from explainer.text.strings import Words

GENERAL_REPLIES = ("right", "wrong", "other")


def show_faults(t: Words, faults: Iterable[DraftFault]) -> None:
    lines = [(f"**{Words(f.lang)('ui.language')}** " if f.lang else "") + literal(said(t, f.cause)) for f in faults]
    if lines:
        st.warning("  \n".join(lines), icon=":material/edit_note:")


def rule_names(t: Words, draft: LessonDraft) -> dict[str, str]:
    rules = draft.module.rules
    return {rule: f"{rule_title(rules, rule, t.lang)} ({rule})" for rule in rules.rulebook.ids}


def _played_first(t: Words, draft: LessonDraft, cell: Cell, name: str) -> None:
    step = draft.steps[cell.index]
    field = leading_field(step)
    if isinstance(moves := step.get(field), list) and moves:
        with st.container(horizontal=True, vertical_alignment="center"):
            st.caption(literal(t("notebook.played_first", moves=" · ".join(map(str, moves)))), width="stretch")
            fewer = {field: moves[:-1] or None}
            fields.button(
                t, cell, "take_back", f"back/{name}", lambda d: d.set_step(cell.index, **fewer), type="tertiary"
            )


def _option(t: Words, draft: LessonDraft, cell: Cell, option: Written) -> None:
    index, its_id, name = cell.index, option["id"], f"{cell.id}/{option['id']}"
    rule = str(option.get("refused", ""))
    about = rule and t("notebook.refused", rule=rule_names(t, draft).get(rule, rule))
    if scene := cell.scene:
        events = next((choice.events for choice in scene.choices if choice.id == its_id and choice.move), ())
        about = draft.module.narrator(t, scene.seat).event(events[0]) if events else about
    with st.container(horizontal=True, vertical_alignment="center"):
        answer = t("notebook.answer", n=draft.options(index).index(option) + 1)
        title = f"**{literal(str(option.get('move', answer)))}**"
        st.markdown(f"{title} · {literal(about)}" if about else title, width="stretch")
        goal = bool(option.get("goal"))
        change = fields.while_there(cell, lambda d, on: d.set_option(index, its_id, goal=on or None))
        binding = fields.bound(t, f"goal/{name}", goal, change)
        st.checkbox(t("notebook.goal"), goal, disabled="refused" in option, **binding)
        fields.button(
            t, cell, "remove_option", f"remove/{name}", lambda d: d.remove_option(index, its_id), type="tertiary"
        )


def _passages(t: Words, draft: LessonDraft, cell: Cell, faults: list[DraftFault]) -> None:
    options = {option["id"]: option for option in draft.options(cell.index)}
    for reply, places in groupby(draft.places(cell.id), key=lambda place: place[1]):
        option = options.get(reply, {})
        with st.container(border=bool(reply)):
            if option:
                _option(t, draft, cell, option)
            elif reply:
                st.markdown(f"**{t(f'notebook.reply.{reply}') if reply in GENERAL_REPLIES else literal(reply)}**")
            for place in places:
                titled = not reply or (bool(option) and "move" not in option)
                fields.texts(t, draft, faults, place, titled, t("notebook.optional") if "refused" in option else None)


def _writing(t: Words, draft: LessonDraft, cell: Cell, faults: list[DraftFault]) -> None:
    index, step, rules = cell.index, draft.steps[cell.index], rule_names(t, draft)
    left, right = st.columns(2)
    with left:
        rename = fields.while_there(cell, lambda d, name: d.set_step(index, id=name.strip()))
        fields.typed(t, draft, f"id/{cell.id}", cell.id, rename, st.text_input, t("notebook.step_id"))
    with right:
        rule = step["rule"] if str(step.get("rule")) in rules else None
        binding = fields.bound(
            t, f"rule/{cell.id}", rule, fields.while_there(cell, lambda d, v: d.set_step(index, rule=v))
        )
        st.selectbox(t("notebook.rule"), placeholder=t("notebook.choose"), **fields.among(rules, rule), **binding)
    _passages(t, draft, cell, faults)


def show_cell(t: Words, draft: LessonDraft, cell: Cell, faults: list[DraftFault]) -> None:
    index, name = cell.index, cell.id
    with st.container(border=True, key=f"cell-{index}"):
        title = literal(draft.text(t.lang, cell.id).title)
        st.subheader(t("notebook.step", n=index + 1) + (title and f" :gray[{title}]"), anchor=f"step-{index + 1}")
        if any(step["id"] == cell.id for step in draft.steps[:index]):
            name = f"{cell.id}#{index}"  # a file may repeat an id, and widgets' keys must differ
        writable = name == cell.id and ID.fullmatch(name)
        if cell.scene:
            show_position(t, draft, cell, cell.scene, name)
        else:
            st.info(t("notebook.absent" if cell.absent else "notebook.unreached"))
        with st.container():  # always there, so that the fields below keep their place and the focus
            st.html(f'<a id="writing-{index + 1}" style="scroll-margin:6rem"></a>')
            show_faults(t, (fault for fault in faults if not (fault.place and writable)))
            _played_first(t, draft, cell, name)
        if writable:
            _writing(t, draft, cell, faults)
        change = fields.while_there(cell, lambda d, table: d.set_step(index, **table))
        fields.other_fields(t, draft, f"step/{name}", draft.steps[index], change)
        with st.container(horizontal=True):
            fields.button(
                t, cell, "add_step", f"add/{name}", lambda d: with_step_after(d, index), icon=":material/add:"
            )
            if not any("move" in option for option in draft.options(index)):
                fields.button(t, cell, "add_answer", f"answer/{name}", lambda d: d.add_option(index))
            if len(draft.steps) > 1:
                fields.button(t, cell, "remove_step", f"remove/{name}", lambda d: d.remove_step(index), type="tertiary")
