"""A browser tab, driven as a person would."""

import re

PHONE = {"width": 390, "height": 844}
DESKTOP = {"width": 1280, "height": 800}
STRAY = re.compile(r"\*\*|\]\(|\{[a-z#]|Traceback")
FITS_ACROSS = "document.documentElement.scrollWidth <= innerWidth"
IS_LOST = """!!document.querySelector('[data-screen$="/lost"]')"""
# The visible words in each language, by the nearest `lang` attribute.
TEXT_BY_LANGUAGE = """() => {
  const found = {ko: "", en: ""}, walker = document.createTreeWalker(document.querySelector("#site"), 4);
  while (walker.nextNode()) {
    const parent = walker.currentNode.parentElement;
    if (!parent.closest("[translate=no]")) found[parent.closest("[lang]").lang] += " " + walker.currentNode.data;
  }
  return found;
}"""
# What the site does by itself, a moment after a tap. test_taps.py shows that it does.
LIFT_SHIELD = "document.querySelector('#shield')?.setAttribute('hidden', '')"


class Phone:
    def __init__(self, context, site, saves_data=True):
        """A phone that saves data doesn't fetch the offline copy unless it is asked to."""
        if saves_data:
            context.add_init_script(
                "Object.defineProperty(navigator, 'connection', {value: {saveData: true}, configurable: true})"
            )
        self.context, self.site, self.taps, self.errors = context, site, 0, []
        self.page = context.new_page()
        self.page.set_default_timeout(30_000)
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))

    def open(self, url=""):
        self.page.goto(url if "://" in url else self.site + url)
        return self.ready()

    def reload(self):
        self.page.reload()
        return self.ready()

    def ready(self):
        self.page.wait_for_selector("#site", state="attached")
        self.page.wait_for_function("document.querySelector('#site').matches(':not(:empty), [data-busy]')")
        return self.settle()

    def settle(self):
        self.page.wait_for_function("!document.querySelector('#site').hasAttribute('data-busy')")
        return self

    def go(self, url):
        """Follows a link to `url` without loading the page anew, which is much quicker."""
        self.page.evaluate(
            "href => { const a = document.createElement('a'); a.setAttribute('href', href);"
            " document.querySelector('#site').append(a); a.click(); a.remove(); }",
            url,
        )
        return self.settle()

    def tap(self, selector):
        """A deliberate tap: it comes once the shield against double taps is gone."""
        self.page.evaluate(LIFT_SHIELD)
        self.page.locator(selector).first.click()
        self.taps += 1
        return self.settle()

    def text(self, selector="#site"):
        return self.page.locator(selector).first.inner_text()

    def has(self, selector):
        return self.page.locator(selector).count() > 0

    def assert_tidy(self):
        """No error, no sideways scroll, no stray Markdown, no text in the wrong language. Names are `translate=no`."""
        where = self.page.url
        assert not self.errors, where
        fits, lost, text = self.page.evaluate(f"[{FITS_ACROSS}, {IS_LOST}, ({TEXT_BY_LANGUAGE})()]")
        assert fits, f"scrolls sideways: {where}"
        assert not lost, where
        assert not STRAY.search(text["ko"] + text["en"]), where
        assert not re.search(r"\b(the|and|you|your|with)\b", text["ko"]), f"English among Korean: {where}"
        assert not re.search(r"[가-힣]+(요|니다)\b", text["en"]), f"Korean among English: {where}"
