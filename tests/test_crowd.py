"""One visitor's slow message holds nobody else up, and no message costs much."""

import asyncio
import json
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from starlette.requests import Request

from benchmarks.costly import fullest_sheet
from explainer.games.frenzy.calculator.sheet.link import to_param
from explainer.games.frenzy.rules import customers
from explainer.server.routes import exchange
from explainer.site.router import MAX_OPS, PAGES, answer
from explainer.teaching.practice import position
from tests.practice.sittings import record_of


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
    return gate


async def send(**message):
    async def receive():
        return {"type": "http.request", "body": json.dumps(message).encode()}

    return await exchange(Request({"type": "http"}, receive))


async def post(**message):
    return json.loads((await send(**message)).body)


@pytest.mark.parametrize(
    ("ops", "status"),
    [
        ([["hint", "on"]] * MAX_OPS, 200),
        ([["hint", "on"]] * (MAX_OPS + 1), 413),
        ([["file", "e30="]], 200),
        ([["undo", "1"], ["file", "e30="]], 413),
    ],
)
def test_a_message_holds_a_few_ops_or_one_file(ops, status):
    with ThreadPoolExecutor() as pool:
        assert pool.submit(asyncio.run, send(url="score", ops=ops)).result().status_code == status


def test_others_are_answered_while_one_message_is_slow(slow):
    async def both():
        waiting = asyncio.create_task(post(id="1", url="flow"))
        await asyncio.to_thread(slow.reached.wait)
        assert (await post(id="2", url="learn"))["id"] == "2" and not waiting.done()
        slow.set()
        assert not (await waiting)["screen"].endswith("/lost")

    with ThreadPoolExecutor() as pool:  # Playwright may have an event loop running in this thread
        pool.submit(asyncio.run, both()).result()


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
