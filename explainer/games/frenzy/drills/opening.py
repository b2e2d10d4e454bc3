"""Frenzy's drills on a round of the opening phase."""

from typing import Any

from explainer.engine.moves import Event, Move
from explainer.engine.values import without
from explainer.games.frenzy.drills import positions
from explainer.games.frenzy.rules.customers import KINDS
from explainer.games.frenzy.rules.ids import Rule
from explainer.games.frenzy.rules.state import FIRST_TAKES, LAST_TOKENS, ROUNDS, STORE_MAX, State
from explainer.teaching.drills.question import Answer, Dealer, Drill, Question, about

HAND = 5
FULLEST = FIRST_TAKES * (ROUNDS - 1)  # no cafe can hold more cards than this before the last round


def play(d: Dealer[State]) -> Question[State]:
    fresh, kinds, order = d.case(0, 1, 1, 1, 2), d.shuffle(KINDS), d.shuffle(positions.seats(d))
    place = min(d.between(2, 3), len(order) - 1)
    seat, played = order[place], [positions.cards(d, kind)[0] for kind in kinds[:place]]
    hand = [*positions.cards(d, *kinds[place:])[:fresh], *without(positions.cards(d, *kinds[:place]), *played)][:HAND]
    seats = {other: {"hand": [card]} for other, card in zip(order, played, strict=False)} | {seat: {"hand": hand}}
    state = positions.mid_game(d, "opening", ROUNDS + 1 - HAND, order=order, seats=seats)
    state = d.play(state, *(Move(other, "play", (card,)) for other, card in zip(order, played, strict=False)))[0]
    options = []
    for card in d.game.view(state, seat).hand:
        move = Move(seat, "play", (card.id,))
        refusal = d.game.check(state, move)
        options.append(Answer(f"card:{card.id}", refusal, result=None if refusal else d.play(state, move)))
    options.append(Answer("answer:pass", d.game.check(state, Move(seat, "pass")), rule=Rule.OPEN_PLAY))
    return Question(state, seat, ("trick", "hand"), tuple(options), state, reason="reason" if fresh else "reason_none")


def rank(d: Dealer[State]) -> Question[State] | None:
    """In the last round everyone holds one card, so repeats come easily."""
    case, place, misleads = d.case(("first", 0, True), ("first", 0, True), ("first", 0, False), ("last", -1, True))
    state, after, events = positions.phase_end(d, positions.mid_game(d, "opening", ROUNDS, d.players(4, 5)))
    numbers, right = sorted((played.card.number for played in state.trick), reverse=True), after.trick[place]
    if len(set(numbers)) < len(numbers) or not any(played.repeat for played in state.trick):
        return None
    options = []
    for played in state.trick:
        why = f"{case}_by_number" if played.repeat == right.repeat else f"{case}_by_repeat"
        data = {"card": played.card, "kind": played.card.kind, "place": after.order.index(played.seat) + 1}
        options.append(Answer(f"card:{played.card.id}", None if played == right else why, data))
    return Question(
        state,
        d.pick(state.seats),
        ("trick",),
        tuple(options),
        after,
        about(events, Rule.OPEN_RANK),
        {"card": right.card},
        f"ask_{case}",
        "reason_all_repeats" if case == "first" and right.repeat else f"reason_{case}",
        conceal=("repeats",),
        exposes_misreading=(right.card.number != numbers[place]) == misleads,
    )


def tie(d: Dealer[State]) -> Question[State] | None:
    step, number = d.case("clerks", "coins", "size"), d.between(5, positions.top_number(d))
    box, clerks, tied = positions.box(d), positions.cards(d, "clerk"), d.shuffle(positions.seats(d))[-3:]
    most = min(2, *(shop.capacity for shop in box.shops.values()))
    seats: dict[int, dict[str, Any]] = {}
    for seat, kind in zip(positions.seats(d), [*d.shuffle(without(KINDS, "clerk")), "clerk"], strict=False):
        hand = [f"{kind}{number if seat in tied else d.between(1, number - 1)}"]
        shop = [clerks.pop() for _ in range(d.between(most - 1, most))]
        if any(hand[0] in pins["shop"] for pins in (*seats.values(), {"shop": shop})):
            return None
        seats[seat] = {
            "hand": hand,
            "shop": shop,
            "coins": number + d.pick((2, 5)),
            "size": d.between(0, min(3, box.max_size)),
        }
    state, after, events = positions.phase_end(d, positions.mid_game(d, "opening", ROUNDS, seats=seats))
    right = after.order[0]
    steps = {seat: state.standing(right).parted_by(state.standing(seat)) for seat in without(tied, right)}
    if steps[after.order[1]] != step:
        return None
    options = [Answer(f"seat:{right}")]
    for seat in without(state.seats, right):
        lost = Event(Rule.TIE, f"tie_{steps[seat]}", {"seat": right, "other": seat}) if seat in tied else "not_tied"
        options.append(Answer(f"seat:{seat}", lost, {"seat": seat}))
    options.sort(key=lambda option: option.target)
    zones, told = ("seats", "tie-break", "trick"), about(events, Rule.TIE)
    data = {"seat": right, "tied": len(tied)}
    return Question(state, d.pick(state.seats), zones, tuple(options), after, told, data, conceal=("order",))


def take(d: Dealer[State]) -> Question[State]:
    state = positions.phase_end(d, positions.mid_game(d, "opening", 1, d.players(4, 5)))[1]
    seat = state.order[d.case(0, 0, 1, -2, -1, -1)]
    after, events = positions.play_until(d, state, lambda state: state.phase != "take")
    told = about(events, Rule.OPEN_TAKE, seat=seat)
    got = sum(event.key == "took" for event in told), sum(event.data.get("count", 0) for event in told)
    shares = {"two": (FIRST_TAKES, 0), "one": (1, 0), "tokens": (0, LAST_TOKENS), "nothing": (0, 0)}
    options = tuple(Answer(f"answer:{name}", None if share == got else f"not_{name}") for name, share in shares.items())
    data = {"place": state.order.index(seat) + 1, "players": len(state.seats)}
    return Question(
        state,
        seat,
        ("seats", "trick"),
        options,
        after,
        told,
        data,
        zones_after=("seats", "shop"),
    )


def full_shop(d: Dealer[State]) -> Question[State] | None:
    card = min(positions.box(d).shops.values(), key=lambda shop: shop.capacity)
    if card.capacity > FULLEST:
        return None
    clerks = positions.cards(d, "clerk")[: d.case(0, 1, 1, 1)]
    shop = d.shuffle([*clerks, *positions.cards(d, *without(KINDS, "clerk"))][: card.capacity])
    seats = {0: {"shop": shop, "upgraded": [d.pick(shop)]}}
    round_ = max(6, card.capacity // FIRST_TAKES + 1)
    if not (
        state := positions.turn(d, positions.mid_game(d, "opening", round_, shops=[card.number], seats=seats), "take")
    ):
        return None
    new, options = d.pick(played.card for played in state.trick if not played.taken), []
    for old in state.cafes[0].shop:
        stays = d.game.check(state, Move(0, "replace", (new.id, old.card.id)))
        why = "upgraded_goes" if old.upgraded else "goes"
        options.append(Answer(f"card:{old.card.id}", None if stays else why, {"card": old.card}))
    stuck = any(option.right for option in options)
    options.append(Answer("answer:none", "one_stays" if stuck else None))
    zones, reason = ("trick", "shop"), "reason" if stuck else "reason_none"
    return Question(state, 0, zones, tuple(options), state, data={"card": new}, reason=reason, about=f"card:{new.id}")


def token(d: Dealer[State]) -> Question[State] | None:
    verb = d.case("ability", "store")
    used, full, half, spare = d.shuffle(positions.box(d).tiles)[:4]
    pins = {"tiles": d.shuffle((used, full, half, spare)), "stored": [full] * STORE_MAX + [half], "tokens": 1}
    pins |= {"used": [used, spare] if verb == "store" else [used], "shop": positions.cards(d, *KINDS)[:1]}
    if not (state := positions.turn(d, positions.mid_game(d, "opening", d.between(7, 9), seats={0: pins}), "action")):
        return None
    options = []
    for owned in state.cafes[0].tiles:
        moves = [move for move in d.game.candidates(state) if (move.verb, *move.args[:1]) == (verb, owned.tile.id)]
        refusal = d.game.check(state, moves[0])
        result = None if refusal else d.play(state, moves[0])
        options.append(Answer(f"tile:{owned.tile.id}", refusal, rule=refusal.rule if refusal else "", result=result))
    exposes_misreading = sum(option.right for option in options) == 1
    zones = ("seats", "tiles")
    return Question(
        state,
        0,
        zones,
        tuple(options),
        state,
        ask=f"ask_{verb}",
        reason=f"reason_{verb}",
        exposes_misreading=exposes_misreading,
    )


DRILLS: tuple[Drill[State], ...] = (
    Drill("play", "game", play, "play", (Rule.OPEN_DIFFER, Rule.OPEN_PLAY), "always", follows=("all_repeats_drop",)),
    Drill("rank", "trophy", rank, "rank", (Rule.OPEN_RANK,), "always", follows=("all_repeats_drop",)),
    Drill("tie", "score", tie, "rank", (Rule.TIE,)),
    Drill("take", "tokens", take, "take", (Rule.OPEN_TAKE,), "always", follows=("all_repeats_drop",)),
    Drill("replace", "size", full_shop, "take", (Rule.OPEN_CLERK,), "sometimes", follows=("all_repeats_drop",)),
    Drill(
        "token",
        "tiles",
        token,
        "action",
        (Rule.ACTION_ABILITY, Rule.ACTION_STORE),
        "sometimes",
        follows=("reuse_tiles",),
    ),
)
