"""Long sweeps, which `python run.py test quick` samples and `python run.py test` runs whole."""

import math
import os
from random import Random

QUICK = os.environ.get("EXPLAINER_TESTS") == "quick"
QUICK_SHARE = 1 / 6


def rounds(count):
    """How many of a test's random tries to make."""
    return math.ceil(count * QUICK_SHARE) if QUICK else count


def sweep(cases, quick=None):
    """The cases in their order. A quick run always takes the same few: its share of them, or `quick` of them."""
    cases = list(cases)
    count = min(quick, len(cases)) if QUICK and quick else rounds(len(cases))
    return [cases[index] for index in sorted(Random(0).sample(range(len(cases)), count))]
