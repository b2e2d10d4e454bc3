"""The core path is one game, and what its text says of that game is true at every table."""

from itertools import pairwise

import pytest

from explainer.authoring.checks.paths import tonights_to_walk
from explainer.catalog import GAMES, parse_tonight
from explainer.teaching.lessons.library import lessons_aside, path_for
from tests.support.pages import drawn
from tests.support.sweeps import sweep

FRENZY = GAMES["frenzy"]


def story(table):
    return {f"{lesson.id}/{scene.step.id}": scene for lesson in path_for(FRENZY, table) for scene in lesson.scenes}


@pytest.mark.parametrize("table", sweep(tonights_to_walk(FRENZY.rules)), ids=str)
def test_one_game_runs_from_the_deal_to_the_learners_win(table):
    scenes = story(table)
    first, *_, last = scenes.values()
    assert all(later.previous is earlier.end for earlier, later in pairwise(scenes.values()))
    assert len(first.state.seats) == table.players
    assert [result.rank for result in last.end.results].count(1) == last.end.results[0].rank == 1
    assert last.end.cafes[0].items.keys() == (
        {"food+"} if table.settings["mode"] == "challenge" else {"game+", "wifi", "clerk", "shop", "food+"}
    )
    if table.settings["mode"] == "challenge":
        served = [customer for seat, customer in last.end.claimed if seat == 0]
        assert len(served) == 2 and all(customer in first.state.customers for customer in served)
    else:
        assert last.end.customers == first.state.customers
        assert [line.key for line in last.end.results[0].lines].count("served") == 2

    assert {card.kind for card in scenes["actions/rank"].state.hands[0]} == {"shop"}
    assert [card.number for card in scenes["actions/last"].state.hands[0]].count(1) == 1
    legal = [choice.move.args[0] for choice in scenes["opening/new-kind"].choices if not choice.refusal]
    assert [card for card in legal if first.state.box.cards[card].number >= 6] == ["game6"]
    assert [owned.tile.kind for owned in scenes["actions/store"].state.cafes[0].tiles].count("food") == 1
    if not table.settings["short"]:
        on_sale = {name: [s.card for s in scene.state.market if s.buyer is None] for name, scene in scenes.items()}
        assert [card.id for card in on_sale["construction/rewards"] if card.bought.tiles] == ["game5"]
        assert [card.id for card in on_sale["interim/pairs"] if card.kind in ("food", "wifi")] == ["food4"]


def test_the_short_game_has_no_construction_on_its_path_or_beside_it():
    table = parse_tonight("frenzy-2-short.true")
    assert [lesson.id for lesson in path_for(FRENZY, table)] == ["setup", "opening", "actions", "final"]
    assert not {"construction", "interim", "broke"} & {lesson.id for lesson in lessons_aside(FRENZY, table)}


def test_a_link_to_a_step_that_tonight_leaves_out_says_so():
    link = "learn?game=frenzy&lesson=construction&step=price&tonight=frenzy-2"
    assert drawn(f"{link}-short.true").has_class("notice") and not drawn(link).has_class("notice")


@pytest.mark.parametrize(
    ("table", "answer"),
    [
        ("frenzy-4", "nothing"),
        ("frenzy-4-mode.extreme", "fines"),
        ("frenzy-4-mode.extreme-fine_secret.false", "nothing"),
    ],
)
def test_the_answer_about_a_secret_customer_is_what_the_engine_scores(table, answer):
    scene = story(parse_tonight(table))["final/customers"]
    (line,) = (line for line in scene.state.results[0].lines if line.data.get("secret"))
    assert (scene.goal.id, line.amount < 0) == (answer, answer == "fines")
