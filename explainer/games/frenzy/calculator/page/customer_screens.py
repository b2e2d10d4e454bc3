"""The screens about customers: their printed values, who served whom, and the items that can settle it."""

from markupsafe import Markup

from explainer.games.frenzy.calculator.entry import edits, navigation
from explainer.games.frenzy.calculator.entry.apply import customer_words
from explainer.games.frenzy.calculator.entry.edits import customer
from explainer.games.frenzy.calculator.page import controls, screen_layout
from explainer.games.frenzy.calculator.page.context import Scene
from explainer.games.frenzy.calculator.page.controls import (
    button,
    cell,
    customer_icon,
    glyph,
    item_row,
    paper,
    row,
    total,
    unseen,
    who,
)
from explainer.games.frenzy.calculator.report.explanations import list_items
from explainer.games.frenzy.pieces import item_chip
from explainer.games.frenzy.rules.customers import KINDS
from explainer.games.frenzy.rules.scoring import Customer, Line
from explainer.text.strings import signed
from explainer.widgets.html import Child, classes, h, icon


def lines_of(s: Scene, seat: int) -> dict[str, Line]:
    """This player's line for each of their customers."""
    names = edits.face_up(s.desk.sheet) + edits.secrets(s.desk.sheet, seat)
    return dict(zip(names, (line for line in s.results[seat].lines if "secret" in line.data), strict=True))


def _cells(s: Scene, name: str) -> Child:
    slots = navigation.customer_cells(s.desk, name)
    return [cell(s, slot, s.t(f"frenzy.score.field.{slot.rpartition('.')[2]}")) for slot in slots]


def _offered(s: Scene, name: str) -> list[Customer]:
    """A secret customer remembered without a fine is of no use where fines count."""
    fined = s.desk.sheet.terms.fines(secret=name.startswith("secret"))
    return [card for card in s.cards if card.fine or card.needs or not fined]


def _tools(s: Scene) -> Markup | None:
    """They act on the customer whose cell is current."""
    if not s.desk.cell:
        return None
    t = s.t
    pick = button("calc-option", "cards", t("frenzy.score.pick")) if _offered(s, s.desk.cell) else None
    tools = [
        pick,
        button("calc-option", "needs", t("frenzy.score.needs")),
        button("calc-option", "drop", t("frenzy.score.drop")),
    ]
    return h("div.calc-options", tools, id="calc-tools", role="group", aria_label=t("frenzy.score.this_customer"))


def face_up(s: Scene) -> Markup:
    cards = [h("div.calc-guest", customer_icon(name), _cells(s, name)) for name in edits.face_up(s.desk.sheet)]
    add = button("calc-add", "customer", glyph("plus"), s.t("frenzy.score.add_customer"))
    guests = h("div.calc-guests", cards, add, id="calc-paper")
    return screen_layout.table(
        s, controls.totals_strip(s), guests, _tools(s), controls.keys(s), screen_layout.way_on(s)
    )


def _pay(card: Customer, fined: bool) -> Markup:
    return h("span.pay", h("b", signed(card.reward, plus=True)), h("i", signed(-card.fine)) if fined else None)


def _verdict(s: Scene, seat: int, name: str, line: Line, *shown: Child) -> Markup:
    """What the allocation chose. It leads to the player's items, or to the needs that are missing."""
    missing = not any((customer(s.desk.sheet, name).needs or {}).values())
    state = "missing" if missing else "served" if line.key == "served" else "unserved"
    return button(
        f"calc-verdict is-{state}",
        f"go needs.{name}" if missing or s.desk.screen.startswith("items") else f"go items.{seat}",
        unseen(s.plain(s.customer_name(name)), ": ", s.t(f"frenzy.score.state.{state}")),
        h("span", shown, aria_hidden="true") if shown else None,
        h("b", "?", aria_hidden="true") if missing else glyph("tick" if state == "served" else "cross"),
    )


def _items_button(s: Scene, seat: int) -> Markup:
    counting = s.desk.sheet.players[seat].tally.items is not None
    label = [unseen(s.names[seat], ": "), s.t("frenzy.score.items")]
    return button(f"calc-solve {classes(is_on=counting)}", f"items {seat}", icon("tip"), label)


def served(s: Scene) -> Markup:
    sheet, rows = s.desk.sheet, []
    for seat in s.desk.seats:
        marks = []
        for index, name in enumerate(edits.face_up(sheet)):
            face = [customer_icon(name), h("small", signed(sheet.customers[index].reward, plus=True))]
            if sheet.players[seat].tally.items is None:
                marks.append(controls.switch(s, f"met.{seat}.{index}", face))
            else:
                marks.append(_verdict(s, seat, name, lines_of(s, seat)[name], face))
        rows.append(row(who(s, seat, total(s, seat)), marks, _items_button(s, seat)))
    return screen_layout.table(s, paper(rows), screen_layout.way_on(s))


def secret(s: Scene) -> Markup:
    sheet, rows = s.desk.sheet, []
    for seat in s.desk.seats:
        own = []
        for name in edits.secrets(sheet, seat):
            by_hand = sheet.players[seat].tally.items is None
            mark = controls.switch(s, f"{name}.met") if by_hand else _verdict(s, seat, name, lines_of(s, seat)[name])
            own.append(h("span.calc-secret", _cells(s, name), mark))
        label = s.t("frenzy.score.add_secret", name=s.names[seat])
        add = button("calc-step", f"customer {seat}", glyph("plus"), aria_label=label, id=f"calc-add-{seat}")
        rows.append(row(who(s, seat, total(s, seat)), own, add))
    return screen_layout.table(s, paper(rows), _tools(s), controls.keys(s), screen_layout.way_on(s))


def _kinds(s: Scene, owner: str) -> Markup:
    heads = controls.column_heads(s.t("frenzy.score.normal"), ["★ ", s.t("frenzy.score.upgraded")])
    rows = (
        row(
            h("span.calc-who", item_chip(kind), h("span.calc-name", s.t(f"frenzy.face.{kind}"))),
            [controls.stepper(s, f"{owner}.{item}") for item in (kind, f"{kind}+")],
        )
        for kind in KINDS
    )
    return paper(heads, rows)


def items(s: Scene) -> Markup:
    seat = int(navigation.subject(s.desk.screen))
    verdicts = [
        _verdict(s, seat, name, line, customer_icon(name), item_row(line.data.get("given") or {}) or None)
        for name, line in lines_of(s, seat).items()
    ]
    options = [
        controls.setting(s, "upgraded_as_normal"),
        button("calc-option", f"by_hand {seat}", s.t("frenzy.score.by_hand")),
    ]
    return screen_layout.table(
        s,
        controls.totals_strip(s),
        _kinds(s, f"items.{seat}"),
        h("div.calc-verdicts", verdicts),
        h("div.calc-options", options),
        screen_layout.way_on(s),
        hint=s.with_names(s.t("frenzy.score.hint.items", name=s.marks[seat])),
    )


def needs(s: Scene) -> Markup:
    name = navigation.subject(s.desk.screen)
    card = h(
        "p.calc-guest.is-wide",
        customer_icon(name),
        h("b", s.with_names(s.customer_name(name))),
        _pay(customer(s.desk.sheet, name), s.desk.sheet.terms.fines(secret=name.startswith("secret"))),
    )
    return screen_layout.table(s, controls.totals_strip(s), card, _kinds(s, name), screen_layout.way_on(s))


def cards(s: Scene) -> Markup:
    t, name = s.t, navigation.subject(s.desk.screen)

    def choice(card: Customer) -> Markup:
        said = t("frenzy.score.card", reward=card.reward, fine=card.fine), list_items(card.needs or {}, t)
        face = h("span.wants", item_row(card.needs or {}), _pay(card, bool(card.fine)), aria_hidden="true")
        op = " ".join(["pick", name, *customer_words(card)])
        return button("calc-guest", op, customer_icon(name), face, aria_label=" ".join(said).strip())

    hint = s.with_names(t("frenzy.score.hint.cards", customer=s.customer_name(name)))
    return screen_layout.table(
        s, h("div.calc-guests", map(choice, _offered(s, name))), screen_layout.way_on(s), hint=hint
    )
