"""A whole evening of each game, by taps alone: invitation, set-up, presenter, guide and result."""

import pytest

from tests.browser.test_picture import saved_picture
from tests.browser.test_score import do, standings
from tests.calculator.games import counts, keys
from tests.support.kept_site import with_the_server_gone

MOST_SCREENS = 60  # of the presenter, or of a stretch of the guide; past it, a test is going round in circles


def on_to(phone, step, goal):
    for _ in range(MOST_SCREENS):
        if phone.has(goal):
            return
        step()
    raise AssertionError(f"never reached {goal}: {phone.page.url}")


def invite_set_up_and_teach(phone, game, players):
    phone.go(f"host?game={game}")
    phone.tap(f".picker .chip:text-is('{players}')").tap("[data-choice='guests both']").tap("#copy-link")
    phone.page.wait_for_selector("#toast:not(:empty)")
    phone.go(phone.page.evaluate("navigator.clipboard.readText()").removeprefix(phone.site))
    assert phone.has("[data-page=learn] :is(.table .tap, a.answer)") and f"tonight={game}-{players}" in phone.page.url
    phone.page.go_back()
    phone.page.wait_for_selector(".checklist")

    for step in phone.settle().page.locator(".checklist button").all():
        phone.tap(f"[data-do='{step.get_attribute('data-do')}']")
    assert not phone.has(".checklist [aria-checked=false]")
    phone.assert_tidy()

    def next_slide():
        phone.page.keyboard.press("ArrowRight")
        phone.settle()

    phone.tap("#host-teach a.way").tap("#slide-next")
    assert phone.has(".presenter [lang=ko]") and phone.has(".presenter [lang=en]")
    on_to(phone, next_slide, ".remote a[href^='table']")
    phone.tap(".remote a[href^='table']")


def begin(phone, names):
    assert phone.page.locator(".guide-names input").count() == len(names)
    for seat, name in enumerate(names):
        phone.page.fill(f"#guide-name-{seat}", name)
    phone.settle().tap("[data-do=begin]")


def tell(phone, *taps):
    for tap in taps:
        phone.tap(f'[data-do="tell {tap}"]')


def names_in(phone, selector):
    return phone.page.locator(f"{selector} bdi").all_inner_texts()


def belratti_evening(phone):
    invite_set_up_and_teach(phone, "belratti", 4)
    begin(phone, ["민수", "Jo", "<b>", "수아"])
    for played, managers in enumerate([{"민수", "Jo"}, {"Jo", "<b>"}, {"<b>", "수아"}], 1):  # roles pass to the left
        assert set(names_in(phone, "[data-role=manager]")) == managers
        tell(phone, "order 7", "done submit", "done select", "team 5", "belratti 2", "done review")
        assert phone.page.locator(".gallery-side b").all_inner_texts() == [str(5 * played), str(2 * played)]
        if played < 3:
            assert not phone.has(".gallery-result")
            tell(phone, "done next")
    assert phone.has(".gallery-result img[src*=trophy]")  # Belratti's sixth card ends it, and 15 points win
    assert saved_picture(phone.tap("#gallery-picture summary")).format == "PNG"
    phone.assert_tidy()


def frenzy_evening(phone):
    def to_the_scoring():
        on_to(phone, lambda: phone.tap("#guide-next"), "#guide-score")
        phone.tap("#guide-score")
        assert [field.input_value() for field in phone.page.locator(".is-name input").all()] == ["Ann", "보라", "Cy"]
        do(phone, "next")

    invite_set_up_and_teach(phone, "frenzy", 3)
    begin(phone, ["Ann", "보라", "Cy"])
    tell(phone.tap("#guide-who"), "shop 0 3", "shop 1 1", "shop 2 2")
    assert names_in(phone, ".turn-row") == ["보라", "Cy", "Ann"]  # the lowest shop card starts
    tell(phone.tap("#guide-next").tap("#guide-who"), "number 1 5", "number 2 2", "number 0 6")
    assert names_in(phone, ".turn-row") == ["Cy", "보라", "Ann"]  # low numbers buy first

    to_the_scoring()
    for field, digits in {"wifi": "310", "games": "001", "food": "001"}.items():
        do(phone, *(f"set interim.{seat}.{field} {digit}" for seat, digit in enumerate(digits)), "next")
    do(phone, *keys("5 9 2"), "next")
    phone.tap("#calc-to-guide")
    assert names_in(phone, ".turn-row") == ["Cy", "Ann", "보라"]  # the poorest first: 2 + 3, 5 + 6, 9 + 3

    phone.tap("#guide-next")
    tell(phone.tap("#guide-who"), "kind 2 game", "number 2 3", "kind 0 food", "number 0 6", "kind 1 wifi", "number 1 5")
    assert names_in(phone, ".turn-row") == ["Ann", "보라", "Cy"]  # high numbers rank first
    phone.assert_tidy()

    to_the_scoring()
    do(phone, *keys("20 15 10"), "next", *counts("net_points", "049"), "next")
    do(phone, *keys("10 3 13 5"), "next", "set met.0.0 1")
    on_to(phone, lambda: do(phone, "next"), "[data-do=zeros]")
    assert not phone.has(".calc-ranking")
    do(phone, "zeros")
    # Coins, net points and customers: 10 + 28 − 3 − 5, 20 + 10 − 5, and 15 + 8 − 3 − 5.
    assert standings(phone) == [("1", "Cy", "30"), ("2", "Ann", "25"), ("3", "보라", "15")]
    do(phone, "go share", "go picture")
    assert saved_picture(phone).format == "PNG"
    phone.assert_tidy()


@pytest.mark.parametrize(("evening", "lang"), [(belratti_evening, "ko"), (frenzy_evening, "en")])
def test_a_whole_evening(new_phone, evening, lang):
    evening(new_phone(lang).open())


@pytest.mark.extended
def test_a_whole_evening_of_each_game_with_the_server_gone(new_phone):
    tab = with_the_server_gone(new_phone, kept_at="table", opened="")
    belratti_evening(tab)
    frenzy_evening(tab.go("./?lang=ko"))
    assert not tab.text("#offline")


def test_a_new_host_finds_each_part_of_the_evening_from_the_home_page(new_phone, public_site):
    phone = new_phone(site=public_site).open()
    phone.tap('.home .way[href^="host"]').tap('.game-box[data-game="frenzy"]')
    host = phone.page.url
    assert phone.has('[data-share*="frenzy-4"]') and phone.has(".checklist")
    assert phone.tap("#host-teach a.way").has(".presenter")
    phone.tap('.top [href^="search"]').page.fill("#q", "can I play the same kind")
    assert "Play a different kind" in phone.settle().text(".hits")
    with phone.context.expect_page() as aid:
        phone.open(host).tap('.way[href*="aid=1"]')
    assert "4 players" in aid.value.locator(".aid-card h2").first.inner_text()
    assert phone.tap('#host-score a[href^="score"]').page.locator(".is-name input").count() == 4
