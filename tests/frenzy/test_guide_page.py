"""Frenzy's guide as a page: a whole game, and the ways into the calculator and back."""

import re
from dataclasses import replace

import pytest

from explainer.games.frenzy.calculator.sheet import link
from explainer.site.router import show, visit_to
from explainer.state.packing import pack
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
        """The guide asks for the order only once someone wants to know who is first."""
        for tap in taps:
            if not tap.startswith(("next", "end")) and self.find("guide-who"):
                self.press("guide-who")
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
    """The result of the interim scoring that is open, with these coins and no cards."""
    return phone.go(phone.url, *(("set", f"interim.{seat}.coins", str(n)) for seat, n in enumerate(coins))).go(
        phone.url, ("go", "interim_result"), ("zeros",)
    )


def at_interim(phone):
    phone.to_scoring()
    return phone.press("guide-score")


def named(phone, names, *ops):
    return phone.go(phone.url, *(("name", str(seat), name) for seat, name in enumerate(names)), *ops)


@pytest.mark.parametrize(("tonight", "lang"), [("frenzy-2", "en"), ("frenzy-5-mode.challenge", "ko")])
def test_a_game_with_nothing_entered_takes_one_tap_a_round(tonight, lang):
    phone = begun(tonight, lang)
    assert phone.to_scoring() == 1 + 10
    assert phone.tell("next interim 0").to_scoring() == 1 + 10


def test_the_short_game_goes_from_the_swap_to_the_first_trick():
    phone = begun("frenzy-2-short.true").press("guide-next")
    assert "Swap 4 with your opponent" in phone.text
    assert phone.to_scoring() == 1 + 10 and "Final scoring" in phone.text


def test_shop_cards_give_the_first_order_and_the_coins():
    phone = begun().tell("shop 0 5", "shop 1 2", "shop 2 3")
    assert "1 2 <b>Jo</b> 16 coins 2 3 Sam 17 coins 3 5 민지 18 coins" in phone.text
    assert phone.shown.page.announce == "First: <b>Jo</b>"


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
    assert with_counts(at_interim(begun()), 7, 7, 4).press("calc-to-guide").find("guide-score")


def test_only_a_guide_that_waits_for_this_scoring_is_led_back_to():
    phone = begun()
    guide = phone.url
    assert not with_counts(phone.go("score?at=interim_wifi&tonight=frenzy-3"), 7, 9, 4).find("calc-to-guide")
    phone.go(guide).to_scoring()
    assert not with_counts(phone.go("score?at=interim_wifi&tonight=frenzy-2"), 7, 9).find("calc-to-guide")


def new_game(phone, names):
    named(phone.go("table?game=frenzy&tonight=frenzy-4&lang=en"), names, ("begin",)).to_scoring()
    return phone


def test_a_sheet_made_apart_from_the_guide_passes_its_order_by_name():
    phone = with_counts(named(Phone("score?at=interim_setup&lang=en"), "ABCD"), 1, 2, 3, 4)
    sheet = phone.url
    assert "1 A 2 B 3 C 4 D" in new_game(phone, "DABC").go(sheet).press("calc-to-guide").text
    assert "another game's" in new_game(phone, "DABE").go(sheet).text


@pytest.mark.parametrize(("first", "second"), [("ABCD", "DABC"), ("ABCD", "ABCD"), ("", "")])
def test_the_sheet_of_an_earlier_guided_game_passes_no_order(first, second):
    phone = with_counts(new_game(Phone("./?"), first).press("guide-score"), 1, 2, 3, 4)
    sheet = phone.url
    assert "another game's" in new_game(phone, second).go(sheet).text
    assert phone.press("calc-to-guide").press("guide-score").shown.page.screen == "interim_setup"


def test_names_typed_on_the_guides_own_sheet_keep_their_seats():
    phone = with_counts(named(new_game(Phone("./?"), "").press("guide-score"), "ABCD"), 4, 3, 2, 1)
    assert "1 Player 4 2 Player 3" in phone.press("calc-to-guide").text


def test_finished_payouts_open_on_their_result_again():
    phone = begun()
    phone.to_scoring()
    guide = phone.url
    result = with_counts(phone.press("guide-score"), 7, 9, 4).shown.page.description
    phone.memory = {name: part for name, part in phone.memory.items() if not name.startswith("tab.")}
    assert (
        phone.go(guide).press("guide-score").shown.page.description == result == "Opening order: Sam, 민지, <b>Jo</b>"
    )


def test_home_continues_a_game_until_it_is_scored():
    phone = begun("frenzy-3-short.true-mode.challenge")
    phone.to_scoring()
    guide = phone.url
    assert guide in phone.go("rules?game=frenzy").go("./?lang=en").page.values("href")
    sheet = phone.go(guide).press("guide-score").go(phone.url, ("next", "setup"), ("key", "9"), ("go", "result")).url
    assert guide in phone.go("./?lang=en").page.values("href")
    assert "민지 wins" in phone.go(sheet, ("zeros",)).text
    assert guide not in phone.go("./?lang=en").page.values("href")


@pytest.mark.parametrize("lang", ["en", "ko"])
def test_a_round_that_was_not_entered_claims_no_order(lang):
    phone = begun("frenzy-3-short.true", lang).tell("next setup 0", "next swap 0", "order 2", "order 0")
    assert "1 Sam 2 민지 3 <b>Jo</b>" in phone.text
    assert "Sam" not in phone.press("guide-next").text.partition("Tonight")[0].partition("오늘")[0]
    assert "? 민지 ? <b>Jo</b> ? Sam" in phone.press("guide-who").text and not phone.page.has_class("turn-first")


@pytest.mark.parametrize(
    ("tonight", "taps", "last"),
    [
        ("frenzy-2", ["shop 0 1"], "shop 1 2"),
        ("frenzy-2", ["next setup 0", "number 0 3"], "number 1 4"),
        (
            "frenzy-2-short.true",
            ["shop 0 1", "shop 1 2", "next setup 0", "next swap 0", "kind 0 game", "number 0 4", "kind 1 food"],
            "number 1 6",
        ),
    ],
)
def test_the_main_button_waits_for_the_last_entry_of_a_round_that_was_begun(tonight, taps, last):
    phone = begun(tonight).tell(*taps)
    assert "data-do" not in phone.find("guide-next") and phone.find("guide-skip")
    assert phone.tell(last).page.has_class("turn-first") and "data-do" in phone.find("guide-next")


def test_a_name_pasted_from_a_contact_reaches_the_calculator_with_the_others():
    phone = at_interim(named(begun(), ["\u2068Mina Kim\u2069"]))
    sheet = link.from_param(phone.shown.page.params["sheet"])
    assert [player.name for player in sheet.players] == ["Mina Kim", *NAMES[1:]]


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
    saved = pack("\n".join(["frenzy-2", *taps]), 1)
    phone = Phone(f"table?game=frenzy&lang=en&taps={saved}")
    assert "Round 2 of 10" in phone.text and "First: Player 2" in phone.text


def test_an_answer_from_the_owners_rulebook_is_said_at_its_phase():
    phone = begun("frenzy-3-short.true-replace_pays.false").tell("next setup 0", "next swap 0")
    assert "A replacing card gives no reward." in phone.text
