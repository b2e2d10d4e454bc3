"""Whose box a visit uses: the owner's, or a link's. No address changes the owner's. See docs/host/evening.md."""

import re
from dataclasses import replace
from typing import Any

from explainer.catalog import GAMES
from explainer.engine.tonight import Tonight
from explainer.site.box.editing import edited
from explainer.site.common.stored_boxes import StoredBox, StoredBoxes, stored_boxes, storing, values_fault
from explainer.site.common.stored_tonight import DROP, game_of, stored_tonights
from explainer.state.browser_memory import recalled
from explainer.ui.box_line import USE_LINKS, USE_OWN
from explainer.ui.page import BoxInUse, Visit

# The settings that this tab has shown with each box, the latest last. Going Back to these is not opening a new link.
OWN_TONIGHTS, LINKS_TONIGHTS = "tab.own_tables", "tab.links_tables"
MAX_TONIGHTS = 50  # browsers keep as many history entries
BEGUN_GAMES = frozenset({"sheet", "interim", "taps"})  # a game that was begun, perhaps long ago, holds its own settings
EDIT = re.compile(r"([0-9a-f]{1,16})\.([0-9]{1,9})")  # /box's `edit` parameter: the author, and their count of edits


def _page_game(visit: Visit) -> str:
    return game_of(visit) or (visit.tonight.game if visit.tonight else "")


def box_fault(visit: Visit) -> str | None:
    """Why the link's card values can't be read, if they can't."""
    return values_fault(_page_game(visit), visit.params["box"]) if "box" in visit.params else None


def _shown(visit: Visit, key: str) -> tuple[str, ...]:
    return recalled(tuple[str, ...], visit.memory, key) or ()


def _carried(visit: Visit, game: str) -> StoredBox:
    """What the address says about this game's box."""
    tonight, here = visit.tonight_for(game), game == _page_game(visit)
    values = visit.params.get("box", "") if here and GAMES[game].box_values and not box_fault(visit) else ""
    box = StoredBox(values, tonight.book if tonight else "")
    edit = EDIT.fullmatch(visit.params.get("edit", "")) if here and not box_fault(visit) else None
    return replace(box, author=edit[1], edits=int(edit[2])) if edit else box


def _is_sent(visit: Visit) -> bool:
    """Has the address the form of an invitation, or of a box's own link?"""
    return visit.path == "box" or (visit.path == "learn" and "lesson" in visit.params and "step" not in visit.params)


def _for_tonight(visit: Visit, stored: StoredBoxes, tonight: Tonight, carried: StoredBox) -> StoredBoxes:
    """For an address with settings and no card values, which is what the site's own links look like too."""
    at_home, at_links = replace(stored, visiting=False), replace(stored, visiting=True)
    new_evening = visit.path == "learn" and _is_sent(visit) and tonight != stored_tonights(visit).get(tonight.game)
    if tonight.book == stored.in_use.book and not new_evening:
        return stored
    if (
        stored.in_use.author and not stored.own and not _is_sent(visit)
    ):  # after a reload in a browser that stores nothing
        return stored
    if not _is_sent(visit) and str(tonight) in _shown(visit, OWN_TONIGHTS):
        return at_home
    if tonight.book == stored.link.book and str(tonight) in _shown(visit, LINKS_TONIGHTS):
        return at_links
    if BEGUN_GAMES & visit.params.keys() and stored.in_use:
        return stored
    if tonight.book == stored.own.book:
        return at_home
    return at_links if tonight.book and tonight.book == stored.link.book else replace(at_links, link=carried)


def _arrived(visit: Visit, game: str, stored: StoredBoxes) -> StoredBoxes:
    carried, tonight = _carried(visit, game), visit.tonight_for(game)
    if carried.is_by(stored.own):  # the address is the later of the two only where the browser failed to store an edit
        return replace(stored, own=max(stored.own, carried, key=lambda box: box.edits), visiting=False)
    if carried.is_by(stored.link):
        return replace(stored, link=max(stored.link, carried, key=lambda box: box.edits), visiting=True)
    if carried.values:
        is_own = carried == stored.own or (not tonight and carried.values == stored.own.values)
        return replace(stored, visiting=False) if is_own else replace(stored, link=carried, visiting=True)
    return _for_tonight(visit, stored, tonight, carried) if tonight else stored


def _is_owners_page(visit: Visit, game: str, stored: StoredBoxes) -> bool:
    """/host always is. /box is unless its address leads to a link's box."""
    leads_to_link = stored.link and (visit.tonight_for(game) or _carried(visit, game))
    return game == _page_game(visit) and (visit.path == "host" or (visit.path == "box" and not leads_to_link))


def _chosen(visit: Visit, game: str, before: StoredBoxes) -> StoredBoxes:
    stored = _arrived(visit, game, before)
    if before.own and _is_owners_page(visit, game, stored):
        stored = replace(stored if _carried(visit, game).values else replace(stored, link=before.link), visiting=False)
    for op in visit.ops:
        if op == (USE_OWN, game) or (op == (DROP, game) and (stored.own or stored.link.book)):
            stored = replace(stored, visiting=False)
        elif op == (USE_LINKS, game):
            stored = replace(stored, visiting=True)
    return stored


def _with_answers(visit: Visit, tonight: Tonight, box: StoredBox) -> Tonight:
    """The address's settings, with this box's rulebook answers."""
    if "seed" in visit.params:  # a drill's or a check's questions depend on its settings
        return tonight
    answers, known = box.answers(tonight.game), (*_shown(visit, OWN_TONIGHTS), *_shown(visit, LINKS_TONIGHTS))
    if BEGUN_GAMES & visit.params.keys() and tonight.answers != answers and str(tonight) not in known:
        for name, value in answers:  # another evening's house rule doesn't overrule them
            tonight = tonight.with_answer(name, value)
    return tonight.with_answers(answers)


def _in_use(visit: Visit, game: str, before: StoredBoxes, stored: StoredBoxes) -> BoxInUse:
    tonight, linked = visit.tonight_for(game) or stored_tonights(visit).get(game), stored.link.answers(game)
    is_links_tonight = tonight is not None and str(tonight.with_answers(linked)) in _shown(visit, LINKS_TONIGHTS)
    return BoxInUse(
        stored.in_use.answers(game),
        from_link=stored.visiting,
        is_choice=bool(stored.own) and stored.own != stored.link and (stored.visiting or is_links_tonight),
        replaced_link=before.visiting and stored.visiting and bool(before.link) and before.link != stored.link,
    )


def with_boxes(visit: Visit) -> tuple[Visit, dict[str, Any]]:
    """The visit with each game's box, after any edits on /box, and what the browser is to remember of that."""
    before = {game: stored_boxes(visit.memory, game) for game in GAMES}
    boxes = {game: _chosen(visit, game, stored) for game, stored in before.items()}
    ops, game = tuple(op for op in visit.ops if op[0] not in (USE_OWN, USE_LINKS)), _page_game(visit)
    if tonight := visit.tonight:
        visit = replace(visit, tonight=_with_answers(visit, tonight, boxes[tonight.game].in_use))
    if visit.path == "box" and game in GAMES:
        boxes[game], tonight = edited(visit, game, boxes[game])
        visit = replace(visit, tonight=tonight)
    in_use = {name: _in_use(visit, name, before[name], stored) for name, stored in boxes.items()}
    remember, values = storing(visit.memory, boxes), boxes[game].in_use.values if game in GAMES else ""
    return replace(visit, box=values, boxes=in_use, ops=ops, memory={**visit.memory, **remember}), remember


def noting_tonight(visit: Visit) -> dict[str, Any]:
    """For `Page.remember`: that this tab has shown these settings, with the box in use."""
    if not (tonight := visit.tonight) or tonight.answers != (box := visit.box_for(tonight.game)).answers:
        return {}
    key = LINKS_TONIGHTS if box.from_link else OWN_TONIGHTS
    shown = _shown(visit, key)
    return {} if str(tonight) in shown else {key: [*shown, str(tonight)][-MAX_TONIGHTS:]}
