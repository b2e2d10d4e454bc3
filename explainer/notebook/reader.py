"""The chapters: one for each phase, with a table of contents. The address holds the chapter, lesson and step."""

from collections.abc import Sequence
from dataclasses import dataclass

import streamlit as st

from explainer.engine.tonight import Tonight
from explainer.games.module import AnyModule
from explainer.notebook import address
from explainer.notebook.address import Changes
from explainer.notebook.drawing import literal
from explainer.notebook.settings import tonight_picker
from explainer.notebook.step import AFRESH, show_step
from explainer.teaching.chapters import Chapter, LessonStep, chapters, steps_of, tonight_for
from explainer.teaching.lessons.library import lessons, redirect
from explainer.text.narration import Narrator
from explainer.text.strings import Words
from explainer.ui.html import h


@dataclass(frozen=True)
class Place:
    chapter: Chapter
    step: LessonStep

    @property
    def changes(self) -> Changes:
        tonight, usual = self.chapter.tonight, Tonight.usual(self.chapter.tonight.rules)
        place = {"chapter": self.chapter.phase.id, "lesson": self.step.lesson.id, "step": self.step.scene.step.id}
        return {"game": tonight.game, **place} | ({} if tonight == usual else {"tonight": str(tonight)})

    @property
    def on_the_side(self) -> bool:
        return self.step not in self.chapter.steps

    @property
    def neighbours(self) -> Sequence[LessonStep]:
        """The chapter's own steps, or those of its side lesson."""
        return steps_of([self.step.lesson]) if self.on_the_side else self.chapter.steps


def _places(chapter: Chapter) -> list[Place]:
    return [Place(chapter, step) for step in (*chapter.steps, *steps_of(chapter.side_lessons))]


def _tonight(game: AnyModule) -> Tonight:
    """The address's settings. Without any, the basic game, unless the lesson asked for needs others."""
    lesson = lessons(game).get(address.param("lesson"))
    return address.tonight() or (tonight_for(lesson) if lesson else Tonight.usual(game.rules))


def _place(book: Sequence[Chapter], tonight: Tonight) -> tuple[Place, str]:
    """Where the address leads, and which part of it could not be followed."""
    game = address.game()
    phase, lesson, step = (address.param(name) for name in ("chapter", "lesson", "step"))
    named_first = sorted(book, key=lambda chapter: chapter.phase.id != phase)
    start = Place(named_first[0], named_first[0].steps[0])
    if not lesson:
        return start, "chapter" if phase not in ("", start.chapter.phase.id) else ""
    places = [place for chapter in named_first for place in _places(chapter)]
    own = [place for place in places if place.step.lesson.id == lesson]
    if found := [place for place in own if place.step.scene.step.id == step]:
        return found[0], ""
    moved = redirect(game, tonight, lesson, step) if step or not own else None
    if moved and (found := [place for place in places if place.step == LessonStep(*moved)]):
        return found[0], ""
    if own:
        first = min(own, key=lambda place: (place.step.index, place.step.phase != place.chapter.phase.id))
        return first, "step" if step else ""
    return start, "not_tonight" if lesson in lessons(game) else "lesson"


def _beside(book: Sequence[Chapter], place: Place) -> tuple[Place | None, Place | None]:
    """The places before and after. A side lesson lies between its chapter and the next."""
    main = [Place(chapter, step) for chapter in book for step in chapter.steps]
    if place.on_the_side:
        end = main.index(Place(place.chapter, place.chapter.steps[-1])) + 1
        main[end:end] = [Place(place.chapter, step) for step in place.neighbours]
    padded, index = [None, *main, None], main.index(place)
    return padded[index], padded[index + 2]


def _with_settings(here: Place, tonight: Tonight) -> Changes:
    """The same step under other settings or, where it doesn't occur, the start of its chapter or of the game."""
    book, wanted = chapters(address.game(), tonight), here.changes
    chapter = next((one for one in book if one.phase == here.chapter.phase), book[0])
    places = _places(chapter)
    same = (place for place in places if all(place.changes[name] == wanted[name] for name in ("lesson", "step")))
    return {**AFRESH, **next(same, places[0]).changes, "tonight": tonight}


def _contents(words: Narrator, book: Sequence[Chapter], here: Place) -> None:
    """The chapters, and the side lessons of the one that is open."""
    places, titles = {}, {}
    for number, chapter in enumerate(book, 1):
        phase = chapter.phase.id
        places[phase] = Place(chapter, chapter.steps[0])
        titles[phase] = f"**{literal(f'{number}. ' + words.say(f'phase.{phase}.title'))}**"
        for lesson in chapter.side_lessons if chapter == here.chapter else ():
            places[f"{phase}/{lesson.id}"] = Place(chapter, LessonStep(lesson, 0))
            titles[f"{phase}/{lesson.id}"] = literal(lesson.texts[words.t.lang].title)
    current = here.chapter.phase.id + (f"/{here.step.lesson.id}" if here.on_the_side else "")
    binding = address.bound("contents", current, lambda entry: {**AFRESH, **places[entry].changes})
    title = words.t("ui.contents")
    st.radio(title, titles, format_func=titles.__getitem__, label_visibility="collapsed", width="stretch", **binding)


def _heading(words: Narrator, book: Sequence[Chapter], place: Place) -> None:
    t, steps = words.t, place.neighbours
    title = f"{book.index(place.chapter) + 1}. {words.say(f'phase.{place.chapter.phase.id}.title')}"
    about = [place.step.lesson.texts[t.lang].title] if place.on_the_side else []
    about.append(t("ui.step_place", n=steps.index(place.step) + 1, of=len(steps)))
    st.html(str(h("header.heading", h("h1", title), h("p", " · ".join(about)))))


@st.fragment
def reader(t: Words) -> None:
    game = address.game()
    tonight = _tonight(game)
    words, book = game.narrator(t, tonight=tonight), chapters(game, tonight)
    place, fault = _place(book, tonight)
    with st.sidebar:
        tonight_picker(t, tonight, lambda changed: _with_settings(place, changed))
        _contents(words, book, place)
    with st.container():
        _heading(words, book, place)
        if fault:
            st.warning(t(f"notebook_frame.unknown.{fault}"))
    previous, following = (one.changes if one else None for one in _beside(book, place))
    show_step(words, place.step, previous, following, place.chapter)
