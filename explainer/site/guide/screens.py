"""The guide's two screens: who is playing, and the frame around a moment of the game."""

from collections.abc import Sequence

from markupsafe import Markup

from explainer.engine.tonight import Tonight
from explainer.games.guide import GuideScreen, Sitting, pack_names
from explainer.site.common.choosing import tonight_note, tonight_picker, tonight_words
from explainer.teaching.rules_text import rule_sections
from explainer.ui.box_line import box_line
from explainer.ui.html import Child, h, icon
from explainer.ui.page import Visit
from explainer.ui.rule_links import prose

BEGIN, UNDO, NAME = "begin", "undo", "name"  # ops


def _name_fields(visit: Visit, names: Sequence[str]) -> Markup:
    def field(seat: int, name: str) -> Markup:
        usual = visit.t("guide.player", n=seat + 1)
        entry = h(
            "input",
            id=f"guide-name-{seat}",
            type="text",
            value=name,
            placeholder=usual,
            aria_label=visit.t("guide.name_of", player=usual),
            data_edit=f"{NAME} {seat}",
            autocomplete="off",
            spellcheck="false",
        )
        return h("label", icon(f"seat{seat}"), entry)

    return h("div.guide-names", (field(seat, name) for seat, name in enumerate(names)))


def start_screen(visit: Visit, tonight: Tonight, names: Sequence[str], above: Child) -> Markup:
    t, game = visit.t, tonight.game

    def url(other: Tonight) -> str:
        return visit.url("table", game=game, names=pack_names(names), tonight=other)

    seating = h("p.aside", t("guide.names_help"), " ", t(key) if t.has(key := f"{game}.guide.first_seat") else None)
    return h(
        "div.narrow.guide-start",
        h("div.banner", h("h1", h("small", t(f"{game}.title")), " ", t("guide.title"))),
        h("div", above),
        h("p", t("guide.description")),
        box_line(visit, game),
        tonight_picker(visit, tonight, url),
        h("section", h("h2", t("guide.names")), seating, _name_fields(visit, names[: tonight.players])),
        h("div.guide-foot", h("button.button", t("guide.begin"), type="button", data_do=BEGIN)),
        data_awake=True,
    )


def _flow(sitting: Sitting, tonight: Tonight, screen: GuideScreen) -> Markup:
    """The phases of this round, or else the whole game, with each kind of round as one stop."""
    loop = next(phase.loop for phase in tonight.rules.phases if phase.id == screen.phase)
    if loop and not screen.whole_round:
        now, stops = f"phase.{screen.phase}", [f"phase.{phase.id}" for phase in tonight.phases if phase.loop == loop]
    else:
        by_phase = {phase.id: f"loop.{phase.loop}" if phase.loop else f"phase.{phase.id}" for phase in tonight.phases}
        now, stops = by_phase[screen.phase], list(dict.fromkeys(by_phase.values()))
    items = (
        h("li", sitting.words.say(f"{stop}.short"), aria_current="step" if stop == now else None) for stop in stops
    )
    return h("ol.guide-flow", items, aria_label=sitting.visit.t("ui.tab.flow"))


def _rule(visit: Visit, tonight: Tonight, rule: str) -> Markup:
    text = rule_sections(tonight.rules, visit.t.lang, tonight)[rule]
    return h(
        "details.fold.guide-rule",
        h("summary", icon("rules"), visit.t("guide.rule", title=text.title)),
        h("div", prose(visit, tonight.game, text.body)),
        h("a.rule-link", visit.t("guide.all_rules"), href=visit.rule_url(tonight.game, rule)),
        id=f"guide-rule-{rule}",
    )


def _more(sitting: Sitting, tonight: Tonight, anew: str) -> Markup:
    visit, t = sitting.visit, sitting.visit.t
    return h(
        "details.fold.small",
        h("summary", t("guide.more")),
        tonight_note(visit, " · ".join(tonight_words(visit, tonight))),
        _name_fields(visit, sitting.names),
        h(
            "div.row",
            h("a.button.quiet", t("host.search"), href=visit.url("search", game=tonight.game)),
            h("a.button.quiet", t("guide.anew"), href=anew),
        ),
        id="guide-more",
    )


def title_of(sitting: Sitting, screen: GuideScreen) -> str:
    return screen.title or sitting.words.say(f"phase.{screen.phase}.title")


def game_screen(sitting: Sitting, tonight: Tonight, screen: GuideScreen, anew: str, above: Child) -> Markup:
    visit, t = sitting.visit, sitting.visit.t
    rule = screen.rule or next(phase.rule for phase in tonight.rules.phases if phase.id == screen.phase)
    heading = h("h1", h("small", screen.where), " ", title_of(sitting, screen))
    undo = h("button.chip", t("guide.undo"), type="button", data_do=f"{UNDO} {sitting.taps_made}", id="guide-undo")
    onward = screen.onward or (h("a.button", t("guide.anew"), href=anew) if screen.over else None)
    coming = h("p", t("guide.coming", what=screen.coming)) if screen.coming else None
    return h(
        "div.table-guide",
        h("div.guide-notices", above),
        h("header", heading, undo),
        _flow(sitting, tonight, screen),
        h("div.guide-board.felt", screen.board, data_game=tonight.game) if screen.board else None,
        h("div.guide-now", screen.now),
        h("div.guide-aids", _rule(visit, tonight, rule), _more(sitting, tonight, anew)),
        h("div.guide-foot", coming, onward) if coming or onward else None,
        data_awake=True,
    )
