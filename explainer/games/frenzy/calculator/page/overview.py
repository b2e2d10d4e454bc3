"""The overview: the whole sheet on a chalkboard. Tapping a value leads to the screen where it is changed."""

from collections.abc import Iterable

from markupsafe import Markup

from explainer.games.frenzy.calculator.entry import edits, navigation
from explainer.games.frenzy.calculator.entry.calculator_state import is_entered, read
from explainer.games.frenzy.calculator.entry.ops import GoTo
from explainer.games.frenzy.calculator.entry.screens import Screen
from explainer.games.frenzy.calculator.entry.slots import CustomerSlot, PlayerSlot, SizeMoneySlot, Slot
from explainer.games.frenzy.calculator.page import screen_layout
from explainer.games.frenzy.calculator.page.context import ScreenContext
from explainer.games.frenzy.calculator.page.controls import button, for_screen_readers, glyph, total
from explainer.text.strings import signed
from explainer.widgets.html import Child, classes, h, icon

ROWS = (  # the screen, the field and its icon; a row with no field shows customers
    (Screen.COINS, "coins", "coins"),
    (Screen.NET, "net_points", "wifi"),
    (Screen.SERVED, "", "customer2"),
    (Screen.SECRET, "", "secret"),
    (Screen.TOKENS, "action_tokens", "tokens"),
    (Screen.SIZE, "size", "size"),
    (Screen.MONEY, "size_money", "money"),
    (Screen.WAGES, "clerks", "clerk"),
    (Screen.WAGES, "upgraded_clerks", "upgrade"),
    (Screen.SHOP, "shop_effect", "shop"),
    (Screen.ADJUSTMENT, "adjustment", "score"),
)
MAX_MARKS = 3


def chalk_row(picture: str, label: str, cells: Iterable[Child], cls: str = "") -> Markup:
    head = h("th", h("span", icon(picture) if picture else None, label), scope="row")
    return h("tr", head, [h("td", cell) for cell in cells], cls=cls)


def chalk_board(ctx: ScreenContext, setup: Screen, rows: Child) -> Markup:
    heads = (
        h("th", button("", GoTo(setup), ctx.seat_icon(seat), h("span.calc-name", ctx.name(seat))), scope="col")
        for seat in ctx.state.seats
    )
    corner = h("th", button("", GoTo(setup), ctx.t("frenzy.score.change_setup")), scope="col")
    return h("table.board.calc-board", h("thead", h("tr", corner, heads)), h("tbody", rows))


def chalk_value(ctx: ScreenContext, slot: Slot) -> Child:
    label = for_screen_readers(ctx.slot_label(slot), " ")
    if is_entered(ctx.state, slot):
        return [label, signed(read(ctx.state, slot))]
    return [label, for_screen_readers(ctx.t("frenzy.score.not_entered")), h("span", "–", aria_hidden="true")]


def _number(ctx: ScreenContext, seat: int, screen: Screen, field: str) -> Markup:
    slot, was = PlayerSlot(seat, field), ctx.state.before_what_if
    value = read(ctx.state, slot)
    target = SizeMoneySlot(ctx.state.sheet.players[seat].tally.size) if screen == Screen.MONEY else slot
    cls = classes(is_zero=not value, is_changed=was and getattr(was.players[seat].tally, field) != value)
    return button(cls, GoTo(screen, target), chalk_value(ctx, slot))


def _served_marks(ctx: ScreenContext, seat: int, screen: Screen) -> Markup:
    secret = screen == Screen.SECRET
    refs = edits.secrets(ctx.state.sheet, seat) if secret else edits.face_up(ctx.state.sheet)
    lines = ctx.customer_lines(seat)
    met = [lines[ref].key == "served" for ref in refs]
    said = (
        ctx.t("frenzy.score.unsure")
        if seat in ctx.unsure
        else ctx.t("frenzy.score.served_count", n=sum(met), of=len(met))
    )
    shown: Child = [glyph("tick" if flag else "cross") for flag in met] or "–"
    if met and (seat in ctx.unsure or len(met) > MAX_MARKS):
        shown = "?" if seat in ctx.unsure else f"{sum(met)}/{len(met)}"
    label = (
        f"{ctx.names[seat]}, {ctx.t('frenzy.sheet.label.secret' if secret else 'frenzy.sheet.label.customers')}: {said}"
    )
    op = GoTo(screen, CustomerSlot(refs[0], "reward") if secret and refs else None)
    return button(classes(is_zero=not any(met)), op, for_screen_readers(label), h("span", shown, aria_hidden="true"))


def _face_up_row(ctx: ScreenContext) -> Markup:
    pays = " · ".join(f"+{card.reward}\u00a0−{card.fine}" for card in ctx.state.sheet.customers) or "–"
    label = ctx.t("frenzy.sheet.label.customers")
    cell = h(
        "td", button("", GoTo(Screen.CUSTOMERS), for_screen_readers(label, " "), pays), colspan=len(ctx.state.seats)
    )
    return h("tr", h("th", h("span", icon("customer2"), label), scope="row"), cell)


def board(ctx: ScreenContext) -> Markup:
    t, seats, rows = ctx.t, ctx.state.seats, []
    for screen, field, picture in ROWS:
        if screen == Screen.SERVED and navigation.exists(ctx.state, Screen.CUSTOMERS):
            rows.append(_face_up_row(ctx))
        if navigation.exists(ctx.state, screen):
            label = t(f"frenzy.score.field.{field or ('met' if screen == Screen.SERVED else 'secret')}")
            cells = (_number(ctx, seat, screen, field) if field else _served_marks(ctx, seat, screen) for seat in seats)
            rows.append(chalk_row(picture, label, cells, classes(is_here=screen == ctx.state.screen)))
    rows.append(chalk_row("", t("frenzy.sheet.label.total"), (total(ctx, seat) for seat in seats), "sum money"))
    return chalk_board(ctx, Screen.SETUP, rows)


def draw(ctx: ScreenContext) -> Markup:
    label = ctx.t("frenzy.score.what_if.see" if ctx.state.before_what_if else "frenzy.score.to_result")
    nav = h("div.calc-nav", button("calc-next", GoTo(Screen.RESULT), label, glyph("next")), id="calc-nav")
    return screen_layout.felt_table(
        ctx, board(ctx), nav, hint=ctx.t("frenzy.score.what_if.hint") if ctx.state.before_what_if else None
    )
