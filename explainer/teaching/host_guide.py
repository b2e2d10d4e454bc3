"""What the host's page and the printed sheet both say about tonight's table. All of it is plain text."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from explainer.engine.tonight import Tonight, spelled
from explainer.games.belratti.rules import state as belratti
from explainer.games.belratti.rules.ids import Rule as BelrattiRule
from explainer.games.frenzy.rules import short
from explainer.games.frenzy.rules import state as frenzy
from explainer.games.frenzy.rules.box import Card
from explainer.games.frenzy.rules.ids import Rule
from explainer.text.narration import Narrator
from explainer.text.strings import Words
from explainer.web.options import practice_game

SEED = 3  # picks the themes in the drawing; no count depends on it
TURN_LINES = {"belratti": (("turn",),), "frenzy": (("hand",), ("play", "take", "act"))}  # by paragraph


@dataclass(frozen=True)
class HostGuide:
    """One real deal for a table, and what can be counted in it."""

    tonight: Tonight
    state: Any
    steps: Mapping[str, str]  # the set-up in order: each step's string under kit.setup, and its rule
    figures: Mapping[str, object]

    @property
    def choices(self) -> list[str]:
        """In the game's order, in which a setting comes after the variant that it refines."""
        return [f"players.{self.tonight.players}", *(f"{name}.{spelled(v)}" for name, v in self.tonight.changed)]

    def say(self, t: Words, key: str, **values: object) -> str:
        """One of the game's strings, in its `_if` form if there is one for tonight, with tonight's numbers."""
        forms = (f"{key}_if.{choice}" for choice in reversed(self.choices))
        chosen = next((form for form in forms if t.has(f"{self.tonight.game}.{form}")), key)
        return Narrator(t, self.tonight.game).say(chosen, **{**self.tonight.settings, **self.figures, **values})

    def script(self, t: Words) -> dict[str, list[str]]:
        """What the host reads aloud: the paragraphs under each heading."""
        game = self.tonight.game

        def lines(*keys: str) -> str:
            return " ".join(self.say(t, f"guide.script.{key}") for key in keys)

        also = [f"also.{choice}" for choice in self.choices if t.has(f"{game}.guide.script.also.{choice}")]
        parts = {
            "goal": [lines("goal")],
            "turn": [lines(*paragraph) for paragraph in TURN_LINES[game]],
            "end": [lines("end")],
            "also": [lines(key) for key in also],
            "forgotten": Narrator(t, game).many("guide.script.forgotten"),
        }
        return {heading: paragraphs for heading, paragraphs in parts.items() if paragraphs}


def _belratti(tonight: Tonight, state: belratti.State) -> HostGuide:
    steps = {
        "jokers": BelrattiRule.SETUP_JOKERS,
        "hands": BelrattiRule.SETUP_HANDS,
        "roles": BelrattiRule.SETUP_ROLES,
        "seating": BelrattiRule.SETUP_SEATING,
        "themes": BelrattiRule.SETUP_THEMES,
    }
    counted = {"hand": state.hands[0], "managers": state.managers, "painters": state.painters, "themes": state.themes}
    return HostGuide(tonight, state, steps, {name: len(things) for name, things in counted.items()})


def removed_numbers(state: frenzy.State) -> list[int]:
    return sorted({card.number for card in state.box.cards.values()} - {card.number for card in _in_play(state)})


def market_tokens(state: frenzy.State) -> list[str]:
    return [token.replace("-", "−") for token in frenzy.MARKET_TOKENS[len(state.seats)]]


def _in_play(state: frenzy.State) -> list[Card]:
    held = (card for hand in state.hands for card in hand)
    return [*state.deck, *state.discards, *held, *(stall.card for stall in state.market)]


def _frenzy(tonight: Tonight, state: frenzy.State, count_rule: str | None) -> HostGuide:
    """`count_rule` is the rule for fewer than five, if one applies."""
    settings, first, removed = state.settings, state.cafes[state.order[0]], removed_numbers(state)
    steps: dict[str, str] = {"fewer_cards": count_rule} if count_rule else {"cards": Rule.CARDS}
    if settings.mode == "standard":
        steps["customers"] = Rule.SETUP_CUSTOMERS
    else:
        variant = Rule.VARIANT_CHALLENGE if settings.mode == "challenge" else Rule.VARIANT_EXTREME
        steps["more_customers" if settings.extra_customers else "each_level"] = variant
    steps |= {"tiles": Rule.SETUP_TILES, "market": count_rule or Rule.SETUP_MARKET, "shop": Rule.SETUP_SHOP}
    steps |= {"order": Rule.SETUP_ORDER, "money": Rule.SETUP_MONEY}
    steps |= {"effects": Rule.VARIANT_SHOPS} if settings.shop_effects else {}
    steps |= dict.fromkeys(("swap", "own_tiles", "tokens"), Rule.VARIANT_SHORT) if settings.short else {}
    figures = {
        "cards": len(_in_play(state)),
        "removed": f"{removed[0]}–{removed[-1]}" if removed else "",
        "customers": len(state.customers),
        "level": state.customers[0].level,
        "tiles": len(state.tile_row),
        "market": ", ".join(market_tokens(state)),
        "size": first.size,
        "money": ", ".join(str(state.cafes[seat].coins) for seat in state.order),
        "hand": len(state.hands[0]),
        "swapped": frenzy.SHORT_SWAP * len(short.SIDES),
        "tokens": first.tokens,
    }
    return HostGuide(tonight, state, steps, figures)


@lru_cache(maxsize=128)
def host_guide(tonight: Tonight) -> HostGuide:
    state, events = practice_game(tonight.game).setup(tonight.spec(SEED))
    if isinstance(state, belratti.State):
        return _belratti(tonight, state)
    return _frenzy(tonight, state, next((event.rule for event in events if event.key == "cards_removed"), None))
