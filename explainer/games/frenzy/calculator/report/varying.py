"""What a sheet would score if one player had more or less of one thing. Each answer scores the changed sheet."""

from bisect import bisect_left

from explainer.games.frenzy.calculator.entry.edits import with_tally
from explainer.games.frenzy.calculator.sheet import MAX_NUMBER, Sheet, score
from explainer.games.frenzy.rules.scoring import NET_PAY, SHOP_EFFECT_CAP, TOKENS_PER_COIN, Result, final_lines

GAINS = ("net_points", "coins", "action_tokens", "shop_effect")  # the fields of a Tally of which more never costs
MARGIN = 3  # values shown past the last one that matters


def quantities(sheet: Sheet) -> list[str]:
    return [name for name in GAINS if name != "shop_effect" or sheet.terms.shop_effects]


def _has(sheet: Sheet, seat: int, quantity: str) -> int:
    return int(getattr(sheet.players[seat].tally, quantity))


def total_of(sheet: Sheet, seat: int) -> int:
    return sum(line.amount for line in final_lines(sheet.players[seat].tally, sheet.customers, sheet.terms))


def scored_with(sheet: Sheet, seat: int, quantity: str, value: int) -> tuple[Result, ...]:
    return score(with_tally(sheet, seat, **{quantity: value}))


def wins(results: tuple[Result, ...], seat: int) -> bool:
    return [player for player, result in enumerate(results) if result.rank == 1] == [seat]


def needed_to_win(sheet: Sheet, seat: int, quantity: str) -> int | None:
    """How many more would have won outright, with the tie-break. None if no number would."""
    values = range(_has(sheet, seat, quantity), MAX_NUMBER + 1)
    more = bisect_left(values, True, key=lambda value: wins(scored_with(sheet, seat, quantity, value), seat))
    return more if more < len(values) else None


def values_to_show(sheet: Sheet, seat: int, quantity: str) -> list[int]:
    """From none to past what the player has, what would win, and the last step of what the quantity pays."""
    has = _has(sheet, seat, quantity)
    winning = has + (needed_to_win(sheet, seat, quantity) or 0)
    last_step = {"net_points": max(NET_PAY), "shop_effect": SHOP_EFFECT_CAP}.get(quantity, MARGIN * TOKENS_PER_COIN)
    end = min(max(winning, last_step) + MARGIN, MAX_NUMBER)
    return sorted({*range(0, end, 1 + end // 60), has, winning, end})
