"""The other seats: whose move it is, what they do, and where they wait so that the learner can watch."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from explainer.catalog import AnyGame
from explainer.engine import Move, legal_moves
from explainer.games.belratti import companion as belratti_c
from explainer.games.belratti.rules.view import View as BelrattiView
from explainer.games.frenzy import companion as frenzy_c
from explainer.games.frenzy.rules.view import View as FrenzyView
from explainer.teaching.practice.companion import Advice

View = BelrattiView | FrenzyView
ADVISERS: dict[str, Callable[[Any, Sequence[Move]], Advice | None]] = {
    "belratti": belratti_c.advise,
    "frenzy": frenzy_c.advise,
}


def advice_for(game: AnyGame, state: Any, seat: int) -> Advice | None:
    """The only way from a state to a companion, who gets that seat's view and its legal moves."""
    moves = legal_moves(game, state, seat)
    return ADVISERS[game.id](game.view(state, seat), moves) if moves else None


def next_move(game: AnyGame, state: Any, seats: Iterable[int]) -> Move | None:
    """Painters say how well their next card fits, and the best fit goes in first."""
    answers = filter(None, (advice_for(game, state, seat) for seat in seats))
    best = max(answers, key=lambda advice: advice.eagerness, default=None)
    return best.move if best else None


def other_painters(view: BelrattiView) -> list[int]:
    return [seat for seat, sitter in enumerate(view.seats) if not sitter.manager and seat != view.seat]


def pause(view: View) -> str | None:
    """The name of the button at which companions wait for the learner, whose view this is."""
    if isinstance(view, FrenzyView):
        ranked = view.phase == "take" and not any(played.taken for played in view.trick)
        return "last_place" if ranked and view.order[-1] == view.seat else None
    if view.phase == "submit":
        missing, others = belratti_c.still_missing(view), other_painters(view)
        if view.manager:
            return None if missing else "reveal"
        can_fix = missing > 0 or 0 < -missing <= sum(view.seats[seat].given for seat in others)
        return "hand_over" if others and can_fix else None
    return "watch" if view.phase == "select" and not view.manager else None


def movers(view: View, let_go: bool) -> Sequence[int]:
    """The companions who may move now. `let_go` says that the learner has ended this phase's pause."""
    if pause(view) and not let_go:
        return ()
    if isinstance(view, FrenzyView):
        return () if view.waiting[:1] == (view.seat,) else view.waiting[:1]
    if view.phase == "submit":
        return other_painters(view) if view.manager or let_go or view.seats[view.seat].agreed else ()
    if view.phase in ("order", "select") and not view.manager:
        return [seat for seat, sitter in enumerate(view.seats) if sitter.manager][:1]
    return ()
