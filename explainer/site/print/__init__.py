"""/print: the sheet as a document of its own, or as a download where the host has none of our routes."""

from collections.abc import Iterable
from functools import partial

from markupsafe import Markup

from explainer.catalog import GAMES
from explainer.engine.tonight import Tonight
from explainer.site.common.choosing import asked_players, asked_tonight, chosen_game, players_fault
from explainer.site.common.link_warnings import link_warnings
from explainer.site.print.aid import player_aid
from explainer.site.print.paper import document, sheet, sheet_title
from explainer.ui.art import art_inlined
from explainer.ui.html import Child, h, icon
from explainer.ui.notices import notice, way
from explainer.ui.page import Page, Visit


def sheet_button(visit: Visit, tonight: Tonight, aid: bool = False) -> Markup:
    """To the sheet or, with `aid`, the cards to cut out."""
    t, key = visit.t, "print.aid" if aid else "print"
    if visit.routes:
        url = visit.url("print", game=tonight.game, players=tonight.players, aid=1 if aid else None)
        return way("a.way", "printer", t(f"{key}.open"), t(f"{key}.help"), href=url, target="_blank")
    return way(
        "button.way",
        "printer",
        t(f"{key}.download"),
        t(f"{key}.help"),
        type="button",
        data_download=f"{tonight.game}-{tonight.players}-{t.lang}{'-aid' * aid}.html",
        data_type="text/html",
        data_content=(player_aid if aid else sheet)(visit, tonight),
    )


def _chooser(visit: Visit, game: str | None) -> Page:
    """Plain links, which work with or without the site's script."""
    t, title = visit.t, visit.t("print.choose")
    unknown = t("ui.unknown.game") if visit.params.get("game") else None
    fault = players_fault(visit, game, "print.bad_players") if game else unknown

    def counts(name: str) -> Markup:
        links = (
            h(
                "a.chip",
                t("ui.players", n=count),
                href=visit.url("print", game=name, players=count, aid=visit.params.get("aid")),
            )
            for count in GAMES[name].rules.players
        )
        return h("section.panel", h("h2", icon(GAMES[name].icon), " ", t(f"{name}.title")), h("div.chips", links))

    def body(warnings: Iterable[str] = ()) -> Markup:
        return h(
            "div.narrow.sheets",
            [notice(warning) for warning in warnings],
            notice(fault) if fault else None,
            h("h1", title),
            h("p", t("print.choose_help")),
            [counts(name) for name in sorted(GAMES, key=lambda name: name != game)],
            h("a.rule-link", t("ui.lost.home"), href=visit.url("")),
        )

    def whole_file(more_head: Child) -> str:
        with art_inlined():
            return document(t, title, more_head, body(link_warnings(visit)))

    params = {name: visit.params.get(name, "")[:20] for name in ("game", "players")}
    return Page(title, body(), params, t("print.description"), document=whole_file)


def page(visit: Visit) -> Page:
    game = chosen_game(visit)
    if not game or not (asked_players(visit, game) if "players" in visit.params else visit.tonight_for(game)):
        return _chooser(visit, game)
    t, tonight = visit.t, asked_tonight(visit, game)
    title, aid = sheet_title(t, tonight), "aid" in visit.params
    body = h("div.narrow.sheets", h("h1", title), h("p", t("print.description")), sheet_button(visit, tonight, aid))
    params = {"game": game, "players": tonight.players, "aid": 1 if aid else None}
    whole_file = partial(player_aid if aid else sheet, visit, tonight, warnings=link_warnings(visit))
    return Page(title, body, params, t("print.description"), game, "sheet", document=whole_file)
