"""`explainer check`: replays every lesson, and checks texts, ids and links. Each fault names its file and cause."""

import re
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from explainer.catalog import GAMES, AnyGame
from explainer.engine import SetupError
from explainer.pages.learn.step import choice_offers
from explainer.pages.tables import TABLES, draw_table
from explainer.teaching.lessons.library import Lesson, load_lesson, scenario_files
from explainer.teaching.lessons.replay import rules_met
from explainer.teaching.lessons.scenario import LessonError
from explainer.text.files import UnreadableError, read_text
from explainer.text.folders import CONTENT, SCENARIOS
from explainer.text.markdown import links, plain, sections
from explainer.text.narration import Narrator
from explainer.text.strings import LANGUAGES, PLACEHOLDER, Words, fill, flattened, string_files
from explainer.web import options
from explainer.widgets.taps import Taps

CORE_MINUTES = {"belratti": 5, "frenzy": 10}
STRAY_MARKDOWN = re.compile(r"\*\*|__|\]\(|[{}]|`")


def _placeholders(value: Any) -> list[set[str]]:
    return [
        {found[1] for found in PLACEHOLDER.finditer(str(text))}
        for text in (value if isinstance(value, list) else [value])
    ]


def _string_faults(content: Path) -> Iterator[str]:
    strings: dict[str, dict[str, tuple[Path, Any]]] = {lang: {} for lang in LANGUAGES}
    for lang in LANGUAGES:
        for prefix, path in string_files(content / lang):
            try:
                strings[lang] |= {
                    key: (path, value) for key, value in flattened(tomllib.loads(read_text(path)), prefix)
                }
            except (UnreadableError, tomllib.TOMLDecodeError) as error:
                yield f"{path}: {error}"
                return
    for lang in LANGUAGES:
        other = Words(lang).other.lang
        for key, (path, value) in strings[lang].items():
            twin = content / other / path.relative_to(content / lang)
            game = GAMES.get(key.split(".")[0])
            if not strings[other].get(key, (twin, ""))[1]:
                yield f"{twin}: missing translation of {key}"
            elif lang < other and _placeholders(value) != _placeholders(strings[other][key][1]):
                yield f"{twin}: {key} does not have the same placeholders as in {path}"
            if game and ".guide." in key and key.endswith(".rule") and value not in game.rulebook.ids:
                yield f"{path}: {key} names the unknown rule {value!r}"


def _prose_faults(path: Path, source: str, game: AnyGame) -> Iterator[str]:
    for link in links(source):
        if link.removeprefix("#") not in game.rulebook.ids or not link.startswith("#"):
            yield f"{path}: dead link {link!r}: links go to rules, as in (#{game.rulebook.ids[1]})"
    if stray := STRAY_MARKDOWN.search(words := plain(source)):
        yield f"{path}: stray Markdown near {words[max(0, stray.start() - 20) : stray.end() + 20]!r}"


def _rules_faults(game: AnyGame, content: Path) -> Iterator[str]:
    orders = []
    for lang in LANGUAGES:
        path = content / lang / game.id / "rules.md"
        try:
            found = sections(read_text(path))
        except UnreadableError as error:
            yield f"{path}: {error}"
            continue
        orders.append([section.id for section in found])
        written = {section.id for section in found if section.body}
        wanted = ("title", "summary", *game.rulebook.ids)
        yield from (f"{path}: missing translation of {{#{name}}}" for name in wanted if name not in written)
        for section in found:
            if section.id not in wanted and not section.id.startswith("part."):
                yield f"{path}: unknown id {section.id!r} on the heading {section.title!r}"
            try:
                yield from _prose_faults(path, fill(section.body, game.figures), game)
            except KeyError as error:
                yield f"{path}: unknown placeholder {error} under {{#{section.id}}}"
        if orders[-1] != orders[0] or len(set(orders[-1])) != len(found):
            yield f"{path}: the ids must each stand once, in the same order as in the other language"


def _table_faults(lesson: Lesson, game: AnyGame) -> Iterator[str]:
    table = TABLES[game.id]
    for index, scene in enumerate(lesson.scenes):
        where = f"{lesson.scenario.path}: step {scene.step.id!r}"
        for used, known in ((scene.step.zones or (), table.ZONES), (scene.step.conceal, table.CONCEALABLE)):
            yield from (f"{where}: {name!r} is not one of {', '.join(known)}" for name in used if name not in known)
        offers = choice_offers(lesson, index, "en", lambda choice: {"href": choice})
        paths = [offer.path for offer in offers]
        if any(a is not b and b[: len(a)] == a for a in paths for b in paths):
            yield f"{where}: two options are made by the same taps"
        for held in dict.fromkeys(path[:depth] for path in paths for depth in range(len(path))):
            taps = Taps(offers, held, lambda path: {"href": "held"}, eager=True)
            if sum(path[: len(held)] == held for path in paths) > 1 or not held:
                try:
                    draw_table(
                        Narrator(Words("en"), game.id), game.view(scene.state, scene.seat), taps, zones=scene.step.zones
                    )
                except KeyError as error:
                    yield f"{where}: an option taps something that the step's zones don't show ({error})"


def _lesson_faults(lesson: Lesson, game: AnyGame) -> Iterator[str]:
    asked = {scene.step.rule for scene in lesson.scenes if scene.choices} & game.rulebook.unraised
    for rule in lesson.scenario.teaches:
        if rule not in rules_met(lesson.scenes) | asked:
            cause = (
                "no question is about it"
                if rule in game.rulebook.unraised
                else "its replay neither raises nor refuses it"
            )
            yield f"{lesson.scenario.path}: teaches {rule}, but {cause}"
    for text in lesson.texts.values():
        for source in (text.blurb, *(part for step in text.steps for part in (step.prompt, *step.replies.values()))):
            yield from _prose_faults(text.path, source, game)
    yield from _table_faults(lesson, game)


def _course_faults(game: AnyGame, content: Path, scenarios: Path) -> Iterator[str]:
    files, lessons = scenario_files(game.id, scenarios), []
    for path in files:
        try:
            lessons.append(load_lesson(path, game.id, content))
            yield from _lesson_faults(lessons[-1], game)
        except LessonError as error:
            yield str(error)
    names = [path.stem[3:] for path in files]
    yield from (f"{path}: another lesson has the same id" for path in files if names.count(path.stem[3:]) > 1)
    texts = sorted(content.glob(f"*/{game.id}/lessons/*.md"))
    yield from (f"{path}: there is no scenario for this text" for path in texts if path.stem not in names)
    if len(lessons) == len(files):
        folder = scenarios / game.id
        taught = {rule for lesson in lessons for rule in lesson.scenario.teaches}
        shown = {phase for lesson in lessons for phase in lesson.scenario.phases}
        yield from (f"{folder}: no lesson teaches {rule}" for rule in game.rulebook.ids if rule not in taught)
        yield from (f"{folder}: no lesson shows the phase {p.id}" for p in game.phases if p.id not in shown)
        seconds = sum(lesson.seconds for lesson in lessons if lesson.scenario.core)
        if seconds > CORE_MINUTES[game.id] * 60:
            yield f"{folder}: the core path takes {seconds} seconds, more than {CORE_MINUTES[game.id]} minutes"


def faults(content: Path = CONTENT, scenarios: Path = SCENARIOS) -> list[str]:
    found = list(_string_faults(content))
    for game in GAMES.values():
        found += _rules_faults(game, content)
        try:
            found += _course_faults(game, content, scenarios)
        except (KeyError, UnreadableError, tomllib.TOMLDecodeError) as error:
            found.append(f"{scenarios / game.id}: its lessons can't be drawn, for a fault in the strings: {error}")
    try:
        options.box()
    except SetupError as error:
        found.append(str(error))
    return list(dict.fromkeys(found))


def run_check() -> int:
    found = faults()
    lessons = sum(len(scenario_files(game)) for game in GAMES)
    rules = sum(len(game.rulebook.ids) for game in GAMES.values())
    print(
        "\n".join(found) or f"No faults in {lessons} lessons and {rules} rules, in both languages, or in the box file."
    )
    return 1 if found else 0
