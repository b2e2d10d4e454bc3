"""A practice game in the notebook, move by move."""

import json

import pytest

from explainer.catalog import GAMES
from explainer.teaching.practice.game import to_param
from explainer.teaching.practice.position import position_of
from explainer.text.strings import Words
from tests.notebook.app import address_of, lit_phase, opened, ran, table_of, text_of
from tests.practice.sittings import address, record_of


def last_scores(app):
    rows = json.loads(app.get("vega_lite_chart")[0].proto.spec)["layer"][0]["data"]["values"]
    return [row["y"] for row in rows if row["x"] == app.slider[0].max]


@pytest.mark.parametrize("game", GAMES)
def test_a_pasted_link_opens_on_the_deal_and_its_chart_ends_on_the_result(game):
    practice = record_of(f"{game}-3", 5, ("finish",))
    app = ran(opened(page="replay").text_input[0].set_value(f" https://games.example/{address(practice)}. "))
    assert address_of(app).items() >= {"game": game, "play": to_param(practice)}.items()
    assert lit_phase(app) == "setup" and app.button(key="previous").disabled
    facts = GAMES[game].rules.facts(position_of(practice).state)
    names = ("points", "fakes") if game == "belratti" else ("total.0", "total.1", "total.2")
    assert last_scores(app) == [facts[name] for name in names]
    first_table = table_of(app)
    ran(app.slider[0].set_value(app.slider[0].max))
    assert table_of(app) != first_table and app.button(key="next").disabled
    assert text_of(opened(**address_of(app))) == text_of(app)


def test_each_move_has_its_words_phase_and_rule():
    app = ran(opened(game="frenzy", play=to_param(record_of("frenzy-4", 5, ("finish",)))).button(key="next").click())
    assert ": Buy " in text_of(app) and " bought " in text_of(app) and lit_phase(app) == "buy"


@pytest.mark.parametrize(
    ("pasted", "cause"),
    [("hello", "no_game"), ("practice?game=frenzy&play=new", "no_game"), ("practice?play=1.abcz", "damaged")],
)
def test_a_link_that_is_no_game_says_why_and_leaves_the_game(pasted, cause):
    play = to_param(record_of("belratti-4", 1))
    app = ran(opened(play=play).text_input[0].set_value(pasted))
    assert Words("en")(f"notebook_frame.bad_game.{cause}") in text_of(app) and address_of(app)["play"] == play
