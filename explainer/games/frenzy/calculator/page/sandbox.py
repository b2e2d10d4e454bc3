"""/score?at=sandbox: one player's cafe on one screen, scored again at every tap."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from markupsafe import Markup

from explainer.games.frenzy.calculator.entry import edits, recent, unanswered, values
from explainer.games.frenzy.calculator.entry.address import to_params
from explainer.games.frenzy.calculator.entry.calculator_state import CalculatorDefaults
from explainer.games.frenzy.calculator.entry.labels import missing_label
from explainer.games.frenzy.calculator.entry.ops import SetValue, parse_op
from explainer.games.frenzy.calculator.entry.slots import (
    INDEX,
    CustomerRef,
    CustomerSlot,
    PlayerSlot,
    SizeMoneySlot,
    Slot,
    parse_slot,
    tick_of,
)
from explainer.games.frenzy.calculator.entry.trial import Trial
from explainer.games.frenzy.calculator.page.context import GAME, ScreenContext
from explainer.games.frenzy.calculator.page.controls import (
    button,
    customer_icon,
    for_screen_readers,
    glyph,
    needs_row,
    reasons,
)
from explainer.games.frenzy.calculator.report import varying
from explainer.games.frenzy.calculator.sheet import MAX_NUMBER, spellings
from explainer.games.frenzy.calculator.sheet.errors import SheetError, SheetLocation
from explainer.games.frenzy.rules.scoring import NET_PAY
from explainer.text.strings import signed
from explainer.ui.html import Child, aria, classes, h, icon
from explainer.ui.notices import notice
from explainer.ui.page import Op, Page, Visit
from explainer.ui.table import UNKNOWN, difference

THINGS = {  # each with its icon
    "net_points": "wifi",
    "size": "size",
    "coins": "coins",
    "action_tokens": "tokens",
    "clerks": "clerk",
    "upgraded_clerks": "upgrade",
    "shop_effect": "shop",
}


@dataclass(frozen=True)
class Sandbox:
    visit: Visit
    defaults: CalculatorDefaults
    trial: Trial
    seat: int = 0
    fault: str = ""

    @cached_property
    def now(self) -> ScreenContext:
        return ScreenContext(self.visit, self.trial.tried, self.defaults)

    @cached_property
    def real(self) -> ScreenContext:
        return ScreenContext(self.visit, self.trial.real, self.defaults)

    def showing(self, seat: str) -> "Sandbox":
        return replace(self, seat=int(seat)) if INDEX.fullmatch(seat) and int(seat) in self.trial.real.seats else self

    def _with_value(self, slot: Slot, value: int | None) -> "Sandbox":
        return replace(self, trial=self.trial.with_value(slot, value, self.defaults), fault="")

    def after(self, op: Op) -> "Sandbox":
        match op:
            case ("player", seat):
                return self.showing(seat)
            case ("reset",):
                return replace(self, trial=Trial.of(self.trial.real), fault="")
            case ("enter", name, typed) if slot := parse_slot(name):
                try:
                    return self._with_value(slot, spellings.number(typed, SheetLocation()) if typed.strip() else None)
                except SheetError as error:
                    return replace(self._with_value(slot, None), fault=error.message(self.visit.t))
        tapped = parse_op(op)
        return self._with_value(tapped.slot, tapped.value) if isinstance(tapped, SetValue) else self

    def worth(self, slot: Slot, value: int) -> str:
        """What that value would add to the player's total."""
        then = self.trial.with_value(slot, value, self.defaults).tried
        if not self.now.has_total(self.seat) or any(self.seat in each.seats for each in unanswered.for_final(then)):
            return UNKNOWN
        return signed(varying.total_of(then.sheet, self.seat) - self.now.results[self.seat].total, plus=True)


def _opened(visit: Visit, defaults: CalculatorDefaults) -> Sandbox:
    try:
        sandbox = Sandbox(visit, defaults, Trial.read(visit.params))
    except SheetError as error:
        fault = f"{error.message(visit.t)} {visit.t('frenzy.why.sandbox.example_instead')}"
        sandbox = Sandbox(visit, defaults, Trial.example(), fault=fault)
    pairs = zip(sandbox.trial.real.sheet.players, sandbox.trial.tried.sheet.players, strict=True)
    changed = (seat for seat, (real, tried) in enumerate(pairs) if real.tally != tried.tally)
    return replace(sandbox, seat=next(changed, sandbox.real.asker)).showing(visit.params.get("player", ""))


def _players(sandbox: Sandbox) -> Markup:
    ctx = sandbox.now
    tabs = (
        h(
            "button",
            ctx.seat_icon(seat),
            h("b", signed(ctx.results[seat].total) if ctx.has_total(seat) else UNKNOWN),
            h("span.calc-name", ctx.name(seat)),
            type="button",
            data_do=f"player {seat}",
            aria_pressed=aria(seat == sandbox.seat),
        )
        for seat in ctx.state.seats
    )
    return h("div.sandbox-players", tabs, role="group", aria_label=ctx.t("frenzy.sheet.label.name"))


def _standing(sandbox: Sandbox) -> Markup:
    now, real, seat, t = sandbox.now, sandbox.real, sandbox.seat, sandbox.visit.t
    result, before = now.results[seat], real.results[seat]
    change = difference(result.total, before.total) if now.has_total(seat) and real.has_total(seat) else None
    moved = not (now.missing or real.missing) and result.rank != before.rank
    total = signed(result.total) if now.has_total(seat) else UNKNOWN
    rank = t("frenzy.why.sandbox.rank", n=UNKNOWN if now.missing else result.rank)
    unchanged = sandbox.trial.real == sandbox.trial.tried
    return h(
        "div.sandbox-standing",
        h(
            "p",
            icon("trophy" if result.rank == 1 and not now.missing else "coins"),
            for_screen_readers(now.name(seat), ", ", t("frenzy.sheet.label.total"), " "),
            h("b", total),
            change,
            h("span", rank, h("small", t("frenzy.why.sandbox.was", n=before.rank)) if moved else None),
            role="status",
        ),
        h(
            "button.calc-tool",
            glyph("undo"),
            t("frenzy.why.sandbox.reset"),
            type="button",
            data_do="reset",
            aria_disabled=aria(unchanged),
        ),
    )


def _ladder(sandbox: Sandbox) -> Markup:
    state, t, slot = sandbox.trial.tried, sandbox.visit.t, PlayerSlot(sandbox.seat, "net_points")
    lit = max(rung for rung in NET_PAY if rung <= values.read(state, slot)) if values.is_entered(state, slot) else None
    rungs = (
        button(
            "",
            SetValue(slot, points),
            h("small", t("frenzy.why.sandbox.points", n=points)),
            h("b", icon("coins"), pay),
            aria_label=t("frenzy.why.sandbox.rung", n=points, pay=pay),
            aria_current=aria(points == lit),
            style=f"--rung:{place}",
        )
        for place, (points, pay) in enumerate(NET_PAY.items())
    )
    return h("div.sandbox-ladder", rungs)


def _largest_size(sandbox: Sandbox) -> int:
    """A practice game's sheet comes with its whole size card, which has a last size."""
    sizes = values.known_money(sandbox.trial.real, sandbox.defaults).keys()
    whole_card = sandbox.trial.real.invented and sandbox.trial.real.draft.size_money and sizes == set(range(len(sizes)))
    return max(sizes) if whole_card else MAX_NUMBER


def _thing(sandbox: Sandbox, field: str) -> Markup:
    state, t, slot = sandbox.trial.tried, sandbox.visit.t, PlayerSlot(sandbox.seat, field)
    value, entered, label = values.read(state, slot), values.is_entered(state, slot), t(f"frenzy.score.field.{field}")
    most = max(value, _largest_size(sandbox) if field == "size" else MAX_NUMBER)

    def step(sign: str, to: int) -> Markup:
        op, name = SetValue(slot, min(max(to, 0), most)), t(f"frenzy.why.sandbox.{sign}", what=label)
        stuck = entered and op.value == value
        return button("calc-step", op, glyph(sign), aria_label=name, aria_disabled=aria(stuck), data_step=name)

    worth = sandbox.worth(slot, min(value + 1, most))
    changed = value != values.read(sandbox.trial.real, slot)
    return h(
        "div.calc-row",
        icon(THINGS[field]),
        h("span.sandbox-label", h("b", label), h("small", t("frenzy.why.sandbox.one_more"), " ", h("b", worth))),
        step("minus", value - 1),
        h("b.calc-value", value if entered else None, cls=classes(is_changed=changed)),
        step("plus", value + 1),
        id=f"sandbox-{field}",
    )


def _customer(sandbox: Sandbox, ref: CustomerRef) -> Markup:
    ctx, slot = sandbox.now, tick_of(ref, sandbox.seat)
    served = ctx.customer_lines(sandbox.seat)[ref].key == "served" and ref not in edits.missing_needs(ctx.state.sheet)
    name = ctx.t(f"frenzy.why.sandbox.{'secret' if ref.is_secret else 'face_up'}", n=ref.index + 1)
    note = (
        ctx.t("frenzy.score.state.served")
        if served
        else ctx.t("frenzy.why.sandbox.if_served", n=sandbox.worth(slot, 1))
    )
    words = h("span", h("b", name), needs_row(edits.customer(ctx.state.sheet, ref).needs, ctx.t), h("small", note))
    return button(
        "calc-switch",
        SetValue(slot, int(not served)),
        customer_icon(ref),
        words,
        glyph("tick"),
        aria_pressed=aria(served),
    )


def _asked(sandbox: Sandbox) -> Iterator[Markup]:
    """A field for each printed value that the changed cafe needs, and that neither the real sheet nor the box has."""
    state, real, seat = sandbox.trial.tried, sandbox.trial.real, sandbox.seat
    size, slots = state.sheet.players[seat].tally.size, list[Slot]()
    if seat in state.seats_of_size(size) and size not in values.known_money(real, sandbox.defaults):
        slots.append(SizeMoneySlot(size))
    for ref, line in sandbox.now.customer_lines(seat).items():
        slot = CustomerSlot(ref, "reward" if line.key == "served" else "fine")
        if line.key != "unserved" and real.draft.is_blank(ref, slot.field):
            slots.append(slot)
    for each in slots:
        value = values.read(state, each) if values.is_entered(state, each) else ""
        field = h(
            "input",
            type="text",
            inputmode="numeric",
            value=value,
            placeholder=UNKNOWN,
            data_edit=f"enter {each}",
            autocomplete="off",
        )
        yield h("label.calc-row.sandbox-asked", h("span", sandbox.now.slot_label(each)), field, id=f"sandbox-{each}")


def _verdict(sandbox: Sandbox) -> Child:
    ctx = sandbox.now
    if sandbox.fault:
        return notice(sandbox.fault, alert=True)
    labels = dict.fromkeys(missing_label(missing, ctx.names, ctx.t) for missing in ctx.missing)
    return (
        notice(ctx.t("frenzy.why.sandbox.missing", what=" · ".join(labels))) if labels else reasons(ctx, sandbox.seat)
    )


def _body(sandbox: Sandbox, back: str) -> Markup:
    t, state = sandbox.visit.t, sandbox.trial.tried
    first, *others = (
        _thing(sandbox, name) for name in THINGS if name != "shop_effect" or state.sheet.terms.shop_effects
    )
    guests = [_customer(sandbox, ref) for ref in edits.customers_of(state.sheet, sandbox.seat)]
    heading = h("span", h("h1", t("frenzy.why.sandbox.title")), h("small", t("frenzy.why.sandbox.hint")))
    leave = h("a.icon-button.back", href=back, aria_label=t("frenzy.why.sandbox.leave"))
    table = h(
        "div.calc-table.felt",
        h("div.calc-heading", leave, heading, data_focus="sandbox", data_block="start"),
        _players(sandbox),
        _standing(sandbox),
        h(
            "div.calc-paper",
            first,
            _ladder(sandbox),
            others,
            h("div.sandbox-guests", guests, id="sandbox-guests") if guests else None,
            _asked(sandbox),
        ),
        h("div.sandbox-verdict", _verdict(sandbox)),
        data_game=GAME,
    )
    return h("div.calc.sandbox", table, notice(t("frenzy.score.invented")) if state.invented else None)


def page(visit: Visit, defaults: CalculatorDefaults) -> Page:
    """Size money that was only remembered is left out, since nothing here would ask anyone to check it."""
    sandbox = opened = _opened(visit, replace(defaults, size_money=defaults.printed_money))
    for op in visit.ops:
        sandbox = sandbox.after(op)
    if not sandbox.trial.fits_an_address:
        sandbox = replace(sandbox, trial=opened.trial, fault=visit.t("frenzy.score.refused.long"))
    real = to_params(sandbox.trial.real)
    back = visit.url("score", **({} if sandbox.trial.real == Trial.example().real else real))
    params = (
        dict(visit.params) if opened.fault and not visit.ops else sandbox.trial.params | {"player": str(sandbox.seat)}
    )
    title, hint = visit.t("frenzy.why.sandbox.title"), visit.t("frenzy.why.sandbox.hint")
    return Page(title, _body(sandbox, back), params, hint, GAME, "sandbox", work=f"sandbox {recent.sheet_key(real)}")
