"""A name reads alike in the table guide, the calculator and a sheet's file."""

import json

import pytest

from explainer.games.frenzy.calculator.sheet.reading import read_sheet
from explainer.games.guide import unpack_names
from explainer.state.packing import pack
from tests.calculator.visitor import Visitor


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("\u2068Mina Kim\u2069", "Mina Kim"),
        ("\u202a \u1106\u1175\u11ab\u110c\u1175\u202c\u200b", "민지"),
        ("\ufeffJo\tAnn\r", "Jo Ann"),
        ("a\x1b[0m\x00", "a[0m"),
        ("👩\u200d🍳 Bo", "👩\u200d🍳 Bo"),  # the joiner is part of the picture
        ("\u2068" + "가" * 40 + "\u2069", "가" * 40),
    ],
)
def test_marks_that_nobody_sees_are_dropped_everywhere(typed, name):
    op = ("name", "0", typed)
    calculator, guide = Visitor().do(op), Visitor("table?game=frenzy").do(op)
    assert not calculator.alerts + guide.alerts
    assert calculator.sheet.players[0].name == name
    assert unpack_names(guide.params["names"], 1) == unpack_names(pack(typed, 1), 1) == (name,)
    assert read_sheet(json.dumps({"players": [{"name": typed}]}).encode()).players[0].name == name


def test_half_a_surrogate_pair_is_dropped_from_a_file():
    assert read_sheet(rb'{"players": [{"name": "a\ud800"}]}').players[0].name == "a"
