"""What users may have stored. Add to fixtures/released.json, but never change or remove what is there."""

import json
from pathlib import Path
from urllib.parse import parse_qsl

import pytest

from explainer.catalog import GAMES
from explainer.games.frenzy.calculator.entry.memory import CalculatorMemory
from explainer.site.migrations import with_migrations
from explainer.site.router import PATHS, show, visit_to
from explainer.teaching.lessons.library import lessons
from explainer.teaching.places import Places
from tests.calculator.visitor import Visitor
from tests.support.pages import Parsed, drawn

RELEASED = json.loads((Path(__file__).parent / "fixtures/released.json").read_text(encoding="utf-8"))
STEP_RULES = json.loads((Path(__file__).parent / "fixtures/released_rules.json").read_text(encoding="utf-8"))
PACKED = {"sheet", "was", "interim", "play"}  # another zlib may pack the same text into other letters


def params(url):
    return dict(parse_qsl(url.partition("?")[2]))


def screen_of(link):
    """A what-if's link opens in the sandbox, which has taken its place."""
    return "score/frenzy/sandbox" if "was" in params(link) else RELEASED["links"][link]


@pytest.mark.parametrize("link", RELEASED["links"], ids=lambda link: link[:60])
def test_a_link_opens_its_screen_and_keeps_every_parameter(link):
    shown = show(visit_to(link, origin="https://example.org/"))
    given, kept = params(link), params(shown.url)
    assert shown.screen == screen_of(link)
    assert not Parsed(shown.html).has_class("notice")
    assert given.keys() <= kept.keys()
    assert all(kept[name] == given[name] for name in given.keys() - PACKED)


def test_every_page_has_a_link():
    assert {visit_to(link).path for link in RELEASED["links"]} == set(PATHS)


@pytest.mark.parametrize("game", GAMES)
def test_every_step_and_option_opens_a_step_that_teaches_the_same_rule(game):
    for address, options in RELEASED["steps"].items():
        if address.startswith(f"{game}/"):
            _, lesson, step = address.split("/")
            for pick in options.split() or [""]:
                shown = show(visit_to(f"learn?game={game}&lesson={lesson}&step={step}&pick={pick}"))
                now = params(shown.url)
                (scene,) = (s for s in lessons(GAMES[game])[now["lesson"]].scenes if s.step.id == now["step"])
                assert not Parsed(shown.html).has_class("notice"), address
                assert address not in STEP_RULES or STEP_RULES[address] in scene.step.teaches, address
                if not lessons(GAMES[game])[now["lesson"]].scenario.core:
                    assert now.get("pick", "") == pick or f"{lesson}/{step}" in scene.step.was, address


def test_progress_through_a_step_that_moved_continues_where_it_redirects():
    stored = {"done": ["setup"], "solved": ["opening/rank"], "at": "opening/full"}
    memory = {"places.1": {"games": {"frenzy": {"lessons": stored}}}}
    progress = Places.of(memory, GAMES).games["frenzy"].lessons
    assert (progress.done, progress.solved) == (("setup",), ("actions/rank",))
    assert "learn?game=frenzy&lesson=actions&step=full&lang=en" in drawn("", memory=memory).values("href")


def test_a_place_whose_step_left_the_core_path_stays_on_it():
    def continues(**stored):
        page = drawn("", memory={"places.1": {"games": {"frenzy": {"lessons": stored}}}})
        return [params(a["href"])["lesson"] for _, a in page.tags if "resume" in a.get("class", "").split()]

    assert continues(solved=["setup/card"], at="setup/first-player", waiting=True) == ["setup"]
    assert continues(done=["setup", "construction", "interim", "opening", "actions", "final"], at="final/winner") == []


def test_a_browsers_memory_still_holds_its_progress_and_its_sheet():
    memory = RELEASED["memory"]
    assert "learn?game=belratti&lesson=order&step=talk&lang=en" in drawn("", memory=memory).values("href")
    assert drawn("learn?game=belratti", memory=memory).values("class").count("mark done") == 1
    assert show(visit_to("practice?game=frenzy&drill=rank", memory=memory)).page.params["seed"] == 13
    last = Visitor(memory=memory).do("last")
    assert (last.sheet.players[0].name, last.values("coins"), last.values("size")) == ("민수", [12, 10, 0], [2, 0, 0])
    assert "face_up 1 12 5" in Visitor(memory=memory).do("go customers", "cards").offered


def test_the_one_sheet_of_an_older_memory_is_listed_as_recent():
    visit, _ = with_migrations(visit_to("score", memory=RELEASED["memory"]))
    assert [sheet["sheet"] for sheet in CalculatorMemory.of(visit.memory).sheets] == [
        RELEASED["memory"]["score"]["last"]["sheet"]
    ]


def test_a_memory_is_migrated_only_once():
    older = RELEASED["memory"] | {"tables.1": {"frenzy": "frenzy-4-book.x0xxx"}}
    visit, stored = with_migrations(visit_to("", memory=older))
    assert stored["boxes.2"]["frenzy"]["link"]["book"] == "x0xxx"
    assert with_migrations(visit) == (visit, {})
