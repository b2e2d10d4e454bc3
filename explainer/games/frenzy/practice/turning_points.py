"""Which of the learner's moves cost most, judged only from what the learner could see.

A move is in doubt if the hint rated another higher. Companions then play both moves out, each time with the unseen
cards dealt anew. That takes seconds, so it is done in parts, and the totals so far are all that a part hands on.
"""

from collections.abc import Generator, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from math import sqrt
from typing import TypeVar

from explainer.engine.chance import shuffled
from explainer.engine.game import legal_moves
from explainer.engine.moves import Move
from explainer.games.frenzy.companion import best_rated, rated
from explainer.games.frenzy.rules.box import LEVELS, Card, CustomerCard, Tile
from explainer.games.frenzy.rules.game import RULES
from explainer.games.frenzy.rules.state import ROUNDS, State
from explainer.teaching.practice.companion import Advice
from explainer.teaching.practice.position import LEARNER

STAGES = ((5, 8), (3, 20))  # how many doubts stay in, and on how many deals they have been played by its end
MOVES_IN_A_PART = 260  # bounds the work of one message; the longest playout fits
LEAST_GAIN = 2  # coins, on average
CLEAR, SETTLED = 1.5, 3  # standard errors: above zero for a gain to be claimed; from LEAST_GAIN for no more deals

Piece = TypeVar("Piece", Card, CustomerCard, Tile)


@dataclass(frozen=True, slots=True)
class Doubt:
    step: int  # how many steps the learner had made
    state: State
    made: Move
    better: Advice
    shortfall: int  # in the hint's rating


@dataclass(frozen=True, slots=True)
class Estimate:
    doubt: Doubt
    gains: tuple[int, ...] = ()  # on each deal, what the better move added to the learner's total

    @property
    def gain(self) -> float:
        return sum(self.gains) / len(self.gains) if self.gains else 0

    @property
    def error(self) -> float:
        """The standard error of `gain`. The statistics module would make the offline copy larger."""
        n, total = len(self.gains), sum(self.gains)
        return sqrt((n * sum(gain * gain for gain in self.gains) - total * total) / (n - 1)) / n

    @property
    def is_settled(self) -> bool:
        return bool(self.gains) and abs(self.gain - LEAST_GAIN) >= SETTLED * self.error


@dataclass(frozen=True, slots=True)
class Findings:
    totals: tuple[int, ...]  # the learner's, in each playout so far
    turning_points: tuple[Estimate, ...] | None  # the costliest first; None until all the playouts are done


def doubt_about(step: int, state: State, made: Move) -> Doubt | None:
    ratings = rated(RULES.view(state, LEARNER), legal_moves(RULES, state, LEARNER))
    better = best_rated(ratings)
    shortfall = ratings[better.move][0] - ratings[made][0]
    return Doubt(step, state, made, better, shortfall) if shortfall else None


def _mixed(pieces: Iterable[Piece], deal: int) -> Iterator[Piece]:
    by_id = {piece.id: piece for piece in pieces}
    return (by_id[name] for name in shuffled(by_id, deal, "review"))


def dealt_anew(state: State, deal: int) -> State:
    """A table that looks the same from the learner's seat. Where the unseen pieces really lay makes no difference."""
    on_show = 1 if state.phase == "buy" else 0  # the latest purchase
    covered = [() if seat == LEARNER else hand[: len(hand) - on_show] for seat, hand in enumerate(state.hands)]
    undealt = state.discards if state.settings.short else ()
    passed = [gift.card for gift in state.gifts if gift.seat != LEARNER]
    cards = _mixed([*(card for hand in covered for card in hand), *state.deck, *undealt, *passed], deal)
    theirs = [customer for seat in state.seats if seat != LEARNER for customer in state.secrets[seat]]
    unseen = list(_mixed([*theirs, *state.customer_pile], deal))
    piles = {level: iter([customer for customer in unseen if customer.level == level]) for level in LEVELS}
    return replace(
        state,
        hands=tuple(
            (*islice(cards, len(hidden)), *hand[len(hidden) :])
            for hidden, hand in zip(covered, state.hands, strict=True)
        ),
        deck=tuple(islice(cards, len(state.deck))),
        gifts=tuple(gift if gift.seat == LEARNER else replace(gift, card=next(cards)) for gift in state.gifts),
        discards=tuple(cards) if undealt else state.discards,
        secrets=tuple(
            own if seat == LEARNER else tuple(next(piles[customer.level]) for customer in own)
            for seat, own in enumerate(state.secrets)
        ),
        customer_pile=tuple(customer for level in LEVELS for customer in piles[level]),
        tile_pile=tuple(_mixed(state.tile_pile, deal)),
    )


def played_out(state: State, move: Move) -> int:
    """The learner's total if companions play every seat after this move."""
    while not (state := RULES.advance(state, move)[0]).results:
        moves = legal_moves(RULES, state, state.actor if state.waiting else LEARNER)
        move = best_rated(rated(RULES.view(state, moves[0].seat), moves)).move if moves[1:] else moves[0]
    return state.results[LEARNER].total


def _length(state: State) -> int:
    """About how many moves are left. A seat makes one in a round of construction, and three in an opening round."""
    rounds = ROUNDS + 1 - state.round
    return len(state.seats) * (rounds + 3 * ROUNDS if state.phase == "buy" else 3 * rounds)


def _playouts(doubts: Sequence[Doubt]) -> Generator[tuple[State, int, Move], int, list[Estimate]]:
    """Yields each playout that is wanted, and is sent its total. The likeliest doubts get the most deals."""
    estimates = [Estimate(doubt) for doubt in sorted(doubts, key=lambda doubt: -doubt.shortfall)]
    for kept, deals in STAGES:
        estimates = sorted(estimates, key=lambda estimate: -estimate.gain)[:kept]
        for place, estimate in enumerate(estimates):
            doubt, gains = estimate.doubt, estimate.gains
            for deal in () if estimate.is_settled else range(len(gains), deals):
                better = yield doubt.state, deal, doubt.better.move
                made = yield doubt.state, deal, doubt.made
                gains += (better - made,)
            estimates[place] = Estimate(doubt, gains)
    return sorted(estimates, key=lambda estimate: -estimate.gain)


def most_playouts(doubts: int) -> int:
    earlier = (0, *(deals for _, deals in STAGES))
    return sum(2 * min(kept, doubts) * (deals - done) for (kept, deals), done in zip(STAGES, earlier, strict=False))


def findings(doubts: Sequence[Doubt], totals: Sequence[int], go_on: bool) -> Findings:
    """What these totals show, after one more part if `go_on`."""
    wanted, known, moves_left = _playouts(doubts), list[int](), MOVES_IN_A_PART if go_on else 0
    try:
        state, deal, move = next(wanted)
        for total in totals:
            known.append(total)
            state, deal, move = wanted.send(total)
        while (moves_left := moves_left - _length(state)) >= 0:
            known.append(played_out(dealt_anew(state, deal), move))
            state, deal, move = wanted.send(known[-1])
    except StopIteration as end:
        clear = (found for found in end.value if found.gain >= max(LEAST_GAIN, CLEAR * found.error))
        return Findings(tuple(known), tuple(clear))
    return Findings(tuple(known), None)
