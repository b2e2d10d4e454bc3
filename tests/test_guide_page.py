"""/table's frame: the address as a save file, undo, names, the place in the memory, and broken links."""

import json
import re
from pathlib import Path
from urllib.parse import parse_qsl

import pytest

from explainer.site.guide.guided_game import MAX_TAPS, GuidedGame
from explainer.site.router import answer
from explainer.state.packing import pack
from explainer.text.strings import LANGUAGES, Words
from tests.support.pages import Parsed

STORED = json.loads((Path(__file__).parent / "fixtures/table_guide.json").read_text(encoding="utf-8"))
EN = Words("en")
LOST_ROUND = ("order 3", "done submit", "done select", "belratti 3", "done review")


class Phone:
    def __init__(self, url="table?game=belratti&tonight=belratti-5"):
        self.memory = {}
        self.open(url)

    def open(self, url, *ops):
        reply = answer({"url": url, "ops": list(ops), "memory": self.memory})
        assert not reply["screen"].endswith("/lost")
        self.url, self.html, self.screen = reply["url"], reply["html"], reply["screen"]
        self.memory = json.loads(json.dumps(self.memory | reply["remember"]))
        self.page = Parsed(self.html)
        self.text = " ".join(self.page.text.split())
        return self

    def tap(self, *ops):
        for op in ops:
            offered = {re.sub(r"(-after|(?<=undo)) \d+", "", words): words for words in self.page.values("data-do")}
            self.open(self.url, offered[op].split())
        return self

    def tell(self, *taps):
        return self.tap(*(f"tell {tap}" for tap in taps))

    def name(self, seat, name):
        return self.open(self.url, ["name", str(seat), name])

    def link(self, style):
        return next((a["href"] for _, a in self.page.tags if style in a.get("class", "").split()), None)


def test_a_stored_link_opens_the_same_moment():
    phone = Phone(STORED["link"])
    guided = GuidedGame.read(dict(parse_qsl(phone.url))["taps"])
    assert [" ".join(tap) for tap in guided.taps] == STORED["taps"]
    assert phone.screen == "table/belratti/submit" and "Round 3" in phone.text
    assert "Team 8 need 15" in phone.text and "Belratti 1 ends at 6" in phone.text  # 5, 2 and a correction
    assert "Managers Player 3 Anna Player 5 Painters 민지 Tom, Jr." in phone.text
    assert "New theme ×2" in phone.text and "Ask ×1" in phone.text
    assert "data-awake" in phone.html


def test_undo_goes_back_a_tap_at_a_time_and_keeps_the_names():
    phone = Phone().name(0, "Mina").tap("begin")
    first = phone.url
    assert phone.tell("joker theme", "order 4").tap("undo", "undo").url == first
    assert phone.tap("undo").screen == "table/belratti/" and "Mina" in phone.page.values("value")


def test_a_tap_sent_twice_ends_one_phase():
    phone = Phone().tap("begin").tell("order 4")
    assert phone.open(phone.url, *[["tell", "done", "submit"]] * 2).screen == "table/belratti/select"


def test_a_joker_with_several_uses_is_used_once_by_a_double_tap_and_again_by_a_later_one():
    phone = Phone("table?game=belratti&tonight=belratti-4-joker_uses.3").tap("begin")
    assert "New theme ×2" in phone.open(phone.url, *[["tell-after", "0", "joker", "theme"]] * 2).text
    assert "New theme ×1" in phone.tell("joker theme").text


@pytest.mark.parametrize("back", [(), ("back theme",)])
def test_a_round_that_is_corrected_is_no_longer_perfect(back):
    phone = Phone().tap("begin").tell("joker theme", "order 4", "done submit", "done select", "team 4", "done review")
    assert "A perfect round!" in phone.text
    phone.tell(*back, "amend team -1", "amend belratti +1")
    assert "Team 3 need" in phone.text and "Belratti 1 ends" in phone.text and "New theme Used" in phone.text
    assert "perfect" not in phone.text and "tell back theme" not in phone.page.values("data-do")


def test_a_correction_never_announces_a_perfect_round():
    phone = Phone().tap("begin").tell("joker theme", "order 4", "done submit", "done select", "team 3", "belratti 0")
    phone.tell("done review", "amend team +1")  # the point may be an earlier round's
    assert "A perfect round!" not in phone.text and "Was every pick right?" in phone.text


def test_a_game_keeps_its_own_table():
    phone = Phone().tap("begin")
    assert "tonight=belratti-5&" in phone.open(phone.url.replace("belratti-5", "belratti-3")).url


def test_home_continues_a_game_until_it_is_over():
    phone = Phone().name(1, "준").tap("begin").tell(*LOST_ROUND)
    url = phone.url
    phone.open(STORED["link"])  # looking at a friend's game costs nothing
    assert phone.open(phone.open("./?").link("resume")).url == url
    assert "Belratti wins" in phone.tell("done next", *LOST_ROUND).text
    assert not phone.open("./?").link("resume")


def test_a_new_game_leaves_the_old_one_until_its_first_tap():
    phone = Phone().tap("begin").tell(*LOST_ROUND)
    url = phone.url
    phone.open("table?game=belratti").tap("begin", "undo")
    assert phone.open(phone.link("resume")).url == url


def test_names_stay_text_and_outlive_a_smaller_count():
    phone = Phone().name(4, '<b x="1">&').name(0, "x" * 41)
    assert EN("guide.fault.long_name", name=40) in phone.text
    phone.open(phone.url.replace("belratti-5", "belratti-3"))
    phone.open(phone.url.replace("belratti-3", "belratti-5")).tap("begin")
    assert '<b x="1">&' in phone.text and "<b x=" not in phone.html


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize(
    ("taps", "fault"),
    [
        (STORED["link"].rpartition("=")[2][:-9], "damaged"),
        (pack("belratti-4\norder 9", 1), "damaged"),
        (pack("chess-2", 1), "damaged"),
        (pack("belratti-4", 2), "newer"),
        (pack("belratti-4" + "\nstop" * (MAX_TAPS + 1), 1), "too_long"),
    ],
)
def test_a_broken_game_says_why_and_keeps_the_names(taps, fault, lang):
    phone = Phone(f"{STORED['link'].rpartition('=')[0]}={taps}&lang={lang}")
    assert Words(lang)(f"guide.fault.{fault}") in phone.text and "민지" in phone.page.values("value")


def test_broken_names_cost_no_tap():
    phone = Phone(STORED["link"].replace("names=1.", "names=1.x"))
    assert EN("guide.fault.names") in phone.text and "Round 3" in phone.text
