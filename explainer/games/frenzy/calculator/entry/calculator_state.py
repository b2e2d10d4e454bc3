"""All that the calculator has before it, and each number in that by name.

A slot names one number: "player.0.coins", "met.0.1", "items.0.game+", "face.1.reward", "secret.0.0.met",
"face.1.game" (a need), "size.2" (what that size pays) or "interim.0.wifi". One that isn't there is a LookupError.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from explainer.games.frenzy.calculator.entry import edits
from explainer.games.frenzy.calculator.entry.edits import parts, swapped, with_tally
from explainer.games.frenzy.calculator.sheet import Sheet, interim_counts
from explainer.games.frenzy.calculator.sheet.interim_counts import InterimCounts
from explainer.games.frenzy.calculator.sheet.reading import PLAYER_NUMBERS
from explainer.games.frenzy.rules.customers import ITEMS, Items


@dataclass(frozen=True, slots=True)
class Desk:
    sheet: Sheet
    bought: tuple[InterimCounts, ...] = ()  # for the interim scoring; always one for each player
    screen: str = "setup"
    cell: str = ""  # the slot that the keys write to
    typed: str = ""  # what has been keyed into it, such as "5+5+"
    minus: bool = False  # its plus/minus switch
    was: Sheet | None = None  # during a what-if, the sheet as it was
    invented: bool = False  # the customers and size money are not the printed ones

    def __post_init__(self) -> None:
        count = len(self.sheet.players)
        object.__setattr__(self, "bought", (self.bought + (InterimCounts(),) * count)[:count])

    @property
    def seats(self) -> range:
        return range(len(self.sheet.players))

    @property
    def has_interim(self) -> bool:
        return any(player != InterimCounts() for player in self.bought)


@dataclass(frozen=True, slots=True)
class Kit:
    """What the calculator knows before anything is entered."""

    empty: Sheet  # tonight's table, or the usual one
    face_up: Mapping[str, int]  # how many customers to list in each mode
    size_money: Mapping[int, int] = field(default_factory=dict)  # from the owner's box, or entered before


def read(desk: Desk, slot: str) -> int:
    sheet = desk.sheet
    match parts(slot):
        case ("player", int(seat), str(name)) if name in PLAYER_NUMBERS:
            return int(getattr(sheet.players[seat].tally, name))
        case ("met", int(seat), int(index)):
            return int(sheet.players[seat].tally.met[index])
        case ("items", int(seat), str(item)) if item in ITEMS and sheet.players[seat].tally.items is not None:
            return (sheet.players[seat].tally.items or {}).get(item, 0)
        case ("secret", int(seat), int(index), "met") if sheet.players[seat].tally.items is None:
            return int(sheet.players[seat].tally.secret_customers[index].met)
        case ("face" | "secret", *_, ("reward" | "fine") as name):
            return int(getattr(edits.customer(sheet, slot.rpartition(".")[0]), name))
        case ("face" | "secret", *_, str(item)) if item in ITEMS:
            return (edits.customer(sheet, slot.rpartition(".")[0]).needs or {}).get(item, 0)
        case ("size", int(size)) if size in edits.sizes(sheet):
            return edits.size_money(sheet).get(size, 0)
        case ("interim", int(seat), str(name)) if name in interim_counts.FIELDS:
            return int(getattr(desk.bought[seat], name))
    raise KeyError(slot)


def is_switch(slot: str) -> bool:
    return slot.startswith("met.") or slot.endswith(".met")


def _counted(items: Items | None, item: str, count: int) -> Items:
    counts = {**(items or {}), item: count}
    return {name: counts[name] for name in ITEMS if counts.get(name)}


def money_for(desk: Desk, size: int, kit: Kit) -> int:
    earlier = edits.size_money(desk.was) if desk.was else {}
    return {**kit.size_money, **earlier, **edits.size_money(desk.sheet)}.get(size, 0)


def write(desk: Desk, slot: str, value: int, kit: Kit) -> Desk:
    """The caller keeps `value` within the sheet's limits."""
    if read(desk, slot) == value and not slot.startswith("size."):  # a file may give one size two amounts
        return desk
    sheet, guest = desk.sheet, slot.rpartition(".")[0]
    match parts(slot):
        case ("interim", int(seat), str(name)):
            return replace(desk, bought=swapped(desk.bought, seat, replace(desk.bought[seat], **{name: value})))
        case ("player", int(seat), "size"):
            sheet = with_tally(sheet, seat, size=value, size_money=money_for(desk, value, kit))
        case ("player", int(seat), str(name)):
            sheet = with_tally(sheet, seat, **{name: value})
        case ("met", int(seat), int(index)):
            sheet = with_tally(sheet, seat, met=swapped(sheet.players[seat].tally.met, index, bool(value)))
        case ("items", int(seat), str(item)):
            sheet = with_tally(sheet, seat, items=_counted(sheet.players[seat].tally.items, item, value))
        case ("size", int(size)):
            for seat in desk.seats:
                if sheet.players[seat].tally.size == size:
                    sheet = with_tally(sheet, seat, size_money=value)
        case (*_, str(item)) if item in ITEMS:
            sheet = edits.with_customer(sheet, guest, needs=_counted(edits.customer(sheet, guest).needs, item, value))
        case (*_, str(name)):
            sheet = edits.with_customer(sheet, guest, **{name: bool(value) if is_switch(slot) else value})
    return replace(desk, sheet=sheet)
