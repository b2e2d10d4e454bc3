"""The box that a visitor is editing. The stored rows are the only copy that counts."""

import json

import streamlit as st

from explainer.catalog import GAMES
from explainer.games.box_grids import Rows
from explainer.notebook import box_saving
from explainer.notebook.history import History
from explainer.notebook.storage import stored

GAME, BOX = next((game.id, game.box_grids) for game in GAMES.values() if game.box_grids)
WORK = f"box/{GAME}"
HISTORY = History(WORK, f"{WORK}/before", lambda: json.dumps(current()))
EDITION = "box-edition"


def current() -> Rows:
    return box_saving.from_stored(BOX, stored(WORK))


def change(rows: Rows) -> None:
    if rows != current():
        HISTORY.change(json.dumps(rows))


def _redraw() -> None:
    """After a change from outside the grids, the editors start anew under other keys."""
    st.session_state[EDITION] = st.session_state.get(EDITION, 0) + 1


def replace(rows: Rows) -> None:
    change(rows)
    _redraw()


def move(direction: str) -> None:
    HISTORY.move(direction)
    _redraw()
