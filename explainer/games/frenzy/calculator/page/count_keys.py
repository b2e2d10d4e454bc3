"""A count's own keys. Each names its slot and its value, so a second tap changes nothing and reaches nobody else."""

from markupsafe import Markup

from explainer.games.frenzy.calculator.entry.ops import SetValue, ShowKeys
from explainer.games.frenzy.calculator.entry.slots import InterimSlot, PlayerSlot, Slot
from explainer.games.frenzy.calculator.entry.values import is_entered, read
from explainer.games.frenzy.calculator.page.context import ScreenContext
from explainer.games.frenzy.calculator.page.controls import button
from explainer.games.frenzy.calculator.sheet import MAX_NUMBER
from explainer.games.frenzy.rules.box import SHOP_COUNT
from explainer.games.frenzy.rules.scoring import NET_PAY
from explainer.ui.html import Child, aria, h, icon

ACROSS = 5  # keys in a row, before the one that shows higher numbers


def _key(ctx: ScreenContext, slot: Slot, value: int, face: Child = None) -> Markup:
    chosen = is_entered(ctx.state, slot) and read(ctx.state, slot) == value
    return button("calc-pick", SetValue(slot, value), face or value, aria_pressed=aria(chosen))


def _size_face(ctx: ScreenContext, size: int) -> Child:
    money = {} if ctx.state.invented else ctx.defaults.printed_money
    return [size, " ", h("small", icon("coins"), money[size])] if size in money else size


def _block(ctx: ScreenContext, slot: Slot, start: int, length: int, mark: Child = None) -> Markup:
    end, sized = start + length, isinstance(slot, PlayerSlot) and slot.field == "size"
    numbers = range(start, min(end, MAX_NUMBER + 1))
    keys = [_key(ctx, slot, n, _size_face(ctx, n) if sized else None) for n in numbers]
    label = ctx.t("frenzy.score.key.higher", n=end)
    more = button("calc-more", ShowKeys(slot, end), f"{end}+", aria_label=label) if end <= MAX_NUMBER else None
    return h("span.calc-picks", mark, keys, more)


def _blocks(ctx: ScreenContext, slot: Slot, length: int, mark: Child = None) -> Child:
    """The usual numbers, and under them any higher ones that were asked for or that hold the value."""
    asked = ctx.state.keys_from if slot == ctx.state.cursor else 0
    start = (asked or read(ctx.state, slot)) // length * length
    return _block(ctx, slot, 0, length, mark), _block(ctx, slot, start, length, mark and h("span")) if start else None


def _net_points(ctx: ScreenContext, slot: Slot) -> Markup:
    """Net points pay no more past the top step, so one key stands for all from there."""
    top, held = max(NET_PAY), read(ctx.state, slot)
    last = _key(ctx, slot, held) if held > top else _key(ctx, slot, top, f"{top}+")
    return h("span.calc-picks", [_key(ctx, slot, n) for n in range(top)], last)


def count_keys(ctx: ScreenContext, slot: Slot, mark: Child = None) -> Markup:
    """`mark` stands before the keys, where a row has two counts."""
    state, keys = ctx.state, _blocks(ctx, slot, ACROSS - bool(mark), mark)
    match slot:
        case PlayerSlot(_, "net_points"):
            keys = _net_points(ctx, slot)
        case PlayerSlot(_, "action_tokens"):
            keys = _blocks(ctx, slot, 2 * ACROSS)
        case InterimSlot(_, "shop"):
            keys = h("span.calc-picks", [_key(ctx, slot, n) for n in range(1, SHOP_COUNT + 1)])
    return h(
        "span.calc-count",
        keys,
        role="group",
        aria_label=ctx.slot_label(slot),
        tabindex=-1,
        id=f"cell-{slot}",
        data_slot=str(slot),
        data_cell=True,
        data_typed=state.typed if slot == state.cursor else "",
        aria_current=aria(slot == state.cursor),
    )
