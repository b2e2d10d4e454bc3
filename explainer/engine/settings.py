"""What a player count, a variant or a house rule changes."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from explainer.engine.values import Fact


@dataclass(frozen=True, slots=True)
class Change:
    """What a player count, or one value of a setting, does to the rules. The flow says which phases it skips."""

    replaces: tuple[str, ...] = ()  # rules that read otherwise; each has that variant text beside it in rules.md
    keeps: tuple[str, ...] = ()  # rules that an earlier setting replaced, and that hold again
    adds: tuple[str, ...] = ()  # rules that occur only at tables which add them
    drops: tuple[str, ...] = ()
    figures: Mapping[str, Fact] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Lookup:
    """What an owner settles by looking a setting up in the printed rulebook."""

    rules: tuple[str, ...]
    whole: bool = False  # their notes are about nothing else, so an answer takes their place


@dataclass(frozen=True, slots=True)
class Setting:
    """A variant or house rule that `Game.setup` takes by this name. The first value is the default."""

    name: str
    rule: str | Mapping[Fact, str]  # by value, where each has a rule of its own
    values: tuple[Fact, ...]
    needs: tuple[str, Fact] | None = None  # the value of another setting without which this one means nothing
    changes: Mapping[Fact, Change] = field(default_factory=dict)  # by value; a figure of its own name needs none
    lookup: Lookup | None = None
    local: bool = False  # it acts alike whatever else is set, so a sweep of all tables tries its values in turn

    def rule_for(self, value: Fact) -> str:
        return self.rule if isinstance(self.rule, str) else self.rule[value]

    def applies(self, settings: Mapping[str, Fact]) -> bool:
        return self.needs is None or settings.get(self.needs[0]) == self.needs[1]
