"""A round, phase by phase. Each verb has a check, which may refuse, and an effect."""

from dataclasses import replace

from explainer.engine.chance import shuffled
from explainer.engine.moves import Log, Move, Refusal
from explainer.engine.values import replaced, without
from explainer.games.belratti.rules import jokers
from explainer.games.belratti.rules.ids import Rule
from explainer.games.belratti.rules.state import (
    FAKES_ADDED,
    ORDERS,
    THEME_COUNT,
    Painting,
    Review,
    State,
    Verdict,
    draw,
)


def check_order(state: State, move: Move) -> Refusal | None:
    if move.args[0] not in map(str, ORDERS):
        return Refusal(Rule.ORDER_COUNT, "order_range")
    return None


def order(state: State, move: Move, log: Log) -> State:
    count = int(move.args[0])
    log.tell(Rule.ORDER_COUNT, "ordered", count=count)
    log.tell(Rule.ROUND_PHASES, "painters_next")
    return replace(state, order=count, phase="submit")


def check_submit(state: State, move: Move) -> Refusal | None:
    card, theme = move.args
    if card not in state.hands[move.seat]:
        return Refusal(Rule.SETUP_HANDS, "not_in_hand")
    if theme not in state.themes:
        return Refusal(Rule.SUBMIT_THEME, "not_a_theme")
    if len(state.submitted) >= state.order:
        return Refusal(Rule.SUBMIT_COUNT, "order_filled", {"order": state.order})
    return None


def submit(state: State, move: Move, log: Log) -> State:
    card, theme = move.args
    log.tell(Rule.SUBMIT_SHARE, "submitted", seat=move.seat)
    log.tell(Rule.SUBMIT_THEME, "meant", only=move.seat, card=card, theme=theme)
    return replace(
        state,
        hands=replaced(state.hands, move.seat, without(state.hands[move.seat], card)),
        submitted=(*state.submitted, Painting(move.seat, card, theme)),
        marked=without(state.marked, *state.hands[move.seat]),
        agreed=(),
    )


def check_withdraw(state: State, move: Move) -> Refusal | None:
    if move.args[0] not in (painting.card for painting in state.given_by(move.seat)):
        return Refusal(Rule.SUBMIT_SHARE, "not_your_painting")
    return None


def withdraw(state: State, move: Move, log: Log) -> State:
    card = move.args[0]
    log.tell(Rule.SUBMIT_SHARE, "withdrew", seat=move.seat)
    hands = replaced(state.hands, move.seat, (*state.hands[move.seat], card))
    return replace(state, hands=hands, submitted=tuple(p for p in state.submitted if p.card != card), agreed=())


def check_agree(state: State, move: Move) -> Refusal | None:
    if len(state.submitted) != state.order:
        return Refusal(Rule.SUBMIT_COUNT, "submitted_count", {"count": len(state.submitted), "order": state.order})
    if move.seat in state.agreed:
        return Refusal(Rule.SUBMIT_FAKES, "already_agreed")
    return None


def agree(state: State, move: Move, log: Log) -> State:
    state = replace(state, agreed=(*state.agreed, move.seat))
    if len(state.agreed) < len(state.painters):
        log.tell(Rule.SUBMIT_SHARE, "agreed", seat=move.seat)
        return state
    log.tell(Rule.SUBMIT_COUNT, "order_met", count=state.order)
    if not state.can_draw(FAKES_ADDED):
        return _out_of_cards(state, log)
    state, fakes = draw(state, FAKES_ADDED, log)
    log.tell(Rule.SUBMIT_FAKES, "fakes_added", count=len(fakes))
    shown = shuffled((*(painting.card for painting in state.submitted), *fakes), state.seed, f"shown {state.round}")
    log.phase = "select"
    log.tell(Rule.SELECT_REVEAL, "revealed", count=len(shown))
    return replace(state, shown=shown, marked=(), agreed=(), phase="select")


def check_choose(state: State, move: Move) -> Refusal | None:
    card, theme = move.args
    if card not in state.shown:
        return Refusal(Rule.SELECT_REVEAL, "not_shown")
    if theme not in state.themes:
        return Refusal(Rule.SELECT_COUNT, "not_a_theme")
    if card in dict(state.chosen):
        return Refusal(Rule.SELECT_COUNT, "one_theme_each")
    if len(state.chosen) == state.order:
        return Refusal(Rule.SELECT_COUNT, "choice_filled", {"order": state.order})
    return None


def choose(state: State, move: Move, log: Log) -> State:
    card, theme = move.args
    log.tell(Rule.SELECT_COUNT, "chose", card=card, theme=theme)
    return replace(state, chosen=(*state.chosen, (card, theme)))


def check_unchoose(state: State, move: Move) -> Refusal | None:
    return None if move.args[0] in dict(state.chosen) else Refusal(Rule.SELECT_COUNT, "not_chosen")


def unchoose(state: State, move: Move, log: Log) -> State:
    log.tell(Rule.SELECT_COUNT, "unchose", card=move.args[0])
    return replace(state, chosen=tuple(pair for pair in state.chosen if pair[0] != move.args[0]))


def check_review(state: State, move: Move) -> Refusal | None:
    if len(state.chosen) != state.order:
        return Refusal(Rule.SELECT_COUNT, "chosen_count", {"count": len(state.chosen), "order": state.order})
    return None


def review(state: State, move: Move, log: Log) -> State:
    log.phase = "review"
    placed = dict(state.chosen)
    found = Review(state.themes, tuple(Verdict(c, placed.get(c), state.painting(c)) for c in state.shown))
    scored = {"match": Rule.REVIEW_MATCH, "mismatch": Rule.REVIEW_MISMATCH, "fake": Rule.REVIEW_FAKE}
    for verdict in found.verdicts:
        if verdict.placed:
            log.tell(scored[verdict.outcome], verdict.outcome, card=verdict.card, theme=verdict.placed)
    log.tell(Rule.REVIEW_DISCARD, "discarded", count=len(state.shown) - len(placed))
    points = tuple(verdict.card for verdict in found.verdicts if verdict.outcome == "match")
    fakes = tuple(verdict.card for verdict in found.verdicts if verdict.outcome == "fake")
    state = replace(
        state,
        phase="review",
        review=found,
        points=state.points + points,
        fakes=state.fakes + fakes,
        discards=state.discards + without(state.shown, *points, *fakes) + state.themes,
        themes=(),
        submitted=(),
        shown=(),
        chosen=(),
        asked=(),
    )
    return jokers.refresh(state, len(points), log) if found.perfect else state


def go_on(state: State, move: Move, log: Log) -> State:
    """After the review: the end, or the next round."""
    assert state.review
    if state.settings.ends(len(state.fakes)):
        log.tell(Rule.END_TRIGGER, "belratti_done", count=len(state.fakes))
        return _end(state, log)
    log.phase = "next"
    given = [verdict.painting.seat for verdict in state.review.verdicts if verdict.painting]
    if not state.can_draw(len(given) + THEME_COUNT):
        return _out_of_cards(state, log)
    if state.won:
        log.tell(Rule.END_WIN, "play_goes_on", count=len(state.points), limit=state.settings.end_at)
    for seat in sorted(set(given)):
        state, cards = draw(state, given.count(seat), log)
        state = replace(state, hands=replaced(state.hands, seat, state.hands[seat] + cards))
        log.tell(Rule.NEXT_REFILL, "refilled", seat=seat, count=len(cards))
    state = replace(state, round=state.round + 1, phase="order", order=0, review=None)
    log.tell(Rule.NEXT_ROLES, "roles_passed", seats=state.painters)
    state, themes = draw(state, THEME_COUNT, log)
    log.tell(Rule.NEXT_THEMES, "themes", cards=themes)
    return replace(state, themes=themes)


def _out_of_cards(state: State, log: Log) -> State:
    log.tell(Rule.NEXT_DECK, "out_of_cards")
    return _end(state, log)


def _end(state: State, log: Log) -> State:
    log.phase = "end"
    log.tell(Rule.END_WIN, "won" if state.won else "lost", count=len(state.points), target=state.settings.win_at)
    return replace(state, phase="end", review=None)
