"""A draft replayed step by step, as far as the engine gets, and the moves that an author tries on it."""

import re
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from explainer.authoring.drafts.draft import LessonDraft, Written, free_id
from explainer.engine.faults import FaultError
from explainer.engine.moves import Event, Move, Refusal
from explainer.engine.tonight import Tonight
from explainer.teaching.lessons.conditions import fitted
from explainer.teaching.lessons.library import Lesson, lessons
from explainer.teaching.lessons.replay import ReplayedStep, replay
from explainer.teaching.lessons.scenario import Scenario, read_scenario

LEADING_FIELDS = ("id", "setup", "seat", "before", "habits")  # all that a step needs to show its table


@dataclass(frozen=True, slots=True)
class Cell:
    """A step at one table. One with a fault still has a scene, without choices, if its table can be reached."""

    index: int
    id: str
    scene: ReplayedStep | None = None  # its state, events, seat and choices
    phase: str = ""  # of the flow
    error: FaultError | None = None
    absent: bool = False  # it occurs only at other tables


@dataclass(frozen=True, slots=True)
class Tried:
    move: Move
    state: Any  # unchanged if it is refused
    events: tuple[Event, ...] = ()  # every seat's; `seen_by` picks one's
    refusal: Refusal | None = None


def earlier_lesson(draft: LessonDraft, tonight: Tonight) -> Lesson | None:
    """The shipped lesson whose game this one continues."""
    if not draft.fields.get("continues"):
        return None
    story = [
        lesson
        for lesson in lessons(draft.module, tonight).values()
        if lesson.scenario.tonight and not lesson.scenario.standalone and not lesson.scenario.unless & tonight.choices
        if lesson.scenario.path.name < draft.scenario_path.name and lesson.id != draft.id
    ]
    return story[-1] if story else None


def scenario_of(draft: LessonDraft, tonight: Tonight, fields: Written) -> Scenario:
    """With the habits that it inherits. Raises FaultError."""
    scenario = read_scenario(draft.scenario_path, draft.module.rules, tonight, fields)
    if not scenario.continues:
        return scenario
    if earlier := earlier_lesson(draft, tonight):
        return replace(scenario, habits=scenario.habits + earlier.scenario.habits)
    raise FaultError("continues", file=scenario.path)


def _occurs(draft: LessonDraft, step: Written, tonight: Tonight) -> bool:
    with suppress(FaultError):  # reading the step names it
        return not (draft.fields.get("tonight") or draft.fields.get("continues")) or fitted(step, tonight).occurs
    return True


def cells(draft: LessonDraft, tonight: Tonight | None = None) -> tuple[Cell, ...]:
    """One for each step; those after a fault have no scene. `table` matters to a lesson that follows tonight's."""
    game, tonight = draft.module, tonight or Tonight.usual(draft.module.rules)
    earlier = earlier_lesson(draft, tonight)
    last, stopped, found = earlier.scenes[-1] if earlier else None, False, []
    header = draft.fields | {"phases": [game.rules.phases[0].id], "teaches": []}  # a fault in these hides no table

    def played(step: Written) -> ReplayedStep:
        return replay(scenario_of(draft, tonight, header | {"step": [step]}), game.rules, last)[0]

    for index, step in enumerate(draft.steps):
        cell = Cell(index, step["id"], absent=not _occurs(draft, step, tonight))
        if not (stopped or cell.absent):
            try:
                last = played(step)
                cell = replace(cell, scene=last)
            except FaultError as error:
                cell, stopped = replace(cell, error=error), True
                leading: Written = {name: step[name] for name in LEADING_FIELDS if name in step}
                unmoved: Written = leading | {"before": []}
                for fewer in (unmoved, leading):
                    with suppress(FaultError):
                        cell = replace(cell, scene=played(fewer))
        if cell.scene:
            cell = replace(cell, phase=game.coach.flow_phase(game.rules.view(cell.scene.state, cell.scene.seat)))
        found.append(cell)
    return tuple(found)


def try_move(draft: LessonDraft, state: Any, move: Move | str) -> Tried:
    """Raises FaultError for text that is no move."""
    move = Move.parse(move) if isinstance(move, str) else move
    if refusal := draft.module.rules.check(state, move):
        return Tried(move, state, refusal=refusal)
    return Tried(move, *draft.module.rules.advance(state, move))


def _showing(draft: LessonDraft, phase: str) -> LessonDraft:
    """With that phase among the lesson's, since the player's phase strip marks no other."""
    listed = draft.fields.get("phases", [])
    return draft.set(phases=[*listed, phase]) if phase and isinstance(listed, list) and phase not in listed else draft


def with_step_after(draft: LessonDraft, index: int) -> LessonDraft:
    draft = draft.add_step(index + 1)
    return _showing(draft, cells(draft)[index + 1].phase)


def with_move(draft: LessonDraft, cell: Cell, tried: Tried) -> LessonDraft:
    """The move as one more option. The first legal one is the goal, and the first option sets the seat and rule."""
    step, options = draft.steps[cell.index], draft.options(cell.index)
    if any(option.get("move") == str(tried.move) for option in options):
        return draft
    if cell.scene and cell.scene.seat != tried.move.seat:
        if options:
            raise FaultError("other_seat")
        draft = draft.set_step(cell.index, seat=tried.move.seat)
    if not options and not step.get("ask") and cell.scene and not cell.error and step.get("play"):
        draft = draft.set_step(cell.index, before=[*step.get("before", []), *step["play"]], play=None)
    if not step.get("rule"):
        by_phase = (phase.rule for phase in draft.module.rules.phases if phase.id == cell.phase)
        rules = [tried.refusal.rule] if tried.refusal else [*(event.rule for event in tried.events), *by_phase]
        draft = draft.set_step(cell.index, rule=next(iter(rules), None))
    words = re.findall(r"[a-z0-9]+", " ".join((tried.move.verb, *tried.move.args)))
    return _showing(draft, cell.phase).add_option(
        cell.index,
        id=free_id("-".join(words) or "move", options),
        move=str(tried.move),
        goal=(not tried.refusal and not any(option.get("goal") for option in options)) or None,
        refused=tried.refusal.rule if tried.refusal else None,
    )


def leading_field(step: Written) -> str:
    """The one whose last move leads to the step's table."""
    return "play" if step.get("play") and not (step.get("options") or step.get("ask")) else "before"


def with_move_before(draft: LessonDraft, cell: Cell, tried: Tried) -> LessonDraft:
    """The move as the last one on the way to this cell's table."""
    step = draft.steps[cell.index]
    field = leading_field(step)
    if tried.refusal or not isinstance(step.get(field, []), list):
        raise FaultError("illegal")
    phase = draft.module.coach.flow_phase(draft.module.rules.view(tried.state, tried.move.seat))
    return _showing(draft, phase).set_step(cell.index, **{field: [*step.get(field, []), str(tried.move)]})
