"""The one reader of users' and authors' TOML.

`tomllib` takes time and memory by the square of a key's parts, and recurses into brackets. So a text's outline is
measured first, in one pass.
"""

import re
import tomllib
from itertools import accumulate
from pathlib import Path
from typing import Any

from explainer.engine.faults import FaultError, located
from explainer.text.files import read_text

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

POSITION = re.compile(r"\(at line (\d+), column (\d+)\)$")  # before Python 3.14, only tomllib's message has it


def _refuse_costly(source: str) -> None:
    outline = QUOTED_OR_COMMENT.sub(lambda found: "\n" * found[0].count("\n"), source)

    def line(found: re.Match[str]) -> int:
        return outline.count("\n", 0, found.start()) + 1

    if found := LONG_KEY.search(outline):
        raise FaultError("dotted", {"line": line(found), "most": MAX_DEPTH})
    if found := LONG_NUMBER.search(outline):
        raise FaultError("digits", {"line": line(found)})
    brackets = re.findall(r"[][{}]", outline)
    if any(depth > MAX_DEPTH for depth in accumulate(1 if bracket in "[{" else -1 for bracket in brackets)):
        raise FaultError("nested")
    if sum(map(outline.count, "=,.[")) > MAX_MARKS:
        raise FaultError("crowded", {"most": MAX_MARKS})


def parse_toml(source: str) -> dict[str, Any]:
    """Raises FaultError."""
    _refuse_costly(source)
    try:
        return tomllib.loads(source)
    except tomllib.TOMLDecodeError as error:
        if not (at := POSITION.search(str(error))):
            raise FaultError("toml_end") from error
        twice = str(error).startswith("Cannot ")
        raise FaultError("toml_twice" if twice else "toml", {"line": int(at[1]), "column": int(at[2])}) from error


def read_toml(path: Path) -> dict[str, Any]:
    with located(path):
        return parse_toml(read_text(path))
