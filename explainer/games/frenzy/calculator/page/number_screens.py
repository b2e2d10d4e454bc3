"""The screens that go round the table for one category of numbers."""

from markupsafe import Markup

from explainer.games.frenzy.calculator.entry import edits, navigation
from explainer.games.frenzy.calculator.entry.calculator_state import read
from explainer.games.frenzy.calculator.entry.ops import FlipSign, GoTo
from explainer.games.frenzy.calculator.entry.screens import AMOUNT_SCREENS, INTERIM_TAB, Screen
from explainer.games.frenzy.calculator.entry.slots import PlayerSlot, SizeMoneySlot, Slot
from explainer.games.frenzy.calculator.page import screen_layout
from explainer.games.frenzy.calculator.page.context import ScreenContext
from explainer.games.frenzy.calculator.page.controls import (
    button,
    column_heads,
    for_screen_readers,
    glyph,
    keys,
    number_button,
    paper,
    player_label,
    row,
    stepper,
    total,
    totals_strip,
)
from explainer.games.frenzy.pieces import item_chip
from explainer.games.frenzy.rules.scoring import SHOP_EFFECT_CAP
from explainer.widgets.html import Child, aria, h, icon


def _sign(ctx: ScreenContext, seat: int, slot: Slot) -> Markup:
    minus = ctx.state.minus if slot == ctx.state.cursor else read(ctx.state, slot) < 0
    label = ctx.t("frenzy.score.subtract", name=ctx.names[seat])
    return button(
        "calc-sign", FlipSign(seat), glyph("plus"), glyph("minus"), aria_pressed=aria(minus), aria_label=label
    )


def _lead(ctx: ScreenContext, seat: int, slot: Slot) -> Markup | None:
    """What stands before the number: the adjustment's sign, or the money that a size is known to pay."""
    tally = ctx.state.sheet.players[seat].tally
    if ctx.state.screen == Screen.SIZE and tally.size_money:
        pays = SizeMoneySlot(tally.size)
        label = for_screen_readers(ctx.slot_label(pays), " ")
        return button("calc-pays", GoTo(Screen.MONEY, pays), icon("money"), label, tally.size_money)
    return _sign(ctx, seat, slot) if ctx.state.screen == Screen.ADJUSTMENT else None


def _hint(ctx: ScreenContext) -> str:
    if ctx.state.screen == Screen.COINS and ctx.state.sheet.terms.mode == "challenge":
        return ctx.t("frenzy.score.hint.coins_challenge")
    return ctx.t(f"frenzy.score.hint.{ctx.state.screen.kind}", cap=SHOP_EFFECT_CAP)


def one_number(ctx: ScreenContext) -> Markup:
    screen, rows = ctx.state.screen, []
    for seat, slot in enumerate(navigation.cursor_slots(ctx.state)):
        control: Child = number_button(ctx, slot) if screen in AMOUNT_SCREENS else stepper(ctx, slot)
        below = None if screen in INTERIM_TAB else total(ctx, seat)
        rows.append(row(player_label(ctx, seat, below), _lead(ctx, seat, slot), control))
    return screen_layout.felt_table(ctx, paper(rows), keys(ctx), screen_layout.nav_buttons(ctx), hint=_hint(ctx))


def size_money(ctx: ScreenContext) -> Markup:
    sheet, rows = ctx.state.sheet, []
    for size in edits.sizes(sheet):
        owners = [ctx.seat_icon(seat) for seat in ctx.state.seats if sheet.players[seat].tally.size == size]
        name = h("span", h("span.calc-name", ctx.t("frenzy.score.size", n=size)), h("span.calc-total", owners))
        rows.append(row(h("span.calc-who", icon("size"), name), number_button(ctx, SizeMoneySlot(size))))
    return screen_layout.felt_table(ctx, totals_strip(ctx), paper(rows), keys(ctx), screen_layout.nav_buttons(ctx))


def wages(ctx: ScreenContext) -> Markup:
    heads = column_heads(
        [item_chip("clerk"), ctx.t("frenzy.score.normal")], [item_chip("clerk+"), ctx.t("frenzy.score.upgraded")]
    )
    rows = (
        row(
            player_label(ctx, seat, total(ctx, seat)),
            [stepper(ctx, PlayerSlot(seat, n)) for n in ("clerks", "upgraded_clerks")],
        )
        for seat in ctx.state.seats
    )
    return screen_layout.felt_table(ctx, paper(heads, rows), screen_layout.nav_buttons(ctx))
