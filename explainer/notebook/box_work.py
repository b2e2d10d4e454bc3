"""The box that a visitor is editing. The kept rows are the only copy that counts."""

import json

import streamlit as st

from explainer.catalog import GAMES
from explainer.games.box_grids import Rows
from explainer.notebook import box_saving
from explainer.notebook.keeping import keep, kept

GAME, BOX = next((game.id, game.box_grids) for game in GAMES.values() if game.box_grids)
WORK, BEFORE = f"box/{GAME}", f"box/{GAME}/before"
MOST_UNDOS = 30
EDITION = "box-edition"


def current() -> Rows:
    return box_saving.from_stored(BOX, kept(WORK))


def history() -> dict[str, list[str]]:
    """What Undo and Redo bring back, the nearest last. One step of Undo outlasts a reload."""
    undo = [before] if (before := kept(BEFORE)) else []
    steps: dict[str, list[str]] = st.session_state.setdefault("box-history", {"undo": undo, "redo": []})
    return steps


def _keep(rows: Rows, old_to: str) -> None:
    steps = history()
    steps[old_to] = [*steps[old_to], json.dumps(current())][-MOST_UNDOS:]
    keep(WORK, json.dumps(rows))
    keep(BEFORE, steps["undo"][-1] if steps["undo"] else "")


def change(rows: Rows) -> None:
    if rows != current():
        _keep(rows, "undo")
        history()["redo"].clear()


def _redraw() -> None:
    """After a change from outside the grids, the editors start anew under other keys."""
    st.session_state[EDITION] = st.session_state.get(EDITION, 0) + 1


def replace(rows: Rows) -> None:
    change(rows)
    _redraw()


def go_back(source: str, old_to: str) -> None:
    if texts := history()[source]:
        _keep(box_saving.from_stored(BOX, texts.pop()), old_to)
        _redraw()
