"""Frenzy positions, in any box."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Any

from explainer.engine.game import legal_moves
from explainer.engine.moves import Event, Log, Move
from explainer.games.frenzy.rules import turns
from explainer.games.frenzy.rules.box import Box, ShopCard
from explainer.games.frenzy.rules.game import Frenzy
from explainer.games.frenzy.rules.state import TOP_NUMBER, State
from explainer.teaching.drills.question import Dealer

PLAYERS = 4  # in a question with no settings of its own
MOST_ITEMS = 10


def box(d: Dealer[State]) -> Box:
    assert isinstance(d.game, Frenzy)
    return d.game.box


def seats(d: Dealer[State]) -> range:
    return range(d.players(PLAYERS))


def top_number(d: Dealer[State]) -> int:
    return TOP_NUMBER[d.players(PLAYERS)]


def cards(d: Dealer[State], *kinds: str) -> list[str]:
    """Those of these kinds that are in play, shuffled."""
    return d.shuffle(c.id for c in box(d).cards.values() if c.kind in kinds and c.number <= top_number(d))


def mid_game(d: Dealer[State], start: str, round_: int, players: int = PLAYERS, **pins: Any) -> State:
    """Coins and turn order differ from those at the set-up, as they would by now."""
    players, pinned = d.players(players), pins.pop("seats", {})
    cafes = {str(seat): {"coins": d.between(5, 14), **pinned.get(seat, {})} for seat in range(players)}
    pins.setdefault("order", d.shuffle(range(players)))
    state: State = d.deal(players=players, start=start, round=round_, seats=cafes, **pins)[0]
    return state


def stocked(
    d: Dealer[State], shop: Sequence[str], upgraded: Iterable[str] = (), card: ShopCard | None = None
) -> tuple[int, dict[str, Any]]:
    """A shop card, and a seat's pins for a cafe with as many of these cards as the box lets it hold."""
    card = card or d.pick(box(d).shops.values())
    size = min(max(0, len(shop) - card.capacity), box(d).max_size)
    held = list(shop[: card.capacity + size])
    return card.number, {"size": size, "shop": d.shuffle(held), "upgraded": [one for one in upgraded if one in held]}


def play_until(d: Dealer[State], state: State, stop: Callable[[State], bool]) -> tuple[State, tuple[Event, ...]]:
    events: tuple[Event, ...] = ()
    while not stop(state):
        state, more = d.play(state, d.pick(legal_moves(d.game, state)))
        events += more
    return state, events


def turn(d: Dealer[State], state: State, decision: str) -> State | None:
    """The table when seat 0 first has this decision, if it has it in this round."""

    def reached(now: State) -> bool:
        return turns.decision(now) == decision and now.waiting[:1] == (0,)

    now = play_until(d, state, lambda now: reached(now) or now.round != state.round or not now.waiting)[0]
    return now if reached(now) else None


def phase_end(d: Dealer[State], state: State) -> tuple[State, State, tuple[Event, ...]]:
    """The table once all have bought or played, where the engine doesn't stop; then the next one, and the events."""
    state = play_until(d, state, lambda state: len(state.waiting) == 1)[0]
    while not state.acted or state.tiles_owed:
        move: Move = d.pick(legal_moves(d.game, state))
        state = turns.VERBS[move.verb].effect(state, move, Log(state.phase))
    log = Log(state.phase)
    after = turns.run_on(state, log)
    return replace(state, waiting=(), acted=False), after, tuple(log.events)
