"""The end of a path: one screen to sit down with, and the whole game with tonight's settings folded beneath it."""

from dataclasses import replace
from typing import Any

from markupsafe import Markup

from explainer.catalog import GAMES
from explainer.engine.tonight import Tonight
from explainer.site.common.choosing import (
    asked_players,
    asked_tonight,
    choice_chip,
    choice_row,
    players_fault,
    tonight_banner,
)
from explainer.site.common.game_pictures import laid_table
from explainer.site.common.resuming import places_of
from explainer.site.learn.lesson_list import (
    check_link,
    guests_path,
    lesson_rows,
    lesson_url,
    link_button,
    play_link,
    side_groups,
)
from explainer.site.learn.place import after_closing
from explainer.site.print import sheet_button
from explainer.teaching.host_kit import HostKit, host_kit
from explainer.teaching.lessons.library import Lesson, minutes
from explainer.teaching.lessons.scenario import LAST_PAGE
from explainer.teaching.whole_game import Part, SummaryLine, Teller
from explainer.ui.html import Child, h, icon
from explainer.ui.notices import notice
from explainer.ui.page import Page, Visit
from explainer.ui.rule_links import ruling_mark
from explainer.ui.sharing import share_button


def _line(line: SummaryLine, number: int) -> Markup:
    lead, *details = (text for _, text in line.said)
    mark = icon(line.mark) if line.mark else h("i.count", number, aria_hidden="true")
    name = h("b", line.name, " ") if line.name else None
    return h("li", mark, h("p", name, lead, " ", h("small", " ".join(details)) if details else None))


def _part(visit: Visit, game: str, part: Part, picture: Child = None) -> Markup:
    lines = (_line(line, number) for number, line in enumerate(part.lines, 1))
    mark = ruling_mark(visit, GAMES[game].rules, part.rulings)
    return h("section.panel", h("h3", part.heading), picture, h("ol", lines), mark)


def _whole_game(visit: Visit, kit: HostKit[Any]) -> Markup:
    game, tell = GAMES[kit.tonight.game], Teller(visit.t, kit)
    tonight = laid_table(game.narrator(visit.t, tonight=kit.tonight), kit)
    parts = (_part(visit, game.id, part) for part in game.whole_game(tell))
    return h("div.parts", _part(visit, game.id, tell.setup(), tonight), parts)


def _counts(visit: Visit, lesson: Lesson, tonight: Tonight) -> Markup:
    """A choice of player counts, for a learner whose link has no settings."""
    chips = (
        choice_chip(f"players {n}", n, lesson_url(visit, lesson, LAST_PAGE, players=str(n)), n == tonight.players)
        for n in tonight.rules.players
    )
    return choice_row(visit.t("ui.player_count"), chips)


def _rest_of_path(visit: Visit, game: str, left: list[Lesson]) -> Markup:
    t, progress = visit.t, places_of(visit).games[game].lessons
    url = lesson_url(visit, left[0], progress.next_step(left[0]))
    listed = h("details.fold", h("summary", t("ui.lessons_left", n=len(left))), lesson_rows(visit, game, left))
    return h("div.narrow", h("a.button", t("ui.finish_path", n=minutes(left)), href=url), listed)


def closing_page(visit: Visit, lesson: Lesson) -> Page:
    """It says "ready" only if the whole path is done."""
    t, game, tonight = visit.t, lesson.game, asked_tonight(visit, lesson.game)
    if visit.tonight_for(game):
        visit = replace(visit, tonight=tonight)
    kit, words = host_kit(GAMES[game], tonight), GAMES[game].narrator(t, tonight=tonight)
    stored = places_of(visit)
    left = stored.games[game].lessons.left(guests_path(visit, game))
    title = t("ui.unready_title" if left else "ui.ready_title", game=words.say("short_title"))
    fault = players_fault(visit, game, "print.bad_players")
    here = lesson_url(visit, lesson, LAST_PAGE, players=str(asked_players(visit, game) or ""))
    tips = h("ol.tips", [h("li", icon("tip"), tip) for tip in words.many("reference.tips")])
    first_turn = kit.say(t, "whole.first_turn") if t.has(f"{game}.whole.first_turn") else None
    unfinished = bool(left) and not visit.memory_pending
    whole = h(
        "details.fold.everything",
        h("summary", t("ui.keep_this")),
        h("div.row", h("p", kit.say(t, "reference.script.goal")), share_button(visit, here, title, t("ui.keep_link"))),
        tonight_banner(visit, game) or _counts(visit, lesson, tonight),
        _whole_game(replace(visit, tonight=tonight), kit),
        h("div.row", link_button(*check_link(visit, game), quiet=True), sheet_button(visit, tonight)),
        open="players" in visit.params,
    )
    body = h(
        "div.closing.whole-game",
        notice(fault) if fault else None,
        h("header.felt", icon("learn" if left else "trophy"), h("h1", title), data_game=game),
        _rest_of_path(visit, game, left) if unfinished else None,
        h(
            "div.narrow",
            [h("h2", t("ui.first_turn")), h("p", first_turn)] if first_turn else None,
            h("h2", t("ui.tips")),
            tips,
            link_button(*play_link(visit, game), quiet=unfinished),
        ),
        whole,
        h("details.fold.side-lessons", h("summary", t("ui.side_lessons")), side_groups(visit, game)),
    )
    params = {"game": game, "lesson": lesson.id, "step": LAST_PAGE, "players": visit.params.get("players", "")[:20]}
    return Page(
        title, body, params, words.say("pitch"), game, LAST_PAGE, after_closing(stored, lesson).stored_over(stored)
    )
