"""Messages that the site accepts and that cost it the most. Each number gives another of its kind."""

import base64
import json
import random
import statistics
import urllib.request
from collections.abc import Callable
from typing import Any

from benchmarks import crowd
from explainer.catalog import GAMES
from explainer.engine.tonight import Tonight, every_tonight
from explainer.games.frenzy.calculator.entry.recent import sheet_key
from explainer.games.frenzy.calculator.sheet import MAX_BYTES, MAX_CUSTOMERS, MAX_PLAYERS, Player, Sheet, to_json
from explainer.games.frenzy.calculator.sheet.link import to_param
from explainer.games.frenzy.practice.turning_points import doubt_about
from explainer.games.frenzy.rules.customers import ITEMS
from explainer.games.frenzy.rules.scoring import Customer, Tally
from explainer.games.guide import TapLog
from explainer.site.guide.guided_game import MAX_TAPS
from explainer.site.practice.moves import PlayAddress
from explainer.site.router import MAX_OPS
from explainer.teaching.practice.game import PracticeGame
from explainer.teaching.practice.position import position_of, step_of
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


def _full_memory(number: int) -> dict[str, Any]:
    """The list of recent sheets scores each of them."""
    sheets = [{"sheet": to_param(fullest_sheet(100 + 10 * number + n))} for n in range(10)]
    return {"score": {"version": 1, "sheets": sheets}}


def _opening(file: bytes, number: int) -> Message:
    return {"url": "score", "ops": [["file", base64.b64encode(file).decode()]], "memory": _full_memory(number)}


def _on_fullest_sheet(*ops: str) -> Callable[[int], Message]:
    queue = [op.split() for op in ops] * (MAX_OPS // len(ops))
    return lambda number: {"url": f"score?sheet={to_param(fullest_sheet(number))}&at=wages", "ops": queue}


def _largest_file(number: int) -> Message:
    text = to_json(fullest_sheet(10 + number)).replace(" ", "").replace('"secret_', '"name":"민지","secret_')
    return _opening(text.encode("cp949").ljust(MAX_BYTES), number)


def _whole_game(number: int) -> Message:
    game = GAMES["frenzy"]
    tonight = Tonight.of(game.rules, MAX_PLAYERS, {"mode": "extreme", "extra_customers": 3})
    return {"url": address(PracticeGame(game, tonight, number, ("finish",)), "&log=last"), "ops": []}


def _part_of_a_review(number: int) -> Message:
    """The server replays the whole game, and then plays out a doubtful first purchase."""
    game = GAMES["frenzy"]
    start = PracticeGame(
        game, Tonight.of(game.rules, MAX_PLAYERS, {"mode": "extreme", "extra_customers": 3}), 10 + number
    )
    state = position_of(start).state
    doubts = filter(None, (doubt_about(0, state, move) for move in position_of(start).offers()))
    made = next(doubts, None)
    if not made:  # the learner was left one card
        return _part_of_a_review(number + 5)
    ended = start.then(step_of(made.made)).then("finish")
    return {"url": address(ended), "ops": [["review", PlayAddress(ended).stamp, "0"]]}


def _sandbox_ticks(number: int) -> Message:
    ops = [["set", f"secret.{n % MAX_PLAYERS}.{n // MAX_PLAYERS}.met", "0"] for n in range(MAX_OPS)]
    return {"url": f"score?at=sandbox&sheet={to_param(fullest_sheet(30 + number))}", "ops": ops}


def _file_of_slips(number: int) -> Message:
    """Every character needs mending before the JSON can be read."""
    text = json.dumps({"players": [{"coins": number}]}) + "\u3000 " * (MAX_BYTES // 4 - 30)
    return _opening(text.encode(), 5 + number)


def _undos(number: int) -> Message:
    """Each step leads to another of the fullest sheets."""
    params = {"sheet": to_param(fullest_sheet(50 + number))}
    steps = [{"sheet": to_param(fullest_sheet(1000 + 100 * number + n))} for n in range(MAX_OPS)]
    tab = {"version": 1, "undo": steps, "head": sheet_key(params)}
    memory = _full_memory(10 + number) | {"tab.score": tab}
    return {"url": f"score?sheet={params['sheet']}", "ops": [["undo", "1"]] * MAX_OPS, "memory": memory}


def _new_allocations(number: int) -> Message:
    ops = [["set", "items.0.game", str(n)] if n % 2 else ["next", "items.0"] for n in range(MAX_OPS)]
    return {"url": f"score?sheet={to_param(fullest_sheet(20 + number))}", "ops": ops}


def _longest_guided_game(number: int) -> Message:
    taps = ["done order", "done submit", "done select", "done review", "done next"] * (MAX_TAPS // 5)
    return {"url": f"table?taps={TapLog('belratti-7', str(number), tuple(tuple(tap.split()) for tap in taps)).param}"}


def _first_search(number: int) -> Message:
    """The lessons are replayed, and the rules indexed, for settings that the server has not seen."""
    tonight = [one for one in every_tonight(GAMES["frenzy"].rules) if one.players == MAX_PLAYERS][7 * number + 3]
    return {"url": f"search?game=frenzy&q=token+customer+wifi&tonight={tonight}"}


COSTLY: dict[str, Callable[[int], Message]] = {
    "edits of the fullest sheet": _on_fullest_sheet("set player.0.clerks 1", "set player.0.clerks 2"),
    "edits of it, each undone": _on_fullest_sheet("set player.0.clerks 1", "undo 1"),
    "edits of its items": _new_allocations,
    "undos through such sheets, with a memory full of them": _undos,
    "the largest file, with that memory": _largest_file,
    "the most misspelt file, with that memory": _file_of_slips,
    "a first search under new settings": _first_search,
    "the longest guided game": _longest_guided_game,
    "a whole practice game's log": _whole_game,
    "a part of a review, of a game that the server has not seen": _part_of_a_review,
    "ticks in the sandbox, on the fullest sheet": _sandbox_ticks,
}


def cpu_ms(server: Any, message: Callable[[int], Message]) -> float:
    """The median of five different messages of this kind, none of which the server has seen."""
    costs = []
    for body in [json.dumps(message(number)).encode() for number in range(5)]:
        before = crowd.cpu_ms(server.pid)
        urllib.request.urlopen(server.url + "exchange", body).read()
        costs.append(crowd.cpu_ms(server.pid) - before)
    return statistics.median(costs)
