"""A runner's form: rolling averages, and the attempts of the latest sitting."""

from collections.abc import Sequence

from game.games.obake.runs.history import Attempt

COUNTS = (5, 12)
BREAK_S = 30 * 60  # a longer break between two attempts ends a sitting


def average(times: Sequence[int], count: int) -> int | None:
    """Of the last `count` times, without their best and their worst. None if there are too few."""
    last = times[-count:]
    return round((sum(last) - min(last) - max(last)) / (count - 2)) if len(last) == count else None


def best_average(times: Sequence[int], count: int) -> int | None:
    windows = (times[end - count : end] for end in range(count, len(times) + 1))
    return min(filter(None, (average(window, count) for window in windows)), default=None)


def sitting(attempts: Sequence[Attempt]) -> Sequence[Attempt]:
    first = len(attempts) - 1
    while first > 0 and 0 <= attempts[first].ended_at - attempts[first - 1].ended_at <= BREAK_S:
        first -= 1
    return attempts[first:]
