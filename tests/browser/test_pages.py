"""What holds for every page: tidy, accessible, and served from here alone."""

import pytest

from explainer.catalog import GAMES
from explainer.games.frenzy.calculator.sheet.example import worked_example
from explainer.games.frenzy.calculator.sheet.link import to_param
from explainer.site.learn.step import choice_path
from explainer.state.packing import pack
from explainer.teaching.lessons.library import core_path, lessons
from tests.practice.sittings import address, record_of
from tests.support import servers
from tests.support.accessibility import SERIOUS, violations
from tests.support.fit import misfits, set_font_size
from tests.support.phone import DESKTOP
from tests.support.sweeps import ALL, sweep

NARROW = {"width": 320, "height": 568}
SMALL = {"width": 360, "height": 740}
ZOOMED = {"width": DESKTOP["width"] // 2, "height": DESKTOP["height"] // 2}  # 200%
SCREENS = [("en", NARROW, 16), ("ko", NARROW, 16), ("en", SMALL, 32), ("en", ZOOMED, 16), ("ko", DESKTOP, 16)]
GUIDED = ["joker theme", "order 7", "joker count", "step -1", "done submit", "done select", "done review", "stop"]
PAGES = [
    "./?",
    "learn?",
    "score?",
    f"score?sheet={to_param(worked_example())}",
    "score?at=sandbox",
    *(address(record_of(f"{game}-5", 1, ("finish",)), lang="") for game in GAMES),
    "search?q=wifi",
    "table?game=belratti",
    *(f"table?taps={pack(chr(10).join(['belratti-7', *GUIDED[:taps]]), 1)}" for taps in (0, 3, 6, 7, 8)),
    "box?game=frenzy&card=0",
    "table?game=frenzy",
    "box?game=belratti",
    "offline?",
    "hosting?",
    *(f"{path}?game={game}" for game in GAMES for path in ("learn", "rules", "flow", "practice", "host")),
    *(f"practice?game={game}&{more}" for game in GAMES for more in ("check=1", "play=new")),
    *(f"learn?game={game}&lesson=setup&step=done" for game in GAMES),
]
# Links within a sentence are exempt, as in WCAG.
SMALL_TARGETS = """() => [...document.querySelectorAll("#site :is(a, button, summary, input)")]
  .filter(e => e.checkVisibility() && getComputedStyle(e).display !== "inline" && !e.matches(".sr-only"))
  .map(e => [e, (e.closest("label") ?? e).getBoundingClientRect()])
  .filter(([, box]) => box.width < 43.5 || box.height < 43.5).map(([e]) => e.outerHTML.slice(0, 140))"""


def steps(listed, solved):
    return [
        f"learn?game={lesson.game}&lesson={lesson.id}&step={s.step.id}&pick={s.goal.id if solved and s.goal else ''}"
        for lesson in listed
        for s in lesson.scenes
    ]


@pytest.mark.parametrize(("lang", "viewport", "font"), SCREENS)
def test_every_page_is_tidy_fits_has_large_targets_and_loads_from_here_alone(new_phone, lang, viewport, font):
    phone, found, requests = set_font_size(new_phone(lang, viewport=viewport), font), [], []
    phone.page.on("request", lambda request: requests.append(request.url))
    phone.open()
    every_step = steps((lesson for game in GAMES for lesson in lessons(GAMES[game]).values()), solved=False)
    share = every_step[SCREENS.index((lang, viewport, font)) :: len(SCREENS)]  # each step is seen on some screen
    for url in PAGES + (every_step if ALL else share):
        phone.go(url).assert_tidy()
        found += [f"{url}: {fault}" for fault in phone.page.evaluate(SMALL_TARGETS) + misfits(phone)]
    assert found == [], "\n".join(found)
    assert [url for url in requests if not url.startswith((phone.site, "data:", "blob:"))] == []


@pytest.mark.parametrize(("lang", "scheme"), [("en", "light"), ("ko", "dark")])
def test_axe_finds_nothing_serious(new_phone, lang, scheme):
    phone, found = new_phone(lang, color_scheme=scheme).open(), []
    core = steps((lesson for game in GAMES for lesson in core_path(GAMES[game])), solved=scheme == "dark")
    for url in PAGES + sweep(core, usual=6):
        found += [(url, *fault) for fault in violations(phone.go(url), "html", SERIOUS)]
    assert found == []


@pytest.mark.parametrize("game", GAMES)
def test_a_core_path_plays_by_keyboard_alone(phone, game):
    def press(selector):
        for _ in range(25):
            phone.page.keyboard.press("Tab")
            if phone.page.evaluate("selector => document.activeElement.matches(selector)", selector):
                phone.page.keyboard.press("Enter")
                return phone.settle()
        raise AssertionError(f"Tab does not reach {selector} at {phone.page.url}")

    phone.open(f"learn?game={game}&lesson=setup")
    for lesson in core_path(GAMES[game]):
        for scene in lesson.scenes:
            for target in choice_path(lesson, scene, scene.goal) if scene.goal else ():
                if phone.has(f'a.tap[data-target="{target}"]'):
                    press(f'[data-target="{target}"]')
            assert not scene.goal or phone.page.evaluate("document.activeElement.matches('.outcome.right')")
            press(".next")
    assert phone.has(".whole-game")


def test_a_rules_link_lands_on_it_in_two_columns(new_phone):
    phone = new_phone(viewport=DESKTOP).open("rules?game=frenzy&rule=final.net")
    left, right = (side.bounding_box() for side in phone.page.locator('[id="final.net"] .side').all())
    assert 0 <= left["y"] == right["y"] < 200 and right["x"] > left["x"]


@pytest.mark.parametrize("lang", ["ko", "en"])
@pytest.mark.parametrize("game", GAMES)
def test_diagrams_are_readable_on_a_phone_and_lead_to_lessons(new_phone, game, lang):
    phone = new_phone(lang, viewport=SMALL).open(f"flow?game={game}")
    assert misfits(phone) == []
    assert phone.page.locator(".diagram").evaluate_all("all => all.every(e => e.scrollWidth <= e.clientWidth)")
    assert phone.tap(".diagram .step a").has(".lesson")


def test_a_rule_is_shared_by_the_share_sheet_or_else_copied(new_phone, public_site):
    link = f"{servers.PUBLIC}rules?game=frenzy&rule=tie&lang=en"
    phone = new_phone(site=public_site)
    phone.context.add_init_script("navigator.share = async shared => { window.shared = shared }")
    assert (
        phone.open("rules?game=frenzy")
        .tap("[id='part.tie'] summary")
        .tap("#tie [data-share]")
        .page.evaluate("shared.url")
        == link
    )
    phone = new_phone(site=public_site)  # as over plain HTTP, with neither API
    hide = "window.board = navigator.clipboard; delete Navigator.prototype.clipboard; delete Navigator.prototype.share"
    phone.context.add_init_script(hide)
    assert (
        phone.open("rules?game=frenzy")
        .tap("[id='part.tie'] summary")
        .tap("#tie [data-share]")
        .page.evaluate("board.readText()")
        == link
    )
