"""The host's work between visits: the guests' language, and each game's table and ticks."""

from dataclasses import replace
from typing import Any

from explainer.catalog import GAMES, parse_tonight
from explainer.engine.tonight import for_game
from explainer.site.common.resuming import at_kept_table
from explainer.teaching.host_kit import HostKit, host_kit
from explainer.teaching.places import HostPlace, Places
from explainer.text.strings import LANGUAGES
from explainer.ui.page import Visit

CLEAR = ("clear-ticks",)
BOTH = "both"
GUESTS = (*LANGUAGES, BOTH)  # the values of `guests`


def with_kept_choices(visit: Visit, places: Places, game: str) -> Visit:
    """The memory fills in what the address leaves out."""
    guests = next((lang for lang in (visit.params.get("guests"), places.guests) if lang in GUESTS), None)
    params = {**visit.params, "guests": guests} if guests else visit.params
    return replace(at_kept_table(visit, game, places.games[game].host.table), params=params)


def _still_true(visit: Visit, guide: HostKit[Any], kept: HostPlace) -> set[str]:
    """A tick made for another table holds where the step reads the same at this one."""
    table = for_game(guide.tonight.game, parse_tonight(kept.ticked_for))
    if not table:
        return set()
    then = host_kit(GAMES[table.game], table)
    shared = then.steps.keys() & guide.steps.keys() & set(kept.ticks)
    return {s for s in shared if then.say(visit.t, f"kit.setup.{s}") == guide.say(visit.t, f"kit.setup.{s}")}


def ticked(visit: Visit, guide: HostKit[Any], kept: HostPlace) -> list[str]:
    """A tap changes the ticks that were on the screen. Otherwise the memory is newer than an address in the history."""
    on_screen = bool(visit.ops) and "done" in visit.params
    if kept.ticked_for and not on_screen:
        done = _still_true(visit, guide, kept)
    else:
        done = set(visit.params.get("done", "").split("."))
    for op in visit.ops:
        if op == CLEAR:
            done = set()
        elif op[0] == "tick" and len(op) == 2:
            done ^= {op[1]}
    return [step for step in guide.steps if step in done]


def after_hosting(visit: Visit, places: Places, guide: HostKit[Any], done: list[str]) -> Places:
    table, kept = guide.tonight, places.games[guide.tonight.game].host
    if visit.tonight_for(table.game) or "players" in visit.params:
        kept = replace(kept, table=str(table))
    if any(op == CLEAR or op[0] == "tick" for op in visit.ops) or (done and not kept.ticked_for):
        kept = replace(kept, ticks=tuple(done), ticked_for=str(table))
    guests = visit.params.get("guests", "")
    return replace(places, guests=guests if guests in GUESTS else places.guests).changed(table.game, host=kept)
