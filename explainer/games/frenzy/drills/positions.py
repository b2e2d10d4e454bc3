"""Frenzy positions, in any box."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Any

from explainer.engine import Event, Log, Move, legal_moves
from explainer.games.frenzy.rules import turns
from explainer.games.frenzy.rules.box import Box
from explainer.games.frenzy.rules.game import Frenzy
from explainer.games.frenzy.rules.state import TOP_NUMBER, State
from explainer.teaching.drills.question import Dealer

PLAYERS = 4


def box(d: Dealer[State]) -> Box:
    assert isinstance(d.game, Frenzy)
    return d.game.box


def cards(d: Dealer[State], *kinds: str) -> list[str]:
    """Those of these kinds that four players use, shuffled."""
    return d.shuffle(c.id for c in box(d).cards.values() if c.kind in kinds and c.number <= TOP_NUMBER[PLAYERS])


def mid_game(d: Dealer[State], start: str, round_: int, players: int = PLAYERS, **pins: Any) -> State:
    """Coins and turn order differ from those at the set-up, as they would by now."""
    pinned = pins.pop("seats", {})
    seats = {str(seat): {"coins": d.between(5, 14), **pinned.get(seat, {})} for seat in range(players)}
    pins.setdefault("order", d.shuffle(range(players)))
    state: State = d.deal(players=players, start=start, round=round_, seats=seats, **pins)[0]
    return state


def stocked(d: Dealer[State], shop: Sequence[str], upgraded: Iterable[str] = ()) -> tuple[int, dict[str, Any]]:
    """A shop card, and a seat's pins for a shop with as many of these cards as the box lets it hold."""
    card = d.pick(box(d).shops.values())
    size = min(max(0, len(shop) - card.capacity), box(d).max_size)
    held = list(shop[: card.capacity + size])
    return card.number, {"size": size, "shop": d.shuffle(held), "upgraded": [one for one in upgraded if one in held]}


def play_until(d: Dealer[State], state: State, stop: Callable[[State], bool]) -> tuple[State, tuple[Event, ...]]:
    events: tuple[Event, ...] = ()
    while not stop(state):
        state, more = d.play(state, d.pick(legal_moves(d.game, state)))
        events += more
    return state, events


def phase_end(d: Dealer[State], state: State) -> tuple[State, State, tuple[Event, ...]]:
    """The table once all have bought or played, where the engine doesn't stop; then the next one, and the events."""
    state = play_until(d, state, lambda state: len(state.waiting) == 1)[0]
    while not state.acted or state.tiles_owed:
        move: Move = d.pick(legal_moves(d.game, state))
        state = turns.VERBS[move.verb].effect(state, move, Log(state.phase))
    log = Log(state.phase)
    after = turns.run_on(state, log)
    return replace(state, waiting=(), acted=False), after, tuple(log.events)
