"""Statistics that the benchmarks share."""

import math
from collections.abc import Iterable


def percentile(values: Iterable[float], percent: float) -> float:
    """By nearest rank, so always one of the values."""
    ordered = sorted(values)
    return ordered[math.ceil(len(ordered) * percent / 100) - 1]
