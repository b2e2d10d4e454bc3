"""The last page of a practice game."""

import html
import re
from collections import Counter
from dataclasses import replace
from functools import cache
from random import Random

import pytest

from explainer.catalog import GAMES
from explainer.engine.game import legal_moves
from explainer.engine.moves import Move
from explainer.games.frenzy.practice import review, turning_points
from explainer.games.frenzy.practice.playouts import dealt_anew, played_out
from explainer.games.frenzy.practice.turning_points import doubt_about, findings
from explainer.games.frenzy.rules.game import RULES
from explainer.site.practice.moves import PlayAddress
from explainer.state.packing import pack
from explainer.teaching.practice.position import position_of, step_of, whole_log
from explainer.text.strings import Words
from tests.calculator.visitor import Visitor
from tests.practice.sittings import address, all_findings, record_of, records, shown
from tests.practice.test_page import record_in
from tests.practice.test_secrets import other_frenzy
from tests.support.sweeps import sweep

FRENZY = GAMES["frenzy"]
WORDS = FRENZY.narrator(Words("en"), 0)


def href(page, cls):
    return html.unescape(re.search(f'class="[^"]*{cls}" href="([^"]+)"', page.html)[1])


def next_part(page):
    return re.findall('data-auto="([^"]+)"', page.html)


def reviewed(url):
    page = shown(url)
    while ops := next_part(page):
        page = shown(page.url, *ops)
    return page


@cache
def late_blunder():
    """The game before and after a late move that the hint rates 10 coins too low, such as discarding a needed item."""
    for practice in (practice for seed in range(20) for practice in records("frenzy-3", seed)):
        position = position_of(practice)
        late = position.view.phase == "take" and position.view.round == 9
        for move in legal_moves(RULES, position.state, 0) if late else ():
            if (doubt := doubt_about(0, position.state, move)) and doubt.shortfall >= 100:
                return practice, practice.then(step_of(move)).then("finish")
    raise AssertionError


def test_a_review_arrives_in_parts_and_names_the_move_that_cost_most():
    before, ended = late_blunder()
    first = shown(address(ended))
    assert "<progress" in first.html and "own-score" in first.html
    page = reviewed(first.url)
    assert page.html.count("play-from-here") == 1 and "Your move:</b> Take" in page.html and "estimates" in page.html
    again = shown(href(page, "play-from-here"))
    assert record_in(again) == before and again.page.work != page.page.work
    assert shown(page.url).html == page.html and not page.page.remember


def test_a_repeated_op_or_a_broken_address_changes_no_review():
    _, ended = late_blunder()
    first = shown(address(ended))
    once = shown(first.url, *next_part(first) * 3)
    assert once.url == shown(first.url, *next_part(first)).url == shown(once.url, *next_part(first)).url != first.url
    assert shown(f"{first.url}&review=1.cutz").html == first.html
    older = pack(f"{PlayAddress(ended).stamp} 90 10", 1)  # totals of another search, which say nothing of this one
    assert shown(f"{first.url}&review={older}").html == first.html
    other = address(record_of("frenzy-2", 4, ("finish",)))
    assert shown(f"{other}&{re.search('review=[^&]+', once.url)[0]}").url == shown(other).url


def test_no_turning_point_is_claimed_where_there_is_none():
    page = shown(address(list(records("frenzy-3", 1))[-1]))
    assert "None found" in page.html and not next_part(page)
    seats = {"0": {"hand": [], "tokens": 2, "tiles": ["t18"]}, "1": {"hand": []}}
    state, _ = RULES.setup({"players": 2, "start": "action", "round": 10, "order": [0, 1], "seats": seats})
    doubt = doubt_about(0, state, Move(0, "pass"))  # the tile pays 2 coins, but breaks up a pair of tokens that pays 1
    found = findings([doubt], (), go_on=True)
    assert found.turning_points == () and found.totals[0] - found.totals[1] == 1


@pytest.mark.parametrize(
    ("on_the_real_deal", "on_other_deals", "gain"),
    [(8, 8, 8), (17, 8, 9), (12, 0, None), (0, 8, None)],
    ids=["costly", "costlier here", "merely unlucky", "no harm done"],
)
def test_a_turning_point_cost_something_in_this_game_and_on_average(
    on_the_real_deal, on_other_deals, gain, monkeypatch
):
    [doubt] = review.history(late_blunder()[1]).doubts

    def total(state, move, deal):
        return 30 if move == doubt.made else 30 + (on_other_deals if deal else on_the_real_deal)

    monkeypatch.setattr(turning_points, "played_out", total)
    assert [point.gain for point in all_findings([doubt])] == ([gain] if gain else [])


def test_a_discard_of_any_card_is_the_hint_s_own_move():
    positions = (position_of(practice) for seed in range(9) for practice in list(records("frenzy-4", seed))[:-1])
    choices = ((at, [move for move in at.offers() if move.verb == "discard"]) for at in positions)
    at, discards = next((at, moves) for at, moves in choices if moves[1:] and at.hint().move in moves)
    assert [doubt_about(0, at.state, move) for move in discards] == [None] * len(discards)


def test_the_costliest_move_is_found_among_many_that_the_hint_likes_less(monkeypatch):
    [doubt] = review.history(late_blunder()[1]).doubts
    doubts = [replace(doubt, step=n, made=Move(0, "take", (str(n),)), shortfall=20 - n) for n in range(20)]
    costs = {doubts[19].made: 12, doubts[3].made: 5, doubts[10].made: 7, doubts[0].made: 4}
    monkeypatch.setattr(turning_points, "played_out", lambda state, move, deal: 30 - costs.get(move, 0))
    assert [(point.doubt.step, point.gain) for point in all_findings(doubts)] == [(19, 12), (10, 7), (3, 5)]


@pytest.mark.parametrize(
    ("tonight", "seed"), [("frenzy-5", 5), ("frenzy-3-mode.extreme-short.true", 7), ("frenzy-2-short.true", 3)]
)
def test_another_deal_keeps_all_that_the_learner_saw_and_nothing_else(tonight, seed):
    for practice in list(records(tonight, seed))[:-1]:
        state, log = position_of(practice).state, whole_log(practice) if "short" in tonight else ()
        anew, other = dealt_anew(state, 1), other_frenzy(state, Random(0))
        assert RULES.view(anew, 0) == RULES.view(state, 0)
        if not state.settings.short:  # every purchase was made face up
            assert anew.hands == state.hands
            other = replace(other, hands=state.hands, deck=state.deck[::-1])
        assert dealt_anew(other, 1) == replace(anew, seed=-1)
        played = {event.data["card"] for event in log if event.key == "played"}
        assert not played & {card for hand in anew.hands for card in hand}
        cards = [card for group in (*anew.hands, anew.deck, anew.discards) for card in group]
        assert len(set(cards)) == len(cards) == sum(map(len, (*state.hands, state.deck, state.discards)))


@pytest.mark.parametrize("tonight", sweep(["frenzy-2-mode.challenge", "frenzy-4", "frenzy-3-short.true"]))
def test_a_playout_is_the_game_that_a_fast_forward_gives(tonight):
    start = position_of(record_of(tonight, 1))
    ended = position_of(record_of(tonight, 1, ("finish",)))
    assert played_out(start.state, start.hint().move) == ended.view.results[0].total


def test_tokens_that_never_had_a_tile_are_named():
    seats = {"0": {"hand": ["game1"], "tokens": 7}}
    state, _ = RULES.setup({"players": 2, "start": "opening", "round": 10, "seats": seats})
    [(key, data)] = review.facts(state, ())
    assert WORDS.say(f"review.fact.{key}", **data).endswith("so your 7 tokens paid only 3 coins.")


def test_the_customer_challenge_says_what_customers_paid_during_play():
    state, _ = RULES.setup({"players": 3, "mode": "challenge"})
    claimed = [(0, "c1"), (1, "c5"), (0, "c4"), (2, "c9")]  # they pay 6, 10, 7 and 16
    state = replace(state, claimed=tuple((seat, state.box.customers[name]) for seat, name in claimed))
    assert list(review.facts(state, ())) == [("claimed", {"own": 13, "most": 16})]


def test_the_review_leads_to_the_learner_s_cafe_in_the_sandbox_with_the_practice_size_card():
    ended = record_of("frenzy-4", 7, ("finish",))
    v = Visitor(href(shown(address(ended)), "to-calculator"))
    assert v.params["player"] == "0" and v.totals == [result.total for result in position_of(ended).view.results]
    assert v.do("set player.0.size 4").values("size_money")[0] == 12 and "data-edit" not in v.html
    assert "player.0.size 5" in v.html and "player.0.size 6" not in v.do("set player.0.size 5").html  # its last size


@pytest.mark.parametrize("game", GAMES)
def test_the_same_deal_starts_again(game):
    start = record_of(f"{game}-4", 7)
    assert record_in(shown(href(shown(address(start.then("finish"))), "same-deal"))) == start


@pytest.mark.parametrize("seed", sweep(range(8)))
def test_belratti_s_review_has_every_round_and_opens_the_costliest(seed):
    ended, rounds = record_of("belratti-5", seed, ("finish",)), []
    for event in whole_log(ended):
        if event.key == "ordered":
            rounds.append(Counter())
        elif rounds:
            rounds[-1][event.key] += 1
    page = shown(address(ended)).html
    folds = re.findall('<details class="fold moment"( open)?>(.*?)</summary>', page)
    assert [int(re.search(r"Team \+(\d)", fold)[1]) for _, fold in folds] == [one["match"] for one in rounds]
    costs = [one["mismatch"] + 2 * one["fake"] for one in rounds]
    assert [n for n, (is_open, _) in enumerate(folds) if is_open] == [costs.index(max(costs))]
    assert f"Round {costs.index(max(costs)) + 1} cost most" in page
    assert page.count('class="meant"') == sum(one["fake"] for one in rounds)  # each left a painting out
