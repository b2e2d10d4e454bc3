"""A lesson's Markdown, matched to its replay: a text for each step and each choice, with the table's numbers in it."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from explainer.engine import AnyGame
from explainer.teaching.lessons.replay import Choice, ReplayedStep
from explainer.teaching.lessons.scenario import LessonError
from explainer.text.files import UnreadableError, read_text
from explainer.text.markdown import Section, sections
from explainer.text.strings import fill


@dataclass(frozen=True, slots=True)
class StepText:
    title: str
    prompt: str
    labels: Mapping[str, str]  # of the answers to a question of the text, by choice id
    replies: Mapping[str, str]  # by choice id


@dataclass(frozen=True, slots=True)
class LessonText:
    path: Path
    title: str
    blurb: str
    steps: tuple[StepText, ...]


def _reply_ids(scene: ReplayedStep, choice: Choice) -> tuple[str, ...]:
    """The headings that can answer a choice, the best first."""
    if not scene.step.ask:
        return (choice.id,)
    return ("right",) if choice.goal else (f"wrong.{choice.id}", "wrong")


def _step_text(
    path: Path, game: AnyGame, scene: ReplayedStep, heading: Section, replies: dict[str, Section]
) -> StepText:
    def filled(template: str, state: Any) -> str:
        try:
            return fill(template, {**game.figures, **game.facts(state)})
        except KeyError as error:
            raise LessonError(path, f"step {heading.id!r}: unknown placeholder {error}") from error

    unknown = replies.keys() - {name for choice in scene.choices for name in _reply_ids(scene, choice)}
    if unknown:
        raise LessonError(path, f"step {heading.id!r} has no choice {min(unknown)!r}")
    labels, texts = {}, {}
    for choice in scene.choices:
        reply = next((replies[name] for name in _reply_ids(scene, choice) if name in replies), None)
        needs_label = not choice.move and not scene.step.ask
        if not choice.refusal and not (reply and reply.body and (reply.title or not needs_label)):
            raise LessonError(path, f"step {heading.id!r} has no text for {{#{_reply_ids(scene, choice)[-1]}}}")
        labels[choice.id] = filled(reply.title, scene.state) if reply else ""
        texts[choice.id] = filled(reply.body, choice.state) if reply else ""
    return StepText(filled(heading.title, scene.state), filled(heading.body, scene.state), labels, texts)


def read_lesson_text(path: Path, game: AnyGame, scenes: tuple[ReplayedStep, ...]) -> LessonText:
    try:
        found = sections(read_text(path))
    except UnreadableError as error:
        raise LessonError(path, f"missing translation: {error}") from error
    if not found or found[0].level != 1 or not found[0].body:
        raise LessonError(path, "must start with '# Title' and a line about the lesson")
    steps: list[tuple[Section, dict[str, Section]]] = []
    for section in found[1:]:
        if section.level == 2:
            steps.append((section, {}))
        elif steps:
            steps[-1][1][section.id] = section
    written, played = [heading.id for heading, _ in steps if heading.body], [scene.step.id for scene in scenes]
    if written != played or len(steps) != len(played):
        raise LessonError(path, f"has text for the steps {written}, but the scenario has {played}")
    texts = tuple(_step_text(path, game, scene, *step) for scene, step in zip(scenes, steps, strict=True))
    try:
        return LessonText(path, fill(found[0].title, game.figures), fill(found[0].body, game.figures), texts)
    except KeyError as error:
        raise LessonError(path, f"unknown placeholder {error}") from error
