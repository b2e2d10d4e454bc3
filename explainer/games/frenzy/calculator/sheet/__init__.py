"""A score sheet, its limits, and its version-1 JSON. docs/author/files.md describes the format."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Any

from explainer.games.frenzy.rules.scoring import Customer, Result, Tally, Terms, final_scoring

VERSION = 1
MAX_PLAYERS = 5
MAX_NUMBER = 999
MAX_CUSTOMERS = 16  # per player, face-up and secret together
MAX_MEGABYTES = 1
MAX_BYTES = MAX_MEGABYTES * 1024 * 1024


@dataclass(frozen=True, slots=True)
class Player:
    name: str = ""
    tally: Tally = field(default_factory=Tally)


@dataclass(frozen=True, slots=True)
class Sheet:
    """`customers` are the face-up ones. A short `met` is filled up with false, so that equal sheets compare equal."""

    terms: Terms = field(default_factory=Terms)
    customers: tuple[Customer, ...] = ()
    players: tuple[Player, ...] = (Player(),)

    def __post_init__(self) -> None:
        object.__setattr__(self, "players", tuple(map(self._with_whole_met, self.players)))

    def _with_whole_met(self, player: Player) -> Player:
        met = player.tally.met
        if player.tally.items is None:
            met += (False,) * (len(self.customers) - len(met))
        elif not any(met):
            met = ()
        return replace(player, tally=replace(player.tally, met=met))


def score(sheet: Sheet) -> tuple[Result, ...]:
    """Each player's result, in the sheet's order."""
    return final_scoring([player.tally for player in sheet.players], sheet.customers, sheet.terms)


def _plain(value: object) -> Any:
    if isinstance(value, Customer):
        return _without_defaults(value)
    if isinstance(value, tuple):
        return [_plain(part) for part in value]
    return dict(value) if isinstance(value, Mapping) else value


def _without_defaults(part: Terms | Customer | Tally) -> dict[str, Any]:
    return {f.name: _plain(value) for f in fields(part) if (value := getattr(part, f.name)) != f.default}


def _player_data(player: Player) -> dict[str, Any]:
    tally = player.tally if any(player.tally.met) else replace(player.tally, met=())
    return ({"name": player.name} if player.name else {}) | _without_defaults(tally)


def to_data(sheet: Sheet) -> dict[str, Any]:
    """The sheet as plain lists and dicts, with defaults left out."""
    customers = {"customers": _plain(sheet.customers)} if sheet.customers else {}
    players = [_player_data(player) for player in sheet.players]
    return {"version": VERSION, **_without_defaults(sheet.terms), **customers, "players": players}


def to_json(sheet: Sheet) -> str:
    return json.dumps(to_data(sheet), ensure_ascii=False, indent=2) + "\n"
