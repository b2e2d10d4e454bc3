"""A link as it comes out of a chat app: escaped once too often, or with the rest of the sentence stuck to its end."""

import re
from urllib.parse import parse_qsl

FREE_TEXT = ("q",)  # what someone typed, whose punctuation and Korean are their own
SPACED = ("hold", "tried")  # several ids, with spaces between them
OPEN_ENDED = ("tonight", "table", "seed", "answers")  # the start of one of these can pass for a whole one
# A page that lacks one of these shows something else.
WEIGHTY = ("tonight=", "sheet=", "interim=", "play=", "taps=", "box=")

AMPERSAND = re.compile(r"&(?:(?:amp|#0*38|#x0*26)(?:;|%3B))+|(?:\\|%5C)u0026", re.IGNORECASE)
TRACKER = re.compile(r"utm_\w+|fbclid|gclid|igshid")
UNSEEN = re.compile(r"[\\\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]")  # and Markdown's backslash
VALUE = re.compile(r"(?:[A-Za-z0-9_.:+-]|,(?=[0-9]))*")
SPACED_VALUE = re.compile(r"[A-Za-z0-9_.:+ -]*")
UNFINISHED = re.compile(r"\.\.|…|[^\w\s?)\]>][A-Za-z0-9]")  # an ellipsis, or a stray sign with more of the value
PATH = re.compile(r"([A-Za-z]*)[^A-Za-z0-9]*")


def without_tail(name: str, value: str) -> str:
    """The value that ends a link, without what followed the link.

    Signs that the link was cut short are left on: a last "-", and what is UNFINISHED in an open-ended value.
    """
    if name in FREE_TEXT:
        return value
    seen = UNSEEN.sub("", value).strip()
    found = (SPACED_VALUE if name in SPACED else VALUE).match(seen)
    kept = found[0].rstrip("._: ") if found else ""
    return value if not kept or (name in OPEN_ENDED and UNFINISHED.match(seen, len(kept))) else kept


def link_params(query: str) -> dict[str, str]:
    pairs = [pair for pair in parse_qsl(AMPERSAND.sub("&", query)) if not TRACKER.fullmatch(pair[0])]
    pairs[-1:] = [(name, without_tail(name, value)) for name, value in pairs[-1:]]
    return {UNSEEN.sub("", name): value if name in FREE_TEXT else UNSEEN.sub("", value) for name, value in pairs}


def is_cut_short(query: str) -> bool:
    """Does it stop in the name of a parameter that matters, before any of the value?"""
    last = AMPERSAND.sub("&", query).rpartition("&")[2].rstrip(".")
    return bool(last) and any(name.startswith(last) for name in WEIGHTY)


def link_path(path: str) -> str:
    """A page's name without capitals, a last slash, or what followed the link. Any other path is left as it is."""
    found = PATH.fullmatch(path)
    return found[1].lower() if found else path
