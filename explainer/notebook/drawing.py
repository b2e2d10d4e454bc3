"""What a cell shows of a position: the site's own table, the phase in the flow, and what the engine did."""

import json
import re
from collections.abc import Iterable
from functools import cache
from typing import Any

import streamlit as st

from explainer.catalog import GAMES
from explainer.client import assets
from explainer.engine.moves import Event
from explainer.teaching.diagram import WHOLE_GAME, diagrams
from explainer.teaching.rules_text import rule_title
from explainer.text.narration import Narrator
from explainer.ui.art import art_inlined
from explainer.ui.html import h

PUNCTUATION = re.compile(r"[!-/:-@\[-`{-~]")
# Links, arrows and :names: are made after the escapes are read. A word joiner stops that, and can't be seen.
STILL_READ = re.compile(r"(?<=[:@])(?=\S)|(?<=www)(?=\.)|(?<=[-<>~])(?=[->=])", re.IGNORECASE)


def literal(text: str) -> str:
    """For a label or message, which Streamlit reads as Markdown."""
    return PUNCTUATION.sub(r"\\\g<0>", STILL_READ.sub("\N{WORD JOINER}", " ".join(text.split())))


def rule_link(words: Narrator, rule: str) -> str:
    title = literal(rule_title(words.rules, rule, words.t.lang))
    return f"[{title}](./rules?game={words.game}&rule={rule}&lang={words.t.lang}) `{rule}`"


@cache
def _style() -> str:
    return f"<style>{assets.stylesheet()}body{{background:none}}.table{{margin:0}}</style>"


def table(words: Narrator, state: Any, previous: Any, seat: int, more_zones: Iterable[str]) -> None:
    """In a frame, where the site's styles can't reach Streamlit's. It holds none of the author's text."""
    view, before = (words.rules.view(one, seat) for one in (state, previous))
    renderer = GAMES[words.game].table
    zones = {*renderer.usual_zones(view), *more_zones}
    with art_inlined():
        felt = h("div", renderer.draw(words, view, before=before, zones=zones), id="site", lang=words.t.lang)
    st.iframe(f"<!doctype html>{_style()}{felt}", alt=words.t("ui.table"))


def flow(words: Narrator, phase: str) -> None:
    """The round that this phase is in, or else the whole game, with the phase lit."""
    loop = next((one.loop for one in words.rules.phases if one.id == phase), WHOLE_GAME)
    drawn = diagrams(words)
    diagram, theme = drawn.get(loop, drawn[WHOLE_GAME]), assets.themes()["light"]
    lines = [
        "rankdir=LR; bgcolor=transparent; ranksep=0.25; edge [color=gray50, arrowsize=0.7]",
        'node [shape=box, style="rounded,filled", color=gray50, fontname="sans-serif", fontsize=12]',
    ]
    for node in diagram.nodes:
        fill, ink = (theme["primaryColor"], "white") if node.id == phase else (theme["backgroundColor"], "black")
        label = json.dumps(node.lines[0], ensure_ascii=False)
        lines.append(f'"{node.id}" [label={label}, fillcolor="{fill}", fontcolor={ink}]')
    lines += dict.fromkeys(f'"{arrow.source}" -> "{arrow.target}"' for arrow in diagram.arrows)
    st.graphviz_chart("digraph {\n" + "\n".join(lines) + "\n}")


def log(words: Narrator, events: Iterable[Event]) -> None:
    """Each sentence with its rule."""
    lines = [f"- {literal(words.event(event))} :small[{rule_link(words, event.rule)}]" for event in events]
    if lines:
        with st.container(height=220 if len(lines) > 5 else "content", border=False):
            st.markdown("\n".join(lines))
