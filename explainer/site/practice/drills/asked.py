"""A question on its table, before and after the answer. Drills and the ready check both show it."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from markupsafe import Markup

from explainer.catalog import GAMES, parse_tonight
from explainer.engine.moves import Event, Refusal, seen_by
from explainer.engine.tonight import Tonight, for_game
from explainer.site.common.choosing import tonight_banner, tonight_words
from explainer.teaching.drills.dealing import SEEDS, fits
from explainer.teaching.drills.question import Answer, Drill, Question
from explainer.text.narration import Narrator
from explainer.text.strings import signed
from explainer.ui.html import Child, h, join
from explainer.ui.notices import notice
from explainer.ui.page import Visit
from explainer.ui.rule_links import event_log, rule_link
from explainer.ui.step_layout import folded_log, outcome, phase_strip, step_header, step_section
from explainer.ui.taps import Offer, Taps

OPEN_LINES = 2  # a longer log is folded, as is that of a move which the learner didn't choose


def given_seed(visit: Visit) -> int | None:
    text = visit.params.get("seed", "").strip()
    return int(text) if re.fullmatch("[0-9]{1,9}", text) and int(text) in SEEDS else None


def dealt_tonight(visit: Visit, game: str) -> Tonight | None:
    """A link with a seed names its settings, so that it asks everyone the same. A new question has tonight's."""
    if named := for_game(game, parse_tonight(visit.params.get("table", ""))):
        return named
    return None if given_seed(visit) else visit.tonight_for(game)


def drill_title(visit: Visit, game: str, drill: Drill[Any]) -> str:
    return visit.t(f"{game}.drills.{drill.kind}.title")


def drill_header(visit: Visit, game: str, place: str, title: str, *more: Child) -> Markup:
    return step_header(visit.url("practice", game=game), visit.t("drills.back"), place, title, more)


@dataclass(frozen=True)
class Asked:
    visit: Visit
    game: str
    drill: Drill[Any]
    question: Question[Any]
    picked: Answer | None
    tonight: Tonight | None  # the settings that it was dealt for

    @property
    def words(self) -> Narrator:
        return GAMES[self.game].narrator(self.visit.t, self.question.seat, self.tonight)

    def say(self, key: str, data: Mapping[str, Any] | None = None) -> str:
        return self.words.sentence(f"drills.{self.drill.kind}.{key}", {**self.question.data, **(data or {})})

    def label(self, option: Answer) -> str:
        """Empty for a piece on the table."""
        kind, _, value = option.target.partition(":")
        if kind == "answer":
            return self.say(f"answer.{value.partition('.')[0]}", option.data)
        return signed(int(value)) if kind == "number" else ""

    def _why(self, option: Answer) -> str:
        if isinstance(option.why, Refusal):
            return self.words.refusal(option.why)
        if isinstance(option.why, Event):
            return self.words.event(option.why)
        return self.say(option.why, option.data) if option.why else ""

    def _view(self, state: Any) -> Any:
        return GAMES[self.game].rules.view(state, self.question.seat)

    def _open_table(self, url: Callable[[Answer], str]) -> Markup:
        q = self.question
        offers = (Offer((o.target,), {"href": url(o), "data_replace": True}, self.label(o)) for o in q.options)
        taps = Taps(offers, marks={q.about: "held"} if q.about else None)
        return GAMES[self.game].table.draw(
            self.words,
            self._view(q.state),
            taps,
            zones=q.zones,
            conceal=q.conceal,
            box_url=self.visit.box_url(self.game),
        )

    def _marked_table(self, picked: Answer, after: Any) -> Markup:
        q = self.question
        marks = {o.target: "right" if o.right else "wrong" for o in q.options if o.right or o is picked}
        taps = Taps(marks=marks)
        table = GAMES[self.game].table.draw(
            self.words,
            self._view(after),
            taps,
            self._view(q.state),
            q.zones_after or q.zones,
            box_url=self.visit.box_url(self.game),
        )
        labels = {option.target: label for option in q.options if (label := self.label(option))}
        answers = []
        for target, label in labels.items():
            said = self.visit.t(f"drills.marked.{marks[target]}", answer=label) if target in marks else label
            answers.append(taps.thing(target, said, "answer", label))
        return join(table, h("div.answers", answers) if answers else None)

    def _outcome(self, picked: Answer, events: tuple[Event, ...], onward: Markup) -> Markup:
        visit, words = self.visit, self.words
        unfolded = picked.right and 0 < len(events) <= OPEN_LINES
        return outcome(
            visit,
            "right" if picked.right else "wrong",
            picked.target,
            None if picked.right else h("p.why", self._why(picked)),
            h("p.reason", self.say(self.question.reason)),
            event_log(visit, words, events) if unfolded else folded_log(visit, words, events, self.drill.kind),
            h("div.row", rule_link(visit, GAMES[self.game].rules, picked.rule or self.drill.rules[0]), onward),
        )

    def _house_rules(self) -> Markup | None:
        """Names a house rule that the answer depends on, and says when the rules are not the reader's."""
        t, tonight = self.visit.t, self.visit.tonight_for(self.game)
        if self.tonight and self.tonight != tonight:
            return notice(t("drills.other_table", table=" · ".join(tonight_words(self.visit, self.tonight))))
        if not tonight:
            return None
        if not fits(GAMES[self.game], self.drill, tonight):
            return notice(t("drills.basic_rules"))
        return tonight_banner(self.visit, self.game) if dict(tonight.changed).keys() & self.drill.follows else None

    def section(self, url: Callable[[Answer], str], onward: Markup) -> Markup:
        """`url` is where each answer leads, and `onward` the button that follows it."""
        q, picked = self.question, self.picked
        if picked:
            shown = picked if picked.right else next(option for option in q.options if option.right)
            after, events = shown.result or (q.after, q.events)
            table, result = self._marked_table(picked, after), self._outcome(picked, seen_by(events, q.seat), onward)
        else:
            table, result = self._open_table(url), None
        strip = phase_strip(self.visit, self.words, self.drill.phase or self._view(q.state).phase)
        return join(self._house_rules(), strip, step_section(self.say(q.ask), h("p", self.say(q.scene)), table, result))
