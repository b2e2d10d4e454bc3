"""The one validator: files, links and a page's messages all become sheets here, or a SheetError."""

from collections.abc import Iterator
from dataclasses import fields, replace
from typing import Any

from explainer.games.frenzy.calculator.sheet import MAX_CUSTOMERS, MAX_PLAYERS, VERSION, Player, Sheet, spellings
from explainer.games.frenzy.calculator.sheet.errors import WHOLE_SHEET, SheetError, SheetLocation, shown
from explainer.games.frenzy.calculator.sheet.json_text import parse
from explainer.games.frenzy.rules.customers import ITEMS, Items
from explainer.games.frenzy.rules.scoring import MODES, Customer, Tally, Terms

SHEET_FIELDS = ("version", *(field.name for field in fields(Terms)), "customers", "players")
SETTINGS = tuple(field.name for field in fields(Terms) if field.type is bool)
PLAYER_FIELDS = ("name", *(field.name for field in fields(Tally)))
PLAYER_NUMBERS = tuple(field.name for field in fields(Tally) if field.type is int)
CUSTOMER_FIELDS = tuple(field.name for field in fields(Customer))
MODE_SPELLINGS = {mode: mode for mode in MODES} | {"customerchallenge": "challenge", "extremechallenge": "extreme"}


def read_sheet(data: bytes) -> Sheet:
    """From a file's bytes. A caller need read no more than MAX_BYTES + 1 of them."""
    return from_data(parse(data))


def from_data(parsed: object) -> Sheet:
    if not isinstance(parsed, dict):
        raise SheetError("not_sheet")
    _check_version(spellings.peek(parsed, "version", WHOLE_SHEET))  # first, since a newer sheet may have new fields
    given = spellings.fields_of(parsed, SHEET_FIELDS, WHOLE_SHEET)
    terms = _terms(given)
    listed = spellings.sequence(given.get("customers", ()), SheetLocation(field="customers"))
    if len(listed) > MAX_CUSTOMERS:
        raise SheetError("customers", SheetLocation(field="customers"), count=len(listed), limit=MAX_CUSTOMERS)
    face_up = tuple(
        _customer(entry, SheetLocation(customer=index), "face_up_met") for index, entry in enumerate(listed)
    )
    players = spellings.sequence(given.get("players", ()), SheetLocation(field="players"))
    if not 1 <= len(players) <= MAX_PLAYERS:
        raise SheetError("players", SheetLocation(field="players"), count=len(players), limit=MAX_PLAYERS)
    return Sheet(
        terms, face_up, tuple(_player(entry, SheetLocation(index), face_up) for index, entry in enumerate(players))
    )


def blanks(parsed: object) -> Iterator[SheetLocation]:
    """The numbers and ticks that a valid sheet writes as `null` or "". One that is left out has its default."""

    def within(entry: object, fields: tuple[str, ...], place: SheetLocation) -> Iterator[SheetLocation]:
        return map(place.at, spellings.left_blank(entry, fields, place))

    given = spellings.fields_of(parsed, SHEET_FIELDS, WHOLE_SHEET)
    for index, entry in enumerate(given.get("customers", ())):
        yield from within(entry, ("reward", "fine"), SheetLocation(customer=index))
    for seat, entry in enumerate(given["players"]):
        player = spellings.fields_of(entry, PLAYER_FIELDS, place := SheetLocation(seat))
        yield from within(entry, PLAYER_NUMBERS, place)
        if any(map(spellings.is_missing, player.get("met", ()))):
            yield place.at("met")
        for index, secret in enumerate(player.get("secret_customers", ())):
            yield from within(secret, ("reward", "fine", "met"), replace(place, customer=index, secret=True))


def _check_version(given: object) -> None:
    place = SheetLocation(field="version")
    version = VERSION if spellings.is_missing(given) else spellings.number(given, place)
    if version != VERSION:
        raise SheetError("newer" if version > VERSION else "version", place, version=version, known=VERSION)


def _terms(given: dict[str, Any]) -> Terms:
    mode = given.get("mode", Terms().mode)
    if not isinstance(mode, str) or spellings.folded(mode) not in MODE_SPELLINGS:
        raise SheetError("mode", SheetLocation(field="mode"), value=shown(mode), modes=", ".join(MODES))
    settings = {
        field: spellings.truth(given[field], SheetLocation(field=field)) for field in SETTINGS if field in given
    }
    return Terms(MODE_SPELLINGS[spellings.folded(mode)], **settings)


def _items(given: dict[str, Any], field: str, place: SheetLocation) -> Items | None:
    """None where the field is missing, which is not the same as given but empty."""
    if field not in given:
        return None
    counts = spellings.fields_of(given[field], ITEMS, place := place.at(field))
    return {item: spellings.number(counts[item], place.at(item)) for item in ITEMS if item in counts}


def _customer(entry: object, place: SheetLocation, met_fault: str | None) -> Customer:
    """`met_fault` is the reason why this customer may not carry a `met`, if there is one."""
    given = spellings.fields_of(entry, CUSTOMER_FIELDS, place)
    if met_fault and "met" in given:
        raise SheetError(met_fault, place.at("met"))
    return Customer(
        reward=spellings.number(given.get("reward", 0), place.at("reward")),
        fine=spellings.number(given.get("fine", 0), place.at("fine")),
        needs=_items(given, "needs", place),
        met=spellings.truth(given.get("met"), place.at("met")),
    )


def _met(given: dict[str, Any], place: SheetLocation, customers: int) -> tuple[bool, ...]:
    listed = spellings.sequence(given.get("met", ()), place)
    if listed and "items" in given:
        raise SheetError("met_and_items", place)
    met = tuple(spellings.truth(flag, place) for flag in listed[:customers])
    # A short list doesn't say which customer it skips, and that matters once any of them is served.
    if len(listed) > customers or (len(listed) < customers and any(met)):
        raise SheetError("met_length", place, count=len(listed), customers=customers)
    return met


def _player(entry: object, place: SheetLocation, face_up: tuple[Customer, ...]) -> Player:
    place = replace(place, name=spellings.name(spellings.peek(entry, "name", place), place.at("name")))
    given = spellings.fields_of(entry, PLAYER_FIELDS, place)
    numbers: dict[str, Any] = {
        field: spellings.number(given.get(field, 0), place.at(field), signed=field == "adjustment")
        for field in PLAYER_NUMBERS
    }
    met, items = _met(given, place.at("met"), len(face_up)), _items(given, "items", place)
    listed = spellings.sequence(given.get("secret_customers", ()), place.at("secret_customers"))
    if (count := len(face_up) + len(listed)) > MAX_CUSTOMERS:
        raise SheetError("customers", place.at("secret_customers"), count=count, limit=MAX_CUSTOMERS)
    secret = tuple(
        _customer(customer, replace(place, customer=index, secret=True), None if items is None else "met_and_items")
        for index, customer in enumerate(listed)
    )
    if items is not None:
        _require_needs(face_up, place)
        _require_needs(secret, replace(place, secret=True))
    return Player(place.name, Tally(**numbers, secret_customers=secret, met=met, items=items))


def _require_needs(customers: tuple[Customer, ...], place: SheetLocation) -> None:
    for index, customer in enumerate(customers):
        if customer.needs is None:
            raise SheetError("no_needs", replace(place, customer=index).at("needs"))
