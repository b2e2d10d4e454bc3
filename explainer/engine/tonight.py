"""What a table plays: a game, a player count and settings. In a link: `frenzy-4-mode.extreme-shop_effects.true`."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import product
from typing import Any

from explainer.engine import AnyGame, Fact

USUAL_PLAYERS = 4


def spelled(value: Fact) -> str:
    return str(value).lower()


@dataclass(frozen=True, slots=True)
class Tonight:
    rules: AnyGame
    players: int
    changed: tuple[tuple[str, Fact], ...] = ()  # settings that differ from their defaults, in the game's order

    @classmethod
    def usual(cls, rules: AnyGame) -> "Tonight":
        """The basic game, for as near to four players as it allows."""
        return cls(rules, min(rules.players, key=lambda count: abs(count - USUAL_PLAYERS)))

    @classmethod
    def of(cls, rules: AnyGame, players: int, settings: Mapping[str, Fact]) -> "Tonight":
        """Drops defaults, and settings that mean nothing without a variant which is off."""
        changed = []
        for setting in rules.settings:
            value = settings.get(setting.name, setting.values[0])
            if value != setting.values[0] and setting.applies(settings):
                changed.append((setting.name, value))
        return cls(rules, players, tuple(changed))

    @classmethod
    def parse(cls, text: str, games: Mapping[str, AnyGame]) -> "Tonight | None":
        match text.split("-"):
            case [game, players, *parts] if game in games and players in map(str, games[game].players):
                known = {f"{s.name}.{spelled(v)}": (s.name, v) for s in games[game].settings for v in s.values}
                if all(part in known for part in parts):
                    return cls.of(games[game], int(players), dict(known[part] for part in parts))
        return None

    @property
    def game(self) -> str:
        return self.rules.id

    def __str__(self) -> str:
        return "-".join((self.game, str(self.players), *(f"{name}.{spelled(value)}" for name, value in self.changed)))

    @property
    def settings(self) -> dict[str, Fact]:
        """All of them, defaults included."""
        return {setting.name: setting.values[0] for setting in self.rules.settings} | dict(self.changed)

    @property
    def choices(self) -> frozenset[str]:
        """In the form in which a scenario's `when` names them: "players.2", "mode.extreme"."""
        return frozenset({f"players.{self.players}", *(f"{name}.{spelled(value)}" for name, value in self.changed)})

    def spec(self, seed: int) -> dict[str, Any]:
        return {"players": self.players, "seed": seed, **dict(self.changed)}

    def with_setting(self, name: str, value: Fact) -> "Tonight":
        return Tonight.of(self.rules, self.players, self.settings | {name: value})

    def with_players(self, players: int) -> "Tonight":
        return Tonight(self.rules, players, self.changed)


def every_tonight(rules: AnyGame) -> list[Tonight]:
    """Each player count with each meaningful combination of settings."""
    choices = product(*([(setting.name, value) for value in setting.values] for setting in rules.settings))
    tables = (Tonight.of(rules, players, dict(chosen)) for chosen, players in product(choices, rules.players))
    return list(dict.fromkeys(tables))
