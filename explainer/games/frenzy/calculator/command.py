"""`explainer score`: a sheet from a file, standard input or a link, and its result on standard output."""

import json
import sys
from pathlib import Path
from typing import Literal, TextIO

from explainer.games.frenzy.calculator.entry import opening, unanswered
from explainer.games.frenzy.calculator.entry.address import from_params
from explainer.games.frenzy.calculator.entry.calculator_state import CalculatorState
from explainer.games.frenzy.calculator.entry.labels import missing_label
from explainer.games.frenzy.calculator.entry.screens import NeedsScreen
from explainer.games.frenzy.calculator.report.explanations import display_names
from explainer.games.frenzy.calculator.report.export import as_result_data, as_terminal_text
from explainer.games.frenzy.calculator.sheet import MAX_BYTES, Sheet
from explainer.games.frenzy.calculator.sheet.errors import SheetError, shown
from explainer.games.frenzy.calculator.sheet.json_text import file_text
from explainer.games.frenzy.calculator.sheet.link import is_link, link_parts, to_link
from explainer.text.files import decode
from explainer.text.strings import Words

BAD_INPUT = 2
MAX_PATH_SHOWN = 300
PLAIN_SIGNS = {"−": "-", "×": "x", "÷": "/", "›": ">", "“": '"', "”": '"', "…": "...", "·": "/"}


def _file_bytes(source: str) -> bytes:
    """At most one byte past the limit, which is enough to refuse the file."""
    path, name = Path(source), shown(source, MAX_PATH_SHOWN)
    try:
        if source == "-":
            return sys.stdin.buffer.read(MAX_BYTES + 1) if sys.stdin else b""
        if source and path.is_dir():
            raise SheetError("folder", path=name)
        if not source or not path.exists():
            raise SheetError("no_file", path=name)
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise SheetError("unreadable", path=name) from error


def _finished(state: CalculatorState, missing: list[unanswered.Missing], t: Words, cause: str) -> Sheet:
    if missing:
        names = display_names(state.sheet, t, state.draft.numbers)
        raise SheetError(cause, missing=" · ".join(missing_label(each, names, t) for each in missing))
    return state.sheet


def _linked(link: str, t: Words) -> Sheet:
    state = from_params(link_parts(link), Sheet())
    return _finished(state, unanswered.for_final(state), t, "link_unfinished")


def _load(source: str, t: Words) -> tuple[Sheet, str]:
    """The sheet, and the name of its file's encoding if that is a guess."""
    if is_link(source):
        return _linked(source, t), ""
    data = _file_bytes(source)
    text = file_text(data)
    if text.lstrip().startswith(("http://", "https://")):
        return _linked(text, t), ""
    state = opening.from_file(data)
    # In a file, empty needs are given: that customer needs nothing.
    missing = [each for each in unanswered.for_final(state) if not isinstance(each.screen, NeedsScreen)]
    return _finished(state, missing, t, "blank"), decode(data).guess


def _fitted(text: str, stream: TextIO) -> str:
    """The text as far as the stream's encoding can show it."""
    encoding = stream.encoding or "utf-8"
    plain = {ord(sign): spelt for sign, spelt in PLAIN_SIGNS.items() if not sign.encode(encoding, "ignore")}
    return text.translate(plain).encode(encoding, "replace").decode(encoding)


def run_score(source: str, output: Literal["text", "json", "link"], lang: str, site: str) -> int:
    """Returns the exit status. A link is only read, never fetched."""
    t = Words(lang)
    try:
        sheet, guess = _load(source, t)
    except SheetError as error:
        print(_fitted(error.message(t), sys.stderr), file=sys.stderr)
        return BAD_INPUT
    if guess:
        print(_fitted(t("ui.guessed_encoding", encoding=guess), sys.stderr), file=sys.stderr)
    if output == "json":
        is_utf8 = (sys.stdout.encoding or "utf-8").lower() in ("utf-8", "utf8")
        print(json.dumps(as_result_data(sheet), ensure_ascii=not is_utf8, indent=2))
    elif output == "link":
        print(to_link(sheet, site, lang))
    else:
        print(_fitted(as_terminal_text(sheet, t), sys.stdout))
    return 0
