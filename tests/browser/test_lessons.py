import re

import pytest

from explainer.catalog import GAMES
from explainer.site.learn.step import choice_path
from explainer.teaching.lessons.library import core_path, lessons
from tests.support.phone import DESKTOP, PHONE


def choose(phone, lesson, scene, choice):
    """A lesson makes the taps that all its options share, and those that are not needed to tell them apart."""
    for target in choice_path(lesson, scene, choice):
        if f"pick={choice.id}&" not in phone.page.url and phone.has(f'a.tap[data-target="{target}"]'):
            phone.tap(f'a[data-target="{target}"]')
    assert f"pick={choice.id}&" in phone.page.url


def play(phone, lesson, mistakes):
    for scene in lesson.scenes:
        assert f"lesson={lesson.id}&step={scene.step.id}&" in phone.page.url
        assert phone.has(".phases [aria-current]") != ("phases" in (scene.step.hide or ()))
        phone.assert_tidy()
        for choice in [choice for choice in scene.choices if not choice.goal][:mistakes]:
            choose(phone, lesson, scene, choice)
            assert phone.has(".outcome .rule-link") and not phone.has(".next")
            phone.tap(".retry")
        if scene.goal:
            choose(phone, lesson, scene, scene.goal)
            phone.assert_tidy()
        phone.tap(".next")


@pytest.mark.parametrize(("game", "lang", "viewport"), [("belratti", "ko", PHONE), ("frenzy", "en", DESKTOP)])
def test_the_first_lessons_play_with_a_mistake_at_each_step(new_phone, game, lang, viewport):
    phone = new_phone(lang, viewport=viewport).open().tap(f'.box[data-game="{game}"] .button')
    for lesson in core_path(GAMES[game])[:3]:
        play(phone, lesson, mistakes=1)


@pytest.mark.extended
@pytest.mark.parametrize(("lang", "viewport", "mistakes"), [("ko", PHONE, 1), ("en", PHONE, 0), ("en", DESKTOP, 0)])
@pytest.mark.parametrize("game", GAMES)
def test_every_lesson_plays_to_its_end_and_leads_to_the_next(new_phone, game, lang, viewport, mistakes):
    phone = new_phone(lang, viewport=viewport).open().tap(f'.box[data-game="{game}"] .button')
    assert phone.has(".table .tap, a.answer")  # the first decision, one tap from home
    for lesson in core_path(GAMES[game]):
        play(phone, lesson, mistakes)
    assert phone.page.locator(".tips li").count() == 3
    phone.tap(".side-lessons summary").tap(".side-lessons a")
    for lesson in lessons(GAMES[game]).values():
        if not lesson.scenario.core:
            play(phone, lesson, mistakes)
    phone.go(f"learn?game={game}&lang={lang}")
    assert phone.page.locator(".mark.done").count() == len(lessons(GAMES[game]))


def test_back_reload_and_language_keep_the_step(phone):
    lesson = next(lesson for lesson in core_path(GAMES["frenzy"]) if len(lesson.scenes) > 1)
    first, second = lesson.scenes[:2]
    phone.open(f"learn?game=frenzy&lesson={lesson.id}")
    choose(phone, lesson, first, first.goal)
    phone.tap(".next")
    assert phone.reload().text(".cell h2") == lesson.texts["en"].steps[1].title
    assert phone.tap(".language").text(".cell h2") == lesson.texts["ko"].steps[1].title
    assert phone.page.evaluate("document.documentElement.lang") == "ko"
    phone.page.go_back()
    phone.page.wait_for_selector(".outcome.right")
    assert f"step={first.step.id}&" in phone.page.url
    phone.page.go_forward()
    phone.page.wait_for_selector(".outcome.right", state="detached")
    assert f"step={second.step.id}" in phone.open("").page.locator(".resume").get_attribute("href")


def test_a_lesson_loads_nothing_of_streamlits(phone):
    asked = []
    phone.page.on("request", lambda request: asked.append(request.url.removeprefix(phone.site)))
    phone.page.on("websocket", lambda socket: asked.append(socket.url))
    assert phone.open("learn?game=belratti&lesson=setup").tap(".tap").has(".outcome")
    assert {re.split("[/?]", url)[0] for url in asked} == {"learn", "site.css", "site.js", "art", "exchange"}


@pytest.mark.parametrize(
    "script",
    [
        "for (const s of ['local', 'session']) Object.defineProperty(window, s + 'Storage', {get() { throw 1; }})",
        "localStorage.explainer = '{[1'; localStorage['explainer.waiting'] = '{\"a\": {\"ops\": 7}}'",
    ],
)
def test_blocked_or_corrupt_storage_costs_only_progress(phone, script):
    phone.context.add_init_script(script)
    assert phone.open("learn?game=belratti&lesson=setup").tap(".tap").has(".outcome")
    assert phone.reload().has(".outcome") and not phone.errors
