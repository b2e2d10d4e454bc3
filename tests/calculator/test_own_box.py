"""The owner's values: entered at /box, passed on in links, and tapped in the calculator."""

import json
import re
from html import unescape
from pathlib import Path

import pytest

from explainer.games.frenzy.own_box.values import from_param
from explainer.site.router import answer
from explainer.state.packing import pack
from tests.calculator.visitor import Visitor

FIXTURE = json.loads((Path(__file__).parents[1] / "fixtures" / "box.json").read_text(encoding="utf-8"))
BOX, PAGE = FIXTURE["box"], "box?game=frenzy"


def offered_cards(memory):
    return [op.removeprefix("face_up 1 ") for op in Visitor("score", memory).do("next net").offered if "face_up" in op]


def test_the_stored_link_and_memory_open_whole():
    box = from_param(BOX)
    assert [[card.reward, card.fine, card.needs] for card in box.cards] == FIXTURE["cards"]
    assert list(box.sizes) == FIXTURE["sizes"]
    assert len(offered_cards(FIXTURE["memory"])) == 11  # the last has no fine yet


def test_an_empty_box_shows_and_offers_no_practice_value():
    v = Visitor(PAGE)
    assert not re.findall(r"<input[^>]* value=", v.html) and not offered_cards(v.memory)


def test_a_card_is_offered_once_it_has_both_numbers_as_people_type_them():
    v = Visitor(PAGE).do(("reward", "4", " +１２ "), "need 4 game 1", "need 4 game 2", "need 4 food+ 1")
    assert not offered_cards(v.memory) and "Enter both reward and fine" in v.text
    assert offered_cards(v.do(("fine", "4", "−4원")).memory) == ["12 4 game 2 food+ 1"]


def test_a_size_that_the_box_lacks_is_still_asked_for():
    v = (
        Visitor("score", FIXTURE["memory"])
        .do("players 2", "go size")
        .tap("keys player.0.size 5")
        .counts("52")
        .tap("next")
    )
    assert (v.page.screen, v.values("size_money")) == ("money", [0, 6])


@pytest.mark.parametrize("page", [PAGE, "learn?game=frenzy", "score?lang=en"])
def test_a_broken_link_says_so_and_changes_nothing(page):
    cuts = [BOX[:length] for length in range(1, len(BOX), 13)]
    for broken in (*cuts, pack("[[],[]]", 1), pack("[" * 2000, 1), "2" + BOX[1:]):
        v = Visitor(f"{page}&box={broken}", FIXTURE["memory"])
        assert "The box in this link" in v.text and v.memory["boxes.1"] == FIXTURE["memory"]["boxes.1"]


@pytest.mark.parametrize("static", [False, True])
@pytest.mark.parametrize("page", ["host", "box"])
def test_the_invitation_and_the_boxs_link_carry_the_values_and_the_table(page, static):
    origin, table = "https://example.org/", "frenzy-3-all_repeats_drop.true"
    message = {"url": f"{page}?game=frenzy&tonight={table}", "origin": origin, "static": static}
    html = answer(message | {"memory": FIXTURE["memory"]})["html"]
    link = unescape(re.findall(f'data-copy="{origin}([^"]+)"', html)[0])
    guest = Visitor(answer({"url": link})["url"])  # the first page is drawn before the browser sends its memory
    assert len(offered_cards(guest.memory)) == 11 and guest.memory["tables.1"] == {"frenzy": table}
    assert 'class="qr"' in html


def test_a_practice_note_leads_to_the_box():
    url = "practice?game=frenzy&drill=purchase&seed=12"
    assert '<p class="practice-note"><a href="box?game=frenzy' in Visitor(url).html
