"""Faults in the lesson for a whole table: a caption that is false at that table, or too long a talk."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from explainer.authoring.checks.unplayed import unplayed
from explainer.engine.faults import FaultError
from explainer.engine.tonight import Tonight
from explainer.games.module import AnyModule
from explainer.teaching.lessons.library import Lesson
from explainer.teaching.slides import captions_file, load_slides, running_order, seconds
from explainer.text.faults import in_english


def slide_faults(
    game: AnyModule, tonight: Tonight, dealt: Mapping[str, Lesson], content: Path, scenarios: Path
) -> Iterator[str]:
    path = running_order(game.id, scenarios)
    try:
        shown = load_slides(game, tonight, dealt, content, scenarios)
    except FaultError as fault:
        yield in_english(fault)
        return
    seated = next((slide for slide in shown if "seats" in slide.zones), None)
    for slide in shown:
        where = f"{path}: slide {slide.id!r}"
        yield from (f"{where}: there is no zone {zone!r}" for zone in slide.zones if zone not in game.table.zones)
        if seated and "seats" in slide.zones and slide.moment.scene.deal != seated.moment.scene.deal:
            yield f"{where} shows the seats of another deal than slide {seated.id!r}"
        if slide.phase not in (phase.id for phase in tonight.phases):
            yield f"{where} marks the phase {slide.phase}, which {tonight} skips"
        for lang, caption in slide.captions.items():
            for cause in unplayed(caption.text, lang, tonight, caption.fitted_to & tonight.choices):
                yield f"{captions_file(game.id, lang, content)}: slide {slide.id!r} {cause}"
        for rule in slide.teaches:
            if rule in tonight.dropped:
                yield f"{where} teaches {rule}, which doesn't occur at {tonight}"
            for lang, caption in slide.captions.items():
                if (choice := tonight.replaced.get(rule)) and choice not in caption.fitted_to:
                    file = captions_file(game.id, lang, content)
                    yield f"{file}: slide {slide.id!r} teaches {rule}, but has no line for {choice}"
    if (taken := seconds(shown)) > game.present_minutes * 60:
        yield f"{path}: the slides take {taken} seconds at {tonight}, more than {game.present_minutes} minutes"
