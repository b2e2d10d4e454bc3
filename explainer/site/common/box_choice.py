"""Whose box a visit uses: the owner's, or a link's. No address changes the owner's. docs/your-box.md has the rules."""

import re
from dataclasses import replace
from typing import Any

from explainer.catalog import GAMES
from explainer.engine.tonight import Tonight
from explainer.site.box.editing import edited
from explainer.site.common.stored_boxes import Box, KeptBoxes, kept_boxes, storing, values_fault
from explainer.site.common.stored_tonight import DROP, game_of, kept_tables
from explainer.state.browser_memory import recalled
from explainer.ui.box_line import USE_LINKS, USE_OWN
from explainer.ui.page import BoxInUse, Visit

# The tables that this tab has shown with each box, the latest last. Back leads to these, and they are no new links.
OWN_TABLES, LINKS_TABLES = "tab.own_tables", "tab.links_tables"
MAX_TABLES = 50  # browsers keep as many history entries
RECORDS = frozenset({"sheet", "interim", "taps"})  # a game that was begun, perhaps long ago, holds its own settings
EDIT = re.compile(r"([0-9a-f]{1,16})\.([0-9]{1,9})")  # /box's `edit` parameter: the author, and their count of edits


def _page_game(visit: Visit) -> str:
    return game_of(visit) or (visit.tonight.game if visit.tonight else "")


def box_fault(visit: Visit) -> str | None:
    """Why the link's card values can't be read, if they can't."""
    return values_fault(_page_game(visit), visit.params["box"]) if "box" in visit.params else None


def _shown(visit: Visit, key: str) -> tuple[str, ...]:
    return recalled(tuple[str, ...], visit.memory, key) or ()


def _carried(visit: Visit, game: str) -> Box:
    """What the address says about this game's box."""
    table, here = visit.tonight_for(game), game == _page_game(visit)
    values = visit.params.get("box", "") if here and GAMES[game].box_values and not box_fault(visit) else ""
    box = Box(values, table.book if table else "")
    edit = EDIT.fullmatch(visit.params.get("edit", "")) if here and not box_fault(visit) else None
    return replace(box, author=edit[1], edits=int(edit[2])) if edit else box


def _is_sent(visit: Visit) -> bool:
    """Has the address the form of an invitation, or of a box's own link?"""
    return visit.path == "box" or (visit.path == "learn" and "lesson" in visit.params and "step" not in visit.params)


def _at_table(visit: Visit, kept: KeptBoxes, table: Tonight, carried: Box) -> KeptBoxes:
    """For an address with a table and no card values, which is what the site's own links look like too."""
    at_home, at_links = replace(kept, visiting=False), replace(kept, visiting=True)
    new_evening = visit.path == "learn" and _is_sent(visit) and table != kept_tables(visit).get(table.game)
    if table.book == kept.in_use.book and not new_evening:
        return kept
    if kept.in_use.author and not kept.own and not _is_sent(visit):  # after a reload in a browser that stores nothing
        return kept
    if not _is_sent(visit) and str(table) in _shown(visit, OWN_TABLES):
        return at_home
    if table.book == kept.link.book and str(table) in _shown(visit, LINKS_TABLES):
        return at_links
    if RECORDS & visit.params.keys() and kept.in_use:
        return kept
    if table.book == kept.own.book:
        return at_home
    return at_links if table.book and table.book == kept.link.book else replace(at_links, link=carried)


def _arrived(visit: Visit, game: str, kept: KeptBoxes) -> KeptBoxes:
    carried, table = _carried(visit, game), visit.tonight_for(game)
    if carried.is_by(kept.own):  # the address is the later of the two only where the browser failed to store an edit
        return replace(kept, own=max(kept.own, carried, key=lambda box: box.edits), visiting=False)
    if carried.is_by(kept.link):
        return replace(kept, link=max(kept.link, carried, key=lambda box: box.edits), visiting=True)
    if carried.values:
        is_own = carried == kept.own or (not table and carried.values == kept.own.values)
        return replace(kept, visiting=False) if is_own else replace(kept, link=carried, visiting=True)
    return _at_table(visit, kept, table, carried) if table else kept


def _is_owners_page(visit: Visit, game: str, kept: KeptBoxes) -> bool:
    """/host always is. /box is unless its address leads to a link's box."""
    leads_to_link = kept.link and (visit.tonight_for(game) or _carried(visit, game))
    return game == _page_game(visit) and (visit.path == "host" or (visit.path == "box" and not leads_to_link))


def _chosen(visit: Visit, game: str, before: KeptBoxes) -> KeptBoxes:
    kept = _arrived(visit, game, before)
    if before.own and _is_owners_page(visit, game, kept):
        kept = replace(kept if _carried(visit, game).values else replace(kept, link=before.link), visiting=False)
    for op in visit.ops:
        if op == (USE_OWN, game) or (op == (DROP, game) and (kept.own or kept.link.book)):
            kept = replace(kept, visiting=False)
        elif op == (USE_LINKS, game):
            kept = replace(kept, visiting=True)
    return kept


def _with_answers(visit: Visit, table: Tonight, box: Box) -> Tonight:
    """The address's table, played by this box."""
    if "seed" in visit.params:  # a drill's or a check's questions depend on its table
        return table
    answers, known = box.answers(table.game), (*_shown(visit, OWN_TABLES), *_shown(visit, LINKS_TABLES))
    if RECORDS & visit.params.keys() and table.answers != answers and str(table) not in known:
        for name, value in answers:  # another evening's house rule doesn't overrule them
            table = table.with_answer(name, value)
    return table.with_answers(answers)


def _in_use(visit: Visit, game: str, before: KeptBoxes, kept: KeptBoxes) -> BoxInUse:
    table, linked = visit.tonight_for(game) or kept_tables(visit).get(game), kept.link.answers(game)
    at_links_table = table is not None and str(table.with_answers(linked)) in _shown(visit, LINKS_TABLES)
    return BoxInUse(
        kept.in_use.answers(game),
        from_link=kept.visiting,
        is_choice=bool(kept.own) and kept.own != kept.link and (kept.visiting or at_links_table),
        replaced_link=before.visiting and kept.visiting and bool(before.link) and before.link != kept.link,
    )


def with_boxes(visit: Visit) -> tuple[Visit, dict[str, Any]]:
    """The visit with each game's box, after any edits on /box, and what the browser is to remember of that."""
    before = {game: kept_boxes(visit.memory, game) for game in GAMES}
    boxes = {game: _chosen(visit, game, kept) for game, kept in before.items()}
    ops, game = tuple(op for op in visit.ops if op[0] not in (USE_OWN, USE_LINKS)), _page_game(visit)
    if table := visit.tonight:
        visit = replace(visit, tonight=_with_answers(visit, table, boxes[table.game].in_use))
    if visit.path == "box" and game in GAMES:
        boxes[game], table = edited(visit, game, boxes[game])
        visit = replace(visit, tonight=table)
    in_use = {name: _in_use(visit, name, before[name], kept) for name, kept in boxes.items()}
    remember, values = storing(visit.memory, boxes), boxes[game].in_use.values if game in GAMES else ""
    return replace(visit, box=values, boxes=in_use, ops=ops, memory={**visit.memory, **remember}), remember


def noting_table(visit: Visit) -> dict[str, Any]:
    """For `Page.remember`: that this tab has shown this table, with the box in use."""
    if not (table := visit.tonight) or table.answers != (box := visit.box_for(table.game)).answers:
        return {}
    key = LINKS_TABLES if box.from_link else OWN_TABLES
    shown = _shown(visit, key)
    return {} if str(table) in shown else {key: [*shown, str(table)][-MAX_TABLES:]}
