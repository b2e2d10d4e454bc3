"""The rule ids, and the source of each."""

from enum import StrEnum

from explainer.engine.game import Rulebook


class Rule(StrEnum):
    GOAL = "goal"
    PHASES = "phases"
    CARDS = "cards"
    SETUP_CUSTOMERS = "setup.customers"
    SETUP_TILES = "setup.tiles"
    SETUP_MARKET = "setup.market"
    SETUP_SHOP = "setup.shop"
    SETUP_ORDER = "setup.order"
    SETUP_MONEY = "setup.money"
    PLAYERS_FOUR = "players.four"
    PLAYERS_FEW = "players.few"
    PLAYERS_TWO = "players.two"
    BUILD_REVEAL = "build.reveal"
    BUILD_BUY = "build.buy"
    BUILD_PAY = "build.pay"
    BUILD_BROKE = "build.broke"
    BUILD_REWARD = "build.reward"
    BUILD_TILE = "build.tile"
    BUILD_ORDER = "build.order"
    INTERIM_WIFI = "interim.wifi"
    INTERIM_SETS = "interim.sets"
    OPEN_START = "open.start"
    OPEN_ORDER = "open.order"
    OPEN_PLAY = "open.play"
    OPEN_DIFFER = "open.differ"
    OPEN_RANK = "open.rank"
    OPEN_TAKE = "open.take"
    OPEN_REWARD = "open.reward"
    OPEN_CAPACITY = "open.capacity"
    OPEN_CLERK = "open.clerk"
    ACTION_LIMIT = "action.limit"
    ACTION_ABILITY = "action.ability"
    ACTION_UPGRADE = "action.upgrade"
    ACTION_EXPAND = "action.expand"
    ACTION_SECRET = "action.secret"
    ACTION_COINS = "action.coins"
    ACTION_TILE = "action.tile"
    ACTION_STORE = "action.store"
    FINAL_COINS = "final.coins"
    FINAL_NET = "final.net"
    FINAL_CUSTOMERS = "final.customers"
    FINAL_SECRET = "final.secret"
    FINAL_ONCE = "final.once"
    FINAL_TOKENS = "final.tokens"
    FINAL_SIZE = "final.size"
    FINAL_WAGES = "final.wages"
    FINAL_SHOP = "final.shop"
    FINAL_ADJUSTMENT = "final.adjustment"
    TIE = "tie"
    VARIANT_CHALLENGE = "variant.challenge"
    VARIANT_EXTREME = "variant.extreme"
    VARIANT_SHOPS = "variant.shops"
    VARIANT_SHORT = "variant.short"


RULEBOOK = Rulebook(
    ids=tuple(rule.value for rule in Rule),
    rulings=frozenset({Rule.PLAYERS_TWO, Rule.BUILD_BROKE, Rule.FINAL_ADJUSTMENT}),
    unraised=frozenset({Rule.GOAL, Rule.FINAL_ADJUSTMENT}),
)
