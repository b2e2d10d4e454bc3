"""Playing a game out from one of the learner's moves: on the real deal, or on one that looks the same to them."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice
from typing import TypeVar

from explainer.engine.chance import shuffled
from explainer.engine.game import legal_moves
from explainer.engine.moves import Move
from explainer.games.frenzy.companion import best_rated, rated
from explainer.games.frenzy.rules.box import LEVELS, Card, CustomerCard, Tile
from explainer.games.frenzy.rules.customers import KINDS
from explainer.games.frenzy.rules.game import RULES
from explainer.games.frenzy.rules.state import ROUNDS, TOP_NUMBER, State
from explainer.teaching.practice.position import LEARNER

REAL_DEAL = 0  # any other number is the seed of another deal
RANDOM_MOVES = 7  # on other deals, one of a rival's moves in so many

Piece = TypeVar("Piece", Card, CustomerCard, Tile)


def _mixed(pieces: Iterable[Piece], deal: int) -> Iterator[Piece]:
    by_id = {piece.id: piece for piece in pieces}
    return (by_id[name] for name in shuffled(by_id, deal, "review"))


def _other_hands(state: State, deal: int) -> State:
    """For the short game, whose hands are dealt face down. The cards left over lie at the bottom of the discards."""
    players = len(state.seats)
    spare = state.discards[: len(KINDS) * TOP_NUMBER[players] - ROUNDS * players]
    held = [card for seat in state.seats if seat != LEARNER for card in state.hands[seat]]
    cards = _mixed([*held, *spare, *(gift.card for gift in state.gifts if gift.seat != LEARNER)], deal)
    return replace(
        state,
        hands=tuple(own if seat == LEARNER else tuple(islice(cards, len(own))) for seat, own in enumerate(state.hands)),
        gifts=tuple(gift if gift.seat == LEARNER else replace(gift, card=next(cards)) for gift in state.gifts),
        discards=(*cards, *state.discards[len(spare) :]),
    )


def dealt_anew(state: State, deal: int) -> State:
    """With what the learner has never seen shuffled. Rivals keep the cards that they bought, as all saw them buy."""
    theirs = [customer for seat in state.seats if seat != LEARNER for customer in state.secrets[seat]]
    unseen = list(_mixed([*theirs, *state.customer_pile], deal))
    piles = {level: iter([customer for customer in unseen if customer.level == level]) for level in LEVELS}
    return replace(
        _other_hands(state, deal) if state.settings.short else state,
        deck=tuple(_mixed(state.deck, deal)),
        secrets=tuple(
            own if seat == LEARNER else tuple(next(piles[customer.level]) for customer in own)
            for seat, own in enumerate(state.secrets)
        ),
        customer_pile=tuple(customer for level in LEVELS for customer in piles[level]),
        tile_pile=tuple(_mixed(state.tile_pile, deal)),
    )


def _next_move(state: State, deal: int) -> Move:
    """Without some random moves, every deal of the opening phase would run alike, and luck would not average out."""
    seat = state.actor if state.waiting else LEARNER
    moves, turn = legal_moves(RULES, state, seat), f"{state.phase}/{state.round}/{seat}"
    if deal != REAL_DEAL and seat != LEARNER and not shuffled(range(RANDOM_MOVES), deal, turn)[0]:
        return shuffled(moves, deal, turn)[0]
    return best_rated(rated(RULES.view(state, seat), moves)).move if moves[1:] else moves[0]


def played_out(state: State, move: Move, deal: int = REAL_DEAL) -> int:
    """The learner's total if companions play every seat after this move."""
    state = state if deal == REAL_DEAL else dealt_anew(state, deal)
    while not (state := RULES.advance(state, move)[0]).results:
        move = _next_move(state, deal)
    return state.results[LEARNER].total


def moves_left(state: State) -> int:
    """Roughly. A seat makes one in a round of construction, and three in an opening round."""
    rounds = ROUNDS + 1 - state.round
    return len(state.seats) * (rounds + 3 * ROUNDS if state.phase == "buy" else 3 * rounds)
