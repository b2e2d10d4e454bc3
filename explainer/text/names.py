"""The one rule for a player's name, wherever it is typed, pasted or read from a file or link."""

import unicodedata

MAX_NAME = 40  # characters
# Contacts apps wrap a name in these, and they would reorder the text around it.
DIRECTION_MARKS = "\u061c\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
INVISIBLE = "\u200b\u2060\ufeff"
READ_AT_MOST = 8 * MAX_NAME  # no letter is made of more than four code points, and composing a long text is slow


def _shown_as(letter: str) -> str:
    if unicodedata.category(letter) in ("Cc", "Cs", "Zl", "Zp"):
        return " " if letter.isspace() else ""
    return "" if letter in DIRECTION_MARKS + INVISIBLE else letter


def tidy_name(typed: str) -> str:
    """On one line, composed, and without unseen marks or outer spaces. It may still be longer than MAX_NAME."""
    return unicodedata.normalize("NFC", "".join(map(_shown_as, typed.strip()[:READ_AT_MOST]))).strip()


def fitted_name(typed: str) -> str:
    """As much of the tidy name as fits."""
    return tidy_name(typed)[:MAX_NAME].rstrip()
