"""The interim and final scorings and the tie-break, from what a person can count at the table.

The engine and the calculator both call these.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from explainer.games.frenzy.rules.customers import Items, best_choice, hand_out
from explainer.games.frenzy.rules.ids import Rule

MODES = ("standard", "challenge", "extreme")
WIFI_PAY = (6, 3, 1)
SET_PAY = 3
NET_PAY = {0: 0, 1: 2, 2: 4, 4: 8, 6: 16, 9: 28}  # from this many net points up: this pay
TOKENS_PER_COIN = 2
WAGE, UPGRADED_WAGE = 1, 2
SHOP_EFFECT_CAP = 10
TIE_STEPS = ("clerks", "coins", "size", "shop")  # the fields of a Standing, as the tie-break goes through them


@dataclass(frozen=True, slots=True)
class Terms:
    mode: str = "standard"
    shop_effects: bool = False
    fine_secret: bool = True
    upgraded_as_normal: bool = True

    def fines(self, secret: bool) -> bool:
        """Is an unserved customer of this sort fined?"""
        return self.mode == "extreme" and self.fine_secret if secret else self.mode != "challenge"


@dataclass(frozen=True, slots=True)
class Customer:
    reward: int = 0
    fine: int = 0
    needs: Items | None = None
    met: bool = False  # of a secret customer, where its player's items are not given


@dataclass(frozen=True, slots=True)
class Tally:
    """One player's side of the table. With `items`, the best allocation replaces every `met`."""

    coins: int = 0
    net_points: int = 0
    action_tokens: int = 0
    size: int = 0
    size_money: int = 0
    clerks: int = 0
    upgraded_clerks: int = 0
    shop_effect: int = 0
    adjustment: int = 0
    secret_customers: tuple[Customer, ...] = ()
    met: tuple[bool, ...] = ()
    items: Items | None = None


@dataclass(frozen=True, slots=True)
class Line:
    """One amount, its rule, and the numbers behind it. `key` picks the sentence that shows the arithmetic."""

    rule: str
    key: str
    amount: int
    data: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Result:
    lines: tuple[Line, ...]
    total: int
    rank: int = 0
    tie: str = ""  # what broke a tie with the next player down: clerks, size or shared
    tie_with: int | None = None

    @property
    def customer_lines(self) -> list[Line]:
        """One for each of the player's customers, face-up ones first."""
        return [line for line in self.lines if "secret" in line.data]


def net_pay(points: int) -> int:
    return NET_PAY[max(step for step in NET_PAY if step <= points)]


def _customer_lines(tally: Tally, face_up: Sequence[Customer], terms: Terms) -> list[Line]:
    guests = [(customer, False) for customer in face_up] + [(customer, True) for customer in tally.secret_customers]
    fines = [customer.fine if terms.fines(secret) else 0 for customer, secret in guests]
    given: list[Items] = []
    if tally.items is None:
        met = [index < len(tally.met) and tally.met[index] for index in range(len(face_up))]
        met += [customer.met for customer in tally.secret_customers]
    else:
        needs = [customer.needs or {} for customer, _ in guests]
        gains = [customer.reward + fine for (customer, _), fine in zip(guests, fines, strict=True)]
        met = best_choice(tally.items, needs, gains, terms.upgraded_as_normal)
        given = hand_out(tally.items, [need if served else {} for need, served in zip(needs, met, strict=True)])
    lines = []
    for index, (customer, secret) in enumerate(guests):
        rule = Rule.FINAL_SECRET if secret else Rule.FINAL_CUSTOMERS
        data: dict[str, Any] = {"number": index + 1 - (len(face_up) if secret else 0), "secret": secret}
        if met[index]:
            lines.append(Line(rule, "served", customer.reward, data | {"given": given[index] if given else None}))
        elif terms.fines(secret):
            lines.append(Line(Rule.VARIANT_EXTREME if secret else rule, "fined", -customer.fine, data))
        else:
            lines.append(Line(rule if secret else Rule.VARIANT_CHALLENGE, "unserved", 0, data))
    return lines


def final_lines(tally: Tally, face_up: Sequence[Customer], terms: Terms) -> tuple[Line, ...]:
    tokens = {"tokens": tally.action_tokens, "per": TOKENS_PER_COIN}
    staff = {"clerks": tally.clerks, "wage": WAGE, "upgraded": tally.upgraded_clerks, "upgraded_wage": UPGRADED_WAGE}
    lines = [
        Line(Rule.FINAL_COINS, "coins", tally.coins),
        Line(Rule.FINAL_NET, "net", net_pay(tally.net_points), {"points": tally.net_points}),
        *_customer_lines(tally, face_up, terms),
        Line(Rule.FINAL_TOKENS, "tokens", tally.action_tokens // TOKENS_PER_COIN, tokens),
        Line(Rule.FINAL_SIZE, "size", tally.size_money, {"size": tally.size}),
        Line(Rule.FINAL_WAGES, "wages", -tally.clerks * WAGE - tally.upgraded_clerks * UPGRADED_WAGE, staff),
    ]
    if terms.shop_effects:
        effect = {"effect": tally.shop_effect, "cap": SHOP_EFFECT_CAP}
        lines.append(Line(Rule.FINAL_SHOP, "shop", min(tally.shop_effect, SHOP_EFFECT_CAP), effect))
    if tally.adjustment:
        lines.append(Line(Rule.FINAL_ADJUSTMENT, "adjustment", tally.adjustment))
    return tuple(lines)


@dataclass(frozen=True, slots=True)
class Standing:
    """What the tie-break looks at."""

    clerks: int = 0
    coins: int = 0
    size: int = 0
    shop: int = 0  # the shop card's number

    @property
    def key(self) -> tuple[int, int, int, int]:
        """The lower key wins a tie."""
        return -self.clerks, self.coins, self.size, self.shop

    def parted_by(self, other: "Standing") -> str:
        steps = zip(TIE_STEPS, self.key, other.key, strict=True)
        return next((step for step, mine, theirs in steps if mine != theirs), "shared")


@dataclass(frozen=True, slots=True)
class Tie:
    ahead: int
    behind: int
    step: str  # clerks, coins, size, shop, or shared if nothing breaks the tie


def ranked(merits: Sequence[Any], standings: Sequence[Standing]) -> tuple[tuple[int, ...], tuple[Tie, ...]]:
    """Players from the highest merit down, and each tie between neighbours in that order."""
    by_tie_break = sorted(range(len(merits)), key=lambda player: standings[player].key)
    order = sorted(by_tie_break, key=lambda player: merits[player], reverse=True)
    pairs = ((order[place], order[place + 1]) for place in range(len(order) - 1))
    return tuple(order), tuple(
        Tie(a, b, standings[a].parted_by(standings[b])) for a, b in pairs if merits[a] == merits[b]
    )


def final_scoring(tallies: Sequence[Tally], face_up: Sequence[Customer], terms: Terms) -> tuple[Result, ...]:
    """Each player's result, in the order given."""
    results = []
    for tally in tallies:
        lines = final_lines(tally, face_up, terms)
        results.append(Result(lines, sum(line.amount for line in lines)))
    # All money is coins by now, so coins break no tie; and shop numbers break ties only during play.
    standings = [Standing(tally.clerks + tally.upgraded_clerks, size=tally.size) for tally in tallies]
    order, ties = ranked([result.total for result in results], standings)
    for place, player in enumerate(order, 1):
        results[player] = replace(results[player], rank=place)
    for tie in ties:
        results[tie.ahead] = replace(results[tie.ahead], tie=tie.step, tie_with=tie.behind)
        if tie.step == "shared":
            results[tie.behind] = replace(results[tie.behind], rank=results[tie.ahead].rank)
    return tuple(results)


@dataclass(frozen=True, slots=True)
class Purchases:
    """One player's side of the table after construction: the cards bought, by kind, and the rest of the tie-break."""

    wifi: int = 0
    games: int = 0
    food: int = 0
    standing: Standing = Standing()


@dataclass(frozen=True, slots=True)
class Interim:
    lines: tuple[tuple[Line, Line], ...]  # each player's Wi-Fi line and sets line
    coins: tuple[int, ...]  # after the payouts
    wifi_ties: tuple[Tie, ...]  # only those that changed a payout
    order: tuple[int, ...]  # for the opening phase
    order_ties: tuple[Tie, ...]


def opening_order(standings: Sequence[Standing]) -> tuple[tuple[int, ...], tuple[Tie, ...]]:
    return ranked([-standing.coins for standing in standings], standings)


def interim_scoring(players: Sequence[Purchases]) -> Interim:
    wifi_order, ties = ranked([player.wifi for player in players], [player.standing for player in players])
    prizes = {seat: pay for seat, pay in zip(wifi_order, WIFI_PAY, strict=False) if players[seat].wifi}
    lines = []
    for seat, player in enumerate(players):
        sets = min(player.games, player.food)
        place = {"cards": player.wifi, "place": wifi_order.index(seat) + 1}
        pairs = {"games": player.games, "food": player.food, "sets": sets, "each": SET_PAY}
        wifi = Line(Rule.INTERIM_WIFI, "wifi" if player.wifi else "no_wifi", prizes.get(seat, 0), place)
        lines.append((wifi, Line(Rule.INTERIM_SETS, "sets", sets * SET_PAY, pairs)))
    coins = tuple(p.standing.coins + wifi.amount + sets.amount for p, (wifi, sets) in zip(players, lines, strict=True))
    order, order_ties = opening_order([replace(p.standing, coins=c) for p, c in zip(players, coins, strict=True)])
    return Interim(tuple(lines), coins, tuple(tie for tie in ties if tie.ahead in prizes), order, order_ties)
