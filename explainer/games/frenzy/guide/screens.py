"""What the guide says in each phase."""

from dataclasses import dataclass

from explainer.engine.tonight import Tonight
from explainer.games.frenzy.calculator.report.explanations import explain_tie
from explainer.games.frenzy.guide.board import board
from explainer.games.frenzy.guide.keys import keys
from explainer.games.frenzy.guide.state import GuideQuestion, GuideState, after, following, question, start
from explainer.games.frenzy.guide.to_scoring import scoring_url
from explainer.games.frenzy.rules import short
from explainer.games.frenzy.rules.box import Box
from explainer.games.frenzy.rules.game import LOOPS
from explainer.games.frenzy.rules.ids import Rule
from explainer.games.frenzy.rules.state import ROUNDS, SHORT_SWAP, SHORT_TOKENS
from explainer.games.guide import Guide, GuideScreen, Sitting, Tap, tell
from explainer.teaching.host_kit import additions
from explainer.ui.html import Child, h, icon

SAID = {  # the sentences are those of the printed sheet
    "setup": ("setup.order",),
    "buy": ("flow.reveal", "flow.buy"),
    "reorder": ("flow.reorder",),
    "interim": ("flow.interim",),
    "open": ("flow.open",),
    "swap": ("setup.swap", "setup.own_tiles", "setup.tokens"),
    "play": ("flow.play",),
    "rank": ("scoring.tie",),
    "take": ("flow.rank", "flow.take"),
    "action": ("flow.action",),
    "final": ("scoring.heading",),
}
OWN_RULES = {"setup": Rule.SETUP_ORDER, "rank": Rule.TIE}
SWAP_FIGURES = {"hand": ROUNDS, "swapped": SHORT_SWAP * len(short.SIDES), "tokens": SHORT_TOKENS}
NEW_ORDER = ("setup", "reorder", "open", "take")


def _where(sitting: Sitting, state: GuideState) -> str:
    say, loop = sitting.words.say, LOOPS[state.phase]
    return say("guide.round", loop=say(f"loop.{loop}.title"), round=state.round) if loop else say("short_title")


def _sentences(sitting: Sitting, state: GuideState) -> list[str]:
    say, tonight = sitting.words.say, sitting.words.tonight
    assert tonight
    said = [say(f"kit.{name}", **SWAP_FIGURES) for name in SAID[state.phase]]
    said += map(say, additions(sitting.visit.t, tonight.game, sorted(tonight.choices), state.phase))
    if state.phase == "buy" and not state.ordered and state.round > 1:
        said.insert(0, say("guide.by_last_round", rule=say("kit.flow.reorder")))
    if state.phase == "setup" and not state.ordered:
        said.append(say("guide.money"))
    return [sentence.replace("*", "") for sentence in said]  # the fold with the rule says what is a ruling


def _now(sitting: Sitting, state: GuideState, asked: GuideQuestion | None) -> Child:
    say, names = sitting.words.say, [sitting.name(seat) for seat in state.seats]
    first = None
    if state.ordered and state.phase in NEW_ORDER:
        first = h("p.turn-first", icon(f"seat{state.order[0]}"), say("guide.first"), " ", sitting.named(state.order[0]))
    skip = (
        tell("button.button.quiet", state.next_tap, say("guide.skip"), id="guide-skip") if state.partly_told else None
    )
    by_hand = tell("button.button.quiet", state.next_tap, say("guide.by_hand")) if state.phase == "interim" else None
    return [
        first,
        keys(sitting, state, asked) if asked else None,
        [h("p.turn-tie", explain_tie(tie, names, sitting.visit.t), translate="no") for tie in state.ties],
        h("div.turn-said", (h("p", sentence) for sentence in _sentences(sitting, state))),
        h("p.aside", say("guide.optional")) if asked and state.round <= 1 and not skip else None,
        skip,
        by_hand,
    ]


def _onward(sitting: Sitting, state: GuideState, box: Box) -> Child:
    say = sitting.words.say
    if state.phase in ("interim", "final"):
        url = scoring_url(sitting, box, interim=state.phase == "interim")
        return h("a.button", icon("score"), say(f"guide.score_{state.phase}"), href=url, id="guide-score")
    if state.partly_told:  # going on would drop what has been entered
        return h("button.button", say("guide.unfinished"), type="button", aria_disabled="true", id="guide-next")
    return tell("button.button", state.next_tap, say(f"guide.done.{state.phase}"), id="guide-next", data_once=True)


def _coming(sitting: Sitting, state: GuideState) -> str:
    say, then = sitting.words.say, following(state)
    if not then:
        return ""
    title = say(f"phase.{then.phase}.title")
    return say("guide.in_round", round=then.round, title=title) if then.round not in (0, state.round) else title


@dataclass(frozen=True)
class FrenzyGuide(Guide[GuideState]):
    box: Box  # the calculator's

    def start(self, tonight: Tonight) -> GuideState:
        return start(tonight)

    def after(self, state: GuideState, tap: Tap) -> GuideState | None:
        return after(state, tap)

    def screen(self, sitting: Sitting, state: GuideState) -> GuideScreen:
        asked = question(state)
        return GuideScreen(
            phase=state.phase,
            where=_where(sitting, state),
            title=sitting.words.say(f"guide.title.{state.phase}") if state.phase in OWN_RULES else "",
            rule=OWN_RULES.get(state.phase, Rule.OPEN_DIFFER if state.phase == "play" else ""),
            board=board(sitting, state, asked),
            now=_now(sitting, state, asked),
            coming=_coming(sitting, state),
            onward=_onward(sitting, state, self.box),
        )
