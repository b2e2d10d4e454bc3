"""Scripted and random play."""

import random

from explainer.catalog import GAMES
from explainer.engine.game import apply, legal_moves
from explainer.engine.moves import Move
from explainer.engine.tonight import every_combination


class Table:
    """A game in progress: `table.play("0 order 2")`, then look at `state`, `facts` and `events`."""

    def __init__(self, game, **spec):
        self.game = GAMES[game].rules
        self.state, self.events = self.game.setup(spec)

    def play(self, *moves):
        self.events = ()
        for move in moves:
            self.state, events = apply(self.game, self.state, Move.parse(move))
            self.events += events
        return self

    def refusal(self, move):
        """The rule that refuses it, or None."""
        refusal = self.game.check(self.state, Move.parse(move))
        return refusal and refusal.rule

    def __getitem__(self, fact):
        return self.game.facts(self.state)[fact]

    def each(self, fact):
        return [self[f"{fact}.{seat}"] for seat in range(self["players"])]

    @property
    def rules(self):
        return [event.rule for event in self.events]


def random_game(game, spec):
    """Yields (state, events) from the deal to the end. A verb is drawn first, so that rare verbs come up."""
    chance = random.Random(spec["seed"])
    state, events = game.setup(spec)
    yield state, events
    while moves := legal_moves(game, state):
        verb = chance.choice(sorted({move.verb for move in moves}))
        state, events = apply(game, state, chance.choice([move for move in moves if move.verb == verb]))
        yield state, events


def every_table(game):
    return every_combination(game)
