"""The calculator, used as a score-keeper would."""

import csv
import io
import json
import subprocess
import sys
from pathlib import Path

import pytest
import zxingcpp
from PIL import Image

from explainer.games.frenzy.calculator.sheet import interim_counts
from explainer.games.frenzy.calculator.sheet.link import from_link, to_param
from explainer.games.frenzy.calculator.sheet.reading import read_sheet
from tests.calculator import games
from tests.support import servers
from tests.support.accessibility import violations
from tests.support.fit import misfits, set_font_size
from tests.support.phone import Phone

SHEETS = Path(__file__).parents[1] / "fixtures" / "sheets"
KEYS = {" ": "enter", "+": "plus", "<": "back"}
NEXT = ".calc-next"
FITS = "document.documentElement.scrollHeight <= innerHeight"
HOLD_TIMERS = """() => {
  const real = setTimeout, held = [];
  window.setTimeout = (task, ms, ...more) => (ms < 1000 ? void held.push(task) : real(task, ms, ...more));
  window.releaseTimers = () => { window.setTimeout = real; held.forEach(task => task()); };
}"""
SMALL_TARGETS = """[...document.querySelectorAll('#calc :is(a, button, input[type=text], summary)')]
  .filter(e => e.checkVisibility() && Math.min(e.offsetWidth, e.offsetHeight) < 44).map(e => e.outerHTML)"""


def example(name):
    return read_sheet((SHEETS / f"{name}.json").read_bytes())


def link(name):
    return f"score?sheet={to_param(example(name))}"


def control(op):
    """By its op, or the start of it."""
    return f':is(.calc-main, .calc-bar, .calc-receipts) :is([data-do="{op}"], [data-do^="{op} "])'


def do(phone, *ops):
    for op in ops:
        phone.tap(control(op))


def keys(phone, text):
    """On the drawn pad. A space is its Enter key."""
    do(phone, *(f"key {KEYS.get(key, key)}" for key in text))


def rush(phone, *ops):
    """Taps that don't wait for an answer."""
    for op in ops:
        phone.page.locator(control(op)).first.click()


def name_players(phone, names):
    for seat, name in enumerate(names):
        phone.page.fill(f"#calc-name-{seat}", name)
    phone.settle()


def standings(phone):
    rows = phone.page.locator(".calc-ranking li").all()
    return [tuple(row.locator(part).inner_text() for part in (".calc-place", "bdi", ".calc-total b")) for row in rows]


def value(phone, slot):
    return "".join(phone.page.locator(f'[data-slot="{slot}"] :is(.calc-value, [aria-pressed=true])').all_inner_texts())


def tallies(phone):
    return [player.tally for player in from_link(phone.page.url).players]


def five_friends(phone):
    do(phone, *games.FIRST_GAME)
    assert [total for _, _, total in standings(phone)] == ["55", "47", "43", "30", "26"]


def test_items_find_the_allocation_that_greed_misses(phone):
    phone.open("score")
    do(phone, "players 2", "next", *games.keys("10 10"), "next", "next", *games.keys("12 2 8 4"), "next")
    do(phone, "items 0", *(f"set items.0.{item} 1" for item in ("game", "game+", "food")))
    assert "?" in phone.text(".calc-verdicts")
    do(phone, "next", "set face.0.game 2", "set face.0.food 1", "next", "set face.1.game+ 1", "next")
    do(phone, "items 1", "set items.1.game+ 2", "set items.1.food 1", "next", "next")
    do(phone, "customer secret.0.0", "key 6", "next", "set secret.0.0.game 1", "set secret.0.0.food 1", "next")
    do(phone, "go overview", "go result", "zeros")
    assert [total for _, _, total in standings(phone)] == ["22", "18"]
    assert "Served with upgraded board game × 1" in phone.text("#calc-receipt-0")


def test_the_commands_link_opens_as_that_sheet(phone):
    command = [sys.executable, "-m", "explainer", "score", str(SHEETS / "greedy-loses.json"), "--link"]
    printed = subprocess.run(command, capture_output=True, text=True, check=True).stdout.strip()
    phone.open("score?" + printed.partition("?")[2])
    assert [total for _, _, total in standings(phone)] == ["22", "18"]
    assert from_link(phone.page.url) == example("greedy-loses")


def test_a_half_typed_sum_survives_reload_and_language_and_adds_no_history(phone):
    phone.open("score")
    entries = phone.page.evaluate("history.length")
    do(phone, "next")
    keys(phone, "9 5+5+")
    phone.reload().tap("a.language")
    assert (phone.text("h1"), value(phone, "player.1.coins")) == ("동전", "5+5+")
    keys(phone, "3")
    assert [tally.coins for tally in tallies(phone)] == [9, 13, 0, 0]
    assert phone.page.evaluate("history.length") == entries
    phone.tap(".calc-rule").page.go_back()
    phone.page.wait_for_selector("#calc")
    assert value(phone, "player.1.coins") == "5+5+3"


def test_a_keyboard_alone_enters_a_sheet(phone):
    phone.open("score").page.focus("#calc-name-3")
    phone.page.keyboard.type("Jo 7\n\n")
    phone.settle().page.keyboard.type("5+5+3\n88")
    phone.page.keyboard.press("Backspace")
    assert "Player 2, Coins: 8" in phone.settle().text("#overlay")
    phone.page.keyboard.type("\n\n0\n2\n\n14\n\n6")  # runs on into the net points without waiting
    phone.settle()
    assert [(tally.coins, tally.net_points) for tally in tallies(phone)] == [(13, 14), (8, 6), (0, 0), (2, 0)]
    assert from_link(phone.page.url).players[3].name == "Jo 7"
    phone.page.keyboard.press("Control+z")
    assert tallies(phone.settle())[1].net_points == 0


def test_a_count_is_echoed_as_it_will_be_read_and_the_sheet_outlasts_a_visit_to_the_rules(phone):
    phone.open("score?at=net").context.set_offline(True)
    rush(phone, *games.counts("net_points", "537"), "set player.0.net_points 1")
    assert [value(phone, f"player.{seat}.net_points") for seat in range(4)] == ["1", "3", "7", ""]
    phone.context.set_offline(False)
    phone.settle().tap(".calc-rule").tap('header a[href^="score"]')
    assert [tally.net_points for tally in tallies(phone)] == [1, 3, 7, 0] and phone.text("h1") == "Net points"


def test_a_tick_made_offline_can_be_taken_back_offline(phone):
    phone.open("score?at=served").context.set_offline(True)
    rush(phone, "set met.0.0", "set met.0.1", "set met.0.0")
    phone.context.set_offline(False)
    assert tallies(phone.settle())[0].met == (False, True)


def test_hangul_is_composed_without_interruption(new_phone):
    phone = new_phone("ko").open("score")
    phone.page.focus("#calc-name-0")
    ime = phone.context.new_cdp_session(phone.page)
    for syllable in ("ㄱ기김", "ㅁ미민", "ㅅ수"):
        for stage in syllable:
            ime.send("Input.imeSetComposition", {"text": stage, "selectionStart": 1, "selectionEnd": 1})
            phone.settle()  # the page is redrawn in the middle of each syllable
        ime.send("Input.insertText", {"text": syllable[-1]})
    assert phone.settle().page.input_value("#calc-name-0") == "김민수"
    assert from_link(phone.page.url).players[0].name == "김민수"
    phone.page.keyboard.insert_text("가" * 38)
    assert "40자" in phone.settle().text("#site [role=alert]")
    assert from_link(phone.page.url).players[0].name == "김민수" + "가" * 37
    assert phone.page.evaluate("document.activeElement.id") == "calc-name-0"


def test_taps_made_offline_show_at_once_and_apply_later(new_phone):
    phone = new_phone("ko").open("score?at=coins")
    phone.context.set_offline(True)
    rush(phone, "key 5", "key plus", "key 3", "key enter", "key 7", "next coins")
    assert (value(phone, "player.0.coins"), value(phone, "player.1.coins")) == ("5+3", "7")
    phone.page.wait_for_selector("#offline:has-text('연결')")
    assert phone.has('[data-do="key 1"][aria-disabled=true]')  # it would write to a screen that can't be drawn yet
    phone.context.set_offline(False)
    assert phone.settle().text("h1") == "넷 포인트" and not phone.text("#offline")
    assert [tally.coins for tally in tallies(phone)] == [8, 7, 0, 0]


def test_entry_carries_on_through_a_server_restart(new_phone):
    port = servers.free_port()
    with servers.explainer(port=port) as server:
        phone = new_phone(site=server.url).open("score?at=wages")
        do(phone, "set player.0.clerks 1")
    rush(phone, "set player.0.clerks 2", "set player.2.upgraded_clerks 1")
    phone.page.wait_for_selector("#offline:not(:empty)")
    assert value(phone, "player.0.clerks") == "2"
    with servers.explainer(port=port):
        phone.settle()
        assert [(t.clerks, t.upgraded_clerks) for t in tallies(phone)] == [(2, 0), (0, 0), (0, 1), (0, 0)]
        do(phone, "undo")
        assert tallies(phone)[2].upgraded_clerks == 0


def test_undo_a_cut_link_and_the_last_sheet(phone):
    phone.open(link("three-way-tie"))
    do(phone, "new", "undo", "go overview", "go setup", "remove 1", "undo")
    assert from_link(phone.page.url) == example("three-way-tie")
    phone.open(link("five-friends")[:-9])
    assert phone.page.locator("#site [role=alert]").all_inner_texts() == [
        "This link is cut short or damaged. Copy the whole link again, or ask for it to be sent again."
    ]
    do(phone, "last")
    assert from_link(phone.page.url) == example("three-way-tie")


def test_a_removal_never_lets_a_tap_reach_the_wrong_player(phone):
    phone.open(link("three-way-tie") + "&at=setup")
    box = phone.page.locator(control("remove 1")).bounding_box()
    phone.page.evaluate(HOLD_TIMERS)
    for _ in range(2):  # a double tap, with the next page drawn in between
        phone.page.mouse.click(box["x"] + 22, box["y"] + 22)
        phone.settle()
    phone.page.evaluate("releaseTimers()")
    phone.context.set_offline(True)
    rush(phone, "remove 2")
    assert phone.page.evaluate("!!document.querySelector('#calc-name-1').closest('[inert]')")
    phone.context.set_offline(False)
    phone.settle().page.fill("#calc-name-0", "Cy")
    assert [(p.name, p.tally.coins) for p in from_link(phone.settle().page.url).players] == [("Cy", 4), ("D", 2)]


def test_each_tab_has_its_own_undo(phone):
    do(phone.open(link("three-way-tie")), "new")
    keys(Phone(phone.context, phone.site).open("score?at=coins"), "7")
    do(phone, "undo")
    assert from_link(phone.page.url) == example("three-way-tie")


def saved(phone, name):
    with phone.page.expect_download() as download:
        phone.tap(f'[data-download="{name}"]')
    return Path(download.value.path()).read_bytes()


def upload(phone, data, then):
    phone.page.set_input_files("#calc-file", {"name": "sheet.json", "mimeType": "application/json", "buffer": data})
    phone.page.wait_for_selector(then)


def test_awkward_names_show_as_typed_in_the_page_code_and_files(phone, new_phone):
    names = ["*별*", "<b>x</b>", "=1+1", '"a,b" {n} &amp;']
    phone.open(link("three-way-tie") + "&at=setup")
    name_players(phone, names)
    do(phone, "next")
    assert [name for _, name, _ in standings(phone)] == names
    assert "*별* wins the tie with <b>x</b>" in phone.text()
    sheet = from_link(phone.page.url)
    do(phone, "go share")
    assert "this device only" in phone.text()
    [code] = zxingcpp.read_barcodes(Image.open(io.BytesIO(phone.page.screenshot())))
    assert from_link(code.text) == sheet
    chat = phone.tap("[data-copy]").page.evaluate("navigator.clipboard.readText()")
    assert "2. <b>x</b>: 31 coins" in chat and code.text in chat
    table = saved(phone.tap("#calc-files summary"), "frenzy-scores.csv")
    assert table.startswith(b"\xef\xbb\xbf") and table.count(b"\r\n") == 5
    rows = list(csv.reader(io.StringIO(table.decode("utf-8-sig"))))
    assert [row[0] for row in rows[1:]] == [*names[:2], "'=1+1", names[3]]
    file, other = saved(phone, "frenzy-sheet.json"), new_phone().open(code.text)
    assert [name for _, name, _ in standings(other)] == names
    do(other, "new")
    upload(other, json.dumps({"players": [{"coins": "many"}]}).encode(), "[role=alert]:has-text('Player 1 › coins')")
    upload(other, b" " * (1024 * 1024 + 1), "[role=alert]:has-text('too large')")
    upload(other, file.decode().encode("utf-16"), ".calc-ranking")
    assert from_link(other.page.url) == sheet


def test_a_short_screen_shows_the_whole_pad(new_phone):
    phone = new_phone(viewport={"width": 390, "height": 664}).open(link("five-friends") + "&at=setup")
    do(phone, "go overview", "go coins")
    first, last = (phone.page.locator(part).first.bounding_box() for part in ("h1", NEXT))
    assert first["y"] >= 0 and last["y"] + last["height"] <= 664


ENTRY = (
    *("setup", "coins", "net", "customers", "served", "secret", "tokens", "size", "money", "wages", "shop"),
    *("adjustment", "items.4", "needs.face.0", "interim_setup", "interim_wifi", "interim_coins", "interim_shop"),
)


def crowded_table():
    """Five players in the Extreme Challenge with shop effects, each of another size and with a secret customer."""
    guest = {"reward": 12, "fine": 4, "needs": {"game": 2, "food+": 1}}
    players = [
        {"name": "아주 긴 이름을 가진 사람", "coins": 123, "size": n, "size_money": 2 * n, "secret_customers": [guest]}
        for n in range(5)
    ]
    players[4]["items"] = {"game": 2, "food+": 1}
    data = {"mode": "extreme", "shop_effects": True, "customers": [guest] * 3, "players": players}
    bought = interim_counts.to_param([interim_counts.InterimCounts(2, 1, 1, 9)] * 5)
    return f"score?sheet={to_param(read_sheet(json.dumps(data).encode()))}&interim={bought}"


@pytest.mark.parametrize(("lang", "scheme"), [("en", "light"), ("ko", "dark")])
def test_every_screen_fits_a_phone_and_suits_everyone(new_phone, lang, scheme):
    phone, url = new_phone(lang, color_scheme=scheme).open("score"), crowded_table()
    for screen in (*ENTRY, "overview", "result", "share", "picture", "interim_result"):
        phone.go(f"{url}&at={screen}")
        assert phone.has(f'#calc[data-at="{screen}"]')
        assert screen not in ENTRY or phone.page.evaluate(FITS), screen
        if screen in ("setup", "net", "served", "secret", "items.4", "overview", "result", "interim_result"):
            assert violations(phone) == [], screen
        for width, font in ((320, 16), (360, 32), (390, 16)):
            set_font_size(phone, font).page.set_viewport_size({"width": width, "height": 844})
            phone.assert_tidy()
            assert phone.page.evaluate(SMALL_TARGETS) + misfits(phone) == [], (screen, width)


def test_the_sandbox_fits_a_phone_follows_each_tap_and_leaves_the_result_alone(new_phone):
    phone = new_phone("en").open("score").tap("[data-do=example]")
    result = phone.text(".calc-ranking")
    phone.tap(".calc-to-sandbox")
    assert phone.page.locator(".sandbox-verdict").bounding_box()["y"] < 750
    for _ in range(3):  # with no pause, and with the shield against double taps in place
        phone.page.mouse.click(*(phone.page.locator("#sandbox-coins .is-plus").bounding_box()[axis] for axis in "xy"))
        phone.settle()
    assert phone.reload().text(".sandbox-standing p > b") == "40"
    phone.tap("#sandbox-size .is-plus").tap("#sandbox-size .is-plus")
    phone.page.locator(".sandbox-asked input").press_sequentially("12")
    assert phone.settle().text(".sandbox-standing p > b") == "47"  # 12 in place of the 5 that size 2 pays
    phone.assert_tidy()
    assert violations(phone) == [] and not misfits(phone)
    phone.page.go_back()
    phone.page.wait_for_selector(".calc-ranking")
    assert phone.text(".calc-ranking") == result
