"""What several of the notebook's pages show: the flow, a rule in both languages, and what the engine did."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Literal

import streamlit as st
from markupsafe import Markup

from explainer.engine.moves import Event
from explainer.notebook import address
from explainer.teaching.graphs import row_graph
from explainer.teaching.rules_text import rule_sections, rule_title
from explainer.text.markdown import to_html
from explainer.text.narration import Narrator
from explainer.text.strings import LANGUAGES
from explainer.ui.html import h, join

GRID_SCRIPT = Path(__file__).with_name("grid.js").read_text(encoding="utf-8")
PUNCTUATION = re.compile(r"[!-/:-@\[-`{-~]")
# Links, arrows and :names: are made after the escapes are read. A word joiner stops that, and can't be seen.
STILL_READ = re.compile(r"(?<=[:@])(?=\S)|(?<=www)(?=\.)|(?<=[-<>~])(?=[->=])", re.IGNORECASE)


def literal(text: str) -> str:
    """For a label or message, which Streamlit reads as Markdown."""
    return PUNCTUATION.sub(r"\\\g<0>", STILL_READ.sub("\N{WORD JOINER}", " ".join(text.split())))


def rule_link(words: Narrator, rule: str) -> str:
    title = literal(rule_title(words.rules, rule, words.t.lang, words.tonight))
    return f"[{title}]({address.site_url('rules', game=words.game, rule=rule)})"


def prose(game: str, source: str) -> Markup:
    """A lesson's or a rule's Markdown, read as the site reads it. Streamlit's own would strike through `2~3, 4~5`."""
    return to_html(source, lambda rule: address.site_url("rules", game=game, rule=rule))


def flow(words: Narrator, phase: str, key: str = "") -> None:
    """Every phase of the game, with this one lit."""
    # Under a new key the chart is drawn anew, which is much quicker than its morphing of the old one.
    with st.container(key=f"flow-{key}-{phase}"):
        alt = words.t("notebook_frame.flow", phase=words.say(f"phase.{phase}.title"))
        st.graphviz_chart(row_graph(words, phase), width="stretch", alt=alt)


def _in_each_language(words: Narrator, rule: str) -> list[Markup]:
    texts = {lang: rule_sections(words.rules, lang, words.tonight)[rule] for lang in LANGUAGES}
    return [h("div.rule", h("h3", text.title), prose(words.game, text.body), lang=lang) for lang, text in texts.items()]


def rule_at_work(words: Narrator, rule: str) -> None:
    """One rule in Korean and in English."""
    with st.container(border=True, key="rule-at-work"):
        for column, text in zip(st.columns(len(LANGUAGES)), _in_each_language(words, rule), strict=True):
            column.html(str(text))


def rules_side_by_side(words: Narrator, title: str, rules: Iterable[str]) -> None:
    """As one element, since each costs the browser time at every step."""
    if texts := [_in_each_language(words, rule) for rule in rules]:
        st.html(str(join(h("h2", title), h("div.rules", texts))))


def log(words: Narrator, events: Iterable[Event], height: int | Literal["content"] = 150) -> None:
    """Each sentence with its rule. A long list scrolls within that height."""
    lines = [f"- {literal(words.event(event))} :small[{rule_link(words, event.rule)}]" for event in events]
    if lines:
        with st.container(height=height if len(lines) > 4 else "content", border=False):
            st.markdown("\n".join(lines))


def load_grid_script() -> None:
    """For a page with a grid, so that no key is lost while a cell's editor opens or closes."""
    st.components.v2.component("grid", js=GRID_SCRIPT)(key="grid-script")
