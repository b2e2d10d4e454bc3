"""The presenter on a television."""

import re

import pytest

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
