"""Belratti's settings: what each player count and each house rule does to the rules."""

from explainer.engine.settings import Change, Lookup, Setting
from explainer.games.belratti.rules.ids import Rule
from explainer.games.belratti.rules.state import END_AT, HAND_SIZE, JOKER_USES, ORDERS, WIN_AT, manager_count

COUNTS = {
    players: Change(
        figures={"hand_size": size, "managers": manager_count(players), "painters": players - manager_count(players)}
    )
    for players, size in HAND_SIZE.items()
}

NARROW_COUNT = Change(replaces=(Rule.JOKER_COUNT,), figures={"count_min": ORDERS[0], "count_max": ORDERS[-1]})

SETTINGS = (
    Setting("end_at", Rule.END_TRIGGER, (END_AT, END_AT + 1), lookup=Lookup((Rule.END_TRIGGER,), whole=True)),
    Setting("win_at", Rule.END_WIN, (WIN_AT, WIN_AT + 1), lookup=Lookup((Rule.END_WIN,), whole=True)),
    Setting(
        "wide_count",
        Rule.JOKER_COUNT,
        (True, False),
        changes={False: NARROW_COUNT},
        lookup=Lookup((Rule.JOKER_COUNT,), whole=True),
    ),
    Setting(
        "swap_exact",
        Rule.JOKER_SWAP,
        (True, False),
        changes={False: Change(replaces=(Rule.JOKER_SWAP,))},
        lookup=Lookup((Rule.JOKER_SWAP,)),
    ),
    Setting(
        "joker_uses",
        Rule.TIPS_HOUSE,
        JOKER_USES,
        changes=dict.fromkeys(JOKER_USES[1:], Change(replaces=(Rule.JOKER_USE,))),
        lookup=Lookup((Rule.JOKER_USE,)),
    ),
)
