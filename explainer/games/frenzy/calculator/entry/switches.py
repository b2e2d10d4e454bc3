"""Changes that take values off the sheet. A switch sets them aside in the draft, and switching back restores them."""

from dataclasses import replace

from explainer.games.frenzy.calculator.entry import edits, unanswered, values
from explainer.games.frenzy.calculator.entry.calculator_state import CalculatorDefaults, CalculatorState
from explainer.games.frenzy.calculator.entry.draft import CUSTOMER_VALUES, PRINTED, BenchedPlayer, SeatDraft
from explainer.games.frenzy.calculator.entry.edits import EditRefusedError, spliced
from explainer.games.frenzy.calculator.entry.screens import Screen
from explainer.games.frenzy.calculator.entry.slots import CustomerRef, FaceUpRef, SecretRef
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
    if tally.items is None and len(tally.met) < len(sheet.customers):  # a customer came while they were away
        seat = replace(seat, unanswered=seat.unanswered | {Screen.SERVED})
    player = _with_met(player, tally.met[: len(sheet.customers)])
    state = replace(
        state,
        sheet=edits.with_needs_given(replace(sheet, players=(*sheet.players, player))),
        interim=(*state.interim, interim),
        draft=replace(draft, seats=(*draft.seats, seat), bench=draft.bench[1:]),
    )
    unpriced = tally.size in unanswered.unpriced_sizes(state) and state.is_answered(Screen.SIZE, state.seats[-1])
    return values.resized(state, state.seats[-1], tally.size, defaults) if unpriced else state


def with_player_count(state: CalculatorState, count: int, defaults: CalculatorDefaults) -> CalculatorState:
    while len(state.seats) != count:
        state = _last_benched(state) if len(state.seats) > count else _one_more(state, defaults)
    return state


def counting_items(state: CalculatorState, seat: int) -> CalculatorState:
    tally = state.sheet.players[seat].tally
    if tally.items is not None:
        return state
    items = state.draft.seats[seat].items
    secret_met = tuple(card.met for card in tally.secret_customers)
    draft = state.draft.with_seat(seat, met=tally.met, secret_met=secret_met, items=None, uncounted=not items)
    return replace(state, sheet=edits.count_items(state.sheet, seat, items or {}), draft=draft)


def ticking_by_hand(state: CalculatorState, seat: int) -> CalculatorState:
    """The player's own ticks return. One who had ticked nobody starts from the allocation that was found."""
    tally, aside = state.sheet.players[seat].tally, state.draft.seats[seat]
    if tally.items is None:
        return state
    ticks = _fitted(aside.met, len(state.sheet.customers)) + _fitted(aside.secret_met, len(tally.secret_customers))
    sheet = edits.tick_by_hand(state.sheet, seat, ticks if any(ticks) else edits.allocation(state.sheet, seat))
    draft = state.draft.with_seat(seat, met=(), secret_met=(), items=tally.items, uncounted=False)
    return replace(state, sheet=sheet, draft=draft)


def with_customer(state: CalculatorState, seat: int | None) -> CalculatorState:
    """Adds a blank secret customer for that seat, or a face-up one, whom nobody has said that they serve or not."""
    sheet = edits.add_customer(state.sheet, seat)
    if seat is None:
        draft = state.draft.answered(Screen.SERVED, state.seats, given=False)
        draft = draft.filled(edits.face_up(sheet)[-1], PRINTED, given=False)
    else:
        draft = state.draft.answered(Screen.SECRET, [seat])
        draft = draft.filled(edits.secrets(sheet, seat)[-1], CUSTOMER_VALUES, given=False)
    return replace(state, sheet=sheet, draft=draft)


def without_customer(state: CalculatorState, ref: CustomerRef) -> CalculatorState:
    """The ticks that are set aside lose this customer too, so that the rest stay with theirs."""
    draft = state.draft.without_blanks_of(ref)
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
    return _limit_lifted(replace(state, sheet=edits.drop_customer(state.sheet, ref), draft=draft))


def _limit_lifted(state: CalculatorState) -> CalculatorState:
    """Once the customers fit the mode, more may be added by hand again."""
    return (
        state if unanswered.surplus_customers(state) else replace(state, draft=replace(state.draft, most_face_up=None))
    )


def _is_untouched(state: CalculatorState, ref: FaceUpRef) -> bool:
    ticked = any(any(player.tally.met[ref.index : ref.index + 1]) for player in state.sheet.players)
    return values.is_blank_card(state, ref) and not edits.customer(state.sheet, ref).needs and not ticked


def with_mode(state: CalculatorState, mode: str, face_up: int) -> CalculatorState:
    """Blank face-up customers come and go to make the mode's number. Of those entered, the user picks which go."""
    if mode == state.sheet.terms.mode:
        return state
    state = replace(state, sheet=replace(state.sheet, terms=replace(state.sheet.terms, mode=mode)))
    for ref in reversed(edits.face_up(state.sheet)):
        if len(state.sheet.customers) > face_up and _is_untouched(state, ref):
            state = without_customer(state, ref)
    room = MAX_CUSTOMERS - max(len(player.tally.secret_customers) for player in state.sheet.players)
    while len(state.sheet.customers) < min(face_up, room):
        state = with_customer(state, None)
    most = None if mode == "extreme" else face_up  # the Extreme Challenge may have more than the usual number
    return _limit_lifted(replace(state, draft=replace(state.draft, most_face_up=most)))
