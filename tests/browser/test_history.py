"""Back, Forward, a reload and a later visit keep the place, the language and the work."""

import pytest

from tests.practice.sittings import address, record_of

CHECK = "practice?game=frenzy&check=1&seed=2&answers=cdcad"


def travel(phone, steps):
    phone.page.evaluate(
        "steps => new Promise(done => { navigation.oncurrententrychange = () => setTimeout(done, 50);"
        " history.go(steps); })",
        steps,
    )
    return phone.settle()


def top(phone):
    return phone.page.evaluate("scrollY")


def language(phone):
    return phone.page.get_attribute("html", "lang")


@pytest.mark.parametrize("url", ["rules?game=frenzy&rule=open.capacity", "search", "host?game=frenzy"])
def test_the_scroll_position_and_open_folds_come_back(phone, url):
    phone.open(url).page.evaluate("document.querySelector('details')?.setAttribute('open', ''); scrollTo(0, 900)")
    folds = phone.page.locator("details[open]").count()
    assert top(phone.go("rules?game=belratti")) == 0
    phone.page.evaluate("scrollTo(0, 500)")
    assert (top(travel(phone, -1)), phone.page.locator("details[open]").count()) == (900, folds)
    assert top(travel(phone, 1)) == 500
    assert top(travel(phone, -1).reload()) == 900


def test_the_chosen_language_holds_unless_a_link_names_another(phone):
    phone.open("").go("rules?game=frenzy&lang=en").tap("a.language")
    assert language(travel(phone, -1)) == "ko"
    assert language(phone.open("search")) == "ko"
    assert language(phone.open("host?game=frenzy&lang=en")) == "en"
    assert language(travel(phone.tap(".brand"), -1)) == "en"


def test_the_log_never_rewinds_a_game(phone):
    phone.open(address(record_of("frenzy-4", 1))).tap(".tool.hint")
    opening = phone.page.url
    latest = phone.tap(".whole-log").tap("[data-resume]").tap(".hinted").tap(".hinted").page.url
    assert opening != latest == travel(phone, -1).page.url

    travel(phone.tap(".whole-log"), -1)
    later = phone.tap(".hinted").tap(".hinted").page.url
    assert latest != later == travel(phone, 1).tap("[data-resume]").page.url


@pytest.mark.parametrize(("url", "selector"), [("score?at=coins", '[data-do="key 7"]'), (CHECK, "a[data-target]")])
def test_an_old_entry_shows_the_work_as_it_is_now(phone, url, selector):
    old = phone.open(url).page.url
    latest = phone.go("rules?game=frenzy").go(url).tap(selector).page.url
    assert old != latest == travel(phone, -2).page.url


def test_a_sheet_from_another_link_is_another_sheet(phone):
    first = phone.open("score?at=coins").tap('[data-do="key 7"]').page.url
    phone.open("score?at=wages").page.go_back()
    assert phone.ready().page.url == first


def test_the_summarys_links_land_on_the_rule_every_time(phone):
    in_view = "Math.abs(document.querySelector('[data-focus]').getBoundingClientRect().top) < 100 && scrollY > 0"
    phone.open("rules?game=frenzy")
    for _ in range(2):
        assert phone.tap(".summary a[href*='final.wages']").page.evaluate(in_view)
    phone.go("rules?game=frenzy&rule=open.capacity").tap(".chip[lang=ko]")
    assert "rule=open.capacity&show=ko" in phone.page.url and phone.page.evaluate(in_view)
