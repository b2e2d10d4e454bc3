"""Which lessons this browser has finished, and where it stopped. What doesn't fit today's lessons is ignored."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from explainer.teaching.course import AnyCourse
from explainer.teaching.lessons.library import Lesson, lessons

KEY = "progress"  # {"version": 1, "done": ["GAME/LESSON", ...], "at": "GAME/LESSON/STEP"}
VERSION = 1
MAX_DONE = 500


@dataclass(frozen=True)
class Progress:
    done: tuple[str, ...] = ()
    at: str = ""

    @classmethod
    def of(cls, memory: Mapping[str, Any]) -> "Progress":
        match memory.get(KEY):
            case {"done": list(done), "at": str(at)}:
                return cls(tuple(name for name in done[:MAX_DONE] if isinstance(name, str) and name.isascii()), at)
        return cls()

    def has(self, lesson: Lesson) -> bool:
        return f"{lesson.game}/{lesson.id}" in self.done

    def place(self, courses: Mapping[str, AnyCourse]) -> tuple[Lesson, str] | None:
        match self.at.split("/"):
            case [game, lesson, step] if game in courses and lesson in lessons(courses[game]):
                return lessons(courses[game])[lesson], step
        return None

    def reached(self, lesson: Lesson, step: str, finished: bool) -> "Progress":
        name = f"{lesson.game}/{lesson.id}"
        return Progress((*self.done, name) if finished and name not in self.done else self.done, f"{name}/{step}")

    def stored(self) -> dict[str, Any]:
        return {KEY: {"version": VERSION, "done": list(self.done), "at": self.at}}
