"""What an owner answers from the printed rulebook: in links, in the rules, and between visits."""

import json
import re
from pathlib import Path

import pytest

from explainer.catalog import GAMES, parse_tonight
from explainer.engine.tonight import every_combination, lookups
from explainer.site.router import answer
from explainer.teaching.rules_text import rule_sections
from explainer.text.strings import LANGUAGES, Words
from tests.support.tab import Tab

LINKS = json.loads((Path(__file__).parent / "fixtures" / "rulebook_answers.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("link", LINKS)
def test_a_link_keeps_its_answers(link):
    tonight = parse_tonight(link)
    assert dict(tonight.answers) == LINKS[link] and str(tonight) == link


@pytest.mark.parametrize("code", ["", "0x", "2xxxx", "0xxxxx", "٠xxxx", "0xxxx-end_at.7"])
def test_cut_or_damaged_answers_are_not_read(code):
    assert parse_tonight(f"belratti-4-book.{code}") is None


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("start", ["belratti-4", "frenzy-4-mode.extreme"])
def test_every_answer_is_played_and_its_rule_says_so(start, lang):
    usual, label = parse_tonight(start), Words(lang)("rulebook.basis")
    for setting in lookups(usual.rules):
        for value in setting.values:
            tonight = usual.with_answer(setting.name, value)
            assert getattr(tonight.rules.setup(tonight.spec(1))[0].settings, setting.name) == value
            marked = {rule for rule, text in rule_sections(tonight.rules, lang, tonight).items() if label in text.body}
            assert marked == set(setting.lookup.rules)


def test_a_confirmed_default_replaces_our_doubt():
    tab = Tab().open("box?game=belratti").do("answer end_at 6").open("rules?game=belratti&show=en")
    assert "follows the host's rulebook: “Ends at 6 fakes”" in tab.text and "more than 6" not in tab.text
    assert "follows the host's" not in tab.open("box?game=belratti").do("answer end_at none").open("rules?").text


def test_a_house_rule_is_not_passed_off_as_the_rulebook():
    tonight = parse_tonight("belratti-4").with_answer("end_at", 6).with_setting("end_at", 7)
    assert not tonight.by_the_book("end.trigger") and tonight.with_setting("end_at", 6).by_the_book("end.trigger")
    assert "house rule instead: Ends at 7" in Tab().open(f"box?game=belratti&tonight={tonight}").text


def test_an_answer_about_a_variant_waits_for_it():
    tonight = parse_tonight("frenzy-4").with_answer("fine_secret", False)
    assert not tonight.changed and not tonight.by_the_book("final.secret")
    assert tonight.with_players(3).with_setting("mode", "extreme").settings["fine_secret"] is False


@pytest.mark.parametrize(("code", "fined"), [("1xxxx", "false"), ("0xxxx", "true")])
def test_the_calculator_has_the_answer_ready_for_that_variant(code, fined):
    reply = answer({"url": f"score?tonight=frenzy-4-book.{code}", "ops": [["mode", "extreme"]]})
    (switch,) = re.findall(r'<button [^>]*data-do="setting fine_secret ."[^>]*>', reply["html"])
    assert f'aria-pressed="{fined}"' in switch


def test_answers_outlast_a_friends_link_and_travel_in_the_invitation():
    tab = Tab().open("box?game=frenzy").do("answer reuse_tiles true", "answer all_repeats_drop false")
    assert "2 of 5 checked" in tab.open("rules?tonight=frenzy-2").open("box?game=frenzy").text
    invitation = re.compile(r"learn\?[^ ]*tonight=frenzy-4-reuse_tiles.true-book.x0x1x")
    assert invitation.search(tab.open("host?game=frenzy").text)


def test_local_settings_add_no_table_and_still_meet_every_other_value():
    rules = GAMES["frenzy"].rules
    tonights = every_combination(rules)
    assert len(tonights) == (2 + 4 * 2) * 2 * 3 * 2 * 2  # modes, shop effects, lengths, repeats, upgraded items
    for local in (setting for setting in rules.settings if setting.local):
        for other in (setting for setting in rules.settings if setting is not local):
            met = {(tonight[local.name], tonight[other.name]) for tonight in tonights}
            assert len(met) == len(local.values) * len(other.values)


def test_answers_that_only_confirm_can_be_passed_on():
    page = Tab().open("box?game=belratti").do("answer end_at 6").html
    assert re.search(r'data-copy="[^"]*box\?[^"]*tonight=belratti-4-book.0xxxx', page)
