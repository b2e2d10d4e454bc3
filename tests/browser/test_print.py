import io
import re

import pytest
import zxingcpp
from PIL import Image

LONGEST = "frenzy-2-mode.extreme-extra_customers.3-shop_effects.true-all_repeats_drop.true-upgraded_as_normal.false"
LONGEST += "-reuse_tiles.true-replace_pays.false"


@pytest.mark.parametrize(("table", "pages"), [("belratti-7", 1), ("frenzy-5", 2), (LONGEST, 2)])
def test_the_saved_sheet_prints_offline_without_javascript(new_phone, site, tmp_path, table, pages):
    phone, saved = new_phone(java_script_enabled=False, device_scale_factor=3), tmp_path / "frenzy.sheet.html"
    saved.write_bytes(phone.context.request.get(f"{site}print?tonight={table}&lang=en").body())
    phone.context.set_offline(True)
    asked = []
    phone.page.on("request", lambda request: asked.append(request.url))
    phone.page.goto(saved.as_uri())
    assert asked == [saved.as_uri()]
    assert {"Set-up", "게임 준비"} <= {text.strip() for text in phone.page.locator("h2 span").all_inner_texts()}
    assert phone.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", phone.page.pdf(format=paper))) == pages, paper
    [code] = zxingcpp.read_barcodes(Image.open(io.BytesIO(phone.page.locator(".qr").screenshot())))
    assert code.text == f"{site}rules?game={table.split('-')[0]}&tonight={table}&lang=en"


def test_the_hosts_button_opens_tonights_sheet_as_a_document(phone):
    phone.open("host?tonight=frenzy-3-short.true")
    with phone.context.expect_page() as opened:
        phone.tap(".way[href^='print']:not([href*=aid])")
    assert "3 players · Short game" in opened.value.locator("header").first.inner_text()
    assert opened.value.locator("script").count() == 0


def test_a_wrong_link_leads_on_without_javascript(new_phone, site):
    page = new_phone(java_script_enabled=False).page
    page.goto(f"{site}print?game=belratti&players=12")
    page.get_by_role("link", name="7 players").click()
    assert "deal 6 to each player" in page.locator(".reference").inner_text()


@pytest.mark.parametrize("lang", ["ko", "en"])
@pytest.mark.parametrize(("tonight", "pages"), [("belratti-4", 1), ("frenzy-5", 2), (LONGEST, 1)])
def test_the_player_aid_has_four_cards_to_a_page_and_a_print_button(new_phone, site, tonight, pages, lang):
    page = new_phone(lang).page
    page.goto(f"{site}print?tonight={tonight}&aid=1")
    assert page.locator(".aid-card").count() == 4 * pages and page.locator("[lang]").count() == 1
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == pages, paper
    page.evaluate("() => { window.print = () => { window.printed = true } }")
    page.click(".on-screen button")
    assert page.evaluate("printed")
