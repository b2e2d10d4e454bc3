"""The presenter on a television."""

import re

import pytest

from tests.support.sweeps import sweep
from tests.test_present import slides_at

TELEVISION = {"width": 1920, "height": 1080}
LOOK = """() => {
  const [table, stage, words] = [".table", ".stage", ".subtitles"].map(name => document.querySelector(name));
  const [inner, outer] = [table, stage].map(part => part.getBoundingClientRect());
  return {
    fits: inner.height <= outer.height + 1 && inner.width <= outer.width + 1 && words.scrollHeight <= words.clientHeight
      && document.documentElement.scrollHeight <= innerHeight,
    zoom: inner.width / table.offsetWidth,
    moving: document.querySelector("#site").hasAttribute("data-moving"),
  };
}"""


@pytest.mark.parametrize(("tonight", "lang"), [("belratti-3", "ko"), ("frenzy-5-mode.extreme", "en")])
def test_arrow_keys_turn_large_slides_that_need_no_scrolling(new_phone, tonight, lang):
    screen = new_phone(lang, viewport=TELEVISION, reduced_motion="no-preference")
    screen.open(f"present?tonight={tonight}&lang={lang}")
    seen = {}
    for name in (*(slide.id for slide in slides_at(tonight)), "done"):
        screen.page.keyboard.press("ArrowRight")
        screen.page.wait_for_url(re.compile(f"slide={name}&"))
        seen[screen.settle().page.url] = screen.page.evaluate(LOOK)
        screen.assert_tidy()
    assert any(look["moving"] for look in seen.values())
    assert {url: look for url, look in seen.items() if not look["fits"] or look["zoom"] < 1.5} == {}
    screen.page.keyboard.press("ArrowLeft")
    screen.page.wait_for_url(list(seen)[-2])


SCREENS = [(844, 390), (960, 540), (820, 1180), (1024, 768), (3840, 2160)]


@pytest.mark.parametrize(("width", "height"), sweep(SCREENS, usual=3))
def test_it_fits_any_screen_with_next_in_one_place(new_phone, width, height):
    screen = new_phone(viewport={"width": width, "height": height}).open("present?tonight=frenzy-5")
    faults, places = [], set()
    for slide in slides_at("frenzy-5"):
        screen.go(f"present?tonight=frenzy-5&slide={slide.id}")
        places.add(tuple(round(n) for n in screen.page.locator("#slide-next").bounding_box().values()))
        faults += [] if screen.page.evaluate(LOOK)["fits"] else [slide.id]
    assert not faults and len(places) == 1


def test_quick_presses_of_any_forward_key_each_turn_a_slide_though_the_answers_are_late(new_phone):
    screen = new_phone(viewport=TELEVISION).open("present?tonight=belratti-4")
    screen.page.evaluate(
        "() => { const send = fetch; fetch = (...a) => new Promise(go => setTimeout(go, 300)).then(() => send(...a)) }"
    )
    for key in ("PageDown", "PageDown", "ArrowDown", " ", "PageDown", "ArrowUp"):
        screen.page.keyboard.press(key)
    screen.page.wait_for_url(re.compile(f"slide={slides_at('belratti-4')[4].id}&"))
    screen.page.wait_for_url(re.compile(f"slide={slides_at('belratti-4')[3].id}&"))
