"""/hosting: how to get a link that guests can open, from content/<lang>/hosting.md.

Each second-level heading is one way, the shortest first. What stands under a third-level heading is folded.
"""

from functools import cache

from markupsafe import Markup

from explainer.text.files import read_text
from explainer.text.folders import CONTENT
from explainer.text.markdown import Section, plain, sections, to_html
from explainer.ui.html import h
from explainer.ui.page import Page, Visit


@cache
def _guide(lang: str) -> list[Section]:
    return sections(read_text(CONTENT / lang / "hosting.md"))


def _body(section: Section) -> Markup:
    return to_html(section.body, rule_url=str)


def page(visit: Visit) -> Page:
    opening, *rest = _guide(visit.t.lang)
    ways: list[list[Markup]] = []
    for section in rest:
        if section.level == 2:
            ways.append([h("h2", section.title), _body(section)])
        else:
            ways[-1].append(h("details.fold", h("summary", section.title), _body(section)))
    body = h("div.narrow.guide", h("h1", opening.title), _body(opening), [h("section.panel", way) for way in ways])
    return Page(opening.title, body, {}, plain(opening.body))
