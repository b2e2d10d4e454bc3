"""The end of a guided game as a picture for the group chat."""

from markupsafe import Markup

from explainer.games.belratti.guide.state import GuideState, Total
from explainer.games.guide import Sitting
from explainer.ui import result_picture
from explainer.ui.html import h

CLOTH = "#17453f"


def picture_fold(sitting: Sitting, state: GuideState) -> Markup:
    """For a game that is known to be won or lost."""
    t, say = sitting.visit.t, sitting.words.say

    def side(name: str, icon: str, total: Total, won: bool) -> result_picture.ResultRow:
        score = str(total.count) if total.exact else say("guide.at_least", n=total.count)
        return result_picture.ResultRow("", icon, say(f"table.{name}"), score, won)

    sides = [side("team", "painter", state.team, bool(state.won)), side("belratti", "forger", state.belratti, False)]
    verdict, names = say("table.won" if state.won else "table.lost"), " · ".join(filter(None, sitting.names))
    svg = result_picture.drawn(say("title"), verdict, sides, [names] if names else [], CLOTH)
    description = " · ".join([verdict, *(f"{row.name} {row.score}" for row in sides)])
    shown = result_picture.picture(svg, description, t("result_picture.send"), "belratti-result.png")
    summary = h("summary", t("result_picture.title"))
    return h("details.fold", summary, h("div.result-sharing", shown), id="gallery-picture")
