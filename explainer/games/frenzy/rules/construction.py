"""The construction phase: ten rounds of buying one card each, then the interim scoring."""

from collections.abc import Sequence
from dataclasses import replace

from explainer.engine.moves import Log, Move, Refusal
from explainer.engine.values import replaced
from explainer.games.frenzy.rules.box import MARKET_COSTS
from explainer.games.frenzy.rules.ids import Rule
from explainer.games.frenzy.rules.rewards import give, tell_ties
from explainer.games.frenzy.rules.scoring import Purchases, interim_scoring
from explainer.games.frenzy.rules.state import MARKET_TOKENS, ROUNDS, Stall, State


def left_to_right(numbers: Sequence[int]) -> list[int]:
    """Which of the cards, given as drawn, lies at each place of the market. Of equal ones, the earlier goes left."""
    return sorted(range(len(numbers)), key=lambda drawn: -numbers[drawn])


def next_order(buyers: Sequence[int | None]) -> tuple[int, ...]:
    """The market runs from high to low, so from the right come the lowest numbers, and of equal ones the rightmost."""
    return tuple(buyer for buyer in reversed(buyers) if buyer is not None)


def reveal(state: State, log: Log) -> State:
    log.phase = "reveal"
    tokens = MARKET_TOKENS[len(state.seats)]
    cards = [state.deck[drawn] for drawn in left_to_right([card.number for card in state.deck[: len(tokens)]])]
    log.tell(Rule.BUILD_REVEAL, "revealed", round=state.round, cards=tuple(cards))
    market = tuple(Stall(token, card) for token, card in zip(tokens, cards, strict=True))
    return replace(state, phase="buy", deck=state.deck[len(tokens) :], market=market, waiting=state.order)


def check_buy(state: State, move: Move) -> Refusal | None:
    prices = {stall.card.id: MARKET_COSTS[stall.token] for stall in state.market if stall.buyer is None}
    coins = state.cafes[move.seat].coins
    if move.args[0] not in prices:
        return Refusal(Rule.BUILD_BUY, "not_for_sale")
    if prices[move.args[0]] > coins >= min(prices.values()):
        return Refusal(Rule.BUILD_BROKE, "too_dear", {"cost": prices[move.args[0]], "coins": coins})
    return None


def buy(state: State, move: Move, log: Log) -> State:
    place, stall = next((place, stall) for place, stall in enumerate(state.market) if stall.card.id == move.args[0])
    coins, cost = state.cafes[move.seat].coins, MARKET_COSTS[stall.token]
    log.tell(Rule.BUILD_BUY, "bought", seat=move.seat, card=stall.card)
    if cost > coins:
        log.tell(Rule.BUILD_BROKE, "paid_all", seat=move.seat, coins=coins)
    else:
        log.tell(Rule.BUILD_PAY, "paid" if cost else "paid_nothing", seat=move.seat, coins=cost)
    state = replace(state, market=replaced(state.market, place, replace(stall, buyer=move.seat)), acted=True)
    state = state.with_cafe(move.seat, coins=max(0, coins - cost))
    state = state.with_hand(move.seat, (*state.hands[move.seat], stall.card))
    state = give(state, state.box.market[stall.token], Rule.BUILD_REWARD, log)
    return give(state, stall.card.bought, Rule.BUILD_REWARD, log)


def end_round(state: State, log: Log) -> State:
    for stall in state.market:
        if stall.buyer is None:
            log.tell(Rule.PLAYERS_TWO, "unbought", card=stall.card)
            state = replace(state, discards=(*state.discards, stall.card))
    if state.round == ROUNDS:
        return _score_interim(replace(state, market=()), log)
    log.phase = "reorder"
    order = next_order([stall.buyer for stall in state.market])
    log.tell(Rule.BUILD_ORDER, "build_order", seats=order)
    return reveal(replace(state, order=order, round=state.round + 1), log)


def _score_interim(state: State, log: Log) -> State:
    log.phase = "interim"
    purchases = []
    for seat, hand in enumerate(state.hands):
        kinds = [card.kind for card in hand]
        standing = state.standing(seat, by_purchases=True)
        purchases.append(Purchases(kinds.count("wifi"), kinds.count("game"), kinds.count("food"), standing))
    interim = interim_scoring(purchases)
    tell_ties(interim.wifi_ties, log)
    for seat, (wifi, sets) in enumerate(interim.lines):
        state = state.with_cafe(seat, coins=interim.coins[seat])
        if wifi.amount:
            log.tell(wifi.rule, "interim_wifi", seat=seat, coins=wifi.amount, count=wifi.data["cards"])
        if sets.amount:
            log.tell(sets.rule, "interim_sets", seat=seat, coins=sets.amount, count=sets.data["sets"])
    return replace(state, phase="interim", interim=interim, waiting=())
