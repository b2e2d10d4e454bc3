"""The calculator's state, and which screens and slots it has."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from explainer.games.frenzy.calculator.entry import edits
from explainer.games.frenzy.calculator.entry.draft import SheetDraft
from explainer.games.frenzy.calculator.entry.screens import AnyScreen, CardsScreen, ItemsScreen, NeedsScreen, Screen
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
from explainer.games.frenzy.rules.scoring import Customer


@dataclass(frozen=True, slots=True)
class CalculatorState:
    """What has been entered, and where the score-keeper is. The address holds all of it."""

    sheet: Sheet
    draft: SheetDraft
    interim: tuple[InterimCounts, ...] = ()  # for the interim scoring; always one for each player
    screen: AnyScreen = Screen.SETUP
    cursor: Slot | None = None  # the slot that the number pad or a keyboard writes to
    typed: str = ""  # what has been keyed into it, such as "5+5+"
    minus: bool = False  # its plus/minus switch
    keys_from: int = 0  # the first of the higher keys, if its row has been expanded
    invented: bool = False  # the customers and size money are not the printed ones

    @classmethod
    def empty(cls, sheet: Sheet) -> "CalculatorState":
        return cls(sheet, SheetDraft.empty(sheet))

    def __post_init__(self) -> None:
        count = len(self.sheet.players)
        object.__setattr__(self, "interim", (self.interim + (InterimCounts(),) * count)[:count])

    @property
    def seats(self) -> range:
        return range(len(self.sheet.players))

    @property
    def has_interim(self) -> bool:
        return any(player != InterimCounts() for player in self.interim)

    def counts_items(self, seat: int) -> bool:
        return self.sheet.players[seat].tally.items is not None

    def is_answered(self, question: Screen, seat: int) -> bool:
        return question not in self.draft.seats[seat].unanswered

    def seats_of_size(self, size: int) -> list[int]:
        """Those who are known to have it."""
        having = (seat for seat in self.seats if self.sheet.players[seat].tally.size == size)
        return [seat for seat in having if size or self.is_answered(Screen.SIZE, seat)]

    @property
    def sizes(self) -> list[int]:
        return [size for size in sorted({p.tally.size for p in self.sheet.players}) if self.seats_of_size(size)]


@dataclass(frozen=True, slots=True)
class CalculatorDefaults:
    """What the calculator knows before anything is entered."""

    empty: Sheet  # with tonight's settings, or the usual ones
    face_up: Mapping[str, int]  # how many customers to list in each mode
    size_money: Mapping[int, int] = field(default_factory=dict)  # from the owner's box, or entered before
    printed_money: Mapping[int, int] = field(default_factory=dict)  # the part of that from the owner's box
    printed_cards: tuple[tuple[int, Customer], ...] = ()  # the owner's customers, each with its level
    answers: Mapping[str, bool] = field(default_factory=dict)  # the sheet's settings that the owner's rulebook decides


def has_screen(state: CalculatorState, screen: AnyScreen) -> bool:
    sheet = state.sheet
    challenge = sheet.terms.mode == "challenge"  # its customers have paid already, so it lists none unless a file did
    match screen:
        case ItemsScreen(seat):
            return seat in state.seats and state.counts_items(seat)
        case NeedsScreen(ref) | CardsScreen(ref):
            return ref in edits.all_customers(sheet)
        case Screen.SHOP:
            return sheet.terms.shop_effects
        case Screen.MONEY:
            return bool(state.sizes)
        case Screen.SERVED:
            return bool(sheet.customers)
        case Screen.CUSTOMERS if challenge:
            return bool(sheet.customers)
        case Screen.SECRET if challenge:
            return bool(edits.all_secrets(sheet))
    return True


def has_slot(state: CalculatorState, slot: Slot) -> bool:
    sheet = state.sheet
    match slot:
        case PlayerSlot(seat) | InterimSlot(seat):
            return seat in state.seats
        case ItemSlot(seat):
            return seat in state.seats and state.counts_items(seat)
        case CustomerSlot(ref) | NeedSlot(ref):
            return ref in edits.all_customers(sheet)
        case FaceUpTick(seat, face_up):
            return seat in state.seats and not state.counts_items(seat) and face_up in edits.face_up(sheet)
        case SecretTick(secret):
            return secret in edits.all_secrets(sheet) and not state.counts_items(secret.seat)
        case SizeMoneySlot(size):
            return size in state.sizes
