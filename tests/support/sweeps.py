"""How much of a long sweep to run: `python run.py test all` runs it whole, and the shorter runs take a sample."""

import math
import os
from random import Random

SIZE = os.environ.get("EXPLAINER_TESTS") or "usual"
SHARE = {"quick": 1 / 16, "usual": 1 / 4, "all": 1}[SIZE]
QUICK, ALL = SIZE == "quick", SIZE == "all"


def rounds(count):
    """How many of a test's random tries to make."""
    return math.ceil(count * SHARE)


def sweep(cases, quick=None, usual=None):
    """The cases in their order. A shorter run always takes the same few: its share, or as many as are named for it."""
    cases = list(cases)
    count = {"quick": quick, "usual": usual}.get(SIZE) or rounds(len(cases))
    return [cases[index] for index in sorted(Random(0).sample(range(len(cases)), min(count, len(cases))))]


def each(cases):
    """For cases that each guard against another fault. Only a quick run leaves any out."""
    return sweep(cases) if QUICK else list(cases)
