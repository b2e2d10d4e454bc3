"""The site with no connection: the kept copy, its replacement, its failures, and taps that wait."""

import pytest

from explainer.text.strings import Words
from tests.browser.test_other_phones import CATCH_OTHER_APPS, KAKAOTALK
from tests.browser.test_score import do, five_friends, link, rush, standings, tallies, value
from tests.practice.sittings import address
from tests.practice.test_review import late_blunder, reviewed
from tests.support import servers
from tests.support.kept_site import new_tab, reaches, with_the_server_gone

LESSON = "learn?game=belratti&lesson=setup"
COPIES = "caches.keys().then(names => names.filter(name => name.startsWith('copy ')).length)"


def test_five_players_are_scored_in_a_new_tab_after_the_server_is_killed(new_phone):
    tab = with_the_server_gone(new_phone, kept_at="score", opened="score")
    five_friends(tab)
    assert not tab.text("#offline")
    assert standings(tab.go(link("three-way-tie")))[0][2] == "31"
    assert tab.go(LESSON).tap('[data-target="card:sailboat"]').has(".outcome.right")
    assert tab.page.evaluate("[...document.images].every(image => !image.complete || image.naturalWidth)")
    assert tab.go("flow?game=frenzy").has(".diagram svg") and "Wi-Fi" in tab.go("search?q=wifi").text("main")
    assert tab.page.evaluate("fetch(document.querySelector('[rel=manifest]').href).then(r => r.json())")["icons"]
    ended = address(late_blunder()[1])
    tab.go(ended).page.wait_for_selector(".play-from-here")
    assert tab.text(".moment .change") in reviewed(ended).html
    tab.assert_tidy()
    tab.page.goto(tab.site + "print?game=frenzy&players=4")
    tab.page.wait_for_selector("article.pad")


def test_a_lesson_does_not_fetch_the_offline_copy(new_phone):
    phone, asked = new_phone(saves_data=False), []
    phone.context.on("request", lambda request: asked.append(request.url.removeprefix(phone.site)))
    assert phone.open(LESSON).tap('[data-target="card:sailboat"]').has(".outcome.right")
    assert not [url for url in asked if url.startswith(("copy/", "service-worker"))]


@pytest.mark.extended
def test_a_phone_that_saves_data_is_asked_first_and_a_cut_download_carries_on(phone):
    asked = []
    phone.context.on("request", lambda request: asked.append(request.url))
    reaches(phone.open("score"), "none")
    assert not [url for url in asked if "/copy/" in url]
    phone.go("offline").page.wait_for_selector("[data-copy-status]:has-text('MB')", timeout=180_000)
    phone.context.route("**/copy/shell.txt", lambda route: route.fulfill(body="of another release"))
    reaches(phone.tap("[data-keep=start]"), "cut")
    assert "cut off" in phone.text("[data-copy-status]")
    phone.context.unroute("**/copy/shell.txt")
    reaches(phone, "ready").assert_tidy()
    reaches(phone.tap("[data-keep=remove]"), "none")
    assert phone.page.evaluate("caches.keys()") == []
    assert phone.page.evaluate("navigator.serviceWorker.getRegistrations().then(found => found.length)") == 0


@pytest.mark.parametrize(
    ("lack", "state"),
    [
        ("delete Navigator.prototype.serviceWorker", "tab_only"),
        ("Cache.prototype.put = () => Promise.reject(new DOMException('', 'QuotaExceededError'))", "full"),
    ],
)
def test_with_nowhere_to_keep_it_the_open_tab_still_scores(new_phone, lack, state):
    phone = new_phone(saves_data=False)
    phone.context.add_init_script(lack)
    reaches(phone.open("score?at=wages"), state)
    assert "until you close or reload this tab" in phone.text("#copy-status")
    phone.context.set_offline(True)
    do(phone, "set player.0.clerks 1")
    assert tallies(phone)[0].clerks == 1


@pytest.mark.extended
def test_a_home_screen_icon_keeps_the_copy_and_only_lasting_storage_is_called_kept(phone):
    phone.context.add_init_script(
        "navigator.standalone = true; navigator.storage.persist = async () => !!window.agrees"
    )
    reaches(phone.open(), "ready").go("offline")
    assert "until the browser clears it" in phone.text("[data-copy-status]")
    app = phone.page.evaluate("fetch(document.querySelector('[rel=manifest]').href).then(r => r.json())")
    assert app["display"] == "standalone"
    phone.context.add_init_script("window.agrees = true; navigator.storage.persisted = async () => true")
    phone.context.set_offline(True)
    assert "Kept on this phone" in reaches(phone.reload(), "ready").text("[data-copy-status]")


def test_in_kakaotalk_keeping_the_site_opens_the_phones_browser(new_phone):
    phone = new_phone(user_agent=KAKAOTALK)
    phone.context.add_init_script(CATCH_OTHER_APPS)
    reaches(phone.open("offline"), "in_app").page.locator("[data-keep=start]").dispatch_event("click")
    [address] = phone.page.evaluate("opened")
    assert address.startswith("kakaotalk://web/openExternal?") and "offline" in address


def test_an_old_browser_is_told_what_it_cannot_do(phone):
    t = Words("en")
    assert phone.open().page.is_hidden(".unfit")
    phone.context.add_init_script("delete window.DecompressionStream; delete Iterator.prototype.toArray")
    assert reaches(phone.open("offline"), "too_old").text("[data-copy-status]") == t("offline.status.too_old")
    phone.context.add_init_script("CSS.supports = () => false")
    assert t("offline.unfit.browser") in phone.open().text("body")
    phone.page.goto(f"{phone.site}notebook")
    assert t("offline.unfit.notebook") in phone.text("body")


@pytest.mark.extended
def test_a_new_release_replaces_the_copy_but_not_under_an_open_sheet(new_phone):
    port, shared = servers.free_port(), lambda tab: tab.go(LESSON).page.get_attribute("[data-share]", "data-share")
    with servers.explainer("--public-url", "https://old.example/", port=port) as server:
        first = reaches(new_phone(site=server.url, saves_data=False).open("score"), "ready")
    assert shared(first).startswith("https://old.example/")
    version = "caches.match('copy/manifest.json').then(r => r.json()).then(kept => kept.version)"
    old = first.page.evaluate(version)
    with servers.explainer("--public-url", "https://new.example/", port=port):
        second = new_tab(first, "score")
        for _ in range(600):
            if second.page.evaluate(version) != old:
                break
            second.page.wait_for_timeout(200)
        assert shared(first).startswith("https://old.example/")
    first.page.close()
    second.page.close()
    third = new_tab(first, "")
    assert shared(third).startswith("https://new.example/")
    assert third.page.evaluate(COPIES) == 1


def test_taps_after_a_link_that_got_no_answer_stay_on_their_page(phone):
    phone.open("score?at=coins").context.set_offline(True)
    rush(phone, "key 5", "key enter")
    phone.page.click('nav a[href^="score"]')
    rush(phone, "key 6", "key enter", "key 9")
    phone.context.set_offline(False)
    assert [tally.coins for tally in tallies(phone.settle())] == [5, 6, 9, 0]


def test_waiting_taps_outlast_the_tab_and_the_keys_rest_until_they_show(phone):
    phone.open("score?at=coins")
    do(phone, "key 1", "key 2", "key enter")
    phone.context.route("**/exchange", lambda route: route.abort())
    rush(phone, "key 8", "key enter", "key 1", "key 5")
    phone.page.wait_for_selector("#offline:has-text('saved on this device')")
    address = phone.page.url.removeprefix(phone.site)
    phone.page.close()
    tab = new_tab(phone, address)
    tab.page.wait_for_selector("main[inert]")
    tab.page.keyboard.type("8")
    phone.context.unroute("**/exchange")
    assert [tally.coins for tally in tallies(tab.settle())] == [12, 8, 15, 0] and not tab.has("main[inert]")
    assert value(new_tab(phone, address).settle(), "player.1.coins") != "8"  # they were applied once, and are gone


def test_with_storage_blocked_the_banner_promises_nothing(phone):
    phone.context.add_init_script("Storage.prototype.setItem = () => { throw new Error('blocked'); }")
    phone.open("score?at=coins").context.set_offline(True)
    rush(phone, "key 5")
    phone.page.wait_for_selector("#offline:has-text('Keep this tab open')")
