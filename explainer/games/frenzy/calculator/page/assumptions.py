"""What a finished result rests on that is worth a second look: its rules, and values that are unusual or remembered."""

from collections.abc import Iterator

from markupsafe import Markup

from explainer.games.frenzy.calculator.entry import edits, unanswered
from explainer.games.frenzy.calculator.entry.ops import GoTo
from explainer.games.frenzy.calculator.entry.screens import Screen
from explainer.games.frenzy.calculator.entry.slots import SizeMoneySlot
from explainer.games.frenzy.calculator.page.context import ScreenContext
from explainer.games.frenzy.calculator.page.controls import button
from explainer.games.frenzy.calculator.report.explanations import rules_text
from explainer.ui.html import Child, h


def rules_button(ctx: ScreenContext) -> Markup:
    return button("calc-option", GoTo(Screen.SETUP), rules_text(ctx.state.sheet.terms, ctx.t))


def _remark(ctx: ScreenContext, text: str, op: GoTo) -> Markup:
    return h("p.calc-remark", h("span", text), button("button quiet", op, ctx.t("frenzy.score.remark.check")))


def _size_money(ctx: ScreenContext, key: str, money: dict[int, int]) -> Markup | None:
    amounts = ", ".join(ctx.t("frenzy.score.remark.size_pays", n=size, money=pays) for size, pays in money.items())
    op = GoTo(Screen.MONEY, SizeMoneySlot(min(money, default=0)))
    return _remark(ctx, ctx.t(f"frenzy.score.remark.{key}", amounts=amounts), op) if money else None


def remarks(ctx: ScreenContext) -> Iterator[Child]:
    t, sheet, printed = ctx.t, ctx.state.sheet, ctx.defaults.printed_money
    assumed = unanswered.assumed_size_money(ctx.state)
    yield _size_money(ctx, "remembered", {size: pays for size, pays in assumed.items() if printed.get(size) != pays})
    unpaid = {p.tally.size: 0 for p in sheet.players if p.tally.size and not p.tally.size_money}
    yield _size_money(ctx, "unpaid", {size: 0 for size in sorted(unpaid) if printed.get(size) != 0})
    if sheet.terms.mode == "challenge" and edits.all_customers(sheet):
        yield _remark(ctx, t("frenzy.score.remark.challenge"), GoTo(Screen.OVERVIEW))
    if 0 < len(sheet.customers) < (usual := ctx.defaults.face_up[sheet.terms.mode]):
        yield _remark(ctx, t("frenzy.score.remark.few", n=len(sheet.customers), usual=usual), GoTo(Screen.CUSTOMERS))
