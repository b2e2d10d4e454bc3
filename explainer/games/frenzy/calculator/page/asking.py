"""What is shown instead of a result while something that it depends on has not been entered."""

from collections.abc import Iterator

from markupsafe import Markup

from explainer.games.frenzy.calculator.entry import edits, unanswered
from explainer.games.frenzy.calculator.entry.labels import missing_label
from explainer.games.frenzy.calculator.entry.ops import DropCustomer, GoTo, PlainOp
from explainer.games.frenzy.calculator.entry.screens import Screen
from explainer.games.frenzy.calculator.entry.unanswered import Missing
from explainer.games.frenzy.calculator.page.card_picker import pay
from explainer.games.frenzy.calculator.page.context import ScreenContext
from explainer.games.frenzy.calculator.page.controls import button, customer_icon, glyph
from explainer.ui.html import Child, h


def _ask(question: str, *ways: Child) -> Markup:
    return h("div.calc-paper.calc-ask", h("p", question), h("div", ways))


def surplus(ctx: ScreenContext) -> Markup | None:
    """After a change of mode, which of the customers were not in play."""
    state, t = ctx.state, ctx.t
    if not (refs := unanswered.surplus_customers(state)):
        return None
    listed, most = len(edits.all_customers(state.sheet)), state.draft.most_face_up
    cards = (
        button(
            "calc-guest",
            DropCustomer(listed, ref),
            customer_icon(ref),
            h("span.sr-only", t("frenzy.score.remove", name=ctx.plain(ctx.customer_name(ref)))),
            pay(edits.customer(state.sheet, ref), fined=not ref.is_secret),
            glyph("cross"),
        )
        for ref in refs
    )
    return _ask(t("frenzy.score.missing.surplus", n=most) if most else t("frenzy.score.missing.paid"), cards)


def _ways(ctx: ScreenContext, missing: list[Missing]) -> Iterator[Child]:
    """A link for each screen, named after its one missing value or else after the screen."""
    for screen in dict.fromkeys(each.screen for each in missing):
        first, *more = (each for each in missing if each.screen == screen)
        label = ctx.t(f"frenzy.score.title.{screen.kind}") if more else missing_label(first, ctx.name_marks, ctx.t)
        yield button("calc-way", GoTo(screen, first.slot), h("span", ctx.with_names(label)), glyph("next"))


def questions(ctx: ScreenContext, missing: list[Missing]) -> Child:
    t, too_many = ctx.t, surplus(ctx) if any(each.screen == Screen.SETUP for each in missing) else None
    needed = [each for each in missing if not each.may_be_zero and not (too_many and each.screen == Screen.SETUP)]
    skipped = [each for each in missing if each.may_be_zero]
    zeros = button("calc-next", PlainOp.ZEROS, t("frenzy.score.missing.zeros"))
    return [
        too_many,
        _ask(t("frenzy.score.missing.needed"), _ways(ctx, needed)) if needed else None,
        _ask(t("frenzy.score.missing.skipped"), _ways(ctx, skipped), zeros) if skipped else None,
    ]
