"""A practice game, move by move. The address holds the game (`play`) and the move."""

from dataclasses import dataclass, replace

import streamlit as st

from explainer.catalog import GAMES
from explainer.engine.moves import seen_by
from explainer.engine.tonight import Tonight
from explainer.notebook import address, charts, drawing
from explainer.notebook.drawing import literal
from explainer.notebook.seats import choose_seat
from explainer.notebook.table import show_table
from explainer.notebook.trying import whose_move
from explainer.state.links import link_params
from explainer.state.packing import MAX_PACKED, BrokenLinkError
from explainer.teaching.practice.game import PracticeGame, from_param, to_param
from explainer.teaching.practice.position import FINISH, LEARNER, MadeMove, every_move, step_of
from explainer.text.narration import Narrator
from explainer.text.strings import Words
from explainer.ui.html import h

REFUSED = "replay-refused"


@dataclass(frozen=True)
class Replayed:
    words: Narrator
    moves: list[MadeMove]  # the deal first
    scores: list[dict[str, int]]  # after each of them


@st.cache_resource(max_entries=8, show_spinner=False)
def _replayed(play: str, lang: str) -> Replayed:
    """Raises BrokenLinkError."""
    game = from_param(play, GAMES)
    words, moves = game.course.narrator(Words(lang), LEARNER, game.tonight), every_move(game)
    return Replayed(words, moves, [dict(game.course.scores(words, one.state)) for one in moves])


def _example() -> str:
    """A game that the companions play to its end."""
    game = address.game()
    return to_param(PracticeGame(game, address.tonight() or Tonight.usual(game.rules), 1, (step_of(FINISH),)))


def _pasted(t: Words) -> None:
    """A link that can't be opened leaves the game that is shown."""
    if not (text := st.session_state["replay-link"].strip()):
        return
    play = link_params(text.partition("?")[2]).get("play", "new")
    if play == "new":
        st.session_state[REFUSED] = "no_game"
        return
    try:
        address.go({"game": _replayed(play, t.lang).words.game, "play": play, "move": None, "seat": None})
        st.session_state["replay-link"] = ""
    except BrokenLinkError as error:
        st.session_state[REFUSED] = error.cause


def _slider(t: Words, last: int) -> int:
    asked = address.param("move")
    known = asked in map(str, range(last + 1))
    number = int(asked) if known else 0
    with st.container():
        if asked and not known:
            st.warning(t("notebook_frame.unknown.move", last=last))
    with st.container(horizontal=True, vertical_alignment="center"):
        st.button(t("ui.back"), "previous", on_click=address.go, args=({"move": number - 1},), disabled=not number)
        binding = address.bound(f"move-{last}", number, lambda number: {"move": number})
        st.slider(t("notebook_frame.move"), 0, max(last, 1), disabled=not last, label_visibility="collapsed", **binding)
        st.button(t("ui.next"), "next", on_click=address.go, args=({"move": number + 1},), disabled=number == last)
    return number


@st.fragment
def _moment(game: Replayed) -> None:
    words, t = game.words, game.words.t
    number = _slider(t, len(game.moves) - 1)
    made, before = game.moves[number], game.moves[max(number - 1, 0)].state
    waiting = GAMES[words.game].coach.flow_phase(words.rules.view(before, LEARNER))
    phase = next(one for one in words.rules.phases if one.id == (waiting if made.move else words.rules.phases[0].id))
    drawing.flow(words, phase.id)
    table, text = st.columns([5, 7], gap="medium")
    with table:
        seat = choose_seat(words, int(words.rules.facts(made.state)["players"]))
        show_table(replace(words, seat=seat), made.state, before, "table")
    with text:
        with st.container(gap="xsmall", height=120, border=False):
            title = whose_move(words, before, made.move) if made.move else t("notebook_frame.deal")
            st.html(str(h("h2", title)))
            drawing.log(words, seen_by(made.events, seat), height="content")
        title = words.say("scores_title")
        st.vega_lite_chart(charts.scores_by_move(t, game.scores, number, title), width="stretch", alt=title)
        drawing.rule_at_work(words, next((event.rule for event in made.events), phase.rule))


def replay(t: Words) -> None:
    play, fault = address.param("play"), st.session_state.pop(REFUSED, "")
    try:
        game = _replayed(play or _example(), t.lang)
    except BrokenLinkError as error:
        game, fault = None, error.cause
    with st.container(horizontal=True, vertical_alignment="center"):
        about = None if play else h("p", t("notebook_frame.example_game"))
        st.html(str(h("header.heading", h("h1", t("notebook_frame.page.replay")), about)), width="content")
        st.text_input(
            t("notebook_frame.paste"),
            key="replay-link",
            max_chars=2 * MAX_PACKED,
            placeholder=t("notebook_frame.paste"),
            label_visibility="collapsed",
            on_change=_pasted,
            args=(t,),
        )
    with st.container():
        if fault:
            st.error(literal(t(f"notebook_frame.bad_game.{fault}")))
    if game:
        _moment(game)
