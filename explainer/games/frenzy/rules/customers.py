"""Serving customers: each item serves only one (final.once), so which of them should get what?"""

from collections import Counter
from collections.abc import Mapping, Sequence

KINDS = ("game", "food", "clerk", "wifi", "shop")
ITEMS = tuple(item for kind in KINDS for item in (kind, f"{kind}+"))

Items = Mapping[str, int]  # counts by item: "game" is a normal board game and "game+" an upgraded one

_FIELD_BITS = 32
_GUARDS = sum(1 << (_FIELD_BITS * (place + 1) - 1) for place in range(len(ITEMS)))


def _packed(items: Items, upgraded_as_normal: bool) -> int:
    """All counts in one integer, so that one subtraction tests them all: a field that runs out loses its guard bit.

    Where an upgraded item may stand in, needs fit exactly when the upgraded ones fit and the totals fit.
    """
    counts: list[int] = []
    for kind in KINDS:
        normal, upgraded = items.get(kind, 0), items.get(f"{kind}+", 0)
        counts += (normal + upgraded if upgraded_as_normal else normal, upgraded)
    return sum(count << (_FIELD_BITS * place) for place, count in enumerate(counts))


def best_choice(items: Items, needs: Sequence[Items], gains: Sequence[int], upgraded_as_normal: bool) -> list[bool]:
    """Whom to serve for the greatest sum of gains, by trying every set of customers that the items can serve.

    Among equal sums it serves the earlier customers.
    """
    count = len(needs)
    plans = [(_packed(items, upgraded_as_normal) | _GUARDS, 0)]  # (items left, gain above one bit per customer)
    for index, (need, gain) in enumerate(zip(needs, gains, strict=True)):
        cost, worth = _packed(need, upgraded_as_normal), (gain << count) | (1 << (count - 1 - index))
        plans += [(left, total + worth) for had, total in plans if (left := had - cost) & _GUARDS == _GUARDS]
    best = max(total for _, total in plans)
    return [bool(best >> (count - 1 - index) & 1) for index in range(count)]


def can_serve(items: Items, need: Items, upgraded_as_normal: bool) -> bool:
    return best_choice(items, [need], [1], upgraded_as_normal)[0]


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
