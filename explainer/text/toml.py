"""The one reader of users' and authors' TOML.

`tomllib` takes time and memory by the square of a key's parts, and recurses into brackets. So a text's outline is
measured first, in one pass.
"""

import re
import tomllib
from itertools import accumulate
from typing import Any

from explainer.text.files import UnreadableError

MAX_DEPTH = 16  # parts of a key, and brackets inside each other
MAX_MARKS = 20_000  # about one for each value and each part of a key; a box file has under 1,000
MAX_DIGITS = 1000

# Each of these matches even when it is never closed, so that the scan stays linear.
QUOTED_OR_COMMENT = re.compile(
    r'"""(?:[^"\\]++|\\[\s\S]|"(?!""))*+"{0,5}'
    r"|'''(?:[^']++|'(?!''))*+'{0,5}"
    r'|"(?:[^"\\\n]++|\\.)*+"?'
    r"|'[^'\n]*+'?"
    r"|#.*"
)
LONG_KEY = re.compile(rf"\.(?:[^.,=\n]*+\.){{{MAX_DEPTH - 1}}}")
LONG_NUMBER = re.compile(rf"\b\d\w{{{MAX_DIGITS}}}")


class TomlError(UnreadableError):
    """The text is no TOML, or would cost too much to read."""


def _refuse_costly(source: str) -> None:
    outline = QUOTED_OR_COMMENT.sub(lambda found: "\n" * found[0].count("\n"), source)

    def line(found: re.Match[str]) -> int:
        return outline.count("\n", 0, found.start()) + 1

    if found := LONG_KEY.search(outline):
        raise TomlError(f"the name at line {line(found)} has more than {MAX_DEPTH} dotted parts")
    if found := LONG_NUMBER.search(outline):
        raise TomlError(f"the number at line {line(found)} has too many digits")
    brackets = re.findall(r"[][{}]", outline)
    if any(depth > MAX_DEPTH for depth in accumulate(1 if bracket in "[{" else -1 for bracket in brackets)):
        raise TomlError(f"has more than {MAX_DEPTH} brackets inside each other")
    if sum(map(outline.count, "=,.[")) > MAX_MARKS:
        raise TomlError(f"has more than {MAX_MARKS} names and values")


def parse_toml(source: str) -> dict[str, Any]:
    """Raises TomlError."""
    _refuse_costly(source)
    try:
        return tomllib.loads(source)
    except tomllib.TOMLDecodeError as error:
        raise TomlError(error) from error
