"""The upper half of a cell: its table from any seat, and a move to try on it."""

from typing import Any

import streamlit as st

from explainer.authoring.drafts.cells import Cell, Tried, try_move, with_move, with_move_before
from explainer.authoring.drafts.draft import LessonDraft
from explainer.engine.faults import FaultError
from explainer.engine.moves import seen_by
from explainer.notebook import drawing
from explainer.notebook import lesson_fields as fields
from explainer.notebook.drawing import literal
from explainer.notebook.table import show_table
from explainer.teaching.lessons.replay import ReplayedStep
from explainer.text.faults import said
from explainer.text.narration import Narrator, capitalised
from explainer.text.strings import Words


def _summary(words: Narrator, tried: Tried) -> str:
    if tried.refusal:
        return f"✗ {tried.move} · {words.refusal(tried.refusal)}"
    return " · ".join([f"✓ {tried.move}", *map(words.event, seen_by(tried.events, tried.move.seat)[:1])])


def _try(words: Narrator, draft: LessonDraft, cell: Cell, state: Any, name: str) -> Tried | None:
    t, key = words.t, fields.worded_key(words.t, f"try/{name}", None)
    every = sorted(
        (try_move(draft, state, move) for move in words.rules.candidates(state)), key=lambda m: bool(m.refusal)
    )
    labels = {str(tried.move): _summary(words, tried) for tried in every}
    if chosen := st.session_state[key]:  # a label goes stale with another seat or table, and comes back as typed text
        chosen = chosen.lstrip("✓✗ ").partition(" · ")[0]
        if chosen != st.session_state[key] or st.session_state.get(f"label/{key}") != labels.get(chosen):
            st.session_state.update({key: chosen, f"label/{key}": labels.get(chosen)})
    move = st.selectbox(
        t("notebook.try"),
        labels,
        None,
        lambda move: labels.get(move, move),
        key=key,
        placeholder=t("notebook.try_help", move=next(iter(labels))) if labels else "",
        accept_new_options=True,
    )
    if not move:
        return None
    try:
        tried = try_move(draft, state, move)
    except FaultError as error:
        st.error(literal(" ".join([said(t, error), *(t("notebook.example", move=one) for one in list(labels)[:1])])))
        return None
    if tried.refusal:
        st.error(f"{literal(words.refusal(tried.refusal))}  \n{drawing.rule_link(words, tried.refusal.rule)}")
    drawing.log(words, seen_by(tried.events, words.seat or 0))

    def used(changed: LessonDraft) -> LessonDraft:
        st.session_state[key] = None
        return changed

    with st.container(horizontal=True):
        fields.button(t, cell, "as_option", f"option/{name}", lambda d: used(with_move(d, cell, tried)), type="primary")
        if not tried.refusal:
            fields.button(t, cell, "as_before", f"before/{name}", lambda d: used(with_move_before(d, cell, tried)))
    return tried


def show_position(t: Words, draft: LessonDraft, cell: Cell, scene: ReplayedStep, name: str) -> None:
    game, flow, (left, right) = draft.module, st.container(), st.columns(2, gap="medium")
    seats = range(int(game.rules.facts(scene.state)["players"]))
    named = {seat: f"{seat} {capitalised(game.narrator(t, scene.seat).name(seat))}" for seat in seats}
    seen_from = fields.choice(t, f"seat/{name}/{scene.seat}/{len(seats)}", named, scene.seat)
    seat: int = left.radio(t("notebook.seen_by"), horizontal=True, **seen_from)
    words = game.narrator(t, seat)
    with right:
        drawing.log(words, seen_by(scene.events, seat))
        tried = _try(words, draft, cell, scene.state, name)
    state, previous = (tried.state, scene.state) if tried else (scene.state, scene.previous)
    with flow:
        drawing.flow(words, game.coach.flow_phase(game.rules.view(state, seat)), name)
    with left:
        zones = {*game.table.usual_zones(game.rules.view(state, seat)), *(scene.step.zones or ())}
        show_table(words, state, previous, f"table/{name}", zones)
