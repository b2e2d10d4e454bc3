"""What the browser stores and sends: taps that outlast their tab, and memory or messages that are too large."""

import json

import pytest

from explainer.games.frenzy.calculator.sheet.link import from_link
from explainer.text.files import MAX_BYTES
from explainer.text.strings import Words
from tests.support import servers
from tests.support.phone import Phone

EN = Words("en")
FULL = "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }"


def enter_coins(phone, seat, coins):
    """Without waiting for an answer. The seats are entered in their order."""
    for key in (*str(coins), "enter"):
        phone.page.locator(f'.calc-main [data-do="key {key}"]').click()


def open_last_sheet(phone):
    return phone.tap(".calc-last")


def coins(phone):
    return [player.tally.coins for player in from_link(phone.page.url).players[:3]]


def another_tab(phone, url):
    return Phone(phone.context, phone.site).open(url)


def cut_off(phone):
    phone.page.route("**/exchange", lambda route: route.abort())


def close_with_taps_waiting(phone):
    phone.page.wait_for_selector("#offline:has-text('saved on this device')")
    address = phone.page.url
    phone.page.close()
    return address


@pytest.mark.extended
def test_the_last_sheet_has_the_taps_that_waited_while_the_server_was_stopped(new_phone):
    port = servers.free_port()
    with servers.explainer(port=port, env={"PATH": ""}) as server:
        phone = new_phone(site=server.url).open("score?at=coins")
        enter_coins(phone, 0, 5)
        phone.settle()
    enter_coins(phone, 1, 12)
    enter_coins(phone, 2, 7)
    address = close_with_taps_waiting(phone)
    with servers.explainer(port=port, env={"PATH": ""}):
        assert coins(open_last_sheet(another_tab(phone, "score"))) == [5, 12, 7]
        assert coins(another_tab(phone, address)) == [5, 12, 7]  # the closed tab, restored


def test_a_tab_that_was_already_open_sends_them_before_its_own_tap(phone):
    enter_coins(phone.open("score?at=coins"), 0, 5)
    other = another_tab(phone.settle(), "score")
    cut_off(phone)
    enter_coins(phone, 1, 12)
    close_with_taps_waiting(phone)
    assert coins(open_last_sheet(other)) == [5, 12, 0]


def test_continue_has_the_guides_taps_that_waited(new_phone, phone):
    def begun(phone):
        return phone.open("table?game=frenzy&players=3").tap('[data-do="begin"]')

    tell = '[data-do^="tell"]'
    expected = begun(new_phone()).tap(tell).text("main")
    cut_off(begun(phone))
    phone.page.wait_for_selector("#shield", state="hidden")
    phone.page.locator(tell).first.click()
    close_with_taps_waiting(phone)
    assert another_tab(phone, "./").tap("a.resume").text("main") == expected


def test_taps_that_were_answered_leave_nothing_to_send_again(phone):
    held = []
    phone.page.route("**/exchange", lambda route: held.append(route))
    phone.page.goto(phone.site + "score?at=coins")  # the first answer will add the language to this address
    enter_coins(phone, 0, 5)
    phone.page.unroute_all()
    assert coins(phone.settle()) == [5, 0, 0]
    assert phone.page.evaluate("localStorage['explainer.waiting']") == "{}"


def choose_file(phone, size):
    waiting = "document.querySelector('#site').hasAttribute('data-busy')"
    phone.page.set_input_files("[data-open]", {"name": "a.json", "mimeType": "text/plain", "buffer": b"x" * size})
    phone.page.wait_for_function(waiting)


def test_large_files_chosen_offline_go_one_by_one_and_later_taps_work(phone):
    statuses = []
    phone.page.on("response", lambda response: statuses.append(response.status))
    phone.open("score").context.set_offline(True)
    for _ in range(4):
        choose_file(phone, MAX_BYTES)
    phone.page.wait_for_selector("#offline:has-text('Keep this tab open')")
    phone.context.set_offline(False)
    assert "JSON" in phone.settle().text("main [role=alert]") and 413 not in statuses
    enter_coins(phone.go("score?at=coins"), 0, 5)
    assert coins(phone.settle()) == [5, 0, 0]


def test_what_a_proxy_refuses_is_left_out_once_and_the_taps_around_it_count(phone):
    refused = []

    def proxy(route):
        if len(route.request.post_data) < 100_000:
            return route.continue_()
        refused.append(len(route.request.post_data_json["ops"]))
        return route.fulfill(status=413, body="Request Entity Too Large")

    phone.open("score").context.set_offline(True)
    phone.page.locator("[data-edit]").nth(0).fill("Ana")
    phone.page.locator("[data-edit]").nth(1).fill("x" * 200_000)
    phone.page.locator("[data-edit]").nth(2).fill("Cy")
    phone.page.route("**/exchange", proxy)
    phone.context.set_offline(False)
    assert phone.settle().text("#toast") == EN("offline.browser.too_large") and refused.count(1) == 1
    names = [player.name for player in from_link(phone.page.url).players]
    assert (names[0], names[2]) == ("Ana", "Cy") and "x" not in names[1]


def test_an_edit_that_no_message_can_hold_is_refused_at_once(phone):
    phone.open("search").page.fill("#q", "," * 60_000)
    assert phone.settle().text("#toast") == EN("offline.browser.too_large")
    phone.page.fill("#q", "wifi")
    assert "q=wifi" in phone.settle().page.url


def test_memory_that_is_too_deep_or_too_large_costs_nothing_else(phone):
    junk = {
        "deep": '"x":' + "[" * 1500 + "]" * 1500,
        "deeper than a stack": '"x":' + '{"a":' * 50_000 + "1" + "}" * 50_000,
        "values": '"x":' + json.dumps([0] * 60_000),
        "names": ",".join(f'"k{n}":0' for n in range(60_000)),
        "long": '"x":' + json.dumps("가" * 400_000, ensure_ascii=False),
        "commas": '"x":' + json.dumps("," * 60_000),
    }
    enter_coins(phone.open("score?at=coins"), 0, 5)
    sound = phone.settle().page.evaluate("localStorage.explainer")
    for kind, entry in junk.items():
        for before in ("{", '"score":{'):  # beside the sheets' part, and inside it
            assert before in sound
            phone.page.evaluate(
                "text => { localStorage.explainer = text; sessionStorage.clear() }",
                sound.replace(before, f"{before}{entry},", 1),
            )
            assert coins(open_last_sheet(phone.go("score"))) == [5, 0, 0], kind
    assert not phone.errors and len(phone.page.evaluate("localStorage.explainer")) < 10_000


def test_a_page_says_at_once_that_the_browser_cannot_store(phone):
    phone.open("box?game=frenzy").page.evaluate(f"window.real = Storage.prototype.setItem; {FULL}; 0")
    assert not phone.text("#unsaved")
    phone.page.locator("input[data-edit]").first.fill("9")
    assert phone.settle().text("#unsaved") == EN("offline.browser.unsaved")
    assert "box=" in phone.page.url
    line = phone.page.locator("#unsaved").bounding_box()
    assert line["y"] + line["height"] < 20  # one line along the top edge
    assert phone.tap("a.language").text("#unsaved") == EN.other("offline.browser.unsaved")
    assert not phone.go("rules?game=frenzy&lang=en").text("#unsaved")
    enter_coins(phone.go("score?at=coins&lang=en"), 0, 5)
    assert phone.settle().text("#unsaved") == EN("offline.browser.unsaved")
    phone.page.evaluate("Storage.prototype.setItem = real; 0")
    enter_coins(phone, 1, 12)
    assert not phone.settle().text("#unsaved")
    assert coins(open_last_sheet(another_tab(phone, "score"))) == [5, 12, 0]
