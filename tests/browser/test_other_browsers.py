"""A lesson, a sheet, Back and the notebook in WebKit and Firefox. The other files do more in Chromium."""

from contextlib import ExitStack

import pytest
from selenium.webdriver.common.by import By

from explainer.catalog import GAMES
from explainer.games.frenzy.calculator.sheet.link import to_param
from explainer.games.frenzy.calculator.sheet.reading import read_sheet
from explainer.site.learn.step import choice_path
from explainer.teaching.lessons.library import core_path
from tests.support.other_browsers import OTHER_BROWSERS, SeleniumPhone

pytestmark = pytest.mark.extended

FITS_ACROSS = "return document.documentElement.scrollWidth <= innerWidth"
PLAYERS = read_sheet(b'{"players": [{"name": "A", "action_tokens": 5}, {"name": "B"}]}')
SHEET = f"score?sheet={to_param(PLAYERS)}&at=coins&lang=en"


@pytest.fixture(scope="module", params=OTHER_BROWSERS)
def other(request, site, missing):
    with ExitStack() as stack:
        try:
            driver = stack.enter_context(OTHER_BROWSERS[request.param]())
        except FileNotFoundError as error:
            missing(f"{request.param}: {error}")
        yield SeleniumPhone(driver, site)


def play_lesson(other, lesson):
    """Returns the heading of its last step."""
    for scene in lesson.scenes:
        for target in choice_path(lesson, scene, scene.goal) if scene.goal else ():
            if other.has(f'a.tap[data-target="{target}"]') and not other.has(".outcome.right"):
                other.tap(f'a[data-target="{target}"]')
        assert not scene.goal or other.has(".outcome.right")
        assert other.driver.execute_script(FITS_ACROSS)
        last_step = other.texts(".prompt h2")
        other.tap(".next")
    return last_step


@pytest.mark.parametrize(("game", "lang"), [("belratti", "ko"), ("frenzy", "en")])
def test_a_lesson_plays_to_its_end_and_back_returns_to_its_last_step(other, game, lang):
    lesson, following = core_path(GAMES[game])[:2]
    other.open(f"learn?game={game}&lesson={lesson.id}&lang={lang}")
    last_step = play_lesson(other, lesson)
    assert f"lesson={following.id}&" in other.url
    other.back().wait_until(lambda: other.texts(".prompt h2") == last_step)
    assert f"lesson={lesson.id}&step={lesson.scenes[-1].step.id}&" in other.url


def score_sheet(other):
    """From SHEET. Returns the totals."""
    for key in ("1", "2", "enter", "9", "plus", "8"):
        other.tap(f'[data-do="key {key}"]')
    other.tap('#calc-nav [data-do="go overview"]').tap(".calc-next")
    totals = ["17", "14"]  # 9 + 8; and 12, with a coin for every two tokens
    assert other.texts(".calc-ranking bdi") == ["B", "A"]
    assert other.texts(".calc-ranking .calc-total b") == totals
    return totals


def test_a_sheet_is_scored_and_back_from_a_rule_returns_to_it(other):
    totals = score_sheet(other.open(SHEET))
    assert other.tap(".calc-receipt[open] .calc-rule").has(".rule.landed")
    other.back().wait_until(lambda: other.texts(".calc-ranking .calc-total b") == totals)


def test_the_notebook_checks_a_prompt_as_it_is_typed_and_keeps_it_through_a_reload(other):
    def prompt():
        other.wait_until(lambda: other.has(field), seconds=90)
        return other.driver.find_element(By.CSS_SELECTOR, field)

    field = "textarea[aria-label='Prompt · English']"
    other.driver.get(f"{other.site}notebook?page=lesson&game=belratti&lang=en")
    prompt().send_keys("{two}")
    other.wait_until(lambda: "called “two”" in other.texts("body")[0], seconds=60)
    prompt().send_keys(" more")
    other.driver.refresh()
    other.wait_until(lambda: prompt().get_property("value") == "{two} more", seconds=60)
