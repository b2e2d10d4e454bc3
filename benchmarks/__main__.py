"""`python run.py bench [PART ...]`: prints each figure beside its baseline."""

import asyncio
import math
import statistics
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, sync_playwright

from benchmarks import costly, crowd, in_browser, kept, play
from benchmarks.in_browser import Load
from explainer.catalog import GAMES
from explainer.games.frenzy.calculator.sheet.example import worked_example
from explainer.games.frenzy.calculator.sheet.link import to_param
from tests.support import servers

LESSON = "learn?game=belratti&lesson=setup&lang=en"
SHEET = f"score?sheet={to_param(worked_example())}"
OTHER_COUNT = '[data-slot="player.0.clerks"] [aria-pressed="false"]'
LOADS, LEARNERS, TAPS_EACH = 3, 200, 20
FEWER_TAPS = 7  # where a part has several crowds
SESSIONS_EXPIRE = 8  # seconds; more than disconnectedSessionTTL


@dataclass(frozen=True)
class Row:
    what: str
    ours: str
    baseline: str = ""
    target: str = ""
    met: bool | None = None

    def __str__(self) -> str:
        verdict = {True: "yes", False: "**no**", None: ""}[self.met]
        return f"| {self.what} | {self.ours} | {self.baseline} | {self.target} | {verdict} |"


def ratio(what: str, ours: float, baseline: float, unit: str, most: float | None) -> Row:
    share, places = ours / baseline, 0 if baseline >= 1000 else 1
    target, met = (f"≤ {most}×", share <= most) if most else ("", None)
    return Row(what, f"{ours:,.{places}f} {unit} ({share:.2f}×)", f"{baseline:,.{places}f} {unit}", target, met)


@contextmanager
def side_by_side() -> Iterator[tuple[Browser, str, str]]:
    """The stock app runs in an empty folder, so that it has none of our configuration."""
    stock_app = Path(__file__).with_name("stock_app.py")
    with (
        tempfile.TemporaryDirectory() as empty,
        servers.streamlit_run(stock_app, cwd=empty) as stock,
        servers.explainer() as ours,
        sync_playwright() as playwright,
    ):
        yield servers.launch_chromium(playwright), ours.url, stock.url


def loading() -> Iterator[Row]:
    runs: list[list[Load]] = []
    with side_by_side() as (browser, ours, stock):
        for _ in range(LOADS):
            with in_browser.new_context(browser) as theirs, in_browser.new_context(browser) as mine:
                run = in_browser.visit(theirs, stock, in_browser.STOCK_READY)
                for _ in ("first visit", "second visit"):
                    run += in_browser.visit(mine, ours + LESSON, in_browser.OUR_READY, in_browser.CONNECTED)
                runs.append(run)
    sizes, times = (
        [statistics.median(getattr(load, name) for load in loads) for loads in zip(*runs, strict=True)]
        for name in ("size", "seconds")
    )
    yield ratio("bytes for a first visit, until the first decision", sizes[1] / 1e3, sizes[0] / 1e3, "kB", 0.5)
    yield ratio("the same, until Streamlit has connected too", sizes[2] / 1e3, sizes[0] / 1e3, "kB", 0.5)
    yield ratio("time to that decision on slow 4G", times[1], times[0], "s", 0.5)
    yield ratio("the same, until Streamlit has connected too", times[2], times[0], "s", 0.5)
    yield ratio("bytes for a second visit, until the first decision", sizes[3] / 1e3, sizes[1] / 1e3, "kB", 0.1)
    yield ratio("the same, until Streamlit has connected too", sizes[4] / 1e3, sizes[2] / 1e3, "kB", 0.1)


def taps() -> Iterator[Row]:
    with side_by_side() as (browser, ours, stock):

        def median(url: str, ready: str, *selectors: str) -> float:
            with in_browser.new_context(browser) as context:
                page = context.new_page()
                page.goto(url)
                page.wait_for_function(ready)
                return in_browser.tap_to_paint(page, list(selectors), stock=url == stock)

        baseline = median(stock, in_browser.STOCK_READY, ".stButton button")
        lesson = median(ours + LESSON, in_browser.CONNECTED, ".retry", '.tap[data-target="card:violin"]')
        calculator = median(f"{ours}{SHEET}&at=wages", in_browser.CONNECTED, OTHER_COUNT)
    yield ratio("tap to paint in a lesson, median", lesson, baseline, "ms", 1.3)
    yield ratio("tap to paint in the calculator, median", calculator, baseline, "ms", 1.3)


def offline() -> Iterator[Row]:
    with side_by_side() as (browser, _, stock), kept.phone_with_no_server(browser) as (phone, site, size):
        yield Row("download to work offline, gzipped", f"{size / 1e6:.2f} MB", "7.1 MB untuned", "≤ 6 MB", size <= 6e6)
        ours, bare = kept.starts(phone, site)
        yield ratio("a kept site, from opening it offline to the first answered tap", ours, bare, "ms", 1.2)
        with in_browser.new_context(browser) as context:
            page = context.new_page()
            page.goto(stock)
            page.wait_for_function(in_browser.STOCK_READY)
            baseline = in_browser.tap_to_paint(page, [".stButton button"], stock=True)
        for what, url, selectors in (
            ("a lesson", LESSON, [".retry", '.tap[data-target="card:violin"]']),
            ("the calculator", f"{SHEET}&at=wages", [OTHER_COUNT]),
        ):
            taken = kept.tap_to_paint(phone, site + url, selectors)
            yield ratio(f"tap to paint with no connection in {what}, median", taken, baseline, "ms", 1)


def moves() -> Iterator[Row]:
    with crowd.settled_server() as server:
        for game in GAMES:
            first, last = asyncio.run(play.first_and_last_move(server.url, game))
            yield ratio(f"last move of five-player {game.title()}, against its first", last, first, "ms", 1.5)


def many_at_once() -> Iterator[Row]:
    with crowd.settled_server() as server:
        one, all_ = (
            asyncio.run(crowd.crowd(server.url, server.pid, crowd.in_lessons(n, TAPS_EACH))) for n in (1, LEARNERS)
        )
    each, errors = (all_.megabytes - one.megabytes) / (LEARNERS - 1), f"{all_.errors} in {len(all_.times):,} taps"
    yield Row(f"{LEARNERS} learners at once: errors", errors, str(one.errors), "0", not all_.errors)
    yield Row("their 95th percentile", f"{all_.p95:.0f} ms", f"{one.p95:.0f} ms", "≤ 300 ms", all_.p95 <= 300)
    yield Row("memory for each", f"{each:.2f} MB", f"{one.megabytes:.0f} MB for one", "≤ 1 MB", each <= 1)
    yield Row("the server's CPU", f"{all_.cores:.2f} cores")


def _p95(server: Any, people: list[list[crowd.Tap]]) -> float:
    """A run in which anybody got an error has no figure."""
    result = asyncio.run(crowd.crowd(server.url, server.pid, people))
    return math.inf if result.errors else result.p95


def practice() -> Iterator[Row]:
    crowds = [taps_of(LEARNERS, FEWER_TAPS) for taps_of in (crowd.in_lessons, crowd.in_practice_games)]
    with crowd.settled_server() as server:
        for people in crowds:
            asyncio.run(crowd.open_first_pages(server.url, people))
        lessons, games = (_p95(server, people) for people in crowds)
    yield ratio(f"{LEARNERS} people in practice games, 95th percentile, against lessons", games, lessons, "ms", 2)


def costliest() -> Iterator[Row]:
    people = crowd.in_lessons(LEARNERS, FEWER_TAPS)
    with crowd.settled_server() as server:
        asyncio.run(crowd.open_first_pages(server.url, people))
        undisturbed = _p95(server, people)
        for name, message in costly.COSTLY.items():
            with costly.sent_without_pause(server.url, message) as times:
                disturbed = _p95(server, people)
            what = f"others' 95th percentile beside {name} (answered in {statistics.median(times):.1f} s)"
            yield ratio(what, disturbed, undisturbed, "ms", 2)


def memory() -> Iterator[Row]:
    errands = [
        (SHEET, [["name", "0", "guest {n}"]]),
        ("practice?game=frenzy&play=new", [["start"]]),
        ("practice?game=belratti&check=1&seed={n}", []),
        ("search?q=joker+{n}", []),
    ]
    sizes = []
    with crowd.settled_server() as server:
        for visitors in (range(200), range(200, 2000)):
            asyncio.run(crowd.come_and_go(server.url, visitors, errands))
            time.sleep(SESSIONS_EXPIRE)
            sizes.append(crowd.megabytes(server.pid))
    yield ratio("memory after 2,000 visitors, against 200", sizes[1], sizes[0], "MB", 1.1)


def allocation() -> Iterator[Row]:
    for customers, most in ((12, 100), (16, 1000)):
        taken = play.allocation(customers)
        yield Row(
            f"best allocation, 5 players, {customers} customers", f"{taken:.0f} ms", "", f"< {most:,} ms", taken < most
        )


PARTS = {
    "loading": loading,
    "taps": taps,
    "offline": offline,
    "moves": moves,
    "crowd": many_at_once,
    "practice": practice,
    "costly": costliest,
    "memory": memory,
    "allocation": allocation,
}


def main(names: list[str]) -> int:
    if unknown := set(names) - PARTS.keys():
        sys.exit(f"There is no part {min(unknown)!r}. The parts are {', '.join(PARTS)}.")
    print("| what | measured | baseline | target | met |\n|---|---|---|---|---|", flush=True)
    missed = False
    for name in names or PARTS:
        for row in PARTS[name]():
            print(row, flush=True)
            missed |= row.met is False
    return int(missed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
