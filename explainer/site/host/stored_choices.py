"""The host's work between visits: the guests' language, and each game's settings and ticks."""

from dataclasses import replace
from typing import Any

from explainer.catalog import GAMES, parse_tonight
from explainer.engine.tonight import for_game
from explainer.site.common.resuming import with_default_tonight
from explainer.teaching.host_kit import HostKit, host_kit
from explainer.teaching.places import HostPlace, Places
from explainer.text.strings import LANGUAGES
from explainer.ui.page import Visit

CLEAR = ("clear-ticks",)
BOTH = "both"
GUESTS = (*LANGUAGES, BOTH)  # the values of `guests`


def with_stored_choices(visit: Visit, places: Places, game: str) -> Visit:
    """The memory fills in what the address leaves out."""
    guests = next((lang for lang in (visit.params.get("guests"), places.guests) if lang in GUESTS), None)
    params = {**visit.params, "guests": guests} if guests else visit.params
    return replace(with_default_tonight(visit, game, places.games[game].host.table), params=params)


def _still_true(visit: Visit, kit: HostKit[Any], stored: HostPlace) -> set[str]:
    """A tick made under other settings holds where the step reads the same under these."""
    tonight = for_game(kit.tonight.game, parse_tonight(stored.ticked_for))
    if not tonight:
        return set()
    then = host_kit(GAMES[tonight.game], tonight)
    shared = then.steps.keys() & kit.steps.keys() & set(stored.ticks)
    return {s for s in shared if then.say(visit.t, f"kit.setup.{s}") == kit.say(visit.t, f"kit.setup.{s}")}


def ticked(visit: Visit, kit: HostKit[Any], stored: HostPlace) -> list[str]:
    """A tap changes the ticks that were on the screen. Otherwise the memory is newer than an address in the history."""
    on_screen = bool(visit.ops) and "done" in visit.params
    if stored.ticked_for and not on_screen:
        done = _still_true(visit, kit, stored)
    else:
        done = set(visit.params.get("done", "").split("."))
    for op in visit.ops:
        if op == CLEAR:
            done = set()
        elif op[0] == "tick" and len(op) == 2:
            done ^= {op[1]}
    return [step for step in kit.steps if step in done]


def after_hosting(visit: Visit, places: Places, kit: HostKit[Any], done: list[str]) -> Places:
    tonight, stored = kit.tonight, places.games[kit.tonight.game].host
    if visit.tonight_for(tonight.game) or "players" in visit.params:
        stored = replace(stored, table=str(tonight))
    if any(op == CLEAR or op[0] == "tick" for op in visit.ops) or (done and not stored.ticked_for):
        stored = replace(stored, ticks=tuple(done), ticked_for=str(tonight))
    guests = visit.params.get("guests", "")
    return replace(places, guests=guests if guests in GUESTS else places.guests).changed(tonight.game, host=stored)
