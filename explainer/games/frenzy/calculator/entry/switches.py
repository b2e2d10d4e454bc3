"""Changes that take values off the sheet. A switch sets them aside in the draft, and switching back restores them."""

from dataclasses import replace

from explainer.games.frenzy.calculator.entry import edits
from explainer.games.frenzy.calculator.entry.calculator_state import CalculatorDefaults, CalculatorState, money_for
from explainer.games.frenzy.calculator.entry.draft import BenchedPlayer, SeatDraft
from explainer.games.frenzy.calculator.entry.edits import EditRefusedError, spliced
from explainer.games.frenzy.calculator.entry.slots import CustomerRef, SecretRef
from explainer.games.frenzy.calculator.sheet import MAX_CUSTOMERS, MAX_PLAYERS, Player, Sheet
from explainer.games.frenzy.calculator.sheet.interim_counts import InterimCounts
from explainer.games.frenzy.rules.scoring import Customer, Tally


def _fitted(ticks: tuple[bool, ...], length: int) -> tuple[bool, ...]:
    return (ticks + (False,) * length)[:length]


def _without(ticks: tuple[bool, ...], index: int) -> tuple[bool, ...]:
    return ticks[:index] + ticks[index + 1 :]


def _alone(player: Player) -> Sheet:
    return Sheet(customers=(Customer(),) * len(player.tally.met), players=(player,))


def _with_met(player: Player, met: tuple[bool, ...]) -> Player:
    return replace(player, tally=replace(player.tally, met=met))


def without_player(state: CalculatorState, seat: int) -> CalculatorState:
    return replace(
        state,
        sheet=replace(state.sheet, players=spliced(state.sheet.players, seat)),
        interim=spliced(state.interim, seat),
        draft=replace(state.draft, seats=spliced(state.draft.seats, seat)),
    )


def _last_benched(state: CalculatorState) -> CalculatorState:
    last = BenchedPlayer(_alone(state.sheet.players[-1]), state.interim[-1], state.draft.seats[-1])
    state = without_player(state, state.seats[-1])
    return replace(state, draft=replace(state.draft, bench=(last, *state.draft.bench)))


def _one_more(state: CalculatorState, defaults: CalculatorDefaults) -> CalculatorState:
    sheet, draft = state.sheet, state.draft
    if draft.bench:
        player, interim, seat = draft.bench[0].alone.players[0], draft.bench[0].interim, draft.bench[0].seat
    else:
        number = min(set(range(1, MAX_PLAYERS + 1)) - set(draft.numbers))
        player, interim, seat = Player("", Tally()), InterimCounts(), SeatDraft(number)
    tally = player.tally
    if len(sheet.customers) + len(tally.secret_customers) > MAX_CUSTOMERS:
        raise EditRefusedError("customers", limit=MAX_CUSTOMERS)
    money = tally.size_money or money_for(state, tally.size, defaults)
    player = replace(player, tally=replace(tally, size_money=money, met=tally.met[: len(sheet.customers)]))
    return replace(
        state,
        sheet=edits.with_needs_given(replace(sheet, players=(*sheet.players, player))),
        interim=(*state.interim, interim),
        draft=replace(draft, seats=(*draft.seats, seat), bench=draft.bench[1:]),
    )


def with_player_count(state: CalculatorState, count: int, defaults: CalculatorDefaults) -> CalculatorState:
    while len(state.seats) != count:
        state = _last_benched(state) if len(state.seats) > count else _one_more(state, defaults)
    return state


def counting_items(state: CalculatorState, seat: int) -> CalculatorState:
    tally = state.sheet.players[seat].tally
    if tally.items is not None:
        return state
    sheet = edits.count_items(state.sheet, seat, state.draft.seats[seat].items or {})
    secret_met = tuple(card.met for card in tally.secret_customers)
    return replace(
        state, sheet=sheet, draft=state.draft.with_seat(seat, met=tally.met, secret_met=secret_met, items=None)
    )


def ticking_by_hand(state: CalculatorState, seat: int) -> CalculatorState:
    """The player's own ticks return. One who had ticked nobody starts from the allocation that was found."""
    tally, aside = state.sheet.players[seat].tally, state.draft.seats[seat]
    if tally.items is None:
        return state
    ticks = _fitted(aside.met, len(state.sheet.customers)) + _fitted(aside.secret_met, len(tally.secret_customers))
    sheet = edits.tick_by_hand(state.sheet, seat, ticks if any(ticks) else edits.allocation(state.sheet, seat))
    return replace(state, sheet=sheet, draft=state.draft.with_seat(seat, met=(), secret_met=(), items=tally.items))


def without_customer(state: CalculatorState, ref: CustomerRef) -> CalculatorState:
    """The ticks that are set aside lose this customer too, so that the rest stay with theirs."""
    draft = state.draft
    if isinstance(ref, SecretRef):
        draft = draft.with_seat(ref.seat, secret_met=_without(draft.seats[ref.seat].secret_met, ref.index))
    else:

        def seat_without(seat: SeatDraft) -> SeatDraft:
            return replace(seat, met=_without(seat.met, ref.index))

        def benched_without(benched: BenchedPlayer) -> BenchedPlayer:
            player = benched.alone.players[0]
            alone = _alone(_with_met(player, _without(player.tally.met, ref.index)))
            return replace(benched, alone=alone, seat=seat_without(benched.seat))

        draft = replace(
            draft, seats=tuple(map(seat_without, draft.seats)), bench=tuple(map(benched_without, draft.bench))
        )
    return replace(state, sheet=edits.drop_customer(state.sheet, ref), draft=draft)
