"""What a game's flow diagrams hold: the whole game, and each round in detail. `layouts.py` places their parts."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from explainer.engine.flow import Edge, Phase
from explainer.engine.game import AnyGame
from explainer.engine.tonight import every_tonight
from explainer.teaching.course import AnyCourse
from explainer.text.narration import Narrator
from explainer.text.strings import LANGUAGES, Words

WHOLE_GAME = ""


@dataclass(frozen=True, slots=True)
class Node:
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
    nodes: tuple[Node, ...]
    arrows: tuple[Arrow, ...]

    @property
    def parts(self) -> tuple[Node | Arrow, ...]:
        return (*self.nodes, *self.arrows)

    @property
    def lines(self) -> list[str]:
        """All of its words. A layout names a line by its place in this list."""
        return [line for part in self.parts for line in part.lines]


def side_phases(game: AnyGame) -> set[str]:
    """Those that only a variant reaches."""
    return {e.target for e in game.flow if e.detour} - {e.target for e in game.flow if not e.detour}


def phases_told(words: Narrator) -> tuple[Phase, ...]:
    """Those played tonight, or all of them if no settings are known."""
    return words.tonight.phases if words.tonight else words.rules.phases


def ways(words: Narrator) -> list[Edge]:
    """Without a rare way out, such as an empty deck, which the rules describe."""
    told = {phase.id for phase in phases_told(words)}
    variants = {setting.name for setting in words.rules.settings}
    usual = (edge for edge in words.rules.flow if not edge.detour or edge.when in ("", *variants))
    return [edge for edge in usual if {edge.source, edge.target} <= told]


def _worded(words: Narrator, kinds: dict[str, str], edges: list[Edge]) -> Diagram:
    def lines(*keys: str) -> tuple[str, ...]:
        return tuple(line for key in keys for line in words.say(key).splitlines())

    def worded(node: str, kind: str) -> Node:
        key = f"loop.{node}" if kind == "loop" else f"phase.{node}"
        return Node(node, kind, lines(f"{key}.title", f"{key}.note"))

    arrows = (Arrow(e.source, e.target, e.detour, lines(f"when.{e.when}") if e.when else ()) for e in edges)
    return Diagram(tuple(worded(*node) for node in kinds.items()), tuple(dict.fromkeys(arrows)))


def _whole_game(words: Narrator) -> Diagram:
    """Each round is one node. With no settings known, a variant's phase is folded into its arrow."""
    phases, edges = phases_told(words), ways(words)
    if words.tonight:  # a variant that is played is no detour
        edges = [
            replace(edge, when="", detour=False) if edge.when in words.tonight.settings else edge for edge in edges
        ]
    node = {phase.id: phase.loop or phase.id for phase in phases}
    sides = set() if words.tonight else side_phases(words.rules)
    kinds = {node[phase.id]: "loop" if phase.loop else "phase" for phase in phases if phase.id not in sides}
    node |= {edge.source: node[edge.target] for edge in edges if edge.source in sides}
    folded = [replace(edge, source=node[edge.source], target=node[edge.target]) for edge in edges]
    return _worded(words, kinds, [e for e in folded if e.source != e.target])


def _one_round(words: Narrator, loop: str) -> Diagram:
    """The phases of a round, and where it leads."""
    kinds = {phase.id: "step" for phase in phases_told(words) if phase.loop == loop}
    edges = [edge for edge in ways(words) if edge.source in kinds]
    return _worded(words, kinds | {edge.target: "phase" for edge in edges if edge.target not in kinds}, edges)


def diagrams(words: Narrator) -> dict[str, Diagram]:
    """That of WHOLE_GAME, then each round's by its loop, for the narrator's settings."""
    rounds = {phase.loop: None for phase in phases_told(words) if phase.loop}
    return {WHOLE_GAME: _whole_game(words), **{loop: _one_round(words, loop) for loop in rounds}}


def every_diagram(course: AnyCourse) -> Iterator[Diagram]:
    """The diagrams for all settings, and for none, in each language."""
    for lang in LANGUAGES:
        for tonight in (None, *every_tonight(course.rules)):
            yield from diagrams(course.narrator(Words(lang), tonight=tonight)).values()
