"""The ready check: eight questions on the core path's rules, one try each."""

from dataclasses import dataclass, replace
from string import ascii_lowercase
from typing import Any

from explainer.engine.chance import shuffled
from explainer.engine.tonight import Tonight
from explainer.teaching.course import AnyCourse
from explainer.teaching.drills.dealing import SEEDS, drills_of, fits, question, question_at
from explainer.teaching.drills.question import Answer, Drill, Question

FIRST_FORMAT, CHECK_FORMAT = 1, 2  # values of `check` in an address; the first has no settings of its own
LENGTH = 8
MAY_MISS = 1  # and still be ready
REDEALS, REDEAL_STEP = 5, 100_003
LETTERS = ascii_lowercase  # an answer in the address is the letter of its option


def _how_often(course: AnyCourse, drill: Drill[Any], tonight: Tonight | None, version: int) -> str:
    first = version == FIRST_FORMAT
    if not fits(course, drill, None if first else tonight):
        return ""
    return drill.in_first_check if first and drill.in_first_check is not None else drill.in_ready_check


@dataclass(frozen=True, slots=True)
class CheckItem:
    drill: Drill[Any]
    question: Question[Any]
    seed: int  # of the same question as a drill
    picked: Answer | None = None

    @property
    def right(self) -> bool:
        return bool(self.picked and self.picked.right)

    def letter(self, option: Answer) -> str:
        return LETTERS[self.question.options.index(option)]


@dataclass(frozen=True, slots=True)
class Check:
    items: tuple[CheckItem, ...]

    @classmethod
    def of(cls, course: AnyCourse, seed: int, tonight: Tonight | None = None, version: int = CHECK_FORMAT) -> "Check":
        """Dealt again from other seeds while a tap on the same place every time would pass it."""
        seeds = (SEEDS[(seed - 1 + again * REDEAL_STEP) % len(SEEDS)] for again in range(REDEALS))
        for check in (cls._dealt(course, other, tonight, version) for other in seeds):
            if version == FIRST_FORMAT or not check.passed_by_habit:
                break
        return check

    @classmethod
    def _dealt(cls, course: AnyCourse, seed: int, tonight: Tonight | None, version: int) -> "Check":
        """The kinds that are always asked, and others by the seed, in the order in which a game meets them."""
        drills, deal = drills_of(course), question if version == FIRST_FORMAT else question_at
        often = {kind: _how_often(course, drill, tonight, version) for kind, drill in drills.items()}
        kinds = shuffled((kind for kind in drills if often[kind]), seed, "ready check")
        items: dict[str, CheckItem] = {}
        for kind in sorted(kinds, key=lambda kind: often[kind] != "always"):
            if len(items) < LENGTH and (asked := deal(course, kind, seed, tonight)):
                items[kind] = CheckItem(drills[kind], asked, seed)
        return cls(tuple(items[kind] for kind in drills if kind in items))

    def answered(self, letters: str) -> "Check":
        """As far as the letters name options."""
        items = list(self.items)
        for place, (item, letter) in enumerate(zip(self.items, letters, strict=False)):
            picked = dict(zip(LETTERS, item.question.options, strict=False)).get(letter)
            if not picked:
                break
            items[place] = replace(item, picked=picked)
        return Check(tuple(items))

    @property
    def letters(self) -> str:
        return "".join(item.letter(item.picked) for item in self.items if item.picked)

    @property
    def score(self) -> int:
        return sum(item.right for item in self.items)

    @property
    def passed(self) -> bool:
        return self.score >= len(self.items) - MAY_MISS

    @property
    def passed_by_habit(self) -> bool:
        """Would it be passed by always picking the first option, the second and so on, the middle or the last?"""
        rows = [item.question.options for item in self.items]
        habits = [[row[min(place, len(row) - 1)] for row in rows] for place in range(max(map(len, rows), default=0))]
        habits += [[row[(len(row) - low) // 2] for row in rows] for low in (0, 1)]
        return any(sum(option.right for option in picks) >= len(rows) - MAY_MISS for picks in habits)

    @property
    def weak_rules(self) -> dict[str, CheckItem]:
        """Each rule that an answer got wrong, with a question where it did."""
        return {i.picked.rule or i.drill.rules[0]: i for i in self.items if i.picked and not i.picked.right}
