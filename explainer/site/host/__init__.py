"""/host: the evening in its order: invite, set up, teach, play, score.

`guests` is the guests' language, and `done` lists the steps ticked off. The browser's memory keeps both.
"""

from dataclasses import replace
from typing import Any

from markupsafe import Markup

from explainer.catalog import GAMES
from explainer.catalog import own_pages as own_pages
from explainer.catalog import parse_tonight as parse_tonight
from explainer.site.common.choosing import asked_table, chosen_game, game_chooser, players_fault
from explainer.site.common.game_pictures import laid_table
from explainer.site.common.resuming import places_of
from explainer.site.host.invite import invitation, message
from explainer.site.host.stages import stage_number
from explainer.site.host.stored_choices import CLEAR, GUESTS, after_hosting, ticked, with_kept_choices
from explainer.site.print import sheet_button
from explainer.teaching.host_kit import HostKit, host_kit
from explainer.teaching.rules_text import rule_title
from explainer.text.strings import LANGUAGES, Words
from explainer.ui.box_line import USE_OWN, box_button, box_note
from explainer.ui.html import Child, aria, h, icon
from explainer.ui.notices import notice, way
from explainer.ui.page import Page, Visit


def _progress(t: Words, guide: HostKit[Any], done: list[str]) -> str:
    return t("host.ready") if len(done) == len(guide.steps) else t("host.ticked", n=len(done), of=len(guide.steps))


def _stage(name: str, title: str, *content: Child) -> Markup:
    return h("section", h("h2.stage-title", stage_number(name), title), content, id=f"host-{name}")


def _way(visit: Visit, name: str, mark: str, url: str) -> Markup:
    return way("a.way", mark, visit.t(f"host.{name}"), visit.t(f"host.{name}_help"), href=url)


def _setup(visit: Visit, guide: HostKit[Any], done: list[str]) -> Markup:
    t, game = visit.t, guide.tonight.game
    rows = (
        h(
            "li",
            h(
                "button",
                h("i", aria_hidden="true"),
                h("span", guide.say(t, f"kit.setup.{step}")),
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
        for step, rule in guide.steps.items()
    )
    clear = h("button.button.quiet", t("host.clear"), type="button", data_do=" ".join(CLEAR)) if done else None
    checklist = h("div", h("ol.checklist", rows), h("p.aside", _progress(t, guide, done)), clear)
    box = way("a.way", "game", t("box.title"), t("box.way_help"), href=visit.url("box", game=game))
    return _stage(
        "setup",
        t("host.setup", n=guide.tonight.players),
        h("div.columns", laid_table(GAMES[game].narrator(t), guide), checklist),
        h("div.ways", box),
    )


def _teach(visit: Visit, guests: Words, guide: HostKit[Any]) -> Markup:
    t = visit.t
    cards = (
        h(
            "div",
            h("h3", guests(f"host.heading.{heading}")),
            h("ol", [h("li", line) for line in lines]) if heading == "forgotten" else [h("p", line) for line in lines],
            cls=f"cue-{heading}",
        )
        for heading, lines in guide.script(guests).items()
    )
    script = h(
        "details.fold",
        h("summary", t("host.script")),
        h("p.aside.cues-help", t("host.script_help")),
        h("div.cues", cards, lang=guests.lang),
        id="host-script",
    )
    present = _way(visit, "present", "learn", visit.url("present", game=guide.tonight.game))
    return _stage("teach", t("host.teach"), h("div.ways", present), script)


def _play(visit: Visit, guide: HostKit[Any]) -> Markup:
    t, game = visit.t, guide.tonight.game
    ways = (
        way("a.way", "flow", t("table.way"), t("table.way_help"), href=visit.url("table", game=game)),
        _way(visit, "search", "joker-ask", visit.url("search", game=game)),
        sheet_button(visit, guide.tonight),
    )
    return _stage("play", t("host.play"), h("div.ways", ways))


def _score(visit: Visit, game: str) -> Markup:
    ways = [_way(visit, own.path, own.icon, visit.url(own.path)) for own in GAMES[game].pages]
    return _stage(
        "score", visit.t("host.finish"), h("div.ways", ways) if ways else h("p", visit.t("host.guide_scores"))
    )


def _borrowed_box(visit: Visit, game: str) -> Markup | None:
    """A host with no box of their own passes a link's on."""
    if not visit.box_for(game).from_link:
        return None
    return box_note(visit.t("box.in_use.links"), box_button(visit.t("box.use.none"), USE_OWN, game))


def page(visit: Visit) -> Page:
    game = chosen_game(visit)
    if not game:
        return game_chooser(visit)
    kept = places_of(visit)
    visit = with_kept_choices(visit, kept, game)
    t, tonight = visit.t, asked_table(visit, game)
    guests = visit.params.get("guests") if visit.params.get("guests") in GUESTS else None
    fault = players_fault(visit, game, "host.bad_players", n=tonight.players)
    host = replace(visit, tonight=tonight)
    guest, guide = (
        replace(host, t=Words(guests if guests in LANGUAGES else t.lang)),
        host_kit(GAMES[tonight.game], tonight),
    )
    done = ticked(visit, guide, kept.games[game].host)
    body = h(
        "div.hosting",
        h("div", notice(fault) if fault else None, _borrowed_box(visit, game)),
        invitation(host, guest, tonight),
        _setup(host, guide, done),
        _teach(host, guest.t, guide),
        _play(host, guide),
        _score(host, game),
    )
    params = {"game": game, "players": visit.params.get("players", "")[:20], "guests": guests, "done": ".".join(done)}
    if visit.tonight_for(game):
        params["tonight"] = str(tonight)
    announce = _progress(t, guide, done) if visit.ops else message(host, tonight)[-1]
    title = t("host.page_title", game=t(f"{game}.short_title"))
    remember = after_hosting(visit, kept, guide, done).stored_over(kept)
    return Page(title, body, params, t("host.description"), game, remember=remember, announce=announce)
