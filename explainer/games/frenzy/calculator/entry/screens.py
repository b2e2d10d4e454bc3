"""The calculator's screens as values. `str()` gives the address's `at`, and `kind` the key of a screen's texts."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import ClassVar

from explainer.games.frenzy.calculator.entry.slots import CustomerRef, parse_customer, split_dotted


class Screen(StrEnum):
    """A screen about all the players. Those of each tab are listed in the order that Next follows."""

    SETUP = auto()
    COINS = auto()
    NET = auto()
    CUSTOMERS = auto()
    SERVED = auto()
    SECRET = auto()
    TOKENS = auto()
    SIZE = auto()
    MONEY = auto()
    WAGES = auto()
    SHOP = auto()
    ADJUSTMENT = auto()
    RESULT = auto()

    INTERIM_SETUP = auto()
    INTERIM_WIFI = auto()
    INTERIM_GAMES = auto()
    INTERIM_FOOD = auto()
    INTERIM_COINS = auto()
    INTERIM_CLERKS = auto()
    INTERIM_SIZE = auto()
    INTERIM_SHOP = auto()
    INTERIM_RESULT = auto()

    OVERVIEW = auto()
    SHARE = auto()
    PICTURE = auto()

    @property
    def kind(self) -> str:
        return self.value


@dataclass(frozen=True, slots=True)
class ItemsScreen:
    """Asks for one player's items."""

    seat: int
    kind: ClassVar[str] = "items"

    def __str__(self) -> str:
        return f"{self.kind}.{self.seat}"


@dataclass(frozen=True, slots=True)
class NeedsScreen:
    """Asks for one customer's needs."""

    customer: CustomerRef
    kind: ClassVar[str] = "needs"

    def __str__(self) -> str:
        return f"{self.kind}.{self.customer}"


@dataclass(frozen=True, slots=True)
class CardsScreen:
    """Offers the known cards: for one secret customer, or for all the face-up ones."""

    customer: CustomerRef
    kind: ClassVar[str] = "cards"

    def __str__(self) -> str:
        return f"{self.kind}.{self.customer}"


AnyScreen = Screen | ItemsScreen | NeedsScreen | CardsScreen

# The screens that ask every player for one number, and which number.
PLAYER_SCREENS = {
    Screen.COINS: "coins",
    Screen.NET: "net_points",
    Screen.TOKENS: "action_tokens",
    Screen.SIZE: "size",
    Screen.SHOP: "shop_effect",
    Screen.ADJUSTMENT: "adjustment",
}
INTERIM_SCREENS = {
    Screen.INTERIM_WIFI: "wifi",
    Screen.INTERIM_GAMES: "games",
    Screen.INTERIM_FOOD: "food",
    Screen.INTERIM_COINS: "coins",
    Screen.INTERIM_CLERKS: "clerks",
    Screen.INTERIM_SIZE: "size",
    Screen.INTERIM_SHOP: "shop",
}
INTERIM_TAB = (Screen.INTERIM_SETUP, *INTERIM_SCREENS, Screen.INTERIM_RESULT)
SIDE_SCREENS = (Screen.OVERVIEW, Screen.SHARE, Screen.PICTURE)
FINAL_TAB = tuple(screen for screen in Screen if screen not in INTERIM_TAB + SIDE_SCREENS)
SETUP_SCREENS = (Screen.SETUP, Screen.INTERIM_SETUP)
RESULT_SCREENS = (Screen.RESULT, Screen.INTERIM_RESULT)
# Amounts are typed on a number pad. Every count has keys of its own.
AMOUNT_SCREENS = (
    Screen.COINS,
    Screen.CUSTOMERS,
    Screen.SECRET,
    Screen.MONEY,
    Screen.SHOP,
    Screen.ADJUSTMENT,
    Screen.INTERIM_COINS,
)


def list_screen(ref: CustomerRef) -> Screen:
    """The screen that lists this customer's reward and fine."""
    return Screen.SECRET if ref.is_secret else Screen.CUSTOMERS


def parse_screen(text: str) -> AnyScreen | None:
    """Returns None if the text names no screen. Whether a given sheet has the screen is not checked here."""
    customer = parse_customer(text.partition(".")[2])
    match split_dotted(text):
        case (ItemsScreen.kind, int(seat)):
            return ItemsScreen(seat)
        case (NeedsScreen.kind, *_) if customer:
            return NeedsScreen(customer)
        case (CardsScreen.kind, *_) if customer:
            return CardsScreen(customer)
    return Screen(text) if text in tuple(Screen) else None
