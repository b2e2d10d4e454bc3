"""Filling customers from known cards: those of the owner's box, or of earlier sheets."""

from dataclasses import replace

from explainer.games.frenzy.calculator.entry import edits
from explainer.games.frenzy.calculator.entry.calculator_state import CalculatorDefaults, CalculatorState, has_slot
from explainer.games.frenzy.calculator.entry.draft import PRINTED
from explainer.games.frenzy.calculator.entry.edits import EditRefusedError
from explainer.games.frenzy.calculator.entry.slots import CustomerRef, FaceUpRef, SecretRef, SecretTick
from explainer.games.frenzy.calculator.entry.values import blank_face_up, is_blank_card, write
from explainer.games.frenzy.rules.scoring import Customer


def holds(state: CalculatorState, ref: CustomerRef, card: Customer) -> bool:
    held = edits.customer(state.sheet, ref)
    same = (held.reward, held.fine, held.needs or None) == (card.reward, card.fine, card.needs or None)
    return same and not is_blank_card(state, ref)


def face_up_copies(state: CalculatorState, card: Customer) -> list[FaceUpRef]:
    return [ref for ref in edits.face_up(state.sheet) if holds(state, ref, card)]


def _filled(state: CalculatorState, ref: CustomerRef, card: Customer, defaults: CalculatorDefaults) -> CalculatorState:
    """A card from an earlier sheet has no fine if that sheet never asked for one."""
    has_fine = bool(card.fine) or card in (printed for _, printed in defaults.printed_cards)
    sheet = edits.with_customer(state.sheet, ref, reward=card.reward, fine=card.fine, needs=card.needs)
    return replace(state, sheet=sheet, draft=state.draft.filled(ref, ["reward"]).filled(ref, ["fine"], has_fine))


def with_secret(
    state: CalculatorState, ref: SecretRef, card: Customer, met: bool | None, defaults: CalculatorDefaults
) -> CalculatorState:
    state = _filled(state, ref, card, defaults)
    asked = met is not None and has_slot(state, SecretTick(ref))
    return write(state, SecretTick(ref), bool(met), defaults) if asked else state


def with_face_up(state: CalculatorState, card: Customer, copies: int, defaults: CalculatorDefaults) -> CalculatorState:
    """With that many of the card face up. A box may hold two that show the same values."""
    for ref in face_up_copies(state, card)[copies:]:
        sheet = edits.with_customer(state.sheet, ref, reward=0, fine=0, needs=None)
        state = replace(state, sheet=sheet, draft=state.draft.filled(ref, PRINTED, given=False))
    if len(face_up_copies(state, card)) >= copies:
        return state
    if not (blank := blank_face_up(state)):
        raise EditRefusedError("face_up")
    return _filled(state, blank[0], card, defaults)
