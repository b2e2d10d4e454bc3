"""Belratti's core path, at every count and with the house rules."""

import pytest

from explainer.catalog import GAMES, parse_tonight
from explainer.teaching.lessons.library import minutes, path_for

BELRATTI = GAMES["belratti"]
HOUSE_RULES = "-end_at.7-win_at.16-wide_count.false-swap_exact.false-joker_uses.3"
DEALS = {3: (18, 2), 4: (9, 2), 5: (9, 3), 6: (6, 3), 7: (6, 4)}  # hand and managers


def scenes_at(tonight):
    path = path_for(BELRATTI, parse_tonight(tonight))
    assert len(path) == 7 and minutes(path) <= 7
    return {f"{lesson.id}/{scene.step.id}": scene for lesson in path for scene in lesson.scenes}


@pytest.mark.parametrize("house_rules", ["", HOUSE_RULES])
@pytest.mark.parametrize("players", DEALS)
def test_the_path_is_played_at_tonights_table_and_wins_a_joker_back(players, house_rules):
    scenes = scenes_at(f"belratti-{players}{house_rules}")
    assert {len(scene.state.hands) for scene in scenes.values()} == {players}
    assert (len(scenes["next-round/refill"].end.hands[2]), len(scenes["setup/roles"].end.managers)) == DEALS[players]
    assert scenes["next-round/jokers"].goal.move.verb == "retheme"
    back = scenes["next-round/back"]
    assert (back.previous.uses_left("theme"), back.end.uses_left("count")) == (0, 0)
    assert back.end.uses_left("theme") == (3 if house_rules else 1)
    end = scenes["end/last-round"].end
    assert (len(end.points), len(end.fakes), end.phase) == ((16, 7, "end") if house_rules else (15, 6, "end"))


def test_no_picture_that_the_learner_is_praised_for_is_a_fake_or_misplaced():
    scenes = scenes_at("belratti-4")
    for scene in scenes.values():
        if scene.goal and scene.goal.move and scene.goal.move.verb == "choose":
            card, theme = scene.goal.move.args
            assert scene.state.painting(card).theme == theme
    assert not scenes["order/greedy"].end.fakes
