"""A sitting: from a record to the position at which the learner decides next."""

from collections import OrderedDict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from threading import Lock
from typing import Any

from explainer.catalog import AnyGame
from explainer.engine import Event, Move, Refusal, apply, seen_by
from explainer.games.belratti import companion
from explainer.games.belratti.talk import Claim, claim
from explainer.teaching.practice import companions
from explainer.teaching.practice.companion import Advice
from explainer.teaching.practice.record import MAX_MOVES, Record
from explainer.text.packing import BrokenLinkError
from explainer.web.options import practice_game

LEARNER = 0
GO, FINISH = Move(LEARNER, "go"), Move(LEARNER, "finish")  # end a pause; let a companion play the learner's seat
MAX_NEWS = 60  # events
KEPT_POSITIONS = 400


def step_of(move: Move) -> str:
    return " ".join((move.verb, *move.args))


@dataclass(frozen=True, slots=True)
class Position:
    """The states are the server's. A page shows only the views, the news and the claims."""

    game: AnyGame
    state: Any
    earlier: Any  # the state at the learner's last decision
    news: tuple[Event, ...]  # what the learner has seen since then
    claims: tuple[Claim, ...] = ()
    moves_made: int = 0

    @property
    def view(self) -> Any:
        return self.game.view(self.state, LEARNER)

    @property
    def view_before(self) -> Any:
        """What changes are measured from. A new round's order is no change to the last round's."""
        view = self.game.view(self.earlier, LEARNER)
        return replace(view, order=0) if view.phase == "review" else view

    @property
    def over(self) -> bool:
        return next(iter(self.game.candidates(self.state)), None) is None

    def offers(self) -> list[Move]:
        """What the learner can try, illegal moves included. Past the limit only FINISH is left."""
        if self.moves_made >= MAX_MOVES:
            return []
        moves = [move for move in self.game.candidates(self.state) if move.seat == LEARNER]
        return [*moves, GO] if companions.pause(self.view) else moves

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
        view, advice = self.view, companions.advice_for(self.game, self.state, LEARNER)
        pause = companions.pause(view)
        if pause and (not advice or self._others_fit_better(view, advice)):
            return Advice(GO, pause)
        return advice

    def _others_fit_better(self, view: Any, advice: Advice) -> bool:
        if advice.move.verb not in ("submit", "recount") or advice.eagerness == companion.STRONG:
            return False
        better = sum(said.strong + (said.fair if advice.eagerness < companion.FAIR else 0) for said in self.claims)
        return better >= companion.still_missing(view) or (advice.eagerness < companion.FAIR and better > 0)


def _play_on(game: AnyGame, state: Any, step: Move | None) -> tuple[Any, list[Event]]:
    """The learner's step, then the companions' moves until the learner is wanted again."""
    events: list[Event] = []
    move, paused_in = (None, state.phase) if step in (GO, FINISH) else (step, None)
    while True:
        if move:
            state, raised = apply(game, state, move)
            events += seen_by(raised, LEARNER)
        if state.phase != paused_in:
            paused_in = None
        if step == FINISH:
            seats = sorted({candidate.seat for candidate in game.candidates(state)})
        else:
            seats = list(companions.movers(game.view(state, LEARNER), let_go=paused_in is not None))
        if not (move := companions.next_move(game, state, seats)):
            return state, events


def _position(game: AnyGame, state: Any, earlier: Any, events: list[Event], moves_made: int) -> Position:
    view = game.view(state, LEARNER)
    talkers = companions.other_painters(view) if companions.pause(view) == "hand_over" else ()
    claims = tuple(claim(game.view(state, seat)) for seat in talkers)
    return Position(game, state, earlier, tuple(events[-MAX_NEWS:]), claims, moves_made)


def _after(position: Position, step: str) -> tuple[Position, list[Event]]:
    move = position.offered(step)
    if not move or position.refusal(move):
        raise BrokenLinkError("damaged")
    state, events = _play_on(position.game, position.state, move)
    earlier = state if move == FINISH else position.state
    return _position(position.game, state, earlier, events, position.moves_made + 1), events


def replay(record: Record) -> Iterator[tuple[Position, list[Event]]]:
    """Each position from the deal on, with all that the learner saw on the way to it. Raises BrokenLinkError."""
    game = practice_game(record.table.game)
    dealt, setup = game.setup(record.table.spec(record.seed))
    state, events = _play_on(game, dealt, None)
    events = [*seen_by(setup, LEARNER), *events]
    position = _position(game, state, dealt, events, 0)
    yield position, events
    for step in record.steps:
        position, events = _after(position, step)
        yield position, events


def whole_log(record: Record) -> list[Event]:
    return [event for _, events in replay(record) for event in events]


_recent: OrderedDict[str, Position] = OrderedDict()
_lock = Lock()


def position_of(record: Record) -> Position:
    """One step on from a recent position costs that step alone, however long the game. Raises BrokenLinkError."""
    key, parent_key = record.digest, record.undone().digest
    with _lock:
        position, parent = _recent.get(key), _recent.get(parent_key)
    if not position and parent:
        position, _ = _after(parent, record.steps[-1])
    elif not position:
        *_, (position, _) = replay(record)
    with _lock:
        _recent[key] = position
        _recent.move_to_end(key)
        if len(_recent) > KEPT_POSITIONS:
            _recent.popitem(last=False)
    return position
