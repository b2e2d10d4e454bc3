"""What every game must do, at every player count and with every combination of settings."""

import itertools
import random
from collections import Counter

import pytest

from explainer.catalog import GAMES
from explainer.engine.chance import shuffled
from explainer.engine.faults import FaultError
from explainer.engine.moves import Move
from explainer.games.belratti.rules.pictures import PICTURES
from explainer.text.strings import LANGUAGES, Words
from tests.support.play import every_table, random_game
from tests.support.sweeps import rounds, sweep

COUNTS = [(name, players) for name, game in GAMES.items() for players in game.rules.players]
MOST_MOVES = 5000


def belratti_holds(states):
    for state, _ in states:
        middle = state.shown or [painting.card for painting in state.submitted]
        places = (*state.hands, state.deck, state.discards, state.themes, state.points, state.fakes, middle)
        assert sorted(itertools.chain(*places)) == sorted(PICTURES)
        if state.review:
            assert sum(state.review.count(outcome) for outcome in ("match", "mismatch", "fake")) == state.order
            assert len(state.review.verdicts) == state.order + 4
        if state.phase == "order":
            assert {len(hand) for hand in state.hands} == {{3: 18, 4: 9, 5: 9, 6: 6, 7: 6}[len(state.hands)]}


def coins_told(event):
    """What an event says that a player gained or paid."""
    if event.key == "rewarded":
        return event.data["reward"].coins
    sign = {"paid": -1, "paid_all": -1, "interim_wifi": 1, "interim_sets": 1, "claimed": 1}.get(event.key, 0)
    return sign and sign * event.data["coins"]


def frenzy_holds(states):
    first = states[0][0]
    purses = [cafe.coins for cafe in first.cafes]
    top = {2: 6, 3: 6, 4: 8, 5: 10}[len(purses)]
    for state, events in states:
        cards = [*state.deck, *state.discards, *itertools.chain(*state.hands), *(gift.card for gift in state.gifts)]
        cards += [stall.card for stall in state.market if stall.buyer is None]
        cards += [played.card for played in state.trick if not played.taken]
        cards += [placed.card for cafe in state.cafes for placed in cafe.shop]
        assert Counter(card.id for card in cards) == Counter(c.id for c in state.box.cards.values() if c.number <= top)
        tiles = [*state.tile_row, *state.tile_pile, *(owned.tile for cafe in state.cafes for owned in cafe.tiles)]
        assert sorted(tile.id for tile in tiles) == sorted(state.box.tiles)
        guests = [*state.customers, *state.customer_pile, *state.looking, *itertools.chain(*state.secrets)]
        assert sorted(c.id for c in guests + [c for _, c in state.claimed]) == sorted(state.box.customers)
        for event in events:
            if change := coins_told(event):
                purses[event.data["seat"]] += change
        assert [cafe.coins for cafe in state.cafes] == purses
        assert all(cafe.coins >= 0 and cafe.tokens >= 0 and len(cafe.shop) <= cafe.capacity for cafe in state.cafes)
    assert not any(state.hands) and state.round == 10


@pytest.mark.parametrize(("name", "players"), COUNTS)
def test_play_ends_conserves_pieces_and_follows_the_flow(name, players):
    game = GAMES[name].rules
    edges = {(edge.source, edge.target) for edge in game.flow}
    for seed, settings in sweep(enumerate(every_table(game)), quick=3):
        spec = {"players": players, "seed": seed, **settings}
        states = list(itertools.islice(random_game(game, spec), MOST_MOVES))
        assert game.facts(states[-1][0])["over"], spec
        {"belratti": belratti_holds, "frenzy": frenzy_holds}[name](states)
        phases = [
            phase for state, events in states for phase in (*(e.phase for e in events), game.facts(state)["phase"])
        ]
        walked = {(a, b) for a, b in itertools.pairwise(phases) if a != b}
        assert phases[0] == "setup" and walked <= edges, spec


@pytest.mark.parametrize(("name", "players"), sweep(COUNTS, quick=4))
def test_every_event_and_refusal_has_a_rule_and_a_sentence(name, players):
    game, chance = GAMES[name].rules, random.Random(players)
    narrators = [GAMES[name].narrator(Words(lang), 0) for lang in LANGUAGES]
    for seed, settings in enumerate(chance.sample(list(every_table(game)), rounds(4))):
        earlier = [Move(9, "dance")]
        for state, events in random_game(game, {"players": players, "seed": seed, **settings}):
            offered = list(game.candidates(state))
            tried = offered + chance.sample(earlier, min(8, len(earlier)))
            earlier += chance.sample(offered, min(2, len(offered)))
            refusals = {(r.rule, r.key): r for move in tried if (r := game.check(state, move))}.values()
            assert all(move in offered for move in tried if not game.check(state, move))
            assert all(told.rule in game.rulebook.ids for told in (*events, *refusals))
            for words in narrators:
                assert all("{" not in s for s in (*map(words.event, events), *map(words.refusal, refusals)))


@pytest.mark.parametrize("name", GAMES)
def test_nonsense_moves_are_refused_with_a_rule(name):
    game, chance = GAMES[name].rules, random.Random(1)
    states = [state for state, _ in random_game(game, {"players": 4, "seed": 1})]
    moves = [move for state in states for move in game.candidates(state)]
    verbs = sorted({move.verb for move in moves})
    words = [*sorted({arg for move in moves for arg in move.args}), "", "-1", "９", "9" * 5000, "<b>"]
    for _ in range(rounds(6000)):
        state = chance.choice(states)
        move = Move(chance.randrange(-1, 6), chance.choice(verbs), tuple(chance.choices(words, k=chance.randrange(4))))
        refusal = game.check(state, move)
        assert refusal.rule in game.rulebook.ids if refusal else move in game.candidates(state)


def test_a_move_round_trips_through_its_text():
    assert Move.parse(" 2 submit  anchor spoon ") == Move(2, "submit", ("anchor", "spoon"))
    assert str(Move(2, "submit", ("anchor", "spoon"))) == "2 submit anchor spoon"


@pytest.mark.parametrize("text", ["", "2", "submit anchor", "-1 next", "² next", "12 next"])
def test_malformed_is_not_illegal(text):
    with pytest.raises(FaultError):
        Move.parse(text)


def test_a_shuffle_does_not_depend_on_the_order_that_it_is_given():
    assert shuffled(PICTURES, 7, "deck") == shuffled(reversed(PICTURES), 7, "deck") != shuffled(PICTURES, 8, "deck")
