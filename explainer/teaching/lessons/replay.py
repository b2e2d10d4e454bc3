"""A scenario played by the engine: the table at each step, and what each choice leads to."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

from explainer.engine.faults import FaultError, located
from explainer.engine.game import AnyGame, apply
from explainer.engine.moves import Event, Move, Refusal, seen_by
from explainer.engine.tonight import Tonight, spelled
from explainer.engine.values import Fact
from explainer.teaching.lessons.playing_on import Until, meant, play_on
from explainer.teaching.lessons.scenario import Option, Scenario, Step, tonight_of


@dataclass(frozen=True, slots=True)
class Choice:
    id: str
    goal: bool
    state: Any
    events: tuple[Event, ...] = ()
    move: Move | None = None
    refusal: Refusal | None = None
    value: Fact | None = None  # the answer given to an `ask`
    listed: bool = True  # false for one that `rest` adds

    @property
    def can_choose_again(self) -> bool:
        """After a refusal or a wrong answer the table is as it was."""
        return bool(self.refusal if self.move else not self.goal)


@dataclass(frozen=True, slots=True)
class Deal:
    """The game that a step is played in."""

    began: str  # "LESSON/STEP"
    tonight: Tonight
    named: frozenset[str]  # the table's choices that the set-up itself names


@dataclass(frozen=True, slots=True)
class ReplayedStep:
    """One step. A step that is only watched has no choices, and `state` is the table after its moves."""

    step: Step
    deal: Deal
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

    def reply_ids(self, choice: Choice) -> tuple[str, ...]:
        """The headings that can answer a choice, the best first. An unlisted move that is refused has none."""
        if self.step.ask:
            return ("right",) if choice.goal else (f"wrong.{choice.id}", "wrong")
        if choice.listed:
            return (choice.id,)
        return () if choice.refusal else ("other",)

    def reason(self, choice: Choice) -> str:
        """The rule that says why a choice is right, wrong or refused."""
        given = (self.step.reasons.get(reply) for reply in self.reply_ids(choice))
        return choice.refusal.rule if choice.refusal else next(filter(None, given), self.step.rule)


def run_moves(
    game: AnyGame, state: Any, moves: Iterable[Move | Until], step: Step, seat: int
) -> tuple[Any, tuple[Event, ...]]:
    events: list[Event] = []
    for move in moves:
        if isinstance(move, Until):
            state, more = play_on(game, state, move, step.habits)
        else:
            state, more = apply(game, state, meant(game, state, move))
        events += more
    return state, seen_by(events, seat)


def _choose(game: AnyGame, state: Any, step: Step, option: Option, seat: int) -> Choice:
    if option.move and option.move.seat != seat:
        raise FaultError("option_seat", {"name": option.id, "seat": option.move.seat, "learner": seat})
    option = replace(option, move=option.move and meant(game, state, option.move))
    refusal = game.check(state, option.move) if option.move else None
    if refusal and (refusal.rule != option.refused or option.goal):
        raise FaultError("option_refused", {"name": option.id, "rule": refusal.rule})
    if option.refused and not refusal:
        raise FaultError("option_legal", {"name": option.id})
    if refusal:
        return Choice(option.id, False, state, move=option.move, refusal=refusal)
    moves = (*filter(None, [option.move]), *option.then, *(step.play if option.goal else ()))
    return Choice(option.id, option.goal, *run_moves(game, state, moves, step, seat), move=option.move)


def _rest(game: AnyGame, state: Any, step: Step, seat: int, listed: tuple[Choice, ...]) -> Iterator[Choice]:
    """The learner's other moves with the goal's verb."""
    verbs = {choice.move.verb for choice in listed if choice.move and choice.goal}
    for move in game.candidates(state):
        if move.seat == seat and move.verb in verbs and all(move != choice.move for choice in listed):
            refusal = game.check(state, move)
            after, events = (state, ()) if refusal else run_moves(game, state, [move], step, seat)
            yield Choice("-".join((move.verb, *move.args)), False, after, events, move, refusal, listed=False)


def _fact(game: AnyGame, state: Any, name: str) -> Fact:
    facts = game.facts(state)
    if name not in facts:
        raise FaultError("fact", {"name": name, "known": ", ".join(facts)})
    return facts[name]


def _predictions(game: AnyGame, state: Any, step: Step, seat: int) -> Iterator[Choice]:
    after, events = run_moves(game, state, step.play, step, seat)
    answer = spelled(_fact(game, after, step.ask))
    if answer not in map(spelled, step.choices):
        raise FaultError("answer", {"name": step.ask, "found": answer})
    for value in step.choices:
        if spelled(value) == answer:
            yield Choice(answer, True, after, events, value=value)
        else:
            yield Choice(spelled(value), False, state, value=value)


def _scene(game: AnyGame, previous: Any, dealt: tuple[Event, ...], step: Step, deal: Deal, seat: int) -> ReplayedStep:
    if seat >= int(game.facts(previous)["players"]):
        raise FaultError("seat", {"seat": seat})
    watched = () if step.options or step.ask else step.play
    state, events = run_moves(game, previous, step.before + watched, step, seat)
    scene = ReplayedStep(step, deal, seat, previous, state, dealt + events, ())
    if step.ask:
        scene = replace(scene, choices=tuple(_predictions(game, state, step, seat)))
    elif step.options:
        listed = tuple(_choose(game, state, step, option, seat) for option in step.options)
        scene = replace(scene, choices=(*listed, *(_rest(game, state, step, seat, listed) if step.rest else ())))
    for name, expected in step.expect.items():
        if (found := _fact(game, scene.end, name)) != expected:
            raise FaultError("expect", {"name": name, "expected": expected, "found": found})
    return scene


def _for_seats(pin: Any, players: int) -> Any:
    """A table by seat, without the seats that nobody takes."""
    if not isinstance(pin, Mapping):
        return pin
    return {seat: value for seat, value in pin.items() if seat not in map(str, range(players, 10))}


def _deal(game: AnyGame, scenario: Scenario, step: Step) -> tuple[Deal, Any, tuple[Event, ...]]:
    spec = setup = step.setup or scenario.setup
    tonight = tonight_of(game, setup, scenario.tonight)
    if scenario.tonight:
        spec = tonight.spec(0) | {name: _for_seats(pin, tonight.players) for name, pin in setup.items()}
    named = frozenset(choice for choice in tonight.choices if choice.partition(".")[0] in setup)
    return Deal(f"{scenario.id}/{step.id}", tonight, named), *game.setup(spec)


def replay(scenario: Scenario, game: AnyGame, earlier: ReplayedStep | None = None) -> tuple[ReplayedStep, ...]:
    """Plays every option of every step. The goal's table is where the next step starts, and `earlier`'s the first."""
    scenes: list[ReplayedStep] = []
    seat = earlier.seat if earlier else scenario.seat
    for step in scenario.steps:
        with located(scenario.path, step.id, scenario.tonight):
            last = scenes[-1] if scenes else earlier
            if step.setup is not None or not last:
                deal, state, dealt = _deal(game, scenario, step)
            else:
                deal, state, dealt = last.deal, last.end, ()
            seat = seat if step.seat is None else step.seat
            hide = last.step.hide if last and step.hide is None else step.hide
            played = replace(step, habits=step.habits + scenario.habits, hide=hide)
            scenes.append(_scene(game, state, dealt, played, deal, seat))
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
