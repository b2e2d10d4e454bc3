"""The short game's start: swap cards with both neighbours, then deal or draft tiles."""

from dataclasses import replace

from explainer.engine.moves import Log, Move, Refusal
from explainer.engine.values import without
from explainer.games.frenzy.rules.ids import Rule
from explainer.games.frenzy.rules.state import SHORT_SHOP, SHORT_SWAP, SHORT_TILES, Gift, Owned, State

SIDES = {"left": 1, "right": -1}


def _tile_turns(state: State) -> tuple[int, ...]:
    """Who gets each starting tile, one at a time."""
    extra = tuple(seat for seat in state.seats if state.cafes[seat].shop_card.number == SHORT_SHOP)
    return state.order * SHORT_TILES + extra


def check_give(state: State, move: Move) -> Refusal | None:
    card, side = move.args
    if not state.held(move.seat, card) or side not in SIDES:
        return Refusal(Rule.VARIANT_SHORT, "not_in_hand")
    if sum(gift.seat == move.seat and gift.side == side for gift in state.gifts) == SHORT_SWAP:
        return Refusal(Rule.VARIANT_SHORT, "side_full")
    return None


def give(state: State, move: Move, log: Log) -> State:
    gift = Gift(move.seat, move.args[1], state.box.cards[move.args[0]])
    log.tell(Rule.VARIANT_SHORT, f"gave_{gift.side}", only=move.seat, card=gift.card)
    gifts = (*state.gifts, gift)
    done = sum(given.seat == move.seat for given in gifts) == SHORT_SWAP * len(SIDES)
    return replace(state.with_hand(move.seat, without(state.hands[move.seat], gift.card)), gifts=gifts, acted=done)


def deliver(state: State, log: Log) -> State:
    """No card arrives until everyone has chosen."""
    log.tell(Rule.VARIANT_SHORT, "cards_swapped")
    for gift in state.gifts:
        neighbour = (gift.seat + SIDES[gift.side]) % len(state.seats)
        state = state.with_hand(neighbour, (*state.hands[neighbour], gift.card))
    state = replace(state, gifts=(), phase="draft", waiting=_tile_turns(state))
    return state if state.settings.draft_tiles else _deal_tiles(state)


def _deal_tiles(state: State) -> State:
    for seat, tile in zip(state.waiting, state.tile_pile, strict=False):
        state = state.with_cafe(seat, tiles=(*state.cafes[seat].tiles, Owned(tile)))
    return replace(state, tile_pile=state.tile_pile[len(state.waiting) :], waiting=())
