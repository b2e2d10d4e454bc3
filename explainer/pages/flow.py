"""/flow: the Graphviz diagrams, each beside its phases' lessons and rules."""

from collections.abc import Iterable

import graphviz
from markupsafe import Markup

from explainer.catalog import GAMES
from explainer.engine import Phase
from explainer.pages.choosing import chosen_game, game_chooser, game_header
from explainer.pages.learn.lesson_list import lesson_url
from explainer.teaching import diagram
from explainer.teaching.lessons.library import lesson_for_phase
from explainer.widgets.html import h, icon
from explainer.widgets.page import Page, Visit


def _phase_url(visit: Visit, game: str, node: str) -> str:
    """A round's box leads to its first phase."""
    phase = next(phase for phase in GAMES[game].rules.phases if node in (phase.id, phase.loop))
    lesson = lesson_for_phase(GAMES[game], phase.id)
    return lesson_url(visit, lesson) if lesson else visit.rule_url(game, phase.rule)


def _svg(visit: Visit, game: str, shape: diagram.Shape) -> Markup:
    children = (part if isinstance(part, str) else _svg(visit, game, part) for part in shape.children)
    return h(shape.tag, children, href=_phase_url(visit, game, shape.node) if shape.node else None, **shape.attributes)


def drawn(visit: Visit, game: str, graph: graphviz.Digraph, name: str) -> Markup:
    shape = diagram.lay_out(graph.source)
    width = shape.attributes["viewBox"].split()[2]
    return h("div.diagram", _svg(visit, game, shape), role="group", aria_label=name, style=f"--units:{width}")


def _section(visit: Visit, game: str, title: str, graph: graphviz.Digraph, phases: Iterable[Phase]) -> Markup:
    t, words = visit.t, GAMES[game].narrator(visit.t)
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
    t, words, phases = visit.t, GAMES[game].narrator(visit.t), GAMES[game].rules.phases
    sections = [_section(visit, game, t("ui.whole_game"), diagram.whole_game(words), (p for p in phases if not p.loop))]
    for loop in diagram.loops(words.rules):
        in_round = (phase for phase in phases if phase.loop == loop)
        sections.append(
            _section(visit, game, words.say(f"loop.{loop}.heading"), diagram.one_round(words, loop), in_round)
        )
    body = h(
        "div", game_header(visit, game, t("ui.tab.flow")), h("p.aside", t("ui.flow_help")), h("div.flows", sections)
    )
    return Page(f"{t('ui.tab.flow')} · {words.say('short_title')}", body, {"game": game}, t("ui.flow_help"), game)
