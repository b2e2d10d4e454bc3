"""One step of a lesson as its reader sees it: the flow, the table, the choice and its answer, and the rule at work."""

from dataclasses import dataclass, replace
from functools import cached_property

import streamlit as st

from explainer.catalog import GAMES
from explainer.engine.moves import seen_by
from explainer.notebook import address, drawing
from explainer.notebook.address import Changes
from explainer.notebook.drawing import literal, prose
from explainer.notebook.seats import choose_seat
from explainer.notebook.table import show_table
from explainer.notebook.trying import Trial, choose_move, move_param, whose_move
from explainer.site.learn.step import choice_offers, choice_path, tone_of
from explainer.teaching.chapters import Chapter, LessonStep
from explainer.teaching.lessons.library import told
from explainer.teaching.lessons.replay import Choice
from explainer.text.narration import Narrator
from explainer.ui.html import h, join
from explainer.ui.step_layout import task_line
from explainer.ui.taps import Action, Offer, Taps, target_label

AFRESH: Changes = dict.fromkeys(("pick", "hold", "try", "seat"))  # what belongs to one step


@dataclass(frozen=True)
class Moment:
    """A step, and what its reader has done there."""

    step: LessonStep
    words: Narrator
    picked: Choice | None
    about: str  # the phase that the step is shown for

    @cached_property
    def trial(self) -> Trial:
        """It starts where the step's choice is made, whatever was picked."""
        return Trial.read(self.words.rules, self.step.scene.state, address.param("try"))

    @property
    def phase(self) -> str:
        if not self.trial.moves:
            return self.about
        return GAMES[self.words.game].coach.flow_phase(self.words.rules.view(self.trial.state, self.step.scene.seat))

    @property
    def rule(self) -> str:
        scene, phase = self.step.scene, next(one for one in self.words.rules.phases if one.id == self.phase)
        if self.trial.begun:
            cause = self.trial.refusal or next(iter(self.trial.events), None)
            return cause.rule if cause else phase.rule
        reason = scene.reason(self.picked) if self.picked else ""
        own = (*scene.step.teaches, *scene.step.tell) if self.about == self.step.phase else ()
        return reason or next(iter(own), phase.rule)


def _tap(op: str) -> Action:
    return {"type": "button", "data_do": op}


def _tapped(moment: Moment, op: str) -> None:
    name, _, value = op.partition(" ")
    if name in ("pick", "hold", "try"):
        address.go(moment.trial.then(value) if name == "try" else {"hold": None, name: value})


def _taps(moment: Moment, seat: int) -> Taps | None:
    """The script's choices for the learner or, once the script is left, that seat's every move."""
    step, picked, game = moment.step, moment.picked, GAMES[moment.words.game]
    if moment.trial.begun:
        moves = (move for move in game.rules.candidates(moment.trial.state) if move.seat == seat)
        offers = [Offer(game.table.tap_path(move), _tap(f"try {move_param(move)}")) for move in moves]
    elif seat == step.scene.seat and (not picked or picked.can_choose_again):
        offers = choice_offers(step.lesson, step.index, moment.words.t.lang, lambda choice: _tap(f"pick {choice}"))
    else:
        return None
    held = tuple(address.param("hold").split())
    taps = Taps(offers, held, lambda path: _tap(f"hold {' '.join(path)}"), eager=not moment.trial.begun)
    if picked and not moment.trial.begun:
        taps.mark_wrong(choice_path(step.lesson, step.scene, picked))
    return taps


def _table(moment: Moment) -> None:
    scene, picked, trial, game = moment.step.scene, moment.picked, moment.trial, GAMES[moment.words.game]
    seat = choose_seat(moment.words, scene.deal.tonight.players)
    state, before = (picked.state, scene.state) if picked else (scene.state, scene.previous)
    zones, conceal = scene.step.zones or None, () if picked and picked.goal else scene.step.conceal
    if trial.begun:
        state, before, zones, conceal = trial.state, trial.before, None, ()
    elif zones and seat != scene.seat:
        zones = (*zones, *game.table.usual_zones(game.rules.view(state, seat)))
    words = replace(moment.words, seat=seat)
    taps, hide = _taps(moment, seat), None
    if not trial.begun and seat == scene.seat:
        taps, hide = taps or Taps(), scene.step.hide
        taps.pointed = scene.step.point
    show_table(words, state, before, "table", zones, conceal, taps, lambda op: _tapped(moment, op), hide or ())


def _choice_name(moment: Moment, choice: Choice) -> str:
    step, words = moment.step, moment.words
    if choice.move:
        return GAMES[words.game].move_name(words, step.scene.state, choice.move)
    if step.scene.step.ask:
        return target_label(words, choice_path(step.lesson, step.scene, choice)[0])
    return step.lesson.texts[words.t.lang].steps[step.index].labels[choice.id]


def _choices(moment: Moment) -> None:
    step, picked = moment.step, moment.picked
    names = {one.id: literal(_choice_name(moment, one)) for one in step.scene.choices if one.listed or one is picked}
    key = f"choice-{step.lesson.id}-{step.scene.step.id}"
    with st.container(key="choices"):
        st.pills(
            moment.words.t("notebook_frame.choice"),
            names,
            format_func=names.__getitem__,
            label_visibility="collapsed",
            **address.bound(key, picked and picked.id, lambda choice: {"pick": choice, "hold": None}),
        )


def _outcome(words: Narrator, tone: str, *said: str | None) -> None:
    st.html(str(h("div.outcome", h("b", words.t(f"ui.verdict.{tone}")), said, cls=tone, role="status")))


def _script(moment: Moment) -> None:
    step, words, picked = moment.step, moment.words, moment.picked
    text = step.lesson.texts[words.t.lang].steps[step.index]
    idea, task = text.idea_and_task
    st.html(str(join(prose(words.game, idea), task_line(task))))
    if step.scene.choices:
        _choices(moment)
    if picked:
        refusal = h("p", words.refusal(picked.refusal)) if picked.refusal else None
        _outcome(words, tone_of(picked), refusal, prose(words.game, text.replies[picked.id]))
    drawing.log(words, told(step.scene, picked.events if picked else step.scene.events))


def _trial(moment: Moment) -> None:
    words, trial = moment.words, moment.trial
    if trial.refusal:
        _outcome(words, "illegal", h("p", words.refusal(trial.refusal)))
    else:
        st.markdown(f"**{literal(whose_move(words, trial.before, trial.moves[-1]))}**")
        drawing.log(words, seen_by(trial.events, trial.moves[-1].seat))


def _title(moment: Moment, previous: Changes | None, following: Changes | None) -> None:
    """With the buttons, which so stay in one place from step to step."""
    t, trial, picked = moment.words.t, moment.trial, moment.picked
    title = moment.step.lesson.texts[t.lang].steps[moment.step.index].title

    def button(key: str, label: str, changes: Changes | None, main: bool = False) -> None:
        st.button(
            label,
            key,
            on_click=address.go,
            args=(changes,),
            disabled=changes is None,
            type="primary" if main else "secondary",
        )

    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        st.html(str(h("h2", t("notebook_frame.off_script") if trial.begun else title)))
        if trial.begun:
            button("untry", t("notebook_frame.undo"), trial.undone())
            button("script", t("notebook_frame.to_script"), {"try": None, "hold": None}, main=True)
        else:
            solved = picked.goal if picked else not moment.step.scene.choices
            button("previous", t("ui.back"), previous and {**AFRESH, **previous})
            button("next", t("ui.next"), following and {**AFRESH, **following}, main=solved)


def show_step(
    words: Narrator,
    step: LessonStep,
    previous: Changes | None,
    following: Changes | None,
    chapter: Chapter | None = None,
) -> None:
    """`words` has tonight's settings, which the flow and the rules follow."""
    about = chapter.phase.id if chapter and step in chapter.steps else step.phase
    t, scene, pick = words.t, step.scene, address.param("pick")
    picked = next((choice for choice in scene.choices if choice.id == pick), None)
    moment = Moment(step, replace(words, seat=scene.seat, tonight=scene.deal.tonight), picked, about)
    with st.container():
        if (pick and not picked) or moment.trial.damaged:
            st.warning(t(f"notebook_frame.unknown.{'try' if moment.trial.damaged else 'pick'}"))
    drawing.flow(words, moment.phase)
    table, text = st.columns([5, 7], gap="medium")
    with table:
        _table(moment)
    with text:
        with st.container(gap="xsmall"):
            _title(moment, previous, following)
            with st.container(gap="xsmall"):
                (_trial if moment.trial.begun else _script)(moment)
            choose_move(moment.words, moment.trial)
        drawing.rule_at_work(words, moment.rule)
    others = [rule for rule in (chapter.rules if chapter else ()) if rule != moment.rule]
    drawing.rules_side_by_side(words, t("notebook_frame.other_rules"), others)
