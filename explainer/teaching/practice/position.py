"""From a practice game's link to the position at which the learner decides next."""

from collections import OrderedDict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from threading import Lock
from typing import Any

from explainer.engine.game import AnyGame, apply, legal_moves
from explainer.engine.moves import Event, Move, Refusal, seen_by
from explainer.state.packing import BrokenLinkError
from explainer.teaching.course import AnyCourse
from explainer.teaching.practice.companion import Advice, Statement
from explainer.teaching.practice.game import MAX_MOVES, PracticeGame

LEARNER = 0
GO, FINISH = Move(LEARNER, "go"), Move(LEARNER, "finish")  # end a pause; let a companion play the learner's seat
MAX_NEWS = 60  # events
CACHED_POSITIONS = 700  # about 9 kB each
CACHED_PER_GAME = 3  # its older ones go first, so that quick players don't push out one who is thinking


def step_of(move: Move) -> str:
    return " ".join((move.verb, *move.args))


@dataclass(frozen=True, slots=True)
class MadeMove:
    move: Move | None  # None for the deal
    state: Any  # after it
    events: tuple[Event, ...]  # every seat's


def _seen(made: Iterable[MadeMove]) -> tuple[Event, ...]:
    return seen_by((event for one in made for event in one.events), LEARNER)


@dataclass(frozen=True)
class Position:
    """The states are the server's. A page shows only the views, the news and what was said."""

    course: AnyCourse
    state: Any
    earlier: Any  # the state at the learner's last decision
    news: tuple[Event, ...]  # what the learner has seen since then
    heard: tuple[Statement, ...] = ()
    moves_made: int = 0

    @property
    def game(self) -> AnyGame:
        return self.course.played

    @property
    def pause(self) -> str | None:
        return self.course.companion.pause(self.view)

    @cached_property
    def view(self) -> Any:
        return self.game.view(self.state, LEARNER)

    @property
    def view_before(self) -> Any:
        return self.game.view(self.earlier, LEARNER)

    @property
    def over(self) -> bool:
        return next(iter(self.game.candidates(self.state)), None) is None

    def offers(self) -> list[Move]:
        """What the learner can try, illegal moves included. Past the limit only FINISH is left."""
        if self.moves_made >= MAX_MOVES:
            return []
        moves = [move for move in self.game.candidates(self.state) if move.seat == LEARNER]
        return [*moves, GO] if self.pause else moves

    def offered(self, step: str) -> Move | None:
        if step == step_of(FINISH):
            return None if self.over else FINISH
        return next((move for move in self.offers() if step_of(move) == step), None)

    def refusal(self, move: Move) -> Refusal | None:
        return None if move in (GO, FINISH) else self.game.check(self.state, move)

    def hint(self) -> Advice | None:
        """What a companion would do in the learner's seat, having heard what the learner has heard."""
        if self.moves_made >= MAX_MOVES:
            return None
        pause, advice = self.pause, advice_for(self.course, self.state, LEARNER)
        if pause and (not advice or self.course.companion.gives_way(self.view, advice, self.heard)):
            return Advice(GO, pause)
        return advice


def advice_for(course: AnyCourse, state: Any, seat: int) -> Advice | None:
    """A companion gets that seat's view and its legal moves, and nothing else of the state."""
    moves = legal_moves(course.played, state, seat)
    return course.companion.advise(course.played.view(state, seat), moves) if moves else None


def next_move(course: AnyCourse, state: Any, seats: Iterable[int]) -> Move | None:
    """The move of the most eager of these seats."""
    answers = filter(None, (advice_for(course, state, seat) for seat in seats))
    best = max(answers, key=lambda advice: advice.eagerness, default=None)
    return best.move if best else None


def _play_on(course: AnyCourse, state: Any, step: Move | None) -> tuple[Any, list[MadeMove]]:
    """The learner's step, then the companions' moves until the learner is wanted again."""
    game, companion = course.played, course.companion
    made: list[MadeMove] = []
    move, let_go_in = (None, game.view(state, LEARNER).phase) if step in (GO, FINISH) else (step, None)
    while True:
        if move:
            state, raised = apply(game, state, move)
            made.append(MadeMove(move, state, raised))
        if step == FINISH:
            seats = sorted({candidate.seat for candidate in game.candidates(state)})
        else:
            view = game.view(state, LEARNER)
            if view.phase != let_go_in:
                let_go_in = None
            seats = [] if companion.pause(view) and not let_go_in else list(companion.movers(view, bool(let_go_in)))
        if not (move := next_move(course, state, seats)):
            return state, made


def _position(course: AnyCourse, state: Any, earlier: Any, made: list[MadeMove], moves_made: int) -> Position:
    heard = course.companion.talk(course.played.view(state, LEARNER), lambda seat: course.played.view(state, seat))
    return Position(course, state, earlier, _seen(made)[-MAX_NEWS:], tuple(heard), moves_made)


def _after(position: Position, step: str) -> tuple[Position, list[MadeMove]]:
    move = position.offered(step)
    if not move or position.refusal(move):
        raise BrokenLinkError("damaged")
    state, made = _play_on(position.course, position.state, move)
    earlier = state if move == FINISH else position.state
    return _position(position.course, state, earlier, made, position.moves_made + 1), made


@lru_cache(maxsize=2)  # a page and its review both need it, one straight after the other
def replay(practice: PracticeGame) -> Sequence[tuple[Position, list[MadeMove]]]:
    """Each position from the deal on, with the moves on the way to it. Raises BrokenLinkError."""
    dealt, setup = practice.course.played.setup(practice.tonight.spec(practice.seed))
    state, made = _play_on(practice.course, dealt, None)
    made = [MadeMove(None, dealt, setup), *made]
    positions = [(_position(practice.course, state, dealt, made, 0), made)]
    for step in practice.steps:
        positions.append(_after(positions[-1][0], step))
    return positions


def every_move(practice: PracticeGame) -> list[MadeMove]:
    """The deal, then each seat's moves. Raises BrokenLinkError."""
    return [one for _, made in replay(practice) for one in made]


def whole_log(practice: PracticeGame) -> tuple[Event, ...]:
    return _seen(every_move(practice))


_recent: OrderedDict[str, Position] = OrderedDict()
_lock = Lock()


def position_of(practice: PracticeGame) -> Position:
    """One step on from a recent position costs that step alone, however long the game. Raises BrokenLinkError."""
    key, parent_key = practice.digest, practice.undone().digest
    older_key = replace(practice, steps=practice.steps[:-CACHED_PER_GAME]).digest
    with _lock:
        position, parent = _recent.get(key), _recent.get(parent_key)
    if not position and parent:
        position, _ = _after(parent, practice.steps[-1])
    elif not position:
        position, _ = replay(practice)[-1]
    with _lock:
        if len(practice.steps) >= CACHED_PER_GAME and older_key in _recent:
            _recent.move_to_end(older_key, last=False)
        _recent[key] = position
        _recent.move_to_end(key)
        if len(_recent) > CACHED_POSITIONS:
            _recent.popitem(last=False)
    return position
