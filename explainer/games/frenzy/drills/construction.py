"""Frenzy's drills from the set-up to the interim scoring."""

from dataclasses import replace

from explainer.engine.moves import Event, Move
from explainer.games.frenzy.drills import positions
from explainer.games.frenzy.rules.box import MARKET_COSTS
from explainer.games.frenzy.rules.ids import Rule
from explainer.games.frenzy.rules.scoring import SET_PAY, WIFI_PAY
from explainer.games.frenzy.rules.state import ROUNDS, START_COINS, State
from explainer.teaching.drills.question import Answer, Dealer, Drill, Question, about, misread


def money(d: Dealer[State]) -> Question[State]:
    state, events = d.deal(players=d.players(4, 5))
    seat = d.pick(state.seats)
    cafe, place = state.cafes[seat], state.order.index(seat) + 1
    options = d.numbers(
        cafe.coins,
        misread(START_COINS + cafe.shop_card.number, "adds_shop"),
        misread(START_COINS, "flat"),
        misread(state.cafes[state.order[-place]].coins, "reversed", Rule.SETUP_ORDER),
        misread(cafe.coins - 1, "from_zero"),
    )
    data = {"place": place, "shop": cafe.shop_card.number, "n": cafe.coins}
    told, zones = about(events, Rule.SETUP_ORDER), ("seats", "shop-numbers")
    return Question(state, seat, zones, options, state, told, data, conceal=("coins", "order"))


def purchase(d: Dealer[State]) -> Question[State]:
    state = positions.mid_game(d, "construction", d.between(2, 6))
    seat, stall = state.actor, d.case(*state.market)
    card, cost, coins = stall.card, MARKET_COSTS[stall.token], state.cafes[seat].coins
    after, events = d.play(state, Move(seat, "buy", (card.id,)))
    right = after.cafes[seat].coins
    misreadings = [
        misread(right + card.placed.coins - card.bought.coins, "second_reward", Rule.BUILD_REWARD),
        misread(right - card.bought.coins, "no_reward", Rule.BUILD_REWARD),
        misread(right + card.placed.coins, "second_reward", Rule.BUILD_REWARD),
        misread(right + cost, "free") if cost else misread(right - 1, "first_costs"),
    ]
    if card.number <= right + cost:
        misreadings.append(misread(right + cost - card.number, "pays_number"))
    if 0 < cost <= card.number <= coins:
        misreadings.append(misread(right + cost - (card.number - cost), "discount"))
    options, told = d.numbers(right, *d.shuffle(misreadings)), about(events, Rule.BUILD_PAY, Rule.BUILD_REWARD)
    data = {"card": card, "coins": coins, "cost": cost, "gain": right + cost - coins, "n": right}
    exposes_misreading = len(options) > 2
    zones = ("seats", "market")
    return Question(
        state, seat, zones, options, after, told, data, about=f"card:{card.id}", exposes_misreading=exposes_misreading
    )


def buyer(d: Dealer[State]) -> Question[State]:
    case, place = d.case(("first", 0), ("first", 0), ("second", 1), ("last", -1))
    state, after, events = positions.phase_end(d, positions.mid_game(d, "construction", d.between(2, 8)))
    bought, right = {stall.buyer: stall.card for stall in state.market}, after.order[place]
    options = []
    for seat in state.seats:
        card, best = bought[seat], bought[right]
        why = "equal" if card.number == best.number else "higher" if card.number > best.number else "lower"
        data = {"seat": seat, "card": card, "place": after.order.index(seat) + 1}
        options.append(Answer(f"seat:{seat}", None if seat == right else why, data))
    return Question(
        state,
        d.pick(state.seats),
        ("seats", "market"),
        tuple(options),
        replace(state, order=after.order),  # the market stays in sight, beside the order that came of it
        about(events, Rule.BUILD_ORDER),
        options[right].data,
        ask=f"ask_{case}",
        conceal=("order",),
        exposes_misreading=right != state.order[place],
    )


def _interim(d: Dealer[State]) -> tuple[State, tuple[Event, ...]]:
    return positions.phase_end(d, positions.mid_game(d, "construction", ROUNDS))[1:]


def wifi(d: Dealer[State]) -> Question[State] | None:
    state, events = _interim(d)
    assert state.interim
    lines = [wifi for wifi, _ in state.interim.lines]
    place = d.case(*range(1, len(state.seats) + 1))
    seat, line = next((seat, line) for seat, line in enumerate(lines) if line.data["place"] == place)
    count = line.data["cards"]
    if sum(other.data["cards"] == count for other in lines) > 1:
        return None  # ties have a drill of their own
    prizes = [misread(pay, "other_place", pay=pay, other_place=at) for at, pay in enumerate(WIFI_PAY[: len(lines)], 1)]
    options = d.numbers(line.amount, misread(count, "per_card") if count > 1 else misread(0, "only_most"), *prizes)
    told, data = about(events, Rule.INTERIM_WIFI, Rule.TIE), {"count": count, "place": place, "n": line.amount}
    reason = "reason" if count else "reason_none"
    return Question(state, seat, ("scoring",), options, state, told, data, reason=reason, conceal=("payouts",))


def sets(d: Dealer[State]) -> Question[State]:
    state, events = _interim(d)
    assert state.interim
    wanted, lines = d.case(0, 1, 1, 2, 2, 2, 3), [sets for _, sets in state.interim.lines]
    seat = max(d.shuffle(state.seats), key=lambda seat: lines[seat].data["sets"] == wanted)
    line = lines[seat]
    games, food = line.data["games"], line.data["food"]
    options = d.numbers(
        line.amount,
        misread(max(games, food) * SET_PAY, "unpaired"),
        misread((games + food) * SET_PAY, "per_card"),
        misread(line.data["sets"], "one_coin"),
        misread(SET_PAY, "once" if line.amount else "unpaired"),
    )
    told, data = about(events, Rule.INTERIM_SETS, seat=seat), {**line.data, "n": line.amount}
    exposes_misreading = games != food and line.data["sets"] == wanted and len(options) > 2
    return Question(
        state,
        seat,
        ("scoring",),
        options,
        state,
        told,
        data,
        conceal=("payouts",),
        exposes_misreading=exposes_misreading,
    )


def opener(d: Dealer[State]) -> Question[State] | None:
    state = _interim(d)[0]
    assert state.interim
    coins = state.interim.coins
    had = [now - wifi.amount - sets.amount for now, (wifi, sets) in zip(coins, state.interim.lines, strict=True)]
    opened, events = d.play(state, Move(0, "open"))
    right = opened.order[0]
    if coins.count(coins[right]) > 1:
        return None
    options = []
    for seat in state.seats:
        why = "before_payouts" if had[seat] == min(had) else "richest" if coins[seat] == max(coins) else "not_poorest"
        options.append(Answer(f"seat:{seat}", None if seat == right else why, {"seat": seat, "coins": coins[seat]}))
    return Question(
        state,
        d.pick(state.seats),
        ("seats", "scoring"),
        tuple(options),
        replace(state, order=opened.order),
        about(events, Rule.OPEN_ORDER),
        options[right].data,
        conceal=("order",),
        exposes_misreading=had[right] != min(had),
    )


DRILLS: tuple[Drill[State], ...] = (
    Drill("money", "coins", money, "setup", (Rule.SETUP_MONEY, Rule.SETUP_ORDER), "sometimes"),
    Drill("purchase", "shop", purchase, "buy", (Rule.BUILD_PAY, Rule.BUILD_REWARD), "always"),
    Drill("buyer", "flow", buyer, "reorder", (Rule.BUILD_ORDER,), "always"),
    Drill("wifi", "wifi", wifi, "interim", (Rule.INTERIM_WIFI,), "sometimes"),
    Drill("sets", "food", sets, "interim", (Rule.INTERIM_SETS,), "sometimes"),
    Drill("opener", "cafe", opener, "open", (Rule.OPEN_ORDER,), "sometimes"),
)
