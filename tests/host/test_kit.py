import pytest

from explainer.catalog import GAMES, parse_tonight
from explainer.engine.tonight import Tonight, every_combination
from explainer.site.print.rows import reference
from explainer.teaching.host_kit import host_kit
from explainer.text.strings import LANGUAGES, Words

EN = Words("en")


def guide_for(tonight):
    return host_kit(GAMES[tonight.game], tonight)


def checklist(tonight):
    kit = guide_for(parse_tonight(tonight))
    return " ".join(kit.say(EN, f"kit.setup.{step}") for step in kit.steps)


def script(tonight):
    return " ".join(line for lines in guide_for(parse_tonight(tonight)).script(EN).values() for line in lines)


@pytest.mark.parametrize(
    ("tonight", "lines"),
    [
        ("belratti-3", ["deal 18 to", "2 managers and 1 painter."]),
        ("belratti-4", ["deal 9 to", "2 managers and 2 painters"]),
        ("belratti-5", ["deal 9 to", "3 managers and 2 painters"]),
        ("belratti-6", ["deal 6 to", "3 managers and 3 painters"]),
        ("belratti-7", ["deal 6 to", "4 managers and 3 painters"]),
        ("frenzy-2", ["numbered 7–10", "other 30", ": −2, −1, 1st.", "take 16, 17 coins"]),
        ("frenzy-3", ["numbered 7–10", "other 30", ": −2, −1, 1st.", "take 16, 17, 18 coins"]),
        ("frenzy-4", ["numbered 9–10", "other 40", ": −2, −1, −1, 1st.", "2 of level 2"]),
        ("frenzy-5", ["all 50 cards", ": −2, −1, −1, 0, 1st.", "16, 17, 18, 19, 20 coins"]),
        ("frenzy-4-mode.challenge", ["one of each level"]),
        ("frenzy-4-mode.extreme-extra_customers.2", ["2 more: 5 in all"]),
        (
            "frenzy-3-short.true",
            ["Deal 10 cards", "Swap 2 with each", "Deal 4 action tiles", "shop card 3", "2 action tokens"],
        ),
        ("frenzy-2-short.true-draft_tiles.true", ["other 30", "Swap 4 with your opponent", "picking 4 tiles"]),
    ],
)
def test_the_setup_is_the_rules(tonight, lines):
    assert [line for line in lines if line not in checklist(tonight)] == []


@pytest.mark.parametrize(
    ("tonight", "said", "unsaid"),
    [
        ("belratti-4-end_at.7", "has 7 or more", "has 6"),
        ("belratti-4-win_at.16", "have 16 or more", "15"),
        ("frenzy-2", "takes both cards", "everyone else"),
        ("frenzy-4-short.true", "no buying", "construction"),
        ("frenzy-4-mode.challenge", "no fines", "fines for"),
        ("frenzy-4-mode.extreme", "even your secret ones", "fines for face-up"),
        ("frenzy-4-mode.extreme-fine_secret.false", "Secret ones never fine", "even your secret"),
        ("frenzy-4-all_repeats_drop.true", "even the first", "but repeated kinds drop"),
    ],
)
def test_the_script_follows_tonights_choices(tonight, said, unsaid):
    assert said in script(tonight) and unsaid not in script(tonight)


def tonights(game):
    rules = GAMES[game].rules
    alone = [{setting.name: setting.values[-1]} for setting in rules.settings]
    return [Tonight.of(rules, 4, chosen) for chosen in (*every_combination(rules), *alone)]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_choice_changes_what_the_host_reads_and_what_is_printed(game, lang):
    t, kits = Words(lang), [guide_for(tonight) for tonight in set(tonights(game))]
    read = {str([kit.script(t), [kit.say(t, f"kit.setup.{step}") for step in kit.steps]]) for kit in kits}
    assert len(read) == len(kits)
    assert len({str(reference(t, kit)) for kit in kits}) == len(kits)
