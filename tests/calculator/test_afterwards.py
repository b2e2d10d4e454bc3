"""The recent sheets, and the result as a picture."""

import base64
import re
from pathlib import Path
from xml.etree import ElementTree

import pytest

from explainer.games.frenzy.calculator.sheet.link import to_param
from explainer.games.frenzy.calculator.sheet.reading import read_sheet
from tests.calculator.visitor import Visitor
from tests.support.pages import Parsed

TIE = read_sheet((Path(__file__).parents[1] / "fixtures/sheets/three-way-tie.json").read_bytes())
FRIENDS_LINK = f"score?sheet={to_param(TIE)}"


def listed(visitor):
    """The first player's coins on each sheet that a new tab lists."""
    memory = {name: value for name, value in visitor.memory.items() if not name.startswith("tab.")}
    fold = Visitor(memory=memory).html.partition('id="calc-recent"')[2].partition("</details>")[0]
    return [Visitor(link).values("coins")[0] for link in Parsed(fold).values("href")]


def play(visitor, coins):
    return visitor.do("go coins").keys(f"{coins} 1 ").do("set face.0.fine 0", "set face.1.fine 0", "go result", "zeros")


def test_each_rematch_keeps_the_game_before_and_the_last_ten_are_listed():
    v = Visitor()
    for coins in range(1, 13):
        play(v, coins).do("rematch")
    assert listed(v) == [12, 11, 10, 9, 8, 7, 6, 5, 4, 3]


def test_a_friends_link_costs_no_sheet_even_when_it_is_edited():
    v = play(Visitor(), 33).open(FRIENDS_LINK).do("set player.0.coins 15")
    assert listed(v) == [15, 33]


def test_corrections_and_undo_leave_one_entry_for_a_game():
    v = play(play(Visitor(), 5).do("new"), 20)
    assert listed(v.do("set player.0.coins 21", "set player.0.coins 22", "undo 0")) == [21, 5]
    assert listed(v.do("new", "undo 0", "example")) == [21, 5]


def test_the_last_sheet_of_an_older_memory_is_kept_and_a_damaged_entry_costs_no_other():
    v = play(Visitor(), 7)
    del v.memory["score"]["sheets"]
    play(v.open("score?at=coins"), 8)
    v.memory["score"]["sheets"][1:1] = [{"sheet": "1.cut"}, None, {"sheet": 3}]
    assert listed(v) == [8, 7]


def picture_texts(visitor):
    [source] = re.findall('src="data:image/svg[+]xml;base64,([^"]+)"', visitor.do("go picture").html)
    return [text.text for text in ElementTree.fromstring(base64.b64decode(source)).findall(".//{*}text")]


@pytest.mark.parametrize("lang", ["ko", "en"])
def test_the_picture_has_names_as_typed_with_places_and_totals(lang):
    names = ["*별*", "</text><b>", "=1+1", '"a,b" {n} &amp;']
    v = Visitor(f"{FRIENDS_LINK}&lang={lang}").do(*(("name", str(seat), name) for seat, name in enumerate(names)))
    texts = picture_texts(v)
    assert texts[2:8] == ["1", names[0], "31", "2", names[1], "31"] and texts[9:13:3] == names[2:]


def test_the_picture_says_what_the_result_assumes():
    strict = Visitor(FRIENDS_LINK).do("setting upgraded_as_normal 0")
    assert "Upgraded can't stand in" in " ".join(picture_texts(strict))
    assert "invented" in " ".join(picture_texts(Visitor().do("example")))
