"""The result as a picture. It says all that the result assumes, since it is shared with no link."""

from markupsafe import Markup

from explainer.games.frenzy.calculator.page import asking, screen_layout
from explainer.games.frenzy.calculator.page.context import GAME, ScreenContext
from explainer.games.frenzy.calculator.report.explanations import final_ties, ranking, rules_text
from explainer.text.strings import signed
from explainer.ui import result_picture
from explainer.ui.html import h

CLOTH = "#6d4024"


def _picture(ctx: ScreenContext) -> Markup:
    t, state = ctx.t, ctx.state
    standings = [
        result_picture.ResultRow(
            str(ctx.results[seat].rank),
            f"seat{state.draft.numbers[seat] - 1}",
            ctx.names[seat],
            signed(ctx.results[seat].total),
            won=ctx.results[seat].rank == 1,
        )
        for seat in ranking(ctx.results)
    ]
    notes = [
        *final_ties(ctx.results, ctx.names, t),
        t("frenzy.score.invented") * state.invented,
    ]
    svg = result_picture.drawn(
        t(f"{GAME}.title"), rules_text(state.sheet.terms, t), standings, list(filter(None, notes)), CLOTH
    )
    description = " · ".join(f"{row.place}. {row.name} {row.score}" for row in standings)
    return result_picture.picture(svg, description, t("result_picture.send"), "frenzy-result.png")


def draw(ctx: ScreenContext) -> Markup:
    if ctx.missing:
        asked = asking.questions(ctx, ctx.missing)
        return screen_layout.felt_table(ctx, asked, hint=ctx.t("frenzy.score.result.open"))
    return screen_layout.felt_table(ctx, h("div.result-sharing", _picture(ctx)), screen_layout.back_to_result(ctx))
