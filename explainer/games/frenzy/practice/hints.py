"""A hint names what its move gains in this position. All of it is read from the learner's view."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from explainer.games.frenzy.companion import PAIRS
from explainer.games.frenzy.outlook import Outlook
from explainer.games.frenzy.practice.wants import still_needed
from explainer.games.frenzy.rules.box import MARKET_COSTS, Card, Reward
from explainer.games.frenzy.rules.customers import Items
from explainer.games.frenzy.rules.scoring import NET_PAY, net_pay
from explainer.games.frenzy.rules.state import Cafe, Owned, Placed
from explainer.games.frenzy.rules.view import View
from explainer.teaching.practice.companion import Advice
from explainer.text.narration import Narrator

Gain = tuple[str, dict[str, object]]  # a sentence under `gain` in hints.toml, and its values
MOST_GAINS = 2


def _from_reward(view: View, *rewards: Reward) -> Iterator[Gain]:
    cafe = view.cafe
    tiles, tokens, steps, coins = (
        sum(getattr(r, part) for r in rewards) for part in ("tiles", "tokens", "size", "coins")
    )
    free = cafe.unused_tiles
    if tiles and view.tile_row:
        key = "first_tile" if not cafe.tiles else "tile_for_tokens" if cafe.tokens > free else "tile"
        yield key, {"tokens": cafe.tokens, "free": free}
    if tokens:
        yield (
            "token_for_tile" if free > cafe.tokens else "token",
            {"n": tokens, "free": free, "then": cafe.tokens + tokens},
        )
    if (size := min(cafe.size + steps, view.box.max_size)) > cafe.size:
        yield "size", {"size": size, "then": view.box.size_money[size], "now": view.box.size_money[cafe.size]}
    if coins:
        yield "coins", {"n": coins}


def _for_customers(view: View, items: Items) -> Iterator[Gain]:
    """The best-paying customer whom these items bring closer."""
    pairs = zip(still_needed(view, view.cafe.items), still_needed(view, items), strict=True)
    closer = [(guest, then) for (guest, now), (_, then) in pairs if then.total() < now.total()]
    if closer:
        guest, lacking = max(closer, key=lambda pair: (not pair[1], pair[0].reward))
        yield "closer" if lacking else "serves", {"pays": guest.reward, "needs": lacking}


def _from_cafe(view: View, cafe: Cafe) -> Iterator[Gain]:
    yield from _for_customers(view, cafe.items)
    if cafe.net_points > view.cafe.net_points:
        now, then = net_pay(view.cafe.net_points), net_pay(cafe.net_points)
        if now < max(NET_PAY.values()):
            yield "net_rung" if then > now else "net", {"points": cafe.net_points, "now": now, "then": then}


def _from_buying(view: View, card: Card, why: str) -> Iterator[Gain]:
    """What decided the hint comes first."""
    token = next(stall.token for stall in view.market if stall.card == card)
    kinds, gains = (
        Counter(held.kind for held in view.hand),
        list(_from_reward(view, card.bought, view.box.market[token])),
    )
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


def _from_taking(view: View, card: Card, old: Card | None = None) -> Iterator[Gain]:
    cafe = view.cafe
    yield from _from_cafe(view, replace(cafe, shop=(*(p for p in cafe.shop if p.card != old), Placed(card))))
    yield from _from_reward(view, card.placed) if view.settings.replace_pays or not old else ()


def _from_playing(view: View, card: Card, why: str) -> Iterator[Gain]:
    """What the tokens of last place are good for, or which of the cards on the table is worth ranking high for."""
    cafe = view.cafe
    if why in ("play_low", "play_last"):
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
        yield from _from_taking(view, card, advice.data.get("old"))
    elif card and move.verb == "ability":
        shop = tuple(replace(placed, upgraded=True) if placed.card == card else placed for placed in cafe.shop)
        yield from _from_cafe(view, replace(cafe, shop=shop))
        yield from _from_reward(view, card.upgraded)
    elif advice.why in ("store", "pick_store"):
        owned = cafe.owned(move.args[0]) or Owned(advice.data["tile"])
        tiles = (*(other for other in cafe.tiles if other != owned), replace(owned, stored=owned.stored + 1))
        yield from _for_customers(view, replace(cafe, tiles=tiles).items)
    elif advice.why == "expand":
        yield from _from_reward(view, Reward(size=1))


def hint(words: Narrator, view: View, advice: Advice) -> str:
    """The move and its gains. Where there is no gain to name, the companion's general reason stands.

    A card to play always keeps its reason, which is the place that it should get.
    """
    named = [words.sentence(f"hints.gain.{key}", data) for key, data in _gains(view, advice)][:MOST_GAINS]
    if named and advice.move.verb != "play":
        move = words.sentence(f"hints.do.{advice.why.partition('_')[0]}", advice.data)
    else:
        move = words.sentence(f"hints.why.{advice.why}", advice.data)
    old = [words.sentence("hints.why.replace", {"card": advice.data["old"]})] if "old" in advice.data else []
    return " ".join([move, *old, *named])
