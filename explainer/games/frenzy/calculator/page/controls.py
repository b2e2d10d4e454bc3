"""The calculator's controls: number buttons, steppers, switches and keys. The browser echoes taps on them."""

from markupsafe import Markup

from explainer.games.frenzy.calculator.entry import keypad, navigation
from explainer.games.frenzy.calculator.entry.calculator_state import is_entered, read
from explainer.games.frenzy.calculator.entry.ops import (
    DIGITS,
    CalculatorOp,
    GoTo,
    PressKey,
    StepCount,
    ToggleSetting,
    ToggleTick,
)
from explainer.games.frenzy.calculator.entry.screens import AMOUNT_SCREENS, Screen
from explainer.games.frenzy.calculator.entry.slots import CustomerRef, Slot, TickSlot
from explainer.games.frenzy.calculator.page.context import GAME, ScreenContext
from explainer.games.frenzy.pieces import item_chip
from explainer.games.frenzy.rules.customers import ITEMS, Items
from explainer.games.frenzy.rules.game import RULES
from explainer.games.frenzy.rules.scoring import NET_PAY
from explainer.teaching.rules_text import rule_title
from explainer.text.strings import signed
from explainer.widgets.html import Child, aria, h, icon
from explainer.widgets.table import difference


def button(cls: str, op: CalculatorOp, *children: Child, **attributes: object) -> Markup:
    return h("button", children, type="button", cls=cls, data_do=str(op), **attributes)


def for_screen_readers(*children: Child) -> Markup:
    return h("span.sr-only", children)


def glyph(name: str) -> Markup:
    """A sign drawn by the stylesheet, since phones' fonts differ in which they have."""
    return h(f"i.calc-glyph.is-{name}", aria_hidden="true")


def rule_button(ctx: ScreenContext, rule: str) -> Markup:
    label = ctx.t("frenzy.score.rule", title=rule_title(RULES, rule, ctx.t.lang))
    return h("a.calc-rule", icon("rules"), href=ctx.visit.rule_url(GAME, rule), aria_label=label, title=label)


def customer_icon(ref: CustomerRef) -> Markup:
    return icon("secret" if ref.is_secret else f"customer{ref.index % 3 + 1}")


def item_row(items: Items) -> Markup:
    """Draws items as chips that screen readers skip, so the caller must say the same in words."""
    counted = ((item, items.get(item, 0)) for item in ITEMS)
    chips = ([item_chip(item)] * n if n <= 2 else [item_chip(item), f"×{n}"] for item, n in counted)
    return h("span.needs", chips, aria_hidden="true")


def total(ctx: ScreenContext, seat: int) -> Markup:
    """A total that rests on a customer whose needs are missing is not shown."""
    if seat in ctx.unsure:
        return h(
            "span.calc-total",
            icon("coins"),
            for_screen_readers(ctx.t("frenzy.score.unsure")),
            h("b", "?", aria_hidden="true"),
        )
    now = ctx.results[seat].total
    label = for_screen_readers(ctx.t("frenzy.sheet.label.total"), " ")
    return h(
        "span.calc-total", icon("coins"), label, h("b", signed(now)), difference(now, ctx.results_before[seat].total)
    )


def player_label(ctx: ScreenContext, seat: int, below: Child) -> Markup:
    return h("span.calc-who", ctx.seat_icon(seat), h("span", h("span.calc-name", ctx.name(seat)), below))


def totals_strip(ctx: ScreenContext) -> Markup:
    seats = (
        h("li", ctx.seat_icon(seat), h("span.calc-name", ctx.name(seat)), total(ctx, seat)) for seat in ctx.state.seats
    )
    return h("ul.calc-strip", seats, id="calc-strip")


def number_button(ctx: ScreenContext, slot: Slot, caption: str = "") -> Markup:
    """A number that the keys can write to."""
    state, value = ctx.state, abs(read(ctx.state, slot))
    current = slot == state.cursor
    typed = state.typed if current else ""
    entered = is_entered(state, slot)
    return button(
        "calc-cell",
        GoTo(state.screen, slot),
        for_screen_readers(ctx.slot_label(slot), " −" if read(state, slot) < 0 else " "),
        None if entered else for_screen_readers(ctx.t("frenzy.score.not_entered")),
        h("small", caption, aria_hidden="true") if caption else None,
        h("span.calc-value", (typed or value) if entered else None),
        h("span.calc-sum", f"= {value}" if "+" in typed else ""),
        id=f"cell-{slot}",
        data_slot=str(slot),
        data_cell=True,
        data_typed=typed,
        aria_current=aria(current),
    )


def stepper(ctx: ScreenContext, slot: Slot) -> Markup:
    label = ctx.slot_label(slot)
    if slot in navigation.cursor_slots(ctx.state):
        middle = number_button(ctx, slot)
    else:
        middle = h("span.calc-count", h("span.calc-value", read(ctx.state, slot)), data_slot=str(slot))
    less = button("calc-step", StepCount(slot, -1), glyph("minus"), aria_label=ctx.t("frenzy.score.less", what=label))
    more = button("calc-step", StepCount(slot, 1), glyph("plus"), aria_label=ctx.t("frenzy.score.more", what=label))
    return h("span.calc-stepper", less, middle, more, role="group", aria_label=label)


def switch(ctx: ScreenContext, slot: TickSlot, *children: Child) -> Markup:
    pressed = aria(read(ctx.state, slot))
    shown = h("span", children, aria_hidden="true") if children else None
    return button(
        "calc-switch",
        ToggleTick(slot),
        for_screen_readers(ctx.slot_label(slot)),
        shown,
        glyph("tick"),
        aria_pressed=pressed,
    )


def setting(ctx: ScreenContext, name: str) -> Markup:
    on = aria(getattr(ctx.state.sheet.terms, name))
    return button(
        "calc-option", ToggleSetting(name), glyph("tick"), ctx.t(f"{GAME}.setting.{name}.true"), aria_pressed=on
    )


def _count_words(ctx: ScreenContext) -> tuple[dict[str, Child], str]:
    """The keys that say more than their digit, and the pad's help. Net points pay no more past the top step."""
    if not keypad.goes_round(ctx.state):
        return {}, ctx.t("frenzy.score.key.change_help")
    if ctx.state.screen != Screen.NET:
        money = ctx.defaults.printed_money if ctx.state.screen == Screen.SIZE else {}
        faces: dict[str, Child] = {str(n): [n, " ", h("small", icon("coins"), pays)] for n, pays in money.items()}
        return faces, ctx.t("frenzy.score.key.count_help")
    top = max(NET_PAY)
    return {str(top): f"{top}+"}, ctx.t("frenzy.score.key.net_help", top=top)


def keys(ctx: ScreenContext) -> Markup | None:
    """The number pad for amounts, or a token for each small count."""
    t = ctx.t
    if not ctx.state.cursor:
        return None
    if ctx.state.screen in AMOUNT_SCREENS:
        kind, row = "amount", [button("calc-key", PressKey(digit), digit) for digit in DIGITS]
        row += [
            button("calc-key", PressKey(key), glyph(key), aria_label=t(f"frenzy.score.key.{key}"))
            for key in ("back", "plus", "enter")
        ]
    else:
        faces, said = _count_words(ctx)
        kind, row = "count", [button("calc-key", PressKey(digit), faces.get(digit, digit)) for digit in sorted(DIGITS)]
        row.insert(0, h("p", said))
    return h(
        "div.calc-keys", row, id="calc-keys", data_keys=kind, role="group", aria_label=t(f"frenzy.score.key.{kind}")
    )


def paper(*rows: Child) -> Markup:
    return h("div.calc-paper", rows, id="calc-paper")


def row(start: Child, *controls: Child) -> Markup:
    return h("div.calc-row", start, h("span.calc-controls", controls))


def column_heads(*heads: Child) -> Markup:
    return h("div.calc-heads", [h("span", head) for head in heads], aria_hidden="true")
