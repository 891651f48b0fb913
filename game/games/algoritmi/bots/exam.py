"""Sets an exam: three new tests on which the rivals that still fit give other answers."""

from collections.abc import Sequence
from functools import reduce
from operator import or_
from typing import NamedTuple

from game.core.chance import Stream
from game.core.mode import Thinking
from game.games.algoritmi.bots.lab_rivals import keep
from game.games.algoritmi.bots.rivals import Rival
from game.games.algoritmi.rules.algorithms.columns import BLANK
from game.games.algoritmi.rules.algorithms.rule import Draw
from game.games.algoritmi.rules.card import SLOTS, Answer, Pair, Test
from game.games.algoritmi.rules.lab.types import EXAM_TESTS

# Counts limit the search, so that it sets the same exam on every machine.
_SCREENED = 400  # rivals that get a first look
_FIRST_LOOK = 8  # tests
_TARGETS = 60  # rivals that the exam is aimed at
_ANSWERS = 10_000  # that they give in the search, and as many again in the repair
_MOST_DRAWS = 900
_SLICE = 150  # answers between two yields


class _Candidate(NamedTuple):
    test: Test
    answer: Answer
    caught: int  # a bit for each target that gets it wrong
    depth: int  # how many half-rules get it wrong


class ExamSearch:
    def __init__(
        self,
        own: Rival,
        halves: Sequence[Rival],
        shown: Sequence[Pair],
        stream: Stream,
        trivial: Sequence[Rival] = (),
    ) -> None:
        """Catching the `trivial` rivals comes first, even if they do not fit the pairs shown."""
        self._own, self._halves, self._stream, self._trivial = own, halves, stream, trivial
        self._shown = [pair.test for pair in shown]
        self._used: set[Test] = set()
        self._targets: list[Rival] = []

    def choose(self, field: Sequence[Rival], draw: Draw, free: bool = True) -> Thinking[tuple[Test, ...]]:
        """`field` is heaviest first. Unless `free`, it sets only tests from `draw`, or none."""
        heavy, rest = field[: _SCREENED // 4], field[_SCREENED // 4 :]
        screened = [*heavy, *rest[:: len(rest) // (_SCREENED - len(heavy)) + 1]]
        yield from self._aim(screened, draw)
        chosen = yield from self._search(draw, free, (), _ANSWERS)
        # Rivals that looked alike may differ after all, so those that would pass get a second search.
        aimed = set(map(id, self._targets))
        unaimed = [rival for rival in screened if id(rival) not in aimed]
        passing = yield from keep(unaimed, lambda it: all(it.answer((), c.test) == c.answer for c in chosen))
        if passing:
            self._targets += passing[: _TARGETS // 2]
            chosen = yield from self._search(draw, free, [each.test for each in chosen], _ANSWERS // 2)
        return tuple(each.test for each in sorted(chosen, key=lambda each: -each.caught.bit_count()))

    def _search(
        self, draw: Draw, free: bool, start: Sequence[Test], answers: int
    ) -> Thinking[list[_Candidate]]:
        self._used = {*self._shown}
        pool = [candidate for test in start for candidate in self._judged(test)]
        chosen = [*pool]
        cost = len(self._targets) + len(self._halves) + 4
        for count in range(min(_MOST_DRAWS, answers // cost)):
            pool += self._judged(draw(self._stream))
            if count % (_SLICE // cost + 1) == 0:
                yield
        # Each test is chosen a second time, given the other two.
        for _turn in range(2 * EXAM_TESTS if len(pool) >= EXAM_TESTS else 0):
            chosen = chosen[1 - EXAM_TESTS :]
            chosen.append(self._best(pool, chosen))
            yield
        if free:
            yield from self._repair(chosen, pool, answers)
        return chosen

    def _aim(self, screened: Sequence[Rival], draw: Draw) -> Thinking[None]:
        """Most rivals fail nearly any test, so the search is spent on those that seldom do."""
        tests = [draw(self._stream) for _ in range(_FIRST_LOOK)]
        answers = [self._own.answer((), test) for test in tests]
        alike: dict[tuple[Answer | None, ...], list[Rival]] = {}
        for count, rival in enumerate(screened):
            alike.setdefault(tuple(rival.answer((), test) for test in tests), []).append(rival)
            if count % (_SLICE // _FIRST_LOOK) == 0:
                yield
        # A few that have not erred yet, most of which are the rule in other words, then one of each kind.
        flawless = alike.pop(tuple(answers), [])
        kinds = sorted(alike, key=lambda given: sum(a != b for a, b in zip(given, answers, strict=True)))
        spread = flawless[:: len(flawless) // (_TARGETS // 2) + 1]
        self._targets = [*self._trivial, *[*spread, *(alike[kind][0] for kind in kinds)][:_TARGETS]]

    def _judged(self, test: Test) -> list[_Candidate]:
        """Nothing for a test that was shown or judged before, or that the rule cannot answer."""
        answer = None if test in self._used else self._own.answer((), test)
        self._used.add(test)
        if answer is None:
            return []
        caught = sum(1 << bit for bit, rival in enumerate(self._targets) if rival.answer((), test) != answer)
        return [_Candidate(test, answer, caught, sum(it.answer((), test) != answer for it in self._halves))]

    def _repair(self, chosen: list[_Candidate], pool: Sequence[_Candidate], answers: int) -> Thinking[None]:
        """Changes the tests slot by slot while some rival that can be caught would still pass."""
        catchable, cost = _caught(pool), len(self._targets) + len(self._halves) + 4
        for count in range(answers // cost):
            missed = catchable & ~_caught(chosen)
            if not missed:
                return
            place = count % EXAM_TESTS
            donor = self._stream.choice([each for each in pool if each.caught & missed])
            others = chosen[:place] + chosen[place + 1 :]
            for child in self._judged(self._crossed(chosen[place].test, donor.test)):
                if self._merit(_caught([*others, child])) >= self._merit(_caught(chosen)):
                    chosen[place] = child
            if count % (_SLICE // cost + 1) == 0:
                yield

    def _merit(self, caught: int) -> tuple[int, int]:
        """How many trivial rivals are caught, and how many in all. The trivial ones have the lowest bits."""
        return (caught % (1 << len(self._trivial))).bit_count(), caught.bit_count()

    def _best(self, pool: Sequence[_Candidate], others: Sequence[_Candidate]) -> _Candidate:
        """It catches the most. Among equals it has a new answer, and needs the whole rule."""
        caught, answers = _caught(others), {BLANK, *(each.answer for each in others)}
        return max(
            (each for each in pool if each not in others),
            key=lambda each: (self._merit(each.caught | caught), each.answer not in answers, each.depth),
        )

    def _crossed(self, test: Test, donor: Test) -> Test:
        share = self._stream.choice((0.2, 0.5, 0.8))
        both = zip(test[0] + test[1], donor[0] + donor[1], strict=True)
        slots = tuple(new if self._stream.chance(share) else old for old, new in both)
        return slots[:SLOTS], slots[SLOTS:]


def _caught(tests: Sequence[_Candidate]) -> int:
    return reduce(or_, (each.caught for each in tests), 0)
