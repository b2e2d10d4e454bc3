"""What an export shows for an address that needs Python, until that has arrived. The script fills in the progress."""

from collections.abc import Iterator

from markupsafe import Markup

from explainer.catalog import GAMES
from explainer.site.learn.lesson_list import guests_path, lesson_url
from explainer.teaching.lessons.library import minutes
from explainer.ui.html import h
from explainer.ui.notices import way
from explainer.ui.page import Page, Visit


def _ready(visit: Visit, game: str) -> Iterator[Markup]:
    t, title = visit.t, visit.t(f"{game}.short_title")
    if path := guests_path(visit, game):
        yield way("a.way", "learn", t("ui.start", n=minutes(path)), title, href=lesson_url(visit, path[0]))
    yield way("a.way", "rules", t("ui.tab.rules"), title, href=visit.url("rules", game=game))


def waiting_page(visit: Visit) -> Page:
    """`visit.tonight` is a table whose pages are ready. With none, it offers the basic games, and says so."""
    t, named = visit.t, f"offline.waiting.page.{visit.path}"
    title = t(named if t.has(named) else "offline.waiting.title")
    body = h(
        "div.narrow.waiting",
        h(
            "section.panel",
            h("h1", title),
            h("p", t("offline.waiting.why")),
            h("progress", data_copy_progress=True),
            h("p.aside", data_waiting=True),
        ),
        h("h2", t("offline.waiting.ready" if visit.tonight else "offline.waiting.basics_ready")),
        h("div.ways", [_ready(visit, game) for game in ([visit.tonight.game] if visit.tonight else GAMES)]),
    )
    return Page(title, body, {}, screen="waiting")
