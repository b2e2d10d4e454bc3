from dataclasses import replace
from random import Random

import pytest

from benchmarks.companions import belratti_row, frenzy_row, play
from explainer.catalog import GAMES
from explainer.engine.game import apply, legal_moves
from explainer.engine.moves import Move
from explainer.engine.tonight import Tonight
from explainer.games.belratti.talk import remarks
from explainer.games.frenzy.calculator.from_game import sheet_of
from explainer.games.frenzy.calculator.sheet import score
from explainer.games.frenzy.calculator.sheet.link import from_param, to_param
from explainer.games.frenzy.module import frenzy
from explainer.games.frenzy.rules.box import PRACTICE, Reward
from explainer.teaching.practice.position import advice_for, position_of
from tests.practice.sittings import every_table, record_of, records
from tests.support.sweeps import sweep

BELRATTI = GAMES["belratti"].rules


@pytest.mark.parametrize("game", GAMES)
def test_companions_play_legally_to_the_end_with_every_combination_of_settings(game):
    """The sitting applies each move through the engine's check, which raises on an illegal one."""
    tonights = every_table(game)
    assert {tonight.players for tonight in tonights} == set(GAMES[game].rules.players)
    for seed, tonight in sweep(enumerate(tonights), quick=8):
        end = position_of(record_of(tonight, seed, ("finish",)))
        assert GAMES[game].rules.facts(end.state)["over"], tonight


@pytest.mark.parametrize("game", GAMES)
def test_companions_cope_with_a_learner_who_does_anything(game):
    for seed, tonight in sweep(enumerate(Random(1).sample(every_table(game), 12))):
        *_, last = records(tonight, seed, Random(seed), whim=0.6)
        assert GAMES[game].rules.facts(position_of(last).state)["over"], tonight


@pytest.mark.parametrize("mode", sweep(["", "-mode.challenge", "-mode.extreme", "-short.true-shop_effects.true"]))
def test_a_frenzy_companion_clearly_beats_random_seats(mode):
    row = frenzy_row(f"frenzy-3{mode}", 10)
    assert row.companion_wins >= 0.7  # chance would give a third
    assert row.companion_score - row.random_score > 3 * row.error


def odd_box(seed):
    """A box with quite other values from the practice set's."""
    chance = Random(seed)

    def reward():
        return Reward(**{chance.choice(["coins", "tokens", "tiles", "size"]): chance.randrange(3)})

    cards = {
        name: replace(card, bought=reward(), placed=reward(), upgraded=reward(), net=chance.randrange(2))
        for name, card in PRACTICE.cards.items()
    }
    customers = {
        name: replace(customer, reward=chance.randrange(30), fine=chance.randrange(12))
        for name, customer in PRACTICE.customers.items()
    }
    return replace(PRACTICE, practice=False, cards=cards, customers=customers, size_money=(0, 1, 1))


@pytest.mark.parametrize("seed", sweep(range(3)))
def test_a_frenzy_companion_beats_random_seats_with_another_box(seed, monkeypatch):
    box = odd_box(seed)
    monkeypatch.setitem(GAMES, "frenzy", frenzy(box))
    row = frenzy_row("frenzy-3", 10)
    assert row.companion_score - row.random_score > 3 * row.error


@pytest.mark.slow
def test_belratti_companions_beat_a_random_team_in_an_evening_s_rounds():
    row = belratti_row(4, 10)
    assert row.companion_wins >= 0.7
    assert row.random_wins <= 0.1
    assert 4 <= row.rounds <= 10


def after(state, *moves):
    for move in moves:
        state, _ = apply(BELRATTI, state, Move.parse(move))
    return state


@pytest.fixture
def selecting():
    """Three players. Seat 2 has painted an anchor for the wave and a bus for the car."""
    fakes = ["banana", "bed", "cactus", "books"]
    spec = {"players": 3, "themes": ["water-wave", "automobile"], "hands": {"2": ["anchor", "bus"]}, "deck": fakes}
    painted = ("2 submit anchor water-wave", "2 submit bus automobile", "2 agree")
    return after(BELRATTI.setup(spec)[0], "0 order 2", *painted)


def test_a_manager_sorts_plain_matches_as_a_person_would(selecting):
    for _ in range(2):
        selecting = after(selecting, str(advice_for(GAMES["belratti"], selecting, 1).move))
    assert dict(selecting.chosen) == {"anchor": "water-wave", "bus": "automobile"}


def test_a_manager_takes_back_a_card_known_to_be_fake(selecting):
    state = after(selecting, "0 choose bed automobile", "0 ask bed")
    assert advice_for(GAMES["belratti"], state, 1).move == Move(1, "unchoose", ("bed",))


def test_painters_and_managers_say_what_link_they_saw(selecting):
    state = after(selecting, "0 choose anchor water-wave", "0 choose bed automobile", "0 confirm")
    to_a_manager = {(said.card, said.painter, said.manager) for said in remarks(BELRATTI.view(state, 0))}
    assert to_a_manager == {("anchor", 2, 1), ("bus", 2, None)}
    to_the_painter = {said.card: said for said in remarks(BELRATTI.view(state, 2))}
    assert to_the_painter.keys() == {"anchor", "bed"}
    assert to_the_painter["anchor"].tag in ("sea", "water")
    assert (to_the_painter["bed"].tag, to_the_painter["bed"].painter) == (None, None)


def test_the_learner_takes_both_roles_and_is_offered_every_joker():
    for players in BELRATTI.players:
        positions = map(position_of, records(Tonight(GAMES["belratti"].rules, players), 0))
        verbs = {move.verb for position in positions for move in position.offers()}
        assert verbs >= {"order", "retheme", "submit", "recount", "mark", "swap", "agree", "choose", "ask", "next"}


def test_a_painter_may_hand_over_without_giving_a_card():
    practice = next(r for r in records("belratti-6", 3) if position_of(r).heard)
    position = position_of(practice.then("go"))
    assert not position.view.mine
    assert legal_moves(BELRATTI, position.state, 0).count(Move(0, "agree")) == 1
    assert position_of(practice.then("go").then("agree")).view.phase == "select"


def test_a_finished_frenzy_game_scores_alike_through_the_calculator_s_link():
    tonights = Random(2).sample(every_table("frenzy"), 40)
    assert {tonight.settings["mode"] for tonight in tonights} == {"standard", "challenge", "extreme"}
    for seed, tonight in sweep(enumerate(tonights)):
        end = play(tonight, seed, companions=(0,) if seed % 2 else ())
        sheet = from_param(to_param(sheet_of(end, [f"P{seat}" for seat in end.seats])))
        assert score(sheet) == end.results, tonight
