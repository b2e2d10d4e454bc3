"""A practice game in play: the prompt, the table, what the others did, and the rest of the table."""

from dataclasses import replace

from markupsafe import Markup

from explainer.catalog import GAMES
from explainer.engine.moves import Refusal
from explainer.site.common.choosing import tonight_words
from explainer.site.common.resuming import places_of
from explainer.site.practice import reviewing, story
from explainer.site.practice.moves import PlayAddress, action, taps_for
from explainer.site.practice.start import START
from explainer.state.packing import BrokenLinkError
from explainer.teaching.places import Places, PlayPlace
from explainer.teaching.practice.game import MAX_MOVES, from_param, to_param
from explainer.teaching.practice.position import FINISH, LEARNER, Position, position_of, step_of
from explainer.text.narration import Narrator
from explainer.ui.html import aria, h, icon
from explainer.ui.motion import Moves
from explainer.ui.page import Page, Visit
from explainer.ui.rule_links import rule_link
from explainer.ui.sharing import share_button
from explainer.ui.step_layout import phase_strip, step_header


def _header(visit: Visit, words: Narrator, address: PlayAddress, heading: str, url: str, moment: str) -> Markup:
    """A new `moment` brings the top of the game into view."""
    t, hub = visit.t, visit.url("practice", game=words.game)
    about = " · ".join([t("practice.game"), *tonight_words(visit, address.practice.tonight)])
    share = share_button(visit, url, t("practice.game"))
    return step_header(hub, t("practice.leave"), about, heading, share, data_focus=moment, data_block="start")


def _prompt_bar(visit: Visit, address: PlayAddress, position: Position, prompt: str, note: Markup | None) -> Markup:
    """It stays at the top of the screen, so that the prompt is there with whatever is to be tapped."""
    t, undo = visit.t, action("undo", address.stamp)
    switch = action("hint", "off" if address.hints else "on")
    hint = h("button.tool.hint", icon("tip"), t("practice.hint"), aria_pressed=aria(address.hints), **switch)
    back = h("button.tool.undo", h("i"), t("practice.undo"), aria_disabled=aria(not position.moves_made), **undo)
    return h("div.coach", h("h2", prompt, data_start=True), None if position.over else hint, back, note)


def _refused(visit: Visit, words: Narrator, refusal: Refusal) -> Markup:
    reason = h("p", h("b", visit.t("ui.verdict.illegal")), " ", words.refusal(refusal))
    return h("div.coach-note.refused", reason, rule_link(visit, words.rules, refusal.rule))


def _ways_on(visit: Visit, address: PlayAddress, position: Position) -> Markup:
    t, finish = visit.t, action("move", address.stamp, step_of(FINISH))
    log = h("a.button.quiet.whole-log", t("practice.log"), href=visit.url("practice", **address.params, log="last"))
    return h("div.row", log, None if position.over else h("button.button.quiet.finish", t("practice.finish"), **finish))


def _stored_game(places: Places, game: str) -> PlayAddress | None:
    try:
        return PlayAddress(from_param(places.games[game].play.link, GAMES))
    except BrokenLinkError:  # there is none, or the site's card values have changed since
        return None


def _after_play(visit: Visit, places: Places, address: PlayAddress, over: bool) -> Places:
    """A game is stored until it is over or another is started here. One from a link is stored if there is no other."""
    game = address.practice.tonight.game
    place = PlayPlace() if over else PlayPlace(to_param(address.practice), address.hints)
    stored = _stored_game(places, game)
    if visit.ops and (not stored or stored.work == address.work or START in visit.ops):
        return places.changed(game, play=place).worked_on(game, "play")
    return places if stored else places.changed(game, play=place)


def game_page(visit: Visit, address: PlayAddress) -> Page:
    """Raises BrokenLinkError if the link's steps are not a game."""
    address = address.after(visit.ops)
    game = address.practice.tonight.game
    words = GAMES[game].narrator(visit.t, LEARNER, address.practice.tonight)
    if "log" in visit.params and not visit.ops:
        return story.log_page(visit, words, PlayAddress(address.practice, hints=address.hints))
    position = position_of(address.practice)
    view = position.view
    tried = position.offered(address.tried) if address.tried else None
    refusal = position.refusal(tried) if tried else None
    hint = position.hint() if address.hints else None
    taps = taps_for(visit.t, address, position, hint, tried if refusal else None)
    address = replace(address, held=taps.held, tried=address.tried if refusal else "")

    coach, table = GAMES[game].coach, GAMES[game].table
    focus, before = coach.focus(view, position.offers(), position.pause), coach.baseline(position.view_before)
    heading = visit.t("practice.over") if position.over else coach.heading(words, view)
    if position.moves_made >= MAX_MOVES and not position.over:
        prompt = visit.t("practice.limit", n=MAX_MOVES)
    else:
        prompt = coach.prompt(words, view, focus.decision, taps.held, position.pause)
    said = words.refusal(refusal) if refusal else coach.hint(words, view, hint) if hint else ""
    note = _refused(visit, words, refusal) if refusal else h("p.coach-note", said) if hint else None
    link = visit.url("practice", **PlayAddress(address.practice).params)
    ways_on = _ways_on(visit, address, position)
    box_url, moves = visit.box_url(game), Moves(position.news, position.moves_made)
    near = table.draw(words, view, taps, before, focus.near, moves=moves, box_url=box_url)
    rest = table.draw(words, coach.far_view(view), before=before, zones=focus.far, box_url=box_url)
    header = _header(visit, words, address, heading, link, f"{view.round}/{focus.decision}")
    bar, news = _prompt_bar(visit, address, position, prompt, note), story.news(visit, words, position)
    params = address.params
    if position.over:
        review = reviewing.review_of(visit, words, address, position)
        params |= reviewing.params(address, review)
        more = h("details.fold.story", h("summary", visit.t("practice.rest")), rest, news, ways_on)
        beside = h("div", reviewing.details(address, review), reviewing.again(visit, address), more)
        body = h("div.practice-game.reviewed", header, bar, h("div.columns", h("div", review.summary, near), beside))
    else:
        play = h("div.in-play", story.table_talk(words, position), coach.goals(words, view, focus.decision), near)
        body = h(
            "div.practice-game.at-table",
            header,
            phase_strip(visit, words, coach.flow_phase(view)),
            h("div.deciding", bar, play),
            h("div.story", coach.remarks(words, view), news, ways_on),
            h("section.rest-of-table", h("h3", visit.t("practice.rest")), rest),
        )
    told = "" if taps.held or refusal else story.news_text(words, position)
    title = f"{visit.t('practice.game')} · {words.say('short_title')}"
    announce = " ".join(filter(None, (told, prompt, said)))
    stored = places_of(visit)
    remember = _after_play(visit, stored, address, position.over).stored_over(stored)
    if visit.ops and all(op[0] == reviewing.PARAM for op in visit.ops):  # the page asked for this, and not the learner
        announce, remember = "", {}
    work = address.work_when(position.over)
    return Page(title, body, params, visit.t("practice.shared"), game, "play", remember, announce, work)
