"""How far a learner is through one game's lessons. Ids that today's lessons don't have are kept, and ignored."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache

from explainer.teaching.course import AnyCourse
from explainer.teaching.lessons.library import Lesson, core_path, lessons, lessons_aside


def _step_ids(lesson: Lesson) -> list[str]:
    return [scene.step.id for scene in lesson.scenes]


def _today(course: AnyCourse, address: str) -> str:
    return _redirects(course).get(address, address) if address else ""


@cache
def _redirects(course: AnyCourse) -> dict[str, str]:
    steps = ((lesson, scene.step) for lesson in lessons(course).values() for scene in lesson.scenes)
    return {old: f"{lesson.id}/{step.id}" for lesson, step in steps for old in step.was}


@dataclass(frozen=True)
class Progress:
    done: tuple[str, ...] = ()  # lessons; one that is done stays done, whatever steps it gains
    solved: tuple[str, ...] = ()  # "LESSON/STEP"
    at: str = ""  # "LESSON/STEP", where the learner last worked
    table: str = ""  # the `tonight` that they worked under
    waiting: bool = False  # they have yet to move on from `at`, even if they have solved it before

    def carried_over(self, course: AnyCourse) -> "Progress":
        """With each step that has moved replaced by the one that it redirects to.

        A place on the core path stays in its lesson, though, if its step is now a side lesson's.
        """
        solved = dict.fromkeys(_today(course, address) for address in self.solved)
        core, at = {lesson.id for lesson in core_path(course)}, _today(course, self.at)
        left_path = self.at.partition("/")[0] in core and at.partition("/")[0] not in core
        return replace(self, solved=tuple(solved), at=self.at if left_path else at)

    def has(self, lesson: Lesson) -> bool:
        return lesson.id in self.done

    def has_solved(self, lesson: Lesson, step: str) -> bool:
        return self.has(lesson) or f"{lesson.id}/{step}" in self.solved

    def waits_at(self, lesson: Lesson, step: str) -> bool:
        return self.waiting and self.at == f"{lesson.id}/{step}"

    def left(self, path: Sequence[Lesson]) -> list[Lesson]:
        return [lesson for lesson in path if not self.has(lesson)]

    def unsolved(self, lesson: Lesson) -> list[str]:
        return [step for step in _step_ids(lesson) if f"{lesson.id}/{step}" not in self.solved]

    def next_step(self, lesson: Lesson) -> str:
        """The one that waits, or else the first unsolved one from the place on, round again. Empty for the start."""
        steps, unsolved = _step_ids(lesson), self.unsolved(lesson)
        start = next((index for index, step in enumerate(steps) if f"{lesson.id}/{step}" == self.at), 0)
        if self.waits_at(lesson, steps[start]):
            return steps[start] if start else ""
        step = next((step for step in steps[start:] + steps[:start] if step in unsolved), steps[0])
        return "" if self.has(lesson) or step == steps[0] else step

    def next_lesson(self, course: AnyCourse, path: Sequence[Lesson]) -> Lesson | None:
        """The one left half done, or else the path's first unfinished one. None before the start and after the end."""
        if not self.at and not self.done:
            return None
        name = self.at.partition("/")[0]
        aside = lessons_aside(course, path[0].tonight if path else None)
        last = next((lesson for lesson in (*path, *aside) if lesson.id == name), None)
        if last and any(self.waits_at(last, step) for step in _step_ids(last)):
            return last
        return next(iter(self.left([last, *path] if last else path)), None)

    def placed(self, lesson: Lesson, step: str, tonight: str, waiting: bool) -> "Progress":
        return replace(self, at=f"{lesson.id}/{step}", table=tonight, waiting=waiting)

    def with_solved(self, lesson: Lesson, step: str) -> "Progress":
        """A lesson is done once every step of it is solved."""
        after = replace(self, solved=tuple(dict.fromkeys((*self.solved, f"{lesson.id}/{step}"))))
        return after if self.has(lesson) or after.unsolved(lesson) else replace(after, done=(*self.done, lesson.id))
