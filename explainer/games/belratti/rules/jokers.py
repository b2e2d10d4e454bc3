"""The four jokers, and how one comes back."""

from dataclasses import replace

from explainer.engine.moves import Log, Move, Refusal
from explainer.engine.values import replaced, without
from explainer.games.belratti.rules.ids import Rule
from explainer.games.belratti.rules.state import JOKER_BACKS, SWAP_CARDS, Settings, State, draw

STEPS = {"+1": 1, "-1": -1}


def _face_down(state: State, joker: str) -> Refusal | None:
    return None if state.uses_left(joker) else Refusal(Rule.JOKER_USE, "face_down", {"joker": joker})


def _use(state: State, joker: str, log: Log) -> State:
    state = replace(state, used=(*state.used, joker))
    left = state.uses_left(joker)
    log.tell(Rule.JOKER_USE, "uses_left" if left else "turned_down", joker=joker, count=left)
    return state


def check_theme(state: State, move: Move) -> Refusal | None:
    if move.args[0] not in state.themes:
        return Refusal(Rule.JOKER_THEME, "not_a_theme")
    return _face_down(state, "theme")


def theme(state: State, move: Move, log: Log) -> State:
    old = move.args[0]
    state, (new,) = draw(replace(state, discards=(*state.discards, old)), 1, log)
    log.tell(Rule.JOKER_THEME, "theme_changed", theme=old, card=new)
    return _use(replace(state, themes=replaced(state.themes, state.themes.index(old), new)), "theme", log)


def check_count(state: State, move: Move) -> Refusal | None:
    allowed = state.settings.changed_orders
    if move.args[0] not in STEPS:
        return Refusal(Rule.JOKER_COUNT, "one_step")
    if state.order + STEPS[move.args[0]] not in allowed:
        return Refusal(Rule.JOKER_COUNT, "count_range", {"low": allowed[0], "high": allowed[-1]})
    return _face_down(state, "count")


def count(state: State, move: Move, log: Log) -> State:
    order = state.order + STEPS[move.args[0]]
    log.tell(Rule.JOKER_COUNT, "order_changed", before=state.order, count=order)
    return _use(replace(state, order=order, agreed=()), "count", log)


def _may_swap(state: State, seat: int) -> Refusal | None:
    if state.given_by(seat):
        return Refusal(Rule.JOKER_SWAP, "already_committed")
    return _face_down(state, "swap")


def check_mark(state: State, move: Move) -> Refusal | None:
    card = move.args[0]
    if card not in state.hands[move.seat]:
        return Refusal(Rule.SETUP_HANDS, "not_in_hand")
    if card not in state.marked and len(state.marked_by(move.seat)) == SWAP_CARDS:
        return Refusal(Rule.JOKER_SWAP, "swap_full")
    return _may_swap(state, move.seat)


def mark(state: State, move: Move, log: Log) -> State:
    """Set a card aside for the swap, or put it back."""
    card = move.args[0]
    return replace(state, marked=without(state.marked, card) if card in state.marked else (*state.marked, card))


def check_swap(state: State, move: Move) -> Refusal | None:
    if refusal := _may_swap(state, move.seat):
        return refusal
    marked = len(state.marked_by(move.seat))
    if state.settings.swap_exact and marked != SWAP_CARDS:
        return Refusal(Rule.JOKER_SWAP, "swap_count", {"count": marked})
    return None if marked else Refusal(Rule.JOKER_SWAP, "swap_nothing")


def swap(state: State, move: Move, log: Log) -> State:
    old = state.marked_by(move.seat)
    state, new = draw(replace(state, discards=state.discards + old), len(old), log)
    log.tell(Rule.JOKER_SWAP, "swapped", seat=move.seat, count=len(old))
    hands = replaced(state.hands, move.seat, without(state.hands[move.seat], *old) + new)
    return _use(replace(state, hands=hands, marked=(), agreed=()), "swap", log)


def check_ask(state: State, move: Move) -> Refusal | None:
    if move.args[0] not in state.shown:
        return Refusal(Rule.JOKER_ASK, "not_shown")
    return _face_down(state, "ask")


def ask(state: State, move: Move, log: Log) -> State:
    card = move.args[0]
    log.tell(Rule.JOKER_ASK, "asked_real" if state.painting(card) else "asked_fake", card=card)
    return _use(replace(state, asked=(*state.asked, card)), "ask", log)


def face_down(settings: Settings, used: tuple[str, ...]) -> list[str]:
    """The jokers that a perfect round could bring back."""
    return [joker for joker in JOKER_BACKS if not settings.uses_left(joker, used)]


def turned_up(used: tuple[str, ...], joker: str) -> tuple[str, ...]:
    """It comes back with all its uses."""
    return without(used, joker)


def refresh(state: State, scored: int, log: Log) -> State:
    """After a perfect round."""
    log.tell(Rule.JOKER_PERFECT, "perfect", count=scored)
    for joker in face_down(state.settings, state.used):
        if JOKER_BACKS[joker] == scored:
            log.tell(Rule.JOKER_REFRESH, "refreshed", joker=joker, count=scored)
            return replace(state, used=turned_up(state.used, joker))
    log.tell(Rule.JOKER_REFRESH, "none_refreshed", count=scored)
    return state
