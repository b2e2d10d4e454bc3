"""/: the games, and the other ways in."""

from markupsafe import Markup

from explainer.catalog import GAMES, own_pages
from explainer.pages.choosing import GAME_TABS, tonight_banner
from explainer.pages.learn.lesson_list import after_the_path, path_done, start_button
from explainer.pages.resuming import WayBack, at_kept_table, places_of, ways_back
from explainer.teaching.lessons.library import path_for
from explainer.teaching.places import Places
from explainer.text.narration import Narrator
from explainer.widgets.html import h, join
from explainer.widgets.notices import way
from explainer.widgets.page import Page, Visit


def cover(words: Narrator) -> Markup:
    """The picture on a game's box."""
    return h("div.cover", GAMES[words.game].cover(words), aria_hidden="true")


def _standing(visit: Visit, places: Places, game: str, unfinished: list[WayBack]) -> Markup:
    """How far this browser is in a game, and its ways on. They are quiet if the page leads with Continue."""
    progress = places.games[game].lessons
    visit = at_kept_table(visit, game, progress.table)
    path = path_for(GAMES[game], visit.tonight)
    left, own = progress.left(path), [back for back in unfinished if back.game == game]
    others = [back.link(visit, leading=False) for back in own if back is not unfinished[0]]
    if path and not left:
        return join(path_done(visit), others if own else after_the_path(visit, game, quiet=bool(unfinished)))
    if any(back.activity == "lessons" for back in own):
        return join(h("p.standing", visit.t("ui.lessons_done", n=len(path) - len(left), of=len(path))), others)
    return join(start_button(visit, game, quiet=bool(unfinished)), others)


def _box(visit: Visit, game: str, standing: Markup) -> Markup:
    t, words = visit.t, GAMES[game].narrator(visit.t)
    links = (h("a", t(f"ui.tab.{path}"), href=visit.url(path, game=game)) for path in GAME_TABS)
    return h(
        "section.box",
        h("div.lid.felt", cover(words), h("h2", words.say("title")), h("p", words.say("facts"))),
        h(
            "div.inside",
            tonight_banner(visit, game),
            h("p", words.say("pitch")),
            standing,
            h("div.links", links),
        ),
        data_game=game,
    )


def page(visit: Visit) -> Page:
    t, places = visit.t, places_of(visit)
    unfinished = ways_back(visit, places)
    icons = {page.path: page.icon for page in own_pages().values()} | {"host": "host", "search": "joker-ask"}
    ways = (
        way("a.way", mark, t(f"ui.way.{path}"), t(f"ui.way.{path}_help"), href=visit.url(path))
        for path, mark in icons.items()
    )
    body = h(
        "div.home",
        h("header", h("h1", t("ui.headline")), h("p", t("ui.subhead"))),
        h("div", unfinished[0].link(visit) if unfinished else None),
        h("div.columns", [_box(visit, game, _standing(visit, places, game, unfinished)) for game in GAMES]),
        h("div.ways", ways),
    )
    return Page(f"{t('ui.site')} · {t('ui.headline')}", body, {}, t("ui.description"))
