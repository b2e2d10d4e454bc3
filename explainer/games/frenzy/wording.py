"""Frenzy's cards, tiles, rewards and score lines in words."""

from dataclasses import asdict
from functools import lru_cache

from explainer.games.frenzy.calculator.report.explanations import explain, item_name, list_items
from explainer.games.frenzy.rules.box import Card, Reward, Tile
from explainer.games.frenzy.rules.scoring import Line
from explainer.text.narration import Narrator, Wording
from explainer.text.strings import signed


def card_name(words: Narrator, card: Card) -> str:
    return words.say("card", kind=words.say(f"kind.{card.kind}"), number=card.number)


def tile_name(words: Narrator, tile: Tile) -> str:
    return words.say("tile", ability=words.say(f"ability.{tile.ability}"), kind=words.say(f"kind.{tile.kind}"))


@lru_cache(maxsize=256)
def reward_parts(reward: Reward) -> tuple[tuple[str, int], ...]:
    return tuple((part, count) for part, count in asdict(reward).items() if count)


def reward_words(words: Narrator, reward: Reward) -> str:
    return ", ".join(words.say(f"reward.{part}", n=count) for part, count in reward_parts(reward))


def _line_words(words: Narrator, line: Line) -> str:
    label, arithmetic = explain(line, words.t)
    return f"{label} ({arithmetic}) → {signed(line.amount, plus=True)}"


WORDING: Wording = {
    "card": card_name,
    "cards": lambda words, cards: ", ".join(card_name(words, card) for card in cards),
    "tile": tile_name,
    "reward": reward_words,
    "line": _line_words,
    "item": lambda words, item: item_name(item, words.t),
    "needs": lambda words, items: list_items(items, words.t),
    "kind": lambda words, kind: words.say(f"kind.{kind}"),
    "ability": lambda words, ability: words.say(f"ability.{ability}"),
}
