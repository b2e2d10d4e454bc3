"""The overview: the whole sheet on a chalkboard. Tapping a value leads to the screen where it is changed."""

from collections.abc import Iterable

from markupsafe import Markup

from explainer.games.frenzy.calculator.entry import edits
from explainer.games.frenzy.calculator.entry.calculator_state import has_screen
from explainer.games.frenzy.calculator.entry.ops import GoTo
from explainer.games.frenzy.calculator.entry.screens import ItemsScreen, NeedsScreen, Screen
from explainer.games.frenzy.calculator.entry.slots import (
    CustomerSlot,
    FaceUpRef,
    PlayerSlot,
    SecretTick,
    SizeMoneySlot,
    Slot,
)
from explainer.games.frenzy.calculator.entry.values import is_entered, read
from explainer.games.frenzy.calculator.page import screen_layout
from explainer.games.frenzy.calculator.page.context import ScreenContext
from explainer.games.frenzy.calculator.page.controls import button, for_screen_readers, glyph, total
from explainer.text.strings import signed
from explainer.ui.html import Child, classes, h, icon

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
DECIDING = (ItemsScreen.kind, NeedsScreen.kind, Screen.CUSTOMERS, Screen.SECRET)  # what an allocation is made from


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


def unknown(ctx: ScreenContext) -> Child:
    return for_screen_readers(ctx.t("frenzy.score.not_entered")), h("span", "–", aria_hidden="true")


def _value(ctx: ScreenContext, slot: Slot) -> Child:
    return signed(read(ctx.state, slot)) if is_entered(ctx.state, slot) else unknown(ctx)


def chalk_value(ctx: ScreenContext, slot: Slot) -> Child:
    return for_screen_readers(ctx.slot_label(slot), " "), _value(ctx, slot)


def _number(ctx: ScreenContext, seat: int, screen: Screen, field: str) -> Markup:
    slot = PlayerSlot(seat, field)
    value = read(ctx.state, slot)
    op, size = GoTo(screen, slot), ctx.state.sheet.players[seat].tally.size
    if screen == Screen.MONEY:
        sized = seat in ctx.state.seats_of_size(size)
        op = GoTo(screen, SizeMoneySlot(size)) if sized else GoTo(Screen.SIZE, PlayerSlot(seat, "size"))
    return button(classes(is_zero=not value), op, chalk_value(ctx, slot))


def _is_settled(ctx: ScreenContext, seat: int, screen: Screen) -> bool:
    """Is it known whom this player serves, of the face-up customers or of the secret ones?"""
    state = ctx.state
    if screen == Screen.SECRET and not edits.secrets(state.sheet, seat):
        return state.is_answered(screen, seat)
    if state.counts_items(seat):
        return not any(seat in each.seats and each.screen.kind in DECIDING for each in ctx.missing)
    if screen == Screen.SECRET:
        return all(is_entered(state, SecretTick(ref)) for ref in edits.secrets(state.sheet, seat))
    return state.is_answered(screen, seat)


def _served_marks(ctx: ScreenContext, seat: int, screen: Screen) -> Markup:
    t, secret = ctx.t, screen == Screen.SECRET
    refs = edits.secrets(ctx.state.sheet, seat) if secret else edits.face_up(ctx.state.sheet)
    lines = ctx.customer_lines(seat)
    met = [lines[ref].key == "served" for ref in refs]
    label = for_screen_readers(ctx.names[seat], ", ", t(f"frenzy.sheet.label.{'secret' if secret else 'customers'}"))
    op = GoTo(screen, CustomerSlot(refs[0], "reward") if secret and refs else None)
    if not _is_settled(ctx, seat, screen):
        return button("is-zero", op, label, " ", unknown(ctx))
    marks: Child = [glyph("tick" if flag else "cross") for flag in met] or "0"
    shown = h("span", f"{sum(met)}/{len(met)}" if len(met) > MAX_MARKS else marks, aria_hidden="true")
    said = for_screen_readers(": ", t("frenzy.score.served_count", n=sum(met), of=len(met)))
    return button(classes(is_zero=not any(met)), op, label, said, shown)


def _printed(ctx: ScreenContext, ref: FaceUpRef, field: str, sign: str) -> Child:
    slot = CustomerSlot(ref, field)
    return sign * is_entered(ctx.state, slot), _value(ctx, slot)


def _face_up_row(ctx: ScreenContext) -> Markup:
    label, cards = ctx.t("frenzy.sheet.label.customers"), edits.face_up(ctx.state.sheet)
    pays = [
        [" · " * bool(ref.index), _printed(ctx, ref, "reward", "+"), "\u00a0", _printed(ctx, ref, "fine", "−")]
        for ref in cards
    ]
    shown = button("", GoTo(Screen.CUSTOMERS), for_screen_readers(label, " "), pays or "0")
    head = h("th", h("span", icon("customer2"), label), scope="row")
    return h("tr", head, h("td", shown, colspan=len(ctx.state.seats)))


def board(ctx: ScreenContext) -> Markup:
    t, seats, rows = ctx.t, ctx.state.seats, []
    for screen, field, picture in ROWS:
        if screen == Screen.SERVED and has_screen(ctx.state, Screen.CUSTOMERS):
            rows.append(_face_up_row(ctx))
        if screen == Screen.MONEY or has_screen(ctx.state, screen):
            label = t(f"frenzy.score.field.{field or ('met' if screen == Screen.SERVED else 'secret')}")
            cells = (_number(ctx, seat, screen, field) if field else _served_marks(ctx, seat, screen) for seat in seats)
            rows.append(chalk_row(picture, label, cells, classes(is_here=screen == ctx.state.screen)))
    totals = (total(ctx, seat) or unknown(ctx) for seat in seats)
    rows.append(chalk_row("", t("frenzy.sheet.label.total"), totals, "sum money"))
    return chalk_board(ctx, Screen.SETUP, rows)


def draw(ctx: ScreenContext) -> Markup:
    label = ctx.t("frenzy.score.to_result")
    nav = h("div.calc-nav", button("calc-next", GoTo(Screen.RESULT), label, glyph("next")), id="calc-nav")
    return screen_layout.felt_table(ctx, board(ctx), nav)
