"""A practice game in an address: the settings, the seed and the learner's steps. See docs/public-surface.md."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from hashlib import blake2b

from explainer.engine.tonight import Tonight
from explainer.state.packing import BrokenLinkError, pack, unpack
from explainer.teaching.course import AnyCourse

LINK_VERSION = 1  # a link holds no move of a companion, so any change in how they choose needs a new version
MAX_MOVES = 400  # by the learner; a fast-forward may follow
SEEDS = 10**9
HEAD = re.compile(r"(\S+) ([0-9]{1,9}) ([0-9a-f]{6})")


@dataclass(frozen=True, slots=True)
class PracticeGame:
    """A step is a move of the learner's without the seat, such as "buy game3", or "go" or "finish"."""

    course: AnyCourse
    tonight: Tonight
    seed: int
    steps: tuple[str, ...] = ()

    def then(self, step: str) -> "PracticeGame":
        return replace(self, steps=(*self.steps, step))

    def undone(self) -> "PracticeGame":
        return replace(self, steps=self.steps[:-1])

    @property
    def text(self) -> str:
        return "\n".join((f"{self.tonight} {self.seed} {fingerprint(self.course)}", *self.steps))

    @property
    def digest(self) -> str:
        return blake2b(self.text.encode(), digest_size=16).hexdigest()


@lru_cache(maxsize=8)
def fingerprint(course: AnyCourse) -> str:
    return blake2b(json.dumps(course.dealt_values, sort_keys=True).encode(), digest_size=3).hexdigest()


def to_param(practice: PracticeGame) -> str:
    return pack(practice.text, LINK_VERSION)


def from_param(text: str, courses: Mapping[str, AnyCourse]) -> PracticeGame:
    """Raises BrokenLinkError, with one cause more than packing's: "other_cards". Replaying checks the steps."""
    first, *steps = unpack(text, LINK_VERSION).split("\n")
    head = HEAD.fullmatch(first)
    if not head or not (tonight := Tonight.parse(head[1], {name: courses[name].rules for name in courses})):
        raise BrokenLinkError("damaged")
    if len(steps) > MAX_MOVES + 1:
        raise BrokenLinkError("too_long")
    if head[3] != fingerprint(courses[tonight.game]):
        raise BrokenLinkError("other_cards")
    return PracticeGame(courses[tonight.game], tonight, int(head[2]), tuple(steps))
