"""Faults in how the core path reads: a step that says too much, or a term that is used before it is explained."""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from explainer.engine.faults import FaultError
from explainer.engine.tonight import Tonight
from explainer.teaching.lessons.library import Lesson
from explainer.teaching.search.glossary import terms
from explainer.text.markdown import plain
from explainer.text.strings import LANGUAGES, Words

# By language: what is counted, and how many of those a prompt or a reply may have.
LIMITS = {"en": (re.compile(r"\S+"), 30), "ko": (re.compile(r"[가-힣\d]"), 75)}
TABLE_ROW = re.compile(r"^\|.*", re.MULTILINE)
BOLD = re.compile(r"\*\*([^*]+)\*\*")


@cache
def _glossary(game: str, lang: str) -> dict[str, re.Pattern[str]]:
    """Each term, and what finds it at the start of a word. One syllable starts too many Korean words to be found."""
    words = (Words(lang)(f"{game}.{term.key}.word") for term in terms(game))
    return {word: re.compile(rf"\b{re.escape(word.removesuffix('s'))}", re.IGNORECASE) for word in words if word[1:]}


def pacing_faults(core: Sequence[Lesson], tonight: Tonight) -> Iterator[FaultError]:
    """A term is explained by the step that first has it in bold, outside its task."""
    for lang in LANGUAGES:
        unmet, (unit, limit) = dict(_glossary(tonight.game, lang)), LIMITS[lang]
        for lesson in core:
            text = lesson.texts[lang]
            for scene, step in zip(lesson.scenes, text.steps, strict=True):
                where = text.path, scene.step.id
                passages = [plain(TABLE_ROW.sub("", one)) for one in {step.prompt, *step.replies.values()}]
                if (count := max(len(unit.findall(passage)) for passage in passages)) > limit:
                    yield FaultError(
                        "long_step" if lang == "en" else "long_step_ko", {"n": count, "limit": limit}, *where
                    )
                explained = step.idea_and_task[0] + (step.replies[scene.goal.id] if scene.goal else "")
                bold = " / ".join(BOLD.findall(explained))
                said = " / ".join((text.title, step.title, *step.labels.values(), *passages))
                for word in [word for word, finder in unmet.items() if finder.search(said)]:
                    if not unmet.pop(word).search(bold):
                        yield FaultError("early_term", {"name": word}, *where)
