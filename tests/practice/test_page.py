import html
import json
import re
from dataclasses import replace
from itertools import islice
from pathlib import Path
from random import Random

import pytest

from explainer.catalog import GAMES
from explainer.games.frenzy.module import frenzy
from explainer.games.frenzy.rules.box import PRACTICE
from explainer.site.practice.moves import PlayAddress
from explainer.site.practice.story import LOG_PAGE
from explainer.site.router import visit_to
from explainer.state.packing import pack
from explainer.teaching.practice import position
from explainer.teaching.practice.game import LINK_VERSION, MAX_MOVES, from_param, to_param
from explainer.teaching.practice.position import position_of, step_of
from explainer.text.strings import Words
from tests.practice.sittings import address, every_table, record_of, records, shown
from tests.support.sweeps import rounds

t = Words("en")
FIXTURES = json.loads((Path(__file__).parents[1] / "fixtures" / "practice-links.json").read_text(encoding="utf-8"))
FRENZY = record_of("frenzy-4", 7)
BELRATTI = record_of("belratti-4", 7)


def ops_on(page, cls=""):
    buttons = re.findall(r'<button class="([^"]*)"[^>]* data-do="([^"]*)"', page.html)
    return [html.unescape(op) for classes, op in buttons if not cls or cls in classes.split()]


def record_in(page):
    return from_param(visit_to(page.url).params["play"], GAMES)


def says(page, key, **values):
    return t(key, **values) in html.unescape(page.html)


def test_start_deals_a_new_game_at_the_chosen_table():
    url = "practice?game=frenzy&play=new&table=frenzy-2-short.true&tonight=frenzy-5"
    games = [record_in(shown(url, "start", "start")) for _ in range(3)]
    assert {str(practice.tonight) for practice in games} == {"frenzy-2-short.true"}
    assert len({practice.seed for practice in games}) == 3
    assert record_in(shown("practice?play=new&tonight=belratti-6", "start")).tonight.players == 6
    assert record_in(shown("practice?game=frenzy&play=new&tonight=belratti-6", "start")).tonight.players == 4


@pytest.mark.parametrize("game", GAMES)
def test_whole_games_can_be_played_by_tapping_what_the_page_offers(game):
    """Mostly the hinted piece, else any piece, in both languages. So every prompt and hint on the way has its words."""
    for seed, tonight in enumerate(Random(3).sample(every_table(game), rounds(8))):
        chance = Random(seed)
        page = shown(address(record_of(tonight, seed), "&hint=on", ("ko", "en")[seed % 2]))
        for _ in range(1000):
            if position_of(record_in(page)).over:
                break
            assert page.html.count("<h1") == 1
            assert len(ops_on(page, "hinted")) == 1 or "tried=" in page.url, page.url
            taps = ops_on(page, "hinted") if chance.random() < 0.7 else []
            page = shown(page.url, chance.choice(taps or ops_on(page, "tap") + ops_on(page, "held")))
        assert "afterwards" in page.html, page.url
        assert bool(re.search(r'href="score\?[^"]*sheet=', page.html)) == (game == "frenzy")


def test_a_refusal_gives_its_rule_and_costs_nothing():
    page = shown(address(BELRATTI), f"move {PlayAddress(BELRATTI).stamp} order 8")
    assert record_in(page) == BELRATTI
    assert "An order is 2 to 7 pictures." in page.html
    assert "rule=order.count" in page.html.partition("coach-note refused")[2].partition("</div>")[0]
    assert shown(page.url).html == page.html


def test_a_doubled_or_stale_tap_makes_no_second_move():
    first, second, *_ = ops_on(shown(address(FRENZY)), "card")
    once = shown(address(FRENZY), first)
    assert len(record_in(once).steps) == 1
    assert shown(address(FRENZY), first, first, second).url == once.url
    assert shown(once.url, second).url == once.url
    (undo,) = ops_on(once, "undo")
    other = shown(address(FRENZY), second)
    assert shown(other.url, undo).url == other.url


def test_undo_takes_back_a_move_and_a_fast_forward():
    start = shown(address(FRENZY))
    for tap in (ops_on(start, "card")[0], *ops_on(start, "finish")):
        page = shown(start.url, tap)
        assert position_of(record_in(page)).over == tap.endswith("finish")
        assert shown(page.url, *ops_on(page, "undo")).html == start.html


def test_the_log_s_pages_hold_every_line_once_each_with_its_rule():
    practice = FRENZY.then("finish")
    events = position.whole_log(practice)
    pages = [shown(address(practice, f"&log={number + 1}")).html for number in range(-(-len(events) // LOG_PAGE))]
    rules = [re.findall(r"rule=([\w.]+)", page) for page in pages]
    assert max(map(len, rules)) == LOG_PAGE
    assert [rule for page in rules for rule in page] == [event.rule for event in events]
    assert shown(address(practice, "&log=last")).html == pages[-1]


def test_a_position_is_the_same_from_the_cache_as_after_a_restart():
    for tonight in ("belratti-5", "frenzy-5"):
        practice = list(records(tonight, 2))[-3]
        warm = shown(address(practice, "&hint=on")).html
        position._recent.clear()  # as after a restart
        assert shown(address(practice, "&hint=on")).html == warm


def test_the_cache_is_bounded():
    for seed in range(position.CACHED_POSITIONS + 20):
        position_of(replace(BELRATTI, seed=seed))
    assert len(position._recent) == position.CACHED_POSITIONS


def test_at_the_limit_only_undo_and_fast_forward_are_left():
    practice = next(practice for practice in records("belratti-4", 7) if position_of(practice).view.phase == "select")
    while len(practice.steps) < MAX_MOVES:
        position = position_of(practice)
        back = [move for move in position.offers() if move.verb == "unchoose"]
        practice = practice.then(step_of((back or position.offers())[0]))
    page = shown(address(practice, "&hint=on"))
    assert says(page, "practice.limit", n=MAX_MOVES)
    assert not ops_on(page, "tap")
    ended = shown(page.url, *ops_on(page, "finish"))
    assert "afterwards" in shown(ended.url).html
    assert says(shown(address(practice.then("finish").then("next"))), "practice.link.too_long")


@pytest.mark.parametrize(
    ("play", "cause"),
    [
        (to_param(FRENZY)[:-4], "damaged"),
        (to_param(FRENZY.then("buy nothing")), "damaged"),
        (to_param(BELRATTI.then("order 8")), "damaged"),
        (to_param(FRENZY.then("finish").then("finish")), "damaged"),
        (pack("frenzy-9 1 000000", LINK_VERSION), "damaged"),
        (pack(FRENZY.text, LINK_VERSION + 1), "newer"),
        ("1." + "a" * 7000, "too_long"),
    ],
    ids=range(7),
)
def test_a_broken_link_says_why_and_offers_a_new_game(play, cause):
    page = shown(f"practice?game=frenzy&play={play}")
    assert says(page, f"practice.link.{cause}")
    assert says(shown(f"practice?play={play}"), f"practice.link.{cause}")
    assert record_in(shown(page.url, *ops_on(page))).steps == ()


def test_a_link_made_with_another_box_is_not_another_game(monkeypatch):
    url, box = address(FRENZY), replace(PRACTICE, size_money=(0, 1, 2))
    monkeypatch.setitem(GAMES, "frenzy", frenzy(box))
    assert says(shown(url), "practice.link.other_cards")


@pytest.mark.parametrize("tonight", ["belratti-4", "frenzy-3-mode.challenge"])
def test_any_link_params_and_ops_give_a_page(tonight):
    chance, games = Random(4), list(records(tonight, 4))
    junk = [
        "",
        "<script>",
        "-1",
        "9" * 5000,
        "²",
        "on",
        "new",
        "last",
        "card:",
        "tile:t1",
        "do:ability",
        "joker:x",
        "가",
    ]
    for _ in range(rounds(300)):
        practice = chance.choice(games)
        words = junk + [word for move in position_of(practice).offers() for word in step_of(move).split()]
        words += [PlayAddress(practice).stamp] * 9 + ["go", "undo"]
        lines = practice.text.split("\n")
        if chance.random() < 0.3:
            lines[chance.randrange(len(lines))] = " ".join(chance.choices(words, k=chance.randrange(4)))
        more = f"&{chance.choice(['hold', 'tried', 'hint', 'log', 'table', 'game'])}={chance.choice(words)}"
        verbs = chance.choices(["move", "hold", "undo", "hint", "start", ""], k=chance.randrange(4))
        ops = [" ".join([verb, *chance.choices(words, k=chance.randrange(4))]) for verb in verbs]
        page = shown(
            f"practice?game={practice.tonight.game}&play={pack(chr(10).join(lines), LINK_VERSION)}{more}", *ops
        )
        assert page.html.count("<h1") == 1
        assert "<script" not in page.html


@pytest.mark.parametrize("fixture", FIXTURES, ids=lambda fixture: fixture["about"])
def test_links_already_shared_open_at_the_same_position(fixture):
    """If this fails, companions choose differently than they did. See "Companions" in docs/developer/extending.md."""
    position = position_of(from_param(fixture["play"], GAMES))
    facts = position.game.facts(position.state)
    assert {name: facts[name] for name in fixture["facts"]} == fixture["facts"]
    assert [getattr(card, "id", card) for card in position.view.hand] == fixture["hand"]


@pytest.mark.parametrize(("lang", "subject"), [("en", "Panda "), ("ko", "판다가 ")])
def test_a_line_of_news_names_its_player_once(lang, subject):
    lines = [
        line
        for practice in islice(records("frenzy-5", 1), 6)
        for line in re.findall(f"<span>({subject}.*?)</span>", str(shown(address(practice, lang=lang)).html))
    ]
    assert any(line.count(". ") for line in lines)
    assert {line.count(subject) for line in lines} == {1}


def test_a_quick_player_does_not_push_out_one_who_is_thinking(monkeypatch):
    monkeypatch.setattr(position, "CACHED_POSITIONS", 10)
    played = list(records("frenzy-5", 2))[:30]
    position._recent.clear()
    thinking = position_of(BELRATTI)
    for practice in played:
        position_of(practice)
    assert position_of(BELRATTI) is thinking
