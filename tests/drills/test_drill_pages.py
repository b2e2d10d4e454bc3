import json
import re
from html import unescape
from pathlib import Path
from urllib.parse import urlencode

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from explainer.catalog import GAMES
from explainer.engine.tonight import Tonight
from explainer.site.router import show, visit_to
from explainer.teaching.drills.dealing import drills_of, question
from explainer.teaching.drills.ready import Check
from explainer.teaching.host_kit import host_kit
from explainer.teaching.lessons.library import core_path
from explainer.teaching.lessons.showing import step_for_rule
from explainer.teaching.whole_game import Teller
from explainer.text.strings import Words
from tests.drills.oracle import VARIANTS
from tests.support.sweeps import rounds, sweep

KINDS = [(game, kind) for game in GAMES for kind in drills_of(GAMES[game]) if kind not in VARIANTS]
PINNED = json.loads((Path(__file__).parent / "links.json").read_text(encoding="utf-8"))


def page(url, **more):
    return show(visit_to(url, **more))


def taps(html):
    """Each answer's target, with its link."""
    return {target: unescape(url) for target, url in re.findall(r'<a [^>]*data-target="([^"]+)" href="([^"]+)"', html)}


def marked(html, mark):
    return set(re.findall(rf'class="[^"]*\b{mark}\b[^"]*"[^>]*data-target="([^"]+)"', html))


def onward(html):
    return unescape(re.search(r'class="button next" href="([^"]+)"', html)[1])


@pytest.mark.parametrize("lang", ["ko", "en"])
@pytest.mark.parametrize(("game", "kind"), KINDS)
def test_every_option_can_be_tapped_and_is_explained(game, kind, lang):
    for seed in sweep(range(1, 13)):
        q, html = (
            question(GAMES[game], kind, seed),
            page(f"practice?game={game}&drill={kind}&seed={seed}&lang={lang}").html,
        )
        links, right = taps(html), {option.target for option in q.options if option.right}
        assert set(links) == {option.target for option in q.options}
        assert not marked(html, "right")
        assert 'class="stamp"' not in html or kind not in ("team", "forger", "comeback", "rank"), "it gives no verdict"
        for target, url in links.items():
            answered = page(url).html
            assert ('class="outcome right"' in answered) == (target in right) == ('class="why"' not in answered)
            assert marked(answered, "right") == right
            assert marked(answered, "wrong") == {target} - right
            assert 'class="rule-link"' in answered and not taps(answered)
            assert f"seed={seed + 1}" in onward(answered)
            assert not re.search(r"[{}]|\((를|가|는|와|로)\)", answered)


@pytest.mark.parametrize("link", PINNED)
def test_released_links_ask_what_they_did(link):
    """links.json is a record, not a source of truth: test_questions.py checks that the answers are right."""
    assert re.findall(r'data-target="(?!back:)([^"]+)"', page(link).html) == PINNED[link].split()


def test_a_link_without_a_seed_brings_a_new_question_each_time():
    first = page("practice?game=frenzy&drill=rank")
    second = page("practice?game=frenzy&drill=rank", memory=first.page.remember)
    assert (first.page.params["seed"], second.page.params["seed"]) == (1, 2)


def test_a_question_says_when_it_leaves_out_tonights_variant():
    url = "practice?game=frenzy&lang=en&seed=1&tonight=frenzy-4-mode.challenge&drill="
    assert "uses the basic rules" in page(url + "customers").html
    assert "uses the basic rules" not in page(url + "rank").html


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("drill=chess", "the drill in that link"),
        ("drill=rank&seed=-3&pick=card:game1", "number in that link"),
        ("drill=rank&seed=3&table=frenzy-9&pick=card:game1", "table in that link"),
        ("drill=purchase&table=frenzy-2-short.true", "part of the game at this table"),
        ("drill=fines&seed=3", "part of the game at this table"),
        ("check=1&seed=x&answers=aaa", "number in that link"),
        ("check=1&seed=4&answers=a!a", "all the answers"),
        ("check=1&seed=4&answers=aaaaaaaaa", "all the answers"),
    ],
)
def test_a_bad_link_names_its_fault(query, message):
    html = page(f"practice?game=frenzy&lang=en&{query}").html
    assert message in html
    assert 'class="outcome' not in html


@pytest.mark.parametrize(
    ("game", "kind"), [(game, kind) for game, kind in KINDS if drills_of(GAMES[game])[kind].in_ready_check]
)
def test_the_ready_check_asks_only_what_the_core_path_teaches(game, kind):
    taught = {rule for lesson in core_path(GAMES[game]) for rule in lesson.scenario.teaches}
    closing = GAMES[game].whole_game(Teller(Words("en"), host_kit(GAMES[game], Tonight.usual(GAMES[game].rules))))
    first, *others = drills_of(GAMES[game])[kind].rules
    if kind == "money":  # released checks ask it, though the set-up is now only on the closing page
        assert {first, *others} <= set(host_kit(GAMES[game], Tonight.usual(GAMES[game].rules)).steps.values()) | {
            "setup.order"
        }
        return
    assert first in taught
    assert set(others) <= taught | {rule for part in closing for line in part.lines for rule in line.rules}


@pytest.mark.parametrize("game", GAMES)
def test_a_check_is_eight_different_kinds_and_checks_differ(game):
    checks = [tuple(item.drill.kind for item in Check.of(GAMES[game], seed).items) for seed in range(1, 31)]
    assert {len(set(kinds)) for kinds in checks} == {8}
    assert {kind for kinds in checks for kind in kinds} == {
        kind for kind in drills_of(GAMES[game]) if drills_of(GAMES[game])[kind].in_ready_check
    } - set(VARIANTS)


@pytest.mark.parametrize("missed", [(), (3,), (0, 7), tuple(range(8))])
@pytest.mark.parametrize("game", GAMES)
def test_a_check_ends_with_its_score_and_the_weak_rules(game, missed):
    url, weak = f"practice?game={game}&check=2&seed=5&lang=en", set()
    for place, item in enumerate(Check.of(GAMES[game], 5).items):
        option = next(option for option in item.question.options if option.right != (place in missed))
        weak |= set() if option.right else {option.rule or item.drill.rules[0]}
        answered = page(taps(page(url).html)[option.target])
        assert not taps(answered.html), "one try a question"
        assert page(answered.url).html == answered.html, "a reload keeps the place"
        url = onward(answered.html)
    html = page(url).html
    assert f"{8 - len(missed)} of 8 right" in html
    main_button = re.search('<a class="button" href="([^"]+)"', html)[1]
    assert ("play=new" in main_button) == (len(missed) <= 1)
    assert set(re.findall(r'data-rule="([^"]+)"', html)) == weak
    for rule in weak:
        lesson, step = step_for_rule(GAMES[game], rule)
        assert f"rule={rule}" in html and f"lesson={lesson.id}&amp;step={step}" in html
    assert f"game={game}&amp;check=2&amp;lang=en" in html and "play=new" in html


JUNK = st.text(max_size=12) | st.sampled_from(["0", "-1", "²", "９", "9" * 5000, "<script>x</script>", "number:3"])
PARAMS = st.fixed_dictionaries(
    {"game": st.sampled_from(list(GAMES)), "check": st.sampled_from("12")},
    optional={
        "drill": st.sampled_from([kind for _, kind in KINDS]) | JUNK,
        "seed": st.integers(-2, 1_000_002).map(str) | JUNK,
        "pick": JUNK,
        "table": st.sampled_from(["frenzy-2-short.true-mode.extreme", "belratti-3"]) | JUNK,
        "answers": st.text("abcdeZ", max_size=10) | JUNK,
        "at": st.integers(-1, 10).map(str) | JUNK,
        "tonight": st.sampled_from(["frenzy-2-short.true-all_repeats_drop.true", "belratti-7-joker_uses.3-end_at.7"]),
    },
)
MEMORY = st.none() | st.integers() | st.floats() | st.booleans() | JUNK | st.lists(st.integers())


@settings(derandomize=True, database=None, deadline=None, max_examples=rounds(200))
@given(PARAMS, MEMORY)
def test_any_address_gives_a_page(params, remembered):
    html = page("practice?" + urlencode(params), memory={"drill_seed.1": remembered}).html
    assert html.count("<h1") == 1
    assert "<script" not in html
