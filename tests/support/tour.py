"""Messages that go through the whole site, each with the server's answer. They are found from the site itself."""

import base64
import json
import re
import tomllib
from collections import Counter, deque
from html import unescape
from itertools import pairwise
from pathlib import Path
from random import Random
from urllib.parse import parse_qsl, quote, urlencode

from explainer.catalog import GAMES
from explainer.site.practice.moves import PlayAddress
from explainer.site.router import PATHS, answer
from explainer.state.packing import pack
from explainer.teaching.lessons.library import lessons
from explainer.text.files import ENCODINGS
from explainer.text.strings import LANGUAGES
from tests.practice.sittings import address, every_table, records
from tests.support.sweeps import rounds, sweep

FIXTURES = Path(__file__).parents[1] / "fixtures"
RELEASED = json.loads((FIXTURES / "released.json").read_text(encoding="utf-8"))
ORIGIN = "https://example.org/games/"


def asked(url, *ops, memory=None):
    """The message and its reply, as they are after a trip through JSON."""
    message = {"id": "1", "url": url, "ops": ops, "memory": memory or {}, "languages": "en", "origin": ORIGIN}
    message = json.loads(json.dumps(message))
    return message, json.loads(json.dumps(answer(message)))


def _values(attribute, reply):
    return [unescape(value) for value in re.findall(f' {attribute}="([^"]+)"', reply["html"])]


def links():
    """Follows links from every page. Of addresses that differ only in seeds and the like, it takes the first few."""
    for lang in LANGUAGES:
        todo = deque(f"{path or './'}?lang={lang}" for path in PATHS)
        seen, kinds = set(todo), Counter()
        while todo:
            path, _, query = (url := todo.popleft()).partition("?")
            params = dict(parse_qsl(query))
            kinds[kind := (path, params.get("game"), params.get("drill"), *sorted(params))] += 1
            if kinds[kind] <= rounds(3) and params.get("lang") == lang:
                yield (pair := asked(url))
                found = [href for href in _values("href", pair[1]) if href not in seen and "://" not in href]
                found = [href for href in found if not href.startswith("notebook?")]  # Streamlit draws it
                seen.update(found)
                todo += found


def every_lesson():
    for game in GAMES.values():
        for lesson in sweep(lessons(game).values()):
            for lang in LANGUAGES:
                start = f"learn?game={game.id}&lesson={lesson.id}&lang={lang}"
                for scene in lesson.scenes:
                    for pick in ("", *(choice.id for choice in scene.choices)):
                        yield asked(f"{start}&step={scene.step.id}&pick={quote(pick)}")
                yield asked(f"{start}&step=done")


def ready_checks():
    for game in GAMES:
        for seed, lang in enumerate(LANGUAGES):
            for count in range(11):
                url = f"practice?game={game}&check=1&seed={seed}&answers={('ab' * 5)[:count]}&lang={lang}"
                yield from (asked(url), asked(f"{url}&at={count}"))


def whole_games():
    for game in GAMES:
        for seed, table in enumerate(Random(0).sample(every_table(game), rounds(4))):
            lang, played = LANGUAGES[seed % 2], list(records(table, seed, Random(seed), whim=0.3))
            for before, after in pairwise(played):
                yield asked(address(before, lang=lang), ["move", PlayAddress(before).stamp, *after.steps[-1].split()])
            _, reply = asked(address(played[-1], lang=lang))
            for _ in range(3):  # parts of its review
                _, reply = pair = asked(reply["url"], *(op.split(" ") for op in _values("data-auto", reply)))
                yield pair


def searches():
    for question in sweep(tomllib.loads((FIXTURES / "questions.toml").read_text(encoding="utf-8"))["question"]):
        yield asked(f"search?game={question['game']}&q={quote(question['text'])}&lang={question['lang']}")


def stored_things():
    """Released links with a released browser's memory, and sheet files in each encoding that we read."""
    for link in RELEASED["links"]:
        yield asked(link, memory=RELEASED["memory"])
    for path in sorted(FIXTURES.glob("sheets/*.json")):
        for encoding in ENCODINGS:
            data = path.read_text(encoding="utf-8").encode(encoding, errors="replace")
            yield asked("score?lang=ko", ["file", base64.b64encode(data).decode()])


def bad_input():
    """What could go otherwise on a browser's small stack and 32-bit numbers."""
    deep = ["[" * 30_000, '{"players":' * 5000, *("[" * depth + "]" * depth for depth in (100, 500, 30_000))]
    for text in (*deep, "9" * 5000, "", "\0"):
        yield asked("score", ["file", base64.b64encode(text.encode()).decode()])
        yield from (asked(f"{page}={pack(text, 1)}") for page in ("score?sheet", "practice?game=frenzy&play"))
    for link in RELEASED["links"]:
        path, _, query = link.partition("?")
        for name in (params := dict(parse_qsl(query))):
            for value in (2**31, 2**63, "(" * 500):
                yield asked(f"{path}?{urlencode(params | {name: value})}")


def score_keeping():
    """Taps anything on offer, from an empty sheet and from each released one."""
    chance = Random(0)
    for url in ("score?lang=ko", *(link for link in RELEASED["links"] if link.startswith("score"))):
        memory, ops = {}, []
        for _ in range(rounds(90)):
            _, reply = pair = asked(url, *ops, memory=memory)
            yield pair
            url, memory = reply["url"], memory | reply["remember"]
            offered = [op.split(" ") for op in _values("data-do", reply)]
            offered += [[*edit.split(" "), "민수 <Å>"] for edit in _values("data-edit", reply)]
            ops = [chance.choice(offered)] if offered else []


TOURS = (links, every_lesson, ready_checks, whole_games, searches, stored_things, bad_input, score_keeping)
