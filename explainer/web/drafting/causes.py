"""The causes that the checks and the file readers give in English, in the visitor's language."""

import re

from explainer.text.strings import Words

COMMON = {  # the checks' causes that have a string under draft.fault
    "title": r"must start with '# Title'",
    "prompt": r"has text for the steps \[\], but the scenario has \['[^']*'\]$",
    "reply": r"has no text for \{#(?P<name>.*)\}",
    "choice": r"has no choice '(?P<name>.*)'",
    "placeholder": r"unknown placeholder '(?P<name>.*)'",
    "link": r"dead link '(?P<name>.*)': links",
    "stray": r"stray Markdown near (?P<name>.*)",
    "goal": r"options need exactly one goal",
    "rule": r"rule is missing",
    "phases": r"phases is missing",
    "refused": r'"(?P<name>[^"]*)" is refused by (?P<rule>\S+)',
    "option_refused": r"option '(?P<name>.*)' is refused by (?P<rule>[^,]+),",
    "option_legal": r"option '(?P<name>.*)' is legal,",
    "untaught": r"teaches (?P<rule>\S+), but its replay",
    "taps": r"two options are made by the same taps",
    "same_id": r"another lesson has the same id",
}


def said(t: Words, cause: object) -> str:
    """Plain text, which may quote the author."""
    for key, pattern in COMMON.items():
        if found := re.search(pattern, str(cause)):
            return t(f"draft.fault.{key}", **found.groupdict())
    return t("draft.fault.other", cause=cause)
