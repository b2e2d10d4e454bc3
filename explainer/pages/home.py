"""/: the games, and the other ways in."""

from markupsafe import Markup

from explainer.catalog import GAMES, own_pages
from explainer.pages.choosing import GAME_TABS, tonight_banner
from explainer.pages.learn.lesson_list import lesson_url, onward, start_button
from explainer.teaching.lessons.library import Lesson
from explainer.teaching.lessons.progress import Progress
from explainer.text.narration import Narrator
from explainer.widgets.html import h
from explainer.widgets.notices import way
from explainer.widgets.page import Page, Visit


def cover(words: Narrator) -> Markup:
    """The picture on a game's box."""
    return h("div.cover", GAMES[words.game].cover(words), aria_hidden="true")


def _box(visit: Visit, game: str) -> Markup:
    t, words = visit.t, GAMES[game].narrator(visit.t)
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
    if not (place := progress.place(GAMES)):
        return None
    lesson: Lesson | None
    lesson, step = place
    if progress.has(lesson) and step == lesson.scenes[-1].step.id:
        lesson, step = onward(visit, lesson), ""
    if not lesson:
        return None
    title = f"{visit.t(f'{lesson.game}.short_title')} · {lesson.texts[visit.t.lang].title}"
    step = step if step in (scene.step.id for scene in lesson.scenes) else ""
    return way("a.way.resume", "learn", visit.t("ui.continue"), title, href=lesson_url(visit, lesson, step))


def page(visit: Visit) -> Page:
    t = visit.t
    icons = {page.path: page.icon for page in own_pages().values()} | {"host": "host", "search": "joker-ask"}
    ways = (
        way("a.way", mark, t(f"ui.way.{path}"), t(f"ui.way.{path}_help"), href=visit.url(path))
        for path, mark in icons.items()
    )
    body = h(
        "div.home",
        h("header", h("h1", t("ui.headline")), h("p", t("ui.subhead"))),
        h("div", _resume(visit)),
        h("div.columns", [_box(visit, game) for game in GAMES]),
        h("div.ways", ways),
    )
    return Page(f"{t('ui.site')} · {t('ui.headline')}", body, {}, t("ui.description"))
