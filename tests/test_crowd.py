"""One visitor's slow message holds nobody else up, and is worked out once however often it is resent."""

import asyncio
import json
import threading
from concurrent.futures import ThreadPoolExecutor
from itertools import count

import pytest
from starlette.requests import Request

from benchmarks.costly import fullest_sheet
from explainer.engine import pacing
from explainer.games.frenzy.calculator.sheet.link import to_param
from explainer.games.frenzy.rules import customers
from explainer.server import answering
from explainer.server.routes import exchange
from explainer.site.router import PAGES, answer
from explainer.teaching.practice import position
from tests.practice.sittings import address, record_of


@pytest.fixture
def slow(monkeypatch):
    """/flow is not drawn until `slow.set()`."""
    gate, draw = threading.Event(), PAGES["flow"]
    gate.visits, gate.reached = [], threading.Event()

    def page(visit):
        gate.visits.append(visit)
        gate.reached.set()
        assert gate.wait(20)
        return draw(visit)

    monkeypatch.setitem(PAGES, "flow", page)
    monkeypatch.setattr(answering, "_replies", {})
    monkeypatch.setattr(answering, "_slow", answering.deque())
    return gate


async def post(**message):
    async def receive():
        return {"type": "http.request", "body": json.dumps(message).encode()}

    return json.loads((await exchange(Request({"type": "http"}, receive))).body)


def test_others_are_answered_while_one_message_is_slow(slow):
    async def both():
        waiting = asyncio.create_task(post(id="1", url="flow"))
        await asyncio.to_thread(slow.reached.wait)
        assert (await post(id="2", url="learn"))["id"] == "2" and not waiting.done()
        slow.set()
        assert not (await waiting)["screen"].endswith("/lost")

    with ThreadPoolExecutor() as pool:  # Playwright may have an event loop running in this thread
        pool.submit(asyncio.run, both()).result()


def test_a_slow_message_is_worked_out_once_on_both_channels(slow, monkeypatch):
    monkeypatch.setattr(answering, "SLOW", -1)
    message = {"id": "1", "url": "flow"}
    with ThreadPoolExecutor() as pool:
        tries = [pool.submit(answering.answer_once, message | more) for more in ({"tries": 1}, {"tries": 2}, {})]
        slow.reached.wait()
        slow.set()
    assert [sent.result() for sent in tries] == [answering.answer_once(message)] * 3
    assert len(slow.visits) == 1
    assert answering.answer_once(message | {"languages": "ko"})["lang"] == "ko"


@pytest.mark.parametrize(("limit", "kept"), [(-1, answering.KEPT_SLOW), (999, 0)])
def test_only_the_latest_slow_replies_are_kept(slow, monkeypatch, limit, kept):
    monkeypatch.setattr(answering, "SLOW", limit)
    for number in range(answering.KEPT_SLOW + 5):
        answering.answer_once({"id": str(number), "url": "learn"})
    assert len(answering._replies) == kept


@pytest.mark.parametrize(
    "message",
    [
        {"url": "score?at=wages", "ops": [["set", "player.0.clerks", str(n)] for n in range(50)]},
        {"url": address(record_of("frenzy-2", 1, ("finish",)), "&log=last")},
    ],
)
def test_long_work_rests_on_a_server_alone(monkeypatch, message):
    rests, clock = [], count(step=pacing.SLICE)
    monkeypatch.setattr(pacing.time, "thread_time", lambda: next(clock))
    monkeypatch.setattr(pacing.time, "sleep", rests.append)
    unpaced = answer(message)
    assert not rests
    assert answering.answer_once(message) == unpaced and len(rests) > 10


def test_two_hundred_games_are_not_replayed_while_others_move(monkeypatch):
    games = [record_of("belratti-4", seed) for seed in range(200)]
    thinking = position.position_of(games[0])
    for _ in range(3):
        games[1:] = [game.then(position.step_of(position.position_of(game).hint().move)) for game in games[1:]]
    assert position.position_of(games[0]) is thinking


def test_a_key_that_changes_no_item_solves_no_allocation(monkeypatch):
    url = answer({"url": f"score?sheet={to_param(fullest_sheet(0))}&at=wages"})["url"]
    monkeypatch.setattr(customers, "_plans", None)
    for message in ({"url": url, "ops": [["set", "player.0.clerks", "1"]]}, {"url": url.replace("wages", "share")}):
        assert not answer(message)["screen"].endswith("/lost")
