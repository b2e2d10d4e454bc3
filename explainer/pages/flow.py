"""/flow: the Graphviz diagrams, each beside its phases' lessons and rules."""

import re
from collections.abc import Iterable

import graphviz
from markupsafe import Markup

from explainer.catalog import GAMES
from explainer.engine import Phase
from explainer.pages.choosing import chosen_game, game_chooser, game_header
from explainer.pages.learn.lesson_list import lesson_url
from explainer.teaching import diagram
from explainer.teaching.lessons.library import lesson_for_phase
from explainer.text.narration import Narrator
from explainer.widgets.html import h, icon
from explainer.widgets.page import Page, Visit


def _phase_url(visit: Visit, game: str, node: str) -> str:
    """A round's box leads to its first phase."""
    phase = next(phase for phase in GAMES[game].phases if node in (phase.id, phase.loop))
    lesson = lesson_for_phase(game, phase.id)
    return lesson_url(visit, lesson) if lesson else visit.rule_url(game, phase.rule)


def drawn(visit: Visit, game: str, graph: graphviz.Digraph, name: str) -> Markup:
    """Graphviz numbers its ids anew in each graph and titles its parts with our node ids, so both are dropped."""
    svg = re.sub(r'<!--.*?-->|<title>.*?</title>| id="[^"]*"', "", diagram.to_svg(graph.source), flags=re.S)
    svg = re.sub(
        rf'xlink:href="{diagram.LINK_MARK}(\w+)"',
        lambda node: Markup('href="{}"').format(_phase_url(visit, game, node[1])),
        svg,
    )
    return h("div.diagram", Markup(svg), role="group", aria_label=name)


def _section(visit: Visit, game: str, title: str, graph: graphviz.Digraph, phases: Iterable[Phase]) -> Markup:
    t, words = visit.t, Narrator(visit.t, game)
    rows = (
        h(
            "li",
            h("b", words.say(f"phase.{phase.id}.title")),
            h("a.rule-link", icon("learn"), t("ui.lesson"), href=_phase_url(visit, game, phase.id)),
            h("a.rule-link", icon("rules"), t("ui.tab.rules"), href=visit.rule_url(game, phase.rule)),
        )
        for phase in phases
    )
    return h("section.flow", h("h2", title), drawn(visit, game, graph, title), h("ul.stops", rows))


def page(visit: Visit) -> Page:
    game = chosen_game(visit)
    if not game:
        return game_chooser(visit)
    t, words, phases = visit.t, Narrator(visit.t, game), GAMES[game].phases
    sections = [_section(visit, game, t("ui.whole_game"), diagram.whole_game(words), (p for p in phases if not p.loop))]
    for loop in diagram.loops(GAMES[game]):
        in_round = (phase for phase in phases if phase.loop == loop)
        sections.append(
            _section(visit, game, words.say(f"loop.{loop}.heading"), diagram.one_round(words, loop), in_round)
        )
    body = h(
        "div", game_header(visit, game, t("ui.tab.flow")), h("p.aside", t("ui.flow_help")), h("div.flows", sections)
    )
    return Page(f"{t('ui.tab.flow')} · {words.say('short_title')}", body, {"game": game}, t("ui.flow_help"), game)
