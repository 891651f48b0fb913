"""Plays Trust me! with bots, and checks that no seat, turn or fixed habit wins it.

python -m tools.bench_bucket [--matches 300]

It fails if one of them wins more than its share by over the margin that is printed beside it.
"""

import argparse
import sys
from collections.abc import Callable, Iterator
from statistics import fmean
from typing import TypeAlias

from game.core.chance import Stream
from game.core.match import SECOND, Timed
from game.core.seating import line_up
from game.games.obake.bucket_bot import BucketBot
from game.games.obake.bucket_mode import BUCKET
from game.games.obake.rules.bucket import BucketAction, BucketMatch, BucketView, Step, deal_turns

# The doors that a habit allows. With none, the bot decides as usual.
Habit: TypeAlias = Callable[[BucketView], list[int]]

SEAT_MARGIN, HABIT_MARGIN = 5, 10  # percentage points


def _at(step: Step, allows: Callable[[BucketView, int], bool]) -> Habit:
    return lambda view: [door for door in range(len(view.heaps)) if view.step is step and allows(view, door)]


HABITS = {
    "takes the largest heap": _at(Step.PICKING, lambda view, door: view.heaps[door] == max(view.heaps)),
    "takes the smallest heap": _at(Step.PICKING, lambda view, door: view.heaps[door] == min(view.heaps)),
    "always trusts": _at(Step.PICKING, lambda view, door: door == view.claim),
    "never trusts": _at(Step.PICKING, lambda view, door: door != view.claim),
    "picks at random": _at(Step.PICKING, lambda _view, _door: True),
    "soaks the largest heap": _at(Step.HIDING, lambda view, door: view.heaps[door] == max(view.heaps)),
    "always lies": _at(Step.POINTING, lambda view, door: door == view.own_bucket),
    "never lies": _at(Step.POINTING, lambda view, door: door != view.own_bucket),
}


class HabitBot(BucketBot):
    def __init__(self, seat: int, stream: Stream, habit: Habit) -> None:
        super().__init__(seat, "normal", stream)
        self._habit = habit

    def door(self, view: BucketView) -> int:
        allowed = self._habit(view)
        return self._stream.choice(allowed) if allowed else super().door(view)


def play(seats: int, seed: int, habit: Habit | None = None) -> BucketMatch:
    """Normal bots play people's seats, so the doors and timers are people's. Seat 0 has the habit."""
    setup = BUCKET.setup(seed, line_up(seats, 0), BUCKET.defaults)
    match = BucketMatch(setup, deal_turns(setup))
    bots = [BUCKET.bot(setup, seat, Stream(seed, "person", seat)) for seat in range(seats)]
    if habit:
        bots[0] = HabitBot(0, Stream(seed, "habit"), habit)
    while not match.over:
        room = match.view(None)  # only the trickster knows more
        views = [match.view(seat) if seat == room.trickster else room for seat in range(seats)]
        plans: list[Timed[BucketAction]] = [
            bot.plan(view) for bot, view in zip(bots, views, strict=True) if bot.question(view)
        ]
        for timed in sorted(plans, key=lambda each: each.t_ns) or [match.due()]:
            match.apply(timed.t_ns, timed.action)
    return match


def _share(match: BucketMatch, seat: int) -> float:
    winners = match.winners()
    return 100 / len(winners) if seat in winners else 0


def figures(seats: int, count: int) -> Iterator[tuple[str, float, int]]:
    """What was measured, its edge over a fair share of the wins, and its margin."""
    matches, fair = [play(seats, seed) for seed in range(4 * count)], 100 / seats
    orders = [[each.trickster for each in match.view(None).past] for match in matches]
    seconds, points = (
        fmean(each.now for each in matches) / SECOND,
        fmean(max(each.scores) for each in matches),
    )
    print(f"{seats} seats: {seconds:.0f} s, and the winner has {points:.0f} points")
    by_seat = [fmean(_share(match, seat) for match in matches) for seat in range(seats)]
    yield "the best seat", max(by_seat) - fair, SEAT_MARGIN
    by_turn = [
        fmean(_share(match, order[turn]) for match, order in zip(matches, orders, strict=True))
        for turn in range(seats)
    ]
    yield "the best place in the order", max(by_turn) - fair, SEAT_MARGIN
    for name, habit in HABITS.items():
        yield name, fmean(_share(play(seats, seed, habit), 0) for seed in range(count)) - fair, HABIT_MARGIN


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument(
        "--matches", type=int, default=300, help="for each habit; seats get four times as many"
    )
    count, met = parser.parse_args().matches, True
    for seats in (2, 3, 4, 6, 8):
        for name, edge, margin in figures(seats, count):
            met &= edge <= margin
            print(f"  {name}: {edge:+.1f} points (at most {margin})", flush=True)
    print("met" if met else "missed")
    return not met


if __name__ == "__main__":
    sys.exit(main())
