"""The interim scoring's result: the payouts, the ties, and the order for the opening phase."""

from markupsafe import Markup

from explainer.games.frenzy.calculator.entry import unanswered
from explainer.games.frenzy.calculator.entry.ops import GoTo
from explainer.games.frenzy.calculator.entry.screens import INTERIM_SCREENS, Screen
from explainer.games.frenzy.calculator.entry.slots import InterimSlot
from explainer.games.frenzy.calculator.page import asking, screen_layout, share_screen, to_guide
from explainer.games.frenzy.calculator.page.context import ScreenContext
from explainer.games.frenzy.calculator.page.controls import button, for_screen_readers
from explainer.games.frenzy.calculator.page.final_result import receipt_line, tie_notes
from explainer.games.frenzy.calculator.page.overview import chalk_board, chalk_row, chalk_value, unknown
from explainer.games.frenzy.calculator.report.explanations import explain_tie
from explainer.games.frenzy.calculator.sheet import interim_counts
from explainer.games.frenzy.rules.scoring import Interim
from explainer.text.strings import signed
from explainer.ui.html import Child, h, icon, join


def summary(ctx: ScreenContext) -> str:
    if unanswered.for_order(ctx.state):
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
    paid: list[Child] = [signed(wifi.amount + sets.amount, plus=True) for wifi, sets in found.lines]
    after: list[Child] = list(found.coins)
    if unanswered.for_payouts(ctx.state):
        paid = after = [unknown(ctx)] * len(seats)
    rows = [
        *(entered(screen, field) for screen, field in INTERIM_SCREENS.items() if field in asked),
        chalk_row("", t("frenzy.score.interim.paid"), paid, "sum money"),
        chalk_row("", t("frenzy.score.interim.after"), after, "money"),
    ]
    return chalk_board(ctx, Screen.INTERIM_SETUP, rows)


def _order(ctx: ScreenContext, found: Interim) -> Child:
    t = ctx.t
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
    ties = [
        t(f"frenzy.score.interim.{kind}_tie", told=explain_tie(tie, ctx.name_marks, t))
        for kind, of_kind in (("wifi", found.wifi_ties), ("order", found.order_ties))
        for tie in of_kind
    ]
    return h("div.calc-paper.calc-ranking", h("ol", rows)), tie_notes(ctx, ties)


def draw(ctx: ScreenContext) -> Markup:
    t, found = ctx.t, interim_counts.score(ctx.state.interim)
    if missing := unanswered.for_order(ctx.state):
        asked = screen_layout.felt_table(ctx, asking.questions(ctx, missing), hint=summary(ctx))
        back = h("div.row.calc-actions", to_guide.way_back(ctx, None))
        return join(h("div.calc-main", asked, back), h("div.calc-receipts", board(ctx)))
    receipts = (
        h(
            "details.fold.calc-receipt",
            h("summary", ctx.seat_icon(seat), h("span.calc-name", ctx.name(seat))),
            h("ul", receipt_line(ctx, wifi, "wifi"), receipt_line(ctx, sets, "food")),
            id=f"calc-receipt-{seat}",
        )
        for seat, (wifi, sets) in enumerate(found.lines)
    )
    actions = h(
        "div.row.calc-actions", to_guide.way_back(ctx, found.order), share_screen.link_button(ctx, summary(ctx))
    )
    main = h("div.calc-main", screen_layout.felt_table(ctx, _order(ctx, found)), actions)
    return join(main, h("div.calc-receipts", board(ctx), h("h2", t("frenzy.score.result.lines")), receipts))
