"""Each sentence about a result is read back from its English, and checked by scoring the changed sheet."""

import re
from dataclasses import replace
from itertools import combinations, product
from random import Random

import pytest

from explainer.games.frenzy.calculator.report.reasons import KnownValues, sentences
from explainer.games.frenzy.calculator.sheet import Player, Sheet, score
from explainer.games.frenzy.calculator.sheet.example import worked_example
from explainer.games.frenzy.rules.customers import ITEMS
from explainer.games.frenzy.rules.scoring import MODES, Customer, Tally, Terms
from explainer.text.strings import Words
from tests.support.sweeps import rounds

EN, KO, NAMES = Words("en"), Words("ko"), "ABCDE"
SIZE_CARD = {0: 0, 1: 2, 2: 5, 3: 8, 4: 12}
RULES = {  # behind each source of a gap; a secret customer's fine has the Extreme Challenge's rule
    "coins in hand": ("final.coins",),
    "net points": ("final.net",),
    "face-up customers": ("final.customers",),
    "secret customers": ("final.secret", "variant.extreme"),
    "action tokens": ("final.tokens",),
    "size": ("final.size",),
    "wages": ("final.wages",),
    "the shop effect": ("final.shop",),
    "the adjustment": ("final.adjustment",),
}


def random_sheet(chance):
    def customer():
        needs = dict.fromkeys(chance.sample(ITEMS, 2), 1)
        return Customer(chance.randint(1, 12), chance.randint(0, 5), needs, chance.random() < 0.5)

    def player():
        size, counting = chance.randrange(4), chance.random() < 0.4
        counts = [chance.randrange(limit) for limit in (12, 11, 6)]
        tally = Tally(*counts, size, SIZE_CARD[size], *(chance.randrange(limit) for limit in (3, 2, 13, 2)))
        secrets = tuple(customer() for _ in range(chance.randrange(3)))
        if counting:
            items = {item: chance.randrange(3) for item in ITEMS}
            return Player(tally=replace(tally, secret_customers=secrets, items=items))
        return Player(tally=replace(tally, secret_customers=secrets, met=tuple(chance.random() < 0.5 for _ in face_up)))

    face_up = tuple(customer() for _ in range(chance.randrange(4)))
    players = [player() for _ in range(chance.randint(2, 5))]
    if chance.random() < 0.2:  # level on coins, for the tie-break
        tally = players[0].tally
        players[1] = Player(
            tally=replace(tally, clerks=tally.clerks + (n := chance.randrange(2)), coins=tally.coins + n)
        )
    return Sheet(Terms(chance.choice(MODES), chance.random() < 0.5), face_up, tuple(players))


def served(sheet, seat):
    return [line.key == "served" for line in score(sheet)[seat].lines if "secret" in line.data]


def scored_with(sheet, seat, customers=(), net=0, size=None, coins=0):
    """`customers` are places among the player's own, face-up ones first."""
    tally, count = sheet.players[seat].tally, len(sheet.customers)
    met = [was or place in customers for place, was in enumerate(served(sheet, seat))]
    secrets = tuple(replace(card, met=flag) for card, flag in zip(tally.secret_customers, met[count:], strict=True))
    tally = replace(tally, items=None, met=tuple(met[:count]), secret_customers=secrets)
    tally = replace(tally, net_points=tally.net_points + net, coins=tally.coins + coins)
    tally = replace(tally, size=size, size_money=SIZE_CARD[size]) if size else tally
    players = (*sheet.players[:seat], Player(tally=tally), *sheet.players[seat + 1 :])
    return score(replace(sheet, players=players))


def wins_with(sheet, seat, *change, **named):
    ranks = [result.rank for result in scored_with(sheet, seat, *change, **named)]
    return ranks[seat] == 1 and ranks.count(1) == 1


def check_gap(said, results, seat):
    other = NAMES.index(re.search(r"(?:behind|of|with) ([A-E]),", said)[1])
    own, theirs = results[seat], results[other]
    assert other != seat and theirs.rank == min(r.rank for n, r in enumerate(results) if n != seat)
    if said.startswith("Level"):
        assert own.total == theirs.total
        assert ("ahead" in said, "behind" in said) == (own.rank < theirs.rank, own.rank > theirs.rank)
        return
    sign = 1 if " ahead of " in said else -1
    assert own.total - theirs.total == sign * int(said.split()[0])
    true = {
        name: sum(way * line.amount for way, r in ((1, own), (-1, theirs)) for line in r.lines if line.rule in rules)
        for name, rules in RULES.items()
    }
    parts = re.findall(rf"({'|'.join(RULES)})\s\(([+−]\d+)\)", said)
    amounts = [int(amount.replace("−", "-")) for _, amount in parts]
    rest = re.search(r"the rest\s\(([+−][1-9]\d*)\)", said)
    assert sum(amounts) + (int(rest[1].replace("−", "-")) if rest else 0) == own.total - theirs.total
    assert amounts == [true[name] for name, _ in parts]
    assert [sign * n for n in amounts] == sorted((sign * n for n in true.values() if sign * n > 0), reverse=True)[:3]


def change_in(said, sheet):
    def number(pattern):
        return int(found[1]) if (found := re.search(pattern, said)) else 0

    guests = re.findall(r"(face-up|secret) customer (\d)", said)
    customers = [int(n) - 1 + len(sheet.customers) * (kind == "secret") for kind, n in guests]
    return customers, number(r"(\d+) more net"), number(r"size (\d)"), number(r"(\d+) more coin")


def some_shorter_change_wins(sheet, seat, steps):
    tally, unserved = sheet.players[seat].tally, [n for n, met in enumerate(served(sheet, seat)) if not met]
    groups = [group for n in range(min(steps, len(unserved) + 1)) for group in combinations(unserved, n)]
    return any(
        wins_with(sheet, seat, group, steps - 1 - len(group) - more, more and tally.size + more)
        for group, more in product(groups, range(max(SIZE_CARD) - tally.size + 1))
        if len(group) + more < steps
    )


def test_every_sentence_holds_when_the_changed_sheet_is_scored():
    claims = 0
    for seed in range(rounds(800)):
        sheet = random_sheet(Random(seed))
        results = score(sheet)
        for seat, result in enumerate(results):
            first, *changes = sentences(sheet, seat, KnownValues(SIZE_CARD), NAMES, EN)
            check_gap(first, results, seat)
            assert len(changes) in ((0,) if result.rank == 1 else (1, 2))
            assert len(sentences(sheet, seat, KnownValues(SIZE_CARD), NAMES, KO)) == 1 + len(changes)
            for said in changes:
                customers, net, size, coins = change_in(said, sheet)
                assert wins_with(sheet, seat, customers, net, size, coins), (seed, said)
                totals = [then.total for then in scored_with(sheet, seat, customers, net, size, coins)]
                assert ("tie-break" in said) == (totals.count(totals[seat]) > 1), (seed, said)
                assert not (coins and wins_with(sheet, seat, coins=coins - 1)), (seed, said)
                steps = len(customers) + net + (size and size - sheet.players[seat].tally.size) + coins
                assert said != changes[0] or not some_shorter_change_wins(sheet, seat, steps), (seed, said)
                claims += 1
    assert claims > rounds(800)


@pytest.mark.parametrize(
    ("t", "said"),
    [
        (EN, "9 coins behind B, from face-up customers\u00a0(−27), size\u00a0(−5) and the rest\u00a0(+23)."),
        (KO, "B보다 9원 적고, 차이는 공개 손님(−27), 규모(−5), 나머지(+23)에서 났어요."),
    ],
)
def test_the_example_s_last_player_lost_it_on_the_customers(t, said):
    """Fines of 3 and 4 against rewards of 9 and 11, and size money of 2 against 7."""
    assert sentences(worked_example(), 2, KnownValues({}), NAMES, t)[0] == said


def test_a_size_is_suggested_only_if_its_money_is_known():
    sheet = Sheet(players=(Player(tally=Tally(coins=7, net_points=9)), Player(tally=Tally(net_points=9))))
    assert sentences(sheet, 1, KnownValues(SIZE_CARD), NAMES, EN)[1:] == ["Expanding to size 3 would have won."]
    assert sentences(sheet, 1, KnownValues({}), NAMES, EN)[1:] == ["8 more coins would have won."]


def test_a_player_alone_has_no_gap():
    assert sentences(Sheet(), 0, KnownValues({}), NAMES, EN) == []
