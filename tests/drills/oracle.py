"""The right answers, from a second reading of the rules. Each sees only the learner's view and the words asked."""

from collections import Counter
from itertools import combinations

PRICES = {"-2": 2, "-1": 1, "0": 0, "1st": 0}


def number(value):
    return {f"number:{value}"}


def chosen_verdicts(view):
    assert len(view.mine) == view.order, "only who submitted the whole order can tell every fake"
    meant = {painting.card: painting.theme for painting in view.mine}
    return Counter("fake" if c not in meant else "match" if meant[c] == at else "mismatch" for c, at in view.chosen)


def order(view, q):
    if q.ask != "ask_allowed":
        return number({"ask_smallest": 2, "ask_largest": 7}[q.ask])
    return {f"answer:total.{count}" for count in range(2, 8)} & {option.target for option in q.options}


def joker(view, q):
    timely = {"order": {"theme"}, "submit": {"count"} if view.mine else {"count", "swap"}, "select": {"ask"}}
    assert view.manager == (view.phase != "submit") == (q.ask == "ask_manager")
    return {f"joker:{j.id}" for j in view.jokers if j.uses_left and j.id in timely[view.phase]} or {"answer:none"}


def comeback(view, q):
    perfect = chosen_verdicts(view)["match"] == view.order
    back = {f"joker:{j.id}" for j in view.jokers if perfect and not j.uses_left and j.back == view.order}
    return back or {"answer:none"}


def passing(view, q):
    roles, wanted = ["manager" if seat.manager else "painter" for seat in view.seats], q.ask.removeprefix("ask_")
    return {f"seat:{seat}" for seat in range(len(roles)) if roles[seat] != wanted == roles[seat - 1]}


def ending(view, q):
    assert (q.data["points"], q.data["fakes"]) == (len(view.points), len(view.fakes))
    if len(view.fakes) < view.settings.end_at:
        return {"answer:goes_on"}
    return {"answer:won" if len(view.points) >= view.settings.win_at else "answer:lost"}


def roles(view, q):
    managers = {3: 2, 4: 2, 5: 3, 6: 3, 7: 4}[len(view.seats)]
    return number(managers if q.ask == "ask_managers" else len(view.seats) - managers)


BELRATTI = {
    "hands": lambda view, q: number({3: 18, 4: 9, 5: 9, 6: 6, 7: 6}[len(view.seats)]),
    "roles": roles,
    "order": order,
    "submit": lambda view, q: number(view.order - sum(seat.given for seat in view.seats)),
    "shown": lambda view, q: number(view.order + 4),
    "select": lambda view, q: number(view.order),
    "joker": joker,
    "team": lambda view, q: number(chosen_verdicts(view)["match"]),
    "forger": lambda view, q: number(chosen_verdicts(view)["fake"]),
    "comeback": comeback,
    "refill": lambda view, q: number(len(view.mine)),
    "passing": passing,
    "ending": ending,
}


def money(view, q):
    return number(15 + sum(seat.cafe.shop_card.number <= view.cafe.shop_card.number for seat in view.seats))


def purchase(view, q):
    stall = next(stall for stall in view.market if f"card:{stall.card.id}" == q.about)
    return number(view.cafe.coins - PRICES[stall.token] + stall.card.bought.coins + view.box.market[stall.token].coins)


def buyer(view, q):
    sold = [stall for stall in view.market if stall.buyer is not None]  # two players leave a card unbought
    stalls = sorted(enumerate(sold), key=lambda pair: (pair[1].card.number, -pair[0]))
    return {f"seat:{stalls[{'ask_first': 0, 'ask_second': 1, 'ask_last': -1}[q.ask]][1].buyer}"}


def bought(q, kind):
    """The board shows these counts."""
    return [sum(card.kind == kind for card in hand) for hand in q.state.hands]


def wifi(view, q):
    counts = bought(q, "wifi")
    mine = counts[view.seat]
    assert counts.count(mine) == 1
    return number((6, 3, 1, 0)[sum(count > mine for count in counts)] if mine else 0)


def opener(view, q):
    coins = [seat.cafe.coins for seat in view.seats]
    return {f"seat:{seat}" for seat, held in enumerate(coins) if held == min(coins)}


def play(view, q):
    new = [card for card in view.hand if all(card.kind != played.card.kind for played in view.trick)]
    return {f"card:{card.id}" for card in new or view.hand}


def rank(view, q):
    cards, merits = [played.card for played in view.trick], {}
    for place, card in enumerate(cards):
        rivals = cards[:place] + (cards[place + 1 :] if view.settings.all_repeats_drop else [])
        merits[card.id] = card.number + 100 * all(card.kind != rival.kind for rival in rivals)
    wanted = (max if q.ask == "ask_first" else min)(merits.values())
    return {f"card:{card}" for card, merit in merits.items() if merit == wanted}


def tie(view, q):
    assert len({played.card.kind for played in view.trick}) == len(view.trick)
    keys = {}
    for played in view.trick:
        sitter = view.seats[played.seat]
        keys[played.seat] = (played.card.number, sitter.clerks, -sitter.cafe.coins, -sitter.cafe.size)
    return {f"seat:{seat}" for seat, key in keys.items() if key == max(keys.values())}


def take(view, q):
    return {"answer:" + {view.order[0]: "two", view.order[-1]: "tokens"}.get(view.seat, "one")}


def replace(view, q):
    assert len(view.cafe.shop) == view.cafe.shop_card.capacity + view.cafe.size
    return {f"card:{placed.card.id}" for placed in view.cafe.shop if placed.card.kind == "clerk"} or {"answer:none"}


def token(view, q):
    room = 2 if q.ask == "ask_store" else 1
    assert view.cafe.tokens
    again = view.settings.reuse_tiles and q.ask == "ask_ability"
    return {f"tile:{owned.tile.id}" for owned in view.cafe.tiles if (again or not owned.used) and owned.stored < room}


def net(view, q):
    points = sum(placed.card.upgraded_net if placed.upgraded else placed.card.net for placed in view.cafe.shop)
    return number((0, 2, 4, 4, 8, 8, 16, 16, 16, 28)[min(points, 9)])


def customers(view, q):
    def enough(guests):
        stock = [placed.card.kind + "+" * placed.upgraded for placed in view.cafe.shop]
        needs = [item for guest in guests for item, count in guest.needs.items() for _ in range(count)]
        for need in sorted(needs, key=lambda item: not item.endswith("+")):
            item = need if need in stock or not view.settings.upgraded_as_normal else need + "+"
            if item not in stock:
                return False
            stock.remove(item)
        return True

    assert not view.secrets and not view.cafe.tiles
    plans = (plan for count in range(3) for plan in combinations(view.customers, count) if enough(plan))
    return number(max(sum(c.reward if c in plan else -c.fine for c in view.customers) for plan in plans))


def short(view, q):
    return number({"ask_tiles": 4 + (view.cafe.shop_card.number == 3), "ask_passed": 4, "ask_tokens": 2}[q.ask])


def marked(view, q):
    return next(customer for customer in view.customers if f"customer:{customer.id}" == q.about)


def claim(view, q):
    return number(view.cafe.coins + marked(view, q).reward)


def fines(view, q):
    assert len(view.secrets) == 1
    owed = view.customers + (view.secrets if view.settings.fine_secret else ())
    return number(sum(customer.fine for customer in owed) - marked(view, q).fine)


def effect(view, q):
    card = view.cafe.shop_card
    return number(min(10, card.pays * sum(placed.card.kind == card.per for placed in view.cafe.shop)))


VARIANTS = {"short": short, "claim": claim, "fines": fines, "effect": effect}
FRENZY = {
    "money": money,
    "purchase": purchase,
    "buyer": buyer,
    "wifi": wifi,
    "sets": lambda view, q: number(3 * min(bought(q, "game")[view.seat], bought(q, "food")[view.seat])),
    "opener": opener,
    "play": play,
    "rank": rank,
    "tie": tie,
    "take": take,
    "replace": replace,
    "token": token,
    "net": net,
    "customers": customers,
    "wages": lambda view, q: number(sum(1 + p.upgraded for p in view.cafe.shop if p.card.kind == "clerk")),
}
ORACLES = {"belratti": BELRATTI, "frenzy": FRENZY | VARIANTS}
