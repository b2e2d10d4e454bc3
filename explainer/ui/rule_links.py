"""Text that leads to the rules: prose with its links, a link to one rule, and a log of events."""

from collections.abc import Iterable

from markupsafe import Markup

from explainer.engine.game import AnyGame
from explainer.engine.moves import Event
from explainer.teaching.rules_text import rule_title, rulings
from explainer.text.markdown import to_html
from explainer.text.narration import Narrator
from explainer.ui.html import h, icon
from explainer.ui.page import Visit


def prose(visit: Visit, game: str, source: str) -> Markup:
    """Our own Markdown, with its `#rule` links made real."""
    rules_page = visit.rule_url(game, "")
    return to_html(source, lambda rule: f"{rules_page}&rule={rule}")


def rule_link(visit: Visit, game: AnyGame, rule: str) -> Markup:
    title = rule_title(game, rule, visit.t.lang, visit.tonight)
    return h("a.rule-link", icon("rules"), visit.t("ui.rule_link", title=title), href=visit.rule_url(game.id, rule))


def ruling_mark(visit: Visit, game: AnyGame, rules: Iterable[str]) -> Markup | None:
    """A small mark that opens our rulings on these rules. None if we have made none."""
    notes = [note for rule in dict.fromkeys(rules) for note in rulings(game, rule, visit.t.lang, visit.tonight)]
    if not notes:
        return None
    return h("details.ruling-mark", h("summary", visit.t("ui.basis.ruling")), prose(visit, game.id, "\n\n".join(notes)))


def event_log(visit: Visit, words: Narrator, events: Iterable[Event]) -> Markup:
    """Each line links to its rule."""
    lines = (h("li", h("a", words.event(event), href=visit.rule_url(words.game, event.rule))) for event in events)
    return h("ul.log", lines)
