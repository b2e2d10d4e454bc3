"""The cost of a practice game's moves, and of the best allocation."""

import random
import statistics
import time
from itertools import pairwise

from benchmarks.visitors import at_our_site
from explainer.games.frenzy.rules.customers import ITEMS
from explainer.games.frenzy.rules.scoring import Customer, Tally, Terms, final_scoring
from explainer.site.practice.moves import PlayAddress
from explainer.teaching.practice.game import to_param
from tests.practice.sittings import address, records

GAMES_PLAYED = 15


async def move_times(site: str, game: str) -> list[float]:
    """Median ms from tap to reply for the first move, the last but one, and the last, which also opens the review."""
    games = []
    async with at_our_site(site) as learner:
        for seed in range(GAMES_PLAYED):
            played, times = list(records(f"{game}-5", seed)), []
            await learner.tap(address(played[0]), [])
            for before, after in pairwise(played):
                op, start = ["move", PlayAddress(before).stamp, *after.steps[-1].split()], time.perf_counter()
                reply = await learner.tap(address(before), [op])
                times.append((time.perf_counter() - start) * 1000)
                if to_param(after) not in reply["url"]:
                    raise ValueError("the move was not made")
            games.append((times[0], times[-2], times[-1]))
    return [statistics.median(times) for times in zip(*games, strict=True)]


def allocation(customers: int) -> float:
    """The slowest of five runs in ms, for five players who can serve any set of customers, so that none is skipped."""
    chance = random.Random(customers)
    guests = [
        Customer(chance.randint(1, 999), chance.randint(1, 999), {item: chance.randint(1, 60) for item in ITEMS})
        for _ in range(customers)
    ]
    players, times = [Tally(items=dict.fromkeys(ITEMS, 999))] * 5, []
    for _ in range(5):
        start = time.perf_counter()
        final_scoring(players, guests, Terms())
        times.append((time.perf_counter() - start) * 1000)
    return max(times)
