"""A scenario file: the moves of a lesson, with no prose. docs/author/lessons.md has the format."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from explainer.engine.faults import FaultError, located
from explainer.engine.fields import Fields
from explainer.engine.game import AnyGame
from explainer.engine.moves import Move
from explainer.engine.tonight import Tonight, spelled
from explainer.engine.values import Fact
from explainer.teaching.lessons.conditions import Fitted, every_choice, fitted
from explainer.teaching.lessons.playing_on import Until, parse_move
from explainer.text.files import read_text
from explainer.text.toml import parse_toml

FILE_NAME = re.compile(r"\d\d-([a-z0-9-]+)\.toml")
ID = re.compile(r"[a-z0-9][a-z0-9-]*")
LAST_PAGE = "done"  # the step id of a lesson's closing page
SHOWN_AS = ("number", "seat", "yesno", "role")
STEP_FIELDS = ("id", "setup", "seat", "before", "options", "ask", "choices", "shown_as", "rule", "play", "expect")
STORY_FIELDS = ("teaches", "reasons", "was", "rest", "habits")
LESSON_FIELDS = ("core", "phases", "teaches", "when", "unless", "seat", "setup", "step")
TONIGHT_FIELDS = ("tonight", "continues", "standalone", "habits")
DISPLAY_FIELDS = ("zones", "conceal", "tell", "point", "hide")


@dataclass(frozen=True, slots=True)
class Option:
    """A move to make or, without one, an answer to a question of the text."""

    id: str
    move: Move | None
    then: tuple[Move | Until, ...]
    goal: bool
    refused: str


@dataclass(frozen=True, slots=True)
class Step:
    id: str
    setup: Mapping[str, Any] | None
    seat: int | None
    before: tuple[Move | Until, ...]
    options: tuple[Option, ...]
    ask: str  # a fact to predict
    choices: tuple[Fact, ...]
    shown_as: str
    rule: str
    play: tuple[Move | Until, ...]
    expect: Mapping[str, Fact]
    zones: tuple[str, ...] | None
    conceal: tuple[str, ...]
    tell: tuple[str, ...]
    point: tuple[str, ...]  # the pieces, or parts of pieces, that its words name
    hide: tuple[str, ...] | None  # details left off the table; None for those of the step before
    teaches: tuple[str, ...]  # `rule` first
    reasons: Mapping[str, str]  # by reply id, the rule that explains a choice where `rule` doesn't
    was: tuple[str, ...]  # released addresses, "LESSON/STEP"
    rest: bool
    habits: tuple[str, ...]
    fitted_to: frozenset[str]  # the choices that its conditions name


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
    steps: tuple[Step, ...]  # those that occur at the table
    tonight: Tonight | None  # what it is dealt for, if it follows tonight's table
    continues: bool
    standalone: bool  # its deals are examples, each for the tables that its set-up allows
    habits: tuple[str, ...]
    absent: frozenset[str]  # the ids of the steps that occur only at other tables


def _id(fields: Fields) -> str:
    name = fields.get("id", str)
    if not ID.fullmatch(name) or name == LAST_PAGE:
        raise fields.fault("id")
    return name


def tonight_of(game: AnyGame, setup: Mapping[str, Any], tonight: Tonight | None) -> Tonight:
    """The count and settings that a set-up names, and tonight's for the rest. Raises FaultError."""
    spec = {**(tonight.spec(0) if tonight else {}), **setup}
    fields = Fields(spec, spec)
    return Tonight.of(game, fields.number("players", game.players[0], game.players[-1]), fields.settings(game.settings))


def _moves(fields: Fields, name: str, players: int | None) -> tuple[Move | Until, ...]:
    moves = map(parse_move, fields.many(name, str))
    return tuple(move for move in moves if not players or isinstance(move, Until) or move.seat < players)


def _rule(fields: Fields, name: str, game: AnyGame) -> str:
    rule = fields.get(name, str, "")
    if rule and rule not in game.rulebook.ids:
        raise fields.fault("absent", field=name, name=rule)
    return rule


def _reasons(step: Fields, game: AnyGame) -> dict[str, str]:
    written = step.get("reasons", dict, {})
    return {reply: _rule(step.table("reasons", written), reply, game) for reply in written}


def _option(written: object, game: AnyGame, players: int | None) -> Option:
    fields = Fields(written, ("id", "move", "then", "goal", "refused"))
    move = Move.parse(fields.get("move", str)) if "move" in fields else None
    goal = fields.get("goal", bool, False)
    return Option(_id(fields), move, _moves(fields, "then", players), goal, _rule(fields, "refused", game))


def _for_tonight(written: Iterable[dict[str, Any]], tonight: Tonight | None) -> list[Fitted]:
    """Those that occur. Only a lesson that follows tonight's table has conditions."""
    found = (fitted(one, tonight) if tonight else Fitted(one, True, frozenset()) for one in written)
    return [one for one in found if one.occurs]


def _step(written: Fitted, game: AnyGame, tonight: Tonight | None, players: int | None) -> Step:
    """The moves of seats from `players` up are left out."""
    fields = Fields(written.fields, STEP_FIELDS + DISPLAY_FIELDS + STORY_FIELDS)
    offered = _for_tonight(fields.many("options", dict), tonight)
    options = tuple(_option(one.fields, game, players) for one in offered)
    choices = tuple(fields.get("choices", list, []))
    if players and fields.get("shown_as", str, "") == "seat":
        choices = tuple(seat for seat in fields.many("choices", int) if seat < players)
    rule = _rule(fields, "rule", game)
    step = Step(
        id=_id(fields),
        setup=fields.get("setup", dict) if "setup" in fields else None,
        seat=fields.number("seat", 0, game.players[-1] - 1) if "seat" in fields else None,
        before=_moves(fields, "before", players),
        options=options,
        ask=fields.get("ask", str, ""),
        choices=choices,
        shown_as=fields.one_of("shown_as", SHOWN_AS, "number"),
        rule=rule,
        play=_moves(fields, "play", players),
        expect=fields.get("expect", dict, {}),
        zones=fields.many("zones", str) if "zones" in fields else None,
        conceal=fields.many("conceal", str),
        tell=fields.many("tell", str, game.rulebook.ids),
        point=fields.many("point", str),
        hide=fields.many("hide", str) if "hide" in fields else None,
        teaches=tuple(filter(None, (rule, *fields.many("teaches", str, game.rulebook.ids)))),
        reasons=_reasons(fields, game),
        was=fields.many("was", str),
        rest=fields.get("rest", bool, False),
        habits=fields.many("habits", str),
        fitted_to=written.choices,
    )
    if step.rest and not any(option.move for option in options):
        raise fields.fault("rest")
    if options and (step.ask or sum(option.goal for option in options) != 1):
        raise fields.fault("goal")
    if len({option.id for option in options}) != len(options) or len({not option.move for option in options}) > 1:
        raise fields.fault("options")
    if step.ask and len({spelled(choice) for choice in choices if isinstance(choice, Fact)}) != max(2, len(choices)):
        raise fields.fault("ask")
    if (step.ask or options) and not step.rule:
        raise fields.fault("rule")
    return step


def _steps(lesson: Fields, game: AnyGame, tonight: Tonight | None) -> Iterator[Step]:
    players = tonight.players if tonight else None
    for number, one in enumerate(_for_tonight(lesson.many("step", dict), tonight), 1):
        if tonight and lesson.get("standalone", bool, False) and (number == 1 or "setup" in one.fields):
            setup = Fields(one.fields, one.fields).get("setup", dict, {}) or lesson.get("setup", dict, {})
            players = tonight_of(game, setup, tonight).players
        with located(step=str(one.fields.get("id", number))):
            step = _step(one, game, tonight, players)
        yield step


_parsed = lru_cache(maxsize=128)(parse_toml)


def _scenario(path: Path, game: AnyGame, asked: Tonight, written: dict[str, Any] | None) -> Scenario:
    named = FILE_NAME.fullmatch(path.name)
    if not named:
        raise FaultError("file_name")
    written = _parsed(read_text(path)) if written is None else written
    fields = Fields(written, (*LESSON_FIELDS, *TONIGHT_FIELDS, "at"))
    continues, choices = fields.get("continues", bool, False), every_choice(game)
    tonight = asked if continues or fields.get("tonight", bool, False) else None
    when, unless = (frozenset(fields.many(name, str, choices)) for name in ("when", "unless"))
    if tonight:
        fields = Fields(fitted(written, tonight).fields, LESSON_FIELDS + TONIGHT_FIELDS)
    elif "at" in fields:
        raise fields.fault("at")
    listed, steps = fields.many("step", dict), tuple(_steps(fields, game, tonight))
    phases = fields.many("phases", str, [phase.id for phase in game.phases])
    if not steps or len({step.id for step in steps}) != len(steps):
        raise fields.fault("steps")
    if not phases:
        raise fields.fault("phases")
    return Scenario(
        path=path,
        id=named[1],
        core=fields.get("core", bool, False),
        phases=phases,
        teaches=fields.many("teaches", str, game.rulebook.ids),
        when=when,
        unless=unless,
        seat=fields.number("seat", 0, game.players[-1] - 1, 0),
        setup=fields.get("setup", dict, {} if tonight else None),
        steps=steps,
        tonight=tonight,
        continues=continues,
        standalone=fields.get("standalone", bool, False),
        habits=fields.many("habits", str),
        absent=frozenset(str(one.get("id")) for one in listed) - {step.id for step in steps},
    )


def read_scenario(
    path: Path, game: AnyGame, tonight: Tonight | None = None, written: dict[str, Any] | None = None
) -> Scenario:
    """As it reads at that table, or at the usual one. Given its fields as `written`, the path only names it."""
    with located(path):
        return _scenario(path, game, tonight or Tonight.usual(game), written)


def fitted_to_tonight(scenario: Scenario, tonight: Tonight) -> Scenario:
    """Without the steps whose deal names a count or a setting other than tonight's. None may be left."""
    setup, kept = scenario.setup, []
    for step in scenario.steps:
        setup = setup if step.setup is None else step.setup or scenario.setup
        if tonight_of(tonight.rules, setup, tonight).choices == tonight.choices:
            kept.append(step)
    gone = {step.id for step in scenario.steps} - {step.id for step in kept}
    return replace(scenario, steps=tuple(kept), absent=scenario.absent | gone)
