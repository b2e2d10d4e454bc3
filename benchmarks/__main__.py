"""`python run.py bench [PART ...]`: prints each figure beside its baseline."""

import asyncio
import statistics
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, sync_playwright

from benchmarks import blunders, costly, crowd, exported, in_browser, kept, play
from benchmarks.in_browser import Load
from benchmarks.visitors import at_our_site, at_stock_page
from explainer.catalog import GAMES
from explainer.games.frenzy.calculator.sheet.example import worked_example
from explainer.games.frenzy.calculator.sheet.link import to_param
from tests.support import servers
from tests.support.phone import DESKTOP
from tests.support.worker import file_server

LESSON = "learn?game=belratti&lesson=setup&lang=en"
SHEET = f"score?sheet={to_param(worked_example())}"
OTHER_COUNT = '[data-slot="player.0.clerks"] [aria-pressed="false"]'
LOADS, PLAYERS, TAPS_EACH = 3, 200, 7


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


def at_most(what: str, ours: float, unit: str, most: float, baseline: str = "") -> Row:
    return Row(what, f"{ours:,.4g} {unit}", baseline, f"≤ {most:,} {unit}", ours <= most)


@contextmanager
def both_servers() -> Iterator[tuple[Any, Any]]:
    """The stock app runs in an empty folder, so that it has none of our configuration."""
    with (
        tempfile.TemporaryDirectory() as empty,
        servers.streamlit_run(Path(__file__).with_name("stock_app.py"), cwd=empty) as stock,
        crowd.settled_server() as ours,
    ):
        yield ours, stock


@contextmanager
def side_by_side() -> Iterator[tuple[Browser, str, str]]:
    with both_servers() as (ours, stock), sync_playwright() as playwright:
        yield servers.launch_chromium(playwright), ours.url, stock.url


def loading() -> Iterator[Row]:
    runs: list[list[Load]] = []
    with side_by_side() as (browser, ours, stock):
        for _ in range(LOADS):
            with in_browser.new_context(browser) as theirs, in_browser.new_context(browser) as mine:
                run = in_browser.visit(theirs, stock, in_browser.STOCK_READY)
                for _ in ("first visit", "second visit"):
                    run += in_browser.visit(mine, ours + LESSON, in_browser.OUR_READY, in_browser.LEFT_OPEN)
                runs.append(run)
    sizes, times = (
        [statistics.median(getattr(load, name) for load in loads) for loads in zip(*runs, strict=True)]
        for name in ("size", "seconds")
    )
    yield ratio("bytes for a first visit, until the first decision", sizes[1] / 1e3, sizes[0] / 1e3, "kB", 0.5)
    yield at_most("all that the first visit ever downloads", sizes[2] / 1e3, "kB", 150, f"{sizes[0] / 1e3:,.0f} kB")
    yield ratio("time to that decision on slow 4G", times[1], times[0], "s", 0.5)
    yield ratio("bytes for a second visit, until the first decision", sizes[3] / 1e3, sizes[1] / 1e3, "kB", 0.1)
    yield ratio("all that the second visit ever downloads", sizes[4] / 1e3, sizes[2] / 1e3, "kB", 0.1)


def taps() -> Iterator[Row]:
    with side_by_side() as (browser, ours, stock):

        def median(url: str, ready: str, *selectors: str) -> float:
            with in_browser.new_context(browser) as context:
                page = context.new_page()
                page.goto(url)
                page.wait_for_function(ready)
                return in_browser.tap_to_paint(page, list(selectors), stock=url == stock)

        baseline = median(stock, in_browser.STOCK_READY, ".stButton button")
        lesson = median(ours + LESSON, in_browser.ANSWERED, ".retry", '.tap[data-target="card:violin"]')
        calculator = median(f"{ours}{SHEET}&at=wages", in_browser.ANSWERED, OTHER_COUNT)
        page = browser.new_page(viewport=DESKTOP)
        page.goto(f"{ours}notebook?game=frenzy&lang=en")
        page.wait_for_selector(".node.lit")
        notebook = in_browser.notebook_step(page)
    yield ratio("tap to paint in a lesson, median", lesson, baseline, "ms", 1.3)
    yield ratio("tap to paint in the calculator, median", calculator, baseline, "ms", 1.3)
    yield ratio("a step in the notebook to its paint, median", notebook, baseline, "ms", 2)


def offline() -> Iterator[Row]:
    with side_by_side() as (browser, _, stock), kept.phone_with_no_server(browser) as (phone, site, size):
        yield at_most("download to work offline, gzipped", size / 1e6, "MB", 6.5)
        ours, bare = kept.starts(phone, site)
        yield ratio("from opening the offline copy to the first answered tap", ours, bare, "ms", 1.2)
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


def export() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as scratch:
        seconds, size, count = exported.make(Path(scratch, "site"), Path(scratch, "cache"))
        with (
            file_server(scratch, exported.FileHost) as host,
            servers.explainer(env={"PATH": ""}) as server,  # with no Node, it builds no offline copy meanwhile
            sync_playwright() as playwright,
        ):
            browser, sites = servers.launch_chromium(playwright), (f"{host}site/", server.url)
            _, *runs = [[exported.first_tap(browser, site) for site in sites] for _ in range(6)]
            first, served_first = map(statistics.median, zip(*runs, strict=True))
            later, served_later = (exported.slowest_step(browser, site) for site in sites)
    yield ratio("an exported invitation, from opening it to its first answered tap", first, served_first, "ms", 1.5)
    yield ratio("the slowest later step of that path while Python downloads", later, served_later, "ms", 2)
    made = f"{seconds:.0f} s, {size / 1e6:.0f} MB, {count:,} files"
    met = seconds <= 120 and size <= 100e6 and count <= 10_000
    yield Row("making the export", made, "", "≤ 120 s, 100 MB, 10,000 files", met)


def moves() -> Iterator[Row]:
    with crowd.settled_server() as server:
        for game in GAMES:
            first, late, last = asyncio.run(play.move_times(server.url, game))
            yield ratio(f"last move but one of five-player {game.title()}, against its first", late, first, "ms", 1.5)
            yield Row("its last move, which also opens the review", f"{last:.0f} ms")


def _lesson_tap(ours: Any) -> float:
    """The server's ms, on a learner's second way through both core paths."""
    taps = [(url, []) for url in crowd.lesson_taps()]
    return [asyncio.run(crowd.cpu_per_tap(ours, at_our_site, taps)) for _ in range(2)][-1]


def learners() -> Iterator[Row]:
    with both_servers() as (ours, stock):
        rerun = [asyncio.run(crowd.cpu_per_tap(stock, at_stock_page, [("", [])] * 100)) for _ in range(2)][-1]
        yield ratio("the server's CPU for a lesson tap", tap := _lesson_tap(ours), rerun, "ms", 0.5)
        theirs, mine = (
            crowd.largest_crowd(server.url, arrive, cost, partial(print, file=sys.stderr))
            for server, arrive, cost in ((stock, at_stock_page, rerun), (ours, at_our_site, tap))
        )
        share = mine / max(theirs, 1)
        yield Row("learners that one process holds", f"{mine:,} ({share:.1f}×)", f"{theirs:,}", "≥ 3×", share >= 3)
        yield Row("that process's memory", f"{crowd.megabytes(ours.pid):.0f} MB")


def practice() -> Iterator[Row]:
    crowds = [taps_of(PLAYERS, TAPS_EACH) for taps_of in (crowd.in_lessons, crowd.in_practice_games)]
    with crowd.settled_server() as server:
        for people in crowds:  # so that the server has seen each one's page, as it would have on their way to it
            asyncio.run(crowd.cpu_per_tap(server, at_our_site, [(url, []) for (url, _), *_ in people]))
        lessons, games = (asyncio.run(crowd.crowd(server.url, at_our_site, people)).p95 for people in crowds)
    what, beside = f"{PLAYERS} people in practice games, 95th percentile", f"{lessons:.0f} ms in lessons"
    yield at_most(what, round(games), "ms", crowd.SLOWEST, beside)


def costliest() -> Iterator[Row]:
    with crowd.settled_server() as server:
        tap = _lesson_tap(server)
        for name, message in costly.COSTLY.items():
            yield ratio(f"CPU for {name}, against a lesson tap", costly.cpu_ms(server, message), tap, "ms", 100)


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
            sizes.append(crowd.megabytes(server.pid))
    yield ratio("memory after 2,000 visitors, against 200", sizes[1], sizes[0], "MB", 1.1)


def allocation() -> Iterator[Row]:
    for customers, most in ((12, 100), (16, 1000)):
        taken = play.allocation(customers)
        yield Row(
            f"best allocation, 5 players, {customers} customers", f"{taken:.0f} ms", "", f"< {most:,} ms", taken < most
        )


def review() -> Iterator[Row]:
    costly_moves, named = map(sum, zip(*blunders.measure(), strict=True))
    games = f"of {blunders.GAMES}"
    yield Row("planted blunders that the review names", f"{named} {games}", "", "≥ 80", named >= 80)
    yield Row("planted moves that it names, with the merely unlucky left in", f"{costly_moves} {games}")
    shown, fresh = zip(*blunders.claims(), strict=True)
    wrong = f"{sum(gain <= 0 for gain in fresh)} of {len(fresh)}"
    yield Row("turning points in beginners' games that gain nothing on fresh deals", wrong)
    yield ratio("their gain on those deals, against that shown", *map(statistics.fmean, (fresh, shown)), "coins", None)


PARTS = {
    "loading": loading,
    "taps": taps,
    "offline": offline,
    "export": export,
    "moves": moves,
    "learners": learners,
    "practice": practice,
    "costly": costliest,
    "memory": memory,
    "allocation": allocation,
    "review": review,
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
