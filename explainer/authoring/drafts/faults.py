"""What `explainer check` would say of a draft, from the same code, with each fault at its step."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import product

from explainer.authoring.checks.courses import table_faults, text_faults, untaught
from explainer.authoring.checks.paths import path_faults, tonights_to_walk
from explainer.authoring.drafts.cells import Cell, cells, scenario_of
from explainer.authoring.drafts.draft import LessonDraft
from explainer.authoring.drafts.passages import Passage, Place, markdown
from explainer.engine.faults import FaultError
from explainer.engine.tonight import Tonight
from explainer.teaching.lessons.library import Lesson, lessons, on_path, scenario_files
from explainer.teaching.lessons.replay import ReplayedStep
from explainer.teaching.lessons.scenario import Scenario
from explainer.teaching.lessons.text import LessonText, StepText, read_lesson_text
from explainer.text.strings import LANGUAGES

SOUND_TITLE = Passage(title="-", body="-")


@dataclass(frozen=True, slots=True)
class DraftFault:
    step: str  # its id; empty for the lesson as a whole
    lang: str  # of the text that it is in; empty for the scenario
    cause: FaultError  # without its file and step, which the notebook shows by where it puts the fault
    place: Place | None = None  # of the passage that it is in


def _fault(draft: LessonDraft, fault: FaultError, step: str = "") -> DraftFault:
    lang = next((lang for lang in LANGUAGES if fault.file == draft.text_path(lang)), "")
    return DraftFault(fault.step or step, lang, replace(fault, file=None, step=""))


def _read(
    draft: LessonDraft, lang: str, scenario: Scenario, scenes: tuple[ReplayedStep, ...], written: Iterable[Passage]
) -> list[DraftFault]:
    """Of one step's passages alone or, with no scene, of the title's."""
    source, step = markdown([SOUND_TITLE, *written] if scenes else written), scenes[0].step.id if scenes else ""
    try:
        text = read_lesson_text(draft.text_path(lang), draft.module, lang, scenario, scenes, source)
    except FaultError as error:
        return [_fault(draft, error, step)]
    return [_fault(draft, fault, step) for fault in text_faults(text, draft.module)]


def _text_faults(
    draft: LessonDraft, lang: str, scenario: Scenario, scenes: tuple[ReplayedStep, ...]
) -> list[DraftFault]:
    """The check stops at a text's first fault, so each passage is then read alone among sound stand-ins."""
    step, read = scenes[0].step.id if scenes else "", partial(_read, draft, lang, scenario, scenes)
    written = {p.place: p for p in draft.texts[lang] if p.step == step}
    if not (found := read(p for p in draft.texts[lang] if p.step == step)):
        return []
    sound = {place: replace(draft.text(lang, *place), title="-", body="-") for place in draft.places(step)}
    if read(sound.values()):
        return found
    placed = [
        replace(fault, place=place)
        for place in sound
        for fault in read(filter(None, (sound | {place: written.get(place)}).values()))
    ]
    return placed or found


def _table_faults(draft: LessonDraft, scenario: Scenario, scene: ReplayedStep) -> Iterator[DraftFault]:
    blank = StepText("", "", {choice.id: "-" for choice in scene.choices}, {}, frozenset())
    texts = {lang: LessonText(draft.text_path(lang), "", "", (blank,)) for lang in LANGUAGES}
    lesson = Lesson(draft.game, draft.id, draft.module, scenario, (scene,), texts)
    return (_fault(draft, fault) for fault in table_faults(lesson, draft.module))


def lesson_of(draft: LessonDraft, tonight: Tonight | None = None, replayed: tuple[Cell, ...] | None = None) -> Lesson:
    """As the site would load it from the draft's files. Raises FaultError."""
    tonight = tonight or Tonight.usual(draft.module.rules)
    scenario, replayed = scenario_of(draft, tonight, draft.fields), replayed or cells(draft, tonight)
    if error := next((cell.error for cell in replayed if cell.error), None):
        raise error
    scenes = tuple(cell.scene for cell in replayed if cell.scene)
    texts = {
        lang: read_lesson_text(draft.text_path(lang), draft.module, lang, scenario, scenes, markdown(draft.texts[lang]))
        for lang in LANGUAGES
    }
    return Lesson(draft.game, draft.id, draft.module, scenario, scenes, texts)


def faults(
    draft: LessonDraft, tonight: Tonight | None = None, replayed: tuple[Cell, ...] | None = None
) -> list[DraftFault]:
    """At one table, quickly enough for every edit. Pass `replayed` if the cells are at hand."""
    tonight = tonight or Tonight.usual(draft.module.rules)
    replayed = replayed or cells(draft, tonight)
    found = [_fault(draft, cell.error, cell.id) for cell in replayed if cell.error]
    if any(path.stem[3:] == draft.id and path.name != draft.scenario_path.name for path in scenario_files(draft.game)):
        found.append(DraftFault("", "", FaultError("same_id")))
    sound = tuple(cell.scene for cell in replayed if cell.scene and not cell.error)
    try:
        scenario = scenario_of(draft, tonight, draft.fields | {"step": [{"id": "any"}]})
        for scenes, lang in product([(), *zip(sound)], LANGUAGES):
            found += _text_faults(draft, lang, scenario, scenes)
        for scene in sound:
            found += _table_faults(draft, scenario, scene)
        if not scenario.tonight and not any(cell.error for cell in replayed):
            whole = Lesson(draft.game, draft.id, draft.module, scenario, sound, {})
            found += (_fault(draft, fault) for fault in untaught([whole], draft.module))
        if not found:  # what only the whole shows, such as steps out of order
            lesson_of(draft, tonight, replayed)
    except FaultError as error:
        found = [fault for fault in found if fault.cause != _fault(draft, error).cause] + [_fault(draft, error)]
    return list(dict.fromkeys(found))


def is_unwritten(draft: LessonDraft, fault: DraftFault) -> bool:
    """Whether it only says that a text has not been begun."""
    passage = draft.text(fault.lang, *fault.place) if fault.place else None
    return bool(passage and not passage.title and not passage.body)


def faults_for_every_tonight(draft: LessonDraft) -> list[DraftFault]:
    """Also those of each count and variant that `explainer check` walks. For a story this takes seconds."""
    if found := faults(draft):
        return found
    game, dealt = draft.module, [lesson_of(draft)]
    scenario = dealt[0].scenario
    for tonight in tonights_to_walk(game.rules):
        if scenario.unless & tonight.choices:
            continue
        if scenario.tonight:
            replayed = cells(draft, tonight)
            if found := faults(draft, tonight, replayed):
                return [replace(fault, cause=replace(fault.cause, tonight=tonight)) for fault in found]
            dealt.append(lesson_of(draft, tonight, replayed))
        if scenario.core or scenario.when & tonight.choices:
            path = on_path((lessons(game, tonight) | {draft.id: dealt[-1]}).values(), tonight)
            if found := [_fault(draft, fault) for fault in path_faults(path, tonight, game)]:
                return found
    return [_fault(draft, fault) for fault in untaught(dealt, game)]
