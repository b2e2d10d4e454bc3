"""The pages that an export answers with no Python: home, the core paths, the rules and the flow.

They are found by following the site's own links, and stored as packs: gzipped JSON objects of replies by address.
client/transports/prerendered.js reads them.
"""

import gzip
import json
import re
from collections import defaultdict, deque
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from html import unescape
from typing import Any
from urllib.parse import parse_qsl

from explainer.catalog import GAMES
from explainer.engine.tonight import Tonight
from explainer.offline.cache import digest
from explainer.site.common import stored_tonight
from explainer.site.common.chrome import framed
from explainer.site.common.invitations import invitation_paths
from explainer.site.router import PATHS, RenderedPage, reply_with, show, visit_to
from explainer.site.waiting import waiting_page
from explainer.state.links import TRACKER
from explainer.teaching.lessons.library import path_for
from explainer.text.strings import LANGUAGES, Words
from explainer.ui.page import Visit

FOLDER = "prerendered"
FOLLOWED = ("", "learn", "rules", "flow")
WAITING = "waiting"  # stands for the path in the name of the pack that holds the waiting pages
ANCHOR = "rule"  # this parameter only points at an element of its page, so the browser needs no page for each value
LINK = re.compile(r' href="([^"]*)"')

Replies = dict[str, dict[str, Any]]


def usual_tonights() -> list[Tonight | None]:
    """None for a link with no settings, then every player count with the default settings."""
    return [None, *(Tonight(game.rules, players) for game in GAMES.values() for players in game.rules.players)]


def _parsed(url: str) -> tuple[str, dict[str, str]]:
    path, _, query = url.removeprefix("./").partition("?")
    return path, {name: value for name, value in parse_qsl(query) if name != ANCHOR}


def _pack_name(path: str, params: Mapping[str, str]) -> str:
    """As `packName` in prerendered.js. A lesson has a pack of its own, so that the first is quick to fetch."""
    return "_".join([*(params.get(name, "") for name in ("lang", "tonight", "game", "lesson")), path])


def _crawled(table: Visit) -> Iterator[tuple[str, RenderedPage]]:
    """From the home page and the invitation, in `table`'s language and with its settings. The nearest come first."""
    tonight, lang = table.tonight, table.t.lang
    games = [tonight.game] if tonight else list(GAMES)
    lessons = {game: {lesson.id for lesson in path_for(GAMES[game], tonight)} for game in games}

    def is_wanted(path: str, params: Mapping[str, str]) -> bool:
        game, lesson = params.get("game"), params.get("lesson")
        same_table = (params.get("lang"), params.get("tonight", "")) == (lang, str(tonight or ""))
        on_path = game is None or (game in lessons and lesson in (None, *lessons[game]))
        return path in FOLLOWED and same_table and on_path

    invitations = (path for path, (game, of) in invitation_paths().items() if game in games and of == lang)
    urls = deque(table.url(path) for path in (*invitations, ""))
    links, seen = set(), set()
    while urls:
        path, params = _parsed(urls.popleft())
        if (key := (path, *sorted(params.items()))) in seen:
            continue
        seen.add(key)
        url = table.url(path, **params)
        shown = show(replace(visit_to(url, memory_pending=True, static=True), site=table.site))
        yield url, shown
        fresh = [link for link in (shown.url, *LINK.findall(shown.html)) if link not in links]
        links.update(fresh)
        urls += (link for link in map(unescape, fresh) if is_wanted(*_parsed(link)))


def _waiting_pages(table: Visit) -> Replies:
    """By the path that is waited for."""
    replies = {}
    for path in (*PATHS, *invitation_paths()):
        page = waiting_page(visit := replace(table, path=visit_to(path).path))
        replies[path] = reply_with(RenderedPage(visit, page, framed(visit, page, []), ""))
    return replies


def packs(tonights: Iterable[Tonight | None], public_url: str) -> dict[str, Replies]:
    """By name. With no public URL, the links that pages share are relative."""
    found: dict[str, Replies] = defaultdict(dict)
    for tonight in dict.fromkeys(tonights):
        for lang in LANGUAGES:
            table = Visit("", {}, Words(lang), public_url, tonight, static=True)
            found[_pack_name(*_parsed(table.url(WAITING)))] = _waiting_pages(table)
            for url, shown in _crawled(table):
                found[_pack_name(*_parsed(url))][url] = reply_with(shown) | {"remember": {}}  # see client/trail.js
    return dict(found)


def pack_files(by_name: Mapping[str, Replies]) -> tuple[dict[str, bytes], dict[str, object]]:
    """The files by their names from the site's root, and the index that each document carries."""
    files = {
        f"{FOLDER}/{name}.bin": gzip.compress(json.dumps(replies, ensure_ascii=False).encode(), mtime=0)
        for name, replies in by_name.items()
    }
    index: dict[str, object] = {
        "version": digest(files),
        "packs": list(by_name),
        "anchor": ANCHOR,
        "ignored": f"box|{TRACKER.pattern}",  # none of these pages shows a box's card values
        "storedTonight": stored_tonight.KEY,
    }
    return files, index
