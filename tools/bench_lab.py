"""Checks the lab's exams and pars, and exits with 1 on a miss. It names no rule.

python -m tools.bench_lab [FIRST LAST]
"""

import argparse
import sys
import time
from collections.abc import Sequence
from statistics import fmean
from typing import TypeVar

from game.core.chance import Stream
from game.core.match import Seat
from game.core.mode import Thinking, run_to_end
from game.games.algoritmi.bots import lab_rivals
from game.games.algoritmi.bots.rivals import Rival
from game.games.algoritmi.content import lab_levels, ladder
from game.games.algoritmi.lab_mode import LAB
from game.games.algoritmi.rules.algorithms.columns import BLANK
from game.games.algoritmi.rules.algorithms.draws import scattered
from game.games.algoritmi.rules.card import Pair, Test
from game.games.algoritmi.rules.lab.level import Level
from game.games.algoritmi.rules.lab.match import Lab
from game.games.algoritmi.rules.lab.rule import BALLS
from game.games.algoritmi.rules.lab.types import AskExam, Experiment, LabAction, LabOptions, Predict, SetTests

T = TypeVar("T")

LEAST_CAUGHT = 0.9
MOST_SECONDS = 0.5
MOST_SLICE = 0.05  # three frames
UNDETERMINED = range(41, 61)
_EXPERIMENTS = (0, 1, 2, 4, 8)  # before "I've got it"
_HOLDERS = 40  # simulated players for each exam
_CHECKS = 400  # tests of the benchmark's own, to tell a wrong rival from the rule in other words


class Stopwatch:
    """It counts processor time, so that a busy machine gives the same figures."""

    def __init__(self) -> None:
        self.slowest = self.longest_slice = 0.0

    def run(self, thinking: Thinking[T]) -> T:
        began = last = time.process_time()
        while True:
            try:
                next(thinking)
            except StopIteration as done:
                result: T = done.value
                return result
            finally:
                now = time.process_time()
                self.slowest = max(self.slowest, now - began)
                self.longest_slice, last = max(self.longest_slice, now - last), now


def passes(level: Level, seen: Sequence[Test], exam: tuple[Test, ...], belief: Rival) -> bool:
    """Sits the exam through the real rules. With no answer of its own, a player guesses four whites."""
    match = Lab(LAB.setup(0, [Seat("Simulated")], LAB.defaults), level)
    actions: list[LabAction] = [*(Experiment(0, test) for test in seen), AskExam(0), SetTests(exam)]
    for action in actions:
        match.apply(0, action)
    while match.exam:
        match.apply(0, Predict(0, belief.answer((), match.exam[0]) or BLANK))
    return match.over


def examine(level: Level, watch: Stopwatch) -> tuple[list[float], bool]:
    """For each exam that has wrong rivals, the share of them that fail. And whether the rule passed all."""
    secret, stream = level.secret, Stream("bench", level.rule)
    own, draw = lab_rivals.rival_of(secret), lab_levels.draw_for(secret)
    checks = [Pair(test := draw(stream), secret.answer(test)) for _ in range(_CHECKS)]
    shares, sound = [], True
    for count in _EXPERIMENTS:
        drawn = (stream.choice((draw, scattered(BALLS, 1, 4)))(stream) for _ in range(count))
        seen = [test for test in dict.fromkeys(drawn) if test != level.opening]
        pairs = [level.opening_pair, *(Pair(test, secret.answer(test)) for test in seen)]
        exam = watch.run(lab_levels.exam(level, pairs))
        sound &= passes(level, seen, exam, own)
        holders = stream.sample(run_to_end(lab_rivals.fitting(pairs, own)), _HOLDERS)
        passed = [each for each in holders if passes(level, seen, exam, each)]
        lucky = sum(any(each.answer((), test) != answer for test, answer in checks) for each in passed)
        if wrong := len(holders) - len(passed) + lucky:
            shares.append(1 - lucky / wrong)
    return shares, sound


def opening_doubt(level: Level) -> int:
    """How many rivals fit the opening pair and yet fail the exam that would follow it."""
    pairs = [level.opening_pair]
    exam = run_to_end(lab_levels.exam(level, pairs))
    return sum(not passes(level, (), exam, each) for each in run_to_end(lab_rivals.fitting(pairs)))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("first", type=int, nargs="?", default=1)
    parser.add_argument("last", type=int, nargs="?", default=72)
    arguments = parser.parse_args()
    exams, pars, misses, rates, doubts = Stopwatch(), Stopwatch(), [], [], []
    days = [LabOptions(day=f"2027-01-{day:02}") for day in range(1, 7)]
    for options in [*(LabOptions(level=n) for n in range(arguments.first, arguments.last + 1)), *days]:
        level, name = pars.run(ladder.find_level(options)), options.day or f"level {options.level}"
        pars.run(lab_levels.par_for(level.secret, level.opening, 0, 1))
        shares, sound = examine(level, exams)
        rates.append(fmean(shares))
        if rates[-1] < LEAST_CAUGHT:
            misses.append(f"{name}: wrong rivals fail only {rates[-1]:.0%} of the time")
        if not sound:
            misses.append(f"{name}: the true rule failed an exam")
        if level.number in UNDETERMINED:
            doubts.append(opening_doubt(level))
            if not doubts[-1]:
                misses.append(f"{name}: the opening pair determines it")
    print(
        f"Wrong rivals fail {fmean(rates):.1%} of exams, and {min(rates):.1%} on the worst of {len(rates)}."
    )
    if doubts:
        print(f"The opening pair of each of the last 20 leaves at least {min(doubts)} wrong rivals.")
    for title, watch in (("exam", exams), ("par", pars)):
        line = f"slowest {title} {watch.slowest:.3f} s, longest slice {watch.longest_slice:.3f} s"
        print(line)
        if watch.slowest > MOST_SECONDS or watch.longest_slice > MOST_SLICE:
            misses.append(line)
    for miss in misses:
        print(f"MISS {miss}")
    return 1 if misses else 0


if __name__ == "__main__":
    sys.exit(main())
