"""Conditions on tonight's table, such as `mode.extreme+!fine_secret.false|players.2`, and what they pick out."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

from explainer.engine.faults import FaultError
from explainer.engine.fields import Fields
from explainer.engine.game import AnyGame
from explainer.engine.tonight import Tonight, spelled

MERGED = ("setup", "expect")  # an `at` adds to these, and replaces any other field
CONDITIONAL = re.compile(r"^@(\S+) (.*\n?)", re.MULTILINE)


@cache
def every_choice(game: AnyGame) -> tuple[str, ...]:
    counts = (f"players.{count}" for count in game.players)
    return (*counts, *(f"{s.name}.{spelled(value)}" for s in game.settings for value in s.values[1:]))


def named(conditions: Iterable[str]) -> frozenset[str]:
    return frozenset(choice for condition in conditions for choice in re.findall(r"[^|+!]+", condition))


@lru_cache(maxsize=4096)
def _holds(condition: str, game: AnyGame, chosen: frozenset[str]) -> bool:
    if unknown := named([condition]).difference(every_choice(game)):
        raise FaultError("condition", {"name": min(unknown)})
    return any(
        all((term.removeprefix("!") in chosen) != term.startswith("!") for term in way.split("+"))
        for way in condition.split("|")
    )


def holds(condition: str, tonight: Tonight) -> bool:
    """Raises FaultError."""
    return _holds(condition, tonight.rules, tonight.choices)


def lines_at(text: str, game: AnyGame, tonight: Tonight | None) -> str:
    """A line that starts with `@CONDITION` stays only where that holds. With no table, nothing is chosen.

    Raises FaultError.
    """
    chosen = tonight.choices if tonight else frozenset()
    return CONDITIONAL.sub(lambda line: line[2] if _holds(line[1], game, chosen) else "", text)


def named_by_lines(text: str) -> frozenset[str]:
    return named(condition for condition, _ in CONDITIONAL.findall(text))


@dataclass(frozen=True, slots=True)
class Fitted:
    """An author's table as it reads tonight."""

    fields: dict[str, Any]
    occurs: bool
    choices: frozenset[str]  # those that its conditions name


def _merged(old: Any, new: Any) -> Any:
    """Tables are merged by name, at every depth. Any other value is replaced."""
    if not (isinstance(old, dict) and isinstance(new, dict)):
        return new
    return old | {name: _merged(old.get(name), value) for name, value in new.items()}


def fitted(written: Mapping[str, Any], tonight: Tonight) -> Fitted:
    """Raises FaultError."""
    given = Fields(written, written)
    when, unless, variants = given.many("when", str), given.many("unless", str), given.get("at", dict, {})
    fields = {name: value for name, value in written.items() if name not in ("when", "unless", "at")}
    for condition in variants:
        changes = Fields(variants, variants, "at").get(condition, dict)
        if holds(condition, tonight):
            fields |= changes | {name: _merged(fields.get(name), changes[name]) for name in MERGED if name in changes}
    wanted, barred = ([holds(condition, tonight) for condition in listed] for listed in (when, unless))
    return Fitted(fields, (not when or any(wanted)) and not any(barred), named((*when, *unless, *variants)))
