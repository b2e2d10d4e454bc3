"""Frenzy's scoring sandbox: a sheet to change, where each total comes from, and what one more would do."""

from dataclasses import replace
from typing import cast

import streamlit as st

from explainer.catalog import GAMES
from explainer.games.frenzy.calculator.entry import edits, opening
from explainer.games.frenzy.calculator.entry.address import NAMES, from_params
from explainer.games.frenzy.calculator.entry.apply import apply_op
from explainer.games.frenzy.calculator.entry.labels import missing_label
from explainer.games.frenzy.calculator.entry.ops import CalculatorOp, PlainOp, SetPlayerCount
from explainer.games.frenzy.calculator.page import defaults_for
from explainer.games.frenzy.calculator.page.context import ScreenContext
from explainer.games.frenzy.calculator.page.controls import reasons
from explainer.games.frenzy.calculator.report import varying
from explainer.games.frenzy.calculator.report.explanations import (
    CATEGORIES,
    final_ties,
    gains_and_losses,
    ranking,
    rules_text,
)
from explainer.games.frenzy.calculator.sheet import MAX_PLAYERS, Sheet
from explainer.games.frenzy.calculator.sheet.errors import SheetError
from explainer.games.frenzy.calculator.sheet.example import worked_example
from explainer.games.frenzy.rules.game import Frenzy
from explainer.notebook import address, charts
from explainer.notebook.drawing import literal, load_grid_script
from explainer.notebook.sandbox_grids import REFUSED, customers_grid, players_grid, sheet_changes
from explainer.state.packing import BrokenLinkError
from explainer.text.strings import Words
from explainer.ui.html import h
from explainer.ui.page import Visit

GAME = "frenzy"


def _sheet(t: Words) -> tuple[ScreenContext, list[str]]:
    """The address's, or else the worked example, and why the address's sheet or box could not be read."""
    state, faults = opening.whole(worked_example(), invented=True), []
    if "sheet" in (params := address.params()) or "draft" in params:
        try:
            state = from_params({name: params[name] for name in NAMES if name in params} | {"at": ""}, Sheet())
        except SheetError as error:
            faults.append(f"{error.message(t)} {t('frenzy.why.sandbox.example_instead')}")
    visit, box = Visit("score", params, t), cast(Frenzy, GAMES[GAME].played).box
    try:
        defaults = defaults_for(replace(visit, box=address.param("box")), box)
    except BrokenLinkError as error:
        defaults = defaults_for(visit, box)
        faults.append(t(f"box.broken.{error.cause}"))
    return ScreenContext(visit, state, defaults), faults


def _after(ctx: ScreenContext, op: CalculatorOp) -> address.Changes:
    return {**sheet_changes(apply_op(ctx.state, op, ctx.defaults)), "player": None}


def _heading(ctx: ScreenContext) -> None:
    t, players = ctx.t, len(ctx.state.seats)
    heading = h(
        "header.heading", h("h1", t("notebook_frame.page.sandbox")), h("p", rules_text(ctx.state.sheet.terms, t))
    )
    with st.container(horizontal=True, vertical_alignment="center"):
        st.html(str(heading))
        st.selectbox(
            t("ui.player_count"),
            range(1, MAX_PLAYERS + 1),
            format_func=lambda count: t("ui.players", n=count),
            label_visibility="collapsed",
            width=130,
            **address.bound("players", players, lambda count: _after(ctx, SetPlayerCount(count))),
        )
        st.link_button(t("frenzy.sandbox.to_calculator"), address.site_url("score", **sheet_changes(ctx.state)))


def _missing(ctx: ScreenContext) -> None:
    """Unknown is not zero: there is no rank and no chart until these are entered."""
    labels = dict.fromkeys(missing_label(missing, ctx.names, ctx.t) for missing in ctx.missing)
    st.info(f"{ctx.t('frenzy.sandbox.missing')} {literal(' · '.join(labels))}")
    if any(missing.may_be_zero for missing in ctx.missing):
        st.button(ctx.t("frenzy.sandbox.zeros"), "zeros", on_click=address.go, args=(_after(ctx, PlainOp.ZEROS),))


def _parts(ctx: ScreenContext) -> None:
    labels = {name: ctx.t(f"frenzy.sheet.label.{name}") for name in CATEGORIES}
    parts = {
        ctx.names[seat]: [(labels[name], amount) for name, amount in gains_and_losses(ctx.results[seat])]
        for seat in ranking(ctx.results)
    }
    title = ctx.t("frenzy.sandbox.parts")
    st.html(str(h("h2", title)))
    st.vega_lite_chart(charts.stacked_parts(parts, list(labels.values())), width="stretch", alt=title)


def _why(ctx: ScreenContext) -> None:
    """It opens on the question of the player in second place."""
    t, sheet = ctx.t, ctx.state.sheet
    players = {str(seat): ctx.names[seat] for seat in ctx.state.seats}
    quantities = {name: t(f"frenzy.score.field.{name}") for name in varying.quantities(sheet)}
    chosen = {}
    sentences = st.container()
    with st.container(horizontal=True):
        for name, names, usual in (
            ("player", players, str(ctx.asker)),
            ("vary", quantities, "net_points"),
        ):
            chosen[name] = address.param(name) if address.param(name) in names else usual
            binding = address.bound(name, chosen[name], lambda new, name=name: {name: new})  # type: ignore[misc]
            label = t(f"frenzy.sandbox.{name}")
            st.selectbox(label, names, format_func=names.__getitem__, label_visibility="collapsed", **binding)
    seat, quantity = int(chosen["player"]), chosen["vary"]
    title = h("h2", t("frenzy.sandbox.why", name=ctx.names[seat]))
    sentences.html(str(h("div", title, reasons(ctx, seat), role="status")))
    totals = {
        value: dict(zip(ctx.names, (r.total for r in varying.scored_with(sheet, seat, quantity, value)), strict=True))
        for value in varying.values_to_show(sheet, seat, quantity)
    }
    axis = t("frenzy.sandbox.axis", name=ctx.names[seat], quantity=quantities[quantity])
    chart = charts.totals_as_varied(t, totals, ctx.names[seat], getattr(sheet.players[seat].tally, quantity), axis)
    st.vega_lite_chart(chart, width="stretch", alt=axis)


@st.fragment
def sandbox(t: Words) -> None:
    ctx, faults = _sheet(t)
    _heading(ctx)
    players_grid(ctx)
    with st.container(gap="xsmall"):
        for refusal in (*faults, *st.session_state.pop(REFUSED, ())):
            st.error(literal(refusal))
        if ctx.missing:
            _missing(ctx)
        elif ties := final_ties(ctx.results, ctx.names, t):
            st.markdown(literal(" ".join(ties)))
    with st.container():
        if not ctx.missing:
            left, right = st.columns(2, gap="large")
            with left:
                _parts(ctx)
            with right:
                _why(ctx)
    if edits.all_customers(ctx.state.sheet):
        st.html(str(h("h2", t("frenzy.sandbox.customers"))))
        customers_grid(ctx)
    if ctx.state.invented:
        st.caption(t("frenzy.score.invented"))
    load_grid_script()
