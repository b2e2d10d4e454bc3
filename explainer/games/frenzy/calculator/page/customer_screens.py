"""The screens about customers: their printed values, who served whom, and the items that can settle it."""

from collections.abc import Callable
from functools import partial

from markupsafe import Markup

from explainer.games.frenzy.calculator.entry import edits, navigation
from explainer.games.frenzy.calculator.entry.edits import customer
from explainer.games.frenzy.calculator.entry.ops import AddCustomer, DropCustomer, GoTo, PlainOp, SetCounting, SetValue
from explainer.games.frenzy.calculator.entry.screens import ItemsScreen, NeedsScreen
from explainer.games.frenzy.calculator.entry.slots import (
    CustomerRef,
    CustomerSlot,
    FaceUpRef,
    FaceUpTick,
    ItemSlot,
    NeedSlot,
    SecretRef,
    SecretTick,
    Slot,
)
from explainer.games.frenzy.calculator.entry.values import is_entered, read
from explainer.games.frenzy.calculator.page import controls, screen_layout
from explainer.games.frenzy.calculator.page.card_picker import offered, pay
from explainer.games.frenzy.calculator.page.context import ScreenContext
from explainer.games.frenzy.calculator.page.controls import (
    button,
    count_row,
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
from explainer.games.frenzy.calculator.page.count_keys import count_keys
from explainer.games.frenzy.calculator.report.explanations import said_of
from explainer.games.frenzy.pieces import item_chip
from explainer.games.frenzy.rules.customers import KINDS
from explainer.games.frenzy.rules.scoring import Line
from explainer.text.strings import signed
from explainer.ui.html import Child, classes, h, icon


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
        button("calc-option", DropCustomer(len(edits.all_customers(ctx.state.sheet))), t("frenzy.score.drop")),
    ]
    return h("div.calc-options", tools, id="calc-tools", role="group", aria_label=t("frenzy.score.this_customer"))


def face_up(ctx: ScreenContext) -> Markup:
    cards = [
        h("div.calc-guest", customer_icon(ref), _value_buttons(ctx, ref)) for ref in edits.face_up(ctx.state.sheet)
    ]
    add = button("calc-add", AddCustomer(FaceUpRef(len(cards))), glyph("plus"), ctx.t("frenzy.score.add_customer"))
    guests = h("div.calc-guests", cards, add, id="calc-paper")
    return screen_layout.felt_table(ctx, guests, _tools(ctx), controls.number_pad(ctx), screen_layout.nav_buttons(ctx))


def _verdict(ctx: ScreenContext, seat: int, ref: CustomerRef, line: Line, *shown: Child) -> Markup:
    """What the allocation chose. It leads to the player's items, or to the needs that are missing."""
    missing = not any((customer(ctx.state.sheet, ref).needs or {}).values())
    unknown = missing or ctx.state.draft.seats[seat].uncounted
    verdict = "missing" if missing else "uncounted" if unknown else "served" if line.key == "served" else "unserved"
    return button(
        f"calc-verdict is-{verdict}",
        GoTo(NeedsScreen(ref) if missing or isinstance(ctx.state.screen, ItemsScreen) else ItemsScreen(seat)),
        for_screen_readers(ctx.plain(ctx.customer_name(ref)), ": ", ctx.t(f"frenzy.score.state.{verdict}")),
        h("span", shown, aria_hidden="true") if shown else None,
        h("b", "?", aria_hidden="true") if unknown else glyph("tick" if verdict == "served" else "cross"),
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
            known = is_entered(ctx.state, CustomerSlot(ref, "reward"))
            face = [customer_icon(ref), h("small", signed(customer(sheet, ref).reward, plus=True) if known else "?")]
            if sheet.players[seat].tally.items is None:
                marks.append(controls.switch(ctx, FaceUpTick(seat, ref), face))
            else:
                marks.append(_verdict(ctx, seat, ref, ctx.customer_lines(seat)[ref], face))
        rows.append(row(player_label(ctx, seat, total(ctx, seat)), marks, _items_button(ctx, seat)))
    return screen_layout.felt_table(ctx, paper(rows), screen_layout.nav_buttons(ctx))


def _secret_card(ctx: ScreenContext, ref: SecretRef) -> Markup:
    state, tick = ctx.state, SecretTick(ref)
    marks: Child
    if state.counts_items(ref.seat):
        marks = _verdict(ctx, ref.seat, ref, ctx.customer_lines(ref.seat)[ref])
    else:
        said = bool(read(state, tick)) if is_entered(state, tick) else None
        marks = [controls.served_mark(ctx.t, SetValue(tick, int(met)), met, met is said) for met in (True, False)]
    label = ctx.plain(ctx.customer_name(ref))
    return h("span.calc-secret", _value_buttons(ctx, ref), marks, role="group", aria_label=label)


def secret(ctx: ScreenContext) -> Markup:
    rows = []
    for seat in ctx.state.seats:
        own = [_secret_card(ctx, ref) for ref in edits.secrets(ctx.state.sheet, seat)]
        label, op = ctx.t("frenzy.score.add_secret", name=ctx.names[seat]), AddCustomer(SecretRef(seat, len(own)))
        add = button("calc-step", op, glyph("plus"), aria_label=label, id=f"calc-add-{seat}")
        rows.append(row(player_label(ctx, seat, total(ctx, seat)), own, add))
    pad = controls.number_pad(ctx)
    return screen_layout.felt_table(ctx, paper(rows), _tools(ctx), pad, screen_layout.nav_buttons(ctx))


def _item_counts(ctx: ScreenContext, slot_for: Callable[[str], Slot]) -> Markup:
    return paper(
        count_row(
            h("span.calc-who", h("span.calc-name", ctx.t(f"frenzy.face.{kind}"))),
            [count_keys(ctx, slot_for(item), item_chip(item)) for item in (kind, f"{kind}+")],
        )
        for kind in KINDS
    )


def items(ctx: ScreenContext, seat: int) -> Markup:
    verdicts = [
        _verdict(ctx, seat, ref, line, customer_icon(ref), item_row(line.data.get("given") or {}) or None)
        for ref, line in ctx.customer_lines(seat).items()
    ]
    by_hand = button("calc-option", SetCounting(seat, items=False), ctx.t("frenzy.score.by_hand"))
    return screen_layout.felt_table(
        ctx,
        _item_counts(ctx, partial(ItemSlot, seat)),
        h("div.calc-verdicts", verdicts, by_hand),
        screen_layout.nav_buttons(ctx),
        hint=ctx.with_names(said_of(ctx.name_marks[seat], "frenzy.score.hint.items", ctx.t)),
    )


def needs(ctx: ScreenContext, ref: CustomerRef) -> Markup:
    hint = ctx.with_names(ctx.t("frenzy.score.hint.needs", customer=ctx.customer_name(ref)))
    known = is_entered(ctx.state, CustomerSlot(ref, "reward"))
    card = customer(ctx.state.sheet, ref)
    shown = h("span.calc-guest", customer_icon(ref), pay(card, bool(card.fine))) if known else None
    counts = _item_counts(ctx, partial(NeedSlot, ref))
    return screen_layout.felt_table(ctx, counts, screen_layout.nav_buttons(ctx), hint=[shown, h("span", hint)])
