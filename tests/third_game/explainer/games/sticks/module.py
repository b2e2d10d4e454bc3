"""The GameModule of Sticks."""

from explainer.games.sticks.rules import MOST, Sticks

from explainer.engine.moves import Move
from explainer.games.module import Coach, Focus, GameModule
from explainer.teaching.course import Checklist
from explainer.teaching.drills.question import Drill, Question, misread
from explainer.teaching.practice.companion import Advice, Companion
from explainer.ui.html import h, icon
from explainer.ui.table import TablePainter

RULES = Sticks()


def pile(words, state):
    return h("p", words.say("pile", n=state.sticks))


def left_over(dealer):
    state, _ = dealer.deal(players=2, sticks=dealer.between(4, 7))
    after, events = dealer.play(state, Move(0, "take", (str(MOST),)))
    return Question(state, 0, ("pile",), dealer.numbers(after.sticks, misread(state.sticks, "none")), after, events)


class GreedyCompanion(Companion):
    def advise(self, view, moves):
        return Advice(moves[-1], "most")

    def movers(self, view, let_go):
        return [view.actor] if view.actor else []


class SticksCoach(Coach):
    def focus(self, view, offers, pause):
        return Focus(view.phase, ("pile",), ())

    def heading(self, words, view):
        return words.say("title")

    def prompt(self, words, view, decision, held, pause):
        return words.say(f"phase.{decision}.note")


STICKS = GameModule(
    rules=RULES,
    played=RULES,
    dealt_values=None,
    wording={},
    move_name=lambda words, state, move: move.args[0],
    scores=lambda words, state: {},
    core_minutes=1,
    drills=[Drill("left", "tokens", left_over, "take", ("take",), "always")],
    companion=GreedyCompanion(),
    checklist=lambda state, events: Checklist({"pile": "take"}, {"n": state.sticks}),
    turn_lines=[["turn"]],
    icon="tokens",
    cover=lambda words: icon("tokens"),
    table=TablePainter(
        zones=("pile",),
        concealable=(),
        usual_zones=lambda view: ("pile",),
        pieces=lambda drawing: [pile(drawing.words, drawing.view)],
        tap_path=lambda move: (f"number:{move.args[0]}",),
    ),
    coach=SticksCoach(),
    laid_table=lambda words, guide: pile(words, guide.state),
    printed_blocks=lambda t, guide: [],
)
