"""What a table plays: a game, a player count and settings. In a link: `frenzy-4-mode.extreme-shop_effects.true`."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from explainer.catalog import GAMES
from explainer.engine import Fact

USUAL_PLAYERS = 4


def spelled(value: Fact) -> str:
    return str(value).lower()


@dataclass(frozen=True, slots=True)
class Tonight:
    game: str
    players: int = USUAL_PLAYERS
    changed: tuple[tuple[str, Fact], ...] = ()  # settings that differ from their defaults, in the game's order

    @classmethod
    def of(cls, game: str, players: int, settings: Mapping[str, Fact]) -> "Tonight":
        """Drops defaults, and settings that mean nothing without a variant which is off."""
        changed = []
        for setting in GAMES[game].settings:
            value = settings.get(setting.name, setting.values[0])
            if value != setting.values[0] and setting.applies(settings):
                changed.append((setting.name, value))
        return cls(game, players, tuple(changed))

    @classmethod
    def parse(cls, text: str) -> "Tonight | None":
        match text.split("-"):
            case [game, players, *parts] if game in GAMES and players in map(str, GAMES[game].players):
                known = {f"{s.name}.{spelled(v)}": (s.name, v) for s in GAMES[game].settings for v in s.values}
                if all(part in known for part in parts):
                    return cls.of(game, int(players), dict(known[part] for part in parts))
        return None

    def __str__(self) -> str:
        return "-".join((self.game, str(self.players), *(f"{name}.{spelled(value)}" for name, value in self.changed)))

    @property
    def settings(self) -> dict[str, Fact]:
        """All of them, defaults included."""
        return {setting.name: setting.values[0] for setting in GAMES[self.game].settings} | dict(self.changed)

    @property
    def choices(self) -> frozenset[str]:
        """In the form in which a scenario's `when` names them: "players.2", "mode.extreme"."""
        return frozenset({f"players.{self.players}", *(f"{name}.{spelled(value)}" for name, value in self.changed)})

    def spec(self, seed: int) -> dict[str, Any]:
        return {"players": self.players, "seed": seed, **dict(self.changed)}

    def with_setting(self, name: str, value: Fact) -> "Tonight":
        return Tonight.of(self.game, self.players, self.settings | {name: value})

    def with_players(self, players: int) -> "Tonight":
        return Tonight(self.game, players, self.changed)
