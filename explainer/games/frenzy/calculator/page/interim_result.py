"""The interim scoring's result: the payouts, the ties, and the order for the opening phase."""

from markupsafe import Markup

from explainer.games.frenzy.calculator.entry import unanswered
from explainer.games.frenzy.calculator.entry.ops import GoTo
from explainer.games.frenzy.calculator.entry.screens import INTERIM_SCREENS, Screen
from explainer.games.frenzy.calculator.entry.slots import InterimSlot
from explainer.games.frenzy.calculator.page import assumptions, screen_layout, share_screen, to_guide
from explainer.games.frenzy.calculator.page.context import ScreenContext
from explainer.games.frenzy.calculator.page.controls import button, for_screen_readers
from explainer.games.frenzy.calculator.page.final_result import receipt_line, tie_notes
from explainer.games.frenzy.calculator.page.overview import chalk_board, chalk_row, chalk_value
from explainer.games.frenzy.calculator.report.explanations import explain_tie
from explainer.games.frenzy.calculator.sheet import interim_counts
from explainer.text.strings import signed
from explainer.widgets.html import h, icon, join
from explainer.widgets.notices import notice


def summary(ctx: ScreenContext) -> str:
    if any(tie.waits_for for tie in unanswered.interim_ties(ctx.state)):
        return ctx.t("frenzy.score.interim.open")
    order = interim_counts.score(ctx.state.interim).order
    return ctx.t("frenzy.score.interim.summary", names=", ".join(ctx.names[seat] for seat in order))


def board(ctx: ScreenContext) -> Markup:
    t, seats, found = ctx.t, ctx.state.seats, interim_counts.score(ctx.state.interim)

    def entered(screen: Screen, field: str) -> Markup:
        slots = [InterimSlot(seat, field) for seat in seats]
        cells = (button("", GoTo(screen, slot), chalk_value(ctx, slot)) for slot in slots)
        return chalk_row(screen_layout.HEADINGS[screen][0], t(f"frenzy.score.interim_field.{field}"), cells)

    asked = [
        "wifi",
        "games",
        "food",
        "coins",
        *(interim_counts.tie_fields(ctx.state.interim) if ctx.state.has_interim else ()),
    ]
    paid = (signed(wifi.amount + sets.amount, plus=True) for wifi, sets in found.lines)
    rows = [
        *(entered(screen, field) for screen, field in INTERIM_SCREENS.items() if field in asked),
        chalk_row("", t("frenzy.score.interim.paid"), paid, "sum money"),
        chalk_row("", t("frenzy.score.interim.after"), found.coins, "money"),
    ]
    return chalk_board(ctx, Screen.INTERIM_SETUP, rows)


def _open_tie(ctx: ScreenContext, slot: InterimSlot) -> Markup:
    t, screen = ctx.t, next(screen for screen, field in INTERIM_SCREENS.items() if field == slot.field)
    text = t("frenzy.score.interim.undecided", what=t(f"frenzy.score.interim_field.{slot.field}"))
    ask = button("button quiet", GoTo(screen, slot if slot.seat else None), t("frenzy.score.doubt.fix"))
    return notice(h("span", text), ask, alert=True)


def _tie_sentence(ctx: ScreenContext, found: unanswered.InterimTie) -> str:
    t, names, tie = ctx.t, ctx.name_marks, found.tie
    if found.waits_for and found.waits_for.field != "shop":
        told = t("frenzy.score.interim.level", ahead=names[tie.ahead], behind=names[tie.behind])
    else:
        told = explain_tie(tie, names, t)
    return t(f"frenzy.score.interim.{found.kind}_tie", told=told)


def draw(ctx: ScreenContext) -> Markup:
    t, found = ctx.t, interim_counts.score(ctx.state.interim)
    rows = (
        h(
            "li",
            h(
                "p",
                h("b.calc-place", place, cls="is-first" if place == 1 else None),
                ctx.seat_icon(seat),
                h("span.calc-name", ctx.name(seat)),
                h("i.change", signed(found.coins[seat] - ctx.state.interim[seat].coins, plus=True)),
                h(
                    "span.calc-total",
                    icon("coins"),
                    for_screen_readers(t("frenzy.score.interim.after"), " "),
                    h("b", found.coins[seat]),
                ),
            ),
        )
        for place, seat in enumerate(found.order, 1)
    )
    ties = unanswered.interim_ties(ctx.state)
    table = screen_layout.felt_table(
        ctx,
        next((_open_tie(ctx, tie.waits_for) for tie in ties if tie.waits_for), None),
        assumptions.not_entered(ctx),
        assumptions.high_counts(ctx),
        h("div.calc-paper.calc-ranking", h("ol", rows)),
        tie_notes(ctx, [_tie_sentence(ctx, tie) for tie in ties]),
    )
    receipts = (
        h(
            "details.fold.calc-receipt",
            h("summary", ctx.seat_icon(seat), h("span.calc-name", ctx.name(seat))),
            h("ul", receipt_line(ctx, wifi, "wifi"), receipt_line(ctx, sets, "food")),
            id=f"calc-receipt-{seat}",
        )
        for seat, (wifi, sets) in enumerate(found.lines)
    )
    actions = h("div.row.calc-actions", to_guide.way_back(ctx), share_screen.link_button(ctx, summary(ctx)))
    main = h("div.calc-main", table, actions)
    return join(main, h("div.calc-receipts", board(ctx), h("h2", t("frenzy.score.result.lines")), receipts))
