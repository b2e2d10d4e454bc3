"""What a companion answers. Asked about the learner's own view, the same answer is the hint."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from explainer.engine import Move


@dataclass(frozen=True, slots=True)
class Advice:
    """`why` picks the sentence in hints.toml. Where several seats could act, the most eager one does."""

    move: Move
    why: str
    data: Mapping[str, Any] = field(default_factory=dict)
    eagerness: int = 0
