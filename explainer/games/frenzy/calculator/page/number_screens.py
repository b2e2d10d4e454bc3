"""The screens that go round the table for one category of numbers."""

from markupsafe import Markup

from explainer.games.frenzy.calculator.entry import edits, navigation
from explainer.games.frenzy.calculator.entry.calculator_state import read
from explainer.games.frenzy.calculator.page import screen_layout
from explainer.games.frenzy.calculator.page.context import Scene
from explainer.games.frenzy.calculator.page.controls import (
    button,
    cell,
    column_heads,
    glyph,
    keys,
    paper,
    row,
    stepper,
    total,
    totals_strip,
    unseen,
    who,
)
from explainer.games.frenzy.pieces import item_chip
from explainer.games.frenzy.rules.scoring import SHOP_EFFECT_CAP
from explainer.widgets.html import Child, aria, h, icon


def _sign(s: Scene, seat: int, slot: str) -> Markup:
    minus = s.desk.minus if slot == s.desk.cell else read(s.desk, slot) < 0
    label = s.t("frenzy.score.subtract", name=s.names[seat])
    return button(
        "calc-sign", f"sign {seat}", glyph("plus"), glyph("minus"), aria_pressed=aria(minus), aria_label=label
    )


def _lead(s: Scene, seat: int, slot: str) -> Markup | None:
    """What stands before the number: the adjustment's sign, or the money that a size is known to pay."""
    money = s.desk.sheet.players[seat].tally.size_money
    if s.desk.screen == "size" and money:
        return h("span.calc-total", icon("money"), unseen(s.t("frenzy.score.field.size_money"), " "), money)
    return _sign(s, seat, slot) if s.desk.screen == "adjustment" else None


def _hint(s: Scene) -> str:
    if s.desk.screen == "coins" and s.desk.sheet.terms.mode == "challenge":
        return s.t("frenzy.score.hint.coins_challenge")
    return s.t(f"frenzy.score.hint.{s.desk.screen}", cap=SHOP_EFFECT_CAP)


def one_number(s: Scene) -> Markup:
    screen, rows = s.desk.screen, []
    for seat, slot in enumerate(navigation.cells(s.desk)):
        control: Child = cell(s, slot) if screen in navigation.AMOUNT_SCREENS else stepper(s, slot)
        below = None if screen in navigation.INTERIM else total(s, seat)
        rows.append(row(who(s, seat, below), _lead(s, seat, slot), control))
    return screen_layout.table(s, paper(rows), keys(s), screen_layout.way_on(s), hint=_hint(s))


def size_money(s: Scene) -> Markup:
    sheet, rows = s.desk.sheet, []
    for size in edits.sizes(sheet):
        owners = [icon(f"seat{seat}") for seat in s.desk.seats if sheet.players[seat].tally.size == size]
        name = h("span", h("span.calc-name", s.t("frenzy.score.size", n=size)), h("span.calc-total", owners))
        rows.append(row(h("span.calc-who", icon("size"), name), cell(s, f"size.{size}")))
    return screen_layout.table(s, totals_strip(s), paper(rows), keys(s), screen_layout.way_on(s))


def wages(s: Scene) -> Markup:
    heads = column_heads(
        [item_chip("clerk"), s.t("frenzy.score.normal")], [item_chip("clerk+"), s.t("frenzy.score.upgraded")]
    )
    rows = (
        row(who(s, seat, total(s, seat)), [stepper(s, f"player.{seat}.{n}") for n in ("clerks", "upgraded_clerks")])
        for seat in s.desk.seats
    )
    return screen_layout.table(s, paper(heads, rows), screen_layout.way_on(s))
