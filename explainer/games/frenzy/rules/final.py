"""The end: count what lies on the table, and hand it to the final scoring."""

from dataclasses import replace

from explainer.engine.moves import Log
from explainer.games.frenzy.rules.box import Box, CustomerCard
from explainer.games.frenzy.rules.customers import can_serve
from explainer.games.frenzy.rules.ids import Rule
from explainer.games.frenzy.rules.scoring import Customer, Result, Tally, Terms, final_scoring
from explainer.games.frenzy.rules.state import Cafe, State


def shop_effect(cafe: Cafe) -> int:
    counts = {"upgraded": sum(placed.upgraded for placed in cafe.shop), "tiles": len(cafe.tiles), "size": cafe.size}
    return cafe.shop_card.pays * counts.get(cafe.shop_card.per, cafe.count(cafe.shop_card.per))


def to_score(cards: tuple[CustomerCard, ...], terms: Terms) -> tuple[Customer, ...]:
    """In the Customer Challenge, customers pay during play or not at all."""
    return () if terms.mode == "challenge" else tuple(Customer(card.reward, card.fine, card.needs) for card in cards)


def tally(cafe: Cafe, secrets: tuple[CustomerCard, ...], box: Box, terms: Terms) -> Tally:
    upgraded_clerks = sum(placed.item == "clerk+" for placed in cafe.shop)
    return Tally(
        coins=cafe.coins,
        net_points=cafe.net_points,
        action_tokens=cafe.tokens,
        size=cafe.size,
        size_money=box.size_money[cafe.size],
        clerks=cafe.count("clerk") - upgraded_clerks,
        upgraded_clerks=upgraded_clerks,
        shop_effect=shop_effect(cafe) if terms.shop_effects else 0,
        secret_customers=to_score(secrets, terms),
        items=cafe.items,
    )


def tallies(state: State) -> list[Tally]:
    return [tally(state.cafes[seat], state.secrets[seat], state.box, state.settings.terms) for seat in state.seats]


def _items_ran_out(count: Tally, face_up: tuple[Customer, ...], result: Result, terms: Terms) -> bool:
    """Did a customer go unserved only because the items went to another?"""
    return any(
        line.key != "served" and can_serve(count.items or {}, customer.needs or {}, terms.upgraded_as_normal)
        for customer, line in zip(face_up + count.secret_customers, result.customer_lines, strict=True)
    )


def score(state: State, log: Log) -> State:
    log.phase = "final"
    terms = state.settings.terms
    counts, face_up = tallies(state), to_score(state.customers, terms)
    results = final_scoring(counts, face_up, terms)
    for seat, result in enumerate(results):
        for line in result.lines:
            log.tell(line.rule, "scored", seat=seat, line=line)
        if _items_ran_out(counts[seat], face_up, result, terms):
            log.tell(Rule.FINAL_ONCE, "items_ran_out", seat=seat)
        if result.tie:
            log.tell(Rule.TIE, f"tie_{result.tie}", seat=seat, other=result.tie_with)
    winners = tuple(seat for seat in state.seats if results[seat].rank == 1)
    log.tell(Rule.GOAL, "winners", seats=winners, coins=results[winners[0]].total)
    return replace(state, phase="final", results=results, waiting=())
