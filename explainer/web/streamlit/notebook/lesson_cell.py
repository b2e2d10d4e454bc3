"""One step as a cell: its table, a move to try, its options and its texts."""

from collections.abc import Iterable
from typing import Any

import streamlit as st

from explainer.engine import seen_by
from explainer.teaching.lessons.replay import ReplayedStep
from explainer.teaching.lessons.scenario import ID
from explainer.teaching.rules_text import rule_title
from explainer.text.narration import Narrator, capitalised
from explainer.text.strings import Words
from explainer.web.drafting.cells import Cell, Tried, try_move, with_move, with_move_before
from explainer.web.drafting.draft import Draft, DraftError, Table
from explainer.web.drafting.faults import Fault
from explainer.web.streamlit.notebook import drawing
from explainer.web.streamlit.notebook import lesson_work as work
from explainer.web.streamlit.notebook.drawing import literal


def show_faults(t: Words, faults: Iterable[Fault]) -> None:
    lines = [(f"**{Words(f.lang)('ui.language')}** " if f.lang else "") + literal(f.said(t)) for f in faults]
    if lines:
        st.warning("  \n".join(lines), icon=":material/edit_note:")


def rule_names(t: Words, draft: Draft) -> dict[str, str]:
    rules = draft.module.rules
    return {rule: f"{rule_title(rules, rule, t.lang)} ({rule})" for rule in rules.rulebook.ids}


def _summary(words: Narrator, tried: Tried) -> str:
    if tried.refusal:
        return f"✗ {tried.move} · {words.refusal(tried.refusal)}"
    return " · ".join([f"✓ {tried.move}", *map(words.event, seen_by(tried.events, tried.move.seat)[:1])])


def _try(words: Narrator, draft: Draft, cell: Cell, state: Any, name: str) -> Tried | None:
    t, key = words.t, f"{words.t.lang}/try/{name}"
    every = sorted(
        (try_move(draft, state, move) for move in words.rules.candidates(state)), key=lambda m: bool(m.refusal)
    )
    said = {str(tried.move): _summary(words, tried) for tried in every}
    move = st.selectbox(
        t("notebook.try"),
        said,
        None,
        lambda move: said.get(move, move),
        key=key,
        placeholder=t("notebook.try_help"),
        accept_new_options=True,
    )
    if not move:
        return None
    try:
        tried = try_move(draft, state, move)
    except DraftError as error:
        st.error(literal(error.said(t)))
        return None
    if tried.refusal:
        st.error(f"{literal(words.refusal(tried.refusal))}  \n{drawing.rule_link(words, tried.refusal.rule)}")
    drawing.log(words, seen_by(tried.events, words.seat or 0))

    def used(changed: Draft) -> Draft:
        st.session_state[key] = None
        return changed

    with st.container(horizontal=True):
        work.button(t, "as_option", f"option/{name}", lambda d: used(with_move(d, cell, tried)), type="primary")
        if not tried.refusal:
            work.button(t, "as_before", f"before/{name}", lambda d: used(with_move_before(d, cell, tried)))
    return tried


def _position(t: Words, draft: Draft, cell: Cell, scene: ReplayedStep, name: str) -> None:
    game, (left, right) = draft.module, st.columns(2, gap="medium")
    seats = range(int(game.rules.facts(scene.state)["players"]))
    named = {seat: f"{seat} {capitalised(game.narrator(t, scene.seat).name(seat))}" for seat in seats}
    key = f"{t.lang}/seat/{name}/{scene.seat}/{len(seats)}"
    seat = left.radio(t("notebook.seen_by"), seats, scene.seat, named.__getitem__, key=key, horizontal=True)
    words = game.narrator(t, seat)
    with right:
        flow = st.container()
        drawing.log(words, seen_by(scene.events, seat))
        tried = _try(words, draft, cell, scene.state, name)
    state, previous = (tried.state, scene.state) if tried else (scene.state, scene.previous)
    with flow:
        drawing.flow(words, game.coach.flow_phase(game.rules.view(state, seat)))
    with left:
        drawing.table(words, state, previous, seat)


def _option(t: Words, draft: Draft, cell: Cell, option: Table, name: str) -> None:
    index, its_id = cell.index, option["id"]
    with st.container(horizontal=True, vertical_alignment="center"):
        refused = f" :red[{literal(t('notebook.refused', rule=option['refused']))}]" if "refused" in option else ""
        st.markdown(f"**{literal(str(option.get('move', its_id)))}**{refused}", width="stretch")
        goal = work.bound(
            t, f"goal/{name}", bool(option.get("goal")), lambda d, on: d.set_option(index, its_id, goal=on or None)
        )
        st.checkbox(t("notebook.goal"), disabled=bool(refused), **goal)
        work.button(t, "remove_option", f"remove/{name}", lambda d: d.remove_option(index, its_id), type="tertiary")


def _replies(t: Words, draft: Draft, cell: Cell, name: str) -> None:
    """The options, then any other reply that the step needs or has."""
    step, options = draft.steps[cell.index], {option["id"]: option for option in draft.options(cell.index)}
    written = [(p.reply, p.condition) for text in draft.texts.values() for p in text if p.step == cell.id]
    needed = [*options, *(["right", "wrong"] if step.get("ask") else []), *(["other"] if step.get("rest") else [])]
    for reply in dict.fromkeys([*needed, *(reply for reply, _ in written if reply)]):
        with st.container(border=True):
            if option := options.get(reply):
                _option(t, draft, cell, option, f"{name}/{reply}")
            else:
                st.markdown(f"**{literal(reply)}**")
            for condition in dict.fromkeys(when for its, when in written if its == reply) or [""]:
                work.texts(t, draft, cell.id, reply, condition, titled=option is not None and "move" not in option)


def _writing(t: Words, draft: Draft, cell: Cell, name: str) -> None:
    index, step, rules = cell.index, draft.steps[cell.index], rule_names(t, draft)
    left, right = st.columns(2)
    with left:
        st.text_input(
            t("notebook.step_id"), **work.bound(t, f"id/{name}", cell.id, lambda d, v: d.set_step(index, id=v))
        )
    with right:
        rule = step["rule"] if str(step.get("rule")) in rules else None
        binding = work.bound(t, f"rule/{name}", rule, lambda d, v: d.set_step(index, rule=v))
        st.selectbox(t("notebook.rule"), rules, None, rules.__getitem__, placeholder=t("notebook.choose"), **binding)
    prompts = (p.condition for text in draft.texts.values() for p in text if (p.step, p.reply) == (cell.id, ""))
    for condition in dict.fromkeys(prompts) or [""]:
        work.texts(t, draft, cell.id, "", condition)
    _replies(t, draft, cell, name)


def show_cell(t: Words, draft: Draft, cell: Cell, faults: list[Fault]) -> None:
    index, name = cell.index, cell.id
    with st.container(border=True, key=f"cell-{index}"):
        title = literal(draft.text(t.lang, cell.id).title)
        st.subheader(
            f"{t('notebook.step', n=index + 1)} :gray[{title}]" if title else t("notebook.step", n=index + 1),
            anchor=False,
        )
        if any(step["id"] == cell.id for step in draft.steps[:index]):
            name = f"{cell.id}#{index}"  # a file may repeat an id, and widgets' keys must differ
        if cell.scene:
            _position(t, draft, cell, cell.scene, name)
        else:
            st.info(t("notebook.absent" if cell.absent else "notebook.unreached"))
        with st.container():  # always there, so that the fields below keep their place and the focus
            show_faults(t, faults)
        if name == cell.id and ID.fullmatch(name):
            _writing(t, draft, cell, name)
        work.other_fields(t, f"step/{name}", draft.steps[index], lambda d, fields: d.set_step(index, **fields))
        with st.container(horizontal=True):
            work.button(t, "add_step", f"add/{name}", lambda d: d.add_step(index + 1), icon=":material/add:")
            if not any("move" in option for option in draft.options(index)):
                work.button(t, "add_answer", f"answer/{name}", lambda d: d.add_option(index))
            if len(draft.steps) > 1:
                work.button(t, "remove_step", f"remove/{name}", lambda d: d.remove_step(index), type="tertiary")
