"""What the guide knows of a real table, and how each tap changes that. Whatever was not entered stays unknown."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from explainer.engine.tonight import Tonight
from explainer.games.belratti.rules import jokers
from explainer.games.belratti.rules.game import FLOW, JOKER_PHASES
from explainer.games.belratti.rules.state import FAKES_ADDED, JOKER_BACKS, ORDERS, Settings, is_perfect
from explainer.games.guide import Tap

SIDES = ("team", "belratti")
FOLLOWING = {edge.source: edge.target for edge in FLOW if not edge.detour and edge.target != "end"}
STOPPING = frozenset(edge.source for edge in FLOW if edge.when == "no_cards")


@dataclass(frozen=True, slots=True)
class Total:
    count: int = 0
    exact: bool = True  # after a review that was not entered, it is at least `count`

    def plus(self, more: int | None) -> "Total":
        return Total(self.count + (more or 0), self.exact and more is not None)


@dataclass(frozen=True, slots=True)
class GuideState:
    settings: Settings
    players: int
    round: int = 1
    phase: str = FOLLOWING["setup"]
    team: Total = Total()
    belratti: Total = Total()
    used: tuple[str, ...] = ()
    order: int | None = None
    unchanged_order: int | None = None  # from the use of joker.count until its direction is entered
    matches: int | None = None  # in this round's review
    fakes: int | None = None
    amended: bool = False  # a correction has changed them, which may have been meant for an earlier review
    came_back: str = ""  # the joker that this round turned up
    stopped: bool = False  # the players said that the game is over

    def uses_left(self, joker: str) -> int:
        return self.settings.uses_left(joker, self.used)

    @property
    def usable(self) -> list[str]:
        return [joker for joker, phase in JOKER_PHASES.items() if phase == self.phase and self.uses_left(joker)]

    @property
    def steps(self) -> dict[str, int]:
        """The orders that joker.count, just used, may have led to."""
        order = self.unchanged_order
        orders = {name: order + step for name, step in jokers.STEPS.items()} if order else {}
        return {name: count for name, count in orders.items() if count in self.settings.changed_orders}

    @property
    def most_chosen(self) -> int:
        return self.order or self.settings.changed_orders[-1]

    def choices(self, side: str) -> range:
        """What a review can give one side."""
        return range((self.most_chosen if side == "team" else min(self.most_chosen, FAKES_ADDED)) + 1)

    def scored(self, side: str) -> int | None:
        """In this review. When one side has every chosen card, the other needn't be entered."""
        own, other = (self.matches, self.fakes) if side == "team" else (self.fakes, self.matches)
        return 0 if own is None and other == self.most_chosen else own

    @property
    def perfect(self) -> bool | None:
        """None if too little was entered to tell."""
        if self.fakes or self.matches == 0:
            return False
        if not self.order or self.matches is None:
            return None
        return is_perfect(self.matches, self.order) and (None if self.amended else True)

    @property
    def number_on_back(self) -> int | None:
        """Of the joker that this round brings back, if it was perfect."""
        return self.order or self.matches

    @property
    def may_come_back(self) -> list[str]:
        """We don't know which number is printed on which joker, so the players say which of these it is."""
        possible = self.phase == "next" and self.perfect is not False and not self.came_back
        printed = self.number_on_back in (None, *JOKER_BACKS.values())
        return jokers.face_down(self.settings, self.used) if possible and printed else []

    @property
    def won(self) -> bool | None:
        """None if the team may have points that were not entered."""
        return True if self.settings.wins(self.team.count) else False if self.team.exact else None


def start(tonight: Tonight) -> GuideState:
    settings: dict[str, Any] = tonight.settings
    return GuideState(Settings(**settings), tonight.players)


def _judged(state: GuideState) -> GuideState:
    """After a review, the game ends or goes on."""
    over = state.stopped or state.settings.ends(state.belratti.count)
    return replace(state, phase="end" if over else FOLLOWING["review"])


def _phase_done(state: GuideState) -> GuideState:
    if state.phase == "review":
        team, belratti = state.team.plus(state.scored("team")), state.belratti.plus(state.scored("belratti"))
        return _judged(replace(state, team=team, belratti=belratti))
    if state.phase == "next":
        state = replace(state, matches=None, fakes=None, amended=False)
        state = replace(state, round=state.round + 1, order=None, came_back="")
    return replace(state, phase=FOLLOWING[state.phase], unchanged_order=None)


def _joker_used(state: GuideState, joker: str) -> GuideState:
    state = replace(state, used=(*state.used, joker))
    return replace(state, order=None, unchanged_order=state.order) if joker == "count" else state


def _counted(state: GuideState, side: str, count: int) -> GuideState:
    """The other side's count is dropped if both can't be true."""
    other = state.fakes if side == "team" else state.matches
    other = None if count + (other or 0) > state.most_chosen else other
    return replace(state, matches=count, fakes=other) if side == "team" else replace(state, matches=other, fakes=count)


def _corrected(state: GuideState, side: str, step: int) -> GuideState:
    if side == "team":
        return _judged(replace(state, team=Total(state.team.count + step)))
    return _judged(replace(state, belratti=Total(state.belratti.count + step)))


def _amendments(state: GuideState, side: str) -> Iterator[tuple[Tap, GuideState]]:
    """Corrections of this review. If it turns out not to be perfect, the joker that it brought back is used again."""
    scored = state.scored(side)
    for step in (step for step in (-1, 1) if scored is not None and scored + step in state.choices(side)):
        counts: dict[str, Any] = {"matches" if side == "team" else "fakes": (scored or 0) + step}
        then = replace(state, fakes=state.scored("belratti"), amended=True)
        then = _corrected(replace(then, **counts), side, step)
        if then.came_back and then.perfect is False:
            then = replace(then, used=(*then.used, then.came_back), came_back="")
        yield ("amend", side, f"{step:+}"), then


def offers(state: GuideState) -> Iterator[tuple[Tap, GuideState]]:
    """Every tap that can be made now, and what is known after it."""
    if state.phase != "end":
        yield ("done", state.phase), _phase_done(state)
    yield from ((("joker", joker), _joker_used(state, joker)) for joker in state.usable)
    for step, order in state.steps.items():
        yield ("step", step), replace(state, order=order, unchanged_order=None)
    for joker in state.may_come_back:
        yield ("back", joker), replace(state, used=jokers.turned_up(state.used, joker), came_back=joker)
    if state.phase in STOPPING:
        yield ("stop",), replace(state, phase="end", stopped=True, unchanged_order=None)
    if state.phase == "order":
        yield from ((("order", str(count)), _phase_done(replace(state, order=count))) for count in ORDERS)
    for side, total in zip(SIDES, (state.team, state.belratti), strict=True):
        if state.phase == "review":
            yield from (((side, str(count)), _counted(state, side, count)) for count in state.choices(side))
        if state.phase in ("next", "end"):
            steps = (step for step in (-1, 0, 1) if total.count + step >= 0 and (step or not total.exact))
            yield from ((("correct", side, f"{step:+}"), _corrected(state, side, step)) for step in steps)
            yield from _amendments(state, side)


def after(state: GuideState, tap: Tap) -> GuideState | None:
    return next((then for offered, then in offers(state) if offered == tap), None)
