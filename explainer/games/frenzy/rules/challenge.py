"""The Customer Challenge: customers are served and paid during play."""

from collections import Counter
from dataclasses import replace
from typing import TypeVar

from explainer.engine.moves import Log, Move, Refusal
from explainer.engine.values import replaced, without
from explainer.games.frenzy.rules.box import CustomerCard
from explainer.games.frenzy.rules.customers import can_serve, hand_out
from explainer.games.frenzy.rules.ids import Rule
from explainer.games.frenzy.rules.state import Owned, Placed, State

Thing = TypeVar("Thing", Placed, Owned)


def within_reach(state: State, seat: int) -> tuple[CustomerCard, ...]:
    return state.customers + state.secrets[seat]


def can_claim(state: State, seat: int) -> bool:
    moves = (Move(seat, "claim", (customer.id,)) for customer in within_reach(state, seat))
    return state.settings.mode == "challenge" and any(not check_claim(state, move) for move in moves)


def check_claim(state: State, move: Move) -> Refusal | None:
    customer = next((c for c in within_reach(state, move.seat) if c.id == move.args[0]), None)
    if not customer:
        return Refusal(Rule.VARIANT_CHALLENGE, "no_such_customer")
    if not can_serve(state.cafes[move.seat].items, customer.needs, state.settings.upgraded_as_normal):
        return Refusal(Rule.VARIANT_CHALLENGE, "cannot_serve")
    return None


def claim(state: State, move: Move, log: Log) -> State:
    """Serves with normal items before upgraded ones, and with cards before stored tokens."""
    customer, cafe = state.box.customers[move.args[0]], state.cafes[move.seat]
    owed = Counter(hand_out(cafe.items, [customer.needs])[0])

    def spend(thing: Thing) -> Thing:
        if thing.served or not owed[thing.item]:
            return thing
        owed[thing.item] -= 1
        return replace(thing, served=True)

    shop = tuple(spend(placed) for placed in cafe.shop)
    tiles = tuple(spend(owned) if owned.stored else owned for owned in cafe.tiles)
    log.tell(Rule.VARIANT_CHALLENGE, "claimed", seat=move.seat, coins=customer.reward)
    state = state.with_cafe(move.seat, shop=shop, tiles=tiles, coins=cafe.coins + customer.reward)
    state = replace(state, claimed=(*state.claimed, (move.seat, customer)))
    if customer in state.customers:
        return replace_customer(state, customer, log)
    return replace(state, secrets=replaced(state.secrets, move.seat, without(state.secrets[move.seat], customer)))


def replace_customer(state: State, gone: CustomerCard, log: Log) -> State:
    new = state.pile(gone.level)[:1]
    if new:
        log.tell(Rule.VARIANT_CHALLENGE, "new_customer", level=gone.level)
    place = state.customers.index(gone)
    customers = state.customers[:place] + new + state.customers[place + 1 :]
    return replace(state, customers=customers, customer_pile=without(state.customer_pile, *new))
