"""What one seat sees. It is built up from public things and that seat's own, never by hiding parts of the state."""

from dataclasses import dataclass

from explainer.games.frenzy.rules.box import LEVELS, Box, Card, CustomerCard, Tile
from explainer.games.frenzy.rules.customers import KINDS
from explainer.games.frenzy.rules.scoring import Interim, Result
from explainer.games.frenzy.rules.state import Cafe, Gift, Played, Settings, Stall, State


@dataclass(frozen=True, slots=True)
class SeatView:
    cafe: Cafe
    cards: int
    top_card: Card | None  # the latest purchase, which covers the earlier ones
    secret_levels: tuple[int, ...]
    clerks: int  # as the tie-break counts them; bought ones come to light at the interim scoring


@dataclass(frozen=True, slots=True)
class View:
    seat: int
    box: Box  # the printed values, which anyone may read
    settings: Settings
    phase: str
    round: int
    order: tuple[int, ...]
    waiting: tuple[int, ...]
    seats: tuple[SeatView, ...]
    customers: tuple[CustomerCard, ...]
    piles: tuple[int, ...]  # how many customers of each level lie face down
    tile_row: tuple[Tile, ...]
    market: tuple[Stall, ...]
    trick: tuple[Played, ...]
    tiles_owed: int
    interim: Interim | None
    results: tuple[Result, ...]
    hand: tuple[Card, ...]
    secrets: tuple[CustomerCard, ...]
    looking: tuple[CustomerCard, ...]
    gifts: tuple[Gift, ...]

    @property
    def cafe(self) -> Cafe:
        return self.seats[self.seat].cafe


def _seat_view(state: State, seat: int) -> SeatView:
    hand = state.hands[seat]
    return SeatView(
        cafe=state.cafes[seat],
        cards=len(hand),
        top_card=hand[-1] if hand and state.phase == "buy" else None,
        secret_levels=tuple(customer.level for customer in state.secrets[seat]),
        clerks=state.standing(seat, by_purchases=state.phase == "interim").clerks,
    )


def view(state: State, seat: int) -> View:
    return View(
        seat=seat,
        box=state.box,
        settings=state.settings,
        phase=state.phase,
        round=state.round,
        order=state.order,
        waiting=state.waiting,
        seats=tuple(_seat_view(state, other) for other in state.seats),
        customers=state.customers,
        piles=tuple(len(state.pile(level)) for level in LEVELS),
        tile_row=state.tile_row,
        market=state.market,
        trick=state.trick,
        tiles_owed=state.tiles_owed,
        interim=state.interim,
        results=state.results,
        hand=tuple(sorted(state.hands[seat], key=lambda card: (KINDS.index(card.kind), card.number))),
        secrets=state.secrets[seat],
        looking=state.looking if state.waiting[:1] == (seat,) else (),
        gifts=tuple(gift for gift in state.gifts if gift.seat == seat),
    )
