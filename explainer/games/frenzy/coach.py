"""Frenzy's practice game as the learner sees it: prompts, zones, hints and the review."""

from collections.abc import Sequence
from dataclasses import replace

from explainer.engine.moves import Move
from explainer.games.frenzy.practice import hints, review, wants
from explainer.games.frenzy.rules.game import PHASES, flow_phase
from explainer.games.frenzy.rules.state import State
from explainer.games.frenzy.rules.view import View
from explainer.games.module import Coach, Focus, Review, Reviewing
from explainer.teaching.practice.companion import Advice
from explainer.text.narration import Narrator
from explainer.ui.html import Child
from explainer.ui.taps import TapPath

FOLLOW_UPS = {"pick": "pick", "keep": "keep", "done": "claim"}  # by a verb on offer: decisions within a phase
WHOLE_TABLE = ("seats", "customers", "tile-row", "shop", "tiles", "hand", "shop-card", "rivals")
SCORED = ("customers", "shop", "tiles", "rivals")  # all that still matters once the game is over
WITH_WANTS = ("buy", "play", "last_place", "take")  # decisions at which a strip stands in for the customers' cards
ZONES = {  # under the prompt, by decision
    "buy": ("seats", "market"),
    "pick": ("customers", "tile-row"),
    "interim": ("scoring",),
    "draft": ("tile-row",),
    "swap": ("customers", "hand"),
    "play": ("seats", "trick", "hand"),
    "last_place": ("seats", "trick"),
    "take": ("seats", "trick", "shop"),
    "action": ("seats", "customers", "shop", "tiles"),
    "keep": ("shop",),
    "claim": ("customers", "shop", "tiles"),
    "final": ("scoring",),
}


class FrenzyCoach(Coach[State, View]):
    echoes = ("scored", "paid_nothing", "actions_begin")

    def focus(self, view: View, offers: Sequence[Move], pause: str | None) -> Focus:
        decision = pause or next((FOLLOW_UPS[move.verb] for move in offers if move.verb in FOLLOW_UPS), view.phase)
        shown = ZONES[decision] + (("customers",) if decision in WITH_WANTS else ())
        far = SCORED if decision == "final" else tuple(zone for zone in WHOLE_TABLE if zone not in shown)
        details = () if view.phase == "buy" else ("shop-numbers", "tie-break")  # bought clerks are not on show yet
        return Focus(decision, ZONES[decision], far + details)

    def heading(self, words: Narrator, view: View) -> str:
        phase = next(phase for phase in PHASES if phase.id == flow_phase(view.phase))
        return words.say(f"hints.heading.{phase.loop}" if phase.loop else f"phase.{phase.id}.title", round=view.round)

    def prompt(self, words: Narrator, view: View, decision: str, held: TapPath, pause: str | None) -> str:
        now = decision
        if view.results:
            own = view.results[view.seat]
            return words.say(
                "hints.prompt.won" if own.rank == 1 else "hints.prompt.final", rank=own.rank, coins=own.total
            )
        if now == "action" and len(held) > 1:
            ability = view.box.tiles[held[0].removeprefix("tile:")].ability
            now = "reserve" if ability == "secret" and view.settings.mode == "challenge" else ability
        elif held:
            now += "_held"
        elif now == "take" and view.cafe.full:
            now = "take_full"
        elif now == "play" and not view.trick:
            now = "lead"
        return words.say(f"hints.prompt.{now}", tokens=view.cafe.tokens, given=len(view.gifts))

    def hint(self, words: Narrator, view: View, advice: Advice) -> str:
        return hints.hint(words, view, advice)

    def flow_phase(self, view: View) -> str:
        return flow_phase(view.phase)

    def far_view(self, view: View) -> View:
        return replace(view, looking=())

    def goals(self, words: Narrator, view: View, decision: str) -> Child:
        return wants.strip(words, view) if decision in WITH_WANTS else None

    def review(self, asked: Reviewing, state: State) -> Review:
        return review.review(asked, state)
