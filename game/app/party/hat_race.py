"""The finale's own prize. Those who are behind get a head start, so it stays open whoever leads the party."""

from collections.abc import Sequence


def head_starts(points: Sequence[int], rounds: int, bursts: int) -> list[int]:
    """What each would lose to the leader in the bursts, if those went as the rounds did, less one point.

    So whoever does better than before, by the most, wins the hat.
    """
    return [max(0, (max(points) - own) * bursts // max(1, rounds) - 1) for own in points]
