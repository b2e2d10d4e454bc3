"""Serving customers: each item serves only one (final.once), so which of them should get what?"""

from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import accumulate
from operator import le, sub

KINDS = ("game", "food", "clerk", "wifi", "shop")
ITEMS = tuple(item for kind in KINDS for item in (kind, f"{kind}+"))

Items = Mapping[str, int]  # counts by item: "game" is a normal board game and "game+" an upgraded one

_Counts = tuple[int, ...]


def _counts(items: Items, upgraded_as_normal: bool) -> _Counts:
    """Needs fit exactly when each of these fits: where an upgraded item may stand in, the totals and the upgraded."""
    counts: list[int] = []
    for kind in KINDS:
        normal, upgraded = items.get(kind, 0), items.get(f"{kind}+", 0)
        counts += (normal + upgraded if upgraded_as_normal else normal, upgraded)
    return tuple(counts)


def _plans(stock: _Counts, guests: Sequence[tuple[int, _Counts]]) -> list[tuple[int, _Counts]]:
    """The worth and the items left, for each set of these guests that the stock can serve; the highest worth first."""
    plans = [(0, stock)]
    for worth, need in guests:
        plans += [(total + worth, left) for total, had in plans if min(left := tuple(map(sub, had, need))) >= 0]
    return sorted(plans, reverse=True)


@lru_cache(maxsize=512)
def _best_worth(stock: _Counts, guests: tuple[tuple[int, _Counts], ...]) -> int:
    """Pairs each plan for the first half of the guests with the best for the second half that still fits."""
    half = len(guests) // 2
    firsts, seconds = _plans(stock, guests[:half]), _plans(stock, guests[half:])
    fitting = [-1] * len(firsts)  # for each of the firsts, one bit for each of the seconds
    for item, count in enumerate(stock):
        using: dict[int, int] = defaultdict(int)  # the seconds' bits, by how many of this item they use
        for n, (_, left) in enumerate(seconds):
            using[count - left[item]] |= 1 << n
        amounts = sorted(using)
        up_to = list(accumulate((using[amount] for amount in amounts), initial=0))
        within = {spare: up_to[bisect(amounts, spare)] for spare in {left[item] for _, left in firsts}}
        fitting = [fit & within[left[item]] for fit, (_, left) in zip(fitting, firsts, strict=True)]
    lowest_bits = ((fit & -fit).bit_length() - 1 for fit in fitting)
    return max(worth + seconds[n][0] for (worth, _), n in zip(firsts, lowest_bits, strict=True))


def best_choice(items: Items, needs: Sequence[Items], gains: Sequence[int], upgraded_as_normal: bool) -> list[bool]:
    """Whom to serve for the greatest sum of gains. Among equal sums it serves the earlier customers."""
    count = len(needs)
    guests = tuple(  # a worth is the gain, above one bit for each customer
        ((gain << count) | (1 << (count - 1 - index)), _counts(need, upgraded_as_normal))
        for index, (need, gain) in enumerate(zip(needs, gains, strict=True))
    )
    best = _best_worth(_counts(items, upgraded_as_normal), guests)
    return [bool(best >> (count - 1 - index) & 1) for index in range(count)]


def can_serve(items: Items, need: Items, upgraded_as_normal: bool) -> bool:
    return all(map(le, _counts(need, upgraded_as_normal), _counts(items, upgraded_as_normal)))


def hand_out(items: Items, needs: Sequence[Items]) -> list[Items]:
    """Which items go to each customer, given that all can be served. Upgraded ones stand in last."""
    left = Counter(items)
    served: list[Items] = []
    for need in needs:
        given: Counter[str] = Counter()
        for kind in KINDS:
            given[kind] = min(need.get(kind, 0), left[kind])
            given[f"{kind}+"] = need.get(f"{kind}+", 0) + need.get(kind, 0) - given[kind]
        left -= given
        served.append(dict(+given))
    return served
