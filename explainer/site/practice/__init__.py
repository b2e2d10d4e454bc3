"""/practice: a game's hub, its drills, or a practice game."""

from dataclasses import replace

from explainer.catalog import GAMES
from explainer.site.common.choosing import chosen_game, game_chooser, game_header
from explainer.site.common.resuming import back_to_play, places_of
from explainer.site.practice.drills import drill_menu, drill_page
from explainer.site.practice.moves import PlayAddress
from explainer.site.practice.playing import game_page
from explainer.site.practice.start import NEW, START, invitation, new_game, start_page
from explainer.state.packing import BrokenLinkError
from explainer.teaching.practice.game import from_param
from explainer.ui.html import h, icon, join
from explainer.ui.notices import notice
from explainer.ui.page import Page, Visit


def _hub(visit: Visit, game: str) -> Page:
    t = visit.t
    back, new = back_to_play(visit, places_of(visit), game), visit.url("practice", game=game, play=NEW)
    if back:
        start = join(back.link(visit), h("a.button.quiet", t("practice.start_another"), href=new))
    else:
        start = h("a.button", icon("practice"), t("practice.set_up"), href=new)
    section = h("section.practice-start", h("h2", t("practice.game")), invitation(visit, game), start)
    body = h("div", game_header(visit, game, t("ui.tab.practice")), h("div.columns", section, drill_menu(visit, game)))
    title = f"{t('ui.tab.practice')} · {t(f'{game}.short_title')}"
    return Page(title, body, {"game": game}, t("practice.description", game=t(f"{game}.title")), game)


def _play(visit: Visit, game: str | None, play: str) -> Page:
    """A game's link names its own game, so `game` matters only where a new one is to be set up."""
    fault = ""
    if play != NEW:
        try:
            return game_page(visit, PlayAddress.read(from_param(play, GAMES), visit.params))
        except BrokenLinkError as error:
            fault = error.cause
    if not game:
        chooser = game_chooser(visit)
        return replace(
            chooser, body=join(fault and notice(visit.t(f"practice.link.{fault}"), alert=True), chooser.body)
        )
    if START in visit.ops:
        return game_page(visit, PlayAddress(new_game(visit, game)))
    return start_page(visit, game, fault)


def page(visit: Visit) -> Page:
    game, play = chosen_game(visit), visit.params.get("play", "").strip()
    if game and ("drill" in visit.params or "check" in visit.params):
        return drill_page(visit, game)
    if play:
        return _play(visit, game, play)
    return _hub(visit, game) if game else game_chooser(visit)
