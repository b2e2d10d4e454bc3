"""Which of the learner's moves cost most, where the hint had a better one.

The hint knows only what the learner could see. Companions play its move and the learner's out, first on the real deal.
A move that cost something there may have been merely unlucky, so both are played again on other deals. That takes
seconds, so it is done in parts, and the totals so far are all that a part hands on.
"""

from collections.abc import Generator, Sequence
from dataclasses import dataclass
from math import sqrt

from explainer.engine.game import legal_moves
from explainer.engine.moves import Move
from explainer.games.frenzy.companion import best_rated, rated
from explainer.games.frenzy.practice.playouts import REAL_DEAL, moves_left, played_out
from explainer.games.frenzy.rules.game import RULES
from explainer.games.frenzy.rules.state import State
from explainer.teaching.practice.companion import Advice
from explainer.teaching.practice.position import LEARNER

STAGES = ((24, 1), (5, 9), (3, 21))  # how many doubts stay in, and on how many deals they have been played by its end
MOVES_IN_A_PART = 260  # bounds the work of one message; the longest playout fits
LEAST_REAL_GAIN, LEAST_GAIN = 3, 2  # coins: on the real deal, and on average
SETTLED = 2  # standard errors from LEAST_GAIN, past which a doubt gets no more deals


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
        return sum(self.gains) / len(self.gains)

    @property
    def is_settled(self) -> bool:
        """The standard error is written out, since the statistics module would make the offline copy larger."""
        if (n := len(self.gains)) < 2:
            return False
        error = sqrt(sum((gain - self.gain) ** 2 for gain in self.gains) / (n - 1) / n)
        return abs(self.gain - LEAST_GAIN) >= SETTLED * error


@dataclass(frozen=True, slots=True)
class Findings:
    totals: tuple[int, ...]  # the learner's, in each playout so far
    turning_points: tuple[Estimate, ...] | None  # the costliest first; None until all the playouts are done


def doubt_about(step: int, state: State, made: Move) -> Doubt | None:
    """None if the learner did as the hint says, which for a discard is any card."""
    ratings = rated(RULES.view(state, LEARNER), legal_moves(RULES, state, LEARNER))
    better = best_rated(ratings)
    own, hinted = ratings[made], ratings[better.move]
    return None if own == hinted else Doubt(step, state, made, better, hinted[0] - own[0])


def _playouts(doubts: Sequence[Doubt]) -> Generator[tuple[State, Move, int], int, list[Estimate]]:
    """Yields each playout that is wanted, and is sent its total. The costliest doubts get the most deals."""
    estimates = [Estimate(doubt) for doubt in sorted(doubts, key=lambda doubt: -doubt.shortfall)]
    for kept, deals in STAGES:
        costly = []
        for estimate in estimates[:kept]:
            doubt, gains = estimate.doubt, estimate.gains
            for deal in () if estimate.is_settled else range(len(gains), deals):
                better = yield doubt.state, doubt.better.move, deal
                made = yield doubt.state, doubt.made, deal
                gains += (better - made,)
            if gains[REAL_DEAL] >= LEAST_REAL_GAIN:
                costly.append(Estimate(doubt, gains))
        estimates = sorted(costly, key=lambda estimate: -estimate.gain)
    return [estimate for estimate in estimates if estimate.gain >= LEAST_GAIN]


def most_playouts(doubts: int) -> int:
    earlier = (0, *(deals for _, deals in STAGES))
    return sum(2 * min(kept, doubts) * (deals - done) for (kept, deals), done in zip(STAGES, earlier, strict=False))


def findings(doubts: Sequence[Doubt], totals: Sequence[int], go_on: bool) -> Findings:
    """What these totals show, after one more part if `go_on`."""
    wanted, known, budget = _playouts(doubts), list[int](), MOVES_IN_A_PART if go_on else 0
    try:
        state, move, deal = next(wanted)
        for total in totals:
            known.append(total)
            state, move, deal = wanted.send(total)
        while (budget := budget - moves_left(state)) >= 0:
            known.append(played_out(state, move, deal))
            state, move, deal = wanted.send(known[-1])
    except StopIteration as end:
        return Findings(tuple(known), tuple(end.value))
    return Findings(tuple(known), None)
