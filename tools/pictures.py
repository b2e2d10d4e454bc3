"""Redraws the link previews, the home screen icon and the docs' pictures from the site: `python -m tools.pictures`."""

import io
from collections.abc import Iterator

from markupsafe import Markup
from PIL import Image
from playwright.sync_api import Browser, sync_playwright

from explainer.catalog import GAMES, own_pages
from explainer.client import assets
from explainer.client.document import PREVIEW_SIZE
from explainer.games.frenzy.calculator.sheet.example import worked_example
from explainer.games.frenzy.calculator.sheet.link import to_param
from explainer.offline.site_files import ICON_SIZES
from explainer.site.common.game_pictures import cover
from explainer.teaching.lessons.library import Lesson, lessons
from explainer.text.folders import ROOT
from explainer.text.narration import Narrator
from explainer.text.strings import LANGUAGES, Words
from explainer.ui import art
from explainer.ui.html import h, icon, join
from explainer.ui.taps import Taps
from tests.support import servers
from tests.support.phone import DESKTOP, PHONE, Phone

PAGE_ICONS = {"rules": "rules", "flow": "flow", "practice": "practice", "host": "host", "score": "score"}
STYLE = """
.poster { display: grid; grid-template-columns: 1fr 1fr; align-items: center; gap: 28px; height: 100vh; padding: 0 28px 0 44px; overflow: hidden; word-break: keep-all; }
.poster h1 { margin: 10px 0; font-size: 46px; }
.poster > div > p { font-size: 24px; font-weight: 600; color: var(--soft); }
.poster > div > .icon { font-size: 56px; }
.poster .table { width: 366px; margin: auto; zoom: 1; }
.poster .lid { min-height: 0; margin: 14px 0; padding-block: 34px 22px; border-radius: 18px; }
.poster .cover { zoom: 1.3; }
"""  # noqa: E501
FIT = "const t = document.querySelector('.table'); if (t) t.style.zoom = Math.min(1.18, 470 / t.offsetHeight)"


def _lid(words: Narrator) -> Markup:
    return h("div", h("div.lid.felt", cover(words)), data_game=words.game)


def _table(t: Words, lesson: Lesson) -> Markup:
    scene = next((scene for scene in lesson.scenes if scene.step.zones != ()), lesson.scenes[0])
    words, view = lesson.course.narrator(t, scene.seat), GAMES[lesson.game].rules.view(scene.state, scene.seat)
    step, taps = scene.step, Taps()
    taps.pointed = step.point
    return GAMES[lesson.game].table.draw(
        words, view, taps, None, step.zones or None, step.conceal, hide=step.hide or ()
    )


def _posters(t: Words) -> Iterator[tuple[str, str, str, str, Markup]]:
    """Name, icon, the small line, the title and the picture."""
    yield "home", "game", t("ui.site"), t("ui.headline"), join(_lid(GAMES[game].narrator(t)) for game in GAMES)
    for game in GAMES:
        words = GAMES[game].narrator(t)
        yield game, "learn", words.say("facts"), words.say("title"), _lid(words)
        for path, mark in PAGE_ICONS.items():
            if path not in own_pages() or own_pages()[path] in GAMES[game].pages:
                title = t(f"ui.way.{path}") if t.has(f"ui.way.{path}") else t(f"ui.tab.{path}")
                yield f"{game}-{path}", mark, words.say("title"), title, _lid(words)
        for lesson in lessons(GAMES[game]).values():
            yield (
                f"{game}-lesson-{lesson.id}",
                "learn",
                words.say("title"),
                lesson.texts[t.lang].title,
                _table(t, lesson),
            )


def previews(browser: Browser) -> None:
    folder = art.ART / "previews"
    folder.mkdir(exist_ok=True)
    page = browser.new_page(viewport={"width": PREVIEW_SIZE[0], "height": PREVIEW_SIZE[1]}, reduced_motion="reduce")
    for lang in LANGUAGES:
        for name, mark, line, title, picture in _posters(Words(lang)):
            poster = h(
                "div.poster",
                h("div", icon(mark), h("h1", title), h("p", line)),
                h("div", picture),
                id="site",
                lang=lang,
            )
            page.set_content(f"<!doctype html><style>{assets.stylesheet()}{STYLE}</style>{poster}")
            page.evaluate(f"() => {{ {FIT} }}")
            page.screenshot(path=folder / f"{name}-{lang}.jpg", quality=72)


def app_icons(browser: Browser) -> None:
    """For the home screen. A phone may crop all but the middle."""
    (art.ART / "app").mkdir(exist_ok=True)
    style = "body{margin:0;height:100vh;display:grid;place-items:center;background:#39465a}img{width:58vw}"
    for size in ICON_SIZES:
        page = browser.new_page(viewport={"width": size, "height": size})
        page.set_content(f"<!doctype html><style>{style}</style>{icon('game')}")
        page.screenshot(path=art.ART / "app" / f"{size}.png")


def screenshots(browser: Browser) -> None:
    def step(game: str, lesson: str, index: int, solved: bool) -> str:
        scene = lessons(GAMES[game])[lesson].scenes[index]
        pick = scene.goal.id if solved and scene.goal else ""
        return f"learn?game={game}&lesson={lesson}&step={scene.step.id}&pick={pick}"

    urls = [
        "",
        step("belratti", "review", 0, True),
        step("frenzy", "setup", 0, True),
        f"score?sheet={to_param(worked_example())}",
    ]
    gap, scale = 24, 1.5
    width, height = int(PHONE["width"] * scale), int(PHONE["height"] * scale)
    with servers.explainer() as server:
        for lang in LANGUAGES:
            context = browser.new_context(
                viewport=PHONE, locale=lang, device_scale_factor=scale, reduced_motion="reduce"
            )
            phone = Phone(context, server.url)
            strip = Image.new("RGB", (len(urls) * (width + gap) + gap, height + 2 * gap), "#3a2c22")
            for place, url in enumerate(urls):
                phone.open(url).page.evaluate("scrollTo(0, 0)")
                strip.paste(Image.open(io.BytesIO(phone.page.screenshot())), (gap + place * (width + gap), gap))
            strip.save(ROOT / "docs" / f"screens-{lang}.jpg", quality=82)


def notebook(browser: Browser) -> None:
    """A chapter, just after an illegal card was clicked."""
    with servers.explainer() as server:
        for lang in LANGUAGES:
            page = browser.new_page(viewport=DESKTOP, device_scale_factor=1.5, reduced_motion="reduce")
            page.goto(f"{server.url}notebook?game=frenzy&lesson=opening&step=new-kind&lang={lang}")
            page.click('[data-target="card:wifi6"]', timeout=90_000)
            for part in (".outcome", ".node.lit", "[data-test-script-state=notRunning]"):
                page.wait_for_selector(part)
            page.mouse.move(0, 0)
            page.wait_for_timeout(1000)
            page.screenshot(path=ROOT / "docs" / f"notebook-{lang}.jpg", quality=80)


if __name__ == "__main__":
    with sync_playwright() as playwright:
        chromium = servers.launch_chromium(playwright)
        with art.art_inlined():
            previews(chromium)
            app_icons(chromium)
        screenshots(chromium)
        notebook(chromium)
