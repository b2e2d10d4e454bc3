"""The last page of a practice game: each round's order and picks against the truth, and the round that cost most."""

from collections.abc import Sequence
from dataclasses import dataclass

from markupsafe import Markup

from explainer.games.belratti.rules.game import RULES
from explainer.games.belratti.rules.state import State
from explainer.games.belratti.table import TABLE
from explainer.games.module import Review, Reviewing
from explainer.teaching.practice.game import PracticeGame
from explainer.teaching.practice.position import LEARNER, every_move
from explainer.text.narration import Narrator
from explainer.ui.html import h, icon

OUTCOMES = ("match", "mismatch", "fake")  # of a picture that the managers picked


@dataclass(frozen=True, slots=True)
class Round:
    state: State  # at its review
    counts: dict[str, int]  # by outcome

    @property
    def cost(self) -> int:
        """A wrong theme loses the team a point. A fake loses one too, and gives Belratti one."""
        return self.counts["mismatch"] + 2 * self.counts["fake"]


def rounds(practice: PracticeGame) -> list[Round]:
    states: dict[int, State] = {made.state.round: made.state for made in every_move(practice) if made.state.review}
    return [Round(s, {name: s.review.count(name) for name in OUTCOMES}) for s in states.values() if s.review]


def _sentences(words: Narrator, played: Sequence[Round], worst: Round | None) -> list[str]:
    totals = {name: sum(one.counts[name] for one in played) for name in OUTCOMES}
    key = "totals" if totals["mismatch"] else "totals_no_mismatch"
    said = [words.say(f"review.{key}", order=sum(totals.values()), **totals)]
    if worst:
        said.append(words.say("review.worst", round=worst.state.round, order=worst.state.order, **worst.counts))
    return said


def _round(words: Narrator, one: Round, is_worst: bool) -> Markup:
    view = RULES.view(one.state, LEARNER)
    role = "manager" if view.manager else "painter"
    title = h(
        "span", words.say("review.round", round=view.round), h("small", words.say(f"review.{role}", order=view.order))
    )
    team = h("span.change", words.say("review.team", n=one.counts["match"]))
    forger = h("span.change.down", words.say("review.forger", n=one.counts["fake"])) if one.counts["fake"] else None
    table = TABLE.draw(words, view, zones=("themes", "middle"))
    return h("details.fold.moment", h("summary", icon(role), title, team, forger), table, open=is_worst)


def review(asked: Reviewing) -> Review:
    """Of rounds that cost the same, the first is named."""
    words, played = asked.words, rounds(asked.practice)
    worst = max((one for one in played if one.cost), key=lambda one: one.cost, default=None)
    summary = h("section.panel", h("div.reasons", [h("p", said) for said in _sentences(words, played, worst)]))
    listed = [_round(words, one, one is worst) for one in played]
    return Review(summary, h("section.moments", h("h3", words.say("review.rounds")), listed))
