"""The presenter on a television."""

import pytest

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
    screen.open(f"present?tonight={tonight}&lang={lang}", connected=False)
    seen = {}
    while screen.has("#slide-next"):
        screen.page.keyboard.press("ArrowRight")
        seen[screen.settle().page.url] = screen.page.evaluate(LOOK)
        screen.assert_tidy()
    assert len(seen) > 10 and any(look["moving"] for look in seen.values())
    assert {url: look for url, look in seen.items() if not look["fits"] or look["zoom"] < 1.5} == {}
    screen.page.keyboard.press("ArrowLeft")
    assert screen.settle().page.url == list(seen)[-2]
