"""Slots, screens and ops keep the text that links, pages and browsers' memories already hold."""

import pytest

from explainer.games.frenzy.calculator.entry import ops, screens, slots
from explainer.games.frenzy.calculator.entry.screens import Screen
from explainer.games.frenzy.calculator.entry.slots import FaceUpRef, SecretRef
from explainer.games.frenzy.calculator.sheet.interim_counts import FIELDS
from explainer.games.frenzy.rules.scoring import Customer

SLOTS = {
    "player.0.coins": slots.PlayerSlot(0, "coins"),
    "interim.2.wifi": slots.InterimSlot(2, "wifi"),
    "items.1.game+": slots.ItemSlot(1, "game+"),
    "face.1.reward": slots.CustomerSlot(FaceUpRef(1), "reward"),
    "secret.2.0.fine": slots.CustomerSlot(SecretRef(2, 0), "fine"),
    "face.1.game": slots.NeedSlot(FaceUpRef(1), "game"),
    "met.3.1": slots.FaceUpTick(3, FaceUpRef(1)),
    "secret.0.1.met": slots.SecretTick(SecretRef(0, 1)),
    "size.2": slots.SizeMoneySlot(2),
    "name.4": slots.NameInput(4),
}
OPS = {
    "go interim_result": ops.GoTo(Screen.INTERIM_RESULT),
    "go money size.0": ops.GoTo(Screen.MONEY, slots.SizeMoneySlot(0)),
    "go cards.face.1": ops.GoTo(screens.CardsScreen(FaceUpRef(1))),
    "next items.0": ops.LeaveScreen(screens.ItemsScreen(0), forward=True),
    "previous needs.secret.1.0": ops.LeaveScreen(screens.NeedsScreen(SecretRef(1, 0)), forward=False),
    "key plus": ops.PressKey("plus"),
    "sign 0 1": ops.SetSign(0, minus=True),
    "set player.1.size 3": ops.SetValue(slots.PlayerSlot(1, "size"), 3),
    "set met.0.1 1": ops.SetValue(slots.FaceUpTick(0, FaceUpRef(1)), 1),
    "keys player.1.size 5": ops.ShowKeys(slots.PlayerSlot(1, "size"), 5),
    "undo 3": ops.Undo(3),
    "players 3": ops.SetPlayerCount(3),
    "remove 2": ops.RemovePlayer(2),
    "mode extreme": ops.SetMode("extreme"),
    "setting shop_effects 0": ops.SetSetting("shop_effects", on=False),
    "customer face.2": ops.AddCustomer(FaceUpRef(2)),
    "drop 3": ops.DropCustomer(3),
    "drop 3 face.1": ops.DropCustomer(3, FaceUpRef(1)),
    "face_up 1 9 3 game 2": ops.PickFaceUp(Customer(9, 3, {"game": 2}), 1),
    "pick_served secret.0.1 9 3": ops.PickSecret(SecretRef(0, 1), Customer(9, 3), met=True),
    "items 0": ops.SetCounting(0, items=True),
    "by_hand 0": ops.SetCounting(0, items=False),
}


@pytest.mark.parametrize(("text", "slot"), SLOTS.items())
def test_a_slot_and_its_text_give_each_other(text, slot):
    assert (slots.parse_input(text), str(slot)) == (slot, text)


@pytest.mark.parametrize(("text", "op"), OPS.items())
def test_an_op_and_its_words_give_each_other(text, op):
    assert (ops.parse_op(text.split()), str(op)) == (op, text)


@pytest.mark.parametrize("text", ["", "face.0", "face.0.met", "player.0.met", "player.-1.coins", "size.²", "size.1000"])
def test_other_text_is_no_slot(text):
    assert slots.parse_slot(text) is None


@pytest.mark.parametrize(
    "text", ["", "key 10", "set met.0.0 2", "set size.0 -1", "sign 0", "next items", "pick face.0 9 3", "undo"]
)
def test_other_words_are_no_op(text):
    assert ops.parse_op(text.split()) is None


def test_each_interim_count_has_a_screen():
    assert tuple(screens.INTERIM_SCREENS.values()) == FIELDS
