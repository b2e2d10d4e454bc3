"""Why a player won or lost: where the gap came from, and the smallest changes that would have won.

A change is claimed only after the changed sheet has been scored, and only with values that are known.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import product
from operator import ge

from explainer.games.frenzy.calculator.entry import edits
from explainer.games.frenzy.calculator.entry.slots import CustomerRef
from explainer.games.frenzy.calculator.report.explanations import (
    CATEGORIES,
    by_category,
    is_you,
    ranking,
)
from explainer.games.frenzy.calculator.report.varying import total_of, wins
from explainer.games.frenzy.calculator.sheet import Sheet, score
from explainer.games.frenzy.rules.scoring import NET_PAY, Result
from explainer.text.narration import capitalised
from explainer.text.strings import Words, signed

MOST_PARTS, MOST_CHANGES = 3, 2
MOST_SIZES = 6  # larger ones that are tried
FEW_COINS = 5  # more than this only repeats the gap, so it is said where nothing else would have won


@dataclass(frozen=True, slots=True)
class Gap:
    """Against the winner or, for a winner, against the next player."""

    other: int
    lead: int  # negative for a player who is behind
    parts: tuple[tuple[str, int], ...]  # the categories that went the same way, the largest first


@dataclass(frozen=True, slots=True)
class Change:
    """What one player would have had in addition."""

    customers: tuple[CustomerRef, ...] = ()
    net_points: int = 0
    size: int = 0
    coins: int = 0

    @property
    def steps(self) -> tuple[int, ...]:
        return len(self.customers), self.net_points, self.size, self.coins


@dataclass(frozen=True, slots=True)
class KnownValues:
    size_money: Mapping[int, int]
    unpriced: Collection[CustomerRef] = ()  # customers whose reward nobody entered


def gap(results: Sequence[Result], seat: int) -> Gap:
    other = next(player for player in ranking(results) if player != seat)
    own, theirs, lead = (
        by_category(results[seat]),
        by_category(results[other]),
        results[seat].total - results[other].total,
    )
    parts = ((name, own.get(name, 0) - theirs.get(name, 0)) for name in CATEGORIES)
    largest = sorted((part for part in parts if part[1] * lead > 0), key=lambda part: -abs(part[1]))
    return Gap(other, lead, tuple(largest[:MOST_PARTS]))


def _ticks(sheet: Sheet, seat: int) -> Iterator[tuple[CustomerRef, bool]]:
    """Of a player who is ticked by hand."""
    tally = sheet.players[seat].tally
    met = (*tally.met, *(secret.met for secret in tally.secret_customers))
    return zip(edits.customers_of(sheet, seat), met, strict=True)


def _changed(sheet: Sheet, seat: int, change: Change, known: KnownValues) -> Sheet:
    tally = sheet.players[seat].tally
    if change.customers:
        sheet = edits.tick_by_hand(sheet, seat, [met or ref in change.customers for ref, met in _ticks(sheet, seat)])
    size = tally.size + change.size
    return edits.with_tally(
        sheet,
        seat,
        net_points=tally.net_points + change.net_points,
        coins=tally.coins + change.coins,
        size=size,
        size_money=known.size_money[size] if change.size else tally.size_money,
    )


def _enough(sheet: Sheet, seat: int, known: KnownValues, shortfall: int) -> Iterator[Change]:
    """Each mix of customers, net points and size that would make up the shortfall. Their gains are independent."""
    tally, alone = sheet.players[seat].tally, replace(sheet, players=(sheet.players[seat],))
    now = total_of(alone, 0)

    def gain(change: Change) -> int:
        return total_of(_changed(alone, 0, change, known), 0) - now

    own = zip(edits.customers_of(sheet, seat), _ticks(alone, 0), strict=True)
    unserved = {ref: gain(Change((same,))) for ref, (same, met) in own if not met and ref not in known.unpriced}
    best = sorted(unserved, key=lambda ref: -unserved[ref])
    customers = {
        tuple(ref for ref in unserved if ref in best[:n]): sum(map(unserved.__getitem__, best[:n]))
        for n in range(len(best) + 1)
    }
    rungs = [points - tally.net_points for points in NET_PAY if points > tally.net_points]
    larger = [size - tally.size for size in sorted(known.size_money) if size > tally.size][:MOST_SIZES]
    nets = {0: 0} | {more: gain(Change(net_points=more)) for more in rungs}
    sizes = {0: 0} | {more: gain(Change(size=more)) for more in larger}
    for served, points, size in product(customers, nets, sizes):
        if customers[served] + nets[points] + sizes[size] >= shortfall:
            yield Change(served, points, size)


def winning_changes(sheet: Sheet, results: Sequence[Result], seat: int, known: KnownValues) -> dict[Change, Result]:
    """Those of fewest steps that win outright, with their results. A step is one customer, net point, size or coin."""
    if results[seat].rank == 1:
        return {}
    shortfall = max(result.total for result in results) - results[seat].total
    sheet = edits.tick_by_hand(sheet, seat, [line.key == "served" for line in results[seat].customer_lines])
    coins = [Change(coins=more) for more in (shortfall, shortfall + 1) if more]  # the first wins only on a tie-break
    changes = [*_enough(sheet, seat, known, shortfall), *(few for few in coins if few.coins <= FEW_COINS)]

    def winning(changes: Iterable[Change]) -> dict[Change, Result]:
        found: dict[Change, Result] = {}
        for change in sorted(changes, key=lambda change: (sum(change.steps), sum(map(bool, change.steps)))):
            needless = len(found) == MOST_CHANGES or any(all(map(ge, change.steps, less.steps)) for less in found)
            if not needless and wins(then := score(_changed(sheet, seat, change, known)), seat):
                found[change] = then[seat]
        return found

    return winning(changes) or winning(coins)


def _listed(parts: Sequence[str], t: Words) -> str:
    return t("frenzy.why.list", first=", ".join(parts[:-1]), last=parts[-1]) if parts[1:] else parts[0]


def _gap_sentence(results: Sequence[Result], seat: int, names: Sequence[str], t: Words) -> str:
    found = gap(results, seat)
    other = t("ui.you") if is_you(names[found.other], t) else names[found.other]
    if not found.lead:
        rank, theirs = results[seat].rank, results[found.other].rank
        return t(f"frenzy.why.tie.{'shared' if rank == theirs else 'won' if rank < theirs else 'lost'}", other=other)
    amounts = (*found.parts, ("rest", found.lead - sum(n for _, n in found.parts)))
    parts = [
        t("frenzy.why.part", what=t(f"frenzy.why.from.{name}"), n=signed(n, plus=True)) for name, n in amounts if n
    ]
    key = "ahead" if found.lead > 0 else "behind"
    return t(f"frenzy.why.{key}", other=other, n=abs(found.lead), parts=_listed(parts, t))


def _change_sentence(change: Change, size: int, by_tie_break: bool, t: Words) -> str:
    guests = [t(f"frenzy.why.{'secret' if ref.is_secret else 'face_up'}", n=ref.index + 1) for ref in change.customers]
    values = {"customers": guests and _listed(guests, t), "size": change.size and size + change.size}
    values |= {"net_points": change.net_points, "coins": change.coins}
    *firsts, last = (name for name, value in values.items() if value)
    clauses = "".join(t(f"frenzy.why.also.{name}", n=values[name]) for name in firsts)
    clauses += t(f"frenzy.why.last.{last}", n=values[last])
    return capitalised(t(f"frenzy.why.{'wins_tie' if by_tie_break else 'wins'}", change=clauses))


def sentences(sheet: Sheet, seat: int, known: KnownValues, names: Sequence[str], t: Words) -> list[str]:
    """For a finished sheet. They have no subject, so they belong under the player's name."""
    if len(sheet.players) == 1:
        return []
    results = score(sheet)
    size, winning = sheet.players[seat].tally.size, winning_changes(sheet, results, seat, known)
    changes = (_change_sentence(change, size, bool(then.tie), t) for change, then in winning.items())
    return [_gap_sentence(results, seat, names, t), *changes]
