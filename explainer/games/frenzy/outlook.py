"""What a companion thinks that a cafe will be worth at the end, read from whichever box is in play.

Amounts are whole tenths of a coin, so that a game replays alike on every machine.
"""

from collections.abc import Sequence

from explainer.games.frenzy.rules.box import Card, CustomerCard, Reward
from explainer.games.frenzy.rules.customers import Items
from explainer.games.frenzy.rules.final import shop_effect
from explainer.games.frenzy.rules.scoring import SHOP_EFFECT_CAP, TOKENS_PER_COIN, UPGRADED_WAGE, WAGE, net_pay
from explainer.games.frenzy.rules.state import ROUNDS, Cafe
from explainer.games.frenzy.rules.view import View

COIN = 10
USEFUL_TOKEN, USEFUL_TILE, FREE_PLACE = 14, 20, 15
HOPE_PER_ROUND, MOST_HOPE = 12, 60  # per cent of a customer's pay that a nearly met need is worth

Gain = dict[str, int]  # by source: customers, net or money


def _cover(left: dict[str, int], needs: Items, stand_in: bool) -> int:
    """Take what the customer needs out of `left`. The per cent met, where an item yet to be upgraded counts half."""
    halves = 0
    for item, count in needs.items():
        kind = item.removesuffix("+")
        for source, worth in ((item, 2), (kind, 1) if item != kind else (f"{kind}+", 2 * stand_in)):
            if worth and (taken := min(count, left.get(source, 0))):
                left[source] -= taken
                count -= taken
                halves += taken * worth
    return 50 * halves // sum(needs.values())


class Outlook:
    """One seat's judgement of changes to its own cafe."""

    def __init__(self, view: View) -> None:
        self.view, self.cafe, self.terms = view, view.cafe, view.settings.terms
        self.rounds_left = ROUNDS - view.round if view.phase in ("play", "take", "action") else ROUNDS
        self.hope = min(MOST_HOPE, HOPE_PER_ROUND * self.rounds_left)
        self._served: dict[object, int] = {}  # many moves leave the cafe with the same items
        self._now = self._worth(self.cafe, view.customers, view.secrets)
        self._taking: dict[str, int] = {}

    def _customers(self, items: Items, face_up: Sequence[CustomerCard], secrets: Sequence[CustomerCard]) -> int:
        """Serves whom it can, the best paying first, and puts what is left towards the others."""
        guests = [
            (c, c.fine * self.terms.fines(secret)) for secret in (False, True) for c in (face_up, secrets)[secret]
        ]
        left, total, waiting, stand_in = dict(items), 0, [], self.terms.upgraded_as_normal
        for customer, fine in sorted(guests, key=lambda guest: -guest[0].reward - guest[1]):
            if _cover(rest := dict(left), customer.needs, stand_in) == 100:
                left, total = rest, total + customer.reward * COIN
            else:
                waiting.append((customer, fine))
        for customer, fine in waiting:
            met = _cover(left, customer.needs, stand_in)
            total += (customer.reward + fine) * COIN * met * self.hope // 10_000 - fine * COIN
        return total

    def _worth(self, cafe: Cafe, face_up: Sequence[CustomerCard], secrets: Sequence[CustomerCard]) -> Gain:
        wages = sum(UPGRADED_WAGE if placed.upgraded else WAGE for placed in cafe.shop if placed.card.kind == "clerk")
        effect = min(shop_effect(cafe), SHOP_EFFECT_CAP) if self.terms.shop_effects else 0
        net, items = cafe.net_points, cafe.items
        if (key := (frozenset(items.items()), *(secret.id for secret in secrets))) not in self._served:
            self._served[key] = self._customers(items, face_up, secrets)
        return {
            "customers": self._served[key],
            "net": COIN * (net_pay(net) * (100 - self.hope) + net_pay(net + 1) * self.hope) // 100 + net * COIN // 4,
            "money": COIN * (effect - wages),
        }

    def token(self, spare: int = 0) -> int:
        """One token more than the cafe has, less `spare`. It is of use only with a round and a tile for it."""
        free = sum(not owned.used and not owned.served for owned in self.cafe.tiles)
        if self.view.settings.reuse_tiles and any(not owned.stored for owned in self.cafe.tiles):
            free = self.rounds_left
        useful = self.cafe.tokens - spare < min(self.rounds_left, free + self.rounds_left // 4)
        return USEFUL_TOKEN if useful else COIN // TOKENS_PER_COIN

    def reward(self, reward: Reward) -> int:
        cafe, box = self.cafe, self.view.box
        size = min(cafe.size + reward.size, box.max_size)
        room = FREE_PLACE * (size - cafe.size) if self.rounds_left > cafe.capacity - len(cafe.shop) else 0
        tiles = reward.tiles * USEFUL_TILE if cafe.unused_tiles < self.rounds_left else 0
        money = reward.coins + box.size_money[size] - box.size_money[cafe.size]
        return COIN * money + reward.tokens * self.token() + tiles + room

    def gain(self, cafe: Cafe, reward: Reward | None = None, secret: CustomerCard | None = None) -> Gain:
        """What it would add to have this cafe in place of the present one, a reward, and one more secret customer."""
        face_up = [customer for customer in self.view.customers if customer != secret]
        then = self._worth(cafe, face_up, self.view.secrets + ((secret,) if secret else ()))
        then["money"] += self.reward(reward) if reward else 0
        return {source: then[source] - self._now[source] for source in then}

    def placing(self, card: Card, instead_of: str = "") -> Gain:
        pays = self.view.settings.replace_pays or not instead_of
        return self.gain(self.cafe.with_card(card, instead_of), card.placed if pays else None)

    def taking(self, card: Card) -> int:
        """Roughly what it is worth to take a card. In a full shop it would have to push out a card as good."""
        if card.id not in self._taking:
            worth = sum(self.placing(card).values())
            self._taking[card.id] = max(0, worth // 2) if self.cafe.full else worth
        return self._taking[card.id]
