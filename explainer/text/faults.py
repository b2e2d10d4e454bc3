"""A fault as one line of plain text, from content/<lang>/faults.toml."""

from functools import cache
from typing import Any

from explainer.engine.faults import FaultError
from explainer.engine.tonight import spelled
from explainer.text.folders import CONTENT
from explainer.text.strings import Words, fill
from explainer.text.toml import read_toml

LONGEST_QUOTE = 80
NEVER_CUT = "known"  # the placeholder for a list of our own names


@cache
def _templates(lang: str) -> dict[str, Any]:
    """Read apart from the other strings, since the fault may be in one of their files."""
    return read_toml(CONTENT / lang / "faults.toml")


def _quoted(value: object) -> str:
    """Cut short, and with line breaks and control characters escaped."""
    text, half = str(value), LONGEST_QUOTE // 2
    return repr(text if len(text) <= LONGEST_QUOTE else f"{text[:half]}…{text[-half:]}")[1:-1]


def _worded(templates: dict[str, Any], fault: FaultError) -> str:
    places = [fill(templates["place"]["step"], {"name": _quoted(fault.step)})] if fault.step else []
    if tonight := fault.tonight:
        players = fill(templates["place"]["players"], {"n": tonight.players})
        places.append(", ".join((players, *(f"{name}.{spelled(value)}" for name, value in tonight.changed))))
    data = {name: value if name == NEVER_CUT else _quoted(value) for name, value in fault.data.items()}
    parts = (fault.file, " › ".join((*places, *map(_quoted, fault.where))), fill(templates[fault.key], data))
    return ": ".join(str(part) for part in parts if part)


def said(t: Words, fault: FaultError) -> str:
    """Its places, then its cause, which may quote the author."""
    try:
        return _worded(_templates(t.lang), fault)
    except (FaultError, KeyError):  # faults.toml is itself broken, or this is the offline copy, which leaves it out
        return str(fault)


def in_english(fault: FaultError) -> str:
    """For `explainer check` and the server's log."""
    return said(Words("en"), fault)
