"""The ways back to what this browser left unfinished: a lesson, a ready check, a practice game or a real one."""

from dataclasses import dataclass, replace

from markupsafe import Markup

from explainer.catalog import GAMES, parse_tonight
from explainer.engine.tonight import for_game
from explainer.games.guide import read_taps
from explainer.site.common.choosing import tonight_words
from explainer.site.common.stored_tonight import stored_tonights
from explainer.state.packing import BrokenLinkError
from explainer.teaching.drills.dealing import SEEDS
from explainer.teaching.drills.ready import CHECK_FORMAT, FIRST_FORMAT, LENGTH
from explainer.teaching.lessons.library import path_for
from explainer.teaching.places import Activity, Places
from explainer.teaching.practice.game import from_param
from explainer.ui.notices import way
from explainer.ui.page import Visit

ICONS = {"lessons": "learn", "check": "trophy", "play": "practice", "table": "flow"}


@dataclass(frozen=True)
class WayBack:
    game: str
    activity: Activity
    detail: str
    url: str

    def link(self, visit: Visit, leading: bool = True) -> Markup:
        """Only a leading one says "Continue", and a page has at most one of those."""
        t, mark = visit.t, ICONS[self.activity]
        if not leading:
            return way("a.way.unfinished", mark, t(f"ui.unfinished.{self.activity}"), self.detail, href=self.url)
        about = f"{t(f'{self.game}.short_title')} · {self.detail}"
        return way("a.way.resume", mark, t(f"ui.resume.{self.activity}"), about, href=self.url)


def places_of(visit: Visit) -> Places:
    return Places.of(visit.memory, GAMES)


def with_default_tonight(visit: Visit, game: str, tonight: str) -> Visit:
    """The visit with these stored settings as tonight's, unless its address has some for this game."""
    stored = for_game(game, parse_tonight(tonight))
    if not stored or visit.tonight_for(game):
        return visit
    return replace(visit, tonight=stored.with_answers(visit.box_for(game).answers))


def with_own_tonight(visit: Visit, places: Places, game: str) -> Visit:
    """The visit with this game's stored settings or, failing that, those under which its lessons were begun."""
    return with_default_tonight(
        visit, game, str(stored_tonights(visit).get(game, places.games[game].lessons.table) or "")
    )


def back_to_lesson(visit: Visit, places: Places, game: str) -> WayBack | None:
    progress = places.games[game].lessons
    visit = with_own_tonight(visit, places, game)
    if not (lesson := progress.next_lesson(GAMES[game], path_for(GAMES[game], visit.tonight))):
        return None
    url = visit.url("learn", game=game, lesson=lesson.id, step=progress.next_step(lesson))
    return WayBack(game, "lessons", lesson.texts[visit.t.lang].title, url)


def back_to_check(visit: Visit, places: Places, game: str) -> WayBack | None:
    """With the settings that it was begun with, since other settings give other questions."""
    check = places.games[game].check
    if check.seed not in SEEDS or not 0 < len(check.answers) <= LENGTH:
        return None
    tonight = parse_tonight(check.table)
    if check.version == FIRST_FORMAT:
        where = {"check": FIRST_FORMAT, "tonight": tonight or (None if visit.tonight_for(game) else visit.tonight)}
    else:
        where = {"check": CHECK_FORMAT, "table": tonight}
    url = visit.url("practice", game=game, **where, seed=check.seed, answers=check.answers)
    return WayBack(game, "check", visit.t("drills.check.answered", n=len(check.answers), of=LENGTH), url)


def back_to_play(visit: Visit, places: Places, game: str) -> WayBack | None:
    play = places.games[game].play
    try:
        tonight = from_param(play.link, GAMES).tonight
    except BrokenLinkError:  # there is none, or the site's card values have changed since
        return None
    url = visit.url("practice", game=game, play=play.link, hint="on" if play.hints else None)
    return WayBack(game, "play", " · ".join(tonight_words(visit, tonight)), url)


def back_to_guide(visit: Visit, places: Places, game: str) -> WayBack | None:
    place = places.games[game].table
    try:
        tonight = read_taps(place.taps, parse_tonight).tonight
    except BrokenLinkError:  # there is none
        return None
    url = visit.url("table", game=game, names=place.names, taps=place.taps, tonight=tonight)
    return WayBack(game, "table", " · ".join(tonight_words(visit, tonight)), url)


def ways_back(visit: Visit, places: Places) -> list[WayBack]:
    """All of them, the latest first."""
    kinds = (back_to_lesson, back_to_check, back_to_play, back_to_guide)
    found = (back(visit, places, game) for game in GAMES for back in kinds)
    return sorted(filter(None, found), key=lambda back: places.rank(back.game, back.activity))
