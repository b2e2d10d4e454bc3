"""The list of recent sheets: who played, and how it ended."""

from contextlib import suppress

from markupsafe import Markup

from explainer.games.frenzy.calculator.entry import edits, recent
from explainer.games.frenzy.calculator.entry.address import from_params
from explainer.games.frenzy.calculator.page.context import ScreenContext
from explainer.games.frenzy.calculator.report.explanations import ranking
from explainer.games.frenzy.calculator.sheet.errors import SheetError
from explainer.text.strings import signed
from explainer.ui.html import h, icon


def _row(ctx: ScreenContext, params: recent.Params) -> Markup:
    """A finished sheet opens on its result, and any other where it was left."""
    stored = ScreenContext(ctx.visit, from_params(params, ctx.defaults.empty), ctx.defaults)
    if edits.is_blank(stored.state.sheet):
        mark, note = "coins", ctx.t("frenzy.score.title.interim_setup")
    elif stored.missing:
        mark, note = "score", ctx.t("frenzy.afterwards.unfinished")
    else:
        mark, note = "trophy", ctx.t(f"frenzy.sheet.mode.{stored.state.sheet.terms.mode}")
        params = {**params, "at": ""}
    if mark == "trophy":
        players = [h("span", stored.name(s), " ", signed(stored.results[s].total)) for s in ranking(stored.results)]
    else:
        players = [h("span", stored.name(seat)) for seat in stored.state.seats]
    words = h("span", h("b", players), h("small", note))
    return h("li", h("a", icon(mark), words, href=ctx.visit.url("score", **params)))


def fold(ctx: ScreenContext) -> Markup | None:
    """Nothing, if it would hold only the sheet that is open or already on offer."""
    shown = {recent.sheet_key(recent.stored_form(state)) for state in (ctx.state, ctx.last) if state}
    if all(recent.sheet_key(params) in shown for params in ctx.recent):
        return None
    rows = []
    for params in ctx.recent:
        with suppress(SheetError):
            rows.append(_row(ctx, params))
    summary = h("summary", ctx.t("frenzy.afterwards.recent", n=len(rows)))
    return h("details.fold.calc-recent", summary, h("ol.link-list", rows), id="calc-recent") if rows else None
