"""Authors' files (lessons, scenarios, strings, box files), in whatever encoding their editor chose."""

import json
import unicodedata
from contextlib import suppress
from pathlib import Path

MAX_BYTES = 1024 * 1024


class UnreadableError(ValueError):
    pass


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise UnreadableError(f"can't be read: {error.strerror}") from error
    if len(data) > MAX_BYTES:
        raise UnreadableError("is larger than 1 MB")
    for encoding in (json.detect_encoding(data), "cp949"):  # the first goes by a BOM, or by UTF-16's zero bytes
        with suppress(UnicodeError):
            text = data.decode(encoding).replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ")
            return unicodedata.normalize("NFC", text)
    raise UnreadableError("is not text in UTF-8, UTF-16 or CP949")
