"""Belratti positions, reached by legal moves."""

from collections.abc import Sequence
from typing import Any

from explainer.engine.moves import Move
from explainer.games.belratti.rules.pictures import similarity
from explainer.games.belratti.rules.state import State
from explainer.teaching.drills.question import Dealer

LONE_PAINTER = 3  # players


def new_round(d: Dealer[State], players: int, **pins: Any) -> State:
    state: State = d.deal(players=players, round=d.between(2, 6), **pins)[0]
    return state


def ordered(d: Dealer[State], state: State, count: int) -> State:
    return d.play(state, Move(state.managers[0], "order", (str(count),)))[0]


def submitted(d: Dealer[State], state: State, seats: Sequence[int]) -> State:
    """One card for each mention of a seat, for the two themes in turn: the one that fits best."""
    for seat in seats:
        theme = state.themes[len(state.submitted) % len(state.themes)]
        fit = {card: similarity(card, theme) for card in state.hands[seat]}
        state = d.play(state, Move(seat, "submit", (max(fit, key=fit.__getitem__), theme)))[0]
    return state


def agreements(state: State) -> list[Move]:
    return [Move(seat, "agree") for seat in state.painters]


def on_show(d: Dealer[State], state: State, seats: Sequence[int]) -> State:
    """From the start of a round to the moment when the cards of `seats` and the fakes lie face up."""
    state = submitted(d, ordered(d, state, len(seats)), seats)
    return d.play(state, *agreements(state))[0]


def any_painters(d: Dealer[State], state: State, count: int) -> list[int]:
    """Shared about evenly, so that no hand runs out."""
    painters = d.shuffle(state.painters)
    return [painters[place % len(painters)] for place in range(count)]


def all_by_one(d: Dealer[State], state: State, count: int) -> State:
    """The first painter submitted every card, so that seat's view holds the whole truth."""
    return on_show(d, state, state.painters[:1] * count)


def in_turn(state: State, count: int) -> tuple[int, ...]:
    return (state.painters * count)[:count]


def chosen(d: Dealer[State], state: State, mismatches: int = 0, fakes: int = 0) -> State:
    """The managers' whole choice, with so many mistakes of each sort, just before the review."""
    picks = []
    for place, painting in enumerate(d.shuffle(state.submitted)[fakes:]):
        other = next(theme for theme in state.themes if theme != painting.theme)
        picks.append((painting.card, other if place < mismatches else painting.theme))
    for card in d.shuffle(card for card in state.shown if not state.painting(card))[:fakes]:
        picks.append((card, min(state.themes, key=lambda theme: sum(at == theme for _, at in picks))))
    return d.play(state, *(Move(state.managers[0], "choose", pick) for pick in d.shuffle(picks)))[0]


def confirmation(state: State) -> Move:
    return Move(state.managers[0], "confirm")
