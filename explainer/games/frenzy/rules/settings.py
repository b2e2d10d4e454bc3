"""Frenzy's settings: what each player count and each setting does to the rules."""

from explainer.engine.settings import Change, Lookup, Setting
from explainer.games.frenzy.rules.box import LEVELS
from explainer.games.frenzy.rules.customers import KINDS
from explainer.games.frenzy.rules.ids import Rule
from explainer.games.frenzy.rules.scoring import MODES, WIFI_PAY
from explainer.games.frenzy.rules.state import MARKET_TOKENS, ROUNDS, START_COINS, TOP_NUMBER

COUNT_RULES = {2: (Rule.PLAYERS_FEW, Rule.PLAYERS_TWO), 3: (Rule.PLAYERS_FEW,), 4: (Rule.PLAYERS_FOUR,), 5: ()}
COUNTS = {
    players: Change(
        replaces=(Rule.SETUP_MARKET,) if rules else (),
        adds=rules,
        figures={
            "top_number": TOP_NUMBER[players],
            "deck_size": TOP_NUMBER[players] * len(KINDS),
            "hand_size": ROUNDS,
            "start_last": START_COINS + players,
            "wifi_prizes": ", ".join(map(str, WIFI_PAY[:players])),
            "market_size": len(MARKET_TOKENS[players]),
            "market_tokens": ", ".join(MARKET_TOKENS[players]).replace("-", "−"),
        },
    )
    for players, rules in COUNT_RULES.items()
}

MODE_RULES = (Rule.FINAL_CUSTOMERS, Rule.VARIANT_CHALLENGE, Rule.VARIANT_EXTREME)
SECRET_RULES = (Rule.ACTION_SECRET, Rule.FINAL_SECRET)
EXTRA_CUSTOMERS = (0, 1, 2, 3)
CHALLENGE = Change(
    replaces=(Rule.SETUP_CUSTOMERS, Rule.FINAL_CUSTOMERS, *SECRET_RULES),
    adds=(Rule.VARIANT_CHALLENGE,),
    figures={"face_up_customers": len(LEVELS)},
)
EXTREME = Change(
    replaces=(Rule.SETUP_CUSTOMERS, *SECRET_RULES),
    adds=(Rule.VARIANT_EXTREME,),
    figures={"face_up_customers": len(LEVELS)},
)
SHORT = Change(
    replaces=(Rule.PHASES, Rule.SETUP_MARKET, Rule.PLAYERS_TWO, Rule.OPEN_START, Rule.OPEN_ORDER, Rule.FINAL_COINS),
    adds=(Rule.VARIANT_SHORT,),
    # Tiles are taken in the opening phase too, so build.tile stays.
    drops=tuple(rule for rule in Rule if rule.startswith(("build.", "interim.")) and rule != Rule.BUILD_TILE),
)

SETTINGS = (
    Setting(
        "mode", dict(zip(MODES, MODE_RULES, strict=True)), MODES, changes={"challenge": CHALLENGE, "extreme": EXTREME}
    ),
    Setting(
        "extra_customers",
        Rule.VARIANT_EXTREME,
        EXTRA_CUSTOMERS,
        needs=("mode", "extreme"),
        changes={
            extra: Change(replaces=(Rule.SETUP_CUSTOMERS,), figures={"face_up_customers": len(LEVELS) + extra})
            for extra in EXTRA_CUSTOMERS[1:]
        },
    ),
    Setting(
        "fine_secret",
        Rule.VARIANT_EXTREME,
        (True, False),
        needs=("mode", "extreme"),
        changes={False: Change(replaces=(Rule.VARIANT_EXTREME,), keeps=SECRET_RULES)},
        lookup=Lookup((Rule.VARIANT_EXTREME, Rule.FINAL_SECRET)),
    ),
    Setting(
        "shop_effects",
        Rule.VARIANT_SHOPS,
        (False, True),
        changes={True: Change(adds=(Rule.VARIANT_SHOPS, Rule.FINAL_SHOP))},
    ),
    Setting("short", Rule.VARIANT_SHORT, (False, True), changes={True: SHORT}),
    Setting("draft_tiles", Rule.VARIANT_SHORT, (False, True), needs=("short", True)),
    Setting(
        "all_repeats_drop",
        Rule.OPEN_RANK,
        (False, True),
        changes={True: Change(replaces=(Rule.OPEN_RANK,))},
        lookup=Lookup((Rule.OPEN_RANK,), whole=True),
    ),
    Setting(
        "upgraded_as_normal",
        Rule.FINAL_CUSTOMERS,
        (True, False),
        changes={False: Change(replaces=(Rule.FINAL_CUSTOMERS,))},
        lookup=Lookup((Rule.FINAL_CUSTOMERS,)),
    ),
    Setting(
        "reuse_tiles",
        Rule.ACTION_ABILITY,
        (False, True),
        changes={True: Change(replaces=(Rule.ACTION_ABILITY,))},
        lookup=Lookup((Rule.ACTION_ABILITY,)),
        local=True,
    ),
    Setting(
        "replace_pays",
        Rule.OPEN_CAPACITY,
        (True, False),
        changes={False: Change(replaces=(Rule.OPEN_CAPACITY,))},
        lookup=Lookup((Rule.OPEN_CAPACITY,)),
        local=True,
    ),
)
