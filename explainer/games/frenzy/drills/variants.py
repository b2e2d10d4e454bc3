"""Frenzy's drills on its variants. Each is asked only when its variant is played."""

from collections import Counter
from typing import Any

from explainer.engine.moves import Log, Move
from explainer.games.frenzy.drills import positions
from explainer.games.frenzy.rules import final, turns
from explainer.games.frenzy.rules.box import CustomerCard
from explainer.games.frenzy.rules.customers import KINDS
from explainer.games.frenzy.rules.ids import Rule
from explainer.games.frenzy.rules.scoring import SHOP_EFFECT_CAP
from explainer.games.frenzy.rules.state import ROUNDS, SHORT_SWAP, SHORT_TILES, SHORT_TOKENS, State
from explainer.teaching.drills.question import Dealer, Drill, Question, about, misread


def short_start(d: Dealer[State]) -> Question[State]:
    case = d.case("tiles", "tiles", "passed", "tokens")
    state = d.deal(players=len(positions.seats(d)))[0]
    after, events = positions.play_until(d, state, lambda state: state.phase == "play")
    seat = d.pick((d.pick(state.seats), max(state.seats, key=lambda seat: len(after.cafes[seat].tiles))))
    cafe = after.cafes[seat]
    if case == "tiles":
        right = len(cafe.tiles)
        wrong = [misread(SHORT_TILES, "extra_tile"), misread(SHORT_TILES + 1, "no_extra_tile")]
        wrong += [misread(0, "none"), misread(cafe.shop_card.number, "shop_number")]
    elif case == "passed":
        right = sum(event.data.get("card") in state.hands[seat] for event in about(events, Rule.VARIANT_SHORT))
        wrong = [misread(SHORT_SWAP, "one_side"), misread(0, "no_swap"), misread(ROUNDS, "whole_hand")]
    else:
        right = cafe.tokens
        wrong = [misread(0, "none"), misread(SHORT_TILES, "tiles_for_tokens"), misread(SHORT_TOKENS + 1, "extra_token")]
    options, data = d.numbers(right, *wrong), {"shop": cafe.shop_card.number, "n": right}
    if case == "tokens":  # the seats would show the answer
        return Question(state, seat, ("hand",), options, state, (), data, "ask_tokens", "reason_tokens")
    zones, shown = ("seats", "shop-numbers", "hand"), ("seats", "shop-numbers", "tiles" if case == "tiles" else "hand")
    return Question(state, seat, zones, options, after, (), data, f"ask_{case}", f"reason_{case}", zones_after=shown)


def _ready_for(d: Dealer[State], guest: CustomerCard, round_: int, **seat: Any) -> State:
    """`guest` is face up, and seat 0's cafe holds what they ask for, as far as the cards and its room allow."""
    piles = {kind: positions.cards(d, kind) for kind in KINDS}
    items = Counter(guest.needs).elements()
    stock = {piles[kind].pop(): item != kind for item in items if piles[kind := item.removesuffix("+")]}
    cards = list(stock)[: positions.MOST_ITEMS]
    number, pins = positions.stocked(d, cards, [card for card in cards if stock[card]])
    return positions.mid_game(d, "opening", round_, shops=[number], seats={0: pins | seat}, customers=[guest.id])


def claim(d: Dealer[State]) -> Question[State] | None:
    guest = d.pick(positions.box(d).customers.values())
    if not (state := positions.turn(d, _ready_for(d, guest, d.between(7, 9)), "claim")):
        return None
    move = Move(0, "claim", (guest.id,))
    if d.game.check(state, move):
        return None
    log = Log("action")
    after = turns.VERBS[move.verb].effect(state, move, log)
    coins, right = state.cafes[0].coins, after.cafes[0].coins
    everyone = sum(customer.reward for customer in state.customers)
    wrong = [misread(coins, "at_the_end"), misread(guest.reward, "reward_alone"), misread(coins + everyone, "everyone")]
    data, zones = {"coins": coins, "gain": right - coins, "n": right}, ("customers", "shop")
    options, told = d.numbers(right, *wrong), tuple(log.events)
    return Question(state, 0, zones, options, after, told, data, about=f"customer:{guest.id}")


def fines(d: Dealer[State]) -> Question[State] | None:
    guest, secret = d.shuffle(positions.box(d).customers.values())[:2]
    log = Log("final")
    state = final.score(_ready_for(d, guest, ROUNDS, secret=[secret.id]), log)
    lines = state.results[0].customer_lines
    if [line.key == "served" for line in lines] != [customer == guest for customer in (*state.customers, secret)]:
        return None
    right = -sum(line.amount for line in lines if line.key == "fined")
    fined = state.settings.terms.fines(secret=True)
    options = d.numbers(
        right,
        misread(right - secret.fine, "secret_too") if fined else misread(right + secret.fine, "secret_free"),
        misread(right + guest.fine, "served"),
        misread(max(customer.fine for customer in state.customers if customer != guest), "only_one"),
        misread(sum(customer.reward for customer in state.customers if customer != guest), "rewards"),
    )
    told = about(log.events, Rule.FINAL_CUSTOMERS, Rule.VARIANT_EXTREME, Rule.FINAL_SECRET, seat=0)
    reason, zones = "reason" if fined else "reason_face_up", ("customers", "shop")
    return Question(state, 0, zones, options, state, told, {"n": right}, reason=reason, about=f"customer:{guest.id}")


def effect(d: Dealer[State]) -> Question[State] | None:
    card = d.pick(positions.box(d).shops.values())
    if card.per not in KINDS:
        return None
    shop = [
        *positions.cards(d, card.per)[: d.between(2, 6)],
        *positions.cards(d, *(k for k in KINDS if k != card.per))[:1],
    ]
    number, seat = positions.stocked(d, shop, card=card)
    log = Log("final")
    state = final.score(positions.mid_game(d, "opening", ROUNDS, shops=[number], seats={0: seat}), log)
    line = next(line for line in state.results[0].lines if line.rule == Rule.FINAL_SHOP)
    earned = line.data["effect"]
    options = d.numbers(
        line.amount,
        misread(earned, "no_cap") if earned > line.amount else misread(SHOP_EFFECT_CAP, "always_cap"),
        misread(card.pays, "once"),
        misread(card.pays * len(state.cafes[0].shop), "every_card"),
        misread(0, "ignored"),
    )
    told, data = about(log.events, Rule.FINAL_SHOP, seat=0), {"earned": earned, "n": line.amount}
    capped = earned > line.amount
    return Question(
        state, 0, ("shop", "shop-card"), options, state, told, data, reason="reason_capped" if capped else "reason"
    )


SHORT = Drill("short", "flow", short_start, "swap", (Rule.VARIANT_SHORT,), "always")
CLAIM = Drill("claim", "customer2", claim, "action", (Rule.VARIANT_CHALLENGE,), "always")
FINES = Drill("fines", "customer2", fines, "final", (Rule.VARIANT_EXTREME,), "always", ("fine_secret",))
EFFECT = Drill("effect", "cafe", effect, "final", (Rule.FINAL_SHOP,), "always")
