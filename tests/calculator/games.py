"""Whole games as a score-keeper taps them in. Each tap is the start of an op that the screen offers."""


def keys(text):
    """On the number pad. A space is its Enter key."""
    return [f"key {'enter' if key == ' ' else key}" for key in text]


def counts(field, digits):
    """One key for each player. A dash skips one."""
    return [f"set player.{seat}.{field} {digit}" for seat, digit in enumerate(digits) if digit != "-"]


# three-way-tie.json, from an empty calculator.
THREE_WAY_TIE = [
    *("setting shop_effects", "next", *keys("14 3 4 2"), "next", *counts("net_points", "5901"), "next"),
    *(*keys("10 4 12 5"), "next", "set met.0.0", "set met.2.0", "set met.2.1", "next"),
    *("customer secret.0.0", "key 8", "set secret.0.0.met 0", "next"),
    *(*counts("action_tokens", "3-1"), "next", *counts("size", "2-2"), "next", "key 6", "next"),
    *(*counts("clerks", "111"), *counts("upgraded_clerks", "1--1"), "next"),
    *("go shop player.1.shop_effect", *keys("12"), "next", "zeros"),
]


def five_friends(customers, secrets, money):
    """five-friends.json without its adjustment, from the set-up."""
    return [
        *("next", *keys("17 8 23 11 14"), "next", *counts("net_points", "49163"), "next", *customers, "next"),
        *(*(f"set met.{tick}" for tick in ("0.0", "1.1", "2.0", "2.1", "4.0")), "next", *secrets, "next"),
        *(*counts("action_tokens", "31042"), "next", *counts("size", "21302"), "next", *money),
        *(*counts("clerks", "121"), *counts("upgraded_clerks", "--12"), "next"),
    ]


FRIENDS_TOTALS = [43, 47, 55, 26, 30]
SECRETS = ((0, 7, 1), (2, 15, 0), (3, 9, 1))  # the seat, the reward, and whether it was served
TYPED_SECRETS = [
    tap
    for seat, reward, met in SECRETS
    for tap in (f"customer secret.{seat}.0", *keys(str(reward)), f"set secret.{seat}.0.met {met}")
]
PICKED_SECRETS = [
    tap
    for seat, reward, met in SECRETS
    for tap in (f"customer secret.{seat}.0", f"pick_{'served' if met else 'unserved'} secret.{seat}.0 {reward}", "next")
]
PICKED_FACE_UP = ["face_up 1 10 3", "face_up 1 13 5"]

FIRST_GAME = ["players 5", *five_friends(keys("10 3 13 5"), TYPED_SECRETS, [*keys("0 3 6 10"), "next"])]
REMATCH = ["rematch", *five_friends(["cards", *PICKED_FACE_UP], TYPED_SECRETS, [])]
WITH_BOX = five_friends(PICKED_FACE_UP, PICKED_SECRETS, [])
