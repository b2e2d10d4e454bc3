"""A practice game says why a turn or the game ended, in the terms of its own table."""

from dataclasses import replace

import pytest

from explainer.catalog import GAMES
from explainer.engine.game import apply_all, legal_moves
from explainer.engine.moves import Move, seen_by
from explainer.teaching.practice.position import position_of
from explainer.text.strings import Words
from tests.practice.sittings import address, record_of, shown


@pytest.mark.parametrize(("tonight", "end_at"), [("belratti-4", 6), ("belratti-6-end_at.7", 7)])
def test_belrattis_last_screen_says_who_won_and_why_the_game_ended(tonight, end_at):
    practice = record_of(tonight, 7, ("finish",))
    view = position_of(practice).view
    fakes, team = len(view.fakes), len(view.points)
    outcome = f"You win, with {team} points!" if team >= 15 else f"You lose, with {team} of 15 points."
    assert fakes >= end_at
    assert f"{outcome} Belratti has {fakes}, and the game ends at {end_at}." in shown(address(practice)).html


def test_a_game_that_ran_out_of_cards_says_so():
    view, game = replace(position_of(record_of("belratti-4", 7, ("finish",))).view, fakes=()), GAMES["belratti"]
    assert "cards ran out" in game.coach.prompt(game.narrator(Words("en"), 0), view, "end", (), None)


@pytest.mark.parametrize(
    ("mine", "told"),
    [
        ({"tokens": 1}, True),
        ({"tokens": 1, "tiles": ["t1"], "used": ["t1"]}, True),
        ({"tokens": 1, "tiles": ["t1"]}, False),
    ],
)
def test_a_player_with_a_token_and_no_free_tile_is_told_why_they_take_no_action(mine, told):
    game = GAMES["frenzy"].rules
    seats = {"0": {"hand": ["game1"], **mine}, "1": {"hand": ["food6"]}}
    state = game.setup({"players": 2, "start": "opening", "round": 10, "order": [0, 1], "seats": seats})[0]
    state, events = apply_all(game, state, [Move(0, "play", ("game1",)), Move(1, "play", ("food6",))])
    while state.phase == "take":
        state, more = apply_all(game, state, legal_moves(game, state)[:1])
        events += more
    assert [event.data["seat"] for event in seen_by(events, 0) if event.key == "no_free_tile"] == [0] * told


def test_a_short_game_for_two_never_speaks_of_neighbours_or_construction():
    first, last = (shown(address(record_of("frenzy-2-short.true", 7, steps))).html for steps in ((), ("finish",)))
    assert "Pass your opponent" in first and "each neighbour" not in first
    assert "Construction" not in last and "Interim" not in last
