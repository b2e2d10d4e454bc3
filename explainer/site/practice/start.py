"""Before a practice game: the settings to choose, and one Start button."""

from secrets import randbelow

from markupsafe import Markup

from explainer.catalog import GAMES, parse_tonight
from explainer.engine.tonight import Tonight, for_game
from explainer.site.common.choosing import game_header, tonight_picker
from explainer.site.common.resuming import back_to_play, places_of
from explainer.teaching.practice.game import SEEDS, PracticeGame
from explainer.teaching.practice.position import LEARNER
from explainer.ui.html import h
from explainer.ui.notices import notice
from explainer.ui.page import Page, Visit
from explainer.ui.table import avatar

NEW = "new"
START = ("start",)


def new_game_url(visit: Visit, tonight: Tonight) -> str:
    return visit.url("practice", game=tonight.game, play=NEW, table=tonight)


def chosen_tonight(visit: Visit, game: str) -> Tonight:
    picked = parse_tonight(visit.params.get("table", ""))
    return for_game(game, picked) or visit.tonight_for(game) or Tonight.usual(GAMES[game].rules)


def new_game(visit: Visit, game: str) -> PracticeGame:
    return PracticeGame(GAMES[game], chosen_tonight(visit, game), randbelow(SEEDS))


def invitation(visit: Visit, game: str) -> Markup:
    """Who would sit at the table."""
    seats = range(chosen_tonight(visit, game).players)
    names = [visit.t("practice.you" if seat == LEARNER else f"ui.seat.{seat}") for seat in seats]
    guests = (h("li", avatar(seat, LEARNER), name) for seat, name in enumerate(names))
    return h("div.felt.invitation", h("ul", guests), h("p", visit.t(f"{game}.hints.pitch")), data_game=game)


def start_page(visit: Visit, game: str, fault: str = "") -> Page:
    """`fault` is why the game in the address can't be opened. That link stays there until a new game starts."""
    t, tonight = visit.t, chosen_tonight(visit, game)
    unread = "table" in visit.params and not parse_tonight(visit.params["table"])
    back = back_to_play(visit, places_of(visit), game)
    form = h(
        "div.narrow.practice-start",
        notice(t(f"practice.link.{fault}"), alert=True) if fault else None,
        notice(t("practice.link.table")) if unread else None,
        back.link(visit, leading=False) if back else None,
        invitation(visit, game),
        tonight_picker(visit, tonight, lambda changed: new_game_url(visit, changed)),
        h("button.button", t("practice.start"), type="button", data_do=" ".join(START)),
        h("p.aside", t(f"{game}.hints.companions")),
    )
    body = h("div", game_header(visit, game, t("practice.game")), form)
    params = {"game": game, "play": visit.params["play"] if fault else NEW, "table": visit.params.get("table")}
    title = f"{t('practice.game')} · {t(f'{game}.short_title')}"
    return Page(title, body, params, t(f"{game}.hints.pitch"), game, NEW)
