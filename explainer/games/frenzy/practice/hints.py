"""A hint names what its move gains in this position. All of it is read from the learner's view."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from explainer.engine.moves import Move
from explainer.games.frenzy.companion import PAIRS
from explainer.games.frenzy.outlook import Outlook
from explainer.games.frenzy.practice.wants import still_needed
from explainer.games.frenzy.rules.box import MARKET_COSTS, Card, CustomerCard, Reward
from explainer.games.frenzy.rules.customers import Items
from explainer.games.frenzy.rules.scoring import NET_PAY, UPGRADED_WAGE, WAGE, net_pay
from explainer.games.frenzy.rules.state import ROUNDS, Cafe, Owned
from explainer.games.frenzy.rules.view import View
from explainer.teaching.practice.companion import Advice
from explainer.text.narration import Narrator

Gain = tuple[str, dict[str, object]]  # a sentence under `gain` in hints.toml, and its values
MOST_GAINS = 2


def _is_last_round(view: View) -> bool:
    """Of the opening phase, when getting closer to a payout is no gain."""
    return view.round == ROUNDS and view.phase != "buy"


def _served(view: View, items: Items) -> list[CustomerCard]:
    return [guest for guest, lacking in still_needed(view, items) if not lacking]


def _named(view: View, guest: CustomerCard) -> dict[str, object]:
    """By their place from the left, as on the score sheet."""
    secret = guest in view.secrets
    return {"guest": (secret, (view.secrets if secret else view.customers).index(guest) + 1), "pays": guest.reward}


def _from_reward(view: View, *rewards: Reward, wage: int = 0) -> Iterator[Gain]:
    cafe, free = view.cafe, view.cafe.unused_tiles
    tiles, tokens, steps, coins = (
        sum(getattr(r, part) for r in rewards) for part in ("tiles", "tokens", "size", "coins")
    )
    if tiles and view.tile_row and not _is_last_round(view):
        key = "first_tile" if not cafe.tiles else "tile_for_tokens" if cafe.tokens > free else "tile"
        yield key, {"tokens": cafe.tokens, "free": free}
    if tokens:
        waiting = free > cafe.tokens and not _is_last_round(view)
        yield "token_for_tile" if waiting else "token", {"n": tokens, "free": free, "then": cafe.tokens + tokens}
    if (size := min(cafe.size + steps, view.box.max_size)) > cafe.size:
        yield "size", {"size": size, "then": view.box.size_money[size], "now": view.box.size_money[cafe.size]}
    if coins > wage:
        yield "coins_less_wage" if wage else "coins", {"n": coins, "more": wage}


def _for_customers(view: View, items: Items) -> Iterator[Gain]:
    """The best-paying customer whom these items bring closer, unless that is at the cost of one who is served."""
    pairs = list(zip(still_needed(view, view.cafe.items), still_needed(view, items), strict=True))
    closer = [(guest, then) for (guest, now), (_, then) in pairs if then.total() < now.total()]
    if closer and not any(then and not now for (_, now), (_, then) in pairs):
        guest, lacking = max(closer, key=lambda pair: (not pair[1], pair[0].reward))
        if not (lacking and _is_last_round(view)):
            yield "closer" if lacking else "serves", {**_named(view, guest), "needs": lacking}


def _from_cafe(view: View, cafe: Cafe) -> Iterator[Gain]:
    yield from _for_customers(view, cafe.items)
    now, then = net_pay(view.cafe.net_points), net_pay(cafe.net_points)
    if then > now:
        yield "net_rung", {"points": cafe.net_points, "now": now, "then": then}
    elif cafe.net_points > view.cafe.net_points and now < max(NET_PAY.values()) and not _is_last_round(view):
        yield "net", {"points": cafe.net_points}


def _from_buying(view: View, card: Card, why: str) -> Iterator[Gain]:
    """What decided the hint comes first."""
    token = next(stall.token for stall in view.market if stall.card == card)
    kinds = Counter(held.kind for held in view.hand)
    gains = list(_from_reward(view, card.bought, view.box.market[token]))
    of_kind: list[Gain] = []
    if card.kind in PAIRS and kinds[card.kind] < kinds[PAIRS[card.kind]]:
        of_kind.append(("pair", {"kind": PAIRS[card.kind]}))
    elif why == "buy_half_pair":
        of_kind.append(("half_pair", {"kind": PAIRS[card.kind]}))
    elif card.kind == "wifi":
        of_kind.append(("wifi", {"n": kinds["wifi"] + 1}))
    if why == "buy_high":
        yield "high", {"n": card.number}
    yield from gains + of_kind if why == "buy_reward" else of_kind + gains
    if not MARKET_COSTS[token]:
        yield "free", {}


def _from_taking(view: View, card: Card, old: str = "") -> Iterator[Gain]:
    yield from _from_cafe(view, view.cafe.with_card(card, old))
    if view.settings.replace_pays or not old:
        yield from _from_reward(view, card.placed, wage=WAGE * (card.kind == "clerk"))


def _from_playing(view: View, card: Card, why: str) -> Iterator[Gain]:
    """What the tokens of last place are good for, or which of the cards on the table is worth ranking high for."""
    cafe = view.cafe
    if why == "play_low":
        if cafe.unused_tiles > cafe.tokens:
            yield "tiles_waiting", {"free": cafe.unused_tiles, "tokens": cafe.tokens}
    elif not cafe.full:
        prize = max((card, *(played.card for played in view.trick)), key=Outlook(view).taking)
        if gain := next(_from_taking(view, prize), None):
            yield "take_back" if prize == card else "aim", {"card": prize}
            yield gain


def _gains(view: View, advice: Advice) -> Iterator[Gain]:
    cafe, move, card = view.cafe, advice.move, advice.data.get("card")
    if card and move.verb == "buy":
        yield from _from_buying(view, card, advice.why)
    elif card and move.verb == "play":
        yield from _from_playing(view, card, advice.why)
    elif card and move.verb in ("take", "replace"):
        yield from _from_taking(view, card, *move.args[1:])
    elif card and move.verb == "ability":
        yield from _from_cafe(view, cafe.with_upgraded(card.id))
        yield from _from_reward(view, card.upgraded, wage=(UPGRADED_WAGE - WAGE) * (card.kind == "clerk"))
    elif advice.why in ("store", "pick_store"):
        owned = cafe.owned(move.args[0]) or Owned(advice.data["tile"])
        tiles = (*(other for other in cafe.tiles if other != owned), replace(owned, stored=owned.stored + 1))
        yield from _for_customers(view, replace(cafe, tiles=tiles).items)
    elif advice.why == "expand":
        yield from _from_reward(view, Reward(size=1))


def hint(words: Narrator, view: View, advice: Advice) -> str:
    """The move and its gains. The companion's general reason stands for a card to play, or if there is no gain."""
    if advice.why == "buy_half_pair" and view.round == ROUNDS:  # no purchase is left for the other half
        advice = replace(advice, why="buy_least")
    named = [words.sentence(f"hints.gain.{key}", data) for key, data in _gains(view, advice)][:MOST_GAINS]
    if named and advice.move.verb != "play":
        move = words.sentence(f"hints.do.{advice.why.partition('_')[0]}", advice.data)
    else:
        move = words.sentence(f"hints.why.{advice.why}", advice.data)
    old = [words.sentence("hints.why.replace", {"card": advice.data["old"]})] if "old" in advice.data else []
    return " ".join([move, *old, *named])


def losses(words: Narrator, view: View, move: Move) -> Iterator[str]:
    """What replacing a card gave up."""
    if move.verb == "replace":
        card, old = move.args
        now, then = view.cafe, view.cafe.with_card(view.box.cards[card], old)
        served, still_served = _served(view, now.items), _served(view, then.items)
        if len(still_served) < len(served):
            yield words.sentence("hints.loss.customer", _named(view, next(c for c in served if c not in still_served)))
        if (pays := net_pay(then.net_points)) < (paid := net_pay(now.net_points)):
            yield words.say("hints.loss.net", now=paid, then=pays)
