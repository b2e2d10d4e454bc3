"""The rules of Sticks."""

from dataclasses import dataclass, replace
from types import MappingProxyType

from explainer.engine.flow import Edge, Phase
from explainer.engine.game import Rulebook
from explainer.engine.moves import Log, Move, Refusal

STICKS, MOST = 7, 2


@dataclass(frozen=True)
class State:
    """Nothing is secret, so this is every seat's view too."""

    players: int
    sticks: int
    round: int = 1

    @property
    def phase(self):
        return "take" if self.sticks else "end"

    @property
    def actor(self):
        return (self.round - 1) % self.players


class Sticks:
    id = "sticks"
    players = range(2, 4)
    rulebook = Rulebook(("take", "win"), rulings=frozenset(), unraised=frozenset())
    settings = ()
    counts = MappingProxyType({})
    phases = (Phase("setup", "take"), Phase("take", "take", loop="turn"), Phase("end", "win"))
    flow = (Edge("setup", "take"), Edge("take", "take", "again"), Edge("take", "end"))
    figures = MappingProxyType({"start": STICKS, "most": MOST})

    def setup(self, spec):
        return State(spec["players"], spec.get("sticks", STICKS)), ()

    def candidates(self, state):
        return [Move(state.actor, "take", (str(count),)) for count in range(1, MOST + 2) if state.sticks]

    def check(self, state, move):
        allowed = map(str, range(1, min(MOST, state.sticks) + 1))
        return None if move.seat == state.actor and move.args[0] in allowed else Refusal("take", "too_many")

    def advance(self, state, move):
        log, count = Log("take"), int(move.args[0])
        log.tell("take", "took", seat=move.seat, count=count)
        if count == state.sticks:
            log.phase = "end"
            log.tell("win", "won", seat=move.seat)
        return replace(state, sticks=state.sticks - count, round=state.round + 1), tuple(log.events)

    def view(self, state, seat):
        return state

    def facts(self, state):
        return {"phase": state.phase, "players": state.players, "sticks": state.sticks}
