"""What Python tells the browser to move, and what a step shows first."""

import json

import pytest

from explainer.catalog import GAMES
from explainer.engine.moves import Event
from explainer.teaching.lessons.library import lessons
from explainer.teaching.lessons.showing import phase_shown
from explainer.teaching.practice.position import position_of
from explainer.ui.motion import Trip, script
from tests.practice.sittings import address, records
from tests.support.pages import drawn


def trips_on(practice):
    return [trip for listed in drawn(address(practice)).values("data-trips") for trip in json.loads(listed)]


def news(practice, *keys) -> list[Event]:
    return [event for event in position_of(practice).news if event.key in keys]


def test_frenzy_s_cards_travel_in_the_order_of_the_moves_and_to_whoever_made_them():
    seen = set()
    for practice in list(records("frenzy-3", 5))[::3]:
        events = news(practice, "bought", "played", "took")
        trips = [trip for trip in trips_on(practice) if trip[0].startswith("card:") and trip[1] and trip[2]]
        assert [trip[0] for trip in trips] == [f"card:{event.data['card'].id}" for event in events]
        for event, (_, source, goal, _) in zip(events, trips, strict=True):
            assert f"seat:{event.data['seat']}" in (source if event.key == "played" else goal).split()
            seen.add(event.key)
    assert seen == {"bought", "played", "took"}


def test_fakes_and_paintings_are_revealed_alike_and_others_submit_face_down():
    reveals = 0
    for practice in records("belratti-4", 1):
        view, trips = position_of(practice).view, trips_on(practice)
        assert all(piece.startswith("back:") for piece, source, *_ in trips if source.startswith("seat:"))
        if view.manager and news(practice, "revealed"):
            dealt = [trip for trip in trips if trip[0].startswith("card:")]
            assert dealt == [[f"card:{card}", "plaque", "middle", True] for card in view.shown]
            reveals += 1
    assert reveals


def test_a_long_stretch_shows_its_first_move_and_its_last_ones():
    html = script([Trip(f"card:{n}", "", "") for n in range(100)], ())
    assert html.count("card:") == 30
    assert "card:0&" in html and "card:99&" in html and "card:50&" not in html


@pytest.mark.parametrize(("rule", "phase"), [("open.rank", "rank"), ("build.order", "reorder"), ("open.order", "open")])
def test_the_strip_marks_the_phase_of_the_rule_being_taught(rule, phase):
    marked = {
        phase_shown(lesson, scene)
        for lesson in lessons(GAMES["frenzy"]).values()
        for scene in lesson.scenes
        if scene.step.rule == rule
    }
    assert marked == {phase}
