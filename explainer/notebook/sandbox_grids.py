"""A score sheet as two grids, of players and of customers. The address holds the sheet, as it does at /score."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import streamlit as st

from explainer.games.frenzy.calculator.entry import edits, values
from explainer.games.frenzy.calculator.entry.address import NAMES, excess, to_params
from explainer.games.frenzy.calculator.entry.apply import PartlyRefusedError, apply_op
from explainer.games.frenzy.calculator.entry.calculator_state import CalculatorState, has_slot
from explainer.games.frenzy.calculator.entry.ops import RenamePlayer
from explainer.games.frenzy.calculator.entry.screens import Screen
from explainer.games.frenzy.calculator.entry.slots import (
    CustomerRef,
    CustomerSlot,
    PlayerSlot,
    SecretRef,
    Slot,
    TickSlot,
    tick_of,
)
from explainer.games.frenzy.calculator.page.context import ScreenContext
from explainer.games.frenzy.calculator.sheet import spellings
from explainer.games.frenzy.calculator.sheet.errors import SheetError, SheetLocation
from explainer.games.frenzy.calculator.sheet.reading import PLAYER_NUMBERS
from explainer.notebook import address
from explainer.text.strings import signed

Row = dict[str, Any]
Slots = Mapping[tuple[int, str], Slot]  # by row and column
REFUSED = "sandbox-refused"


def sheet_changes(state: CalculatorState) -> address.Changes:
    return dict.fromkeys(NAMES) | to_params(replace(state, screen=Screen.RESULT, cursor=None))


def _cell(state: CalculatorState, slot: Slot) -> str | bool | None:
    """What nobody entered is empty, never 0."""
    if not values.is_entered(state, slot):
        return None
    value = values.read(state, slot)
    return bool(value) if isinstance(slot, TickSlot) else str(value)


def _written(ctx: ScreenContext, state: CalculatorState, slot: Slot, typed: Any) -> CalculatorState:
    """Raises SheetError."""
    if spellings.is_missing(typed):
        return values.erased(state, slot, ctx.defaults)
    may_be_negative = isinstance(slot, PlayerSlot) and slot.field == "adjustment"
    value = (
        int(typed) if isinstance(slot, TickSlot) else spellings.number(typed, SheetLocation(), signed=may_be_negative)
    )
    return values.write(state, slot, value, ctx.defaults)


def _changed(key: str, rows: list[Row]) -> list[tuple[int, str, Any]]:
    """A grid reports every edit since it was first drawn. These are the ones that the sheet doesn't hold."""
    edited = st.session_state.get(key, {}).get("edited_rows", {})
    cells = ((int(row), column, typed) for row, cells in edited.items() for column, typed in cells.items())
    return [(row, column, typed) for row, column, typed in cells if row >= len(rows) or typed != rows[row].get(column)]


def _edited(ctx: ScreenContext, key: str, rows: list[Row], slots: Slots) -> None:
    """A cell that is refused costs no other."""
    if not (changed := _changed(key, rows)):  # the grid also reports with no new edit, and that must not undo a Back
        return
    state, refused = ctx.state, []
    for row, column, typed in changed:
        try:
            if slot := slots.get((row, column)):
                state = _written(ctx, state, slot, typed)
            elif column == "name":
                state = apply_op(state, RenamePlayer(row, typed or ""), ctx.defaults)
            else:
                refused.append(ctx.t("frenzy.sandbox.not_theirs"))
        except PartlyRefusedError as error:
            state = error.state
            refused.append(ctx.t(f"frenzy.score.refused.{error.cause}", **error.values))
        except SheetError as error:
            refused.append(f"{ctx.slot_label(slots[row, column])}: {error.message(ctx.t)}")
    if excess(state) > excess(ctx.state):
        state, refused = ctx.state, [ctx.t("frenzy.score.refused.long")]
    st.session_state[REFUSED] = refused
    address.go(sheet_changes(state))


def _grid(ctx: ScreenContext, name: str, rows: list[Row], slots: Slots, columns: dict[str, Any]) -> None:
    """It starts anew under another key when it shows an edit that the sheet doesn't hold, as after Back."""
    for (row, column), slot in slots.items():
        rows[row][column] = _cell(ctx.state, slot)
    edition = st.session_state.get(f"{name}-edition", 0)
    edition = st.session_state[f"{name}-edition"] = edition + bool(_changed(f"grid-{name}-{edition}", rows))
    key = f"grid-{name}-{edition}"
    st.data_editor(
        rows,
        key=key,
        column_config=columns,
        column_order=list(columns),
        height="content",
        placeholder="",
        alt=ctx.t(f"frenzy.sandbox.{name}"),
        on_change=_edited,
        args=(ctx, key, rows, slots),
    )


def _number(title: str, **more: Any) -> Any:
    """A column of numbers would take a pasted "2,0" for 20, and skip a word, with nothing said."""
    return st.column_config.TextColumn(title, alignment="right", **more)


def players_grid(ctx: ScreenContext) -> None:
    t, state = ctx.t, ctx.state
    adjusted = any(player.tally.adjustment for player in state.sheet.players)
    optional = {"shop_effect": state.sheet.terms.shop_effects, "adjustment": adjusted}
    fields = [field for field in PLAYER_NUMBERS if optional.get(field, True)]
    rows: list[Row] = [
        {
            "name": ctx.names[seat],
            "total": signed(ctx.results[seat].total) if ctx.has_total(seat) else "?",
            "rank": "?" if ctx.missing else f"{'★ ' * (ctx.results[seat].rank == 1)}{ctx.results[seat].rank}",
        }
        for seat in state.seats
    ]
    columns = {
        "name": st.column_config.TextColumn(t("frenzy.sheet.label.name"), pinned=True),
        **{name: _number(t(f"frenzy.sheet.label.{name}"), disabled=True, pinned=True) for name in ("total", "rank")},
        **{field: _number(t(f"frenzy.score.field.{field}")) for field in fields},
    }
    _grid(ctx, "players", rows, {(s, field): PlayerSlot(s, field) for s in state.seats for field in fields}, columns)


def _tick(ref: CustomerRef, seat: int) -> Slot | None:
    return None if isinstance(ref, SecretRef) and ref.seat != seat else tick_of(ref, seat)


def customers_grid(ctx: ScreenContext) -> None:
    """A row for each customer, and a column of ticks for each player. Counted items decide a player's ticks."""
    t, state = ctx.t, ctx.state
    rows: list[Row] = []
    slots: dict[tuple[int, str], Slot] = {}
    lines = [ctx.customer_lines(seat) for seat in state.seats]
    for row, ref in enumerate(edits.all_customers(state.sheet)):
        served = {
            f"p{s}": lines[s][ref].key == "served" if ref in lines[s] and ctx.has_total(s) else None
            for s in state.seats
        }
        rows.append({"customer": ctx.plain(ctx.customer_name(ref)), **served})
        slots |= {(row, field): CustomerSlot(ref, field) for field in ("reward", "fine")}
        slots |= {(row, f"p{s}"): tick for s in state.seats if (tick := _tick(ref, s)) and has_slot(state, tick)}
    columns = {
        "customer": st.column_config.TextColumn("", disabled=True),
        **{field: _number(t(f"frenzy.score.field.{field}")) for field in ("reward", "fine")},
        **{f"p{s}": st.column_config.CheckboxColumn(ctx.names[s], disabled=state.counts_items(s)) for s in state.seats},
    }
    _grid(ctx, "customers", rows, slots, columns)
