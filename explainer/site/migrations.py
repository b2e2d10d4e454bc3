"""Turns what an earlier release stored in a browser into today's memory. No other module reads the older keys.

Each migration returns the entries to put in the memory, and none if it has nothing to do. The older keys stay stored.
"""

from collections.abc import Mapping
from dataclasses import asdict, replace
from typing import Any

from explainer.catalog import GAMES, parse_tonight
from explainer.engine.tonight import BOOK, for_game
from explainer.site.common import stored_boxes, stored_tonight
from explainer.site.common.stored_boxes import StoredBox, StoredBoxes
from explainer.state.browser_memory import recalled
from explainer.teaching import places
from explainer.teaching.lessons.library import lessons
from explainer.teaching.lessons.progress import Progress
from explainer.teaching.places import GamePlaces, Places
from explainer.ui.page import Visit

Memory = Mapping[str, Any]


def _progress_in(game: str, old: Progress) -> Progress:
    """The old ids start with their game's. No solved steps were stored, so those before the place count as solved."""

    def in_game(*ids: str) -> tuple[str, ...]:
        return tuple(name.removeprefix(f"{game}/") for name in ids if name.startswith(f"{game}/"))

    progress = Progress(in_game(*old.done), at="".join(in_game(old.at))).carried_over(GAMES[game])
    lesson = lessons(GAMES[game]).get(progress.at.partition("/")[0])
    steps = [f"{lesson.id}/{scene.step.id}" for scene in lesson.scenes] if lesson else []
    return replace(progress, solved=tuple(steps[: steps.index(progress.at)])) if progress.at in steps else progress


def _places(memory: Memory) -> Memory:
    """`progress` and `drill_seed.1` became `places.1`."""
    if isinstance(memory.get(places.KEY), Mapping) or not ("progress" in memory or "drill_seed.1" in memory):
        return {}
    old = recalled(Progress, memory, "progress") or Progress()
    games, latest = {game: GamePlaces(_progress_in(game, old)) for game in GAMES}, old.at.partition("/")[0]
    recent = (f"{latest}/lessons",) if latest in GAMES else ()
    return {places.KEY: asdict(Places(games, recent, recalled(int, memory, "drill_seed.1") or 0))}


def _boxes_of(game: str, memory: Memory) -> StoredBoxes:
    """The owner's rulebook answers were in the host's settings. Any others in the stored settings were a link's."""

    def book(*path: str) -> str:
        text = recalled(str, memory, *path) or ""
        tonight = for_game(game, parse_tonight(text)) if BOOK in text else None
        return tonight.book if tonight else ""

    entered, received = (recalled(str, memory, "boxes.1", game, whose) or "" for whose in ("own", "other"))
    answered, tonights = book(places.KEY, "games", game, "host", "table"), book(stored_tonight.KEY, game)
    foreign = tonights if tonights != answered else ""
    if answered and not entered and not foreign:  # they were shown, and passed on, as one box
        return StoredBoxes(StoredBox(received, answered))
    own, link = StoredBox(entered, answered), StoredBox(received, foreign)
    return StoredBoxes(own, link, bool(foreign or (link and not own)))


def _boxes(memory: Memory) -> Memory:
    """`boxes.1`, which held only card values, and the rulebook answers in stored settings became `boxes.2`."""
    stored = memory[stored_boxes.KEY] if isinstance(memory.get(stored_boxes.KEY), Mapping) else {}
    found = {game: _boxes_of(game, memory) for game in GAMES if not isinstance(stored.get(game), Mapping)}
    if not any(boxes.own or boxes.link for boxes in found.values()):
        return {}
    whole = {game: found.get(game) or stored_boxes.stored_boxes(memory, game) for game in GAMES}
    return {stored_boxes.KEY: {game: asdict(boxes) for game, boxes in whole.items()}}


def _recent_sheets(memory: Memory) -> Memory:
    """The calculator's `score` held only the last sheet, which became the first of its recent `sheets`."""
    score = memory.get("score")
    if not isinstance(score, Mapping) or isinstance(score.get("sheets"), list | tuple):
        return {}
    return {"score": {**score, "sheets": [score.get("last")]}}


def with_migrations(visit: Visit) -> tuple[Visit, Memory]:
    """The visit with its memory in today's format, and what the browser is to store at once.

    That is the boxes, since the settings that they come from are about to change. The rest is stored when it changes.
    """
    boxes = _boxes(visit.memory)
    changes = {**_places(visit.memory), **boxes, **_recent_sheets(visit.memory)}
    return replace(visit, memory={**visit.memory, **changes}) if changes else visit, boxes
