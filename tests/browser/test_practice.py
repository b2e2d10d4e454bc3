from dataclasses import replace

import pytest

from explainer.catalog import GAMES
from explainer.site.router import visit_to
from explainer.teaching.practice.game import from_param
from explainer.teaching.practice.position import position_of
from tests.practice.sittings import address
from tests.practice.test_review import late_blunder
from tests.support.accessibility import SERIOUS, violations

# Scrolled to the hinted piece, are it and the prompt both on the screen, with neither under the other?
TOGETHER = """() => {
  const piece = document.querySelector(".hinted");
  piece.scrollIntoView({block: "nearest"});
  const [box, coach] = [piece, document.querySelector(".coach")].map(node => node.getBoundingClientRect());
  const middle = (box.top + box.bottom) / 2;
  return coach.top >= 0 && middle > coach.bottom && middle < innerHeight;
}"""


def record_on(phone):
    return from_param(visit_to(phone.page.url.removeprefix(phone.site)).params["play"], GAMES)


def follow_hints(phone, moves):
    while not phone.has(".afterwards") and len(record_on(phone).steps) < moves:
        assert phone.page.evaluate(TOGETHER), phone.page.url
        phone.tap(".hinted")


@pytest.mark.parametrize(("game", "lang"), [("belratti", "ko"), ("frenzy", "en")])
def test_a_whole_game_by_following_the_hints(new_phone, game, lang):
    phone = new_phone(lang).open(f"practice?game={game}")
    phone.tap(".practice-start .button").tap(".chip:text-is('5')").tap("[data-do=start]")
    assert record_on(phone).tonight.players == 5
    phone.go(address(replace(record_on(phone), seed=1), lang=lang)).tap(".tool.hint")  # Start deals at random
    history = phone.page.evaluate("history.length")

    follow_hints(phone, 8)
    table, steps = phone.text(".practice-game"), record_on(phone).steps
    assert phone.reload().text(".practice-game") == table
    phone.assert_tidy()
    assert violations(phone, impacts=SERIOUS) == []
    assert record_on(phone.tap(".tool.undo")).steps == steps[:-1]

    follow_hints(phone, 400)
    phone.assert_tidy()
    end = position_of(record_on(phone))
    assert end.over
    assert phone.page.evaluate("history.length") == history
    if game == "frenzy":
        phone.tap(".to-calculator").assert_tidy()
        assert "/score?" in phone.page.url and "invented=1" in phone.page.url
        assert all(str(result.total) in phone.text() for result in end.view.results)


def test_a_review_arrives_by_itself_and_back_returns_to_it_from_a_turning_point(new_phone):
    before, ended = late_blunder()
    phone = new_phone("ko").open(address(ended, lang="ko"))
    phone.page.wait_for_selector(".play-from-here")
    review = phone.settle().text(".moments")
    phone.assert_tidy()
    assert violations(phone, impacts=SERIOUS) == []
    assert record_on(phone.tap(".play-from-here")) == before and phone.has(".hinted")
    phone.page.go_back()
    phone.page.wait_for_selector(".play-from-here")
    assert phone.text(".moments") == phone.reload().text(".moments") == review
