"""A scenario file: the moves of a lesson, with no prose. docs/lessons.md has the format."""

import re
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from explainer.engine import AnyGame, Fact, MalformedMoveError, Move, SetupError
from explainer.engine.fields import Fields
from explainer.engine.tonight import spelled
from explainer.text.files import UnreadableError, read_text

FILE_NAME = re.compile(r"\d\d-([a-z0-9-]+)\.toml")
ID = re.compile(r"[a-z0-9][a-z0-9-]*")
LAST_PAGE = "done"  # the step id of a lesson's closing page
SHOWN_AS = ("number", "seat", "yesno", "role")
STEP_FIELDS = ("id", "setup", "seat", "before", "options", "ask", "choices", "shown_as", "rule", "play", "expect")
DISPLAY_FIELDS = ("zones", "conceal", "tell")


class LessonError(ValueError):
    """A fault in a lesson's files. The message names the file and the cause."""

    def __init__(self, path: Path, cause: object) -> None:
        super().__init__(f"{path}: {cause}")


@dataclass(frozen=True, slots=True)
class Option:
    """A move to make or, without one, an answer to a question of the text."""

    id: str
    move: Move | None
    then: tuple[Move, ...]
    goal: bool
    refused: str


@dataclass(frozen=True, slots=True)
class Step:
    id: str
    setup: Mapping[str, Any] | None
    seat: int | None
    before: tuple[Move, ...]
    options: tuple[Option, ...]
    ask: str  # a fact to predict
    choices: tuple[Fact, ...]
    shown_as: str
    rule: str
    play: tuple[Move, ...]
    expect: Mapping[str, Fact]
    zones: tuple[str, ...] | None
    conceal: tuple[str, ...]
    tell: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Scenario:
    path: Path
    id: str
    core: bool
    phases: tuple[str, ...]
    teaches: tuple[str, ...]
    when: frozenset[str]
    unless: frozenset[str]
    seat: int
    setup: Mapping[str, Any]
    steps: tuple[Step, ...]


def _id(fields: Fields) -> str:
    name = fields.get("id", str)
    if not ID.fullmatch(name) or name == LAST_PAGE:
        raise fields.fault(f"id must be lower-case letters, digits and hyphens, and not {LAST_PAGE!r}")
    return name


def _moves(fields: Fields, name: str) -> tuple[Move, ...]:
    return tuple(map(Move.parse, fields.many(name, str)))


def _rule(fields: Fields, name: str, game: AnyGame) -> str:
    rule = fields.get(name, str, "")
    if rule and rule not in game.rulebook.ids:
        raise fields.fault(f"{name} names {rule!r}, which is not in this game")
    return rule


def _option(table: object, where: str, game: AnyGame) -> Option:
    fields = Fields(table, ("id", "move", "then", "goal", "refused"), where)
    move = Move.parse(fields.get("move", str)) if "move" in fields else None
    goal = fields.get("goal", bool, False)
    return Option(_id(fields), move, _moves(fields, "then"), goal, _rule(fields, "refused", game))


def _step(table: Mapping[str, Any], number: int, game: AnyGame) -> Step:
    where = f"step {table.get('id', number)!r}"
    fields = Fields(table, STEP_FIELDS + DISPLAY_FIELDS, where)
    options = tuple(_option(option, where, game) for option in fields.many("options", dict))
    choices = tuple(fields.get("choices", list, []))
    step = Step(
        id=_id(fields),
        setup=fields.get("setup", dict) if "setup" in fields else None,
        seat=fields.number("seat", 0, game.players[-1] - 1) if "seat" in fields else None,
        before=_moves(fields, "before"),
        options=options,
        ask=fields.get("ask", str, ""),
        choices=choices,
        shown_as=fields.one_of("shown_as", SHOWN_AS, "number"),
        rule=_rule(fields, "rule", game),
        play=_moves(fields, "play"),
        expect=fields.get("expect", dict, {}),
        zones=fields.many("zones", str) if "zones" in fields else None,
        conceal=fields.many("conceal", str),
        tell=fields.many("tell", str, game.rulebook.ids),
    )
    if options and (step.ask or sum(option.goal for option in options) != 1):
        raise fields.fault("options need exactly one goal, and can't go with ask")
    if len({option.id for option in options}) != len(options) or len({not option.move for option in options}) > 1:
        raise fields.fault("options need different ids, and either all or none of them a move")
    if step.ask and len({spelled(choice) for choice in choices if isinstance(choice, Fact)}) != max(2, len(choices)):
        raise fields.fault("ask needs two or more different choices")
    if (step.ask or options) and not step.rule:
        raise fields.fault("rule is missing: a wrong choice needs a rule to link to")
    return step


def _scenario(path: Path, game: AnyGame) -> Scenario:
    named = FILE_NAME.fullmatch(path.name)
    if not named:
        raise SetupError("the file's name must be like 07-my-lesson.toml")
    fields = Fields(
        tomllib.loads(read_text(path)), ("core", "phases", "teaches", "when", "unless", "seat", "setup", "step")
    )
    choices = [f"players.{count}" for count in game.players]
    choices += [f"{setting.name}.{spelled(value)}" for setting in game.settings for value in setting.values[1:]]
    steps = tuple(_step(table, number, game) for number, table in enumerate(fields.many("step", dict), 1))
    phases = fields.many("phases", str, [phase.id for phase in game.phases])
    if not steps or len({step.id for step in steps}) != len(steps):
        raise fields.fault("a lesson needs one or more steps, with different ids")
    if not phases:
        raise fields.fault("phases is missing")
    return Scenario(
        path=path,
        id=named[1],
        core=fields.get("core", bool, False),
        phases=phases,
        teaches=fields.many("teaches", str, game.rulebook.ids),
        when=frozenset(fields.many("when", str, choices)),
        unless=frozenset(fields.many("unless", str, choices)),
        seat=fields.number("seat", 0, game.players[-1] - 1, 0),
        setup=fields.get("setup", dict),
        steps=steps,
    )


def read_scenario(path: Path, game: AnyGame) -> Scenario:
    try:
        return _scenario(path, game)
    except (UnreadableError, tomllib.TOMLDecodeError, SetupError, MalformedMoveError, RecursionError) as error:
        raise LessonError(path, error) from error
