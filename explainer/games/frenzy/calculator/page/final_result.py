"""The final result: the winner, the ranking, and each player's lines with their rules."""

from markupsafe import Markup

from explainer.games.frenzy.calculator.entry import edits, navigation
from explainer.games.frenzy.calculator.entry.ops import GoTo, PlainOp
from explainer.games.frenzy.calculator.entry.screens import NeedsScreen, Screen
from explainer.games.frenzy.calculator.entry.slots import CustomerRef, CustomerSlot, SizeMoneySlot
from explainer.games.frenzy.calculator.page import assumptions, chart, recent_sheets, screen_layout, share_screen
from explainer.games.frenzy.calculator.page.context import GAME, ScreenContext
from explainer.games.frenzy.calculator.page.controls import button, item_row, rule_button, total
from explainer.games.frenzy.calculator.report.explanations import (
    category,
    explain,
    final_ties,
    next_net_point,
    ranking,
    said_of,
)
from explainer.games.frenzy.rules.ids import Rule
from explainer.games.frenzy.rules.scoring import Line
from explainer.text.strings import signed
from explainer.widgets.html import Child, classes, h, icon, join
from explainer.widgets.notices import notice
from explainer.widgets.table import difference


def _winners(ctx: ScreenContext) -> list[int]:
    return [] if ctx.unsure else [seat for seat in ctx.state.seats if ctx.results[seat].rank == 1]


def _order(ctx: ScreenContext) -> list[int]:
    return list(ctx.state.seats) if ctx.unsure else ranking(ctx.results)


def headline(ctx: ScreenContext) -> str:
    """Says who won. The sentence holds name marks."""
    if not (winners := _winners(ctx)):
        return ctx.t("frenzy.score.result.open")
    key = "alone" if len(ctx.state.seats) == 1 else "winner" if len(winners) == 1 else "winners"
    names = ", ".join(ctx.name_marks[seat] for seat in winners)
    return said_of(names, f"frenzy.score.result.{key}", ctx.t, total=ctx.results[winners[0]].total)


def _doubt(text: Child, op: GoTo, action: str, alert: bool = False) -> Markup:
    return notice(h("span", text), button("button quiet", op, action), alert=alert)


def _left_blank(ctx: ScreenContext, field: str, customers: list[CustomerRef]) -> Markup:
    op = GoTo(navigation.list_screen(customers[0]), CustomerSlot(customers[0], field))
    text = ctx.t(f"frenzy.score.doubt.{field}", customers=", ".join(map(ctx.customer_name, customers)))
    return _doubt(ctx.with_names(text), op, ctx.t("frenzy.score.doubt.fix"))


def _missing_fines(ctx: ScreenContext, customers: list[CustomerRef]) -> list[CustomerRef]:
    """The customers who fine somebody but have no fine entered."""
    fining = {ref for seat in ctx.state.seats for ref, line in ctx.customer_lines(seat).items() if line.key == "fined"}
    return [ref for ref in customers if ref in fining and not edits.customer(ctx.state.sheet, ref).fine]


def _doubts(ctx: ScreenContext) -> Child:
    """Warns of anything left out that would make this result wrong."""
    t, sheet, found = ctx.t, ctx.state.sheet, []
    fix = t("frenzy.score.doubt.fix")
    if missing := edits.missing_needs(sheet):
        text = t("frenzy.score.doubt.needs", customers=", ".join(map(ctx.customer_name, missing)))
        found.append(_doubt(ctx.with_names(text), GoTo(NeedsScreen(missing[0])), fix, alert=True))
    if sizes := edits.unpriced_sizes(sheet):
        found.append(
            _doubt(
                t("frenzy.score.doubt.size", sizes=", ".join(map(str, sizes))),
                GoTo(Screen.MONEY, SizeMoneySlot(sizes[0])),
                fix,
            )
        )
    listed = edits.all_customers(sheet)
    if listed and sheet.terms.mode == "challenge":
        found.append(_doubt(t("frenzy.score.doubt.challenge"), GoTo(Screen.OVERVIEW), t("frenzy.score.board")))
    elif blank := [ref for ref in listed if not edits.customer(sheet, ref).reward]:
        found.append(_left_blank(ctx, "reward", blank))
    elif blank := _missing_fines(ctx, listed):
        found.append(_left_blank(ctx, "fine", blank))
    if 0 < len(sheet.customers) < (usual := ctx.defaults.face_up[sheet.terms.mode]):
        found.append(
            _doubt(t("frenzy.score.doubt.few", n=len(sheet.customers), usual=usual), GoTo(Screen.CUSTOMERS), fix)
        )
    return found


def _ranking(ctx: ScreenContext) -> Markup:
    bars, rows = chart.bars(ctx), []
    for seat in _order(ctx):
        rank, earlier = ctx.results[seat].rank, ctx.results_before[seat].rank
        moved = (
            h("small", ctx.t("frenzy.score.what_if.was_rank", n=earlier))
            if earlier != rank and not ctx.unsure
            else None
        )
        place = h("b.calc-place", "?" if ctx.unsure else rank, cls=classes(is_first=seat in _winners(ctx)))
        name = h("span.calc-name", ctx.name(seat))
        rows.append(h("li", h("p", place, ctx.seat_icon(seat), name, moved, total(ctx, seat)), bars[seat]))
    return h("div.calc-paper.calc-ranking", h("ol", rows), chart.legend(ctx))


def tie_notes(ctx: ScreenContext, sentences: list[str]) -> Child:
    return [h("p.calc-remark", h("span", ctx.with_names(told)), rule_button(ctx, Rule.TIE)) for told in sentences]


def receipt_line(ctx: ScreenContext, line: Line, picture: str, *notes: Child, before: int | None = None) -> Markup:
    label, arithmetic = explain(line, ctx.t)
    words = h("span", h("b", label), h("small", arithmetic), notes)
    change = difference(line.amount, line.amount if before is None else before)
    amount = h("b.calc-amount", signed(line.amount, plus=True), change, cls=classes(is_loss=line.amount < 0))
    return h("li", icon(picture), words, amount, rule_button(ctx, line.rule))


def _line_id(line: Line) -> tuple[str, object]:
    return category(line), line.data.get("number")


def _receipt(ctx: ScreenContext, seat: int, unfolded: bool) -> Markup:
    t, lines = ctx.t, []
    earlier = {_line_id(line): line.amount for line in ctx.results_before[seat].lines}
    doubtful = [
        line for ref, line in ctx.customer_lines(seat).items() if seat in ctx.unsure and line.data.get("given") == {}
    ]
    for line in ctx.results[seat].lines:
        notes: list[Child] = [item_row(given)] if (given := line.data.get("given")) else []
        if line.key == "net":
            notes.append(h("small.calc-aside", next_net_point(line.data["points"], t)))
        if line in doubtful:
            notes.append(h("small.calc-doubt", t("frenzy.score.state.missing")))
        before = earlier.get(_line_id(line), 0)
        lines.append(receipt_line(ctx, line, chart.ICONS[category(line)], notes, before=before))
    summary = h("summary", ctx.seat_icon(seat), h("span.calc-name", ctx.name(seat)), total(ctx, seat))
    return h("details.fold.calc-receipt", summary, h("ul", lines), open=unfolded, id=f"calc-receipt-{seat}")


def _actions(ctx: ScreenContext) -> Markup:
    t = ctx.t
    if ctx.state.before_what_if:
        changed = ctx.state.before_what_if != ctx.state.sheet
        choices = [
            button("button", PlainOp.KEEP, t("frenzy.score.what_if.keep")),
            button("button quiet", PlainOp.REVERT, t("frenzy.score.what_if.revert")),
            button("button quiet", GoTo(Screen.OVERVIEW), t("frenzy.score.what_if.more")),
        ]
        said = notice(t("frenzy.score.what_if.showing" if changed else "frenzy.score.what_if.nothing"))
        return h("div.calc-actions", said, h("div.row", choices), id="calc-actions")
    return h(
        "div.row.calc-actions",
        None if ctx.unsure else button("button calc-to-picture", GoTo(Screen.PICTURE), t("result_picture.title")),
        share_screen.link_button(ctx, ctx.plain(headline(ctx)), quiet=not ctx.unsure),
        button("button quiet", GoTo(Screen.SHARE), t("frenzy.score.share.more")),
        button("button quiet", PlainOp.WHAT_IF, t("frenzy.score.what_if.start")),
        button("button quiet", GoTo(Screen.OVERVIEW), t("frenzy.score.correct")),
        id="calc-actions",
    )


def draw(ctx: ScreenContext) -> Markup:
    t, winners = ctx.t, _winners(ctx)
    crowned = [ctx.seat_icon(seat) for seat in winners]
    table = h(
        "div.calc-table.felt.is-result",
        h(
            "div.calc-winner",
            h("span", icon("trophy" if winners else "talk"), crowned),
            h("h1", ctx.with_names(headline(ctx))),
            assumptions.rules_button(ctx),
        ),
        screen_layout.fault(ctx),
        assumptions.rules_unasked(ctx),
        assumptions.not_entered(ctx),
        _doubts(ctx),
        _ranking(ctx),
        assumptions.high_counts(ctx),
        assumptions.unticked_secrets(ctx),
        assumptions.size_money(ctx),
        None if ctx.unsure else tie_notes(ctx, final_ties(ctx.results, ctx.name_marks, t)),
        id="calc-table",
        data_game=GAME,
    )
    order = _order(ctx)
    again = [button("button quiet", op, t(f"frenzy.score.{op}")) for op in (PlainOp.REMATCH, PlainOp.NEW)]
    receipts = h(
        "div.calc-receipts",
        h("h2", t("frenzy.score.result.lines")),
        [_receipt(ctx, seat, unfolded=seat == order[0]) for seat in order],
        h("div.row", again),
        recent_sheets.fold(ctx),
        id="calc-receipts",
    )
    return join(h("div.calc-main", table, _actions(ctx), id="calc-main"), receipts)
