"""A draft as the `draft` parameter: JSON with positions in place of field names."""

import json
from dataclasses import astuple, replace
from typing import Any

from explainer.games.frenzy.calculator.entry.draft import (
    CUSTOMER_VALUES,
    PRINTED,
    QUESTIONS,
    BenchedPlayer,
    Blanks,
    SeatDraft,
    SheetDraft,
    zeros_of,
)
from explainer.games.frenzy.calculator.entry.screens import Screen
from explainer.games.frenzy.calculator.sheet import MAX_NUMBER, MAX_PLAYERS, Sheet, interim_counts, to_data
from explainer.games.frenzy.calculator.sheet.errors import SheetError
from explainer.games.frenzy.calculator.sheet.interim_counts import InterimCounts
from explainer.games.frenzy.calculator.sheet.link import unpacked
from explainer.games.frenzy.calculator.sheet.reading import from_data
from explainer.games.frenzy.rules.customers import ITEMS
from explainer.games.frenzy.rules.scoring import Tally
from explainer.state.packing import pack

LINK_VERSION = 1


def _seat_row(seat: SeatDraft) -> list[Any]:
    bits = sum(1 << place for place, question in enumerate(QUESTIONS) if question in seat.unanswered)
    aside = [seat.met, seat.secret_met, seat.items and dict(seat.items)]
    return [seat.number, bits, *aside, sorted(seat.blanks), seat.uncounted]


def to_param(draft: SheetDraft) -> str:
    bench = [[to_data(player.alone), astuple(player.interim), _seat_row(player.seat)] for player in draft.bench]
    row = [list(map(_seat_row, draft.seats)), draft.rules_asked, bench, sorted(draft.size_money.items())]
    row += [sorted(draft.blanks), draft.most_face_up, draft.own_rules, draft.game]
    return pack(json.dumps(row, ensure_ascii=False, separators=(",", ":")), LINK_VERSION)


def _count(value: object) -> int:
    if type(value) is not int or not 0 <= value <= MAX_NUMBER:
        raise SheetError("link_damaged")
    return value


def _pairs(rows: list[Any]) -> list[Any]:
    if not all(isinstance(pair, list) and len(pair) == 2 for pair in rows):
        raise SheetError("link_damaged")
    return rows


def _blanks(rows: list[Any]) -> Blanks:
    return frozenset((_count(place), value) for place, value in _pairs(rows) if value in CUSTOMER_VALUES)


def _migrated_seat(seat: SeatDraft, tally: Tally) -> SeatDraft:
    """An older, shorter draft can't tell a printed 0 from a blank, so each is asked for. In it, size 0 paid nothing."""
    unanswered = seat.unanswered
    if not tally.size_money:
        unanswered = unanswered | {Screen.MONEY} if tally.size else unanswered - {Screen.MONEY}
    return replace(seat, unanswered=unanswered, blanks=zeros_of(tally.secret_customers, PRINTED))


def _seat(row: object, tally: Tally) -> SeatDraft:
    match row:
        case [number, int(bits), list(met), list(secret_met), None | dict() as items, *rest]:
            unanswered = frozenset(question for place, question in enumerate(QUESTIONS) if bits >> place & 1)
            counts = items and {item: _count(count) for item, count in items.items() if item in ITEMS}
            seat = SeatDraft(_count(number), unanswered, tuple(map(bool, met)), tuple(map(bool, secret_met)), counts)
            match rest:
                case []:
                    return _migrated_seat(seat, tally)
                case [list(blanks), bool(uncounted)]:
                    return replace(seat, blanks=_blanks(blanks), uncounted=uncounted)
    raise SheetError("link_damaged")


def _benched(row: object) -> BenchedPlayer:
    match row:
        case [alone, list(counts), seat] if len(counts) == len(interim_counts.FIELDS):
            sheet = from_data(alone)
            return BenchedPlayer(sheet, InterimCounts(*map(_count, counts)), _seat(seat, sheet.players[0].tally))
    raise SheetError("link_damaged")


def _with_rest(draft: SheetDraft, rest: list[Any], sheet: Sheet) -> SheetDraft:
    match rest:
        case []:  # an older, shorter draft
            return replace(draft, blanks=zeros_of(sheet.customers, PRINTED))
        case [list(blanks), most, bool(own_rules), str(game)] if game.isascii():
            most = None if most is None else _count(most)
            return replace(draft, blanks=_blanks(blanks), most_face_up=most, own_rules=own_rules, game=game)
    raise SheetError("link_damaged")


def from_param(text: str, sheet: Sheet) -> SheetDraft:
    """Raises SheetError unless it is the draft of a sheet with as many players."""
    match unpacked(text, LINK_VERSION):
        case [list(rows), bool(asked), list(bench), list(money), *rest] if len(rows) == len(sheet.players):
            seats = (_seat(row, player.tally) for row, player in zip(rows, sheet.players, strict=True))
            prices = {_count(size): _count(amount) for size, amount in _pairs(money)}
            draft = SheetDraft(tuple(seats), asked, tuple(map(_benched, bench)), prices)
            numbers = [*draft.numbers, *(player.seat.number for player in draft.bench)]
            if len(set(numbers) & set(range(1, MAX_PLAYERS + 1))) == len(numbers):
                return _with_rest(draft, rest, sheet)
    raise SheetError("link_damaged")
