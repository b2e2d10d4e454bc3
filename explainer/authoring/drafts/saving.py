"""A draft from and to what people keep: a shipped lesson, three files, their archive, or one string."""

import io
import json
import re
import zipfile
import zlib
from collections.abc import Iterable, Mapping
from pathlib import Path, PurePosixPath

from explainer.authoring.drafts.draft import LessonDraft, Written
from explainer.authoring.drafts.passages import Passage, passages
from explainer.catalog import GAMES
from explainer.engine.faults import FaultError, located
from explainer.teaching.lessons.library import scenario_files
from explainer.text.files import MAX_BYTES, read_text, written_text
from explainer.text.folders import CONTENT
from explainer.text.strings import LANGUAGES
from explainer.text.toml import parse_toml

SCENARIO_NAME = re.compile(r"(\d\d)-([a-z0-9-]+)")  # its start, since a browser may add " (1)"
HANGUL = re.compile("[가-힣]")
FILES = 1 + len(LANGUAGES)


def _fields(name: str, source: str) -> Written:
    with located(Path(name)):
        return parse_toml(source)


def shipped(game: str, lesson_id: str) -> LessonDraft:
    path = next((path for path in scenario_files(game) if path.stem[3:] == lesson_id), None) if game in GAMES else None
    if not path:
        raise FaultError("no_lesson")
    texts = {lang: passages(read_text(CONTENT / lang / game / "lessons" / f"{lesson_id}.md")) for lang in LANGUAGES}
    return LessonDraft(game, int(path.stem[:2]), lesson_id, _fields(path.name, read_text(path)), texts)


def archive(draft: LessonDraft) -> bytes:
    """A ZIP to unpack over the repository. The same draft gives the same bytes."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as zipped:
        for path, text in draft.files().items():
            entry = zipfile.ZipInfo(path)
            entry.external_attr = 0o644 << 16
            zipped.writestr(entry, text, zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def _unzipped(name: str, data: bytes) -> list[tuple[str, bytes]]:
    if len(data) > FILES * MAX_BYTES:
        raise FaultError("too_big", {"name": name})
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as zipped:
            entries = [e for e in zipped.infolist() if re.search(r"(^|/)[^./][^/]*\.(toml|md)$", e.filename)]
            if len(entries) != FILES:
                raise FaultError("three_files")
            if any(entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for entry in entries):
                raise FaultError("unreadable", {"name": name})  # other methods unpack without a limit
            return [(entry.filename, zipped.open(entry).read(MAX_BYTES + 1)) for entry in entries]
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, UnicodeError) as error:
        raise FaultError("unreadable", {"name": name}) from error


def _text(name: str, data: bytes) -> str:
    if len(data) > MAX_BYTES:
        raise FaultError("too_big", {"name": name})
    try:
        return written_text(data)
    except FaultError as error:
        raise FaultError("unreadable", {"name": name}) from error


def _game(path: PurePosixPath, source: str, assumed: str | None) -> str:
    """By its folder, or the one that its first line names, or else the game with most of its phases and rules."""
    first_line = source.lstrip().partition("\n")[0]
    if named := next((g for g in GAMES if g == path.parent.name or first_line == f"# scenarios/{g}"), assumed):
        return named
    words = set(re.findall(r"[\w.]+", source))
    known = {game.id: {*game.rules.rulebook.ids, *(phase.id for phase in game.rules.phases)} for game in GAMES.values()}
    return max(known, key=lambda game: len(words & known[game]))


def opened(uploads: Iterable[tuple[str, bytes]], game: str | None = None) -> LessonDraft:
    """From names and bytes: the archive, or the three files. `game` is the one to assume when the files don't say."""
    files = [
        (PurePosixPath(name), _text(name, data))
        for upload in uploads
        for name, data in (_unzipped(*upload) if upload[0].lower().endswith(".zip") else [upload])
    ]
    scenarios = [file for file in files if file[0].suffix.lower() == ".toml"]
    if len(files) != FILES or len(scenarios) != 1:
        raise FaultError("three_files")
    path, source = scenarios[0]
    if not (named := SCENARIO_NAME.match(path.name)):
        raise FaultError("file_name")
    english, korean = sorted(
        (file for file in files if file not in scenarios),
        key=lambda file: ("ko" in file[0].parts or "ko" in file[0].name.split("."), len(HANGUL.findall(file[1]))),
    )
    fields = _fields(path.name, source)
    game = _game(path, source, game)
    return LessonDraft(game, int(named[1]), named[2], fields, {"ko": passages(korean[1]), "en": passages(english[1])})


def dumps(draft: LessonDraft) -> str:
    """One string, not yet compressed, from which `loads` makes an equal draft."""
    texts = {
        lang: [[p.step, p.reply, p.title, p.body, p.condition] for p in text] for lang, text in draft.texts.items()
    }
    scenario = draft.files()[draft.scenario_path.as_posix()]
    return json.dumps([draft.game, draft.number, draft.id, scenario, texts], ensure_ascii=False, separators=(",", ":"))


def loads(text: str) -> LessonDraft:
    """Raises FaultError."""
    try:
        match json.loads(text):
            case [str(game), int(number), str(lesson_id), str(scenario), Mapping() as written]:
                texts = {lang: tuple(Passage(*map(str, parts)) for parts in written[lang]) for lang in LANGUAGES}
                return LessonDraft(game, number, lesson_id, parse_toml(scenario), texts)
    except (ValueError, TypeError, KeyError, RecursionError) as error:
        raise FaultError("damaged") from error
    raise FaultError("damaged")
