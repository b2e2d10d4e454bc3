"""The screens about customers: their printed values, who served whom, and the items that can settle it."""

from collections.abc import Callable
from functools import partial

from markupsafe import Markup

from explainer.games.frenzy.calculator.entry import edits, navigation
from explainer.games.frenzy.calculator.entry.edits import customer
from explainer.games.frenzy.calculator.entry.ops import AddCustomer, GoTo, PlainOp, SetCounting
from explainer.games.frenzy.calculator.entry.screens import ItemsScreen, NeedsScreen
from explainer.games.frenzy.calculator.entry.slots import (
    CustomerRef,
    CustomerSlot,
    FaceUpTick,
    ItemSlot,
    NeedSlot,
    SecretTick,
    Slot,
)
from explainer.games.frenzy.calculator.page import controls, screen_layout
from explainer.games.frenzy.calculator.page.card_picker import offered, pay
from explainer.games.frenzy.calculator.page.context import ScreenContext
from explainer.games.frenzy.calculator.page.controls import (
    button,
    customer_icon,
    for_screen_readers,
    glyph,
    item_row,
    number_button,
    paper,
    player_label,
    row,
    total,
)
from explainer.games.frenzy.calculator.report.explanations import said_of
from explainer.games.frenzy.pieces import item_chip
from explainer.games.frenzy.rules.customers import KINDS
from explainer.games.frenzy.rules.scoring import Line
from explainer.text.strings import signed
from explainer.widgets.html import Child, classes, h, icon


def _value_buttons(ctx: ScreenContext, ref: CustomerRef) -> Child:
    slots = navigation.customer_slots(ctx.state, ref)
    return [number_button(ctx, slot, ctx.t(f"frenzy.score.field.{slot.field}")) for slot in slots]


def _tools(ctx: ScreenContext) -> Markup | None:
    """The buttons that act on the customer under the cursor."""
    if not isinstance(ctx.state.cursor, CustomerSlot):
        return None
    t = ctx.t
    pick = (
        button("calc-option", PlainOp.CARDS, t("frenzy.score.pick"))
        if offered(ctx, ctx.state.cursor.customer)
        else None
    )
    tools = [
        pick,
        button("calc-option", PlainOp.NEEDS, t("frenzy.score.needs")),
        button("calc-option", PlainOp.DROP, t("frenzy.score.drop")),
    ]
    return h("div.calc-options", tools, id="calc-tools", role="group", aria_label=t("frenzy.score.this_customer"))


def face_up(ctx: ScreenContext) -> Markup:
    cards = [
        h("div.calc-guest", customer_icon(ref), _value_buttons(ctx, ref)) for ref in edits.face_up(ctx.state.sheet)
    ]
    add = button("calc-add", AddCustomer(), glyph("plus"), ctx.t("frenzy.score.add_customer"), data_once=True)
    guests = h("div.calc-guests", cards, add, id="calc-paper")
    return screen_layout.felt_table(
        ctx, controls.totals_strip(ctx), guests, _tools(ctx), controls.keys(ctx), screen_layout.nav_buttons(ctx)
    )


def _verdict(ctx: ScreenContext, seat: int, ref: CustomerRef, line: Line, *shown: Child) -> Markup:
    """What the allocation chose. It leads to the player's items, or to the needs that are missing."""
    missing = not any((customer(ctx.state.sheet, ref).needs or {}).values())
    verdict = "missing" if missing else "served" if line.key == "served" else "unserved"
    return button(
        f"calc-verdict is-{verdict}",
        GoTo(NeedsScreen(ref) if missing or isinstance(ctx.state.screen, ItemsScreen) else ItemsScreen(seat)),
        for_screen_readers(ctx.plain(ctx.customer_name(ref)), ": ", ctx.t(f"frenzy.score.state.{verdict}")),
        h("span", shown, aria_hidden="true") if shown else None,
        h("b", "?", aria_hidden="true") if missing else glyph("tick" if verdict == "served" else "cross"),
    )


def _items_button(ctx: ScreenContext, seat: int) -> Markup:
    counting = ctx.state.sheet.players[seat].tally.items is not None
    label = [for_screen_readers(ctx.names[seat], ": "), ctx.t("frenzy.score.items")]
    return button(f"calc-solve {classes(is_on=counting)}", SetCounting(seat, items=True), icon("tip"), label)


def served(ctx: ScreenContext) -> Markup:
    sheet, rows = ctx.state.sheet, []
    for seat in ctx.state.seats:
        marks = []
        for ref in edits.face_up(sheet):
            face = [customer_icon(ref), h("small", signed(sheet.customers[ref.index].reward, plus=True))]
            if sheet.players[seat].tally.items is None:
                marks.append(controls.switch(ctx, FaceUpTick(seat, ref), face))
            else:
                marks.append(_verdict(ctx, seat, ref, ctx.customer_lines(seat)[ref], face))
        rows.append(row(player_label(ctx, seat, total(ctx, seat)), marks, _items_button(ctx, seat)))
    return screen_layout.felt_table(ctx, paper(rows), screen_layout.nav_buttons(ctx))


def secret(ctx: ScreenContext) -> Markup:
    sheet, rows = ctx.state.sheet, []
    for seat in ctx.state.seats:
        own = []
        for ref in edits.secrets(sheet, seat):
            by_hand = sheet.players[seat].tally.items is None
            mark = (
                controls.switch(ctx, SecretTick(ref))
                if by_hand
                else _verdict(ctx, seat, ref, ctx.customer_lines(seat)[ref])
            )
            own.append(h("span.calc-secret", _value_buttons(ctx, ref), mark))
        label = ctx.t("frenzy.score.add_secret", name=ctx.names[seat])
        add = button(
            "calc-step", AddCustomer(seat), glyph("plus"), aria_label=label, id=f"calc-add-{seat}", data_once=True
        )
        rows.append(row(player_label(ctx, seat, total(ctx, seat)), own, add))
    return screen_layout.felt_table(ctx, paper(rows), _tools(ctx), controls.keys(ctx), screen_layout.nav_buttons(ctx))


def _item_steppers(ctx: ScreenContext, slot_for: Callable[[str], Slot]) -> Markup:
    heads = controls.column_heads(ctx.t("frenzy.score.normal"), ["★ ", ctx.t("frenzy.score.upgraded")])
    rows = (
        row(
            h("span.calc-who", item_chip(kind), h("span.calc-name", ctx.t(f"frenzy.face.{kind}"))),
            [controls.stepper(ctx, slot_for(item)) for item in (kind, f"{kind}+")],
        )
        for kind in KINDS
    )
    return paper(heads, rows)


def items(ctx: ScreenContext, seat: int) -> Markup:
    verdicts = [
        _verdict(ctx, seat, ref, line, customer_icon(ref), item_row(line.data.get("given") or {}) or None)
        for ref, line in ctx.customer_lines(seat).items()
    ]
    options = [
        controls.setting(ctx, "upgraded_as_normal"),
        button("calc-option", SetCounting(seat, items=False), ctx.t("frenzy.score.by_hand")),
    ]
    return screen_layout.felt_table(
        ctx,
        controls.totals_strip(ctx),
        _item_steppers(ctx, partial(ItemSlot, seat)),
        h("div.calc-verdicts", verdicts),
        h("div.calc-options", options),
        screen_layout.nav_buttons(ctx),
        hint=ctx.with_names(said_of(ctx.name_marks[seat], "frenzy.score.hint.items", ctx.t)),
    )


def needs(ctx: ScreenContext, ref: CustomerRef) -> Markup:
    card = h(
        "p.calc-guest.is-wide",
        customer_icon(ref),
        h("b", ctx.with_names(ctx.customer_name(ref))),
        pay(customer(ctx.state.sheet, ref), ctx.state.sheet.terms.fines(secret=ref.is_secret)),
    )
    return screen_layout.felt_table(
        ctx,
        controls.totals_strip(ctx),
        card,
        _item_steppers(ctx, partial(NeedSlot, ref)),
        screen_layout.nav_buttons(ctx),
    )
