"""The screens that go round the table for one category of numbers."""

from markupsafe import Markup

from explainer.games.frenzy.calculator.entry import navigation
from explainer.games.frenzy.calculator.entry.ops import SetSign
from explainer.games.frenzy.calculator.entry.screens import AMOUNT_SCREENS, INTERIM_TAB, Screen
from explainer.games.frenzy.calculator.entry.slots import PlayerSlot, SizeMoneySlot, Slot
from explainer.games.frenzy.calculator.entry.values import CLERK_FIELDS, read
from explainer.games.frenzy.calculator.page import screen_layout
from explainer.games.frenzy.calculator.page.context import ScreenContext
from explainer.games.frenzy.calculator.page.controls import (
    button,
    count_row,
    glyph,
    number_button,
    number_pad,
    paper,
    player_label,
    row,
    total,
)
from explainer.games.frenzy.calculator.page.count_keys import count_keys
from explainer.games.frenzy.pieces import item_chip
from explainer.games.frenzy.rules.scoring import SHOP_EFFECT_CAP
from explainer.ui.html import aria, h, icon


def _sign(ctx: ScreenContext, seat: int, slot: Slot) -> Markup:
    minus = ctx.state.minus if slot == ctx.state.cursor else read(ctx.state, slot) < 0
    label = ctx.t("frenzy.score.subtract", name=ctx.names[seat])
    return button(
        "calc-sign", SetSign(seat, not minus), glyph("plus"), glyph("minus"), aria_pressed=aria(minus), aria_label=label
    )


def _hint(ctx: ScreenContext) -> str:
    if ctx.state.screen == Screen.COINS and ctx.state.sheet.terms.mode == "challenge":
        return ctx.t("frenzy.score.hint.coins_challenge")
    return ctx.t(f"frenzy.score.hint.{ctx.state.screen.kind}", cap=SHOP_EFFECT_CAP)


def one_number(ctx: ScreenContext) -> Markup:
    screen, rows = ctx.state.screen, []
    typed = screen in AMOUNT_SCREENS
    for seat, slot in enumerate(navigation.cursor_slots(ctx.state)):
        who = player_label(ctx, seat, None if screen in INTERIM_TAB else total(ctx, seat))
        sign = _sign(ctx, seat, slot) if screen == Screen.ADJUSTMENT else None
        rows.append(row(who, sign, number_button(ctx, slot)) if typed else count_row(who, count_keys(ctx, slot)))
    pad = number_pad(ctx) if typed else None
    return screen_layout.felt_table(ctx, paper(rows), pad, screen_layout.nav_buttons(ctx), hint=_hint(ctx))


def size_money(ctx: ScreenContext) -> Markup:
    rows = []
    for size in ctx.state.sizes:
        owners = [ctx.seat_icon(seat) for seat in ctx.state.seats_of_size(size)]
        name = h("span", h("span.calc-name", ctx.t("frenzy.score.size", n=size)), h("span.calc-total", owners))
        rows.append(row(h("span.calc-who", icon("size"), name), number_button(ctx, SizeMoneySlot(size))))
    return screen_layout.felt_table(ctx, paper(rows), number_pad(ctx), screen_layout.nav_buttons(ctx))


def wages(ctx: ScreenContext) -> Markup:
    marks = dict(zip(CLERK_FIELDS, map(item_chip, ("clerk", "clerk+")), strict=True))
    rows = (
        count_row(
            player_label(ctx, seat, total(ctx, seat)),
            [count_keys(ctx, PlayerSlot(seat, field), mark) for field, mark in marks.items()],
        )
        for seat in ctx.state.seats
    )
    return screen_layout.felt_table(ctx, paper(rows), screen_layout.nav_buttons(ctx))
