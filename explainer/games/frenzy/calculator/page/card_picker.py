"""The customers to tap instead of typing: those of the owner's box, or else those of earlier sheets."""

from collections.abc import Iterator

from markupsafe import Markup

from explainer.games.frenzy.calculator.entry import cards, edits
from explainer.games.frenzy.calculator.entry.ops import GoTo, PickFaceUp, PickSecret
from explainer.games.frenzy.calculator.entry.screens import list_screen
from explainer.games.frenzy.calculator.entry.slots import CustomerRef, CustomerSlot, SecretRef, SecretTick
from explainer.games.frenzy.calculator.entry.values import blank_face_up, is_entered, read
from explainer.games.frenzy.calculator.page import screen_layout
from explainer.games.frenzy.calculator.page.context import ScreenContext
from explainer.games.frenzy.calculator.page.controls import button, customer_icon, item_row, served_mark
from explainer.games.frenzy.calculator.report.explanations import list_items
from explainer.games.frenzy.rules.scoring import Customer
from explainer.text.strings import signed
from explainer.ui.html import Child, aria, classes, h, icon


def pay(card: Customer, fined: bool) -> Markup:
    return h("span.pay", h("b", signed(card.reward, plus=True)), h("i", signed(-card.fine)) if fined else None)


def offered(ctx: ScreenContext, ref: CustomerRef) -> list[tuple[Markup, Customer]]:
    """Each card with its picture. A secret customer remembered without a fine is of no use where fines count."""
    fined = ctx.state.sheet.terms.fines(secret=ref.is_secret)
    printed = [(icon(f"customer{level}"), card) for level, card in ctx.defaults.printed_cards]
    return printed + [(customer_icon(ref), card) for card in ctx.known_cards if card.fine or card.needs or not fined]


def _face(picture: Markup, card: Customer) -> Child:
    return picture, h("span.wants", item_row(card.needs or {}), pay(card, bool(card.fine)), aria_hidden="true")


def _label(ctx: ScreenContext, card: Customer, taken: bool = False) -> str:
    t = ctx.t
    parts = t("frenzy.score.card", reward=card.reward, fine=card.fine), list_items(card.needs or {}, t)
    return " ".join(filter(None, (*parts, t("frenzy.box.on_sheet") * taken)))


def _face_up_cards(ctx: ScreenContext, choices: list[tuple[Markup, Customer]]) -> Iterator[Child]:
    """Each is a switch. Of two cards with the same values, the second stands for a second copy."""
    for place, (picture, card) in enumerate(choices):
        copy = sum(other == card for _, other in choices[: place + 1])
        held = len(cards.face_up_copies(ctx.state, card))
        op, label = PickFaceUp(card, held - 1 if held >= copy else held + 1), _label(ctx, card)
        yield button("calc-guest", op, _face(picture, card), aria_label=label, aria_pressed=aria(held >= copy))


def _asks_if_served(ctx: ScreenContext, ref: CustomerRef) -> bool:
    return isinstance(ref, SecretRef) and not ctx.state.counts_items(ref.seat) and bool(ctx.defaults.printed_cards)


def _secret_card(ctx: ScreenContext, ref: SecretRef, picture: Markup, card: Customer) -> Markup:
    state, tick = ctx.state, SecretTick(ref)
    taken = any(cards.holds(state, other, card) for other in edits.all_customers(state.sheet) if other != ref)
    chosen, face, label = cards.holds(state, ref, card), _face(picture, card), _label(ctx, card, taken)
    cls = f"calc-guest {classes(is_taken=taken)}"
    if not _asks_if_served(ctx, ref):
        return button(cls, PickSecret(ref, card), face, aria_label=label, aria_pressed=aria(chosen))
    said = bool(read(state, tick)) if chosen and is_entered(state, tick) else None
    marks = (served_mark(ctx.t, PickSecret(ref, card, met), met, met is said) for met in (True, False))
    return h("div", face, marks, cls=cls, role="group", aria_label=label)


def draw(ctx: ScreenContext, ref: CustomerRef) -> Markup:
    t, marked, choices = ctx.t, _asks_if_served(ctx, ref), offered(ctx, ref)
    if isinstance(ref, SecretRef):
        hint = t("frenzy.box.secret_hint" if marked else "frenzy.score.hint.cards", customer=ctx.customer_name(ref))
        drawn: Child = [_secret_card(ctx, ref, *choice) for choice in choices]
    else:
        hint = t("frenzy.score.hint.face_up_cards", n=len(ctx.state.sheet.customers))
        drawn, ref = _face_up_cards(ctx, choices), next(iter(blank_face_up(ctx.state)), ref)
    by_keys = button("calc-option", GoTo(list_screen(ref), CustomerSlot(ref, "reward")), t("frenzy.box.type_in"))
    return screen_layout.felt_table(
        ctx,
        h("div.calc-guests", drawn, cls=classes(is_marked=marked), id="calc-paper"),
        h("div.calc-options", by_keys),
        screen_layout.nav_buttons(ctx),
        hint=ctx.with_names(hint),
    )
