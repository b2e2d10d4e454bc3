"""Customers, slots and missing values in plain text. `names` are the players', or stand-ins for them."""

from collections.abc import Sequence

from explainer.games.frenzy.calculator.entry.screens import ItemsScreen, NeedsScreen, Screen
from explainer.games.frenzy.calculator.entry.slots import (
    CustomerRef,
    CustomerSlot,
    FaceUpTick,
    InterimSlot,
    ItemSlot,
    NeedSlot,
    PlayerSlot,
    SecretRef,
    SecretTick,
    SizeMoneySlot,
    Slot,
)
from explainer.games.frenzy.calculator.entry.unanswered import Missing
from explainer.games.frenzy.calculator.report.explanations import item_name, said_of
from explainer.text.strings import Words


def customer_name(ref: CustomerRef, names: Sequence[str], t: Words) -> str:
    if isinstance(ref, SecretRef):
        return said_of(names[ref.seat], "frenzy.score.secret_of", t, n=ref.index + 1)
    return t("frenzy.sheet.customer", n=ref.index + 1)


def slot_label(slot: Slot, names: Sequence[str], t: Words) -> str:
    """Whose number this is, and which."""
    match slot:
        case SizeMoneySlot(size):
            return t("frenzy.score.size_pays", n=size)
        case PlayerSlot(seat, field):
            owner, what = names[seat], t(f"frenzy.score.field.{field}")
        case InterimSlot(seat, field):
            owner, what = names[seat], t(f"frenzy.score.interim_field.{field}")
        case ItemSlot(seat, item):
            owner, what = names[seat], item_name(item, t)
        case FaceUpTick(seat, face_up):
            owner, what = names[seat], t("frenzy.score.serves", customer=customer_name(face_up, names, t))
        case CustomerSlot(ref, field):
            owner, what = customer_name(ref, names, t), t(f"frenzy.score.field.{field}")
        case NeedSlot(ref, item):
            owner, what = customer_name(ref, names, t), item_name(item, t)
        case SecretTick(secret):
            owner, what = customer_name(secret, names, t), t("frenzy.score.field.met")
    return f"{owner}, {what}"


def missing_label(missing: Missing, names: Sequence[str], t: Words) -> str:
    screen = missing.screen
    if missing.slot:
        return slot_label(missing.slot, names, t)
    if screen == Screen.SETUP:
        return t("frenzy.score.missing.rules")
    if isinstance(screen, NeedsScreen):
        return f"{customer_name(screen.customer, names, t)}, {t('frenzy.score.needs')}"
    title = t("frenzy.score.missing.served" if screen == Screen.SERVED else f"frenzy.score.title.{screen.kind}")
    if len(missing.seats) == len(names) and not isinstance(screen, ItemsScreen):
        return title
    return t("frenzy.score.missing.whose", what=title, names=", ".join(names[seat] for seat in missing.seats))
