"""Frenzy's numbers, and everything that lies on its table."""

from dataclasses import dataclass, replace
from typing import Any

from explainer.engine.values import replaced
from explainer.games.frenzy.rules.box import Box, Card, CustomerCard, ShopCard, Tile
from explainer.games.frenzy.rules.customers import Items
from explainer.games.frenzy.rules.scoring import Interim, Result, Standing, Terms

ROUNDS = 10
START_COINS = 15
TOP_NUMBER = {2: 6, 3: 6, 4: 8, 5: 10}  # by player count
MARKET_TOKENS = {
    2: ("-2", "-1", "1st"),
    3: ("-2", "-1", "1st"),
    4: ("-2", "-1", "-1", "1st"),
    5: ("-2", "-1", "-1", "0", "1st"),
}
FACE_UP_TILES = 3
FACE_UP_CUSTOMERS, CUSTOMER_LEVEL = 2, 2
FIRST_TAKES, LAST_TOKENS = 2, 2
COIN_ACTION = 2
SECRET_LOOK = 2
STORE_MAX = 2
SHORT_SWAP, SHORT_TILES, SHORT_TOKENS, SHORT_SHOP = 2, 4, 2, 3


@dataclass(frozen=True, slots=True)
class Settings:
    mode: str
    shop_effects: bool
    short: bool
    draft_tiles: bool
    extra_customers: int
    fine_secret: bool
    all_repeats_drop: bool
    upgraded_as_normal: bool
    reuse_tiles: bool
    replace_pays: bool

    @property
    def terms(self) -> Terms:
        return Terms(self.mode, self.shop_effects, self.fine_secret, self.upgraded_as_normal)


@dataclass(frozen=True, slots=True)
class Placed:
    """A card in a shop. `served` is for the Customer Challenge, where an item serves during play."""

    card: Card
    upgraded: bool = False
    served: bool = False

    @property
    def item(self) -> str:
        return self.card.kind + ("+" if self.upgraded else "")

    @property
    def net(self) -> int:
        return self.card.upgraded_net if self.upgraded else self.card.net


@dataclass(frozen=True, slots=True)
class Owned:
    """A player's action tile, with the tokens on it."""

    tile: Tile
    used: bool = False
    stored: int = 0
    served: bool = False

    @property
    def item(self) -> str:
        return self.tile.kind + ("+" if self.stored == STORE_MAX else "")


@dataclass(frozen=True, slots=True)
class Cafe:
    """The part of a player's things that everyone can see."""

    shop_card: ShopCard
    coins: int
    tokens: int = 0
    size: int = 0
    shop: tuple[Placed, ...] = ()
    tiles: tuple[Owned, ...] = ()

    @property
    def capacity(self) -> int:
        return self.shop_card.capacity + self.size

    @property
    def full(self) -> bool:
        return len(self.shop) >= self.capacity

    @property
    def unused_tiles(self) -> int:
        return sum(not owned.used and not owned.stored for owned in self.tiles)

    @property
    def net_points(self) -> int:
        return sum(placed.net for placed in self.shop)

    @property
    def items(self) -> Items:
        """What can still serve a customer."""
        stock: list[Placed | Owned] = [*self.shop, *(owned for owned in self.tiles if owned.stored)]
        names = [thing.item for thing in stock if not thing.served]
        return {name: names.count(name) for name in names}

    def count(self, kind: str) -> int:
        return sum(placed.card.kind == kind for placed in self.shop)

    def placed(self, card: str) -> Placed | None:
        return next((placed for placed in self.shop if placed.card.id == card), None)

    def owned(self, tile: str) -> Owned | None:
        return next((owned for owned in self.tiles if owned.tile.id == tile), None)

    def with_card(self, card: Card, instead_of: str = "") -> "Cafe":
        return replace(self, shop=(*(placed for placed in self.shop if placed.card.id != instead_of), Placed(card)))

    def with_upgraded(self, card: str) -> "Cafe":
        return replace(self, shop=tuple(replace(p, upgraded=True) if p.card.id == card else p for p in self.shop))


@dataclass(frozen=True, slots=True)
class Stall:
    """One place in the market."""

    token: str
    card: Card
    buyer: int | None = None


@dataclass(frozen=True, slots=True)
class Played:
    seat: int
    card: Card
    repeat: bool
    taken: bool = False


@dataclass(frozen=True, slots=True)
class Gift:
    """A card set aside for a neighbour, in the short game."""

    seat: int
    side: str
    card: Card


@dataclass(frozen=True, slots=True)
class State:
    box: Box
    settings: Settings
    seed: int
    phase: str
    round: int
    order: tuple[int, ...]
    waiting: tuple[int, ...]  # who has yet to act in this phase; the first one acts now
    cafes: tuple[Cafe, ...]
    hands: tuple[tuple[Card, ...], ...]  # during construction, the piles of bought cards, the latest last
    secrets: tuple[tuple[CustomerCard, ...], ...]
    deck: tuple[Card, ...]
    discards: tuple[Card, ...]
    tile_row: tuple[Tile, ...]
    tile_pile: tuple[Tile, ...]
    customers: tuple[CustomerCard, ...]
    customer_pile: tuple[CustomerCard, ...]  # the three levels' piles in one, top first
    claimed: tuple[tuple[int, CustomerCard], ...] = ()
    market: tuple[Stall, ...] = ()
    trick: tuple[Played, ...] = ()
    gifts: tuple[Gift, ...] = ()
    tiles_owed: int = 0  # to the acting seat, who must pick them before anything else happens
    looking: tuple[CustomerCard, ...] = ()  # the acting seat must keep one
    acted: bool = False  # the acting seat has made its move, and only follow-ups remain
    interim: Interim | None = None
    results: tuple[Result, ...] = ()

    @property
    def seats(self) -> range:
        return range(len(self.cafes))

    @property
    def actor(self) -> int:
        return self.waiting[0]

    def with_cafe(self, seat: int, **changes: Any) -> "State":
        return replace(self, cafes=replaced(self.cafes, seat, replace(self.cafes[seat], **changes)))

    def with_hand(self, seat: int, cards: tuple[Card, ...]) -> "State":
        return replace(self, hands=replaced(self.hands, seat, cards))

    def held(self, seat: int, card: str) -> Card | None:
        return next((held for held in self.hands[seat] if held.id == card), None)

    def pile(self, level: int) -> tuple[CustomerCard, ...]:
        return tuple(customer for customer in self.customer_pile if customer.level == level)

    def standing(self, seat: int, by_purchases: bool = False) -> Standing:
        """Before the opening phase, clerks are the clerk cards bought."""
        cafe = self.cafes[seat]
        clerks = sum(card.kind == "clerk" for card in self.hands[seat]) if by_purchases else cafe.count("clerk")
        return Standing(clerks, cafe.coins, cafe.size, cafe.shop_card.number)
