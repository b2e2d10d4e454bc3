"""One step as a cell: its table, a move to try, its options and its texts."""

from collections.abc import Callable, Iterable
from itertools import groupby
from typing import Any

import streamlit as st

from explainer.engine import seen_by
from explainer.teaching.lessons.replay import ReplayedStep
from explainer.teaching.lessons.scenario import ID
from explainer.teaching.rules_text import rule_title
from explainer.text.narration import Narrator, capitalised
from explainer.text.strings import Words
from explainer.web.drafting.cells import Cell, Tried, leading_field, try_move, with_move, with_move_before
from explainer.web.drafting.draft import Draft, DraftError, Table
from explainer.web.drafting.faults import Fault
from explainer.web.streamlit.notebook import drawing
from explainer.web.streamlit.notebook import lesson_fields as fields
from explainer.web.streamlit.notebook.drawing import literal

GENERAL_REPLIES = ("right", "wrong", "other")


def show_faults(t: Words, faults: Iterable[Fault]) -> None:
    lines = [(f"**{Words(f.lang)('ui.language')}** " if f.lang else "") + literal(f.said(t)) for f in faults]
    if lines:
        st.warning("  \n".join(lines), icon=":material/edit_note:")


def rule_names(t: Words, draft: Draft) -> dict[str, str]:
    rules = draft.module.rules
    return {rule: f"{rule_title(rules, rule, t.lang)} ({rule})" for rule in rules.rulebook.ids}


def _while_there(cell: Cell, change: Callable[..., Draft]) -> Callable[..., Draft]:
    """A removed cell's widgets can still report, and must not edit the step that took its place."""
    return lambda draft, *value: (
        change(draft, *value) if [step["id"] for step in draft.steps[cell.index :][:1]] == [cell.id] else draft
    )


def _button(t: Words, cell: Cell, label: str, key: str, change: Callable[[Draft], Draft], **options: Any) -> None:
    fields.button(t, label, key, _while_there(cell, change), **options)


def _summary(words: Narrator, tried: Tried) -> str:
    if tried.refusal:
        return f"✗ {tried.move} · {words.refusal(tried.refusal)}"
    return " · ".join([f"✓ {tried.move}", *map(words.event, seen_by(tried.events, tried.move.seat)[:1])])


def _try(words: Narrator, draft: Draft, cell: Cell, state: Any, name: str) -> Tried | None:
    t, key = words.t, fields.worded_key(words.t, f"try/{name}", None)
    every = sorted(
        (try_move(draft, state, move) for move in words.rules.candidates(state)), key=lambda m: bool(m.refusal)
    )
    said = {str(tried.move): _summary(words, tried) for tried in every}
    if chosen := st.session_state[key]:  # a label goes stale with another seat or table, and comes back as typed text
        chosen = chosen.lstrip("✓✗ ").partition(" · ")[0]
        if chosen != st.session_state[key] or st.session_state.get(f"label/{key}") != said.get(chosen):
            st.session_state.update({key: chosen, f"label/{key}": said.get(chosen)})
    move = st.selectbox(
        t("notebook.try"),
        said,
        None,
        lambda move: said.get(move, move),
        key=key,
        placeholder=t("notebook.try_help", move=next(iter(said))) if said else "",
        accept_new_options=True,
    )
    if not move:
        return None
    try:
        tried = try_move(draft, state, move)
    except DraftError as error:
        st.error(literal(" ".join([error.said(t), *(t("notebook.example", move=one) for one in list(said)[:1])])))
        return None
    if tried.refusal:
        st.error(f"{literal(words.refusal(tried.refusal))}  \n{drawing.rule_link(words, tried.refusal.rule)}")
    drawing.log(words, seen_by(tried.events, words.seat or 0))

    def used(changed: Draft) -> Draft:
        st.session_state[key] = None
        return changed

    with st.container(horizontal=True):
        _button(t, cell, "as_option", f"option/{name}", lambda d: used(with_move(d, cell, tried)), type="primary")
        if not tried.refusal:
            _button(t, cell, "as_before", f"before/{name}", lambda d: used(with_move_before(d, cell, tried)))
    return tried


def _position(t: Words, draft: Draft, cell: Cell, scene: ReplayedStep, name: str) -> None:
    game, (left, right) = draft.module, st.columns(2, gap="medium")
    seats = range(int(game.rules.facts(scene.state)["players"]))
    named = {seat: f"{seat} {capitalised(game.narrator(t, scene.seat).name(seat))}" for seat in seats}
    seen_from = fields.choice(t, f"seat/{name}/{scene.seat}/{len(seats)}", named, scene.seat)
    seat: int = left.radio(t("notebook.seen_by"), horizontal=True, **seen_from)
    words = game.narrator(t, seat)
    with right:
        flow = st.container()
        drawing.log(words, seen_by(scene.events, seat))
        tried = _try(words, draft, cell, scene.state, name)
    state, previous = (tried.state, scene.state) if tried else (scene.state, scene.previous)
    with flow:
        drawing.flow(words, game.coach.flow_phase(game.rules.view(state, seat)))
    with left:
        drawing.table(words, state, previous, seat, scene.step.zones or ())


def _played_first(t: Words, draft: Draft, cell: Cell, name: str) -> None:
    step = draft.steps[cell.index]
    field = leading_field(step)
    if isinstance(moves := step.get(field), list) and moves:
        with st.container(horizontal=True, vertical_alignment="center"):
            st.caption(literal(t("notebook.played_first", moves=" · ".join(map(str, moves)))), width="stretch")
            fewer = {field: moves[:-1] or None}
            _button(t, cell, "take_back", f"back/{name}", lambda d: d.set_step(cell.index, **fewer), type="tertiary")


def _option(t: Words, draft: Draft, cell: Cell, option: Table) -> None:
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
        change = _while_there(cell, lambda d, on: d.set_option(index, its_id, goal=on or None))
        binding = fields.bound(t, f"goal/{name}", goal, change)
        st.checkbox(t("notebook.goal"), goal, disabled="refused" in option, **binding)
        _button(t, cell, "remove_option", f"remove/{name}", lambda d: d.remove_option(index, its_id), type="tertiary")


def _passages(t: Words, draft: Draft, cell: Cell, faults: list[Fault]) -> None:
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


def _writing(t: Words, draft: Draft, cell: Cell, faults: list[Fault]) -> None:
    index, step, rules = cell.index, draft.steps[cell.index], rule_names(t, draft)
    left, right = st.columns(2)
    with left:
        field = (
            t,
            draft,
            f"id/{cell.id}",
            cell.id,
            _while_there(cell, lambda d, name: d.set_step(index, id=name.strip())),
        )
        fields.typed(*field, st.text_input, t("notebook.step_id"))
    with right:
        rule = step["rule"] if str(step.get("rule")) in rules else None
        binding = fields.bound(t, f"rule/{cell.id}", rule, _while_there(cell, lambda d, v: d.set_step(index, rule=v)))
        st.selectbox(t("notebook.rule"), placeholder=t("notebook.choose"), **fields.among(rules, rule), **binding)
    _passages(t, draft, cell, faults)


def show_cell(t: Words, draft: Draft, cell: Cell, faults: list[Fault]) -> None:
    index, name = cell.index, cell.id
    with st.container(border=True, key=f"cell-{index}"):
        title = literal(draft.text(t.lang, cell.id).title)
        st.subheader(t("notebook.step", n=index + 1) + (title and f" :gray[{title}]"), anchor=f"step-{index + 1}")
        if any(step["id"] == cell.id for step in draft.steps[:index]):
            name = f"{cell.id}#{index}"  # a file may repeat an id, and widgets' keys must differ
        writable = name == cell.id and ID.fullmatch(name)
        if cell.scene:
            _position(t, draft, cell, cell.scene, name)
        else:
            st.info(t("notebook.absent" if cell.absent else "notebook.unreached"))
        with st.container():  # always there, so that the fields below keep their place and the focus
            st.html(f'<a id="writing-{index + 1}" style="scroll-margin:6rem"></a>')
            show_faults(t, (fault for fault in faults if not (fault.place and writable)))
            _played_first(t, draft, cell, name)
        if writable:
            _writing(t, draft, cell, faults)
        change = _while_there(cell, lambda d, table: d.set_step(index, **table))
        fields.other_fields(t, draft, f"step/{name}", draft.steps[index], change)
        with st.container(horizontal=True):
            _button(t, cell, "add_step", f"add/{name}", lambda d: d.add_step(index + 1), icon=":material/add:")
            if not any("move" in option for option in draft.options(index)):
                _button(t, cell, "add_answer", f"answer/{name}", lambda d: d.add_option(index))
            if len(draft.steps) > 1:
                _button(t, cell, "remove_step", f"remove/{name}", lambda d: d.remove_step(index), type="tertiary")
