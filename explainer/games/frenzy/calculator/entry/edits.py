"""Changes to a sheet. Each keeps it a sheet that the validator accepts.

A customer is named "face.1" (face-up) or "secret.0.1" (player 0's). Whatever isn't on the sheet is a LookupError.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from explainer.games.frenzy.calculator.sheet import MAX_CUSTOMERS, Player, Sheet, score
from explainer.games.frenzy.rules.scoring import Customer, Tally, Terms


class RefusedError(ValueError):
    """An edit past a limit. `cause` is a key under `refused` in score.toml."""

    def __init__(self, cause: str, **values: object) -> None:
        super().__init__(cause)
        self.cause, self.values = cause, values


def parts(name: str) -> tuple[str | int, ...]:
    """ "secret.0.1" is ("secret", 0, 1)."""
    return tuple(int(p) if p.isascii() and p.isdecimal() and len(p) <= 3 else p for p in name.split("."))


def swapped(row: tuple[Any, ...], index: int, *new: Any) -> tuple[Any, ...]:
    """The row with `new` in place of one entry; with nothing new, without it."""
    if index >= len(row):
        raise IndexError(index)
    return (*row[:index], *new, *row[index + 1 :])


def with_tally(sheet: Sheet, seat: int, **changes: Any) -> Sheet:
    player = sheet.players[seat]
    return replace(sheet, players=swapped(sheet.players, seat, replace(player, tally=replace(player.tally, **changes))))


def face_up(sheet: Sheet) -> list[str]:
    return [f"face.{index}" for index in range(len(sheet.customers))]


def secrets(sheet: Sheet, seat: int) -> list[str]:
    return [f"secret.{seat}.{index}" for index in range(len(sheet.players[seat].tally.secret_customers))]


def all_secrets(sheet: Sheet) -> list[str]:
    return [name for seat in range(len(sheet.players)) for name in secrets(sheet, seat)]


def customer(sheet: Sheet, name: str) -> Customer:
    match parts(name):
        case ("face", int(index)):
            return sheet.customers[index]
        case ("secret", int(seat), int(index)):
            return sheet.players[seat].tally.secret_customers[index]
    raise KeyError(name)


def _with_customer(sheet: Sheet, name: str, *new: Customer) -> Sheet:
    match parts(name):
        case ("face", int(index)):
            return replace(sheet, customers=swapped(sheet.customers, index, *new))
        case ("secret", int(seat), int(index)):
            own = sheet.players[seat].tally.secret_customers
            return with_tally(sheet, seat, secret_customers=swapped(own, index, *new))
    raise KeyError(name)


def _allocated(sheet: Sheet) -> Iterator[str]:
    """The customers whose needs decide a score, because a player of theirs counts items."""
    counting = [seat for seat, player in enumerate(sheet.players) if player.tally.items is not None]
    yield from face_up(sheet) if counting else ()
    yield from (name for seat in counting for name in secrets(sheet, seat))


def missing_needs(sheet: Sheet) -> list[str]:
    """The scoring takes these customers as served for nothing, so no total that includes one can be trusted."""
    return [name for name in _allocated(sheet) if not any((customer(sheet, name).needs or {}).values())]


def unsure(sheet: Sheet) -> set[int]:
    """The players whose totals include such a customer."""
    missing = set(missing_needs(sheet))
    return {
        seat
        for seat, player in enumerate(sheet.players)
        if missing and player.tally.items is not None and missing & {*face_up(sheet), *secrets(sheet, seat)}
    }


def _settled(sheet: Sheet) -> Sheet:
    for name in missing_needs(sheet):
        sheet = _with_customer(sheet, name, replace(customer(sheet, name), needs={}))
    return sheet


def with_customer(sheet: Sheet, name: str, **changes: Any) -> Sheet:
    return _settled(_with_customer(sheet, name, replace(customer(sheet, name), **changes)))


def add_customer(sheet: Sheet, seat: int | None) -> Sheet:
    """A secret customer for that player, or a face-up one."""
    players = sheet.players if seat is None else [sheet.players[seat]]
    if len(sheet.customers) + max(len(player.tally.secret_customers) for player in players) >= MAX_CUSTOMERS:
        raise RefusedError("customers", limit=MAX_CUSTOMERS)
    if seat is None:
        return _settled(replace(sheet, customers=(*sheet.customers, Customer())))
    return _settled(with_tally(sheet, seat, secret_customers=(*players[0].tally.secret_customers, Customer())))


def drop_customer(sheet: Sheet, name: str) -> Sheet:
    fewer = _with_customer(sheet, name)
    match parts(name):
        case ("face", int(index)):
            for seat, player in enumerate(sheet.players):
                if player.tally.items is None:
                    fewer = with_tally(fewer, seat, met=swapped(player.tally.met, index))
    return fewer


def count_items(sheet: Sheet, seat: int) -> Sheet:
    """Lets the scoring choose whom this player serves."""
    tally = sheet.players[seat].tally
    own = tuple(replace(guest, met=False) for guest in tally.secret_customers)
    return _settled(with_tally(sheet, seat, items=tally.items or {}, met=(), secret_customers=own))


def served(sheet: Sheet, seat: int) -> list[bool]:
    """For each of this player's customers, face-up ones first."""
    [result] = score(replace(sheet, players=(sheet.players[seat],)))
    return [line.key == "served" for line in result.lines if "secret" in line.data]


def tick_by_hand(sheet: Sheet, seat: int) -> Sheet:
    """Back to plain "served or not", starting from the allocation that was found."""
    missing, names = missing_needs(sheet), face_up(sheet) + secrets(sheet, seat)
    met = {name: flag and name not in missing for name, flag in zip(names, served(sheet, seat), strict=True)}
    own = tuple(replace(customer(sheet, name), met=met[name]) for name in secrets(sheet, seat))
    return with_tally(sheet, seat, items=None, met=tuple(met[name] for name in face_up(sheet)), secret_customers=own)


def with_mode(sheet: Sheet, mode: str, usual_customers: int) -> Sheet:
    """Face-up customers are laid out afresh for the mode, unless something has been entered about them."""
    sheet = replace(sheet, terms=replace(sheet.terms, mode=mode))
    if any(guest.reward or guest.fine or guest.needs for guest in sheet.customers):
        return sheet
    if any(any(player.tally.met) for player in sheet.players):
        return sheet
    while sheet.customers:
        sheet = drop_customer(sheet, "face.0")
    room = MAX_CUSTOMERS - max(len(player.tally.secret_customers) for player in sheet.players)
    return _settled(replace(sheet, customers=(Customer(),) * min(usual_customers, room)))


def size_money(sheet: Sheet) -> dict[int, int]:
    """What this sheet says that each size pays."""
    return {p.tally.size: p.tally.size_money for p in reversed(sheet.players) if p.tally.size_money}


def sizes(sheet: Sheet) -> list[int]:
    return sorted({player.tally.size for player in sheet.players})


def unpriced_sizes(sheet: Sheet) -> list[int]:
    return sorted({p.tally.size for p in sheet.players if p.tally.size and not p.tally.size_money})


def blank(terms: Terms, names: list[str], customers: int, money_at_start: int = 0) -> Sheet:
    players = tuple(Player(name, Tally(size_money=money_at_start)) for name in names)
    return Sheet(terms, (Customer(),) * customers, players)


def is_blank(sheet: Sheet) -> bool:
    """Does it hold nothing but names, settings and what size 0 pays?"""
    tallies = (replace(player.tally, size_money=0, met=()) for player in sheet.players)
    return all(tally == Tally() for tally in tallies) and all(guest == Customer() for guest in sheet.customers)
