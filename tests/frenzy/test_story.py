"""The core path is one story, and what its text says of it is true at every table."""

from itertools import pairwise

import pytest

from explainer.authoring.checks.paths import tonights_to_walk
from explainer.catalog import GAMES, parse_tonight
from explainer.teaching.lessons.library import lessons_aside, path_for
from explainer.teaching.lessons.replay import run_moves
from tests.support.pages import drawn
from tests.support.sweeps import sweep

FRENZY = GAMES["frenzy"]


def story(table):
    return {f"{lesson.id}/{scene.step.id}": scene for lesson in path_for(FRENZY, table) for scene in lesson.scenes}


@pytest.mark.parametrize("table", sweep(tonights_to_walk(FRENZY.rules)), ids=str)
def test_the_learner_serves_at_once_and_wins_narrowly_by_the_last_choice(table):
    scenes = story(table)
    first, dealt, *_, last = scenes.values()
    assert first.goal.move.verb == "take" and first.end.cafes[0].items == {"game": 2, "food": 1}
    restarts = [later.step.id for earlier, later in pairwise(scenes.values()) if later.previous is not earlier.end]
    assert restarts == ["customers", "later"]
    before, after = scenes["actions/store"].end, scenes["actions/later"].state
    assert before.customers == after.customers and set(before.cafes[0].shop) <= set(after.cafes[0].shop)
    assert len(dealt.state.seats) == table.players
    own, *others = (result.total for result in last.end.results)
    assert 1 <= own - max(others) <= 3
    if table.settings["mode"] == "challenge":
        assert [seat for seat, _ in last.end.claimed] == [0]
    else:
        served = [[line.key for line in result.lines].count("served") for result in last.end.results]
        assert served[:2] == [2, 2] and ("c8" not in [c.id for c in after.customers] or all(served))
    declined = next(choice for choice in scenes["actions/full"].choices if choice.id == "discard")
    ending = scenes["final/customers"].step
    assert run_moves(FRENZY.rules, declined.state, ending.before, ending, 0)[0].results[0].rank > 1

    assert {card.kind for card in scenes["actions/rank"].state.hands[0]} == {"shop"}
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


def test_the_first_screen_shows_only_what_it_names_and_the_customer_pays_once_served():
    link = "learn?game=frenzy&lesson=setup&lang=en"
    asked, served = drawn(link), drawn(f"{link}&pick=food")
    assert [target for target in asked.values("data-target") if target.startswith("customer:")] == ["customer:c5"]
    assert asked.has_class("task") and asked.has_class("pointed")
    assert not any(map(asked.has_class, ("reward", "net", "phases", "paid")))
    assert "Pays you 10" in served.text


def test_the_path_names_the_practice_set_once_and_never_leads_to_the_owners_form():
    steps = (address.split("/") for address in story(parse_tonight("frenzy-4")))
    pages = [drawn(f"learn?game=frenzy&lesson={lesson}&step={step}") for lesson, step in steps]
    assert [page.has_class("practice-note") for page in pages] == [True] + [False] * (len(pages) - 1)
    assert not [href for page in pages for href in page.values("href") if href.startswith("box?")]
