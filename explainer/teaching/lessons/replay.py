"""A scenario played by the engine: the table at each step, and what each choice leads to."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from explainer.engine import AnyGame, Event, Fact, IllegalMoveError, Move, Refusal, SetupError, apply_all, seen_by
from explainer.engine.tonight import spelled
from explainer.teaching.lessons.scenario import LessonError, Option, Scenario, Step


@dataclass(frozen=True, slots=True)
class Choice:
    id: str
    goal: bool
    state: Any
    events: tuple[Event, ...] = ()
    move: Move | None = None
    refusal: Refusal | None = None
    value: Fact | None = None  # the answer given to an `ask`


@dataclass(frozen=True, slots=True)
class ReplayedStep:
    """One step. A step that is only watched has no choices, and `state` is the table after its moves."""

    step: Step
    seat: int
    previous: Any  # the state before this step's `before` moves
    state: Any
    events: tuple[Event, ...]  # on the way to `state`
    choices: tuple[Choice, ...]

    @property
    def goal(self) -> Choice | None:
        return next((choice for choice in self.choices if choice.goal), None)

    @property
    def end(self) -> Any:
        return self.goal.state if self.goal else self.state


def _run(game: AnyGame, state: Any, moves: Iterable[Move], seat: int) -> tuple[Any, tuple[Event, ...]]:
    state, events = apply_all(game, state, moves)
    return state, seen_by(events, seat)


def _choose(game: AnyGame, state: Any, step: Step, option: Option, seat: int) -> Choice:
    if option.move and option.move.seat != seat:
        raise SetupError(f"option {option.id!r} is a move of seat {option.move.seat}, but the learner is seat {seat}")
    refusal = game.check(state, option.move) if option.move else None
    if (refusal.rule if refusal else "") != option.refused or (refusal and option.goal):
        found = f"refused by {refusal.rule}" if refusal else "legal"
        raise SetupError(f"option {option.id!r} is {found}, which is not what the scenario says")
    if refusal:
        return Choice(option.id, False, state, move=option.move, refusal=refusal)
    moves = (*filter(None, [option.move]), *option.then, *(step.play if option.goal else ()))
    return Choice(option.id, option.goal, *_run(game, state, moves, seat), move=option.move)


def _fact(game: AnyGame, state: Any, name: str) -> Fact:
    facts = game.facts(state)
    if name not in facts:
        raise SetupError(f"there is no fact {name!r} here; there are {', '.join(facts)}")
    return facts[name]


def _predictions(game: AnyGame, state: Any, step: Step, seat: int) -> Iterator[Choice]:
    after, events = _run(game, state, step.play, seat)
    answer = spelled(_fact(game, after, step.ask))
    if answer not in map(spelled, step.choices):
        raise SetupError(f"{step.ask} comes to {answer}, which is not among the choices")
    for value in step.choices:
        if spelled(value) == answer:
            yield Choice(answer, True, after, events, value=value)
        else:
            yield Choice(spelled(value), False, state, value=value)


def _scene(game: AnyGame, previous: Any, dealt: tuple[Event, ...], step: Step, seat: int) -> ReplayedStep:
    if seat >= int(game.facts(previous)["players"]):
        raise SetupError(f"there is no seat {seat}")
    watched = () if step.options or step.ask else step.play
    state, events = _run(game, previous, step.before + watched, seat)
    scene = ReplayedStep(step, seat, previous, state, dealt + events, ())
    if step.ask:
        scene = replace(scene, choices=tuple(_predictions(game, state, step, seat)))
    elif step.options:
        scene = replace(scene, choices=tuple(_choose(game, state, step, option, seat) for option in step.options))
    for name, expected in step.expect.items():
        if (found := _fact(game, scene.end, name)) != expected:
            raise SetupError(f"expected {name} to be {expected}, but it is {found}")
    return scene


def replay(scenario: Scenario, game: AnyGame) -> tuple[ReplayedStep, ...]:
    """Plays every option of every step. The goal's table is where the next step starts."""
    scenes: list[ReplayedStep] = []
    seat = scenario.seat
    for step in scenario.steps:
        try:
            if step.setup is not None or not scenes:
                state, dealt = game.setup(step.setup or scenario.setup)
            else:
                state, dealt = scenes[-1].end, ()
            seat = seat if step.seat is None else step.seat
            scenes.append(_scene(game, state, dealt, step, seat))
        except (SetupError, IllegalMoveError) as error:
            raise LessonError(scenario.path, f"step {step.id!r}: {error}") from error
    return tuple(scenes)


def rules_met(scenes: Iterable[ReplayedStep]) -> set[str]:
    """The rules that the replay raises or refuses by."""
    met: set[str] = set()
    for scene in scenes:
        met.update(event.rule for event in scene.events)
        for choice in scene.choices:
            met.update(event.rule for event in choice.events)
            met.update([choice.refusal.rule] if choice.refusal else [])
    return met
