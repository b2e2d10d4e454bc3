"""The customers to tap instead of typing: those of the owner's box, or else those of earlier sheets."""

from markupsafe import Markup

from explainer.games.frenzy.calculator.entry import edits, navigation
from explainer.games.frenzy.calculator.entry.ops import GoTo, PickCard
from explainer.games.frenzy.calculator.entry.slots import CustomerRef, CustomerSlot, SecretRef
from explainer.games.frenzy.calculator.page import screen_layout
from explainer.games.frenzy.calculator.page.context import ScreenContext
from explainer.games.frenzy.calculator.page.controls import button, customer_icon, glyph, item_row
from explainer.games.frenzy.calculator.report.explanations import list_items
from explainer.games.frenzy.rules.scoring import Customer
from explainer.text.strings import signed
from explainer.widgets.html import classes, h, icon


def pay(card: Customer, fined: bool) -> Markup:
    return h("span.pay", h("b", signed(card.reward, plus=True)), h("i", signed(-card.fine)) if fined else None)


def offered(ctx: ScreenContext, ref: CustomerRef) -> list[tuple[Markup, Customer]]:
    """Each card with its picture. A secret customer remembered without a fine is of no use where fines count."""
    fined = ctx.state.sheet.terms.fines(secret=ref.is_secret)
    printed = [(icon(f"customer{level}"), card) for level, card in ctx.defaults.printed_cards]
    return printed + [(customer_icon(ref), card) for card in ctx.known_cards if card.fine or card.needs or not fined]


def _asks_if_served(ctx: ScreenContext, ref: CustomerRef) -> bool:
    by_hand = isinstance(ref, SecretRef) and ctx.state.sheet.players[ref.seat].tally.items is None
    return by_hand and bool(ctx.defaults.printed_cards)


def _card(ctx: ScreenContext, ref: CustomerRef, picture: Markup, card: Customer) -> Markup:
    t, sheet = ctx.t, ctx.state.sheet
    others = (edits.customer(sheet, other) for other in edits.all_customers(sheet) if other != ref)
    taken = any((c.reward, c.fine, c.needs) == (card.reward, card.fine, card.needs) for c in others)
    parts = t("frenzy.score.card", reward=card.reward, fine=card.fine), list_items(card.needs or {}, t)
    said = " ".join(filter(None, (*parts, t("frenzy.box.on_sheet") * taken)))
    face = picture, h("span.wants", item_row(card.needs or {}), pay(card, bool(card.fine)), aria_hidden="true")
    cls = f"calc-guest {classes(is_taken=taken)}"
    if not _asks_if_served(ctx, ref):
        return button(cls, PickCard(ref, card), face, aria_label=said)
    marks = (
        button(
            f"calc-mark is-{word}", PickCard(ref, card, met), glyph(sign), aria_label=t(f"frenzy.score.state.{word}")
        )
        for met, word, sign in ((True, "served", "tick"), (False, "unserved", "cross"))
    )
    return h("div", face, marks, cls=cls, role="group", aria_label=said)


def draw(ctx: ScreenContext, ref: CustomerRef) -> Markup:
    t, marked = ctx.t, _asks_if_served(ctx, ref)
    hint = t("frenzy.box.secret_hint" if marked else "frenzy.score.hint.cards", customer=ctx.customer_name(ref))
    cards = (_card(ctx, ref, *choice) for choice in offered(ctx, ref))
    by_keys = GoTo(navigation.list_screen(ref), CustomerSlot(ref, "reward"))
    return screen_layout.felt_table(
        ctx,
        h("div.calc-guests", cards, cls=classes(is_marked=marked)),
        h("div.calc-options", button("calc-option", by_keys, t("frenzy.box.type_in"))),
        screen_layout.nav_buttons(ctx),
        hint=ctx.with_names(hint),
    )
