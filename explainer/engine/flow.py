"""A game's phases, and the ways between them."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Phase:
    """A node of the flow. Phases with the same `loop` make up one round."""

    id: str
    rule: str
    loop: str = ""


@dataclass(frozen=True, slots=True)
class Edge:
    """A way from one phase to the next. `when` names its condition: a word of the game's, or a setting."""

    source: str
    target: str
    when: str = ""
    detour: bool = False  # a way that the usual game doesn't take
