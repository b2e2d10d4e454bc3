"""Frenzy's cards, tiles, rewards, moves and scores in words."""

from dataclasses import asdict
from functools import lru_cache

from explainer.engine.moves import Move
from explainer.games.frenzy.calculator.report.explanations import explain, item_name, list_items
from explainer.games.frenzy.rules.box import Box, Card, Reward, Tile
from explainer.games.frenzy.rules.final import tallies, to_score
from explainer.games.frenzy.rules.scoring import Line, final_scoring
from explainer.games.frenzy.rules.state import State
from explainer.text.narration import Narrator, Wording, capitalised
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
    "guest": lambda words, guest: words.say(f"why.{'secret' if guest[0] else 'face_up'}", n=guest[1]),
    "kind": lambda words, kind: words.say(f"kind.{kind}"),
    "ability": lambda words, ability: words.say(f"ability.{ability}"),
}


def _piece_name(words: Narrator, box: Box, piece: str) -> str:
    """What a move's argument names: a card, a tile, a customer, or a level of customers."""
    if piece in box.cards:
        return card_name(words, box.cards[piece])
    if piece in box.tiles:
        return tile_name(words, box.tiles[piece])
    if customer := box.customers.get(piece):
        return words.say("move.customer", needs=list_items(customer.needs, words.t), reward=customer.reward)
    return words.say("move.level", level=piece)


def move_name(words: Narrator, state: State, move: Move) -> str:
    key, pieces = move.verb, move.args
    if key == "give":
        key, pieces = f"give_{pieces[1]}", pieces[:1]
    elif key == "ability" and pieces[1:]:
        key = "ability_on"
    names = (_piece_name(words, state.box, piece) for piece in pieces)
    return words.sentence(f"move.{key}", dict(zip(("first", "second"), names, strict=False)))


def scores(words: Narrator, state: State) -> dict[str, int]:
    terms = state.settings.terms
    results = final_scoring(tallies(state), to_score(state.customers, terms), terms)
    return {capitalised(words.name(seat)): result.total for seat, result in enumerate(results)}
