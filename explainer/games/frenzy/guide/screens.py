"""What the guide says in each phase."""

from dataclasses import dataclass

from markupsafe import Markup

from explainer.engine.tonight import Tonight
from explainer.games.frenzy.calculator.report.explanations import explain_tie
from explainer.games.frenzy.guide.board import board
from explainer.games.frenzy.guide.keys import keys
from explainer.games.frenzy.guide.state import GuideQuestion, GuideState, after, onward, question, start
from explainer.games.frenzy.guide.to_scoring import scoring_url
from explainer.games.frenzy.rules import short
from explainer.games.frenzy.rules.box import Box
from explainer.games.frenzy.rules.game import LOOPS
from explainer.games.frenzy.rules.ids import Rule
from explainer.games.frenzy.rules.state import ROUNDS, SHORT_SWAP, SHORT_TOKENS
from explainer.games.guide import Guide, GuideScreen, Sitting, Tap, tell
from explainer.teaching.host_kit import additions
from explainer.ui.html import Child, h, icon

SAID = {  # by phase; the sentences are those of the printed sheet
    "setup": ("setup.order",),
    "swap": ("setup.swap", "setup.own_tiles", "setup.tokens"),
    "final": ("scoring.heading",),
}
OWN_RULES = {"setup": Rule.SETUP_ORDER, "rank": Rule.TIE}
SWAP_FIGURES = {"hand": ROUNDS, "swapped": SHORT_SWAP * len(short.SIDES), "tokens": SHORT_TOKENS}
NEW_ORDER = ("setup", "reorder", "open", "take")


def _where(sitting: Sitting, state: GuideState) -> str:
    say = sitting.words.say
    return say("guide.round", round=state.round) if LOOPS[state.phase] else say("short_title")


def _title(sitting: Sitting, state: GuideState) -> str:
    loop = LOOPS[state.phase]
    return sitting.words.say(f"loop.{loop}.title" if loop else f"phase.{state.phase}.title")


def _said(sitting: Sitting, state: GuideState) -> Markup:
    """What happens in this phase or, in a round, in each of its phases."""
    say, tonight, loop = sitting.words.say, sitting.words.tonight, LOOPS[state.phase]
    assert tonight

    def sentences(phase: str) -> list[str]:
        said = [say(f"kit.{name}", **SWAP_FIGURES) for name in SAID.get(phase, [f"flow.{phase}"])]
        said += map(say, additions(sitting.visit.t, tonight.game, sorted(tonight.choices), phase))
        said += [say("guide.money")] if phase == "setup" and not state.ordered else []
        return [sentence.replace("*", "") for sentence in said]  # the fold with the rule says what is a ruling

    if not loop:
        return h("div.turn-said", (h("p", sentence) for sentence in sentences(state.phase)))
    phases = [phase.id for phase in tonight.phases if phase.loop == loop]
    played = phases if state.round < ROUNDS else [phase for phase in phases if phase != "reorder"]
    return h("ol.turn-said", (h("li", h("b", say(f"phase.{p}.short")), " ", " ".join(sentences(p))) for p in played))


def _first(sitting: Sitting, state: GuideState) -> Markup | None:
    if not (state.ordered and state.phase in NEW_ORDER):
        return None
    seat = state.order[0]
    return h("p.turn-first", icon(f"seat{seat}"), sitting.words.say("guide.first"), " ", sitting.named(seat))


def _now(sitting: Sitting, state: GuideState, asked: GuideQuestion | None) -> Child:
    say, names = sitting.words.say, [sitting.name(seat) for seat in state.seats]

    def button(key: str, tap: Tap) -> Markup:
        return tell("button.button.quiet", tap, say(f"guide.{key}"), id=f"guide-{key}")

    return [
        _first(sitting, state),
        keys(sitting, state, asked) if asked else None,
        [h("p.turn-tie", explain_tie(tie, names, sitting.visit.t), translate="no") for tie in state.ties],
        button("skip", state.onward_tap) if state.partly_told else None,
        _said(sitting, state),
        button("who", state.ask_tap) if question(state) and not asked else None,
        button("by_hand", state.onward_tap) if state.phase == "interim" else None,
    ]


def _onward(sitting: Sitting, state: GuideState, box: Box) -> Child:
    say = sitting.words.say
    if state.phase in ("interim", "final"):
        url = scoring_url(sitting, box, interim=state.phase == "interim")
        return h("a.button", icon("score"), say(f"guide.score_{state.phase}"), href=url, id="guide-score")
    if state.partly_told:  # going on would drop what has been entered
        return h("button.button", say("guide.unfinished"), type="button", aria_disabled="true", id="guide-next")
    done = say(f"guide.done.{'round' if LOOPS[state.phase] else state.phase}", round=state.round)
    return tell("button.button", state.onward_tap, done, id="guide-next", data_once=True)


def _coming(sitting: Sitting, state: GuideState) -> str:
    """Nothing, if it is only the next round."""
    then = onward(state)
    return _title(sitting, then) if then and _title(sitting, then) != _title(sitting, state) else ""


@dataclass(frozen=True)
class FrenzyGuide(Guide[GuideState]):
    box: Box  # the calculator's

    def start(self, tonight: Tonight) -> GuideState:
        return start(tonight)

    def after(self, state: GuideState, tap: Tap) -> GuideState | None:
        return after(state, tap)

    def screen(self, sitting: Sitting, state: GuideState) -> GuideScreen:
        asked = question(state) if state.asking else None
        first = sitting.name(state.order[0]) if _first(sitting, state) else ""
        return GuideScreen(
            phase=state.phase,
            where=_where(sitting, state),
            title=_title(sitting, state),
            whole_round=True,
            announce=first and f"{sitting.words.say('guide.first')} {first}",
            rule=OWN_RULES.get(state.phase, Rule.OPEN_DIFFER if state.phase == "play" else ""),
            board=board(sitting, state, asked) if asked or state.order or state.trick else None,
            now=_now(sitting, state, asked),
            coming=_coming(sitting, state),
            onward=_onward(sitting, state, self.box),
        )
