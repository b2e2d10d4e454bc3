"""A file's bytes to parsed JSON, however an editor saved it or a person typed it."""

import json
import re
from collections.abc import Iterable
from typing import Any

from explainer.engine.faults import FaultError
from explainer.games.frenzy.calculator.sheet import MAX_BYTES, MAX_CUSTOMERS, MAX_MEGABYTES, MAX_PLAYERS
from explainer.games.frenzy.calculator.sheet.errors import SheetError
from explainer.state import nested_json
from explainer.text.files import decode
from explainer.text.strings import LANGUAGES, Words

# Each of these matches even when it is never closed, or stops at the next quote, so that a scan stays linear.
STRING = r'"(?:[^"\\\n]|\\.)*+"?'
OTHER_QUOTES = r"""[“”][^“”"\n]*+[“”"]|['‘’][^'‘’"\n]*+['‘’]"""
COMMENT = r"//.*|/\*(?s:.*?)(?:\*/|\Z)|```(?i:json)?"  # and the fence round a sheet copied from a chat
LITERAL = r"\b(?ai:true|false|null|none)\b"
SIGNS = r"[^ -~\n][^ -~\n“”‘’]*+"
PLAIN = r"[ \n!#-&(-.0-@\[-^{-~]{16,}+|[A-Za-z_]{16,}+"  # skipped at once, which is quicker than trying each letter
SLIP = re.compile(
    rf"{STRING}|(?P<quoted>{OTHER_QUOTES})|(?P<comment>{COMMENT})|(?P<literal>{LITERAL})|(?P<signs>{SIGNS})|{PLAIN}"
)
LAST_COMMA = re.compile(rf"({STRING})|,(?=\s*+[\]}}])")

MAX_COMMAS = 10_000  # the fullest sheet has under 2,000; parsing a megabyte of entries takes seconds
MAX_SLIPS = 2 * MAX_COMMAS  # strings, comments and the like; what is wrong after these is reported, not mended

NARROW = {wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)} | dict.fromkeys(map(ord, "−–‐‑"), ord("-"))


class Numeral(str):
    """A number written without quotes, kept as written so that nothing is rounded or too long to convert."""


class JsonObject(dict[str, Any]):
    """A JSON object that remembers its repeated keys."""

    def __init__(self, pairs: Iterable[tuple[str, Any]]) -> None:
        self.pairs = list(pairs)
        super().__init__(self.pairs)


def is_blank(letter: str) -> bool:
    """A space of any width, or one of the invisible marks that come along with copied text."""
    return letter.isspace() or letter in "\u200b\u200e\u200f\u2060\ufeff"


def file_text(data: bytes) -> str:
    if len(data) > MAX_BYTES:
        raise SheetError("too_big", limit=MAX_MEGABYTES)
    try:
        return decode(data).text
    except FaultError as error:
        raise SheetError("encoding") from error


def _mended(slip: re.Match[str]) -> str:
    """The valid JSON for a common typing mistake. It is just as long, so that lines and columns stay true."""
    text = slip[0]
    match slip.lastgroup:
        case "quoted":
            return f'"{text[1:-1]}"'
        case "comment":
            return re.sub(".", " ", text)
        case "literal":
            return text.lower().replace("none", "null")
        case "signs":
            return text.translate({ord(sign): " " for sign in set(text) if is_blank(sign)} | NARROW)
    return text


def _is_exported_csv(text: str) -> bool:
    """Does it start with the headings of the calculator's CSV, even as a spreadsheet saves them again?"""
    headings = [cell.strip('"') for cell in re.split(r"[,;\t]", text[:100])[:2]]
    return any(headings == [Words(lang)(f"frenzy.sheet.label.{key}") for key in ("name", "rank")] for lang in LANGUAGES)


def parse(data: bytes) -> Any:
    text = re.sub(r"\r+\n?", "\n", file_text(data)).lstrip("\ufeff").rstrip("\0\x1a")
    if _is_exported_csv(text):
        raise SheetError("csv")
    if text.count(",") + text.count("，") > MAX_COMMAS:
        raise SheetError("too_many", players=MAX_PLAYERS, customers=MAX_CUSTOMERS)
    text = LAST_COMMA.sub(lambda found: found[1] or " ", SLIP.sub(_mended, text, MAX_SLIPS), MAX_SLIPS).rstrip()
    if not text:
        raise SheetError("empty")
    try:
        return nested_json.loads(
            text, object_pairs_hook=JsonObject, parse_int=Numeral, parse_float=Numeral, parse_constant=Numeral
        )
    except json.JSONDecodeError as error:
        cause = "json_ends" if error.pos >= len(text) else "json"
        raise SheetError(cause, line=error.lineno, column=error.colno) from error
    except RecursionError as error:
        raise SheetError("too_deep") from error
