"""Undo and Redo for a stored text."""

from collections.abc import Callable
from dataclasses import dataclass

import streamlit as st

from explainer.notebook.storage import store, stored

MOST_STEPS = 30
OPPOSITE = {"undo": "redo", "redo": "undo"}


@dataclass(frozen=True, slots=True)
class History:
    name: str  # of the stored text
    before: str  # the name of the one step of Undo that outlasts a reload
    text: Callable[[], str]  # gives the text as it is now

    def steps(self, direction: str) -> list[str]:
        """What "undo" or "redo" brings back, the nearest last."""
        undo = [before] if (before := stored(self.before)) else []
        both: dict[str, list[str]] = st.session_state.setdefault(f"{self.name}-history", {"undo": undo, "redo": []})
        return both[direction]

    def _store(self, text: str) -> None:
        undo = self.steps("undo")
        del undo[:-MOST_STEPS]
        store(self.name, text)
        store(self.before, undo[-1] if undo else "")

    def start(self, text: str) -> None:
        for direction in OPPOSITE:
            self.steps(direction).clear()
        self._store(text)

    def change(self, text: str, merge: bool = False) -> None:
        """With `merge`, this change and the last are undone as one."""
        if not merge:
            self.steps("undo").append(self.text())
        self.steps("redo").clear()
        self._store(text)

    def move(self, direction: str) -> None:
        if steps := self.steps(direction):
            self.steps(OPPOSITE[direction]).append(self.text())
            self._store(steps.pop())
