"""What one seat sees. It is built up from public things and that seat's own, never by hiding parts of the state."""

from dataclasses import dataclass

from explainer.games.belratti.rules.state import JOKER_BACKS, Painting, Review, Settings, State


@dataclass(frozen=True, slots=True)
class SeatView:
    manager: bool
    cards: int
    given: int
    agreed: bool


@dataclass(frozen=True, slots=True)
class JokerView:
    id: str
    uses_left: int
    back: int


@dataclass(frozen=True, slots=True)
class View:
    seat: int
    settings: Settings
    round: int
    phase: str
    seats: tuple[SeatView, ...]
    jokers: tuple[JokerView, ...]
    deck: int
    discards: int
    points: tuple[str, ...]
    fakes: tuple[str, ...]
    themes: tuple[str, ...]
    order: int
    shown: tuple[str, ...]
    chosen: tuple[tuple[str, str], ...]
    asked: tuple[tuple[str, bool], ...]  # (card, did a painter submit it?)
    review: Review | None
    won: bool | None  # None until the end
    hand: tuple[str, ...]
    marked: tuple[str, ...]
    mine: tuple[Painting, ...]

    @property
    def manager(self) -> bool:
        return self.seats[self.seat].manager


def view(state: State, seat: int) -> View:
    managers = state.managers
    return View(
        seat=seat,
        settings=state.settings,
        round=state.round,
        phase=state.phase,
        seats=tuple(
            SeatView(other in managers, len(state.hands[other]), len(state.given_by(other)), other in state.agreed)
            for other in state.seats
        ),
        jokers=tuple(JokerView(joker, state.uses_left(joker), back) for joker, back in JOKER_BACKS.items()),
        deck=len(state.deck),
        discards=len(state.discards),
        points=state.points,
        fakes=state.fakes,
        themes=state.themes,
        order=state.order,
        shown=state.shown,
        chosen=state.chosen,
        asked=tuple((card, state.painting(card) is not None) for card in state.asked),
        review=state.review,
        won=state.won if state.phase == "end" else None,
        hand=state.hands[seat],
        marked=state.marked_by(seat),
        mine=state.given_by(seat),
    )
