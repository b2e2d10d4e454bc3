"""Frenzy's guide as a page: a whole game, and the ways into the calculator and back."""

import re
from dataclasses import replace

import pytest

from explainer.games.frenzy.calculator.sheet import interim_counts, link
from explainer.games.frenzy.calculator.sheet.interim_counts import InterimCounts
from explainer.games.table_guide import pack_taps
from explainer.pages.site import show, visit_to
from tests.support.pages import Parsed

NAMES = ("민지", "<b>Jo</b>", "Sam")


class Phone:
    def __init__(self, url):
        self.memory = {}
        self.go(url)

    def go(self, url, *ops):
        self.shown = show(replace(visit_to(url), memory=self.memory, ops=ops))
        self.memory = {**self.memory, **self.shown.page.remember}
        self.url = self.shown.visit.url(self.shown.visit.path, **self.shown.page.params)
        self.page = Parsed(self.shown.page.body)
        self.text = " ".join(self.page.text.split())
        return self

    def find(self, name):
        return next((attributes for _, attributes in self.page.tags if attributes.get("id") == name), None)

    def press(self, name):
        found = self.find(name)
        return self.go(found["href"]) if "href" in found else self.go(self.url, tuple(found["data-do"].split()))

    def tell(self, *taps):
        for tap in taps:
            assert f"tell {tap}" in self.page.values("data-do")
            self.go(self.url, ("tell", *tap.split()))
        return self

    def to_scoring(self):
        """Returns how many taps it took."""
        taps = 0
        while not self.find("guide-score"):
            self.press("guide-next")
            taps += 1
        return taps


def begun(tonight="frenzy-3", lang="en"):
    phone = Phone(f"table?game=frenzy&tonight={tonight}&lang={lang}")
    return phone.go(phone.url, *(("name", str(seat), name) for seat, name in enumerate(NAMES)), ("begin",))


def with_counts(phone, *coins):
    """The interim result, as if these coins and no cards had been entered."""
    counts = interim_counts.to_param([InterimCounts(coins=each) for each in coins])
    return phone.go(f"score?interim={counts}&lang=en")


@pytest.mark.parametrize(("tonight", "lang"), [("frenzy-2", "en"), ("frenzy-5-mode.challenge", "ko")])
def test_a_game_with_nothing_entered_takes_one_tap_a_phase(tonight, lang):
    phone = begun(tonight, lang)
    assert phone.to_scoring() == 1 + 10
    assert phone.tell("next interim 0").to_scoring() == 1 + 10 * 3


def test_the_short_game_goes_from_the_swap_to_the_first_trick():
    phone = begun("frenzy-2-short.true").press("guide-next")
    assert "Swap 4 with your opponent" in phone.text
    assert phone.to_scoring() == 1 + 10 * 3 and "Final scoring" in phone.text


def test_shop_cards_give_the_first_order_and_the_coins():
    phone = begun().tell("shop 0 5", "shop 1 2", "shop 2 3")
    assert "1 2 <b>Jo</b> 16 coins 2 3 Sam 17 coins 3 5 민지 18 coins" in phone.text


@pytest.mark.parametrize("lang", ["en", "ko"])
def test_a_trick_says_who_takes_what_and_why(lang):
    phone = begun("frenzy-3-short.true", lang).tell("shop 0 1", "shop 1 2", "shop 2 3", "next setup 0", "next swap 0")
    phone.tell("kind 0 game", "number 0 4", "kind 1 game", "number 1 6", "kind 2 food", "number 2 4")
    phone.tell("clerks 0 1", "clerks 2 1", "tens 0 10", "coins 0 14", "tens 2 10", "coins 2 11")
    said = {
        "en": "Sam 2 cards .* 민지 1 card .* Repeat <b>Jo</b> 2 tokens .* Sam wins the tie with 민지: .* fewer coins",
        "ko": "Sam 카드 2장 .* 민지 카드 1장 .* 겹침 <b>Jo</b> 토큰 2개",
    }
    assert re.search(said[lang], phone.text)


def test_the_scoring_gets_the_names_and_the_mode_and_leads_back_with_the_order():
    phone = begun("frenzy-3-mode.extreme-shop_effects.true")
    phone.to_scoring()
    params = phone.press("guide-score").shown.page.params
    sheet = link.from_param(params["sheet"])
    assert (params["at"], sheet.terms.mode, sheet.terms.shop_effects) == ("interim_setup", "extreme", True)
    assert tuple(player.name for player in sheet.players) == NAMES and len(sheet.customers) == 3

    assert "1 Sam 2 민지 3 <b>Jo</b>" in with_counts(phone, 7, 9, 4).press("calc-to-guide").text
    phone.to_scoring()
    params = phone.press("guide-score").shown.page.params
    assert (params["at"], link.from_param(params["sheet"])) == ("setup", sheet)


def test_an_order_with_an_open_tie_is_not_carried_back():
    phone = begun()
    phone.to_scoring()
    assert with_counts(phone, 7, 7, 4).press("calc-to-guide").find("guide-score")


def test_only_a_guide_that_waits_for_this_scoring_is_led_back_to():
    phone = begun()
    guide = phone.url
    assert not with_counts(phone, 7, 9, 4).find("calc-to-guide")
    phone.go(guide).to_scoring()
    assert not with_counts(phone, 7, 9).find("calc-to-guide")


def test_a_scoring_that_was_left_for_the_guide_goes_on_where_it_stopped():
    phone = begun()
    phone.to_scoring()
    guide = phone.url
    begun_at = phone.go(phone.press("guide-score").url.replace("interim_setup", "interim_food")).shown.page.params
    assert phone.go(guide).press("guide-score").shown.page.params == begun_at


def test_the_words_of_the_taps_in_saved_links_keep_their_meaning():
    taps = ["shop 0 4", "next setup 0", "number 0 3", "number 1 3", "right 1", "next reorder 1"]
    taps += [*(f"next buy {n}" for n in range(2, 11)), "opens 10", "next open 0", "next play 1", "next take 1"]
    taps += ["next action 1", "order 0", "kind 0 shop", "number 0 2", "kind 1 wifi", "number 1 2", "clerks 0 0"]
    taps += ["clerks 1 0", "tens 0 0", "coins 0 5", "tens 1 0", "coins 1 5", "size 0 1", "size 1 0"]
    phone = Phone(f"table?game=frenzy&lang=en&taps={pack_taps('frenzy-2', map(str.split, taps))}")
    assert "round 2 of 10" in phone.text and "First: Player 2" in phone.text


def test_an_answer_from_the_owners_rulebook_is_said_at_its_phase():
    phone = begun("frenzy-3-short.true-replace_pays.false").tell("next setup 0", "next swap 0", "next play 1")
    assert "A replacing card gives no reward." in phone.text
