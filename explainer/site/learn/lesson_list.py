"""The way through a game's lessons: their list, each one's header, and what comes next."""

from collections.abc import Iterable

from markupsafe import Markup

from explainer.catalog import GAMES
from explainer.site.common.choosing import game_header, tonight_words
from explainer.site.common.resuming import back_to_lesson, places_of
from explainer.teaching.drills.ready import CHECK_FORMAT
from explainer.teaching.lessons.library import Lesson, lessons_aside, minutes, path_for
from explainer.teaching.lessons.replay import ReplayedStep
from explainer.teaching.lessons.showing import phase_shown
from explainer.text.markdown import plain
from explainer.ui.html import classes, h, join
from explainer.ui.page import Page, Visit
from explainer.ui.sharing import share_button
from explainer.ui.step_layout import step_header


def lesson_url(visit: Visit, lesson: Lesson, step: str = "", **more: str) -> str:
    return visit.url("learn", game=lesson.game, lesson=lesson.id, step=step, **more)


def guests_path(visit: Visit, game: str) -> list[Lesson]:
    return path_for(GAMES[game], visit.tonight)


def side_lessons(visit: Visit, game: str) -> list[Lesson]:
    return lessons_aside(GAMES[game], visit.tonight)


def _siblings(visit: Visit, lesson: Lesson) -> list[Lesson]:
    path = guests_path(visit, lesson.game)
    return next(listed for listed in (path, side_lessons(visit, lesson.game), [lesson]) if lesson in listed)


def onward(visit: Visit, lesson: Lesson) -> Lesson | None:
    """The next lesson of the path, or the next side lesson. None at the end of either."""
    siblings = _siblings(visit, lesson)
    return next(iter(siblings[siblings.index(lesson) + 1 :]), None)


def step_before(visit: Visit, lesson: Lesson, index: int) -> tuple[Lesson, ReplayedStep] | None:
    """The one whose Next leads here."""
    if index:
        return lesson, lesson.scenes[index - 1]
    siblings = _siblings(visit, lesson)
    place = siblings.index(lesson)
    return (siblings[place - 1], siblings[place - 1].scenes[-1]) if place else None


def invitation(visit: Visit, lesson: Lesson) -> tuple[str, str] | None:
    """The title and description of a host's link, which opens the first lesson of tonight's path."""
    tonight, path = visit.tonight_for(lesson.game), guests_path(visit, lesson.game)
    if not tonight or lesson not in path[:1]:
        return None
    t, words = visit.t, lesson.course.narrator(visit.t)
    about = f"{t('ui.tonight')} {', '.join(tonight_words(visit, tonight))}. {words.say('pitch')}"
    return t("ui.learn_title", game=words.say("title"), n=minutes(path)), about


def length(visit: Visit, lesson: Lesson) -> str:
    return visit.t("ui.length", n=max(1, round(lesson.seconds / 60)))


def lesson_header(visit: Visit, lesson: Lesson, index: int) -> Markup:
    t, title, siblings = visit.t, lesson.texts[visit.t.lang].title, _siblings(visit, lesson)
    place, before = siblings.index(lesson), step_before(visit, lesson, index)
    if before and (index or lesson in guests_path(visit, lesson.game)):
        back = lesson_url(visit, before[0], before[1].step.id)
    else:
        back = visit.url("learn", game=lesson.game)
    kind = "path_place" if lesson in guests_path(visit, lesson.game) else "side_place"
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


def lesson_rows(visit: Visit, game: str, listed: Iterable[Lesson], numbered: bool = False) -> Markup:
    """A lesson that is half done opens at the step that comes next."""
    progress, rows = places_of(visit).games[game].lessons, []
    for number, lesson in enumerate(listed, 1):
        text, done = lesson.texts[visit.t.lang], progress.has(lesson)
        mark = h("i.mark", "✓" if done else number if numbered else None, aria_hidden="true", cls=classes(done=done))
        about = h("span", h("b", text.title), h("small", plain(text.blurb)))
        said = h("span.sr-only", visit.t("ui.done")) if done else None
        steps = len(progress.unsolved(lesson))
        to_go = length(visit, lesson) if done or steps == len(lesson.scenes) else visit.t("ui.steps_left", n=steps)
        url = lesson_url(visit, lesson, progress.next_step(lesson))
        rows.append(h("li", h("a", mark, about, h("em", to_go), said, href=url)))
    return h("ol.link-list.lessons", rows)


def side_groups(visit: Visit, game: str) -> Markup:
    """The side lessons by part of the game. Those for one count or variant are folded, unless they are tonight's."""
    words, listed = GAMES[game].narrator(visit.t), side_lessons(visit, game)
    special = [lesson for lesson in listed if all(scene.deal.named for scene in lesson.scenes)]
    groups: dict[str, list[Lesson]] = {}
    for phase in words.rules.phases:
        title = words.say(f"loop.{phase.loop}.title" if phase.loop else f"phase.{phase.id}.title")
        found = (one for one in listed if one not in special and phase_shown(one, one.scenes[0]) == phase.id)
        groups.setdefault(title, []).extend(found)
    parts = [[h("h3.group", title), lesson_rows(visit, game, group)] for title, group in groups.items() if group]
    rows = h("summary", visit.t("ui.other_counts")), lesson_rows(visit, game, special)
    return join(parts, h("details.fold.variants", rows, open=bool(visit.tonight_for(game))) if special else None)


def start_button(visit: Visit, game: str, quiet: bool = False) -> Markup | None:
    """To the start of the path."""
    if not (path := guests_path(visit, game)):
        return None
    return h(
        "a.button", visit.t("ui.start", n=minutes(path)), href=lesson_url(visit, path[0]), cls=classes(quiet=quiet)
    )


def path_done(visit: Visit) -> Markup:
    return h("p.standing.earned", h("i", "✓ ", aria_hidden="true"), visit.t("ui.path_done"))


def check_link(visit: Visit, game: str) -> tuple[str, str]:
    return visit.t("ui.take_check"), visit.url("practice", game=game, check=CHECK_FORMAT)


def play_link(visit: Visit, game: str) -> tuple[str, str]:
    return visit.t("ui.try_game"), visit.url("practice", game=game, play="new")


def link_button(label: str, url: str, quiet: bool = False) -> Markup:
    return h("a.button", label, href=url, cls=classes(quiet=quiet))


def after_the_path(visit: Visit, game: str) -> tuple[str, str]:
    """The label and address of the ready check or, once that is passed, of a practice game."""
    return (play_link if places_of(visit).games[game].check_passed else check_link)(visit, game)


def _way_on(visit: Visit, game: str) -> Markup | None:
    places, path = places_of(visit), guests_path(visit, game)
    back = back_to_lesson(visit, places, game)
    if path and not places.games[game].lessons.left(path):
        return join(path_done(visit), back.link(visit) if back else link_button(*after_the_path(visit, game)))
    return back.link(visit) if back else start_button(visit, game)


def lesson_list(visit: Visit, game: str) -> Page:
    t, words, path = visit.t, GAMES[game].narrator(visit.t), guests_path(visit, game)
    core = h(
        "section",
        h("h2", t("ui.core_path")),
        h("p.aside", t("ui.core_help")),
        _way_on(visit, game),
        lesson_rows(visit, game, path, numbered=True),
    )
    side = h(
        "section",
        h("h2", t("ui.side_lessons")),
        h("p.aside", t("ui.side_help")),
        side_groups(visit, game),
    )
    body = h("div", game_header(visit, game, t("ui.tab.learn")), h("div.columns", core, side))
    title = t("ui.learn_title", game=words.say("title"), n=minutes(path))
    return Page(title, body, {"game": game}, words.say("pitch"), game)
