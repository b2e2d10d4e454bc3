"""/host: an invitation, the set-up as a checklist, and a script to read aloud.

`guests` is the guests' language, and `done` lists the steps ticked off, so that they outlast a look at a rule.
"""

from dataclasses import replace

from markupsafe import Markup

from explainer.kit import Kit, kit_for
from explainer.rules_text import rule_title
from explainer.text.strings import LANGUAGES, Words
from explainer.ui.choosing import asked_table, chosen_game, game_chooser, players_fault
from explainer.ui.html import aria, h, icon
from explainer.ui.page import Page, Visit
from explainer.ui.pages.host.invite import invitation, message
from explainer.ui.pages.host.table import set_table
from explainer.ui.pages.print import sheet_button
from explainer.ui.parts import notice, way

WORDS_A_SECOND = 2.5  # English, aloud
ROUNDED_TO = 10  # seconds


def script_seconds(kit: Kit) -> int:
    words = sum(len(paragraph.split()) for part in kit.script(Words("en")).values() for paragraph in part)
    return round(words / WORDS_A_SECOND / ROUNDED_TO) * ROUNDED_TO


def _ticked(visit: Visit, kit: Kit) -> list[str]:
    done = set(visit.params.get("done", "").split("."))
    for op in visit.ops:
        match op:
            case ("tick", step):
                done ^= {step}
    return [step for step in kit.steps if step in done]


def _progress(t: Words, kit: Kit, done: list[str]) -> str:
    return t("host.ready") if len(done) == len(kit.steps) else t("host.ticked", n=len(done), of=len(kit.steps))


def _setup(visit: Visit, kit: Kit, done: list[str]) -> Markup:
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
                aria_label=t("host.rule_for", title=rule_title(game, rule, t.lang)),
            ),
        )
        for step, rule in kit.steps.items()
    )
    checklist = h("div", h("ol.checklist", rows), h("p.aside", _progress(t, kit, done)))
    return h("section", h("h2", t("host.setup", n=kit.tonight.players)), h("div.columns", set_table(t, kit), checklist))


def _script(t: Words, guests: Words, kit: Kit) -> Markup:
    cards = (
        h(
            "div",
            h("h3", guests(f"host.heading.{heading}")),
            h("ol", [h("li", line) for line in lines]) if heading == "forgotten" else [h("p", line) for line in lines],
            cls=f"cue-{heading}",
        )
        for heading, lines in kit.script(guests).items()
    )
    return h(
        "section",
        h("div", h("h2", t("host.script")), h("p.aside", t("host.script_help", seconds=script_seconds(kit)))),
        h("div.cues", cards, lang=guests.lang),
    )


def _at_the_table(visit: Visit, kit: Kit) -> Markup:
    t, game = visit.t, kit.tonight.game

    def link(name: str, mark: str, url: str) -> Markup:
        return way("a.way", mark, t(f"host.{name}"), t(f"host.{name}_help"), href=url)

    ways = (
        link("search", "joker-ask", visit.url("search", game=game)),
        sheet_button(visit, kit.tonight),
        link("score", "score", visit.url("score")) if game == "frenzy" else None,
    )
    return h("section", h("h2", t("host.at_table")), h("div.ways", ways))


def page(visit: Visit) -> Page:
    game = chosen_game(visit)
    if not game:
        return game_chooser(visit)
    t, tonight = visit.t, asked_table(visit, game)
    guests = visit.params.get("guests") if visit.params.get("guests") in LANGUAGES else None
    fault = players_fault(visit, game, "host.bad_players", n=tonight.players)
    host = replace(visit, tonight=tonight)
    guest, kit = replace(host, t=Words(guests or t.lang)), kit_for(tonight)
    done = _ticked(visit, kit)
    body = h(
        "div.hosting",
        h("div", notice(fault) if fault else None),
        invitation(host, guest, tonight),
        _setup(host, kit, done),
        _script(t, guest.t, kit),
        _at_the_table(host, kit),
    )
    params = {"game": game, "players": visit.params.get("players", "")[:20], "guests": guests, "done": ".".join(done)}
    if visit.tonight_for(game):
        params["tonight"] = str(tonight)
    announce = _progress(t, kit, done) if visit.ops else message(host, tonight)[-1]
    title = t("host.page_title", game=t(f"{game}.short_title"))
    return Page(title, body, params, t("host.description"), game, announce=announce)
