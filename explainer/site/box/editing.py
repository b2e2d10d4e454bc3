"""The ops of /box. They are the only way in which the owner's box changes."""

import secrets
from dataclasses import replace

from explainer.catalog import GAMES
from explainer.engine.game import AnyGame
from explainer.engine.tonight import Tonight, lookups, spelled
from explainer.engine.values import Fact
from explainer.site.common.stored_boxes import StoredBox, StoredBoxes
from explainer.site.common.stored_tonight import stored_tonights
from explainer.ui.page import Op, Visit

ANSWER, NO_ANSWER = "answer", "none"  # with a setting, and its value or NO_ANSWER
ADOPT = "adopt-box"  # with the game


def answer_op(name: str, value: Fact | None) -> Op:
    return ANSWER, name, NO_ANSWER if value is None else spelled(value)


def _answers_given(rules: AnyGame, ops: tuple[Op, ...]) -> list[tuple[str, Fact | None]]:
    known = {answer_op(s.name, value): (s.name, value) for s in lookups(rules) for value in (*s.values, None)}
    return [known[op] for op in ops if op in known]


def is_editable(stored: StoredBoxes) -> bool:
    """A link's box can be edited, and so become the owner's, only where that replaces nothing."""
    return not (stored.visiting and stored.own)


def _as_own(stored: StoredBoxes, values: str, tonight: Tonight) -> StoredBoxes:
    own = StoredBox(values, tonight.book, stored.own.author or secrets.token_hex(4), stored.own.edits + 1)
    return StoredBoxes(own, StoredBox() if stored.visiting else stored.link)


def edited(visit: Visit, game: str, stored: StoredBoxes) -> tuple[StoredBoxes, Tonight | None]:
    """The boxes and the address's settings after this visit's ops."""
    module, box = GAMES[game], stored.in_use
    tonight = visit.tonight_for(game) or stored_tonights(visit).get(game) or Tonight.usual(module.rules)
    tonight = tonight.with_answers(box.answers(game))
    if (ADOPT, game) in visit.ops and stored.visiting:
        # What the link leaves open stays as it was, and the former box takes the link's place, so nothing is lost.
        tonight = tonight.with_answers(stored.own.answers(game))
        for name, answer in box.answers(game):
            tonight = tonight.with_answer(name, answer)
        former = StoredBox(stored.own.values, stored.own.book)
        stored = replace(_as_own(stored, box.values or stored.own.values, tonight), link=former)
    elif visit.ops and is_editable(stored):
        values = module.box_values.edit(box.values, visit.ops) if module.box_values else ""
        for name, value in _answers_given(module.rules, visit.ops):
            tonight = tonight.with_answer(name, value)
        if StoredBox(values, tonight.book) != box:
            stored = _as_own(stored, values, tonight)
    return stored, tonight if tonight.answers or visit.tonight_for(game) else visit.tonight
