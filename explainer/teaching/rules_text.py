"""Each game's rules.md, by rule id, with the engine's figures filled in."""

from dataclasses import replace
from functools import cache

from explainer.engine import AnyGame
from explainer.text.files import read_text
from explainer.text.folders import CONTENT
from explainer.text.markdown import Section, sections
from explainer.text.strings import fill


@cache
def rule_sections(game: AnyGame, lang: str) -> dict[str, Section]:
    """In reading order: `title`, `summary`, then `part.*` headings with their rules."""
    figures = game.figures
    return {
        section.id: replace(section, title=fill(section.title, figures), body=fill(section.body, figures))
        for section in sections(read_text(CONTENT / lang / game.id / "rules.md"))
    }


def rule_title(game: AnyGame, rule: str, lang: str) -> str:
    return rule_sections(game, lang)[rule].title
