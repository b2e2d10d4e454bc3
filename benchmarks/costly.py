"""Messages that the site accepts and that cost it the most. Each number gives another of its kind."""

import base64
import json
import random
import threading
import time
import urllib.request
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import cycle
from typing import Any

from explainer.catalog import GAMES
from explainer.engine.tonight import Tonight
from explainer.games.frenzy.calculator.sheet import MAX_BYTES, MAX_CUSTOMERS, MAX_PLAYERS, Player, Sheet, to_json
from explainer.games.frenzy.calculator.sheet.link import to_param
from explainer.games.frenzy.rules.customers import ITEMS
from explainer.games.frenzy.rules.scoring import Customer, Tally
from explainer.site.router import MAX_OPS
from explainer.teaching.practice.record import Record
from tests.practice.sittings import address

Message = dict[str, Any]


def fullest_sheet(number: int) -> Sheet:
    """Every player has all the secret customers allowed, and items for most sets of them."""
    chance = random.Random(number)

    def player() -> Player:
        guests = (
            Customer(chance.randint(1, 999), chance.randint(1, 999), {item: chance.randint(1, 9) for item in ITEMS})
            for _ in range(MAX_CUSTOMERS)
        )
        return Player(tally=Tally(secret_customers=tuple(guests), items=dict.fromkeys(ITEMS, 65)))

    return Sheet(players=tuple(player() for _ in range(MAX_PLAYERS)))


def _on_fullest_sheet(*ops: str) -> Callable[[int], Message]:
    queue = [op.split() for op in ops] * (MAX_OPS // len(ops))
    return lambda number: {"url": f"score?sheet={to_param(fullest_sheet(number))}&at=wages", "ops": queue}


def _files(count: int, size: int) -> Callable[[int], Message]:
    def message(number: int) -> Message:
        text = to_json(fullest_sheet(number)).replace(" ", "").replace("\n", "").replace('[{"s', '[{"name":"민지","s')
        return {"url": "score", "ops": [["file", base64.b64encode(text.encode("cp949").ljust(size)).decode()]] * count}

    return message


def _whole_game(number: int) -> Message:
    game = GAMES["frenzy"]
    table = Tonight.of(game.rules, MAX_PLAYERS, {"mode": "extreme", "extra_customers": 3})
    return {"url": address(Record(game, table, number, ("finish",)), "&log=last"), "ops": []}


COSTLY: dict[str, Callable[[int], Message]] = {
    "edits of the fullest sheet": _on_fullest_sheet("set player.0.clerks 1", "set player.0.clerks 2"),
    "edits of it, each undone": _on_fullest_sheet("set player.0.clerks 1", "undo 1"),
    "the fullest sheet's file, over and over": _files(MAX_OPS, 0),
    "the largest files": _files(2, MAX_BYTES),
    "a whole game's log": _whole_game,
}


@contextmanager
def sent_without_pause(site: str, message: Callable[[int], Message]) -> Iterator[list[float]]:
    """One visitor sends the next as soon as the last is answered. Gives the seconds that each took."""
    bodies, done, times = [json.dumps(message(number)).encode() for number in range(5)], threading.Event(), []

    def send() -> None:
        for body in cycle(bodies):
            start = time.perf_counter()
            urllib.request.urlopen(site + "exchange", body).read()
            times.append(time.perf_counter() - start)
            if done.is_set():
                return

    with ThreadPoolExecutor() as pool:
        sending = pool.submit(send)
        try:
            yield times
        finally:
            done.set()
        sending.result()
