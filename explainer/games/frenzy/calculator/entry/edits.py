"""Changes to a sheet. Each keeps it a sheet that the validator accepts."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from explainer.games.frenzy.calculator.entry.slots import CustomerRef, FaceUpRef, SecretRef, Slot
from explainer.games.frenzy.calculator.sheet import MAX_CUSTOMERS, Player, Sheet, score
from explainer.games.frenzy.rules.customers import Items
from explainer.games.frenzy.rules.scoring import Customer, Tally, Terms


class EditRefusedError(ValueError):
    """An edit past a limit. `cause` is a key under `refused` in score.toml, and `slot` is the number at fault."""

    def __init__(self, cause: str, slot: Slot | None = None, **values: object) -> None:
        super().__init__(cause)
        self.cause, self.slot, self.values = cause, slot, values


def spliced(row: tuple[Any, ...], index: int, *new: Any) -> tuple[Any, ...]:
    """Replaces one entry of the row with `new`, or removes it if nothing new is given."""
    if index >= len(row):
        raise IndexError(index)
    return (*row[:index], *new, *row[index + 1 :])


def with_tally(sheet: Sheet, seat: int, **changes: Any) -> Sheet:
    player = sheet.players[seat]
    return replace(sheet, players=spliced(sheet.players, seat, replace(player, tally=replace(player.tally, **changes))))


def face_up(sheet: Sheet) -> list[FaceUpRef]:
    return [FaceUpRef(index) for index in range(len(sheet.customers))]


def secrets(sheet: Sheet, seat: int) -> list[SecretRef]:
    return [SecretRef(seat, index) for index in range(len(sheet.players[seat].tally.secret_customers))]


def all_secrets(sheet: Sheet) -> list[SecretRef]:
    return [ref for seat in range(len(sheet.players)) for ref in secrets(sheet, seat)]


def customers_of(sheet: Sheet, seat: int) -> list[CustomerRef]:
    """The customers that this player can serve, face-up ones first."""
    return [*face_up(sheet), *secrets(sheet, seat)]


def all_customers(sheet: Sheet) -> list[CustomerRef]:
    return [*face_up(sheet), *all_secrets(sheet)]


def customer(sheet: Sheet, ref: CustomerRef) -> Customer:
    match ref:
        case FaceUpRef(index):
            return sheet.customers[index]
        case SecretRef(seat, index):
            return sheet.players[seat].tally.secret_customers[index]


def _with_customer(sheet: Sheet, ref: CustomerRef, *new: Customer) -> Sheet:
    match ref:
        case FaceUpRef(index):
            return replace(sheet, customers=spliced(sheet.customers, index, *new))
        case SecretRef(seat, index):
            own = sheet.players[seat].tally.secret_customers
            return with_tally(sheet, seat, secret_customers=spliced(own, index, *new))


def _allocated(sheet: Sheet) -> Iterator[CustomerRef]:
    """The customers whose needs decide a score, because a player of theirs counts items."""
    counting = [seat for seat, player in enumerate(sheet.players) if player.tally.items is not None]
    yield from face_up(sheet) if counting else ()
    yield from (ref for seat in counting for ref in secrets(sheet, seat))


def missing_needs(sheet: Sheet) -> list[CustomerRef]:
    """The customers whose needs matter but are empty. The scoring would count them as served for nothing."""
    return [ref for ref in _allocated(sheet) if not any((customer(sheet, ref).needs or {}).values())]


def with_needs_given(sheet: Sheet) -> Sheet:
    """Gives empty needs to the customers that the validator requires needs of."""
    for ref in missing_needs(sheet):
        sheet = _with_customer(sheet, ref, replace(customer(sheet, ref), needs={}))
    return sheet


def with_customer(sheet: Sheet, ref: CustomerRef, **changes: Any) -> Sheet:
    return with_needs_given(_with_customer(sheet, ref, replace(customer(sheet, ref), **changes)))


def add_customer(sheet: Sheet, seat: int | None) -> Sheet:
    """Adds a secret customer for that seat, or a face-up one if there is no seat."""
    players = sheet.players if seat is None else [sheet.players[seat]]
    if len(sheet.customers) + max(len(player.tally.secret_customers) for player in players) >= MAX_CUSTOMERS:
        raise EditRefusedError("customers", limit=MAX_CUSTOMERS)
    if seat is None:
        return with_needs_given(replace(sheet, customers=(*sheet.customers, Customer())))
    return with_needs_given(with_tally(sheet, seat, secret_customers=(*players[0].tally.secret_customers, Customer())))


def drop_customer(sheet: Sheet, ref: CustomerRef) -> Sheet:
    fewer = _with_customer(sheet, ref)
    match ref:
        case FaceUpRef(index):
            for seat, player in enumerate(sheet.players):
                if player.tally.items is None:
                    fewer = with_tally(fewer, seat, met=spliced(player.tally.met, index))
    return fewer


def count_items(sheet: Sheet, seat: int, items: Items) -> Sheet:
    """Lets the scoring choose whom this player serves."""
    tally = sheet.players[seat].tally
    own = tuple(replace(card, met=False) for card in tally.secret_customers)
    return with_needs_given(with_tally(sheet, seat, items=items, met=(), secret_customers=own))


def served(sheet: Sheet, seat: int) -> list[bool]:
    """Whether this player serves each of their customers, face-up ones first."""
    [result] = score(replace(sheet, players=(sheet.players[seat],)))
    return [line.key == "served" for line in result.customer_lines]


def allocation(sheet: Sheet, seat: int) -> list[bool]:
    """The same as `served`, but a customer with missing needs is not served."""
    missing, refs = missing_needs(sheet), customers_of(sheet, seat)
    return [flag and ref not in missing for ref, flag in zip(refs, served(sheet, seat), strict=True)]


def tick_by_hand(sheet: Sheet, seat: int, ticks: Sequence[bool]) -> Sheet:
    """Returns this player to plain "served or not", with a tick for each of their customers."""
    met = dict(zip(customers_of(sheet, seat), ticks, strict=True))
    own = tuple(replace(customer(sheet, ref), met=met[ref]) for ref in secrets(sheet, seat))
    return with_tally(sheet, seat, items=None, met=tuple(met[ref] for ref in face_up(sheet)), secret_customers=own)


def blank(terms: Terms, names: list[str], customers: int) -> Sheet:
    return Sheet(terms, (Customer(),) * customers, tuple(map(Player, names)))


def is_blank(sheet: Sheet) -> bool:
    """Does it hold nothing but names, settings and what size 0 pays?"""
    tallies = (replace(player.tally, size_money=0, met=()) for player in sheet.players)
    return all(tally == Tally() for tally in tallies) and all(card == Customer() for card in sheet.customers)
