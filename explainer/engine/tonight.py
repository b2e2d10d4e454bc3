"""What a table plays: a game, a player count and settings. In a link: `frenzy-4-mode.extreme-shop_effects.true`."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import cycle, product
from typing import Any

from explainer.engine.flow import Phase
from explainer.engine.game import AnyGame
from explainer.engine.settings import Change, Setting
from explainer.engine.values import Fact

USUAL_PLAYERS = 4
BOOK = "book."  # leads the rulebook's answers in a link: for each lookup, its value's place or UNANSWERED
UNANSWERED = "x"

Choices = tuple[tuple[str, Fact], ...]


def spelled(value: Fact) -> str:
    return str(value).lower()


def lookups(rules: AnyGame) -> list[Setting]:
    """The settings that an owner is asked to look up."""
    return [setting for setting in rules.settings if setting.lookup]


def read_answers(rules: AnyGame, code: str) -> Choices | None:
    asked = lookups(rules)
    if len(code) != len(asked):
        return None
    given = [(setting, mark) for setting, mark in zip(asked, code, strict=True) if mark != UNANSWERED]
    if not all(mark in map(str, range(len(setting.values))) for setting, mark in given):
        return None
    return tuple((setting.name, setting.values[int(mark)]) for setting, mark in given)


def written_answers(rules: AnyGame, answers: Choices) -> str:
    """Empty for none."""
    said = dict(answers)
    marks = (str(s.values.index(said[s.name])) if s.name in said else UNANSWERED for s in lookups(rules))
    return "".join(marks) if said else ""


@dataclass(frozen=True, slots=True)
class Tonight:
    rules: AnyGame
    players: int
    changed: Choices = ()  # settings that differ from their defaults, in the game's order
    answers: Choices = ()  # what the host's rulebook says, defaults included; a house rule may still differ

    @classmethod
    def usual(cls, rules: AnyGame) -> "Tonight":
        """The basic game, for as near to four players as it allows."""
        return cls(rules, min(rules.players, key=lambda count: abs(count - USUAL_PLAYERS)))

    @classmethod
    def of(cls, rules: AnyGame, players: int, settings: Mapping[str, Fact], answers: Choices = ()) -> "Tonight":
        """Drops defaults, and settings that mean nothing without a variant which is off."""
        changed = []
        for setting in rules.settings:
            value = settings.get(setting.name, setting.values[0])
            if value != setting.values[0] and setting.applies(settings):
                changed.append((setting.name, value))
        return cls(rules, players, tuple(changed), answers)

    @classmethod
    def parse(cls, text: str, games: Mapping[str, AnyGame]) -> "Tonight | None":
        match text.split("-"):
            case [game, players, *parts] if game in games and players in map(str, games[game].players):
                known = {f"{s.name}.{spelled(v)}": (s.name, v) for s in games[game].settings for v in s.values}
                booked = parts and parts[-1].startswith(BOOK)
                answers = read_answers(games[game], parts.pop().removeprefix(BOOK)) if booked else ()
                if answers is not None and all(part in known for part in parts):
                    return cls.of(games[game], int(players), dict(known[part] for part in parts), answers)
        return None

    @property
    def game(self) -> str:
        return self.rules.id

    def __str__(self) -> str:
        parts = [self.game, str(self.players), *(f"{name}.{spelled(value)}" for name, value in self.changed)]
        return "-".join([*parts, BOOK + self.book] if self.answers else parts)

    @property
    def book(self) -> str:
        """The answers as a link has them."""
        return written_answers(self.rules, self.answers)

    @property
    def settings(self) -> dict[str, Fact]:
        """All of them, defaults included."""
        return {setting.name: setting.values[0] for setting in self.rules.settings} | dict(self.changed)

    @property
    def choices(self) -> frozenset[str]:
        """In the form in which a scenario's `when` names them: "players.2", "mode.extreme"."""
        return frozenset({f"players.{self.players}", *(f"{name}.{spelled(value)}" for name, value in self.changed)})

    @property
    def marks(self) -> tuple[str, ...]:
        """What a text for this table may be written for, weakest first: each choice, after its setting's bare name."""
        return _effects(self).marks

    @property
    def replaced(self) -> Mapping[str, str]:
        """The rules that read otherwise at this table, each with the last choice that replaces it."""
        return _effects(self).replaced

    @property
    def dropped(self) -> frozenset[str]:
        """The rules that never come up at this table."""
        return _effects(self).dropped

    @property
    def figures(self) -> Mapping[str, Fact]:
        """The game's figures with this table's values, its settings, and what depends on the player count."""
        return _effects(self).figures

    @property
    def phases(self) -> tuple[Phase, ...]:
        """Those that the flow reaches. A way named after a setting is the only one while that is on."""
        settings, reached = self.settings, {self.rules.phases[0].id}
        for phase in self.rules.phases:
            ways = [edge for edge in self.rules.flow if edge.source == phase.id and phase.id in reached]
            chosen = [edge for edge in ways if settings.get(edge.when)]
            reached |= {edge.target for edge in chosen or ways if chosen or edge.when not in settings}
        return tuple(phase for phase in self.rules.phases if phase.id in reached)

    def bears(self, name: str, rule: str) -> bool:
        """Whether a setting's value tonight is described by this rule, replaces it, or makes it hold again."""
        setting, value = next(s for s in self.rules.settings if s.name == name), self.settings[name]
        change = setting.changes.get(value, Change())
        return rule in (setting.rule_for(value), *change.keeps) or (rule in change.replaces and rule in self.replaced)

    def spec(self, seed: int) -> dict[str, Any]:
        return {"players": self.players, "seed": seed, **dict(self.changed)}

    def with_setting(self, name: str, value: Fact) -> "Tonight":
        """A setting that only now comes to mean something starts at the rulebook's answer."""
        idle = {setting.name for setting in self.rules.settings if not setting.applies(self.settings)}
        waiting = {asked: answer for asked, answer in self.answers if asked in idle}
        return Tonight.of(self.rules, self.players, self.settings | waiting | {name: value}, self.answers)

    def with_answer(self, name: str, value: Fact | None) -> "Tonight":
        """Playing by what the rulebook says. None takes the answer back, and the default holds again."""
        said = dict(self.answers) | {name: value}
        answers = tuple((s.name, answer) for s in self.rules.settings if (answer := said.get(s.name)) is not None)
        played = Tonight(self.rules, self.players).settings[name] if value is None else value
        return Tonight.of(self.rules, self.players, self.settings | {name: played}, answers)

    def with_answers(self, answers: Choices) -> "Tonight":
        """The same evening with another box. Its variants and house rules stay."""
        played, printed = self.settings, Tonight(self.rules, self.players).settings | dict(self.answers)
        names = (s.name for s in self.rules.settings if s.applies(played))
        chosen = {name: played[name] for name in names if played[name] != printed[name]}
        return Tonight.of(self.rules, self.players, dict(answers) | chosen, answers)

    def by_the_book(self, rule: str) -> list[Setting]:
        """The settings in which this rule follows the host's rulebook tonight."""
        asked = (s for s in self.rules.settings if self.answers and s.lookup and rule in s.lookup.rules)
        return [s for s in asked if s.applies(self.settings) and (s.name, self.settings[s.name]) in self.answers]

    def with_players(self, players: int) -> "Tonight":
        return Tonight(self.rules, players, self.changed, self.answers)


def for_game(game: str, tonight: Tonight | None) -> Tonight | None:
    """The table, unless it plays another game."""
    return tonight if tonight and tonight.game == game else None


def declared_changes(rules: AnyGame) -> dict[str, Change]:
    """By choice, in the order in which they apply: the player counts, then the settings."""
    by_count = {f"players.{count}": change for count, change in rules.counts.items()}
    return by_count | {f"{s.name}.{spelled(v)}": change for s in rules.settings for v, change in s.changes.items()}


@dataclass(frozen=True, slots=True)
class _Effects:
    marks: tuple[str, ...]
    replaced: Mapping[str, str]
    dropped: frozenset[str]
    figures: Mapping[str, Fact]


@lru_cache(maxsize=256)
def _effects(tonight: Tonight) -> _Effects:
    declared, choices = declared_changes(tonight.rules), tonight.choices
    dropped = {rule for change in declared.values() for rule in change.adds}
    figures = {**tonight.rules.figures, **tonight.settings, "players": tonight.players}
    replaced: dict[str, str] = {}
    for choice, change in declared.items():
        if choice in choices:
            dropped = dropped.difference(change.adds).union(change.drops)
            replaced = {rule: by for rule, by in replaced.items() if rule not in change.keeps}
            replaced |= dict.fromkeys(change.replaces, choice)
            figures |= change.figures
    chosen = (("players", tonight.players), *tonight.changed)
    marks = tuple(mark for name, value in chosen for mark in (name, f"{name}.{spelled(value)}"))
    return _Effects(marks, {r: by for r, by in replaced.items() if r not in dropped}, frozenset(dropped), figures)


def _product(settings: list[Setting]) -> list[dict[str, Fact]]:
    return [dict(chosen) for chosen in product(*([(s.name, value) for value in s.values] for s in settings))]


def every_combination(rules: AnyGame) -> list[dict[str, Fact]]:
    """Each meaningful combination of settings, the basic game first. Local ones take turns, and add none."""
    shared = _product([setting for setting in rules.settings if not setting.local])
    tonights = list(dict.fromkeys(Tonight.of(rules, rules.players[0], chosen) for chosen in shared))
    turns = _product([setting for setting in rules.settings if setting.local])
    # With one turn more than an even number, the turns don't keep step with an on-or-off setting.
    return [tonight.settings | turn for tonight, turn in zip(tonights, cycle([turns[0], *turns]))]


def every_tonight(rules: AnyGame) -> list[Tonight]:
    """Each player count with each of `every_combination`."""
    return [Tonight.of(rules, players, chosen) for chosen in every_combination(rules) for players in rules.players]
