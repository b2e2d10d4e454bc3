"""Leaving a lesson's script: any legal moves from its table, and what the engine then does."""

from dataclasses import dataclass, replace
from typing import Any

import streamlit as st

from explainer.catalog import GAMES
from explainer.engine.game import AnyGame, legal_moves
from explainer.engine.moves import Event, Move, Refusal
from explainer.notebook import address
from explainer.text.narration import Narrator, capitalised

MAX_TRIED = 60  # moves
SEPARATOR = ":"


def move_param(move: Move) -> str:
    """As the `try` parameter holds it."""
    return str(move).replace(" ", "_")


@dataclass(frozen=True)
class Trial:
    """The moves tried so far. A last one that was refused has changed nothing."""

    state: Any
    before: Any  # the last move
    moves: tuple[Move, ...] = ()
    events: tuple[Event, ...] = ()  # of the last move
    refusal: Refusal | None = None
    damaged: bool = False  # the address has more, which can't be played

    @classmethod
    def read(cls, game: AnyGame, state: Any, param: str) -> "Trial":
        trial = cls(state, state)
        for word in filter(None, param.split(SEPARATOR)):
            move = next((move for move in game.candidates(trial.state) if move_param(move) == word), None)
            if not move or len(trial.moves) >= MAX_TRIED:
                return replace(trial, damaged=True)
            if refusal := game.check(trial.state, move):
                return replace(trial, before=trial.state, events=(), refusal=refusal)
            after, events = game.advance(trial.state, move)
            trial = cls(after, trial.state, (*trial.moves, move), events)
        return trial

    @property
    def begun(self) -> bool:
        return bool(self.moves or self.refusal)

    def then(self, move: str) -> address.Changes:
        return {"try": SEPARATOR.join((*map(move_param, self.moves), move)), "hold": None}

    def undone(self) -> address.Changes:
        return {"try": SEPARATOR.join(map(move_param, self.moves if self.refusal else self.moves[:-1])), "hold": None}


def whose_move(words: Narrator, state: Any, move: Move) -> str:
    name, what = capitalised(words.name(move.seat)), GAMES[words.game].move_name(words, state, move)
    return words.t("notebook_frame.whose_move", name=name, move=what)


def choose_move(words: Narrator, trial: Trial) -> None:
    t, legal = words.t, legal_moves(words.rules, trial.state) if len(trial.moves) < MAX_TRIED else []
    own_first = sorted(legal, key=lambda move: move.seat != words.seat)
    names = {move_param(move): whose_move(words, trial.state, move) for move in own_first}
    prompt = "no_move" if not names else "try_more" if trial.moves else "try"
    st.selectbox(
        t("notebook_frame.try"),
        names,
        None,
        names.__getitem__,
        placeholder=t(f"notebook_frame.{prompt}"),
        disabled=not names,
        label_visibility="collapsed",
        **address.bound("try", None, lambda move: trial.then(move) if move else {}),
    )
