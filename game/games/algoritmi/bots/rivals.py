"""Every explanation that we know of for the pairs on the table."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from math import fsum

from game.core.language import N_, _
from game.core.mode import Thinking
from game.games.algoritmi.bots.near_misses import ANSWER_TWISTS, STRAIGHT, TEST_TWISTS, Twist
from game.games.algoritmi.rules import blocks
from game.games.algoritmi.rules.algorithms import RULES
from game.games.algoritmi.rules.algorithms.rule import Idea
from game.games.algoritmi.rules.blocks import KINDS, Block, Program
from game.games.algoritmi.rules.card import Answer, Pair, Test

_HALF_WEIGHT = 0.3
_HABIT_WEIGHT = 0.05
_START_WEIGHT = 0.5
_STEP_WEIGHT = 0.1
_SLICE = 100  # answers worked out between two yields

# Their secret is the first answer.
_HABITS = (
    Idea(N_("The answer is always the same."), lambda case: case.secret),
    Idea(
        N_("The last answer, again."), lambda case: case.earlier[-1].answer if case.earlier else case.secret
    ),
)
_STARTS = [block for name, kind in KINDS.items() if kind.starts for block in blocks.variants(name)]
_STEPS = [block for name, kind in KINDS.items() if not kind.starts for block in blocks.variants(name)]
# Recolouring twice is beyond a guess, and recolouring before a move is mostly the same as after it.
_MIDDLE_STEPS = [block for block in _STEPS if block.kind not in ("paint", "recolour", "trade")]


class Rival(ABC):
    weight: float  # how readily it occurs to a person, up to 1
    rule: str | None = None  # set when it is exactly the rule of a printed card

    @abstractmethod
    def answer(self, earlier: Sequence[Pair], test: Test) -> Answer | None:
        """None where it has nothing to say."""

    @abstractmethod
    def describe(self) -> str: ...

    def fits(self, pairs: Sequence[Pair]) -> bool:
        return all(self.answer(pairs[:place], test) == answer for place, (test, answer) in enumerate(pairs))


@dataclass
class Reading(Rival):
    """A rule, or half of one, with its parameters filled in."""

    idea: Idea
    secret: object
    weight: float
    rule: str | None = None

    def answer(self, earlier: Sequence[Pair], test: Test) -> Answer | None:
        return self.idea.answer(self.secret, earlier, test)

    def describe(self) -> str:
        return _(self.idea.gist)


@dataclass
class Built(Rival):
    program: Program
    weight: float

    def answer(self, earlier: Sequence[Pair], test: Test) -> Answer:
        return blocks.run(self.program, test)

    def describe(self) -> str:
        return blocks.explain(self.program)


@dataclass
class NearMiss(Rival):
    of: Rival
    twist: Twist
    weight: float

    def answer(self, earlier: Sequence[Pair], test: Test) -> Answer | None:
        seen = [Pair(self.twist.before(pair.test), pair.answer) for pair in earlier]
        answer = self.of.answer(seen, self.twist.before(test))
        return answer and self.twist.after(answer)

    def describe(self) -> str:
        return f"{self.of.describe()} {self.twist.describe()}"


@cache
def _block_weight(block: Block) -> float:
    return (_START_WEIGHT if KINDS[block.kind].starts else _STEP_WEIGHT) / len(blocks.variants(block.kind))


def built(program: Program) -> Built:
    weight = 1.0
    for block in program:
        weight *= _block_weight(block)
    return Built(program, weight)


def readings(rule_id: str) -> list[Reading]:
    """A rule with each value of its parameters."""
    idea = RULES[rule_id].whole
    return [Reading(idea, secret, 1 / len(idea.secrets), rule_id) for secret in idea.secrets]


@cache
def _all_readings(memory_only: bool) -> list[Reading]:
    rules = [rule for rule in RULES.values() if rule.memory or not memory_only]
    halves = [
        Reading(rule.half, secret, _HALF_WEIGHT / len(rule.half.secrets))
        for rule in rules
        for secret in rule.half.secrets
    ]
    return [reading for rule in rules for reading in readings(rule.id)] + halves


@lru_cache(maxsize=4096)
def _twists_between(answer: Answer, wanted: Answer) -> list[Twist]:
    return [twist for twist in (STRAIGHT, *ANSWER_TWISTS) if twist.after(answer) == wanted]


def with_near_misses(rival: Rival, pairs: Sequence[Pair]) -> Iterator[Rival]:
    """Those that fit the pairs, of the rival and its near misses."""
    twists = [STRAIGHT]
    if pairs:
        # Most twists leave the test alone, so one answer rules nearly all of them out.
        first = rival.answer((), pairs[0].test)
        twists = (_twists_between(first, pairs[0].answer) if first else []) + TEST_TWISTS
    for twist in twists:
        twisted = rival if twist is STRAIGHT else NearMiss(rival, twist, rival.weight * twist.weight)
        if twisted.fits(pairs):
            yield twisted


@lru_cache(maxsize=8192)
def _steps_between(column: Answer, wanted: Answer) -> tuple[Block, ...]:
    return tuple(block for block in _STEPS if blocks.step(block, column) == wanted)


def _programs(pairs: Sequence[Pair]) -> Thinking[list[Rival]]:
    # The most colourful answer rules out the most, so it goes first.
    pairs = sorted(pairs, key=lambda pair: -len(set(pair.answer)))
    wanted = [pair.answer for pair in pairs]
    found: list[Rival] = []
    for start in _STARTS:
        begun = [blocks.begin(start, pair.test) for pair in pairs]
        if begun == wanted:
            found.append(built((start,)))
        found += _endings((start,), begun, wanted)
        yield
        for place, middle in enumerate(_MIDDLE_STEPS if len(pairs) > 1 else ()):
            found += _endings((start, middle), [blocks.step(middle, column) for column in begun], wanted)
            if place % 8 == 7:
                yield
    return found


def _endings(program: Program, columns: Sequence[Answer], wanted: Sequence[Answer]) -> list[Built]:
    steps: Sequence[Block] = _steps_between(columns[0], wanted[0]) if columns else ()
    for column, answer in zip(columns[1:], wanted[1:], strict=True):
        steps = [block for block in steps if blocks.step(block, column) == answer]
    return [built((*program, block)) for block in steps]


def _rules(pairs: Sequence[Pair], memory_only: bool) -> Thinking[list[Rival]]:
    found: list[Rival] = []
    for place, reading in enumerate(_all_readings(memory_only)):
        found += with_near_misses(reading, pairs)
        if place % 4 == 3:
            yield
    return found


def remembering(pairs: Sequence[Pair]) -> Thinking[list[Rival]]:
    """The fitting rivals that have a memory. No other cares in which order the pairs came."""
    found = yield from _rules(pairs, memory_only=True)
    return sorted(found, key=lambda rival: -rival.weight)


def fitting(pairs: Sequence[Pair]) -> Thinking[list[Rival]]:
    """The rivals that give every one of these answers, heaviest first.

    Fine points need evidence: near misses and second blocks need a pair, third blocks two.
    """
    found: list[Rival] = []
    if len({pair.answer for pair in pairs}) == 1:
        found += [Reading(habit, pairs[0].answer, _HABIT_WEIGHT) for habit in _HABITS]
    found += yield from _rules(pairs, memory_only=False)
    found += yield from _programs(pairs)
    found.sort(key=lambda rival: -rival.weight)
    return found


def dissent(
    rivals: Sequence[Rival], earlier: Sequence[Pair], last: Pair
) -> Thinking[tuple[Rival, Answer] | None]:
    """The first rival to give another answer, and that answer."""
    for place, rival in enumerate(rivals, 1):
        answer = rival.answer(earlier, last.test)
        if answer and answer != last.answer:
            return rival, answer
        if place % _SLICE == 0:
            yield
    return None


def opinions(
    rivals: Sequence[Rival], earlier: Sequence[Pair], test: Test
) -> Thinking[dict[Answer, list[Rival]]]:
    """Who gives which answer, in the rivals' order."""
    camps: dict[Answer, list[Rival]] = {}
    for place, rival in enumerate(rivals, 1):
        if answer := rival.answer(earlier, test):
            camps.setdefault(answer, []).append(rival)
        if place % _SLICE == 0:
            yield
    return camps


def forecast(rivals: Sequence[Rival], earlier: Sequence[Pair], test: Test) -> Thinking[dict[Answer, float]]:
    """The weight behind each answer, heaviest first."""
    camps = yield from opinions(rivals, earlier, test)
    # `fsum` is exact, so that a bot's choice is the same in every Python.
    weights = {answer: fsum(rival.weight for rival in camp) for answer, camp in camps.items()}
    return dict(sorted(weights.items(), key=lambda entry: -entry[1]))
