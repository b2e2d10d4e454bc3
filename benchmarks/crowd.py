"""Many visitors at once, and what their taps cost the server."""

import asyncio
import math
import random
import time
import urllib.request
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from http import HTTPStatus
from http.client import HTTPConnection
from itertools import pairwise
from typing import Any
from urllib.parse import urlsplit

import psutil

from benchmarks.visitors import Arrival, Tap, at_our_site
from explainer.catalog import GAMES
from explainer.site.practice.moves import PlayAddress
from explainer.teaching.lessons.library import core_path
from explainer.text.strings import LANGUAGES
from tests.practice.sittings import address, records
from tests.support import servers

TAP_EVERY = 3.0  # seconds
PATIENCE = 10  # seconds past the last tap's time
SLOWEST = 300  # ms, at the 95th percentile
TAPS_EACH, HALVINGS = 6, 5  # in the search for the largest crowd


def lesson_taps() -> list[str]:
    """Each step of both core paths, then each of its choices."""
    return [
        f"learn?game={game}&lesson={lesson.id}&step={scene.step.id}&pick={pick}&lang={lang}"
        for lang in LANGUAGES
        for game in GAMES
        for lesson in core_path(GAMES[game])
        for scene in lesson.scenes
        for pick in ("", *(choice.id for choice in scene.choices))
    ]


@contextmanager
def settled_server() -> Iterator[Any]:
    """Ours, once it has put the offline copy together, which would otherwise share its processor."""
    with servers.explainer() as server:
        while True:
            with closing(HTTPConnection(urlsplit(server.url).netloc)) as connection:
                connection.request("GET", "/copy/manifest.json")
                if connection.getresponse().status != HTTPStatus.SERVICE_UNAVAILABLE:
                    break
            time.sleep(0.5)
        yield server


def megabytes(pid: int) -> float:
    return float(psutil.Process(pid).memory_info().rss / 1e6)


def cpu_ms(pid: int) -> float:
    used = psutil.Process(pid).cpu_times()
    return float(used.user + used.system) * 1000


@dataclass
class Crowd:
    times: list[float] = field(default_factory=list)  # ms
    errors: int = 0

    @property
    def p95(self) -> float:
        """A run in which anybody got an error has no figure."""
        return math.inf if self.errors else sorted(self.times)[int(len(self.times) * 0.95)]


def in_lessons(people: int, taps: int) -> list[list[Tap]]:
    """Each starts somewhere else in the lessons."""
    urls, chance = lesson_taps(), random.Random(people)
    starts = [chance.randrange(len(urls)) for _ in range(people)]
    return [[(urls[(start + tap) % len(urls)], []) for tap in range(taps)] for start in starts]


def in_practice_games(people: int, taps: int) -> list[list[Tap]]:
    """Each is somewhere in a four-player game of their own, played by the hints. Every tap is a move."""

    def moves(seed: int) -> list[Tap]:
        played = list(records(f"{list(GAMES)[seed % len(GAMES)]}-4", seed))
        start = random.Random(seed).randrange(len(played) - taps)
        return [
            (address(before), [["move", PlayAddress(before).stamp, *after.steps[-1].split()]])
            for before, after in pairwise(played[start : start + taps + 1])
        ]

    return [moves(seed) for seed in range(people)]


async def cpu_per_tap(server: Any, arrive: Arrival, taps: list[Tap]) -> float:
    """The server's ms for each of one visitor's taps, made one after another."""
    async with arrive(server.url) as visitor:
        before = cpu_ms(server.pid)
        for tap in taps:
            await visitor.tap(*tap)
        return (cpu_ms(server.pid) - before) / len(taps)


async def crowd(site: str, arrive: Arrival, people: list[list[Tap]]) -> Crowd:
    """They arrive within one interval between taps."""
    result, chance = Crowd(), random.Random(len(people))

    async def learn(mine: list[Tap], delay: float) -> None:
        await asyncio.sleep(delay)
        try:
            async with asyncio.timeout(len(mine) * TAP_EVERY + PATIENCE), arrive(site) as learner:
                arrived = time.perf_counter()
                for number, tap in enumerate(mine, 1):
                    due = arrived + number * TAP_EVERY  # timed from here, so that a slow server can't slow the load
                    await asyncio.sleep(due - time.perf_counter())
                    await learner.tap(*tap)
                    result.times.append((time.perf_counter() - due) * 1000)
        except Exception:
            result.errors += 1

    await asyncio.gather(*(learn(mine, chance.random() * TAP_EVERY) for mine in people))
    return result


def largest_crowd(site: str, arrive: Arrival, tap_ms: float, report: Callable[[str], object]) -> int:
    """The most learners who were served in time, by halving between none and more than one core could serve."""
    held, failed = 0, round(1.25 * TAP_EVERY * 1000 / tap_ms)
    for _ in range(HALVINGS):
        people = (held + failed) // 2
        p95 = asyncio.run(crowd(site, arrive, in_lessons(people, TAPS_EACH))).p95
        report(f"{people} learners: {p95:.0f} ms")
        held, failed = (people, failed) if p95 <= SLOWEST else (held, people)
    return held


async def come_and_go(site: str, visitors: range, errands: list[Tap]) -> None:
    """Each loads a lesson, taps in it, runs the errands and leaves; ten at a time."""
    urls, door = lesson_taps(), asyncio.Semaphore(10)

    async def visit(number: int) -> None:
        async with door:
            await asyncio.to_thread(lambda: urllib.request.urlopen(site + urls[number % len(urls)]).read())
            async with at_our_site(site) as learner:
                await learner.tap(urls[(number + 1) % len(urls)], [])
                for url, ops in errands:
                    await learner.tap(url.format(n=number), [[word.format(n=number) for word in op] for op in ops])

    await asyncio.gather(*map(visit, visitors))
