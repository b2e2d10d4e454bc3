"""What opening or answering a step does to the learner's progress and place."""

from dataclasses import replace

from explainer.site.learn.lesson_list import guests_path, side_lessons, step_before
from explainer.teaching.lessons.library import Lesson
from explainer.teaching.lessons.progress import Progress
from explainer.teaching.lessons.replay import Choice
from explainer.teaching.places import Places
from explainer.ui.page import Visit


def _walked_on(visit: Visit, progress: Progress, lesson: Lesson, index: int) -> bool:
    """Has the learner come from the step before, which asked nothing?"""
    if not (before := step_before(visit, lesson, index)):
        return False
    earlier, scene = before
    return not scene.choices and progress.waits_at(earlier, scene.step.id)


def _takes_up(visit: Visit, progress: Progress, lesson: Lesson, index: int) -> bool:
    """Is this opening a side lesson, or a finished one again? The path's first step isn't: a host's link opens it."""
    if progress.has(lesson):
        return not index and lesson not in guests_path(visit, lesson.game)[:1]
    return len(progress.unsolved(lesson)) == len(lesson.scenes) and lesson in side_lessons(visit, lesson.game)


def after_step(visit: Visit, places: Places, lesson: Lesson, index: int, picked: Choice | None) -> Places:
    """A step that asks nothing is solved once the one before it is. Merely opening any other step seldom counts."""
    progress, steps = places.games[lesson.game].lessons, [scene.step.id for scene in lesson.scenes]
    step, tonight = steps[index], str(visit.tonight_for(lesson.game) or "")
    watched = not lesson.scenes[index].choices and (not index or progress.has_solved(lesson, steps[index - 1]))
    arrived = _walked_on(visit, progress, lesson, index) or _takes_up(visit, progress, lesson, index)
    before = step_before(visit, lesson, index)
    in_turn = index or not before or progress.has(before[0])  # a look at a later lesson's first step moves no place
    acted = picked or arrived or (watched and in_turn and not progress.has_solved(lesson, step))
    if picked and picked.goal:
        ahead = [later for later in steps[index + 1 :] if progress.has(lesson) or later in progress.unsolved(lesson)]
        progress = progress.placed(lesson, ahead[0] if ahead else step, tonight, waiting=bool(ahead))
    elif acted or (index and not progress.at and not progress.has(lesson)):
        progress = progress.placed(lesson, step, tonight, waiting=True)
    if watched or (picked and picked.goal):
        progress = progress.with_solved(lesson, step)
    return (places.worked_on(lesson.game, "lessons") if acted else places).changed(lesson.game, lessons=progress)


def after_closing(places: Places, lesson: Lesson) -> Places:
    """The closing page follows a last step that asks nothing."""
    progress, last = places.games[lesson.game].lessons, lesson.scenes[-1]
    if last.choices or not progress.waits_at(lesson, last.step.id):
        return places
    return places.changed(lesson.game, lessons=replace(progress, waiting=False))
