"""Phones unlike the usual one: short, sideways, old, in a forced dark mode, or inside KakaoTalk."""

import io
import json
import tomllib
from urllib.parse import parse_qs, urlsplit

import pytest
import zxingcpp
from PIL import Image

from explainer.games.frenzy.calculator.sheet.link import to_param
from explainer.games.frenzy.calculator.sheet.reading import read_sheet
from tests.support.fit import misfits, set_font_size
from tests.support.phone import PHONE
from tests.support.servers import ROOT

SIDEWAYS = {"width": 844, "height": 340}
KAKAOTALK = "Mozilla/5.0 (Linux; Android 14; wv) AppleWebKit/537.36 Chrome/120.0 Mobile Safari/537.36 KAKAOTALK/10.8.3"
CATCH_OTHER_APPS = """window.opened = [];
navigation.addEventListener("navigate", event => {
  if (event.destination.url.startsWith("http")) return;
  opened.push(event.destination.url);
  event.preventDefault();
});
delete Navigator.prototype.share;"""
COUNT_LOCKS = """window.locks = [];
navigator.wakeLock.request = async () => {
  const lock = { released: false, release: async () => { lock.released = true } };
  locks.push(lock);
  return lock;
};"""
OUT_OF_SIGHT = """selector => [...document.querySelectorAll(selector)].filter(e => {
  const box = e.getBoundingClientRect(), x = box.left + box.width / 2;
  return [box.top + 3, box.bottom - 3].some(y => !e.contains(document.elementFromPoint(x, y)));
}).map(e => e.outerHTML.slice(0, 120))"""
PAD = '#calc-paper [aria-current="true"], .calc-key, .calc-next'


def five_players(face_up=2, secret=1):
    guest = {"reward": 12, "fine": 4}
    names = ("Christopher", "Alexandra", "Sebastian", "Charlotte", "Maximilian")
    players = [{"name": name, "coins": 9, "secret_customers": [guest] * secret} for name in names]
    data = {"mode": "extreme", "customers": [guest] * face_up, "players": players}
    return f"score?sheet={to_param(read_sheet(json.dumps(data).encode()))}"


def test_prose_follows_the_browsers_font_size(phone):
    set_font_size(phone, 24).open("rules?game=frenzy")
    assert phone.page.locator(".pair .side > p").first.evaluate("e => getComputedStyle(e).fontSize") == "24px"


@pytest.mark.parametrize("lang", ["en", "ko"])
def test_sideways_the_cell_and_the_keys_are_seen_together(new_phone, lang):
    phone = new_phone(lang, viewport=SIDEWAYS).open("score")
    for screen in ("coins", "customers", "secret", "money", "adjustment"):
        phone.go(f"{five_players()}&at={screen}").assert_tidy()
        paper, keys = (phone.page.locator(part).bounding_box() for part in ("#calc-paper", "#calc-keys"))
        assert paper["x"] + paper["width"] <= keys["x"], screen
        assert phone.page.evaluate(OUT_OF_SIGHT, PAD) == [], screen


@pytest.mark.parametrize(
    "viewport", [SIDEWAYS, {"width": 390, "height": 664}, pytest.param(PHONE, marks=pytest.mark.extended)]
)
def test_next_and_the_cell_stay_in_sight_through_ten_secret_customers(new_phone, viewport):
    phone = new_phone(viewport=viewport).open("score").go(f"{five_players(secret=2)}&at=secret")
    for _ in range(19):  # a reward and a fine each
        assert phone.tap('[data-do="key 4"]').tap('[data-do="key enter"]').page.evaluate(OUT_OF_SIGHT, PAD) == []
    assert phone.has('.calc-row:last-child [aria-current="true"]')


@pytest.mark.parametrize("lang", ["en", "ko"])
def test_every_count_of_five_players_is_in_sight_with_next_on_a_short_phone(new_phone, lang):
    phone = new_phone(lang, viewport={"width": 390, "height": 720}).open("score")
    for screen in ("setup", "coins", "net", "served", "secret", "tokens", "size", "wages", "interim_wifi"):
        phone.go(f"{five_players()}&at={screen}")
        assert phone.page.evaluate(OUT_OF_SIGHT, "h1, #calc-table button") == [], screen


def test_names_are_whole_beside_four_customers(phone):
    phone.open(f"{five_players(face_up=4)}&at=served")
    cut = phone.page.locator("#calc-paper .calc-name").evaluate_all(
        "all => all.map(e => e.scrollWidth > e.clientWidth)"
    )
    assert cut == [False] * 5
    assert phone.page.evaluate(OUT_OF_SIGHT, ".calc-next") == []


@pytest.mark.parametrize("lang", ["en", "ko"])
def test_every_pictures_name_fits_its_card_and_the_hosts_plaque(new_phone, lang):
    names = tomllib.loads((ROOT / "content" / lang / "belratti" / "picture.toml").read_text(encoding="utf-8")).values()
    longest = max(names, key=len)
    phone = new_phone(lang, viewport={"width": 360, "height": 740}).open("host?game=belratti")
    plaques = phone.page.locator(".laid .framed span")
    plaques.evaluate_all("(all, name) => all.forEach(e => { e.textContent = name })", longest)
    left, right = (plaque.bounding_box() for plaque in plaques.all())
    assert left["x"] + left["width"] <= right["x"]
    phone.go("learn?game=belratti&lesson=setup").page.locator(".middle .picture").first.evaluate(
        "(card, names) => names.forEach(name => {"
        " card.after(card.cloneNode(true)); card.nextSibling.querySelector('span').textContent = name })",
        list(names),
    )
    assert misfits(phone) == []


@pytest.mark.parametrize(("width", "font"), [(360, 16), (360, 32), (1280, 16)])
def test_the_printable_sheet_can_be_read_on_a_screen(new_phone, width, font):
    phone = set_font_size(new_phone(viewport={"width": width, "height": 740}), font)
    phone.page.goto(f"{phone.site}print?game=frenzy&players=5")
    assert misfits(phone) == []
    assert phone.page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_a_qr_code_stays_black_on_white_in_a_forced_dark_mode(phone):
    phone.open(f"{five_players()}&at=share")
    phone.context.new_cdp_session(phone.page).send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    picture = Image.open(io.BytesIO(phone.page.locator(".qr").screenshot())).convert("L")
    assert picture.getpixel((picture.width // 2, 5)) == 255 and picture.getextrema()[0] == 0
    assert [code.text.startswith(phone.site) for code in zxingcpp.read_barcodes(picture)] == [True]


def test_in_kakaotalk_files_and_new_tabs_open_in_the_phones_browser(new_phone):
    phone = new_phone(user_agent=KAKAOTALK)
    phone.context.add_init_script(CATCH_OTHER_APPS)

    def sent_out_by(selector):
        phone.page.locator(selector).dispatch_event("click")
        [address] = phone.page.evaluate("opened.splice(0)")
        assert address.startswith("kakaotalk://web/openExternal?") and "KakaoTalk" in phone.text("#toast")
        return parse_qs(urlsplit(address).query)["url"][0]

    phone.open(f"{five_players()}&at=share")
    for ending in (".csv", ".json"):
        assert sent_out_by(f'[data-download$="{ending}"]') == phone.page.url
    assert "Copied" in phone.tap("[data-share]").text("#toast")
    phone.go("host?game=frenzy")
    assert sent_out_by('[target][href^="print"]:not([href*=aid])').startswith(f"{phone.site}print?game=frenzy")
    assert sent_out_by(".invitation [target]").startswith(f"{phone.site}learn?game=frenzy")
    assert len(phone.context.pages) == 1


def test_the_screen_stays_awake_only_while_scoring(phone):
    def held():
        return phone.page.evaluate("locks.filter(lock => !lock.released).length")

    phone.context.add_init_script(COUNT_LOCKS)
    phone.open("score?at=coins").tap('[data-do="key 1"]')
    assert held() == 1
    phone.page.evaluate("locks[0].release(); document.dispatchEvent(new Event('visibilitychange'))")  # away and back
    assert held() == 1
    phone.go("rules?game=frenzy")
    assert held() == 0


def test_in_korean_at_double_size_the_count_keys_keep_their_rows(phone):
    set_font_size(phone, 32).open("score?lang=ko")
    assert len({key.bounding_box()["y"] for key in phone.page.locator(".calc-counts .calc-key").all()}) == 1
    key = phone.go("score?at=net&lang=ko").page.locator('[data-do="set player.0.net_points 9"]')
    assert key.inner_text() == "9+" and key.evaluate("e => e.scrollHeight <= e.clientHeight")
    assert misfits(phone) == []
