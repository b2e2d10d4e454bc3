"""The terminal of whoever runs the command: its language, and what it can show."""

import io
import locale
import os
import re
import sys
from contextlib import suppress

KOREAN = re.compile(r"ko(rean)?(?![a-z])", re.IGNORECASE)  # ko_KR.UTF-8, or Windows' Korean_Korea


def can_show(text: str) -> bool:
    encoding = getattr(sys.stdout, "encoding", None) or "utf-8"
    return text.encode(encoding, "ignore").decode(encoding) == text


def terminal_language() -> str:
    """The environment's, or else the system's. English where the output can't hold Hangul."""
    name = os.environ.get("LC_ALL") or os.environ.get("LC_MESSAGES") or os.environ.get("LANG")
    with suppress(ValueError):  # a locale that Python has no name for
        name = name or locale.getlocale()[0]
    return "ko" if KOREAN.match(name or "") and can_show("가") else "en"


def escape_what_cannot_be_shown() -> None:
    """From now on, printing a letter that the output's encoding lacks is no error."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
