"""Each game's rules.md, by rule id, as it reads with tonight's settings, with the engine's figures filled in.

A heading such as `{#final.secret+mode.extreme}` holds a variant text: what the rule says with those choices.
Its prose takes the place of the rule's prose, and its notes that of the rule's notes. The last one that fits wins.
A line that starts with `@CONDITION` stays only where that holds, as in a lesson.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from pathlib import Path

from explainer.engine.faults import located
from explainer.engine.game import AnyGame
from explainer.engine.tonight import Tonight, for_game, spelled
from explainer.teaching.lessons.conditions import lines_at
from explainer.text.files import read_text
from explainer.text.folders import CONTENT
from explainer.text.markdown import Section, sections
from explainer.text.strings import Words, fill, placeholders_checked


@dataclass(frozen=True, slots=True)
class RuleText:
    title: str
    prose: tuple[str, ...]  # blocks of Markdown
    notes: tuple[str, ...]  # block quotes, each led by its label in bold

    @classmethod
    def of(cls, section: Section, game: AnyGame, tonight: Tonight | None) -> "RuleText":
        """Raises FaultError."""
        figures = tonight.figures if tonight else game.figures
        with placeholders_checked():
            title, body = fill(section.title, figures), fill(lines_at(section.body, game, tonight), figures)
        blocks = [block.strip() for block in body.split("\n\n") if block.strip()]
        notes = tuple(block for block in blocks if block.startswith(">"))
        return cls(title, tuple(block for block in blocks if block not in notes), notes)

    @property
    def body(self) -> str:
        return "\n\n".join((*self.prose, *self.notes))


def variant_of(section: Section) -> tuple[str, list[str]]:
    """The id that a section is about, and the choices that it is written for: none, unless it is a variant text."""
    name, *marks = section.id.split("+")
    return name, marks


def _path(game: AnyGame, lang: str) -> Path:
    return CONTENT / lang / game.id / "rules.md"


@cache
def _written(game: AnyGame, lang: str) -> list[Section]:
    return sections(read_text(_path(game, lang)))


def holds_at(section: Section, tonight: Tonight) -> bool:
    """Whether a variant text is for these settings. A rule's counts only while a choice replaces that rule."""
    name, marks = variant_of(section)
    return set(marks) <= set(tonight.marks) and (name in tonight.replaced or name not in tonight.rules.rulebook.ids)


def _with_answers(text: RuleText, rule: str, t: Words, tonight: Tonight) -> RuleText:
    """Its notes are led by each point that the host's rulebook settles, and are dropped if it settles them all."""
    for setting in tonight.by_the_book(rule):
        answer = t(
            f"{tonight.game}.setting.{setting.name}.{spelled(tonight.settings[setting.name])}", **tonight.figures
        )
        rest = () if setting.lookup and setting.lookup.whole else text.notes
        said = t("rulebook.note_in_part" if rest else "rulebook.note", answer=answer)
        text = replace(text, notes=(f"> **{t('rulebook.basis')}.** {said}", *rest))
    return text


def book_at(written: Iterable[Section], game: AnyGame, tonight: Tonight | None) -> dict[str, RuleText]:
    """Raises as `RuleText.of` does."""
    book: dict[str, RuleText] = {}
    for section in written:
        name, marks = variant_of(section)
        if not marks:
            book[name] = RuleText.of(section, game, tonight)
        elif tonight and holds_at(section, tonight):
            usual, variant = book[name], RuleText.of(section, game, tonight)
            book[name] = RuleText(variant.title, variant.prose or usual.prose, variant.notes or usual.notes)
    return book


@lru_cache(maxsize=64)
def _book(game: AnyGame, lang: str, tonight: Tonight | None) -> dict[str, RuleText]:
    with located(_path(game, lang)):
        book = book_at(_written(game, lang), game, tonight)
    if tonight and tonight.answers:
        return {name: _with_answers(text, name, Words(lang), tonight) for name, text in book.items()}
    return book


def rule_sections(game: AnyGame, lang: str, tonight: Tonight | None = None) -> dict[str, RuleText]:
    """In reading order: `title`, `summary`, then `part.*` headings with their rules. Raises FaultError."""
    return _book(game, lang, for_game(game.id, tonight))


def rule_title(game: AnyGame, rule: str, lang: str, tonight: Tonight | None = None) -> str:
    return rule_sections(game, lang, tonight)[rule].title


def rulings(game: AnyGame, rule: str, lang: str, tonight: Tonight | None = None) -> list[str]:
    """The notes in which we settle what no source does, without their label, after what the rulebook says of them."""
    label = f"> **{Words(lang)('ui.basis.ruling')}.**"
    notes = rule_sections(game, lang, tonight)[rule].notes
    ours = [note.removeprefix(label).strip() for note in notes if note.startswith(label)]
    settled = len(tonight.by_the_book(rule)) if ours and tonight and tonight.game == game.id else 0
    return [*(note.removeprefix("> ") for note in notes[:settled]), *ours]
