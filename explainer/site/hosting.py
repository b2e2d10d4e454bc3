"""/hosting: how to get a link that guests can open, from content/<lang>/hosting.md.

The first second-level heading is the easiest way. Each later one is folded, with the headings under it.
"""

import re
from functools import cache

from markupsafe import Markup

from explainer.options import repository
from explainer.text.files import read_text
from explainer.text.folders import CONTENT
from explainer.text.markdown import Section, plain, sections, to_html
from explainer.ui.html import h
from explainer.ui.page import Page, Visit

FORK_LINK = re.compile(r"\[([^]]*)\]\((?:\.\./)+fork\)")  # relative, so that it works where GitHub shows the file


@cache
def _guide(lang: str, on_github: str) -> list[Section]:
    link = rf"[\1](https://github.com/{on_github}/fork)" if on_github else r"\1"
    return sections(FORK_LINK.sub(link, read_text(CONTENT / lang / "hosting.md")))


def _body(section: Section) -> Markup:
    return to_html(section.body, rule_url=str)


def _fold(section: Section, inner: list[Section]) -> Markup:
    parts = ([h("h3", part.title), _body(part)] for part in inner)
    return h("details.fold", h("summary", section.title), _body(section), parts)


def page(visit: Visit) -> Page:
    opening, easiest, *rest = _guide(visit.t.lang, repository())
    folds: list[tuple[Section, list[Section]]] = []
    for section in rest:
        if section.level == 2:
            folds.append((section, []))
        else:
            folds[-1][1].append(section)
    body = h(
        "div.narrow.guide",
        h("h1", opening.title),
        _body(opening),
        h("section.panel", h("h2", easiest.title), _body(easiest)),
        h("div", (_fold(*fold) for fold in folds)),
    )
    return Page(opening.title, body, {}, plain(opening.body))
