"""What a game's flow diagrams hold: the whole game, and each round in detail. `layouts.py` places their parts."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from explainer.engine import AnyGame, Edge
from explainer.engine.tonight import Tonight, every_tonight
from explainer.teaching.course import AnyCourse
from explainer.text.narration import Narrator
from explainer.text.strings import LANGUAGES, Words

WHOLE_GAME = ""


@dataclass(frozen=True, slots=True)
class Box:
    id: str
    kind: str  # loop (a whole round), step (within one) or phase
    lines: tuple[str, ...]  # the title, then the note


@dataclass(frozen=True, slots=True)
class Arrow:
    source: str
    target: str
    detour: bool
    lines: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Diagram:
    boxes: tuple[Box, ...]
    arrows: tuple[Arrow, ...]

    @property
    def parts(self) -> tuple[Box | Arrow, ...]:
        return (*self.boxes, *self.arrows)

    @property
    def lines(self) -> list[str]:
        """All of its words. A layout names a line by its place in this list."""
        return [line for part in self.parts for line in part.lines]


def loops(game: AnyGame) -> list[str]:
    return list(dict.fromkeys(phase.loop for phase in game.phases if phase.loop))


def side_phases(game: AnyGame) -> set[str]:
    """Those that only a variant reaches."""
    return {e.target for e in game.flow if e.detour} - {e.target for e in game.flow if not e.detour}


def _worded(words: Narrator, tonight: Tonight, kinds: dict[str, str], edges: list[Edge]) -> Diagram:
    """A setting of tonight's replaces the figure of the same name."""

    def lines(*keys: str) -> tuple[str, ...]:
        return tuple(line for key in keys for line in words.say(key, **dict(tonight.changed)).splitlines())

    def box(node: str, kind: str) -> Box:
        key = f"loop.{node}" if kind == "loop" else f"phase.{node}"
        return Box(node, kind, lines(f"{key}.title", f"{key}.note"))

    arrows = (Arrow(e.source, e.target, e.detour, lines(f"when.{e.when}") if e.when else ()) for e in edges)
    return Diagram(tuple(box(*node) for node in kinds.items()), tuple(dict.fromkeys(arrows)))


def _whole_game(words: Narrator, tonight: Tonight) -> Diagram:
    """Each round is folded into one box that loops, and a variant's own phase into its arrow."""
    game = words.rules
    box = {phase.id: phase.loop or phase.id for phase in game.phases}
    sides = side_phases(game)
    kinds = {box[phase.id]: "loop" if phase.loop else "phase" for phase in game.phases if phase.id not in sides}
    box |= {edge.source: box[edge.target] for edge in game.flow if edge.source in sides}
    folded = [replace(edge, source=box[edge.source], target=box[edge.target]) for edge in game.flow]
    return _worded(words, tonight, kinds, [e for e in folded if e.source != e.target or e.when == "again"])


def _one_round(words: Narrator, tonight: Tonight, loop: str) -> Diagram:
    """The phases of a round, and where it leads."""
    game = words.rules
    kinds = {phase.id: "step" for phase in game.phases if phase.loop == loop}
    edges = [edge for edge in game.flow if edge.source in kinds]
    return _worded(words, tonight, kinds | {edge.target: "phase" for edge in edges if edge.target not in kinds}, edges)


def diagrams(words: Narrator, tonight: Tonight) -> dict[str, Diagram]:
    """That of WHOLE_GAME, then each round's by its loop."""
    rounds = {loop: _one_round(words, tonight, loop) for loop in loops(words.rules)}
    return {WHOLE_GAME: _whole_game(words, tonight), **rounds}


def every_diagram(course: AnyCourse) -> Iterator[Diagram]:
    """Those of each table in each language."""
    for lang in LANGUAGES:
        for tonight in every_tonight(course.rules):
            yield from diagrams(course.narrator(Words(lang)), tonight).values()
