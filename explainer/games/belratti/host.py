"""Belratti on the host's page: the set-up's steps, and a picture of the table with no printed value in it."""

from collections.abc import Sequence

from markupsafe import Markup

from explainer.engine.moves import Event
from explainer.games.belratti.pieces import picture
from explainer.games.belratti.rules.ids import Rule
from explainer.games.belratti.rules.state import JOKER_BACKS, State
from explainer.games.belratti.wording import card_name
from explainer.teaching.course import Checklist
from explainer.teaching.host_kit import HostKit
from explainer.text.narration import Narrator, capitalised
from explainer.ui.html import Child, h, icon
from explainer.ui.table import avatar, laid_hand, laid_pile, zone


def checklist(state: State, events: Sequence[Event]) -> Checklist:
    steps = {
        "jokers": Rule.SETUP_JOKERS,
        "hands": Rule.SETUP_HANDS,
        "roles": Rule.SETUP_ROLES,
        "seating": Rule.SETUP_SEATING,
        "themes": Rule.SETUP_THEMES,
    }
    counted = {"hand": state.hands[0], "managers": state.managers, "painters": state.painters, "themes": state.themes}
    return Checklist(steps, {name: len(things) for name, things in counted.items()})


def laid_table(words: Narrator, kit: HostKit[State]) -> Child:
    state = kit.state

    def bench(role: str, seats: tuple[int, ...]) -> Markup:
        name = h("span.role", words.say(f"role.{role}"), cls=role)
        return zone(
            "seats",
            None,
            [h("div.seat", avatar(seat, None), name, laid_hand(words, len(state.hands[seat]))) for seat in seats],
        )

    themes = (h("div.framed", picture(card), h("span", capitalised(card_name(words, card)))) for card in state.themes)
    jokers = (h("div.joker", icon(f"joker-{j}"), h("span", words.say(f"joker.{j}"))) for j in JOKER_BACKS)
    forger = h("div.stall", h("div.forger", icon("forger")), h("small", words.say("table.belratti")))
    return (
        bench("manager", state.managers),
        h("div.spread", themes, laid_pile(len(state.deck), words.say("kit.table.deck"))),
        forger,
        zone("jokers", None, jokers),
        bench("painter", state.painters),
    )
