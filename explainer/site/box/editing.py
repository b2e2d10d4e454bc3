"""The ops of /box. They are the only way in which the owner's box changes."""

import secrets
from dataclasses import replace

from explainer.catalog import GAMES
from explainer.engine.game import AnyGame
from explainer.engine.tonight import Tonight, lookups, spelled
from explainer.engine.values import Fact
from explainer.site.common.stored_boxes import Box, KeptBoxes
from explainer.site.common.stored_tonight import kept_tables
from explainer.ui.page import Op, Visit

ANSWER, NO_ANSWER = "answer", "none"  # with a setting, and its value or NO_ANSWER
ADOPT = "adopt-box"  # with the game


def answer_op(name: str, value: Fact | None) -> Op:
    return ANSWER, name, NO_ANSWER if value is None else spelled(value)


def _answers_given(rules: AnyGame, ops: tuple[Op, ...]) -> list[tuple[str, Fact | None]]:
    known = {answer_op(s.name, value): (s.name, value) for s in lookups(rules) for value in (*s.values, None)}
    return [known[op] for op in ops if op in known]


def is_editable(kept: KeptBoxes) -> bool:
    """A link's box can be edited, and so become the owner's, only where that replaces nothing."""
    return not (kept.visiting and kept.own)


def _as_own(kept: KeptBoxes, values: str, table: Tonight) -> KeptBoxes:
    own = Box(values, table.book, kept.own.author or secrets.token_hex(4), kept.own.edits + 1)
    return KeptBoxes(own, Box() if kept.visiting else kept.link)


def edited(visit: Visit, game: str, kept: KeptBoxes) -> tuple[KeptBoxes, Tonight | None]:
    """The boxes and the address's table after this visit's ops."""
    module, box = GAMES[game], kept.in_use
    table = visit.tonight_for(game) or kept_tables(visit).get(game) or Tonight.usual(module.rules)
    table = table.with_answers(box.answers(game))
    if (ADOPT, game) in visit.ops and kept.visiting:
        # What the link leaves open stays as it was, and the former box takes the link's place, so nothing is lost.
        table = table.with_answers(kept.own.answers(game))
        for name, answer in box.answers(game):
            table = table.with_answer(name, answer)
        former = Box(kept.own.values, kept.own.book)
        kept = replace(_as_own(kept, box.values or kept.own.values, table), link=former)
    elif visit.ops and is_editable(kept):
        values = module.box_values.edit(box.values, visit.ops) if module.box_values else ""
        for name, value in _answers_given(module.rules, visit.ops):
            table = table.with_answer(name, value)
        if Box(values, table.book) != box:
            kept = _as_own(kept, values, table)
    return kept, table if table.answers or visit.tonight_for(game) else visit.tonight
