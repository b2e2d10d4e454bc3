"""/host: an invitation, the set-up as a checklist, and a script to read aloud.

`guests` is the guests' language, and `done` lists the steps ticked off. The browser's memory keeps both.
"""

from dataclasses import replace
from typing import Any

from markupsafe import Markup

from explainer.catalog import GAMES
from explainer.catalog import own_pages as own_pages
from explainer.catalog import parse_tonight as parse_tonight
from explainer.pages.choosing import asked_table, chosen_game, game_chooser, players_fault
from explainer.pages.host.invite import invitation, message
from explainer.pages.host.keeping import CLEAR, after_hosting, ticked, with_kept_choices
from explainer.pages.print import sheet_button
from explainer.pages.resuming import places_of
from explainer.teaching.host_guide import HostGuide, host_guide
from explainer.teaching.rules_text import rule_title
from explainer.text.strings import LANGUAGES, Words
from explainer.widgets.html import aria, h, icon
from explainer.widgets.notices import notice, way
from explainer.widgets.page import Page, Visit

WORDS_A_SECOND = 2.5  # English, aloud
ROUNDED_TO = 10  # seconds


def script_seconds(guide: HostGuide[Any]) -> int:
    words = sum(len(paragraph.split()) for part in guide.script(Words("en")).values() for paragraph in part)
    return round(words / WORDS_A_SECOND / ROUNDED_TO) * ROUNDED_TO


def _progress(t: Words, guide: HostGuide[Any], done: list[str]) -> str:
    return t("host.ready") if len(done) == len(guide.steps) else t("host.ticked", n=len(done), of=len(guide.steps))


def _laid_table(t: Words, guide: HostGuide[Any]) -> Markup:
    """One picture to a screen reader: the checklist beside it says the same."""
    game = GAMES[guide.tonight.game]
    pieces = game.laid_table(game.narrator(t), guide)
    return h("div.table.felt.laid", pieces, data_game=game.id, role="img", aria_label=t("ui.table"))


def _setup(visit: Visit, guide: HostGuide[Any], done: list[str]) -> Markup:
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
    return h(
        "section", h("h2", t("host.setup", n=guide.tonight.players)), h("div.columns", _laid_table(t, guide), checklist)
    )


def _script(t: Words, guests: Words, guide: HostGuide[Any]) -> Markup:
    cards = (
        h(
            "div",
            h("h3", guests(f"host.heading.{heading}")),
            h("ol", [h("li", line) for line in lines]) if heading == "forgotten" else [h("p", line) for line in lines],
            cls=f"cue-{heading}",
        )
        for heading, lines in guide.script(guests).items()
    )
    return h(
        "section",
        h("div", h("h2", t("host.script")), h("p.aside", t("host.script_help", seconds=script_seconds(guide)))),
        h("div.cues", cards, lang=guests.lang),
    )


def _at_the_table(visit: Visit, guide: HostGuide[Any]) -> Markup:
    t, game = visit.t, guide.tonight.game

    def link(name: str, mark: str, url: str) -> Markup:
        return way("a.way", mark, t(f"host.{name}"), t(f"host.{name}_help"), href=url)

    ways = (
        way("a.way", "flow", t("table.way"), t("table.way_help"), href=visit.url("table", game=game)),
        link("search", "joker-ask", visit.url("search", game=game)),
        sheet_button(visit, guide.tonight),
        way("a.way", "game", t("box.title"), t("box.way_help"), href=visit.url("box", game=game)),
        [link(own.path, own.icon, visit.url(own.path)) for own in GAMES[game].pages],
    )
    return h("section", h("h2", t("host.at_table")), h("div.ways", ways))


def page(visit: Visit) -> Page:
    game = chosen_game(visit)
    if not game:
        return game_chooser(visit)
    kept = places_of(visit)
    visit = with_kept_choices(visit, kept, game)
    t, tonight = visit.t, asked_table(visit, game)
    guests = visit.params.get("guests") if visit.params.get("guests") in LANGUAGES else None
    fault = players_fault(visit, game, "host.bad_players", n=tonight.players)
    host = replace(visit, tonight=tonight)
    guest, guide = replace(host, t=Words(guests or t.lang)), host_guide(GAMES[tonight.game], tonight)
    done = ticked(visit, guide, kept.games[game].host)
    body = h(
        "div.hosting",
        h("div", notice(fault) if fault else None),
        invitation(host, guest, tonight),
        _setup(host, guide, done),
        _script(t, guest.t, guide),
        _at_the_table(host, guide),
    )
    params = {"game": game, "players": visit.params.get("players", "")[:20], "guests": guests, "done": ".".join(done)}
    if visit.tonight_for(game):
        params["tonight"] = str(tonight)
    announce = _progress(t, guide, done) if visit.ops else message(host, tonight)[-1]
    title = t("host.page_title", game=t(f"{game}.short_title"))
    remember = after_hosting(visit, kept, guide, done).stored_over(kept)
    return Page(title, body, params, t("host.description"), game, remember=remember, announce=announce)
