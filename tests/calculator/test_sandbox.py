"""The phone's sandbox. In the example, players have 37, 37 and 28, and the second wins the tie."""

import re
from random import Random

import pytest

from explainer.games.frenzy.calculator.sheet.link import from_param, to_param
from explainer.games.frenzy.calculator.sheet.reading import read_sheet
from tests.calculator import games
from tests.calculator.visitor import Visitor
from tests.support.pages import Parsed
from tests.support.sweeps import rounds
from tests.test_released import RELEASED

EXAMPLE = "score?at=sandbox&lang=en"


def link(visitor, part):
    return next(href for href in Parsed(visitor.html).values("href") if part in href and "lang=ko" not in href)


def standing(visitor):
    return re.sub("<[^>]+>", " ", re.search(r"Total </span>(.*?)</p>", visitor.html)[1]).split()


def worths(visitor):
    return re.findall("One more: <b>(.*?)</b>", visitor.html)


def test_the_first_screen_leads_to_the_example_with_what_one_more_is_worth():
    v = Visitor(link(Visitor("score?lang=en"), "at=sandbox"))
    assert standing(v) == ["37", "Rank", "2"] and "invented" in v.text
    # 6 net points pay 16 and 5 pay 8; size 3 pays 7 and size 2 pays 5; a fourth token makes a pair.
    assert worths(v) == ["+8", "+2", "+1", "+1", "−1", "−2"]
    assert "If served: +15" in v.text and "1 more net point would have won." in v.text
    assert re.findall('aria-label="([^"]+)" aria-current="true"', v.html) == ["4 net points: 8 coins"]


def test_a_tap_changes_the_total_the_rank_and_the_difference_once():
    v = Visitor(EXAMPLE).do("set player.0.net_points 6", "set player.0.net_points 6")
    assert standing(v) == standing(Visitor(v.url)) == ["45", "+8", "Rank", "1", "was", "2"]
    assert standing(v.do("player 2", "set met.2.1 1")) == ["43", "+15", "Rank", "2", "was", "3"]
    assert standing(v.do("reset")) == ["28", "Rank", "3"] and "was" not in v.params


def test_it_never_alters_the_sheet_or_the_memory():
    v = Visitor().tap(*games.FIRST_GAME)
    result, memory = v.url, v.memory
    v.open(link(v, "at=sandbox")).do("set player.1.coins 99", "set player.1.size 2", "new", "undo 1", "players 2")
    assert v.totals != games.FRIENDS_TOTALS and v.memory == memory
    [back] = re.findall('class="icon-button back" href="([^"]+)"', v.html)
    assert Visitor(back.replace("&amp;", "&")).url == v.open("score").url == result


def test_a_size_with_no_known_money_is_asked_for():
    v = Visitor(EXAMPLE).do("set player.0.size 3")
    assert worths(v)[1] == "?"
    assert standing(v.do("set player.0.size 4")) == ["?", "Rank", "?"] and "would have won" not in v.text
    [field] = re.findall('data-edit="([^"]+)"', v.html)
    assert v.do((*field.split(), "nine")).alerts and standing(v)[0] == "?"
    assert standing(v.do((*field.split(), "9")))[:2] == ["41", "+4"] and field in v.html
    assert standing(v.do("set player.0.size 2")) == ["37", "Rank", "2"]


def test_a_reward_that_nobody_entered_is_neither_suggested_nor_counted_as_0():
    v = Visitor("score?lang=en").do("players 2", "next setup", "go coins").keys("1 3")
    v.do("go customers face.0.fine").keys("4").do("go customers face.1.fine").keys("4").do(
        "go result", "zeros", "zeros"
    )
    assert v.totals == [-7, -5] and "2 coins behind" in v.text and "Serving" not in v.text
    v.open(link(v, "at=sandbox"))
    assert v.text.count("If served: ?") == 2 and standing(v.do("set met.0.0 1"))[0] == "?"
    assert standing(v.do(("enter", "face.0.reward", "10")))[:2] == ["7", "+14"]


def test_the_owner_s_size_card_is_used_for_real_sheets_only(friends):
    v = Visitor("box?game=frenzy").do("size 4 30")
    assert standing(v.open(EXAMPLE).do("set player.0.size 4"))[0] == "?"
    v.open(f"score?at=sandbox&player=2&lang=en&sheet={to_param(friends)}")
    assert worths(v)[1] == "+20"  # their size 3 pays 10


def test_a_released_what_if_opens_with_its_changes():
    [url] = (url for url in RELEASED["links"] if "was=" in url)
    v = Visitor(url)
    assert v.page.screen == "sandbox" and 'class="change' in v.html
    assert v.sheet != (real := from_param(v.params["was"])) and v.do("reset").sheet == real


def test_a_stored_what_if_opens_as_its_real_sheet():
    tried = Visitor(EXAMPLE).do("set player.0.coins 99").params
    address = {name: tried[name] for name in ("sheet", "was")}
    assert Visitor(memory={"tab.score_open": {"version": 1, "address": address}}).totals == [37, 37, 28]


def test_a_cut_link_says_so_and_stays(friends):
    v = Visitor(f"{EXAMPLE}&sheet={(cut := to_param(friends)[:-9] + 'z')}")
    assert "example instead" in v.alerts[0] and v.params["sheet"] == cut


@pytest.mark.parametrize("name", ["greedy-loses", "three-way-tie", None])
def test_any_taps_on_any_sheet_reload_alike_and_reset_to_it(sheets, name):
    start = Visitor(f"score?sheet={to_param(read_sheet((sheets / f'{name}.json').read_bytes()))}" if name else "score")
    v, chance = Visitor(f"{start.do('go result').url}&at=sandbox"), Random(0)
    for _ in range(rounds(160)):
        op = chance.choice([op for op in v.offered if op != "reset"])
        assert v.do(op).html == v.do(op).html == Visitor(v.url).html
    assert v.do("reset").sheet == start.sheet
