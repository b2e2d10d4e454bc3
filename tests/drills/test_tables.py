"""Questions at a table: its count, its settings, none of the rules that it leaves out, and no pass for a guess."""

import re
from itertools import islice
from math import prod

import pytest

from explainer.catalog import GAMES, parse_tonight
from explainer.site.practice.drills.asked import Asked
from explainer.site.router import visit_to
from explainer.teaching.drills.dealing import offered, question_at
from explainer.teaching.drills.ready import Check
from tests.drills.test_drill_pages import onward, page, taps
from tests.drills.test_questions import assert_sound
from tests.support.sweeps import QUICK, sweep

TONIGHTS = [
    "belratti-3",
    "belratti-4-end_at.7-win_at.16",
    "belratti-5-joker_uses.2",
    "belratti-6",
    "belratti-7-wide_count.false-swap_exact.false",
    "frenzy-2",
    "frenzy-2-short.true-all_repeats_drop.true",
    "frenzy-3-reuse_tiles.true-replace_pays.false",
    "frenzy-3-mode.challenge-shop_effects.true",
    "frenzy-3-mode.extreme-extra_customers.3-fine_secret.false",
    "frenzy-4-mode.extreme-short.true-draft_tiles.true",
    "frenzy-5-upgraded_as_normal.false",
]


def kinds(tonight):
    return {drill.kind for drill in offered(GAMES[tonight.game], tonight)}


@pytest.mark.parametrize("name", TONIGHTS)
def test_every_question_is_dealt_at_the_table_and_is_right(name):
    tonight = parse_tonight(name)
    for kind in kinds(tonight):
        for seed in sweep(range(1, 13)):
            q = assert_sound(tonight.game, kind, seed, tonight, question_at)
            assert len(q.state.seats) == tonight.players, kind
            assert all(getattr(q.state.settings, setting) == value for setting, value in tonight.changed), kind


@pytest.mark.parametrize("name", TONIGHTS)
def test_every_option_at_a_table_can_be_tapped_and_is_explained(name):
    tonight = parse_tonight(name)
    for kind in kinds(tonight):
        for seed, lang in sweep([(seed, ("ko", "en")[seed % 2]) for seed in range(1, 5)]):
            links = taps(page(f"practice?game={tonight.game}&drill={kind}&seed={seed}&table={name}&lang={lang}").html)
            assert set(links) == {o.target for o in question_at(GAMES[tonight.game], kind, seed, tonight).options}
            for url in links.values():
                html = page(url).html
                assert 'class="outcome' in html and not re.search(r"[{}]|\((를|가|는|와|로)\)", html)


@pytest.mark.parametrize(
    ("name", "gone", "added"),
    [
        ("frenzy-2", "", ""),
        ("frenzy-5", "", ""),
        ("frenzy-2-short.true", "purchase buyer wifi sets opener", "short"),
        ("frenzy-4-mode.challenge", "customers", "claim"),
        ("frenzy-3-mode.extreme-shop_effects.true", "customers", "fines effect"),
        ("belratti-3", "", ""),
        ("belratti-7", "", ""),
    ],
)
def test_a_table_loses_the_rules_that_it_skips_and_is_always_asked_about_its_variants(name, gone, added):
    tonight = parse_tonight(name)
    course = GAMES[tonight.game]
    assert kinds(tonight) == {drill.kind for drill in offered(course)} - set(gone.split()) | set(added.split())
    for seed in range(1, 6):
        asked = {item.drill.kind for item in Check.of(course, seed, tonight).items}
        assert len(asked) == 8 and set(added.split()) <= asked <= kinds(tonight)


def test_belrattis_check_asks_when_a_joker_is_used_and_which_comes_back():
    for seed in range(1, 11):
        assert {"joker", "comeback"} <= {item.drill.kind for item in Check.of(GAMES["belratti"], seed).items}


@pytest.mark.parametrize("query", ["drill=hands", "check=2", "check=1"])
def test_a_new_question_takes_tonights_table_into_its_link(query):
    first = page(f"practice?game=belratti&{query}&tonight=belratti-6&lang=en")
    assert str(first.page.params["table"]) == "belratti-6"
    elsewhere = page(first.url.replace("tonight=belratti-6", "tonight=belratti-3")).html
    assert list(taps(elsewhere)) == list(taps(first.html)) and "this table: 6 players" in elsewhere


def test_a_released_question_leads_on_to_one_at_tonights_table():
    asked = page("practice?game=belratti&drill=hands&seed=7&tonight=belratti-6&lang=en").html
    assert "3 players sit down" in asked
    assert "6 players sit down" in page(onward(page(taps(asked)["number:18"]).html)).html


def test_a_released_check_has_the_kinds_that_it_had():
    for seed in range(1, 11):
        asked = {item.drill.kind for item in Check.of(GAMES["belratti"], seed, version=1).items}
        assert asked >= {"order", "submit", "team", "forger", "passing", "ending"} and not asked & {"joker", "comeback"}


HABITS = {
    "first": lambda options, label: options[0],
    "second": lambda options, label: options[1],
    "middle": lambda options, label: options[len(options) // 2],
    "last": lambda options, label: options[-1],
    "longest": lambda options, label: max(options, key=lambda option: len(label(option))),
}


def chance_of_passing(chances):
    """Of at most one miss."""
    misses = range(len(chances))
    return prod(chances) + sum((1 - chances[miss]) * prod(chances[:miss] + chances[miss + 1 :]) for miss in misses)


@pytest.mark.parametrize("name", TONIGHTS)
def test_a_check_is_not_passed_by_guessing_or_by_a_habit(name):
    tonight, visit = parse_tonight(name), visit_to("practice?lang=en")
    checks = [Check.of(GAMES[tonight.game], seed, tonight) for seed in sweep(range(1, 25))]
    for check in checks:
        rows = [item.question.options for item in check.items]
        assert chance_of_passing([sum(option.right for option in row) / len(row) for row in rows]) < 0.02
        for habit, pick in HABITS.items():
            asked = [Asked(visit, tonight.game, item.drill, item.question, None, tonight) for item in check.items]
            assert sum(pick(one.question.options, one.label).right for one in asked) < 7, habit


def test_a_deal_that_a_habit_would_pass_is_dealt_again():
    course, tonight = GAMES["belratti"], parse_tonight("belratti-4")
    found = (check for seed in range(1, 201) if (check := Check.of(course, seed, tonight)).items[0].seed != seed)
    redealt = list(islice(found, 1 if QUICK else None))
    assert redealt
    for check in redealt:
        assert max(check.answered(letter * 8).score for letter in "abcd") < 7
        assert all(item.question == question_at(course, item.drill.kind, item.seed, tonight) for item in check.items)
