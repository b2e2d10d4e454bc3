"""The calculator's state, and reading or writing one of its slots. A slot that the sheet lacks is a LookupError."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from explainer.games.frenzy.calculator.entry import edits
from explainer.games.frenzy.calculator.entry.edits import spliced, with_tally
from explainer.games.frenzy.calculator.entry.screens import AnyScreen, Screen
from explainer.games.frenzy.calculator.entry.slots import (
    CustomerSlot,
    FaceUpTick,
    InterimSlot,
    ItemSlot,
    NeedSlot,
    PlayerSlot,
    SecretTick,
    SizeMoneySlot,
    Slot,
)
from explainer.games.frenzy.calculator.sheet import Sheet
from explainer.games.frenzy.calculator.sheet.interim_counts import InterimCounts
from explainer.games.frenzy.rules.customers import ITEMS, Items


@dataclass(frozen=True, slots=True)
class CalculatorState:
    """What has been entered, and where the score-keeper is. The address holds all of it."""

    sheet: Sheet
    interim: tuple[InterimCounts, ...] = ()  # for the interim scoring; always one for each player
    screen: AnyScreen = Screen.SETUP
    cursor: Slot | None = None  # the slot that the keys write to
    typed: str = ""  # what has been keyed into it, such as "5+5+"
    minus: bool = False  # its plus/minus switch
    before_what_if: Sheet | None = None  # set only during a what-if
    invented: bool = False  # the customers and size money are not the printed ones

    def __post_init__(self) -> None:
        count = len(self.sheet.players)
        object.__setattr__(self, "interim", (self.interim + (InterimCounts(),) * count)[:count])

    @property
    def seats(self) -> range:
        return range(len(self.sheet.players))

    @property
    def has_interim(self) -> bool:
        return any(player != InterimCounts() for player in self.interim)


@dataclass(frozen=True, slots=True)
class CalculatorDefaults:
    """What the calculator knows before anything is entered."""

    empty: Sheet  # tonight's table, or the usual one
    face_up: Mapping[str, int]  # how many customers to list in each mode
    size_money: Mapping[int, int] = field(default_factory=dict)  # from the owner's box, or entered before


def read(state: CalculatorState, slot: Slot) -> int:
    sheet = state.sheet
    match slot:
        case PlayerSlot(seat, name):
            return int(getattr(sheet.players[seat].tally, name))
        case InterimSlot(seat, name):
            return int(getattr(state.interim[seat], name))
        case ItemSlot(seat, item) if (items := sheet.players[seat].tally.items) is not None:
            return items.get(item, 0)
        case CustomerSlot(ref, name):
            return int(getattr(edits.customer(sheet, ref), name))
        case NeedSlot(ref, item):
            return (edits.customer(sheet, ref).needs or {}).get(item, 0)
        case FaceUpTick(seat, face_up):
            return int(sheet.players[seat].tally.met[face_up.index])
        case SecretTick(secret) if sheet.players[secret.seat].tally.items is None:
            return int(edits.customer(sheet, secret).met)
        case SizeMoneySlot(size) if size in edits.sizes(sheet):
            return edits.size_money(sheet).get(size, 0)
    raise KeyError(slot)


def _counted(items: Items | None, item: str, count: int) -> Items:
    counts = {**(items or {}), item: count}
    return {name: counts[name] for name in ITEMS if counts.get(name)}


def money_for(state: CalculatorState, size: int, defaults: CalculatorDefaults) -> int:
    earlier = edits.size_money(state.before_what_if) if state.before_what_if else {}
    return {**defaults.size_money, **earlier, **edits.size_money(state.sheet)}.get(size, 0)


def write(state: CalculatorState, slot: Slot, value: int, defaults: CalculatorDefaults) -> CalculatorState:
    """The caller keeps `value` within the sheet's limits."""
    if read(state, slot) == value and not isinstance(slot, SizeMoneySlot):  # a file may give one size two amounts
        return state
    sheet = state.sheet
    match slot:
        case InterimSlot(seat, name):
            return replace(state, interim=spliced(state.interim, seat, replace(state.interim[seat], **{name: value})))
        case PlayerSlot(seat, "size"):
            sheet = with_tally(sheet, seat, size=value, size_money=money_for(state, value, defaults))
        case PlayerSlot(seat, name):
            sheet = with_tally(sheet, seat, **{name: value})
        case ItemSlot(seat, item):
            sheet = with_tally(sheet, seat, items=_counted(sheet.players[seat].tally.items, item, value))
        case CustomerSlot(ref, name):
            sheet = edits.with_customer(sheet, ref, **{name: value})
        case NeedSlot(ref, item):
            sheet = edits.with_customer(sheet, ref, needs=_counted(edits.customer(sheet, ref).needs, item, value))
        case FaceUpTick(seat, face_up):
            sheet = with_tally(sheet, seat, met=spliced(sheet.players[seat].tally.met, face_up.index, bool(value)))
        case SecretTick(secret):
            sheet = edits.with_customer(sheet, secret, met=bool(value))
        case SizeMoneySlot(size):
            for seat in state.seats:
                if sheet.players[seat].tally.size == size:
                    sheet = with_tally(sheet, seat, size_money=value)
    return replace(state, sheet=sheet)
