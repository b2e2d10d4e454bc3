"""A page is drawn with no memory and then asked again with it, and tabs share what is remembered."""

from tests.support.phone import Phone


def test_a_second_tab_with_the_hosts_link_offers_the_first_tabs_place(phone):
    phone.open("learn?game=belratti&lesson=order&step=talk")
    second = Phone(phone.context, phone.site).open("learn?game=belratti&lesson=setup&tonight=belratti-5")
    second.tap(".resume").page.wait_for_url("**lesson=order&step=talk&tonight=belratti-5*")
    second.assert_tidy()


def test_the_hosts_work_outlasts_a_fresh_load(phone):
    phone.open("host?tonight=frenzy-3&guests=ko").tap("[data-do='tick tiles']")
    phone.open("host?game=frenzy").page.wait_for_selector("[data-do='tick tiles'][aria-checked=true]")
    assert phone.page.get_attribute("#copy-link", "data-copy").endswith("tonight=frenzy-3&lang=ko")


def test_the_table_is_remembered_until_it_is_cleared(phone):
    phone.open("flow?tonight=frenzy-3-mode.extreme").page.wait_for_function("localStorage.explainer")
    phone.open("rules?game=frenzy").page.wait_for_url("**tonight=frenzy-3-mode.extreme*")
    phone.tap(".tonight button").page.wait_for_selector(".tonight", state="detached")
    assert "tonight" not in phone.page.url
    assert phone.page.evaluate("JSON.parse(localStorage.explainer)['tables.1']") == {"frenzy": ""}
    phone.assert_tidy()
