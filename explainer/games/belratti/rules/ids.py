"""The rule ids, and the source of each."""

from enum import StrEnum

from explainer.engine.game import Rulebook


class Rule(StrEnum):
    GOAL = "goal"
    SETUP_JOKERS = "setup.jokers"
    SETUP_HANDS = "setup.hands"
    SETUP_ROLES = "setup.roles"
    SETUP_SEATING = "setup.seating"
    SETUP_THEMES = "setup.themes"
    ROUND_PHASES = "round.phases"
    ROUND_TALK = "round.talk"
    ORDER_COUNT = "order.count"
    ORDER_TALK = "order.talk"
    SUBMIT_COUNT = "submit.count"
    SUBMIT_SHARE = "submit.share"
    SUBMIT_TALK = "submit.talk"
    SUBMIT_THEME = "submit.theme"
    SUBMIT_FAKES = "submit.fakes"
    SELECT_REVEAL = "select.reveal"
    SELECT_COUNT = "select.count"
    REVIEW_MATCH = "review.match"
    REVIEW_MISMATCH = "review.mismatch"
    REVIEW_FAKE = "review.fake"
    REVIEW_DISCARD = "review.discard"
    NEXT_REFILL = "next.refill"
    NEXT_ROLES = "next.roles"
    NEXT_THEMES = "next.themes"
    NEXT_DECK = "next.deck"
    END_TRIGGER = "end.trigger"
    END_WIN = "end.win"
    JOKER_USE = "joker.use"
    JOKER_THEME = "joker.theme"
    JOKER_COUNT = "joker.count"
    JOKER_SWAP = "joker.swap"
    JOKER_ASK = "joker.ask"
    JOKER_PERFECT = "joker.perfect"
    JOKER_REFRESH = "joker.refresh"
    TIPS_THEMES = "tips.themes"
    TIPS_HOUSE = "tips.house"


RULEBOOK = Rulebook(
    ids=tuple(rule.value for rule in Rule),
    rulings=frozenset({Rule.NEXT_DECK}),
    unraised=frozenset(
        {Rule.GOAL, Rule.ROUND_TALK, Rule.ORDER_TALK, Rule.SUBMIT_TALK, Rule.TIPS_THEMES, Rule.TIPS_HOUSE}
    ),
)
