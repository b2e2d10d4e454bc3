"""One step, as lessons and drills lay it out: a few sentences, the table, and what came of the decision."""

from collections.abc import Sequence
from itertools import dropwhile

from markupsafe import Markup

from explainer.engine.flow import Phase
from explainer.engine.moves import Event
from explainer.teaching.diagram import side_phases
from explainer.text.markdown import plain
from explainer.text.narration import Narrator
from explainer.ui.html import Child, h
from explainer.ui.page import Visit
from explainer.ui.rule_links import event_log


def step_header(back: str, back_label: str, place: str, title: str, *more: Child, **attributes: object) -> Markup:
    """The way back, where this is, and the page's h1."""
    leave = h("a.icon-button.back", href=back, aria_label=back_label)
    return h("header.lesson-header", leave, h("div", h("p", place), h("h1", title)), more, **attributes)


def task_line(task: str) -> Markup | None:
    return h("p.task", plain(task)) if task else None


def step_section(title: str, prompt: Child, table: Child, outcome: Child = None, focus: str | None = None) -> Markup:
    """With `focus`, a new value brings the step's top into view."""
    text = h("div.prompt", h("h2", title, data_start=True), prompt, data_focus=focus, data_block="start")
    return h("section.cell", text, h("div.play", table), outcome)


def outcome(visit: Visit, tone: str, focus: str, *children: Child) -> Markup:
    """`tone` is right, other (legal, but not what was asked), wrong or illegal."""
    return h("div.outcome", h("p.verdict", visit.t(f"ui.verdict.{tone}")), children, cls=tone, data_focus=focus)


def folded_log(visit: Visit, words: Narrator, events: Sequence[Event], name: str) -> Markup | None:
    """`name` tells this log from the last one, so that it starts folded."""
    summary = h("summary", visit.t("ui.what_happened"))
    return h("details.fold.small", summary, event_log(visit, words, events), cls=f"log-{name}") if events else None


def _way_through(words: Narrator, phase: str) -> Sequence[Phase]:
    """Tonight's phases or the usual game's, or for a variant's own phase the set-up, that phase and what follows."""
    game = words.rules
    if words.tonight and any(played.id == phase for played in words.tonight.phases):
        return words.tonight.phases
    if phase in side_phases(game):
        return [game.phases[0], *dropwhile(lambda known: known.id != phase, game.phases)]
    return [known for known in game.phases if known.id not in side_phases(game)]


def phase_strip(visit: Visit, words: Narrator, phase: str) -> Markup:
    """Where in the round this is or, outside a round, where in the game. It leads to the diagrams."""
    phases = words.rules.phases
    loop = next(known.loop for known in phases if known.id == phase)
    if loop:
        stops = {known.id: f"phase.{known.id}" for known in phases if known.loop == loop}
    else:
        played = words.tonight.phases if words.tonight else ()
        way = played if any(known.id == phase for known in played) else _way_through(words, phase)
        stops = {p.loop or p.id: f"loop.{p.loop}" if p.loop else f"phase.{p.id}" for p in way}
    items = (
        h("li", words.say(f"{key}.short"), aria_current="step" if stop == phase else None)
        for stop, key in stops.items()
    )
    label = visit.t("ui.where", phase=words.say(f"phase.{phase}.title"))
    return h("a.phases", h("ol", items), href=visit.url("flow", game=words.game), aria_label=label)
