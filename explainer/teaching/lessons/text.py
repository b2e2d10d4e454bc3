"""A lesson's Markdown, matched to its replay: a text for each step and each choice, with the table's numbers in it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

from explainer.engine.faults import FaultError, located
from explainer.teaching.course import AnyCourse
from explainer.teaching.lessons.conditions import lines_at, named_by_lines
from explainer.teaching.lessons.replay import ReplayedStep
from explainer.teaching.lessons.scenario import Scenario
from explainer.text.files import read_text
from explainer.text.markdown import Section, sections
from explainer.text.narration import Narrator
from explainer.text.strings import PLACEHOLDER, Words, fill, placeholders_checked

STEP_HEADING = re.compile(r"^(?:@\S+ )?## .*\{#([\w-]+)\}", re.MULTILINE)
TASK = re.compile(r"(?:^|(?<=\s))\*\*([^*]+)\*\*\Z")

_sections = lru_cache(maxsize=256)(sections)


@dataclass(frozen=True, slots=True)
class StepText:
    title: str
    prompt: str
    labels: Mapping[str, str]  # of the answers to a question of the text, by choice id
    replies: Mapping[str, str]  # by choice id
    fitted_to: frozenset[str]  # the choices that its lines' conditions name

    @property
    def idea_and_task(self) -> tuple[str, str]:
        """The task is the bold sentence that ends the prompt, if there is one."""
        task = TASK.search(self.prompt)
        return (self.prompt[: task.start()], task[1]) if task else (self.prompt, "")


@dataclass(frozen=True, slots=True)
class LessonText:
    path: Path
    title: str
    blurb: str
    steps: tuple[StepText, ...]


def quoted_values(template: str, words: Narrator, figures: Mapping[str, object], state: Any) -> dict[str, object]:
    """The figures and facts, and those that the template wants in words, as in `{seat.first}`."""
    if "{" not in template:
        return {}
    values = {**figures, **words.rules.facts(state)}
    for name, _ in PLACEHOLDER.findall(template):
        kind, _, fact = name.partition(".")
        if name not in values and fact in values and (kind == "seat" or kind in words.wording):
            values[name] = words.worded(kind, values[fact])
    return values


def _step_text(
    words: Narrator,
    scenario: Scenario,
    scene: ReplayedStep,
    written: tuple[Section, dict[str, Section]],
    fitted_to: frozenset[str],
) -> StepText:
    heading, replies = written
    figures = scene.deal.tonight.figures if scenario.tonight else words.rules.figures

    def filled(template: str, state: Any) -> str:
        with placeholders_checked():
            return fill(template, quoted_values(template, words, figures, state))

    known = {name for choice in scene.choices for name in scene.reply_ids(choice)}
    unknown = replies.keys() - known - ({"other"} if scene.step.rest else set())
    if unknown and not scenario.tonight:  # at another table, the step may have that choice
        raise FaultError("choice", {"name": min(unknown)})
    labels, texts = {}, {}
    for choice in scene.choices:
        reply = next((replies[name] for name in scene.reply_ids(choice) if name in replies), None)
        needs_label = not choice.move and not scene.step.ask
        if not choice.refusal and not (reply and reply.body and (reply.title or not needs_label)):
            raise FaultError("reply", {"name": scene.reply_ids(choice)[-1]})
        labels[choice.id] = filled(reply.title, scene.state) if reply else ""
        texts[choice.id] = filled(reply.body, choice.state) if reply else ""
    return StepText(filled(heading.title, scene.state), filled(heading.body, scene.state), labels, texts, fitted_to)


def _choices_by_step(source: str) -> dict[str, frozenset[str]]:
    parts = STEP_HEADING.split(source)
    bodies = zip(parts[1::2], parts[2::2], strict=True)
    return {step: named_by_lines(body) for step, body in bodies}


def read_lesson_text(
    path: Path,
    course: AnyCourse,
    lang: str,
    scenario: Scenario,
    scenes: tuple[ReplayedStep, ...],
    given: str | None = None,
) -> LessonText:
    """A `given` text stands in for the file, and is kept in no cache."""
    with located(path):
        source = kept = read_text(path) if given is None else given
        if tonight := scenario.tonight:
            kept = lines_at(source, course.rules, tonight)
    found = _sections(kept) if given is None else sections(kept)
    if not found or found[0].level != 1 or not found[0].body:
        raise FaultError("title", file=path)
    steps: list[tuple[Section, dict[str, Section]]] = []
    for section in found[1:]:
        if section.level == 2:
            steps.append((section, {}))
        elif steps:
            steps[-1][1][section.id] = section
    steps = [step for step in steps if step[0].id not in scenario.absent]
    written, played = [heading.id for heading, _ in steps if heading.body], [scene.step.id for scene in scenes]
    if unwritten := [step for step in played if step not in written]:
        raise FaultError("prompt", file=path, step=unwritten[0])
    if written != played or len(steps) != len(played):
        stray = [f"## {heading.title}" for heading, _ in steps if heading.id not in played]
        raise FaultError("headings", file=path, where=tuple(stray[:1]))
    t, choices, texts = Words(lang), _choices_by_step(source), []
    for scene, step in zip(scenes, steps, strict=True):
        with located(path, scene.step.id):
            fitted_to = choices.get(scene.step.id, frozenset())
            texts.append(_step_text(course.narrator(t, scene.seat), scenario, scene, step, fitted_to))
    figures = scenario.tonight.figures if scenario.tonight else course.rules.figures
    with located(path), placeholders_checked():
        return LessonText(path, fill(found[0].title, figures), fill(found[0].body, figures), tuple(texts))
