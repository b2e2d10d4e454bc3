"""/learn: a game's lessons, or one step of one of them."""

from dataclasses import replace

from explainer.catalog import GAMES
from explainer.engine.tonight import Tonight
from explainer.site.common.choosing import chosen_game, game_chooser
from explainer.site.learn.closing import closing_page
from explainer.site.learn.lesson_list import lesson_list
from explainer.site.learn.step import step_page
from explainer.teaching.lessons.library import Lesson, lessons, redirect
from explainer.teaching.lessons.scenario import LAST_PAGE
from explainer.ui.html import join
from explainer.ui.notices import notice
from explainer.ui.page import Page, Visit


def _with_notice(page: Page, text: str, **params: str) -> Page:
    """The unknown parameter stays in the address, so that the notice survives a change of language."""
    return replace(page, body=join(notice(text), page.body), params={**page.params, **params})


def _addressed(game: str, tonight: Tonight | None, name: str, step: str) -> tuple[Lesson, int] | None:
    """The step with this address, or else the one that a released address now leads to."""
    lesson = lessons(GAMES[game], tonight).get(name)
    steps = [scene.step.id for scene in lesson.scenes] if lesson else []
    if lesson and (not step or step in steps):
        return lesson, steps.index(step) if step else 0
    return redirect(GAMES[game], tonight, name, step) if name else None


def page(visit: Visit) -> Page:
    game = chosen_game(visit)
    if not game:
        return game_chooser(visit)
    name, step = visit.params.get("lesson", ""), visit.params.get("step", "")
    tonight = visit.tonight_for(game)
    found = _addressed(game, tonight, name, step) or _addressed(game, None, name, step)
    if found:
        return step_page(visit, *found)
    if not (found := _addressed(game, tonight, name, "")):
        listing = lesson_list(visit, game)
        return _with_notice(listing, visit.t("ui.unknown.lesson"), lesson=name) if name else listing
    if step == LAST_PAGE:
        return closing_page(visit, found[0])
    return _with_notice(step_page(visit, *found), visit.t("ui.unknown.step"), step=step)
