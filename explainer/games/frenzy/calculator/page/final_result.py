"""The final result: the winner, the ranking, and each player's lines with their rules."""

from markupsafe import Markup

from explainer.games.frenzy.calculator.entry.ops import GoTo, PlainOp
from explainer.games.frenzy.calculator.entry.screens import Screen
from explainer.games.frenzy.calculator.entry.trial import Trial
from explainer.games.frenzy.calculator.page import (
    asking,
    assumptions,
    chart,
    overview,
    recent_sheets,
    screen_layout,
)
from explainer.games.frenzy.calculator.page.context import GAME, ScreenContext
from explainer.games.frenzy.calculator.page.controls import button, item_row, reasons, rule_button, total
from explainer.games.frenzy.calculator.report.explanations import (
    category,
    explain,
    final_ties,
    ranking,
    said_of,
    says_something,
)
from explainer.games.frenzy.rules.ids import Rule
from explainer.games.frenzy.rules.scoring import Line
from explainer.text.strings import signed
from explainer.ui.html import Child, classes, h, icon, join


def _winners(ctx: ScreenContext) -> list[int]:
    return [] if ctx.missing else [seat for seat in ctx.state.seats if ctx.results[seat].rank == 1]


def headline(ctx: ScreenContext) -> str:
    """Says who won. The sentence holds name marks."""
    if not (winners := _winners(ctx)):
        return ctx.t("frenzy.score.result.open")
    key = "alone" if len(ctx.state.seats) == 1 else "winner" if len(winners) == 1 else "winners"
    names = ", ".join(ctx.name_marks[seat] for seat in winners)
    return said_of(names, f"frenzy.score.result.{key}", ctx.t, total=ctx.results[winners[0]].total)


def _ranking(ctx: ScreenContext) -> Markup:
    bars, rows = chart.bars(ctx), []
    for seat in ranking(ctx.results):
        rank = ctx.results[seat].rank
        place = h("b.calc-place", rank, cls=classes(is_first=rank == 1))
        name = h("span.calc-name", ctx.name(seat))
        rows.append(h("li", h("p", place, ctx.seat_icon(seat), name, total(ctx, seat)), bars[seat]))
    return h("div.calc-paper.calc-ranking", h("ol", rows), chart.legend(ctx))


def tie_notes(ctx: ScreenContext, sentences: list[str]) -> Child:
    return [h("p.calc-remark", h("span", ctx.with_names(told)), rule_button(ctx, Rule.TIE)) for told in sentences]


def receipt_line(ctx: ScreenContext, line: Line, picture: str, *notes: Child) -> Markup:
    label, arithmetic = explain(line, ctx.t)
    words = h("span", h("b", label), h("small", arithmetic), notes)
    amount = h("b.calc-amount", signed(line.amount, plus=True), cls=classes(is_loss=line.amount < 0))
    return h("li", icon(picture), words, amount, rule_button(ctx, line.rule))


def _receipt(ctx: ScreenContext, seat: int, unfolded: bool) -> Markup:
    lines = []
    for line in filter(says_something, ctx.results[seat].lines):
        notes: list[Child] = [item_row(given)] if (given := line.data.get("given")) else []
        lines.append(receipt_line(ctx, line, chart.ICONS[category(line)], notes))
    summary = h("summary", ctx.seat_icon(seat), h("span.calc-name", ctx.name(seat)), total(ctx, seat))
    return h(
        "details.fold.calc-receipt",
        summary,
        reasons(ctx, seat),
        h("ul", lines),
        open=unfolded,
        id=f"calc-receipt-{seat}",
    )


def _actions(ctx: ScreenContext) -> Markup | None:
    t = ctx.t
    if ctx.missing:
        return None
    return h(
        "div.row.calc-actions",
        h(
            "a.button.calc-to-sandbox",
            t("frenzy.why.sandbox.open"),
            href=ctx.visit.url("score", **Trial.of(ctx.state).params),
        ),
        button("button quiet", GoTo(Screen.SHARE), t("frenzy.score.share.open")),
        button("button quiet", GoTo(Screen.OVERVIEW), t("frenzy.score.correct")),
        id="calc-actions",
    )


def _outcome(ctx: ScreenContext) -> Child:
    return _ranking(ctx), tie_notes(ctx, final_ties(ctx.results, ctx.name_marks, ctx.t)), assumptions.remarks(ctx)


def _receipts(ctx: ScreenContext) -> Child:
    order = ranking(ctx.results)
    first = order[0] if ctx.you is None else ctx.you
    return h("h2", ctx.t("frenzy.score.result.lines")), [_receipt(ctx, seat, seat == first) for seat in order]


def draw(ctx: ScreenContext) -> Markup:
    t, winners = ctx.t, _winners(ctx)
    crowned = h("span", icon("trophy"), [ctx.seat_icon(seat) for seat in winners]) if winners else None
    table = h(
        "div.calc-table.felt.is-result",
        h("div.calc-winner", crowned, h("h1", ctx.with_names(headline(ctx))), assumptions.rules_button(ctx)),
        screen_layout.fault(ctx),
        asking.questions(ctx, ctx.missing) if ctx.missing else _outcome(ctx),
        id="calc-table",
        data_game=GAME,
    )
    again = [button("button quiet", op, t(f"frenzy.score.{op}")) for op in (PlainOp.REMATCH, PlainOp.NEW)]
    beside = overview.board(ctx) if ctx.missing else _receipts(ctx)
    receipts = h("div.calc-receipts", beside, h("div.row", again), recent_sheets.fold(ctx), id="calc-receipts")
    return join(h("div.calc-main", table, _actions(ctx), id="calc-main"), receipts)
