"""Users' JSON, read only if it is shallow: in a browser, a stack overflow kills the worker before Python notices."""

import json
import re
from itertools import accumulate
from typing import Any

MAX_DEPTH = 100
ALL_BUT_BRACKETS = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]++', re.DOTALL)


def loads(text: str, **hooks: Any) -> Any:
    """As `json.loads`, but it raises RecursionError at the same depth everywhere."""
    depths = accumulate(1 if bracket in "[{" else -1 for bracket in ALL_BUT_BRACKETS.sub("", text))
    if any(depth > MAX_DEPTH for depth in depths):
        raise RecursionError(f"JSON nested more than {MAX_DEPTH} deep")
    return json.loads(text, **hooks)
