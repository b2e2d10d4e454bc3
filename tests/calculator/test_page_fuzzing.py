"""Any ops, parameters or memory give a page, and the address that it answers with opens as the same page."""

import json
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from explainer.games.frenzy.calculator.entry.address import NAMES
from explainer.games.frenzy.calculator.sheet import interim_counts
from explainer.games.frenzy.calculator.sheet.link import to_param
from explainer.site.router import MAX_ADDRESS, show, visit_to
from explainer.state.packing import pack
from tests.calculator.visitor import Visitor
from tests.support.sweeps import rounds

SEEDED = settings(derandomize=True, database=None, deadline=None, max_examples=rounds(120))
ODD = ["", "-1", "0", "4", "5", "999", "1000", "9" * 5000, "٣", "²", "\0", "<b>", "face.9", "size.0", "a.b.c", "."]
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.sampled_from(ODD),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(NAMES), inner, max_size=3),
    max_leaves=8,
)


@pytest.mark.parametrize("seed", range(rounds(10)))
def test_any_run_of_taps_leaves_an_address_that_reopens(seed):
    chance, v = random.Random(seed), Visitor(f"score?lang={('en', 'ko')[seed % 2]}")
    seen = [("name", "0", "<b>x</b>"), ("name", "1", "긴" * 50), ("file", "e30="), ("too_big",), ("items", "1")]
    for _ in range(60):
        offered = [tuple(op.split(" ")) for op in v.offered]
        seen += chance.sample(offered, 3)
        ops = [chance.choice(offered), *chance.choices(seen, k=chance.randrange(4))]  # some from a stale screen
        bent = list(chance.choice(seen))
        bent[chance.randrange(len(bent))] = chance.choice(ODD)
        v.do(*ops, tuple(bent[: chance.randint(1, 4)]))
        again = Visitor(v.url)
        assert again.url == v.url and again.sheet == v.sheet and again.page.screen == v.page.screen
        assert v.html.count("<h1") == 1 and "<b>x" not in v.html and "\0" not in v.html + v.page.announce
        assert len(v.url) < MAX_ADDRESS and len(json.dumps(v.memory)) < 30_000


def test_sending_a_message_twice_gives_the_same_answer():
    v = Visitor().do("go coins").keys("12 ")
    first, second = (Visitor(v.url, v.memory).do("key 3", "set player.0.size 1", "undo 0") for _ in range(2))
    assert (first.url, first.memory) == (second.url, second.memory)


@SEEDED
@given(data=st.data())
def test_any_parameters_give_a_page(friends, data):
    known = [
        to_param(friends),
        interim_counts.to_param([interim_counts.InterimCounts(1)] * 2),
        "coins",
        "secret",
        "items.0",
        "5+12",
    ]
    words = st.sampled_from([*ODD, *known, "needs.face.0", "player.0.coins", "interim_result", "adjustment"])
    values = words | JSON.map(lambda value: pack(json.dumps(value), 1))
    params = data.draw(st.dictionaries(st.sampled_from(NAMES), values))
    params |= data.draw(st.sampled_from([{}, {"sheet": known[0]}]))
    assert show(visit_to(visit_to("score").url("score", **params))).html.count("<h1") == 1


@SEEDED
@given(st.dictionaries(st.sampled_from(["undo", "head", "typing", "last", "customers", "size_money"]), JSON))
def test_any_memory_costs_only_what_it_held(stored):
    v = Visitor(memory={key: {"version": 1, **stored} for key in ("score", "tab.score")})
    v.do("undo 0", "last", "go customers", "cards", "go coins").keys("7")
    assert v.values("coins") == [7, 0, 0, 0]
