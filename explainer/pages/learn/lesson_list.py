"""The way through a game's lessons: their list, each one's header, what comes next, and the end of a path."""

from collections.abc import Iterable

from markupsafe import Markup

from explainer.catalog import GAMES
from explainer.pages.choosing import game_header, tonight_words
from explainer.teaching.lessons.library import Lesson, lessons, minutes, path_for
from explainer.teaching.lessons.progress import Progress
from explainer.teaching.lessons.scenario import LAST_PAGE
from explainer.text.markdown import plain
from explainer.widgets.html import classes, h, icon
from explainer.widgets.page import Page, Visit
from explainer.widgets.sharing import share_button
from explainer.widgets.step_layout import step_header

ROUNDED_TO = 10  # seconds


def lesson_url(visit: Visit, lesson: Lesson, step: str = "", **more: str) -> str:
    return visit.url("learn", game=lesson.game, lesson=lesson.id, step=step, **more)


def _path(visit: Visit, game: str) -> list[Lesson]:
    return path_for(GAMES[game], visit.tonight)


def _side_lessons(visit: Visit, game: str) -> list[Lesson]:
    on_path = {lesson.id for lesson in _path(visit, game)}
    return [lesson for lesson in lessons(GAMES[game]).values() if lesson.id not in on_path]


def _siblings(visit: Visit, lesson: Lesson) -> list[Lesson]:
    path = _path(visit, lesson.game)
    return path if lesson in path else _side_lessons(visit, lesson.game)


def onward(visit: Visit, lesson: Lesson) -> Lesson | None:
    """The next lesson of the path, or the next side lesson. None at the end of either."""
    siblings = _siblings(visit, lesson)
    return next(iter(siblings[siblings.index(lesson) + 1 :]), None)


def invitation(visit: Visit, lesson: Lesson) -> tuple[str, str] | None:
    """The title and description of a host's link, which opens the first lesson of tonight's path."""
    tonight, path = visit.tonight_for(lesson.game), _path(visit, lesson.game)
    if not tonight or lesson not in path[:1]:
        return None
    t, words = visit.t, lesson.course.narrator(visit.t)
    about = f"{t('ui.tonight')} {', '.join(tonight_words(visit, tonight))}. {words.say('pitch')}"
    return t("ui.learn_title", game=words.say("title"), n=minutes(path)), about


def length(visit: Visit, lesson: Lesson) -> str:
    whole, seconds = divmod(-(-lesson.seconds // ROUNDED_TO) * ROUNDED_TO, 60)
    return visit.t(
        "ui.length." + ("both" if whole and seconds else "minutes" if whole else "seconds"), m=whole, s=seconds
    )


def lesson_header(visit: Visit, lesson: Lesson, index: int) -> Markup:
    t, title, siblings = visit.t, lesson.texts[visit.t.lang].title, _siblings(visit, lesson)
    place = siblings.index(lesson)
    if index:
        back = lesson_url(visit, lesson, lesson.scenes[index - 1].step.id)
    elif place and lesson in _path(visit, lesson.game):
        back = lesson_url(visit, siblings[place - 1], siblings[place - 1].scenes[-1].step.id)
    else:
        back = visit.url("learn", game=lesson.game)
    kind = "path_place" if lesson in _path(visit, lesson.game) else "side_place"
    where = t(f"ui.{kind}", game=t(f"{lesson.game}.short_title"), n=place + 1, of=len(siblings))
    dots = (h("i", cls=classes(on=step <= index)) for step in range(len(lesson.scenes)))
    return step_header(
        back,
        t("ui.back"),
        f"{where} · {length(visit, lesson)}",
        title,
        h("span.dots", dots, role="img", aria_label=t("ui.step_place", n=index + 1, of=len(lesson.scenes))),
        share_button(visit, lesson_url(visit, lesson, lesson.scenes[index].step.id), title),
    )


def lesson_rows(visit: Visit, listed: Iterable[Lesson], numbered: bool = False) -> Markup:
    progress, rows = Progress.of(visit.memory), []
    for number, lesson in enumerate(listed, 1):
        text, done = lesson.texts[visit.t.lang], progress.has(lesson)
        mark = h("i.mark", "✓" if done else number if numbered else None, aria_hidden="true", cls=classes(done=done))
        about = h("span", h("b", text.title), h("small", plain(text.blurb)))
        said = h("span.sr-only", visit.t("ui.done")) if done else None
        rows.append(h("li", h("a", mark, about, h("em", length(visit, lesson)), said, href=lesson_url(visit, lesson))))
    return h("ol.lessons", rows)


def start_button(visit: Visit, game: str) -> Markup | None:
    """To the first lesson of the path that this browser has not finished."""
    path, progress = _path(visit, game), Progress.of(visit.memory)
    left = [lesson for lesson in path if not progress.has(lesson)]
    if left and len(left) < len(path):
        return h("a.button", visit.t("ui.continue_in", n=minutes(left)), href=lesson_url(visit, left[0]))
    return h("a.button", visit.t("ui.start", n=minutes(path)), href=lesson_url(visit, path[0])) if path else None


def lesson_list(visit: Visit, game: str) -> Page:
    t, words, path = visit.t, GAMES[game].narrator(visit.t), _path(visit, game)
    core = h(
        "section",
        h("h2", t("ui.core_path")),
        h("p.aside", t("ui.core_help")),
        start_button(visit, game),
        lesson_rows(visit, path, numbered=True),
    )
    side = h(
        "section",
        h("h2", t("ui.side_lessons")),
        h("p.aside", t("ui.side_help")),
        lesson_rows(visit, _side_lessons(visit, game)),
    )
    body = h("div", game_header(visit, game, t("ui.tab.learn")), h("div.columns", core, side))
    title = t("ui.learn_title", game=words.say("title"), n=minutes(path))
    return Page(title, body, {"game": game}, words.say("pitch"), game)


def closing_page(visit: Visit, lesson: Lesson) -> Page:
    """Three tips for a first game, and where to go from here."""
    t, game = visit.t, lesson.game
    words = GAMES[game].narrator(t)
    title = t("ui.ready_title", game=words.say("short_title"))
    progress = Progress.of(visit.memory)
    more = [side for side in _side_lessons(visit, game) if not progress.has(side)]
    body = h(
        "div.narrow.closing",
        h("header.felt", icon("trophy"), h("h1", title), data_game=game),
        h("h2", t("ui.tips")),
        h("ol.tips", [h("li", icon("tip"), tip) for tip in words.many("guide.tips")]),
        h(
            "div.row",
            h("a.button", t("ui.take_check"), href=visit.url("practice", game=game, check=1)),
            h("a.button.quiet", t("ui.try_game"), href=visit.url("practice", game=game, play="new")),
        ),
        [h("h2", t("ui.side_lessons")), lesson_rows(visit, more)] if more else None,
    )
    return Page(
        title, body, {"game": game, "lesson": lesson.id, "step": LAST_PAGE}, words.say("pitch"), game, LAST_PAGE
    )
