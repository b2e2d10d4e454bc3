"""The engine's events and refusals as sentences. A value's name in the data says how it is put into words."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import Any

from explainer.catalog import GAMES
from explainer.engine import Event, Refusal
from explainer.games.frenzy.calculator.report.explanations import explain, item_name
from explainer.games.frenzy.rules.box import Card, Reward, Tile
from explainer.text.strings import Words, signed


@dataclass(frozen=True, slots=True)
class Narrator:
    """Speaks of one game to one seat. All that it returns is plain text."""

    t: Words
    game: str
    seat: int | None = None

    def say(self, key: str, /, **values: object) -> str:
        """One of the game's strings, which may quote the game's figures."""
        return self.t(f"{self.game}.{key}", **{**GAMES[self.game].figures, **values})

    def many(self, key: str) -> list[str]:
        return self.t.many(f"{self.game}.{key}", **GAMES[self.game].figures)

    def name(self, seat: int) -> str:
        return self.t("ui.you") if seat == self.seat else self.t(f"ui.seat.{seat}")

    def card(self, card: str | Card) -> str:
        if isinstance(card, Card):
            return self.say("card", kind=self.say(f"kind.{card.kind}"), number=card.number)
        return self.say(f"picture.{card}")

    def tile(self, tile: Tile) -> str:
        return self.say("tile", ability=self.say(f"ability.{tile.ability}"), kind=self.say(f"kind.{tile.kind}"))

    def reward(self, reward: Reward) -> str:
        return ", ".join(self.say(f"reward.{part}", n=count) for part, count in asdict(reward).items() if count)

    def _worded(self, name: str, value: Any) -> object:
        match name:
            case "seat" | "other":
                return self.name(value)
            case "seats":
                return ", ".join(map(self.name, value))
            case "card" | "theme":
                return self.card(value)
            case "cards":
                return ", ".join(map(self.card, value))
            case "tile":
                return self.tile(value)
            case "reward":
                return self.reward(value)
            case "item":
                return item_name(value, self.t)
            case "line":
                label, arithmetic = explain(value, self.t)
                return f"{label} ({arithmetic}) → {signed(value.amount, plus=True)}"
            case "joker" | "kind" | "ability":
                return self.say(f"{name}.{value}")
            case "phase":
                return self.say(f"phase.{value}.title")
        return value

    def sentence(self, key: str, data: Mapping[str, Any]) -> str:
        return capitalised(self.say(key, **{name: self._worded(name, value) for name, value in data.items()}))

    def event(self, event: Event) -> str:
        return self.sentence(f"event.{event.key}", event.data)

    def refusal(self, refusal: Refusal) -> str:
        return self.sentence(f"refusal.{refusal.key}", refusal.data)


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
