"""The calculator's controls: cells, steppers, switches and keys. 50-score.js echoes taps on them."""

from markupsafe import Markup

from explainer.games.frenzy.calculator.entry import navigation
from explainer.games.frenzy.calculator.entry.calculator_state import read
from explainer.games.frenzy.calculator.entry.edits import parts
from explainer.games.frenzy.calculator.entry.keypad import DIGITS
from explainer.games.frenzy.calculator.page.context import GAME, Scene
from explainer.games.frenzy.pieces import item_chip
from explainer.games.frenzy.rules.customers import ITEMS, Items
from explainer.teaching.rules_text import rule_title
from explainer.text.strings import signed
from explainer.widgets.html import Child, aria, h, icon
from explainer.widgets.table import difference


def button(cls: str, op: str, *children: Child, **attributes: object) -> Markup:
    return h("button", children, type="button", cls=cls, data_do=op, **attributes)


def unseen(*children: Child) -> Markup:
    return h("span.sr-only", children)


def glyph(name: str) -> Markup:
    """A sign drawn by the stylesheet, since phones' fonts differ in which they have."""
    return h(f"i.calc-glyph.is-{name}", aria_hidden="true")


def rule_button(s: Scene, rule: str) -> Markup:
    label = s.t("frenzy.score.rule", title=rule_title(GAME, rule, s.t.lang))
    return h("a.calc-rule", icon("rules"), href=s.visit.rule_url(GAME, rule), aria_label=label, title=label)


def customer_icon(name: str) -> Markup:
    match parts(name):
        case ("face", int(index)):
            return icon(f"customer{index % 3 + 1}")
    return icon("secret")


def item_row(items: Items) -> Markup:
    """Decoration: say the same in words beside it."""
    counted = ((item, items.get(item, 0)) for item in ITEMS)
    chips = ([item_chip(item)] * n if n <= 2 else [item_chip(item), f"×{n}"] for item, n in counted)
    return h("span.needs", chips, aria_hidden="true")


def total(s: Scene, seat: int) -> Markup:
    """A total that rests on a customer whose needs are missing is not shown."""
    if seat in s.unsure:
        return h("span.calc-total", icon("coins"), unseen(s.t("frenzy.score.unsure")), h("b", "?", aria_hidden="true"))
    now = s.results[seat].total
    label = unseen(s.t("frenzy.sheet.label.total"), " ")
    return h("span.calc-total", icon("coins"), label, h("b", signed(now)), difference(now, s.before[seat].total))


def who(s: Scene, seat: int, below: Child) -> Markup:
    return h("span.calc-who", icon(f"seat{seat}"), h("span", h("span.calc-name", s.name(seat)), below))


def totals_strip(s: Scene) -> Markup:
    seats = (h("li", icon(f"seat{seat}"), h("span.calc-name", s.name(seat)), total(s, seat)) for seat in s.desk.seats)
    return h("ul.calc-strip", seats, id="calc-strip")


def cell(s: Scene, slot: str, caption: str = "") -> Markup:
    """A number that the keys can write to."""
    desk, value = s.desk, abs(read(s.desk, slot))
    current = slot == desk.cell
    typed = desk.typed if current else ""
    return button(
        "calc-cell",
        f"go {desk.screen} {slot}",
        unseen(s.label(slot), " −" if read(desk, slot) < 0 else " "),
        h("small", caption, aria_hidden="true") if caption else None,
        h("span.calc-value", typed or value),
        h("span.calc-sum", f"= {value}" if "+" in typed else ""),
        id=f"cell-{slot}",
        data_slot=slot,
        data_cell=True,
        data_typed=typed,
        aria_current=aria(current),
    )


def stepper(s: Scene, slot: str) -> Markup:
    label = s.label(slot)
    if slot in navigation.cells(s.desk):
        middle = cell(s, slot)
    else:
        middle = h("span.calc-count", h("span.calc-value", read(s.desk, slot)), data_slot=slot)
    less = button("calc-step", f"add {slot} -1", glyph("minus"), aria_label=s.t("frenzy.score.less", what=label))
    more = button("calc-step", f"add {slot} 1", glyph("plus"), aria_label=s.t("frenzy.score.more", what=label))
    return h("span.calc-stepper", less, middle, more, role="group", aria_label=label)


def switch(s: Scene, slot: str, *children: Child) -> Markup:
    pressed = aria(read(s.desk, slot))
    shown = h("span", children, aria_hidden="true") if children else None
    return button("calc-switch", f"toggle {slot}", unseen(s.label(slot)), shown, glyph("tick"), aria_pressed=pressed)


def setting(s: Scene, name: str) -> Markup:
    on = aria(getattr(s.desk.sheet.terms, name))
    return button("calc-option", f"setting {name}", glyph("tick"), s.t(f"{GAME}.setting.{name}.true"), aria_pressed=on)


def keys(s: Scene) -> Markup | None:
    """The number pad for amounts, or a token for each small count."""
    t = s.t
    if not s.desk.cell:
        return None
    if s.desk.screen in navigation.AMOUNT_SCREENS:
        kind, row = "amount", [button("calc-key", f"key {digit}", digit) for digit in DIGITS]
        row += [
            button("calc-key", f"key {key}", glyph(key), aria_label=t(f"frenzy.score.key.{key}"))
            for key in ("back", "plus", "enter")
        ]
    else:
        kind, row = "count", [button("calc-key", f"key {digit}", digit) for digit in sorted(DIGITS)]
        row.insert(0, h("p", t("frenzy.score.key.count_help")))
    return h(
        "div.calc-keys", row, id="calc-keys", data_keys=kind, role="group", aria_label=t(f"frenzy.score.key.{kind}")
    )


def paper(*rows: Child) -> Markup:
    return h("div.calc-paper", rows, id="calc-paper")


def row(start: Child, *controls: Child) -> Markup:
    return h("div.calc-row", start, h("span.calc-controls", controls))


def column_heads(*heads: Child) -> Markup:
    return h("div.calc-heads", [h("span", head) for head in heads], aria_hidden="true")
