"""/host: the evening in its order: invite, set up, teach, play, score.

`guests` is the guests' language, and `done` lists the steps ticked off. The browser's memory holds both.
"""

from dataclasses import replace
from typing import Any

from markupsafe import Markup

from explainer.catalog import GAMES
from explainer.site.common.choosing import asked_tonight, chosen_game, game_chooser, players_fault
from explainer.site.common.game_pictures import laid_table
from explainer.site.common.resuming import places_of
from explainer.site.host.invite import invitation, message
from explainer.site.host.stages import stage_number
from explainer.site.host.stored_choices import CLEAR, GUESTS, after_hosting, ticked, with_stored_choices
from explainer.site.print import sheet_button
from explainer.teaching.host_kit import HostKit, host_kit
from explainer.teaching.rules_text import rule_title
from explainer.text.strings import LANGUAGES, Words
from explainer.ui.box_line import USE_OWN, box_button, box_note
from explainer.ui.html import Child, aria, h, icon
from explainer.ui.notices import notice, way
from explainer.ui.page import Page, Visit


def _progress(t: Words, kit: HostKit[Any], done: list[str]) -> str:
    return t("host.ready") if len(done) == len(kit.steps) else t("host.ticked", n=len(done), of=len(kit.steps))


def _stage(name: str, title: str, *content: Child) -> Markup:
    return h("section", h("h2.stage-title", stage_number(name), title), content, id=f"host-{name}")


def _way(visit: Visit, name: str, mark: str, url: str) -> Markup:
    return way("a.way", mark, visit.t(f"host.{name}"), visit.t(f"host.{name}_help"), href=url)


def _setup(visit: Visit, kit: HostKit[Any], done: list[str]) -> Markup:
    t, game = visit.t, kit.tonight.game
    rows = (
        h(
            "li",
            h(
                "button",
                h("i", aria_hidden="true"),
                h("span", kit.say(t, f"kit.setup.{step}")),
                type="button",
                role="checkbox",
                aria_checked=aria(step in done),
                data_do=f"tick {step}",
            ),
            h(
                "a.icon-button",
                icon("rules"),
                href=visit.rule_url(game, rule),
                aria_label=t("host.rule_for", title=rule_title(GAMES[game].rules, rule, t.lang)),
            ),
        )
        for step, rule in kit.steps.items()
    )
    clear = h("button.button.quiet", t("host.clear"), type="button", data_do=" ".join(CLEAR)) if done else None
    checklist = h("div", h("ol.checklist", rows), h("p.aside", _progress(t, kit, done)), clear)
    box = way("a.way", "game", t("box.title"), t("box.way_help"), href=visit.url("box", game=game))
    return _stage(
        "setup",
        t("host.setup", n=kit.tonight.players),
        h("div.columns", laid_table(GAMES[game].narrator(t), kit), checklist),
        h("div.ways", box),
    )


def _teach(visit: Visit, guests: Words, kit: HostKit[Any]) -> Markup:
    t = visit.t
    cards = (
        h(
            "div",
            h("h3", guests(f"host.heading.{heading}")),
            h("ol", [h("li", line) for line in lines]) if heading == "forgotten" else [h("p", line) for line in lines],
            cls=f"cue-{heading}",
        )
        for heading, lines in kit.script(guests).items()
    )
    script = h(
        "details.fold",
        h("summary", t("host.script")),
        h("p.aside.cues-help", t("host.script_help")),
        h("div.cues", cards, lang=guests.lang),
        id="host-script",
    )
    present = _way(visit, "present", "learn", visit.url("present", game=kit.tonight.game))
    return _stage("teach", t("host.teach"), h("div.ways", present), script)


def _play(visit: Visit, kit: HostKit[Any]) -> Markup:
    t, game = visit.t, kit.tonight.game
    ways = (
        way("a.way", "flow", t("guide.way"), t("guide.way_help"), href=visit.url("table", game=game)),
        _way(visit, "search", "joker-ask", visit.url("search", game=game)),
        sheet_button(visit, kit.tonight),
        sheet_button(visit, kit.tonight, aid=True),
    )
    return _stage("play", t("host.play"), h("div.ways", ways))


def _score(visit: Visit, game: str) -> Markup:
    ways = [_way(visit, own.path, own.icon, visit.url(own.path)) for own in GAMES[game].pages]
    return _stage(
        "score", visit.t("host.finish"), h("div.ways", ways) if ways else h("p", visit.t("host.guide_scores"))
    )


def _borrowed_box(visit: Visit, game: str) -> Markup | None:
    """A host with no box of their own passes on the one from a link."""
    if not visit.box_for(game).from_link:
        return None
    return box_note(visit.t("box.in_use.links"), box_button(visit.t("box.use.none"), USE_OWN, game))


def page(visit: Visit) -> Page:
    game = chosen_game(visit)
    if not game:
        return game_chooser(visit)
    stored = places_of(visit)
    visit = with_stored_choices(visit, stored, game)
    t, tonight = visit.t, asked_tonight(visit, game)
    guests = visit.params.get("guests") if visit.params.get("guests") in GUESTS else None
    fault = players_fault(visit, game, "host.bad_players", n=tonight.players)
    host = replace(visit, tonight=tonight)
    guest, kit = (
        replace(host, t=Words(guests if guests in LANGUAGES else t.lang)),
        host_kit(GAMES[tonight.game], tonight),
    )
    done = ticked(visit, kit, stored.games[game].host)
    body = h(
        "div.hosting",
        h("div", notice(fault) if fault else None, _borrowed_box(visit, game)),
        invitation(host, guest, tonight),
        _setup(host, kit, done),
        _teach(host, guest.t, kit),
        _play(host, kit),
        _score(host, game),
    )
    params = {"game": game, "players": visit.params.get("players", "")[:20], "guests": guests, "done": ".".join(done)}
    if visit.tonight_for(game):
        params["tonight"] = str(tonight)
    announce = _progress(t, kit, done) if visit.ops else message(host, tonight)[-1]
    title = t("host.page_title", game=t(f"{game}.short_title"))
    remember = after_hosting(visit, stored, kit, done).stored_over(stored)
    return Page(title, body, params, t("host.description"), game, remember=remember, announce=announce)
