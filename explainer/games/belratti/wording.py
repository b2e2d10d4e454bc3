"""Belratti's cards, jokers, moves and sides in words."""

from explainer.engine.moves import Move
from explainer.games.belratti.rules.state import State
from explainer.text.narration import Narrator, Wording


def card_name(words: Narrator, card: str) -> str:
    return words.say(f"picture.{card}")


WORDING: Wording = {
    "card": card_name,
    "theme": card_name,
    "cards": lambda words, cards: ", ".join(card_name(words, card) for card in cards),
    "joker": lambda words, joker: words.say(f"joker.{joker}"),
}


def move_name(words: Narrator, state: State, move: Move) -> str:
    match move.verb, move.args:
        case "order", [count]:
            return words.sentence("move.order", {"count": int(count)})
        case "recount", [step]:
            return words.sentence("move.recount", {"step": words.say(f"tap.step.{step}")})
    return words.sentence(f"move.{move.verb}", dict(zip(("card", "theme"), move.args, strict=False)))


def scores(words: Narrator, state: State) -> dict[str, int]:
    return {words.say("table.team"): len(state.points), words.say("table.belratti"): len(state.fakes)}
