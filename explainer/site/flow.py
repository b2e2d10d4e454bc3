"""/flow: the Graphviz diagrams, whose boxes lead to the lessons."""

from markupsafe import Markup

from explainer.catalog import GAMES
from explainer.site.common.choosing import chosen_game, game_chooser, game_header
from explainer.site.common.diagrams import drawn_diagram
from explainer.site.learn.lesson_list import lesson_url
from explainer.teaching.diagram import WHOLE_GAME, Diagram, diagrams
from explainer.teaching.lessons.showing import step_for_phase
from explainer.text.narration import Narrator
from explainer.ui.html import h
from explainer.ui.page import Page, Visit


def _phase_url(visit: Visit, game: str, node: str) -> str:
    """A round's node leads to its first phase."""
    phase = next(phase for phase in GAMES[game].rules.phases if node in (phase.id, phase.loop))
    step = step_for_phase(GAMES[game], phase, visit.tonight)
    return lesson_url(visit, *step) if step else visit.rule_url(game, phase.rule)


def _section(visit: Visit, words: Narrator, loop: str, diagram: Diagram) -> Markup:
    t, game = visit.t, words.game
    title = t("ui.whole_game") if loop == WHOLE_GAME else words.say(f"loop.{loop}.heading")
    drawn = drawn_diagram(game, diagram, title, lambda node: {"href": _phase_url(visit, game, node)})
    return h("section.flow", h("h2", title), drawn)


def page(visit: Visit) -> Page:
    game = chosen_game(visit)
    if not game:
        return game_chooser(visit)
    t, words = visit.t, GAMES[game].narrator(visit.t, tonight=visit.tonight)
    sections = [_section(visit, words, loop, diagram) for loop, diagram in diagrams(words).items()]
    body = h(
        "div", game_header(visit, game, t("ui.tab.flow")), h("p.aside", t("ui.flow_help")), h("div.flows", sections)
    )
    return Page(f"{t('ui.tab.flow')} · {words.say('short_title')}", body, {"game": game}, t("ui.flow_help"), game)
