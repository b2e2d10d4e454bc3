"""Users' and authors' files as text, in whatever encoding their editor chose."""

import math
import re
import unicodedata
from dataclasses import dataclass
from pathlib import Path

from charset_normalizer import from_bytes

from explainer.engine.faults import FaultError, located

MAX_BYTES = 1024 * 1024
ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be", "cp949", "cp1252"]
GUESSES = {"cp949": "CP949", "cp1252": "Windows-1252"}  # as people know them
OPENING_FENCE = re.compile(r"\s*+(`{3,}+|~{3,}+)[ \t]*+\w*+[ \t]*+(?=\n)")


@dataclass(frozen=True, slots=True)
class Decoded:
    text: str
    encoding: str  # one of ENCODINGS

    @property
    def guess(self) -> str:
        """The encoding's name if it isn't Unicode, and so is a guess: the same bytes can be in either of GUESSES."""
        return GUESSES.get(self.encoding, "")


def decode(data: bytes) -> Decoded:
    """The text, and the encoding that it was read in.

    An encoding must fit every byte, but only the opening is judged for how much it looks like text. UTF-8 wins
    wherever it fits, since a title or a name may hold any symbol; full of NULs, it is UTF-16 with no BOM.
    """
    matches = from_bytes(
        data,
        cp_isolation=ENCODINGS,
        steps=1,
        chunk_size=20,  # bytes: as many as come before the first name in the most compact sheet
        threshold=math.inf,
        preemptive_behaviour=False,
    )
    match = min(matches, key=lambda match: match.encoding != "utf_8" or "\0" in str(match), default=None)
    if match is None:
        raise FaultError("binary")
    return Decoded(str(match), match.encoding)


def _read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise FaultError("closed", {"reason": error.strerror}) from error
    if len(data) > MAX_BYTES:
        raise FaultError("large")
    return data


def read_decoded(path: Path) -> Decoded:
    return decode(_read_bytes(path))


def tidied(text: str) -> str:
    """With plain line endings and spaces, and Hangul composed."""
    return unicodedata.normalize("NFC", text.replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " "))


def _unfenced(text: str) -> str:
    """Without the Markdown fence round a file that was copied from a chat. Its lines keep their numbers."""
    if not (opening := OPENING_FENCE.match(text)):
        return text
    return "\n" * opening[0].count("\n") + text[opening.end() :].rstrip().removesuffix(opening[1])


def written_text(data: bytes) -> str:
    """An author's file as they meant it, however it was saved or copied."""
    return _unfenced(tidied(decode(data).text))


def read_text(path: Path) -> str:
    with located(path):
        return written_text(_read_bytes(path))
