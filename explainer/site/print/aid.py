"""The player aid: a card for each player to cut out, four to a page, in one language."""

from collections.abc import Iterable
from typing import Any

from markupsafe import Markup

from explainer.catalog import GAMES
from explainer.engine.tonight import Tonight
from explainer.site.common.choosing import tonight_words
from explainer.site.print.paper import document, on_screen
from explainer.teaching.host_kit import HostKit, PrintedBlock, host_kit
from explainer.ui.art import art_inlined
from explainer.ui.html import Child, h, icon
from explainer.ui.page import Visit

PER_PAGE = 4


def _block(block: PrintedBlock) -> Markup:
    if block.across:
        names, texts = [h("th", row.name, scope="col") for row in block.rows], [h("td", r.text) for r in block.rows]
        return h("section", h("h3", block.heading), h("table", h("tr", names), h("tr", texts)))
    rows = (h("li", icon(row.mark), h("p", h("b", row.name, " "), row.text)) for row in block.rows)
    return h("section", h("h3", block.heading), h("ul", rows))


def _card(visit: Visit, kit: HostKit[Any]) -> Markup:
    t, game = visit.t, GAMES[kit.tonight.game]
    title = h(
        "h2", icon(game.icon), t(f"{game.id}.short_title"), h("small", " · ".join(tonight_words(visit, kit.tonight)))
    )
    blocks = map(_block, game.player_aid(t, kit))
    return h("div.aid-card", title, blocks, h("footer", t("print.ruling"), " ", t("print.unofficial")))


def player_aid(visit: Visit, tonight: Tonight, more_head: Child = None, warnings: Iterable[str] = ()) -> str:
    t = visit.t
    title = t("print.aid.title", game=t(f"{tonight.game}.title"))
    with art_inlined():
        page = h("article.aid", [_card(visit, host_kit(GAMES[tonight.game], tonight))] * PER_PAGE)
        above = on_screen(visit, warnings, h("h1", title), h("p", t("print.aid.how")))
        return document(t, title, more_head, above, [page] * -(-tonight.players // PER_PAGE), game=tonight.game)
