import io

import pytest
import zxingcpp
from PIL import Image

from explainer.catalog import GAMES, parse_tonight
from explainer.teaching.lessons.library import path_for
from tests.support.accessibility import violations
from tests.support.servers import PUBLIC


@pytest.fixture
def site(public_site):
    return public_site


def test_home_to_a_copied_link_in_five_taps(phone):
    phone.open()
    phone.tap(".way[href^='host']").tap(".game-box[data-game='belratti']")
    phone.tap(".picker .chip:text-is('6')").tap(".choices .chip[lang='ko']")
    box = phone.page.locator("#copy-message").bounding_box()
    assert phone.page.evaluate("scrollY") == 0 and box["y"] + box["height"] <= 844
    phone.tap("#copy-message")
    phone.page.wait_for_selector("#toast:not(:empty)")
    copied = phone.page.evaluate("navigator.clipboard.readText()")
    assert phone.taps == 5
    assert copied.endswith(f"\n{PUBLIC}learn?game=belratti&lesson=setup&tonight=belratti-6&lang=ko")
    assert "가입도 필요 없어요" in copied
    phone.assert_tidy()


@pytest.mark.parametrize(
    ("lang", "other", "game", "players", "choice", "table"),
    [
        ("ko", "en", "frenzy", 2, "극한 도전", "frenzy-2-mode.extreme"),
        ("en", "ko", "belratti", 3, "Each joker twice", "belratti-3-joker_uses.2"),
    ],
)
def test_the_qr_code_leads_a_guest_to_the_first_decision(new_phone, lang, other, game, players, choice, table):
    host = new_phone(lang).open(f"host?game={game}")
    host.tap(f".picker .chip:text-is('{players}')").tap(".picker summary").tap(f".chip:text-is('{choice}')")
    [code] = zxingcpp.read_barcodes(Image.open(io.BytesIO(host.page.locator(".qr").screenshot())))

    guest = new_phone(other).open(code.text.removeprefix(PUBLIC))
    assert guest.page.get_attribute("html", "lang") == lang
    assert choice in guest.text(".tonight")
    assert guest.has(".table .tap, a.answer")
    guest.assert_tidy()

    guest.tap(".lesson-header .back")
    on_path = guest.page.locator("ol.lessons").first.locator("b").all_inner_texts()
    assert on_path == [lesson.texts[lang].title for lesson in path_for(GAMES[game], parse_tonight(table))]


def test_ticks_outlast_a_look_at_a_rule(phone):
    phone.open("host?game=frenzy&players=3").tap("[data-do='tick tiles']")
    phone.tap(".checklist a")
    assert phone.has("[id='players.few'].landed")
    phone.page.go_back()
    phone.page.wait_for_selector("[data-do='tick tiles'][aria-checked='true']")
    assert "1 of 7 done" in phone.text()


@pytest.mark.parametrize(("lang", "scheme"), [("en", "light"), ("ko", "dark")])
def test_the_kit_is_tidy_and_accessible_at_320_px(new_phone, lang, scheme):
    phone = new_phone(lang, viewport={"width": 320, "height": 640}, color_scheme=scheme).open()
    for url in (
        "hosting",
        "host?game=belratti&players=7",
        "host?tonight=frenzy-5-short.true",
        "search",
        "search?q=wifi",
    ):
        phone.go(url).assert_tidy()
        assert violations(phone) == [], url
