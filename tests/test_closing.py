"""The end of a path: the whole game at tonight's table, on one screen."""

import pytest

from explainer.catalog import GAMES
from explainer.engine.tonight import every_tonight
from explainer.teaching.host_kit import host_kit
from explainer.teaching.rules_text import rulings
from explainer.teaching.whole_game import Teller
from explainer.text.strings import LANGUAGES, Words
from tests.support.pages import drawn
from tests.support.sweeps import sweep


def closing(tonight, lang="en"):
    return drawn(f"learn?lesson=setup&step=done&tonight={tonight}&lang={lang}")


@pytest.mark.parametrize(
    ("tonight", "said", "unsaid"),
    [
        ("belratti-3", ["deal 18", "2 managers and 1 painter", "with 6 or more", "15 or more"], ["who gives"]),
        ("belratti-7-end_at.7-win_at.16", ["deal 6", "4 managers and 3 painters", "with 7 or more"], ["15"]),
        ("frenzy-4", ["9–10", "−2, −1, −1, 1st", "16, 17, 18, 19 coins", "2 of level 2", "no fine"], ["third card"]),
        ("frenzy-2-short.true", ["7–10", "both cards", "Swap 4"], ["Construction", "Most Wi-Fi", "that you bought"]),
        ("frenzy-5-mode.extreme", ["one of each level"], ["no fine", "level 2"]),
        ("frenzy-3-mode.challenge", ["no fines", "Take a face-up customer"], ["fine if not", "Look at 2"]),
    ],
)
def test_it_says_what_holds_at_tonights_table_and_nothing_else(tonight, said, unsaid):
    text = closing(tonight).text.partition("Take the ready check")[0]
    assert [words for words in said if words not in text] == []
    assert [words for words in unsaid if words in text] == []


@pytest.mark.parametrize(
    ("game", "players", "elsewhere"),
    [
        ("belratti", 4, {"goal", "tips.themes", "tips.house"}),
        # The goal heads the page, the set-up words `build.tile`, and the rest need another table.
        ("frenzy", 5, {"goal", "build.tile", "final.shop", "final.adjustment", "players", "variant"}),
    ],
)
def test_every_rule_of_the_basic_game_has_a_line(game, players, elsewhere):
    module = GAMES[game]
    (tonight,) = (
        tonight for tonight in every_tonight(module.rules) if tonight.players == players and not tonight.changed
    )
    tell = Teller(Words("en"), host_kit(module, tonight))
    covered = {rule for part in (tell.setup(), *module.whole_game(tell)) for line in part.lines for rule in line.rules}
    assert [rule for rule in module.rules.rulebook.ids if not {rule, rule.split(".")[0]} & (covered | elsewhere)] == []


@pytest.mark.parametrize("game", GAMES)
def test_every_table_is_worded_in_full(game):
    for tonight in sweep(every_tonight(GAMES[game].rules), quick=40):
        for lang in LANGUAGES:
            tell = Teller(Words(lang), host_kit(GAMES[game], tonight))
            for part in (tell.setup(), *GAMES[game].whole_game(tell)):
                assert all(line.said for line in part.lines), (tonight, part.heading)
                assert [rule for rule in part.rulings if not rulings(tonight.rules, rule, lang, tonight)] == [], tonight
                assert not {rule for line in part.lines for rule in line.rules} & tonight.dropped, tonight


def test_a_learner_with_no_host_picks_the_count_and_the_kept_link_holds_it():
    page = drawn("learn?game=belratti&lesson=end&step=done&players=6&lang=en")
    assert "deal 6" in page.text and "players=6" in page.values("data-share")[0]
    assert sum("step=done&players=" in href for href in page.values("href")) >= 5
    wrong = drawn("learn?game=belratti&lesson=end&step=done&players=9&lang=en")
    assert "3–7 players" in wrong.text and "deal 9" in wrong.text
