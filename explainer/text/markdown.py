"""Markdown files as sections by id, and Markdown as HTML.

A heading that ends in `{#id}` starts a section. `[words](#rule.id)` links to a rule of the same game.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from markdown_it import MarkdownIt
from markdown_it.renderer import RendererHTML
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from markdown_it.utils import EnvType, OptionsDict
from markupsafe import Markup

HEADING = re.compile(r"(.*?)\s*\{#([\w.+-]+)\}")
BOLD_BEFORE_PARTICLE = re.compile(r"\*\*(?=\S)([^*\n]*[^\w\s*])\*\*(?=[가-힣])")


@dataclass(frozen=True, slots=True)
class Section:
    id: str  # empty under a heading that has none
    level: int
    title: str
    body: str


def _bold_before_particle(state: StateInline, silent: bool) -> bool:
    """CommonMark leaves the asterisks in `**품평(4단계)**에서`: bold that ends in punctuation, then a particle."""
    found = BOLD_BEFORE_PARTICLE.match(state.src, state.pos, state.posMax)
    if not found:
        return False
    if not silent:
        state.push("strong_open", "strong", 1)
        state.push("text", "", 0).content = found[1]
        state.push("strong_close", "strong", -1)
    state.pos = found.end()
    return True


_parser = MarkdownIt("commonmark", {"html": False}).enable("table").disable("image")
_parser.inline.ruler.before("emphasis", "bold_before_particle", _bold_before_particle)
_parsed = lru_cache(maxsize=2048)(_parser.parse)


def sections(source: str) -> list[Section]:
    lines = source.splitlines()
    headings = [
        (opening.map, int(opening.tag[1]), inline.content)
        for opening, inline in pairwise(_parser.parse(source))
        if opening.type == "heading_open" and opening.map
    ]
    ends = [span[0] for span, _, _ in headings[1:]] + [len(lines)]
    found = []
    for (span, level, heading), end in zip(headings, ends, strict=False):
        named = HEADING.fullmatch(heading)
        title, section_id = named.groups() if named else (heading, "")
        found.append(Section(section_id, level, title, "\n".join(lines[span[1] : end]).strip()))
    return found


def _inline(tokens: list[Token]) -> Iterator[Token]:
    return (child for token in tokens for child in token.children or ())


def links(source: str) -> list[str]:
    return [str(token.attrs["href"]) for token in _inline(_parser.parse(source)) if token.type == "link_open"]


def plain(source: str) -> str:
    """The words alone."""
    blocks = (token.children for token in _parsed(source) if token.children)
    return " ".join("".join(" " if c.type == "softbreak" else c.content for c in block) for block in blocks)


def _link_open(renderer: RendererHTML, tokens: Sequence[Token], index: int, options: OptionsDict, env: EnvType) -> str:
    href = str(tokens[index].attrs["href"])
    to_rule = href.startswith("#")  # any other link leaves the site, so it gets a tab of its own
    link = tokens[index].copy(
        attrs={"href": env["rule_url"](href[1:])} if to_rule else {"href": href, "target": "_blank"}
    )
    return f"<a{renderer.renderAttrs(link)}>"


_parser.add_render_rule("link_open", _link_open)


def to_html(source: str, rule_url: Callable[[str], str]) -> Markup:
    return Markup(_parser.renderer.render(_parsed(source), _parser.options, {"rule_url": rule_url}))
