"""A tap counts only on the screen that the person saw, and quick choices on a slow line add up."""

import re
from urllib.parse import parse_qsl, urlsplit

import pytest

from explainer.catalog import GAMES
from explainer.games.frenzy.calculator.sheet.link import from_link
from explainer.teaching.practice.game import from_param
from tests.browser.test_score import control, name_players, standings
from tests.calculator import games
from tests.practice.sittings import address, record_of
from tests.support.phone import Phone

NEXT = ".calc-next"


def params(phone):
    return dict(parse_qsl(urlsplit(phone.page.url).query))


def middle(phone, selector):
    target = phone.page.locator(selector).first
    target.hover()
    box = target.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def stop_the_clock(phone):
    """From here the page's time passes only when the test says so, however slow the machine is."""
    phone.page.clock.pause_at(phone.page.evaluate("Date.now()") / 1000 + 60)


def answered(phone):
    phone.page.wait_for_selector("#site:not([data-busy])", state="attached")


class SlowLine:
    """Holds back every message until the end of the `with` block."""

    def __init__(self, phone):
        self.phone, self.held, self.open = phone, [], False

    def __enter__(self):
        self.phone.page.route("**/exchange", lambda route: route.continue_() if self.open else self.held.append(route))
        return lambda selector: self.phone.page.locator(selector).first.click()

    def __exit__(self, *_):
        self.open = True
        for route in self.held:
            route.continue_()
        answered(self.phone)


@pytest.fixture
def phone(new_phone):
    """With a clock that a test can stop."""
    phone = new_phone()
    phone.page.clock.install()
    yield phone
    assert not phone.errors


def double_tap(phone, selector, gap):
    """Returns the address after the first half."""
    x, y = middle(phone, selector)
    stop_the_clock(phone)
    phone.page.mouse.click(x, y)
    answered(phone)
    once = phone.page.url
    phone.page.clock.run_for(gap)
    assert phone.page.evaluate("([x, y]) => document.elementFromPoint(x, y).id", [x + 6, y - 6]) == "shield"
    phone.page.mouse.click(x + 6, y - 6)
    answered(phone)
    return once


@pytest.mark.parametrize(
    ("url", "selector", "gap"),
    [
        ("score", NEXT, 120),
        ("score?at=coins", NEXT, 350),
        ("learn?game=belratti&lesson=setup", ".tap", 200),
        ("practice?game=frenzy&check=1&seed=2&answers=cdcad&at=5", ".next", 350),
        (address(record_of("frenzy-4", 1)), ".in-play .tap", 200),
    ],
    ids=["set-up", "coins", "lesson", "check", "game"],
)
def test_a_double_tap_is_one_tap(phone, url, selector, gap):
    before = phone.open(url).page.url
    once = double_tap(phone, selector, gap)
    assert before != once == phone.page.url


def test_a_double_tap_on_a_lessons_next_skips_no_step(phone):
    phone.open("learn?game=belratti&lesson=setup").tap('[data-target="card:sailboat"]')
    assert double_tap(phone, ".next", 250) == phone.page.url
    assert "step=roles&" in phone.page.url


@pytest.mark.parametrize(
    ("url", "selector", "made"),
    [
        ("score", '[data-do="setting shop_effects 1"]', '[data-do^=setting][aria-pressed="true"]'),
        ("score?at=served", '[data-do="set met.0.0 1"]', '.calc-switch[aria-pressed="true"]'),
        ("score?at=secret", '[data-do="customer secret.0.0"]', ".calc-secret"),
        ("host?game=frenzy", "[aria-checked]", '[aria-checked="true"]'),
    ],
    ids=["setting", "tick", "secret customer", "host"],
)
def test_a_double_tap_on_a_switch_or_on_add_counts_once(phone, url, selector, made):
    phone.open(url)
    double_tap(phone, selector, 200)
    assert phone.page.locator(made).count() == 1


def test_five_players_are_scored_on_a_short_phone_with_every_tap_doubled(phone):
    """The second tap falls on the same spot 130 ms later. A digit of an amount is left single: it shows in its box."""
    phone.page.set_viewport_size({"width": 390, "height": 720})
    name_players(phone.open("score").tap(control("players 5")), "ABCDE")
    stop_the_clock(phone)
    for op in games.FIRST_GAME:
        box = phone.page.locator(control(op)).first.bounding_box()
        assert box["y"] >= 0 and box["y"] + box["height"] <= 720, op
        for pause in (430,) if re.fullmatch(r"key \d", op) else (130, 430):
            phone.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
            answered(phone)
            phone.page.clock.run_for(pause)
    assert standings(phone) == list(zip("12345", "CBAED", ["55", "47", "43", "30", "26"], strict=True))


def test_a_switch_lets_its_neighbour_be_ticked_at_once_and_itself_a_moment_later(phone):
    phone.open("score?at=served")
    first, second = (middle(phone, f'[data-do="set met.0.{face_up} 1"]') for face_up in (0, 1))
    stop_the_clock(phone)
    for place, pause in ((first, 50), (second, 500), (second, 0)):
        phone.page.mouse.click(*place)
        answered(phone)
        ticked = phone.page.locator('.calc-switch[aria-pressed="true"]').count()
        assert ticked == (2 if pause == 500 else 1)
        phone.page.clock.run_for(pause)


def test_a_late_answer_keeps_what_another_tab_stored_meanwhile(phone):
    phone.open("host?game=frenzy").tap(".chip:text-is('2')")
    with SlowLine(phone) as tap:
        tap(".chip:text-is('3')")
        other = Phone(phone.context, phone.site).open("host?game=belratti").tap(".chip:text-is('5')")
    games = other.page.evaluate("JSON.parse(localStorage.explainer)['places.1'].games")
    assert [games[game]["host"]["table"] for game in ("frenzy", "belratti")] == ["frenzy-3", "belratti-5"]


def test_a_quick_tap_elsewhere_counts_and_so_do_fifty_on_one_key(phone):
    phone.open("score")
    double_tap(phone, NEXT, 120)
    for key in ["1", "plus"] * 24 + ["1", "0"]:
        box = phone.page.locator(f'[data-do="key {key}"]').bounding_box()
        phone.page.mouse.click(box["x"] + 8, box["y"] + 8)
        if key == "1":
            answered(phone)
    answered(phone)
    assert from_link(phone.page.url).players[0].tally.coins == 34


def test_a_late_screen_takes_no_tap_until_it_can_have_been_seen(phone):
    phone.open("score")
    x, y = middle(phone, NEXT)
    stop_the_clock(phone)
    with SlowLine(phone):
        phone.page.mouse.click(x, y)
        phone.page.clock.run_for(700)
    box = phone.page.locator('[data-do="key 1"]').bounding_box()
    for _ in range(2):
        phone.page.mouse.click(box["x"] + 8, box["y"] + 8)
        phone.page.clock.run_for(300)
    answered(phone)
    assert from_link(phone.page.url).players[0].tally.coins == 1


def test_the_pad_writes_nothing_to_a_screen_that_is_on_its_way(phone):
    phone.open("score?at=coins")
    key = middle(phone, '[data-do="key 5"]')
    with SlowLine(phone) as tap:
        tap(NEXT)
        tap(NEXT)
        phone.page.mouse.click(*key)
    assert phone.text("h1") == "Net points"
    assert not from_link(phone.page.url).players[0].tally.net_points


def test_the_hosts_choices_add_up_and_are_copied(phone):
    phone.open("host?game=frenzy").tap(".picker summary")
    with SlowLine(phone) as tap:
        for selector in (".chip[lang=ko]", ".chip:text-is('2')", "[data-choice='mode 2']", "#copy-link"):
            tap(selector)
    phone.page.wait_for_selector("#toast:not(:empty)")
    copied = phone.page.evaluate("navigator.clipboard.readText()")
    assert copied.endswith("tonight=frenzy-2-mode.extreme&lang=ko")


def test_a_link_carries_the_choices_and_the_language_before_it(phone):
    phone.open("host?game=frenzy")
    with SlowLine(phone) as tap:
        tap(".chip:text-is('2')")
        tap(".checklist a")
    assert "/rules?" in phone.page.url and params(phone)["tonight"] == "frenzy-2"
    with SlowLine(phone) as tap:
        tap("a.language")
        tap(".top nav a")
    assert "/learn?" in phone.page.url and params(phone)["lang"] == "ko"


def test_a_practice_game_starts_with_every_choice(phone):
    phone.open("practice?game=frenzy&play=new").tap(".picker summary")
    with SlowLine(phone) as tap:
        for selector in (".chip:text-is('3')", "[data-choice='mode 2']", "[data-do=start]", "[data-do=start]"):
            tap(selector)
    assert str(from_param(params(phone)["play"], GAMES).tonight) == "frenzy-3-mode.extreme"


def test_a_search_chip_keeps_what_was_just_typed(phone):
    phone.open("search")
    with SlowLine(phone) as tap:
        phone.page.fill("#q", "wifi")
        tap("[data-choice='game frenzy']")
    assert params(phone) == {"game": "frenzy", "q": "wifi", "lang": "en"}


def test_waiting_taps_never_go_to_another_page(phone):
    phone.open("score?at=coins").tap(NEXT)
    with SlowLine(phone) as tap:
        first, *later = (f'[data-do="{op}"]' for op in games.counts("net_points", "569"))
        for selector in (first, ".calc-rule", *later):
            tap(selector)
    assert [player.tally.net_points for player in from_link(phone.page.url).players[:3]] == [5, 6, 9]


def test_two_links_in_a_row_open_only_the_second(phone):
    entries = phone.open("").page.evaluate("history.length")
    with SlowLine(phone) as tap:
        for path in ("rules", "rules", "host"):
            tap(f".top a[href^={path}]")
    assert "/host?" in phone.page.url and phone.page.evaluate("history.length") == entries + 1
