"""Each game's rules.md, by rule id, with the engine's figures filled in."""

from dataclasses import replace
from functools import cache

from explainer.engine import AnyGame
from explainer.text.files import ContentError, UnreadableError, read_text
from explainer.text.folders import CONTENT
from explainer.text.markdown import Section, sections
from explainer.text.strings import fill


@cache
def rule_sections(game: AnyGame, lang: str) -> dict[str, Section]:
    """In reading order: `title`, `summary`, then `part.*` headings with their rules. Raises ContentError."""
    figures, path = game.figures, CONTENT / lang / game.id / "rules.md"
    try:
        return {
            section.id: replace(section, title=fill(section.title, figures), body=fill(section.body, figures))
            for section in sections(read_text(path))
        }
    except UnreadableError as error:
        raise ContentError(path, error) from error
    except KeyError as error:
        raise ContentError(path, f"unknown placeholder {error}") from error


def rule_title(game: AnyGame, rule: str, lang: str) -> str:
    return rule_sections(game, lang)[rule].title
