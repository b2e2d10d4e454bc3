"""Belratti's cards and jokers in words."""

from explainer.text.narration import Narrator, Wording


def card_name(words: Narrator, card: str) -> str:
    return words.say(f"picture.{card}")


WORDING: Wording = {
    "card": card_name,
    "theme": card_name,
    "cards": lambda words, cards: ", ".join(card_name(words, card) for card in cards),
    "joker": lambda words, joker: words.say(f"joker.{joker}"),
}
