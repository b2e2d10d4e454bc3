"""Frenzy's drills on the final scoring."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import Any

from explainer.engine.moves import Event, Log
from explainer.engine.values import without
from explainer.games.frenzy.drills import positions
from explainer.games.frenzy.rules import final
from explainer.games.frenzy.rules.customers import KINDS, can_serve
from explainer.games.frenzy.rules.ids import Rule
from explainer.games.frenzy.rules.scoring import NET_PAY, UPGRADED_WAGE, WAGE, Line, net_pay
from explainer.games.frenzy.rules.state import CUSTOMER_LEVEL, FACE_UP_CUSTOMERS, ROUNDS, State
from explainer.teaching.drills.question import Dealer, Drill, Question, about, misread

SHOP_CARDS = 5  # one row on a phone
UNBROKEN_DASH = "\u2060–\u2060"


def _scored(
    d: Dealer[State], rule: Rule, shop: Sequence[str], upgraded: Iterable[str], **pins: Any
) -> tuple[State, list[Line], tuple[Event, ...]]:
    """Seat 0's cafe at the end of a game, with its lines and events under one rule."""
    number, seat = positions.stocked(d, shop, upgraded)
    log = Log("final")
    state = final.score(positions.mid_game(d, "opening", ROUNDS, shops=[number], seats={0: seat}, **pins), log)
    lines = [line for line in state.results[0].lines if line.rule == rule]
    return state, lines, about(log.events, rule, Rule.FINAL_ONCE if len(lines) > 1 else rule, seat=0)


def _mostly(d: Dealer[State], kind: str, count: int) -> list[str]:
    return [*positions.cards(d, kind)[:count], *positions.cards(d, *without(KINDS, kind))][:SHOP_CARDS]


def _net_steps() -> str:
    """The pay table on a line: nobody is asked to know it by heart."""
    spans = {
        low: f"{low}{UNBROKEN_DASH}{above - 1}" if above - low > 1 else str(low) for low, above in pairwise(NET_PAY)
    }
    return ", ".join(f"{spans.get(low, f'{low}+')}\xa0→\xa0{pay}" for low, pay in NET_PAY.items() if pay)


def net(d: Dealer[State]) -> Question[State]:
    count = d.case(1, 2, 2, 3, 3, 4)
    shop = _mostly(d, "wifi", count)
    state, (line,), events = _scored(d, Rule.FINAL_NET, shop, shop[: d.between(0, min(2, count))])
    points, cards = line.data["points"], state.cafes[0].count("wifi")
    misreadings = [
        misread(net_pay(cards), "counts_cards"),
        misread(sum(pay for step, pay in NET_PAY.items() if step <= points), "adds_steps"),
        misread(points, "as_coins"),
        *[misread(pay, "rounds_up") for step, pay in NET_PAY.items() if step > points][:1],
    ]
    data = {"steps": _net_steps(), "points": points, "count": cards, "n": line.amount}
    options, exposes_misreading = d.numbers(line.amount, *misreadings), net_pay(cards) != line.amount
    return Question(state, 0, ("shop",), options, state, events, data, exposes_misreading=exposes_misreading)


def customers(d: Dealer[State]) -> Question[State]:
    case = d.case("shared", "shared", "one", "one", "both", "neither")
    guests = d.shuffle(c for c in positions.box(d).customers.values() if c.level == CUSTOMER_LEVEL)[:FACE_UP_CUSTOMERS]
    needs = [item for guest in guests for item in Counter(guest.needs).elements()]
    items = d.shuffle(needs)[: max(0, len(needs) - {"both": 0, "neither": 2}.get(case, 1))][: positions.MOST_ITEMS]
    piles = {kind: positions.cards(d, kind) for kind in KINDS}
    stock = {piles[kind].pop(): item != kind for item in items if piles[kind := item.removesuffix("+")]}
    upgraded = [card for card in stock if stock[card]]
    state, lines, events = _scored(d, Rule.FINAL_CUSTOMERS, list(stock), upgraded, customers=[c.id for c in guests])
    right, guests = sum(line.amount for line in lines), list(state.customers)
    alone = [can_serve(state.cafes[0].items, guest.needs, state.settings.upgraded_as_normal) for guest in guests]
    served = sum(line.key == "served" for line in lines)
    found = ("neither", "shared" if all(alone) else "one", "both")[served]
    rewards, earned = sum(guest.reward for guest in guests), sum(max(0, line.amount) for line in lines)
    misreadings = [
        misread(rewards, "item_twice", Rule.FINAL_ONCE) if all(alone) else misread(rewards, "in_part"),
        misread(earned, "no_fine"),
        misread(-sum(guest.fine for guest in guests), "all_or_nothing" if served == 1 else "can_serve"),
    ]
    if served == len(guests):
        misreadings.append(misread(max(guest.reward for guest in guests), "one_only"))
    data = {"earned": earned, "fined": earned - right, "n": right}
    options, zones = d.numbers(right, *misreadings), ("customers", "shop")
    return Question(
        state, 0, zones, options, state, events, data, reason=f"reason_{found}", exposes_misreading=found == case
    )


def wages(d: Dealer[State]) -> Question[State]:
    normal, upgraded = d.case((1, 1), (2, 1), (1, 2), (3, 1), (2, 2), (0, 2), (1, 3))
    shop = _mostly(d, "clerk", normal + upgraded)
    state, (line,), events = _scored(d, Rule.FINAL_WAGES, shop, [*shop[:upgraded], shop[-1]])
    clerks = state.cafes[0].count("clerk")
    options = d.numbers(
        -line.amount,
        misread(clerks * WAGE, "all_normal"),
        misread(clerks * UPGRADED_WAGE, "all_upgraded"),
        misread(line.data["clerks"] * WAGE, "upgraded_free"),
        misread(sum(UPGRADED_WAGE if placed.upgraded else WAGE for placed in state.cafes[0].shop), "every_card"),
    )
    return Question(
        state, 0, ("shop",), options, state, events, {"n": -line.amount}, exposes_misreading=len(options) > 2
    )


DRILLS: tuple[Drill[State], ...] = (
    Drill("net", "money", net, "final", (Rule.FINAL_NET,), "sometimes"),
    Drill(
        "customers",
        "customer2",
        customers,
        "final",
        (Rule.FINAL_CUSTOMERS, Rule.FINAL_ONCE),
        "always",
        follows=("upgraded_as_normal",),
        ignores=("mode",),
    ),
    Drill("wages", "clerk", wages, "final", (Rule.FINAL_WAGES,), "sometimes"),
)
