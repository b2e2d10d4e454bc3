"""Drills at /practice: their list, and one question. The address holds its kind, seed, settings and answer (`pick`)."""

from dataclasses import replace
from typing import Any

from markupsafe import Markup

from explainer.catalog import GAMES, parse_tonight
from explainer.engine.tonight import Tonight
from explainer.site.common.choosing import game_header
from explainer.site.common.resuming import back_to_check, places_of
from explainer.site.practice.drills.asked import Asked, dealt_tonight, drill_header, drill_title, given_seed
from explainer.site.practice.drills.check import check_page
from explainer.teaching.drills.dealing import drills_of, fits, offered, question, question_at
from explainer.teaching.drills.question import Drill
from explainer.teaching.drills.ready import CHECK_FORMAT, LENGTH
from explainer.ui.html import h, icon, join
from explainer.ui.notices import notice
from explainer.ui.page import Page, Visit
from explainer.ui.sharing import share_button


def drill_menu(visit: Visit, game: str) -> Markup:
    t = visit.t
    check = h(
        "a.ready-link.felt",
        icon("trophy"),
        h("span", h("b", t("drills.check.title")), h("small", t("drills.check.blurb", n=LENGTH))),
        href=visit.url("practice", game=game, check=CHECK_FORMAT),
        data_game=game,
    )
    kinds = []
    for drill in offered(GAMES[game], visit.tonight_for(game)):
        url = visit.url("practice", game=game, drill=drill.kind)
        kinds.append(h("li", h("a", icon(drill.icon), drill_title(visit, game, drill), href=url)))
    back = back_to_check(visit, places_of(visit), game)
    checks = back.link(visit, leading=False) if back else None, check
    drills = h("p.aside", t("drills.help")), h("ul.link-list", kinds)
    return h("section.drill-menu", h("h2", t("drills.title")), checks, drills)


def _menu_page(visit: Visit, game: str, cause: str) -> Page:
    title = visit.t("drills.title")
    body = h(
        "div", game_header(visit, game, title), notice(visit.t(f"drills.unknown.{cause}")), drill_menu(visit, game)
    )
    params = {"game": game, "drill": visit.params.get("drill", "")[:40]}
    return Page(title, body, params, visit.t("drills.help"), game, "drills")


def _question_page(visit: Visit, game: str, drill: Drill[Any], seed: int, dealt_for: Tonight | None) -> Page:
    course, tonight = GAMES[game], visit.tonight_for(game)
    if not fits(course, drill, dealt_for):
        return _menu_page(visit, game, "not_played")
    made = (
        question_at(course, drill.kind, seed, dealt_for) if dealt_for else question(course, drill.kind, seed, tonight)
    )
    if not made:
        return _menu_page(visit, game, "box")
    t, title = visit.t, drill_title(visit, game, drill)
    params = {"game": game, "drill": drill.kind, "seed": seed, "table": dealt_for}
    picked = next((option for option in made.options if option.target == visit.params.get("pick")), None)
    asked = Asked(visit, game, drill, made, picked, dealt_for)
    stored = places_of(visit)
    places = stored.dealt(seed)
    next_for = tonight if tonight and fits(course, drill, tonight) else dealt_for
    following = visit.url("practice", **params | {"seed": places.unused_seed, "table": next_for})
    another = h("a.button.next", t("drills.another"), href=following)
    share = share_button(visit, visit.url("practice", **params), title)
    body = h(
        "div.lesson.drill",
        drill_header(visit, game, t("drills.place", game=t(f"{game}.short_title")), title, share),
        asked.section(lambda option: visit.url("practice", **params, pick=option.target), another),
    )
    return Page(
        f"{title} · {t(f'{game}.short_title')}",
        body,
        {**params, "pick": picked and picked.target},
        asked.say(made.ask),
        game,
        f"drill/{drill.kind}/{seed}",
        places.stored_over(stored),
    )


def drill_page(visit: Visit, game: str) -> Page:
    """For an address with `drill` or `check`."""
    seed, tonight = given_seed(visit) or places_of(visit).unused_seed, dealt_tonight(visit, game)
    lost_tonight = "table" in visit.params and not parse_tonight(visit.params["table"])
    unreadable = "seed" if "seed" in visit.params and not given_seed(visit) else "table" if lost_tonight else ""
    if unreadable:  # the answers belong to another question
        visit = replace(visit, params={name: visit.params[name] for name in ("drill", "check") if name in visit.params})
        seed, tonight = places_of(visit).unused_seed, tonight or visit.tonight_for(game)
    if "drill" not in visit.params:
        page = check_page(visit, game, seed, tonight)
    elif drill := drills_of(GAMES[game]).get(visit.params["drill"].strip().lower()):
        page = _question_page(visit, game, drill, seed, tonight)
    else:
        return _menu_page(visit, game, "kind")
    return replace(page, body=join(notice(visit.t(f"drills.unknown.{unreadable}")), page.body)) if unreadable else page
