"""A Frenzy companion. It rates each legal move from its own view, one move ahead, and makes the best."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from explainer.engine.moves import Move
from explainer.engine.values import replaced
from explainer.games.frenzy.outlook import COIN, Gain, Outlook
from explainer.games.frenzy.rules.actions import PLAIN_ABILITIES
from explainer.games.frenzy.rules.box import MARKET_COSTS, Card
from explainer.games.frenzy.rules.scoring import SET_PAY, WIFI_PAY
from explainer.games.frenzy.rules.state import LAST_TOKENS, ROUNDS, TOP_NUMBER, Owned
from explainer.games.frenzy.rules.view import View
from explainer.teaching.practice.companion import Advice, Companion

Rating = tuple[int, str, dict[str, Any]]  # tenths of a coin, why, and what that sentence names

HIGH_NUMBER = 25  # what the highest number is worth in a hand
USUAL_CARD = 20  # what a card not yet seen is worth in a shop
ABILITY_WORTH = {"upgrade": 35, "expand": 35, "secret": 20, "coins": 20, "tile": 10}
PAIRS = {"game": "food", "food": "game"}


def _rated(verb: str, gain: Gain, **data: Any) -> Rating:
    """The reason given is the largest source of the gain."""
    source = max(gain, key=gain.__getitem__)
    return sum(gain.values()), f"{verb}_{source if gain[source] > 0 else 'least'}", data


def _height(view: View, card: Card) -> int:
    return HIGH_NUMBER * card.number // TOP_NUMBER[len(view.seats)]


def _buy(outlook: Outlook, card_id: str) -> Rating:
    view = outlook.view
    stall = next(stall for stall in view.market if stall.card.id == card_id)
    card, kinds = stall.card, [held.kind for held in view.hand]
    gain = {"reward": outlook.reward(card.bought) + outlook.reward(view.box.market[stall.token])}
    gain["high"] = _height(view, card)
    if card.kind in PAIRS:
        lead = kinds.count(card.kind) - kinds.count(PAIRS[card.kind])
        gain["pair" if lead < 0 else "half_pair"] = SET_PAY * COIN // (1 if lead < 0 else 2 + 2 * lead)
    if card.kind == "wifi" and kinds.count("wifi") <= ROUNDS // 3:
        gain["wifi"] = WIFI_PAY[0] * COIN // 3
    cost = COIN * MARKET_COSTS[stall.token]
    gain["high"] -= cost
    worth, why, data = _rated("buy", gain, card=card)
    return worth, "buy_free" if why == "buy_high" and not cost else why, data


def _pick(outlook: Outlook, tile_id: str) -> Rating:
    tile, cafe = outlook.view.box.tiles[tile_id], outlook.cafe
    alike = sum(owned.tile.ability == tile.ability and not owned.used for owned in cafe.tiles)
    ability = ABILITY_WORTH[tile.ability] * 3 // (3 + alike)
    stored = outlook.gain(replace(cafe, tiles=(*cafe.tiles, Owned(tile, stored=1))))["customers"]
    why = "pick_store" if stored > ability else f"pick_{tile.ability}"
    return max(ability, stored) + min(ability, stored) // 3, why, {"tile": tile}


def _give(outlook: Outlook, card_id: str, side: str) -> Rating:
    card = outlook.view.box.cards[card_id]
    return -card.number, "give", {"card": card}


def _play(outlook: Outlook, card_id: str) -> Rating:
    """Weighs the chances of first and last place, taking each later player's number to be any."""
    view, card = outlook.view, outlook.view.box.cards[card_id]
    top, later = TOP_NUMBER[len(view.seats)], len(view.waiting) - 1
    repeat = any(played.card.kind == card.kind for played in view.trick)
    ahead = [(not played.repeat, played.card.number) >= (not repeat, card.number) for played in view.trick]
    beats = 0 if repeat else 2 * card.number - 1  # out of 2 × top
    first = 0 if any(ahead) else 100 * beats**later // (2 * top) ** later
    last = 100 * (2 * top - beats) ** later // (2 * top) ** later if all(ahead) else 0
    seen = (outlook.taking(table_card) for table_card in (card, *(played.card for played in view.trick)))
    prizes = sorted([*seen, *[USUAL_CARD] * later], reverse=True)
    middle = prizes[min(max(2, sum(ahead) + 1), len(prizes) - 1)]
    pay = first * sum(prizes[:2]) + last * LAST_TOKENS * outlook.token() + (100 - first - last) * middle
    why = "first" if first == 100 else "high" if first > 40 else "low" if last > 40 else "mid"
    return pay // 100 - _height(view, card), f"play_{why}", {"card": card}


def _take(outlook: Outlook, card_id: str, old: str = "") -> Rating:
    cards = outlook.view.box.cards
    worth, why, data = _rated("take", outlook.placing(cards[card_id], old), card=cards[card_id])
    return worth, why, data | ({"old": cards[old]} if old else {})


def _store(outlook: Outlook, tile_id: str) -> Rating:
    cafe = outlook.cafe
    place, owned = next((place, owned) for place, owned in enumerate(cafe.tiles) if owned.tile.id == tile_id)
    gain = outlook.gain(replace(cafe, tiles=replaced(cafe.tiles, place, replace(owned, stored=owned.stored + 1))))
    forgone = ABILITY_WORTH[owned.tile.ability] // 3 if outlook.rounds_left and not owned.stored else 0
    return sum(gain.values()) - forgone - outlook.token(spare=1), "store", {"tile": owned.tile}


def _secret(outlook: Outlook, target: str) -> Rating:
    view = outlook.view
    if target in view.box.customers:
        return _keep(outlook, target)[0] + COIN // 2, "reserve", {}
    unseen = [
        c for c in view.box.customers.values() if c.level == int(target) and c not in view.customers + view.secrets
    ]
    gains = sorted(_keep(outlook, customer.id)[0] for customer in unseen)
    return (sum(gains) + gains[-1]) // (len(gains) + 1), "secret", {"level": int(target)}


def _ability(outlook: Outlook, tile_id: str, target: str = "") -> Rating:
    box, cafe = outlook.view.box, outlook.cafe
    ability = box.tiles[tile_id].ability
    if ability == "upgrade":
        card = box.cards[target]
        worth, why, data = _rated("upgrade", outlook.gain(cafe.with_upgraded(target), card.upgraded), card=card)
    elif ability == "secret":
        worth, why, data = _secret(outlook, target)
    else:
        worth, why, data = outlook.reward(PLAIN_ABILITIES[ability][1]), ability, {}
    return worth - outlook.token(spare=1), why, data


def _keep(outlook: Outlook, customer_id: str) -> Rating:
    customer = outlook.view.box.customers[customer_id]
    return outlook.gain(outlook.cafe, secret=customer)["customers"], "keep", {"needs": customer.needs}


def _claim(outlook: Outlook, customer_id: str) -> Rating:
    reward = outlook.view.box.customers[customer_id].reward
    return reward * COIN, "claim", {"coins": reward}


RATINGS: dict[str, Callable[..., Rating]] = {
    "buy": _buy,
    "pick": _pick,
    "give": _give,
    "play": _play,
    "take": _take,
    "replace": _take,
    "store": _store,
    "ability": _ability,
    "keep": _keep,
    "claim": _claim,
}


def rated(view: View, moves: Sequence[Move]) -> dict[Move, Rating]:
    """A move that changes nothing, such as a pass, is rated 0."""
    outlook = Outlook(view)
    return {m: RATINGS[m.verb](outlook, *m.args) if m.verb in RATINGS else (0, m.verb, {}) for m in moves}


def best_rated(ratings: Mapping[Move, Rating]) -> Advice:
    """Of equal moves, the first."""
    best = max(ratings, key=lambda move: ratings[move][0])
    return Advice(best, *ratings[best][1:])


class FrenzyCompanion(Companion[View]):
    def advise(self, view: View, moves: Sequence[Move]) -> Advice:
        return best_rated(rated(view, moves))

    def movers(self, view: View, let_go: bool) -> Sequence[int]:
        return () if view.waiting[:1] == (view.seat,) else view.waiting[:1]

    def pause(self, view: View) -> str | None:
        ranked = view.phase == "take" and not any(played.taken for played in view.trick)
        return "last_place" if ranked and view.order[-1] == view.seat else None
