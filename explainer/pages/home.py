"""/: both games, and the three ways in."""

from markupsafe import Markup

from explainer.catalog import GAMES
from explainer.pages.choosing import GAME_TABS, tonight_banner
from explainer.pages.learn.lesson_list import lesson_url, onward, start_button
from explainer.teaching.lessons.library import Lesson
from explainer.teaching.lessons.progress import Progress
from explainer.text.narration import Narrator
from explainer.widgets.html import h, icon, picture
from explainer.widgets.notices import way
from explainer.widgets.page import Page, Visit

COVER_PICTURES = ("sunflower", "sailboat", "violin")
COVER_KINDS = ("wifi", "food", "game", "clerk", "shop")
WAYS = {"score": "score", "host": "host", "search": "joker-ask"}  # each page's icon


def cover(words: Narrator) -> Markup:
    """The picture on a game's box."""
    if words.game == "belratti":
        pieces = [*(h("div.framed", picture(card)) for card in COVER_PICTURES), icon("forger")]
    else:
        names = {kind: words.say(f"face.{kind}") for kind in COVER_KINDS}
        pieces = [h("div.card", icon(kind), h("span.kind", name), cls=kind) for kind, name in names.items()]
    return h("div.cover", pieces, aria_hidden="true")


def _box(visit: Visit, game: str) -> Markup:
    t, words = visit.t, Narrator(visit.t, game)
    links = (h("a", t(f"ui.tab.{path}"), href=visit.url(path, game=game)) for path in GAME_TABS)
    return h(
        "section.box",
        h("div.lid.felt", cover(words), h("h2", words.say("title")), h("p", words.say("facts"))),
        h(
            "div.inside",
            tonight_banner(visit, game),
            h("p", words.say("pitch")),
            start_button(visit, game),
            h("div.links", links),
        ),
        data_game=game,
    )


def _resume(visit: Visit) -> Markup | None:
    progress = Progress.of(visit.memory)
    if not progress.place:
        return None
    lesson: Lesson | None
    lesson, step = progress.place
    if progress.has(lesson) and step == lesson.scenes[-1].step.id:
        lesson, step = onward(visit, lesson), ""
    if not lesson:
        return None
    title = f"{visit.t(f'{lesson.game}.short_title')} · {lesson.texts[visit.t.lang].title}"
    step = step if step in (scene.step.id for scene in lesson.scenes) else ""
    return way("a.way.resume", "learn", visit.t("ui.continue"), title, href=lesson_url(visit, lesson, step))


def page(visit: Visit) -> Page:
    t = visit.t
    ways = (
        way("a.way", mark, t(f"ui.way.{path}"), t(f"ui.way.{path}_help"), href=visit.url(path))
        for path, mark in WAYS.items()
    )
    body = h(
        "div.home",
        h("header", h("h1", t("ui.headline")), h("p", t("ui.subhead"))),
        h("div", _resume(visit)),
        h("div.columns", [_box(visit, game) for game in GAMES]),
        h("div.ways", ways),
    )
    return Page(f"{t('ui.site')} · {t('ui.headline')}", body, {}, t("ui.description"))
