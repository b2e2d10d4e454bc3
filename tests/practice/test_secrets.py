"""Change what the learner can't see, and the whole answer to the browser must stay the same."""

from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from explainer.site.practice.moves import PlayAddress, path_of
from explainer.site.router import answer
from explainer.state.packing import unpack
from explainer.teaching.practice import position
from explainer.teaching.practice.game import LINK_VERSION, to_param
from explainer.teaching.practice.position import position_of, step_of
from tests.practice.sittings import address, records
from tests.support.sweeps import sweep


def dealt_like(groups, pool):
    cards = iter(pool)
    return [tuple(islice(cards, len(group))) for group in groups]


def other_belratti(state, chance):
    """Other hands and deck, other intended themes and, among the shown cards, other fakes."""
    theirs = [painting for painting in state.submitted if painting.seat]
    mine = [painting for painting in state.submitted if not painting.seat]
    known = [painting for painting in theirs if painting.card in state.asked]
    secret = [painting for painting in theirs if painting not in known]
    pool = [card for hand in state.hands[1:] for card in hand] + list(state.deck)
    if state.shown:
        unknown = [card for card in state.shown if card not in state.asked and card not in [p.card for p in mine]]
        cards = chance.sample(unknown, len(secret))
    else:
        pool += [painting.card for painting in secret]
        cards = chance.sample(pool, len(secret))
        pool = [card for card in pool if card not in cards]
    chance.shuffle(pool)
    *hands, deck = dealt_like([*state.hands[1:], state.deck], pool)
    moved = [replace(painting, card=card) for painting, card in zip(secret, cards, strict=True)]
    meant = [replace(painting, theme=chance.choice(state.themes)) for painting in moved + known]
    return replace(state, hands=(state.hands[0], *hands), deck=deck, submitted=(*mine, *meant), seed=-1)


def other_frenzy(state, chance):
    """Other hands, deck, piles and secret customers. The latest purchases, and the interim's counts, are public."""
    public = {"buy": 1, "interim": 10}.get(state.phase, 0)
    hidden = [hand[: max(0, len(hand) - public)] for hand in state.hands[1:]]
    pool = [card for group in (*hidden, state.deck) for card in group]
    *hands, deck = dealt_like([*hidden, state.deck], chance.sample(pool, len(pool)))
    hands = [new + old[len(new) :] for new, old in zip(hands, state.hands[1:], strict=True)]
    unseen = [customer for group in (*state.secrets[1:], state.customer_pile) for customer in group]
    chance.shuffle(unseen)
    of_level = {level: iter([c for c in unseen if c.level == level]) for level in (1, 2, 3)}
    *secrets, pile = (tuple(next(of_level[c.level]) for c in g) for g in (*state.secrets[1:], state.customer_pile))
    return replace(
        state,
        hands=(state.hands[0], *hands),
        deck=deck,
        secrets=(state.secrets[0], *secrets),
        customer_pile=pile,
        tile_pile=state.tile_pile[::-1],
        seed=-1,
    )


def answers(practice, position):
    """With and without hints, with the hinted piece held, and with a refused move."""
    stamp, refused = PlayAddress(practice).stamp, [move for move in position.offers() if position.refusal(move)]
    taps = [[], [["hint", "on"]], [["hint", "on"], ["hold", stamp, *path_of(position, position.hint().move)[:1]]]]
    taps += [[["move", stamp, *step_of(move).split()]] for move in refused[-1:]]
    return [answer({"url": address(practice), "ops": ops}) for ops in taps]


@pytest.mark.parametrize(
    ("tonight", "seed", "change"),
    [
        ("belratti-3", 5, other_belratti),
        ("belratti-6", 5, other_belratti),
        ("frenzy-5", 5, other_frenzy),
        ("frenzy-3-mode.extreme-short.true", 7, other_frenzy),
    ],
)
def test_no_secret_changes_the_page(tonight, seed, change, monkeypatch):
    """The seeds are of games in which a rival takes a secret customer; the last line checks that."""
    chance, changed, played = Random(0), set(), list(records(tonight, seed))[:-1]
    drawn = sweep(played)
    for practice in played:
        real = position_of(practice)
        other = replace(real, state=change(real.state, chance), earlier=change(real.earlier, chance))
        assert other.view == real.view
        if practice in drawn:
            expected = answers(practice, real)
            assert "practice-game" in expected[0]["html"]
            with monkeypatch.context() as patch:
                patch.setitem(position._recent, practice.digest, other)
                assert position_of(practice) is other
                assert answers(practice, other) == expected
        names = ("hands", "deck", "secrets") if change is other_frenzy else ("hands", "deck")
        changed |= {name for name in names if getattr(real.state, name) != getattr(other.state, name)}
        if change is other_belratti and real.state.shown:
            was, now = ({p.card: p.theme for p in state.submitted} for state in (real.state, other.state))
            changed |= {"fakes"} if was.keys() != now.keys() else set()
            changed |= {"themes"} if any(now.get(card, theme) != theme for card, theme in was.items()) else set()
    assert changed >= ({"hands", "secrets"} if change is other_frenzy else {"hands", "deck", "fakes", "themes"})


def test_a_manager_s_link_and_log_hold_no_painter_s_intention():
    practice = next(practice for practice in records("belratti-4", 1) if position_of(practice).view.phase == "select")
    paintings = position_of(practice).state.submitted
    assert paintings
    assert not any(painting.card in unpack(to_param(practice), LINK_VERSION) for painting in paintings)
    assert not any(event.key == "meant" for event in position.whole_log(practice))
