"""Learners as real Streamlit sessions over WebSockets, speaking the same protocol as a browser."""

import asyncio
import gzip
import json
import random
import time
import urllib.request
from collections.abc import AsyncIterator, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, closing, contextmanager
from dataclasses import dataclass, field
from http import HTTPStatus
from http.client import HTTPConnection
from itertools import pairwise
from typing import Any
from urllib.parse import urlsplit

import psutil
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.asyncio.client import ClientConnection, connect

from explainer.catalog import GAMES
from explainer.site.practice.moves import PlayAddress
from explainer.site.router import answer
from explainer.teaching.lessons.library import core_path
from explainer.text.strings import LANGUAGES
from tests.practice.sittings import address, records
from tests.support import servers

Tap = tuple[str, list[list[str]]]  # an address, and the ops made there

TAP_EVERY = 3.0  # seconds
PATIENCE = 30
POSTING = ThreadPoolExecutor(200)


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


def is_direct(reply: dict[str, Any]) -> bool:
    """Would a browser send this page's taps over plain HTTP?"""
    return "data-direct" in reply["html"]


@dataclass
class Session:
    socket: ClientConnection
    site: str
    direct: bool = False  # the page on the screen has `data-direct`
    widget: str = ""
    fragment: str = ""
    sent: int = 0
    memory: dict[str, Any] = field(default_factory=dict)

    async def _run(self, request: BackMsg) -> dict[str, Any]:
        await self.socket.send(request.SerializeToString())
        data: dict[str, Any] = {}
        while True:
            message = ForwardMsg.FromString(await asyncio.wait_for(self.socket.recv(decode=False), PATIENCE))
            if message.delta.new_element.HasField("bidi_component"):
                component = message.delta.new_element.bidi_component
                self.widget, self.fragment, data = (
                    component.id,
                    message.delta.fragment_id,
                    json.loads(component.json)[0],
                )
            if message.HasField("script_finished"):
                return data

    async def start(self) -> None:
        request = BackMsg()
        request.rerun_script.page_name = "learn"
        await self._run(request)

    async def _over_streamlit(self, message: dict[str, Any]) -> Any:
        request = BackMsg()
        request.rerun_script.page_name, request.rerun_script.fragment_id = "learn", self.fragment
        request.rerun_script.widget_states.widgets.add(id=self.widget, json_value=json.dumps({"message": message}))
        return (await self._run(request))["reply"]

    async def _over_http(self, message: dict[str, Any]) -> Any:
        def post() -> Any:
            headers = {"Accept-Encoding": "gzip"}
            request = urllib.request.Request(self.site + "exchange", json.dumps(message).encode(), headers)
            with urllib.request.urlopen(request, timeout=PATIENCE) as response:
                return json.loads(gzip.decompress(response.read()))

        return await asyncio.get_running_loop().run_in_executor(POSTING, post)

    async def tap(self, url: str, ops: list[list[str]] | None = None) -> dict[str, Any]:
        self.sent += 1
        message = {"id": str(self.sent), "url": url, "ops": ops or [], "memory": self.memory}
        reply = await (self._over_http if self.direct else self._over_streamlit)(message)
        self.direct = is_direct(reply)
        if reply["id"] != message["id"] or reply["screen"].endswith("/lost"):
            raise ValueError(f"a wrong reply to {url}")
        self.memory |= reply["remember"]
        return reply


@asynccontextmanager
async def session(site: str) -> AsyncIterator[Session]:
    async with connect(site.replace("http", "ws") + "_stcore/stream", open_timeout=PATIENCE, proxy=None) as socket:
        learner = Session(socket, site)
        await learner.start()
        yield learner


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


@dataclass
class Crowd:
    times: list[float] = field(default_factory=list)  # ms
    errors: int = 0
    megabytes: float = 0  # with everybody connected
    cores: float = 0  # the server's share of one core

    @property
    def p95(self) -> float:
        return sorted(self.times)[int(len(self.times) * 0.95)]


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


async def open_first_pages(site: str, people: list[list[Tap]]) -> None:
    """So that the server has seen each person's page, as it would have if they had come this far on it."""
    async with session(site) as visitor:
        for (url, _), *_ in people:
            await visitor.tap(url)


async def crowd(site: str, pid: int, people: list[list[Tap]]) -> Crowd:
    """They arrive within one interval between taps."""
    result, chance, taps = Crowd(), random.Random(len(people)), len(people[0])
    first_pages = {url: answer({"url": url}) for (url, _), *_ in people}  # drawn here, to leave the server as it is

    async def learn(mine: list[Tap], delay: float) -> None:
        await asyncio.sleep(delay)
        try:
            async with session(site) as learner:
                learner.direct = is_direct(first_pages[mine[0][0]])
                arrived = time.perf_counter()
                for number, tap in enumerate(mine, 1):
                    due = arrived + number * TAP_EVERY  # timed from here, so that a slow server can't slow the load
                    await asyncio.sleep(due - time.perf_counter())
                    await learner.tap(*tap)
                    result.times.append((time.perf_counter() - due) * 1000)
        except Exception:
            result.errors += 1

    async def watch() -> None:
        server = psutil.Process(pid)
        await asyncio.sleep(2 * TAP_EVERY)
        server.cpu_percent()
        await asyncio.sleep((taps - 2) * TAP_EVERY)
        result.megabytes, result.cores = megabytes(pid), server.cpu_percent() / 100

    await asyncio.gather(watch(), *(learn(mine, chance.random() * TAP_EVERY) for mine in people))
    return result


async def come_and_go(site: str, visitors: range, errands: list[tuple[str, list[list[str]]]]) -> None:
    """Each loads a lesson, connects, taps in it, runs the errands and leaves; ten at a time."""
    urls, door = lesson_taps(), asyncio.Semaphore(10)

    async def visit(number: int) -> None:
        async with door:
            await asyncio.to_thread(lambda: urllib.request.urlopen(site + urls[number % len(urls)]).read())
            async with session(site) as learner:
                await learner.tap(urls[(number + 1) % len(urls)])
                for url, ops in errands:
                    await learner.tap(url.format(n=number), [[word.format(n=number) for word in op] for op in ops])

    await asyncio.gather(*map(visit, visitors))
