"""What a result rests on that nobody entered."""

from dataclasses import dataclass, replace

from explainer.games.frenzy.calculator.entry import navigation
from explainer.games.frenzy.calculator.entry.calculator_state import CalculatorState, is_entered
from explainer.games.frenzy.calculator.entry.draft import FINAL_QUESTIONS
from explainer.games.frenzy.calculator.entry.screens import INTERIM_TAB, Screen
from explainer.games.frenzy.calculator.entry.slots import InterimSlot
from explainer.games.frenzy.calculator.sheet import interim_counts
from explainer.games.frenzy.rules.scoring import TIE_STEPS, Tie

INTERIM_QUESTIONS = (Screen.INTERIM_WIFI, Screen.INTERIM_GAMES, Screen.INTERIM_FOOD, Screen.INTERIM_COINS)


def questions(state: CalculatorState) -> dict[Screen, list[int]]:
    """The screens of the current tab that count as 0 for want of an entry, and for which seats."""
    asked = INTERIM_QUESTIONS if state.screen in INTERIM_TAB else FINAL_QUESTIONS
    found = {
        screen: [seat for seat in state.seats if screen in state.draft.seats[seat].unanswered]
        for screen in asked
        if screen != Screen.MONEY and navigation.exists(state, screen)
    }
    return {screen: seats for screen, seats in found.items() if seats}


def confirmed_as_zero(state: CalculatorState) -> CalculatorState:
    draft = state.draft
    for screen, seats in questions(state).items():
        draft = draft.answered(screen, seats)
    return replace(state, draft=draft)


def assumed_size_money(state: CalculatorState) -> dict[int, int]:
    """What sizes pay on this sheet, where the amount was filled in and never typed or confirmed for it."""
    seats = list(zip((player.tally for player in state.sheet.players), state.draft.seats, strict=True))
    confirmed = {tally.size for tally, seat in seats if Screen.MONEY not in seat.unanswered}
    return dict(sorted((t.size, t.size_money) for t, _ in seats if t.size_money and t.size not in confirmed))


@dataclass(frozen=True, slots=True)
class InterimTie:
    kind: str  # "wifi" or "order"
    tie: Tie
    waits_for: InterimSlot | None  # the first count that it depends on and that nobody entered


def _waits_for(state: CalculatorState, tie: Tie, level: list[int]) -> InterimSlot | None:
    for field in TIE_STEPS:
        for slot in (InterimSlot(seat, field) for seat in level):
            if not is_entered(state, slot):
                return slot
        if field == tie.step:
            return None
        step = getattr(state.interim[tie.ahead], field)
        if field != "coins":  # the order's ties are level on the coins after the payout, not on these
            level = [seat for seat in level if getattr(state.interim[seat], field) == step]
    return InterimSlot(tie.behind if state.interim[tie.ahead].shop else tie.ahead, "shop")


def interim_ties(state: CalculatorState) -> list[InterimTie]:
    found = interim_counts.score(state.interim)
    wifi = tuple(player.wifi for player in state.interim)
    return [
        InterimTie(kind, tie, _waits_for(state, tie, [s for s in state.seats if merits[s] == merits[tie.ahead]]))
        for kind, ties, merits in (("wifi", found.wifi_ties, wifi), ("order", found.order_ties, found.coins))
        for tie in ties
    ]
