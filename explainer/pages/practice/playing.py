"""A practice game in play: the prompt, the table, what the others did, and the rest of the table."""

from dataclasses import replace

from markupsafe import Markup

from explainer.engine import Refusal
from explainer.games.frenzy.calculator.from_game import sheet_of
from explainer.games.frenzy.calculator.report.explanations import list_items
from explainer.games.frenzy.calculator.sheet.link import to_param
from explainer.games.frenzy.rules.game import flow_phase
from explainer.games.frenzy.rules.view import View as FrenzyView
from explainer.pages.choosing import tonight_words
from explainer.pages.practice import focus, story
from explainer.pages.practice.moves import PlayAddress, action, taps_for
from explainer.pages.practice.start import new_game_url
from explainer.pages.tables import draw_table
from explainer.teaching.practice.companion import Advice
from explainer.teaching.practice.position import FINISH, LEARNER, Position, position_of, step_of
from explainer.text.narration import Narrator, capitalised
from explainer.widgets.html import aria, h, icon
from explainer.widgets.page import Page, Visit
from explainer.widgets.rule_links import rule_link
from explainer.widgets.sharing import share_button
from explainer.widgets.step_layout import cell_header, phase_strip


def hint_text(words: Narrator, advice: Advice) -> str:
    data = dict(advice.data)
    tag = data.pop("tag", None)
    if "needs" in data:
        data["needs"] = list_items(data["needs"], words.t)
    sentences = [words.sentence(f"hints.why.{advice.why}", data)]
    if "old" in data:
        sentences.append(words.sentence("hints.why.replace", {"card": data["old"]}))
    return " ".join([*sentences, words.say(f"tag.{tag}")] if tag else sentences)


def _heading(words: Narrator, position: Position) -> str:
    view = position.view
    if position.over:
        return words.t("practice.over")
    if not isinstance(view, FrenzyView):
        return words.say(f"hints.heading.{'manager' if view.manager else 'painter'}", round=view.round)
    loop = next(phase.loop for phase in position.game.phases if phase.id == flow_phase(view.phase))
    return words.say(f"hints.heading.{loop}" if loop else f"phase.{flow_phase(view.phase)}.title", round=view.round)


def _header(visit: Visit, words: Narrator, screen: PlayAddress, heading: str, url: str, moment: str) -> Markup:
    """A new `moment` brings the top of the game into view."""
    t, hub = visit.t, visit.url("practice", game=words.game)
    about = " · ".join([t("practice.game"), *tonight_words(visit, screen.record.table)])
    share = share_button(visit, url, t("practice.game"))
    return cell_header(hub, t("practice.leave"), about, heading, share, data_focus=moment, data_block="start")


def _coach(visit: Visit, screen: PlayAddress, position: Position, prompt: str, note: Markup | None) -> Markup:
    """It stays at the top of the screen, so that the prompt is there with whatever is to be tapped."""
    t, undo = visit.t, action("undo", screen.stamp)
    switch = action("hint", "off" if screen.hints else "on")
    hint = h("button.tool.hint", icon("tip"), t("practice.hint"), aria_pressed=aria(screen.hints), **switch)
    back = h("button.tool.undo", h("i"), t("practice.undo"), aria_disabled=aria(not position.moves_made), **undo)
    return h("div.coach", h("h2", prompt, data_start=True), None if position.over else hint, back, note)


def _refused(visit: Visit, words: Narrator, refusal: Refusal) -> Markup:
    reason = h("p", h("b", visit.t("ui.verdict.illegal")), " ", words.refusal(refusal))
    return h("div.coach-note.refused", reason, rule_link(visit, words.game, refusal.rule))


def _afterwards(visit: Visit, words: Narrator, screen: PlayAddress, position: Position) -> Markup:
    t, table, calculator = visit.t, screen.record.table, None
    if words.game == "frenzy":
        sheet = sheet_of(position.state, [capitalised(words.name(seat)) for seat in range(table.players)])
        url = visit.url("score", sheet=to_param(sheet), invented=1 if position.view.box.practice else None)
        calculator = h("a.button.to-calculator", icon("score"), t("practice.calculator"), href=url)
    again = h("a.button", t("practice.again"), href=new_game_url(visit, table), cls="quiet" if calculator else None)
    return h("div.row.afterwards", calculator, again)


def _ways_on(visit: Visit, screen: PlayAddress, position: Position) -> Markup:
    t, finish = visit.t, action("move", screen.stamp, step_of(FINISH))
    log = h("a.button.quiet.whole-log", t("practice.log"), href=visit.url("practice", **screen.params, log="last"))
    return h("div.row", log, None if position.over else h("button.button.quiet.finish", t("practice.finish"), **finish))


def _rest(words: Narrator, position: Position, zones: focus.Zones) -> Markup:
    view = position.view
    if isinstance(view, FrenzyView):
        details = () if view.phase == "buy" else ("shop-numbers", "tie-break")  # bought clerks are not on show yet
        view, zones = replace(view, looking=()), zones + details
    table = draw_table(words, view, before=position.view_before, zones=zones)
    return h("section.rest-of-table", h("h3", words.t("practice.rest")), table)


def game_page(visit: Visit, screen: PlayAddress) -> Page:
    """Raises BrokenLinkError if the link's steps are not a game."""
    screen = screen.after(visit.ops)
    position, game = position_of(screen.record), screen.record.table.game
    words, view = Narrator(visit.t, game, LEARNER), position.view
    if "log" in visit.params and not visit.ops:
        return story.log_page(visit, words, PlayAddress(screen.record, hints=screen.hints))
    tried = position.offered(screen.tried) if screen.tried else None
    refusal = position.refusal(tried) if tried else None
    hint = position.hint() if screen.hints else None
    taps = taps_for(visit.t, screen, position, hint, tried if refusal else None)
    screen = replace(screen, held=taps.held, tried=screen.tried if refusal else "")

    now = focus.decision(position)
    near, far = focus.zones(game, now)
    prompt, heading = focus.prompt(words, position, now, taps.held), _heading(words, position)
    said = words.refusal(refusal) if refusal else hint_text(words, hint) if hint else ""
    note = _refused(visit, words, refusal) if refusal else h("p.coach-note", said) if hint else None
    link = visit.url("practice", **PlayAddress(screen.record).params)
    ways_on = _ways_on(visit, screen, position)
    play = h(
        "div.in-play",
        story.claims(words, position),
        draw_table(words, view, taps, position.view_before, near),
        _afterwards(visit, words, screen, position) if position.over else None,
        h("div.settling", id=f"settling-{screen.stamp}"),
    )
    body = h(
        "div.practice-game",
        _header(visit, words, screen, heading, link, f"{view.round}/{now}"),
        phase_strip(visit, game, flow_phase(view.phase)),
        h("div.deciding", _coach(visit, screen, position, prompt, note), play),
        h("div.story", story.links_seen(words, position), story.news(visit, words, position), ways_on),
        _rest(words, position, far),
    )
    told = "" if taps.held or refusal else story.news_text(words, position)
    title = f"{visit.t('practice.game')} · {words.say('short_title')}"
    announce = " ".join(filter(None, (told, prompt, said)))
    return Page(title, body, screen.params, visit.t("practice.shared"), game, "play", announce=announce)
