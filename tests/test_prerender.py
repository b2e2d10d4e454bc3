"""The pages that an export draws beforehand. tests/browser/test_prerendered.py plays them."""

import gzip
import json
from urllib.parse import parse_qsl

import pytest

from explainer.catalog import GAMES, parse_tonight
from explainer.offline.prerender import WAITING, pack_files, packs, usual_tonights
from explainer.site.router import PATHS, answer
from explainer.teaching.lessons.library import path_for
from explainer.teaching.lessons.scenario import LAST_PAGE
from explainer.text.strings import LANGUAGES
from tests.support.pages import Parsed
from tests.support.servers import PUBLIC
from tests.support.sweeps import sweep

pytestmark = pytest.mark.slow

NAMED = parse_tonight("frenzy-3-mode.extreme-short.true")


@pytest.fixture(scope="module", params=[NAMED, *sweep(usual_tonights(), usual=1)], ids=str)
def table(request):
    """Its settings, its pages by address, and its waiting pages."""
    files, index = pack_files(packs([request.param], PUBLIC))
    read = dict(zip(index["packs"], (json.loads(gzip.decompress(file)) for file in files.values()), strict=True))
    pages = {url: reply for name, pack in read.items() if not name.endswith(WAITING) for url, reply in pack.items()}
    return request.param, pages, [pack for name, pack in read.items() if name.endswith(WAITING)]


def parsed(url):
    path, _, query = url.partition("?")
    return path, frozenset(parse_qsl(query))


def test_every_player_count_of_every_game_is_a_usual_table():
    counts = {f"{game.id}-{players}" for game in GAMES.values() for players in game.rules.players}
    assert set(map(str, usual_tonights())) == counts | {"None"}


def test_they_are_the_servers_pages(table):
    """A closing page doesn't list the lessons that are left, which only the browser's memory knows."""
    _, pages, _ = table
    for url in sweep(pages):
        served = answer({"url": url, "static": True}, public_url=PUBLIC) | {"remember": {}}
        unlike = {name for name, value in pages[url].items() if served[name] != value}
        assert unlike <= ({"html"} if f"step={LAST_PAGE}&" in url else set()), url


def test_they_hold_every_answer_of_the_path_and_the_rules_and_the_flow(table):
    tonight, pages, _ = table
    held = set(map(parsed, pages))
    for lang in LANGUAGES:
        carried = f"lang={lang}&tonight={tonight or ''}"
        assert parsed(f"./?{carried}") in held
        for game in [tonight.game] if tonight else GAMES:
            path = path_for(GAMES[game], tonight)
            wanted = [f"invite-{game}-{lang}?", *(f"{page}?game={game}" for page in ("learn", "rules", "flow"))]
            wanted.append(f"learn?game={game}&lesson={path[-1].id}&step={LAST_PAGE}")
            for lesson in path:
                for scene in lesson.scenes:
                    step = f"learn?game={game}&lesson={lesson.id}&step={scene.step.id}"
                    wanted += [f"{step}&pick={choice.id}" for choice in scene.choices]
            assert [url for url in wanted if parsed(f"{url}&{carried}") not in held] == []


def test_a_waiting_page_offers_only_what_is_ready(table):
    _, pages, waiting = table
    held = set(map(parsed, pages))
    assert len(waiting) == len(LANGUAGES)
    for pack in waiting:
        assert set(pack) >= set(PATHS)
        offers = [tag["href"] for _, tag in Parsed(pack["score"]["html"]).tags if tag.get("class") == "way"]
        assert offers and set(map(parsed, offers)) <= held
