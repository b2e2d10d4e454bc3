"""/: the games, and the other ways in."""

from markupsafe import Markup

from explainer.catalog import GAMES, own_pages
from explainer.site.common.choosing import notebook_link, tonight_banner
from explainer.site.common.game_pictures import cover
from explainer.site.common.resuming import WayBack, places_of, ways_back, with_own_tonight
from explainer.site.learn.lesson_list import after_the_path, link_button, path_done, start_button
from explainer.teaching.lessons.library import path_for
from explainer.teaching.places import Places
from explainer.ui.html import h, join
from explainer.ui.notices import way
from explainer.ui.page import Page, Visit


def _learned(visit: Visit, places: Places) -> list[str]:
    """The games whose path is done, the latest first."""
    paths = {game: path_for(GAMES[game], with_own_tonight(visit, places, game).tonight) for game in GAMES}
    done = (game for game, path in paths.items() if path and not places.games[game].lessons.left(path))
    return sorted(done, key=lambda game: places.rank(game, "lessons"))


def _lead(visit: Visit, places: Places, unfinished: list[WayBack], learned: list[str]) -> Markup | None:
    """The one next thing: what was left unfinished last, or else what follows a finished path."""
    if unfinished:
        return unfinished[0].link(visit)
    if not learned:
        return None
    game = learned[0]
    label, url = after_the_path(with_own_tonight(visit, places, game), game)
    about = f"{visit.t(f'{game}.short_title')} · {visit.t('ui.path_done')}"
    return way("a.way.next-up", "trophy", label, about, href=url)


def _standing(visit: Visit, places: Places, game: str, unfinished: list[WayBack], learned: list[str]) -> Markup:
    """How far this browser is in a game, and its links onward, other than the page's main one."""
    visit, own = with_own_tonight(visit, places, game), [back for back in unfinished if back.game == game]
    others = [back.link(visit, leading=False) for back in own if back is not unfinished[0]]
    if game in learned:
        leads = not unfinished and game == learned[0]
        return join(path_done(visit), others if own or leads else link_button(*after_the_path(visit, game), quiet=True))
    if any(back.activity == "lessons" for back in own):
        path = path_for(GAMES[game], visit.tonight)
        done = sum(map(places.games[game].lessons.has, path))
        return join(h("p.standing", visit.t("ui.lessons_done", n=done, of=len(path))), others)
    return join(start_button(visit, game, quiet=bool(unfinished or learned)), others)


def _box(visit: Visit, game: str, standing: Markup) -> Markup:
    t, words = visit.t, GAMES[game].narrator(visit.t)
    links = (
        h("a", t(f"ui.tab.{path}"), href=visit.url(path, game=game)) for path in ("learn", "rules", "flow", "practice")
    )
    return h(
        "section.box",
        h("div.lid.felt", cover(words), h("h2", words.say("title")), h("p", words.say("facts"))),
        h(
            "div.inside",
            tonight_banner(visit, game),
            h("p", words.say("pitch")),
            standing,
            h("div.links", links, notebook_link(visit, game)),
        ),
        data_game=game,
    )


def page(visit: Visit) -> Page:
    t, places = visit.t, places_of(visit)
    unfinished, learned = ways_back(visit, places), _learned(visit, places)
    icons = {page.path: page.icon for page in own_pages().values()} | {"host": "host"}
    ways = (
        way("a.way", mark, t(f"ui.way.{path}"), t(f"ui.way.{path}_help"), href=visit.url(path))
        for path, mark in icons.items()
    )
    boxes = (
        _box(with_own_tonight(visit, places, game), game, _standing(visit, places, game, unfinished, learned))
        for game in GAMES
    )
    body = h(
        "div.home",
        h("header", h("h1", t("ui.headline")), h("p", t("ui.subhead"))),
        h("div", _lead(visit, places, unfinished, learned)),
        h("div.ways", ways),
        h("div.columns", boxes),
    )
    return Page(f"{t('ui.site')} · {t('ui.headline')}", body, {}, t("ui.description"))
