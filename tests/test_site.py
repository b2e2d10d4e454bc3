"""Every page as a function, with no browser."""

import json
import random
from collections import Counter, deque
from urllib.parse import parse_qsl, quote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from explainer.catalog import GAMES, parse_tonight
from explainer.site.learn.step import step_page
from explainer.site.router import PATHS, answer, show, visit_to
from explainer.teaching.lessons.library import load_lesson, scenario_files
from explainer.text.strings import LANGUAGES, Words
from explainer.ui import art
from tests.support.pages import Parsed, drawn
from tests.support.sweeps import QUICK, rounds, sweep

MARKUP = '"><script>alert(1)</script><img src=x onerror=alert(1)>'
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["done", "at", "progress", "places.1", "games"]), inner)
    ),
    max_leaves=8,
)


def assert_harmless(html):
    page = Parsed(html)
    assert not any(
        tag == "script" or any(name.startswith("on") for name in attributes) for tag, attributes in page.tags
    )
    assert sum(tag == "h1" for tag, _ in page.tags) == 1


@pytest.mark.parametrize("lang", sweep(LANGUAGES))
def test_no_link_is_dead_or_loses_the_language(lang):
    """Follows every link from the home page. Pages with endless addresses are sampled, as are all in a quick run."""
    todo, seen, visited = deque([f"./?lang={lang}"]), set(), Counter()
    while todo:
        url = todo.popleft()
        path, _, query = url.partition("?")
        params = dict(parse_qsl(query))
        if path == "rules" and "rule" in params:
            assert params["rule"] in GAMES[params["game"]].rules.rulebook.ids or params["rule"].startswith("part."), url
        if params.get("lang") != lang:
            assert "tonight" in params, url  # only a host's link for the guests may change it
            continue
        kind = path, params.get("game"), *sorted(params)
        visited[kind] += 1
        if (QUICK or path != "learn" or "tonight" in params) and visited[kind] > rounds(3):
            continue
        shown = show(visit_to(url))
        page = Parsed(shown.html)
        assert shown.page.screen != "lost", url
        assert not any(Words(lang)(f"ui.unknown.{what}") in page.text for what in ("game", "lesson", "step", "rule")), (
            url
        )
        assert {src for src in page.values("src") if not src.startswith("data:")} <= art.art_files().keys(), url
        for _, attributes in page.tags:
            if (
                (href := attributes.get("href"))
                and "://" not in href
                and not href.startswith("notebook?")  # Streamlit draws it
                and "data-lang" not in attributes
                and href not in seen
            ):
                seen.add(href)
                todo.append(href)
    assert {path.removeprefix("./") for path, *_ in visited} == set(PATHS)


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize(
    ("url", "what"),
    [
        ("learn?game=chess", "game"),
        ("rules?game=chess", "game"),
        ("flow?game=chess", "game"),
        ("learn?game=frenzy&lesson=nope", "lesson"),
        ("learn?game=frenzy&lesson=setup&step=nope", "step"),
        ("rules?game=frenzy&rule=nope", "rule"),
        ("./?lang=fr", "lang"),
        ("learn?game=frenzy&tonight=frenzy-9", "tonight"),
        ("learn?game=" + "x" * 9000, "too_long"),
    ],
)
def test_an_unknown_part_of_a_link_gets_a_way_on_that_stays(url, what, lang):
    first = answer({"url": url, "languages": lang})
    again = answer({"url": first["url"], "languages": lang})  # the browser asks once more, with its memory
    assert Words(lang)(f"ui.unknown.{what}") in Parsed(first["html"]).text
    assert again["screen"] == first["screen"]


@pytest.mark.parametrize(
    ("url", "languages", "lang"),
    [("", "ko-KR,ko;q=0.9,en", "ko"), ("", "fr,ko;q=0.5", "ko"), ("", "fr", "en"), ("?lang=EN", "ko", "en")],
)
def test_the_link_then_the_browser_decides_the_language(url, languages, lang):
    assert visit_to(url, languages).t.lang == lang


@pytest.mark.parametrize("game", GAMES)
def test_the_rules_page_pairs_every_rule_and_shows_its_basis(game):
    page = drawn(f"rules?game={game}&lang=en")
    ids = GAMES[game].rules.rulebook.ids
    assert [a["id"] for tag, a in page.tags if tag == "article"] == list(ids)
    assert page.values("lang").count("ko") >= len(ids)
    assert page.text.count("Our reading") > len(GAMES[game].rules.rulebook.rulings)
    assert not drawn(f"rules?game={game}&lang=en&show=ko").text.count("Our reading.")


@pytest.mark.parametrize(("rule", "part"), [("", None), ("final.net", "part.final"), ("part.tie", "part.tie")])
def test_the_rules_open_folded_but_for_the_part_that_a_link_leads_to(rule, part):
    tags = drawn(f"rules?game=frenzy&rule={rule}").tags
    assert [a["id"] for tag, a in tags if tag == "details" and "open" in a] == ([part] if part else [])


@pytest.mark.parametrize("tonight", ["frenzy-2-all_repeats_drop.true", "frenzy-5", "belratti-3"])
def test_the_rules_draw_their_examples_on_a_table(tonight):
    classes = drawn(f"rules?tonight={tonight}").values("class")
    assert classes.count("example") == classes.count("table felt") == len(GAMES[tonight.partition("-")[0]].pictured)


def test_a_variant_is_taught_where_it_happens():
    url = "learn?game=frenzy&lesson=opening&step=ability&pick=game"
    assert not any("step=claim" in href for href in drawn(url).values("href"))
    assert any("step=claim" in href for href in drawn(url + "&tonight=frenzy-5-mode.challenge").values("href"))


def test_a_lesson_that_another_visitor_loaded_at_the_same_moment_has_its_place():
    twin = load_lesson(scenario_files("belratti")[0], GAMES["belratti"])
    assert "Belratti 1/7" in step_page(visit_to("learn"), twin, 0).body


def test_tonight_round_trips_and_drops_what_means_nothing():
    assert parse_tonight("frenzy-3-mode.extreme-fine_secret.false").settings["fine_secret"] is False
    assert str(parse_tonight("frenzy-3-fine_secret.false-short.true")) == "frenzy-3-short.true"
    assert [parse_tonight(text) for text in ("frenzy-6", "belratti-3-short.true", "frenzy-3-mode.extr", "")] == [
        None
    ] * 4


def test_fuzzed_links_give_a_page_and_no_markup():
    chance = random.Random(1)
    names = ["game", "lesson", "step", "pick", "hold", "rule", "show", "sheet", "players", "tonight", "lang", "q"]
    names += ["drill", "seed", "check", "play", "at"]
    values = [*GAMES, "setup", "done", "new", "1", "3", "-1", "²", "9" * 5000, "1.AAAAz", "\x00", "frenzy-2", MARKUP]
    for _ in range(rounds(1500)):
        params = {"game": chance.choice(list(GAMES))} | {n: chance.choice(values) for n in chance.sample(names, 3)}
        query = "&".join(f"{name}={quote(value)}" for name, value in params.items())
        assert_harmless(show(visit_to(f"{chance.choice([*PATHS, 'nope'])}?{query}&%ff=%ed%a0%80")).html)


@settings(derandomize=True, database=None, max_examples=rounds(300), deadline=None)
@given(st.sampled_from(PATHS), st.dictionaries(st.sampled_from(["id", "ops", "memory", "languages", "origin"]), JSON))
def test_fuzzed_messages_and_saved_progress_give_a_page(path, message):
    reply = answer({"url": f"{path}?game=belratti&lesson=setup", **message})
    assert not reply["screen"].endswith("/lost") and json.dumps(reply)
    assert_harmless(reply["html"])


@pytest.mark.parametrize("message", [None, 3, "x", [], {"url": "learn?game=\ud800", "ops": [["\ud800"], [], 3]}])
def test_a_message_of_the_wrong_shape_gives_a_page(message):
    assert not answer(message)["screen"].endswith("/lost")
