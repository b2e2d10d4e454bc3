"""The opening phase's tricks: play a card, rank, take cards into the shop."""

from collections.abc import Sequence
from dataclasses import replace

from explainer.engine.moves import Log, Move, Refusal
from explainer.engine.values import without
from explainer.games.frenzy.rules.box import Card
from explainer.games.frenzy.rules.ids import Rule
from explainer.games.frenzy.rules.rewards import give, tell_ties
from explainer.games.frenzy.rules.scoring import Standing, Tie, ranked
from explainer.games.frenzy.rules.state import FIRST_TAKES, LAST_TOKENS, Played, Settings, State


def start(state: State, move: Move, log: Log) -> State:
    assert state.interim
    log.phase = "open"
    log.tell(Rule.PHASES, "opening_begins")
    log.tell(Rule.OPEN_START, "hands_taken")
    log.tell(Rule.OPEN_ORDER, "poorest_first", seats=state.interim.order)
    tell_ties(state.interim.order_ties, log)
    return begin_trick(replace(state, round=1, order=state.interim.order, interim=None))


def begin_trick(state: State) -> State:
    return replace(state, phase="play", waiting=state.order, trick=())


def check_play(state: State, move: Move) -> Refusal | None:
    card = state.held(move.seat, move.args[0])
    if not card:
        return Refusal(Rule.OPEN_PLAY, "not_in_hand")
    kinds = [played.card.kind for played in state.trick]
    fresh = [held for held in state.hands[move.seat] if held.kind not in kinds]
    if card.kind in kinds and fresh:
        return Refusal(Rule.OPEN_DIFFER, "holds_fresh_kind", {"kind": card.kind, "card": fresh[0]})
    return None


def with_card(trick: tuple[Played, ...], seat: int, card: Card, settings: Settings) -> tuple[Played, ...]:
    """The trick once this card is played, with its repeats marked."""
    repeat = any(played.card.kind == card.kind for played in trick)
    trick = (*trick, Played(seat, card, repeat))
    if repeat and settings.all_repeats_drop:
        return tuple(replace(played, repeat=True) if played.card.kind == card.kind else played for played in trick)
    return trick


def ranking(trick: Sequence[Played], standings: Sequence[Standing]) -> tuple[tuple[int, ...], tuple[Tie, ...]]:
    """The new order after a whole trick, and its ties. `standings` are by seat."""
    by_seat = sorted(trick, key=lambda played: played.seat)
    return ranked([(not played.repeat, played.card.number) for played in by_seat], standings)


def takers(order: tuple[int, ...]) -> tuple[int, ...]:
    """Who takes each card of the trick, in turn."""
    return order[:1] * FIRST_TAKES + order[1:-1]


def token_gains(order: tuple[int, ...]) -> dict[int, int]:
    """Who gets action tokens instead of a card, and how many."""
    return {order[-1]: LAST_TOKENS}


def play(state: State, move: Move, log: Log) -> State:
    card = state.box.cards[move.args[0]]
    log.tell(Rule.OPEN_PLAY, "played", seat=move.seat, card=card)
    trick = with_card(state.trick, move.seat, card, state.settings)
    if trick[-1].repeat:
        log.tell(Rule.OPEN_DIFFER, "had_to_repeat", seat=move.seat, kind=card.kind)
    return replace(state.with_hand(move.seat, without(state.hands[move.seat], card)), trick=trick, acted=True)


def rank(state: State, log: Log) -> State:
    log.phase = "rank"
    order, ties = ranking(state.trick, [state.standing(seat) for seat in state.seats])
    log.tell(Rule.OPEN_RANK, "ranked", seats=order)
    tell_ties(ties, log)
    trick = tuple(sorted(state.trick, key=lambda played: order.index(played.seat)))
    return replace(state, phase="take", order=order, waiting=takers(order), trick=trick)


def _on_table(state: State, card: str) -> Refusal | None:
    if not any(played.card.id == card and not played.taken for played in state.trick):
        return Refusal(Rule.OPEN_TAKE, "not_on_table")
    return None


def check_take(state: State, move: Move) -> Refusal | None:
    cafe = state.cafes[move.seat]
    full = Refusal(Rule.OPEN_CAPACITY, "shop_full", {"count": cafe.capacity}) if cafe.full else None
    return _on_table(state, move.args[0]) or full


def check_discard(state: State, move: Move) -> Refusal | None:
    room = None if state.cafes[move.seat].full else Refusal(Rule.OPEN_CAPACITY, "still_room")
    return _on_table(state, move.args[0]) or room


def check_replace(state: State, move: Move) -> Refusal | None:
    if refusal := check_discard(state, move):
        return refusal
    old = state.cafes[move.seat].placed(move.args[1])
    if not old:
        return Refusal(Rule.OPEN_CAPACITY, "not_in_shop")
    return Refusal(Rule.OPEN_CLERK, "clerk_stays") if old.card.kind == "clerk" else None


def _lift(state: State, move: Move, log: Log) -> tuple[State, Card]:
    card = state.box.cards[move.args[0]]
    log.tell(Rule.OPEN_TAKE, "took", seat=move.seat, card=card)
    trick = tuple(replace(played, taken=True) if played.card == card else played for played in state.trick)
    return replace(state, trick=trick, acted=True), card


def take(state: State, move: Move, log: Log) -> State:
    """Into a free place, or in place of the card named second."""
    state, card = _lift(state, move, log)
    cafe = state.cafes[move.seat]
    if len(move.args) > 1 and (old := cafe.placed(move.args[1])):
        log.tell(Rule.OPEN_CAPACITY, "replaced", card=old.card)
        state = replace(state, discards=(*state.discards, old.card))
    state = state.with_cafe(move.seat, shop=cafe.with_card(card, *move.args[1:]).shop)
    if len(move.args) > 1 and not state.settings.replace_pays:
        return state
    return give(state, card.placed, Rule.OPEN_REWARD, log)


def discard(state: State, move: Move, log: Log) -> State:
    state, card = _lift(state, move, log)
    log.tell(Rule.OPEN_CAPACITY, "declined", card=card)
    return replace(state, discards=(*state.discards, card))


def end_taking(state: State, log: Log) -> State:
    for seat, count in token_gains(state.order).items():
        log.tell(Rule.OPEN_TAKE, "last_place", seat=seat, count=count)
        state = state.with_cafe(seat, tokens=state.cafes[seat].tokens + count)
    log.phase = "action"
    log.tell(Rule.ACTION_LIMIT, "actions_begin")
    return replace(state, phase="action", waiting=state.order, trick=())
