"""Belratti's practice game as the learner sees it: prompts, zones, hints and the talk after a review."""

from collections.abc import Sequence
from dataclasses import replace

from markupsafe import Markup

from explainer.engine.moves import Move
from explainer.games.belratti.companion import HAND_OVER, still_missing
from explainer.games.belratti.pieces import picture
from explainer.games.belratti.review import review
from explainer.games.belratti.rules.state import State
from explainer.games.belratti.rules.view import View
from explainer.games.belratti.talk import Remark, remarks
from explainer.games.belratti.wording import card_name
from explainer.games.module import Coach, Focus, Review, Reviewing
from explainer.teaching.practice.companion import Advice
from explainer.text.narration import Narrator, capitalised
from explainer.ui.html import Child, h
from explainer.ui.table import speaker
from explainer.ui.taps import TapPath

WHOLE_TABLE = ("score", "seats", "jokers", "hand")
ZONES = {  # under the prompt, by decision
    "order": ("score", "seats", "themes", "jokers"),
    "reveal": ("score", "seats", "themes", "middle"),
    "submit": ("themes", "middle", "hand", "jokers"),
    "select": ("score", "themes", "middle", "jokers"),
    "watch": ("score", "themes", "middle"),
    "review": ("score", "themes", "middle"),
    "end": ("score",),
}


def _remark(words: Narrator, said: Remark) -> Markup:
    names = words.say(
        "hints.talk.pair", card=capitalised(card_name(words, said.card)), theme=card_name(words, said.theme)
    )
    roles = ((said.painter, "painter"), (said.manager, "manager"))
    speakers = [speaker(words, seat, role) for seat, role in roles if seat is not None]
    no_link = "hints.talk.guess" if said.painter is None else "hints.talk.filler"
    pair = h("span.pair", picture(said.card), "→", picture(said.theme), role="img", aria_label=names)
    return h("li", pair, h("p", h("span.speakers", speakers), words.say(f"tag.{said.tag}" if said.tag else no_link)))


def _ending(words: Narrator, view: View) -> str:
    """Who won, and why the game ended."""
    cause = "end" if len(view.fakes) >= view.settings.end_at else "end_no_cards"
    outcome = words.say(f"hints.prompt.{'won' if view.won else 'lost'}", team=len(view.points))
    return " ".join([outcome, words.say(f"hints.prompt.{cause}", fakes=len(view.fakes))])


class BelrattiCoach(Coach[State, View]):
    echoes = ("agreed", "painters_next", "chose", "unchose", "discarded")
    closing_verbs = ("agree", "confirm", "swap")
    repeated_verbs = ("mark",)

    def focus(self, view: View, offers: Sequence[Move], pause: str | None) -> Focus:
        decision = pause if pause and pause != HAND_OVER else view.phase
        return Focus(decision, ZONES[decision], tuple(zone for zone in WHOLE_TABLE if zone not in ZONES[decision]))

    def heading(self, words: Narrator, view: View) -> str:
        return words.say(f"hints.heading.{'manager' if view.manager else 'painter'}", round=view.round)

    def prompt(self, words: Narrator, view: View, decision: str, held: TapPath, pause: str | None) -> str:
        if view.won is not None:
            return _ending(words, view)
        now = decision
        left = still_missing(view) if now == "submit" else view.order - len(view.chosen)
        if held:
            kind, _, name = held[0].partition(":")
            now = f"joker_{name}" if kind == "joker" else f"{now}_theme"
        elif now == "submit":
            shared = pause == HAND_OVER
            now = "submit_full" if not left else "submit_over" if left < 0 else "submit_shared" if shared else "submit"
        elif now == "select" and not left:
            now = "select_full"
        elif view.review:
            return words.say("hints.prompt.review", team=view.review.count("match"), fakes=view.review.count("fake"))
        return words.say(f"hints.prompt.{now}", n=abs(left), order=view.order, marked=len(view.marked))

    def hint(self, words: Narrator, view: View, advice: Advice) -> str:
        why, tag = super().hint(words, view, advice), advice.data.get("tag")
        return f"{why} {words.say(f'tag.{tag}')}" if tag else why

    def baseline(self, earlier: View) -> View:
        """A new round's order is no change to the last round's."""
        return replace(earlier, order=0) if earlier.phase == "review" else earlier

    def review(self, asked: Reviewing, state: State) -> Review:
        return review(asked)

    def remarks(self, words: Narrator, view: View) -> Child:
        if not (said := remarks(view)):
            return None
        talk = h("ul.table-talk", [_remark(words, remark) for remark in said])
        return h("section.news", h("h3", words.say("hints.talk.title")), talk, h("p.aside", words.say("hints.tags")))
