"""Text that leads to the rules: prose with its links, a link to one rule, and a log of events."""

from collections.abc import Iterable
from functools import lru_cache

from markupsafe import Markup

from explainer.engine import Event
from explainer.teaching.rules_text import rule_title
from explainer.text.markdown import to_html
from explainer.text.narration import Narrator
from explainer.widgets.html import h, icon
from explainer.widgets.page import Visit

RULE_MARK = "rule:"


@lru_cache(maxsize=2048)
def _rendered(source: str) -> str:
    return str(to_html(source, lambda rule: RULE_MARK + rule))


def prose(visit: Visit, game: str, source: str) -> Markup:
    """Our own Markdown, with its `#rule` links made real."""
    start = Markup('href="{}').format(visit.rule_url(game, "") + "&rule=")
    return Markup(_rendered(source).replace(f'href="{RULE_MARK}', start))


def rule_link(visit: Visit, game: str, rule: str) -> Markup:
    return h("a.rule-link", icon("rules"), rule_title(game, rule, visit.t.lang), href=visit.rule_url(game, rule))


def event_log(visit: Visit, words: Narrator, events: Iterable[Event]) -> Markup:
    """Each line links to its rule."""
    lines = (h("li", h("a", words.event(event), href=visit.rule_url(words.game, event.rule))) for event in events)
    return h("ul.log", lines)
