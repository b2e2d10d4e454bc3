"""What the interim scoring asks of each player, and its link parameter. See docs/public-surface.md."""

import json
from collections.abc import Sequence
from dataclasses import astuple, dataclass, fields, replace

from explainer.games.frenzy.calculator.sheet import MAX_NUMBER, MAX_PLAYERS
from explainer.games.frenzy.calculator.sheet.errors import SheetError
from explainer.games.frenzy.calculator.sheet.link import unpacked
from explainer.games.frenzy.rules.scoring import TIE_STEPS, Interim, Purchases, Standing, Tie, interim_scoring
from explainer.state.packing import pack

LINK_VERSION = 1


@dataclass(frozen=True, slots=True)
class InterimCounts:
    """What one player counts for the interim scoring. Links already shared depend on the order of these fields."""

    wifi: int = 0
    games: int = 0
    food: int = 0
    coins: int = 0
    clerks: int = 0
    size: int = 0
    shop: int = 0  # the shop card's number, or 0 until it is entered

    @property
    def standing(self) -> Standing:
        return Standing(**{step: getattr(self, step) for step in TIE_STEPS})


FIELDS = tuple(field.name for field in fields(InterimCounts))


def to_param(players: Sequence[InterimCounts]) -> str:
    return pack(json.dumps([astuple(player) for player in players], separators=(",", ":")), LINK_VERSION)


def _is_row(row: object) -> bool:
    whole = isinstance(row, list) and all(type(count) is int and 0 <= count <= MAX_NUMBER for count in row)
    return whole and isinstance(row, list) and len(row) == len(FIELDS)


def from_param(text: str) -> tuple[InterimCounts, ...]:
    rows = unpacked(text, LINK_VERSION)
    if not (isinstance(rows, list) and 1 <= len(rows) <= MAX_PLAYERS and all(map(_is_row, rows))):
        raise SheetError("link_damaged")
    return tuple(InterimCounts(*row) for row in rows)


def score(players: Sequence[InterimCounts]) -> Interim:
    """A shop number that was not entered decides nothing: such a tie stays "shared"."""

    def shared_if_unentered(tie: Tie) -> Tie:
        missing = tie.step == "shop" and not (players[tie.ahead].shop and players[tie.behind].shop)
        return replace(tie, step="shared") if missing else tie

    found = interim_scoring([Purchases(p.wifi, p.games, p.food, p.standing) for p in players])
    return replace(
        found,
        wifi_ties=tuple(map(shared_if_unentered, found.wifi_ties)),
        order_ties=tuple(map(shared_if_unentered, found.order_ties)),
    )


def tie_fields(players: Sequence[InterimCounts]) -> list[str]:
    """What must be asked beyond cards and coins, because some tie gets that far in the tie-break."""
    found, steps = score(players), (*TIE_STEPS, "shared")
    reached = max((steps.index(tie.step) + 1 for tie in found.wifi_ties + found.order_ties), default=0)
    return [step for step in TIE_STEPS[:reached] if step != "coins"]
