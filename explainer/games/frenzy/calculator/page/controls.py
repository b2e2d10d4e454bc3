"""The calculator's controls: number boxes, switches and the number pad. The browser echoes taps on them."""

from markupsafe import Markup

from explainer.games.frenzy.calculator.entry.ops import DIGITS, CalculatorOp, GoTo, PressKey, SetSetting, SetValue
from explainer.games.frenzy.calculator.entry.slots import CustomerRef, Slot, TickSlot
from explainer.games.frenzy.calculator.entry.values import is_entered, read
from explainer.games.frenzy.calculator.page.context import GAME, ScreenContext
from explainer.games.frenzy.calculator.report.explanations import list_items
from explainer.games.frenzy.pieces import item_chip
from explainer.games.frenzy.rules.customers import ITEMS, Items
from explainer.games.frenzy.rules.game import RULES
from explainer.teaching.rules_text import rule_title
from explainer.text.strings import Words, signed
from explainer.ui.html import Child, aria, h, icon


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


def needs_row(needs: Items | None, t: Words) -> Child:
    """What a customer wants, if that is known."""
    return (item_row(needs), for_screen_readers(list_items(needs, t))) if needs else None


def total(ctx: ScreenContext, seat: int) -> Markup | None:
    """None until all that it depends on has been entered."""
    if not ctx.has_total(seat):
        return None
    now = ctx.results[seat].total
    label = for_screen_readers(ctx.t("frenzy.sheet.label.total"), " ")
    return h("span.calc-total", icon("coins"), label, h("b", signed(now)))


def reasons(ctx: ScreenContext, seat: int) -> Markup | None:
    told = [h("p", ctx.with_names(sentence)) for sentence in ctx.reasons(seat)]
    return h("div.reasons", told) if told else None


def player_label(ctx: ScreenContext, seat: int, below: Child) -> Markup:
    return h("span.calc-who", ctx.seat_icon(seat), h("span", h("span.calc-name", ctx.name(seat)), below))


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


def switch(ctx: ScreenContext, slot: TickSlot, *children: Child) -> Markup:
    on = read(ctx.state, slot)
    label, shown = for_screen_readers(ctx.slot_label(slot)), h("span", children, aria_hidden="true")
    return button("calc-switch", SetValue(slot, 1 - on), label, shown, glyph("tick"), aria_pressed=aria(on))


def served_mark(t: Words, op: CalculatorOp, met: bool, chosen: bool) -> Markup:
    """One of the two keys that say whether a secret customer was served."""
    word, sign = ("served", "tick") if met else ("unserved", "cross")
    label = t(f"frenzy.score.state.{word}")
    return button(f"calc-mark is-{word}", op, glyph(sign), aria_label=label, aria_pressed=aria(chosen))


def setting(ctx: ScreenContext, name: str) -> Markup:
    on, label = getattr(ctx.state.sheet.terms, name), ctx.t(f"{GAME}.setting.{name}.true")
    return button("calc-option", SetSetting(name, not on), glyph("tick"), label, aria_pressed=aria(on))


def number_pad(ctx: ScreenContext) -> Markup | None:
    t = ctx.t
    if not ctx.state.cursor:
        return None
    digits = [button("calc-key", PressKey(digit), digit) for digit in DIGITS]
    signs = [
        button("calc-key", PressKey(key), glyph(key), aria_label=t(f"frenzy.score.key.{key}"))
        for key in ("back", "plus", "enter")
    ]
    return h("div.calc-keys", digits, signs, id="calc-keys", role="group", aria_label=t("frenzy.score.key.amount"))


def paper(*rows: Child) -> Markup:
    return h("div.calc-paper", rows, id="calc-paper")


def row(start: Child, *controls: Child) -> Markup:
    return h("div.calc-row", start, h("span.calc-controls", controls))


def count_row(start: Child, *counts: Child) -> Markup:
    return h("div.calc-row.has-counts", start, h("span.calc-counted", counts))
