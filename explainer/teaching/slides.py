"""The lesson for a whole table: moments of the lessons' own replay, with captions. See docs/author/lessons.md."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from explainer.engine.faults import FaultError, located
from explainer.engine.fields import Fields
from explainer.engine.moves import Event
from explainer.engine.tonight import Tonight
from explainer.teaching.course import AnyCourse
from explainer.teaching.lessons.conditions import fitted, lines_at, named_by_lines
from explainer.teaching.lessons.library import CACHED_TONIGHTS, Lesson, lessons
from explainer.teaching.lessons.playing_on import parse_move
from explainer.teaching.lessons.replay import ReplayedStep, run_moves
from explainer.teaching.lessons.text import quoted_values
from explainer.text.files import read_text
from explainer.text.folders import CONTENT, SCENARIOS
from explainer.text.markdown import Section, plain, sections
from explainer.text.strings import LANGUAGES, Words, fill, placeholders_checked
from explainer.text.toml import parse_toml

FIELDS = ("id", "step", "chosen", "seat", "play", "phase", "teaches", "zones")
WORDS_A_SECOND = 2.5  # English, aloud
SYLLABLES_A_SECOND = 5  # Korean, aloud
SECONDS_A_SLIDE = 2  # to press Next and watch the cards land
SPOKEN_SYLLABLE = re.compile(r"[가-힣\d]")

_parsed, _sections = lru_cache(maxsize=8)(parse_toml), lru_cache(maxsize=64)(sections)


@dataclass(frozen=True, slots=True)
class Moment:
    scene: ReplayedStep  # gives the seat, and the habits by which the table plays on
    before: Any
    state: Any
    events: tuple[Event, ...]


@dataclass(frozen=True, slots=True)
class Caption:
    title: str
    text: str  # Markdown
    fitted_to: frozenset[str]  # the choices that its lines' conditions name


@dataclass(frozen=True, slots=True)
class Slide:
    id: str
    phase: str
    teaches: tuple[str, ...]
    zones: tuple[str, ...]
    moment: Moment
    captions: Mapping[str, Caption]  # by language


def running_order(game: str, scenarios: Path = SCENARIOS) -> Path:
    return scenarios / game / "present" / "slides.toml"


def captions_file(game: str, lang: str, content: Path = CONTENT) -> Path:
    return content / lang / game / "present.md"


def _moment(fields: Fields, course: AnyCourse, dealt: Mapping[str, Lesson], last: Moment | None) -> Moment:
    if "step" in fields or not last:
        address = fields.get("step", str)
        lesson, _, step = address.partition("/")
        scene = next((one for one in dealt[lesson].scenes if one.step.id == step), None) if lesson in dealt else None
        if not scene:
            raise fields.fault("no_step", name=address)
        moment = Moment(scene, scene.previous, scene.state, scene.events)
        if scene.goal and fields.get("chosen", bool, False):
            moment = Moment(scene, scene.state, scene.goal.state, scene.goal.events)
    else:
        seat = fields.number("seat", 0, course.rules.players[0] - 1, last.scene.seat)
        moment = Moment(replace(last.scene, seat=seat), last.state, last.state, ())
    moves = map(parse_move, fields.many("play", str))
    state, events = run_moves(course.rules, moment.state, moves, moment.scene.step, moment.scene.seat)
    return replace(moment, state=state, events=moment.events + events)


def _caption(path: Path, section: Section, course: AnyCourse, lang: str, tonight: Tonight, moment: Moment) -> Caption:
    words = course.narrator(Words(lang), moment.scene.seat)
    with located(path, section.id), placeholders_checked():
        kept = lines_at(section.body, course.rules, tonight)
        text = fill(kept, quoted_values(kept, words, tonight.figures, moment.state))
    return Caption(section.title, text, named_by_lines(section.body))


def load_slides(
    course: AnyCourse,
    tonight: Tonight,
    dealt: Mapping[str, Lesson],
    content: Path = CONTENT,
    scenarios: Path = SCENARIOS,
) -> tuple[Slide, ...]:
    """`dealt` holds the lessons at that table. A game with no running order has no slides. Raises FaultError."""
    path, rules = running_order(course.id, scenarios), course.rules
    if not path.exists():
        return ()
    files = {lang: captions_file(course.id, lang, content) for lang in LANGUAGES}
    written = {lang: {one.id: one for one in _sections(read_text(file))} for lang, file in files.items()}
    found: list[Slide] = []
    with located(path, tonight=tonight):
        listed = [fitted(one, tonight) for one in Fields(_parsed(read_text(path)), ("slide",)).many("slide", dict)]
        for given in (one.fields for one in listed if one.occurs):
            fields = Fields(given, FIELDS, f"slide {given.get('id')!r}")
            name, moment = fields.get("id", str), _moment(fields, course, dealt, found[-1].moment if found else None)
            if lacking := [file for lang, file in files.items() if name not in written[lang]]:
                raise FaultError("no_caption", {"name": name}, lacking[0])
            captions = {
                lang: _caption(files[lang], written[lang][name], course, lang, tonight, moment) for lang in files
            }
            phase = fields.one_of("phase", [phase.id for phase in rules.phases], rules.phases[0].id)
            teaches = fields.many("teaches", str, rules.rulebook.ids)
            found.append(Slide(name, phase, teaches, fields.many("zones", str), moment, captions))
    return tuple(found)


@lru_cache(maxsize=CACHED_TONIGHTS)
def slides(course: AnyCourse, tonight: Tonight) -> tuple[Slide, ...]:
    return load_slides(course, tonight, lessons(course, tonight))


def seconds(shown: tuple[Slide, ...]) -> int:
    """With the captions read aloud in one language, whichever takes longer."""
    english, korean = (" ".join(plain(slide.captions[lang].text) for slide in shown) for lang in ("en", "ko"))
    spoken = max(len(english.split()) / WORDS_A_SECOND, len(SPOKEN_SYLLABLE.findall(korean)) / SYLLABLES_A_SECOND)
    return round(spoken) + len(shown) * SECONDS_A_SLIDE
