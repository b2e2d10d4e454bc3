"""Belratti's numbers, and everything that lies on its table."""

from dataclasses import dataclass, replace

from explainer.engine.chance import shuffled
from explainer.engine.moves import Log
from explainer.games.belratti.rules.ids import Rule

HAND_SIZE = {3: 18, 4: 9, 5: 9, 6: 6, 7: 6}  # by player count
THEME_COUNT = 2
ORDERS = range(2, 8)
WIDE_ORDERS = range(1, 9)  # what joker.count may reach
FAKES_ADDED = 4
SWAP_CARDS = 6
END_AT, WIN_AT = 6, 15
JOKER_BACKS = {"theme": 3, "count": 4, "swap": 5, "ask": 6}  # practice values: the printed pairing is unknown
JOKER_USES = (1, 2, 3)
# round.talk: each phase belongs to one role, and the other role listens.
PHASE_ROLES = {"order": "manager", "submit": "painter", "select": "manager", "review": "painter"}


@dataclass(frozen=True, slots=True)
class Settings:
    end_at: int
    win_at: int
    wide_count: bool
    swap_exact: bool
    joker_uses: int

    @property
    def changed_orders(self) -> range:
        """What joker.count may make of an order."""
        return WIDE_ORDERS if self.wide_count else ORDERS

    def ends(self, fakes: int) -> bool:
        return fakes >= self.end_at

    def wins(self, points: int) -> bool:
        return points >= self.win_at

    def uses_left(self, joker: str, used: tuple[str, ...]) -> int:
        return self.joker_uses - used.count(joker)


@dataclass(frozen=True, slots=True)
class Painting:
    seat: int
    card: str
    theme: str


@dataclass(frozen=True, slots=True)
class Verdict:
    """What the review says of one shown card."""

    card: str
    placed: str | None  # the theme at which the managers put it
    painting: Painting | None  # None for a fake

    @property
    def outcome(self) -> str:
        if self.placed is None:
            return "missed" if self.painting else "dodged"
        if self.painting is None:
            return "fake"
        return "match" if self.painting.theme == self.placed else "mismatch"


@dataclass(frozen=True, slots=True)
class Review:
    themes: tuple[str, ...]
    verdicts: tuple[Verdict, ...]

    def count(self, outcome: str) -> int:
        return sum(verdict.outcome == outcome for verdict in self.verdicts)

    @property
    def perfect(self) -> bool:
        return is_perfect(self.count("match"), sum(verdict.placed is not None for verdict in self.verdicts))


def is_perfect(matches: int, chosen: int) -> bool:
    return matches == chosen


def manager_count(players: int) -> int:
    return (players + 1) // 2


def managers_in(round: int, players: int) -> tuple[int, ...]:
    """One block of seats, which moves one seat to the left (up) each round."""
    return tuple((round - 1 + place) % players for place in range(manager_count(players)))


def painters_in(round: int, players: int) -> tuple[int, ...]:
    managers = managers_in(round, players)
    return tuple(seat for seat in range(players) if seat not in managers)


@dataclass(frozen=True, slots=True)
class State:
    settings: Settings
    seed: int
    hands: tuple[tuple[str, ...], ...]
    deck: tuple[str, ...]
    themes: tuple[str, ...]
    round: int = 1
    phase: str = "order"
    discards: tuple[str, ...] = ()
    reshuffles: int = 0
    points: tuple[str, ...] = ()  # the cards left of the Belratti card
    fakes: tuple[str, ...] = ()  # and right of it
    used: tuple[str, ...] = ()  # one entry for each use of a joker
    order: int = 0
    submitted: tuple[Painting, ...] = ()
    marked: tuple[str, ...] = ()  # held ready for joker.swap
    agreed: tuple[int, ...] = ()
    shown: tuple[str, ...] = ()
    chosen: tuple[tuple[str, str], ...] = ()  # (card, theme)
    asked: tuple[str, ...] = ()
    review: Review | None = None

    @property
    def seats(self) -> range:
        return range(len(self.hands))

    @property
    def managers(self) -> tuple[int, ...]:
        return managers_in(self.round, len(self.hands))

    @property
    def painters(self) -> tuple[int, ...]:
        return painters_in(self.round, len(self.hands))

    @property
    def won(self) -> bool:
        return self.settings.wins(len(self.points))

    def uses_left(self, joker: str) -> int:
        return self.settings.uses_left(joker, self.used)

    def painting(self, card: str) -> Painting | None:
        return next((painting for painting in self.submitted if painting.card == card), None)

    def given_by(self, seat: int) -> tuple[Painting, ...]:
        return tuple(painting for painting in self.submitted if painting.seat == seat)

    def marked_by(self, seat: int) -> tuple[str, ...]:
        return tuple(card for card in self.marked if card in self.hands[seat])

    def can_draw(self, count: int) -> bool:
        return len(self.deck) + len(self.discards) >= count


def draw(state: State, count: int, log: Log) -> tuple[State, tuple[str, ...]]:
    if len(state.deck) < count:
        log.tell(Rule.NEXT_DECK, "reshuffled", count=len(state.discards))
        deck = state.deck + shuffled(state.discards, state.seed, f"reshuffle {state.reshuffles}")
        state = replace(state, deck=deck, discards=(), reshuffles=state.reshuffles + 1)
    return replace(state, deck=state.deck[count:]), state.deck[:count]
