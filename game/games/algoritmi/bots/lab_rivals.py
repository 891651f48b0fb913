"""The rivals of a lab rule: those of the printed cards, and the lab's own rules and recipes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import product

from game.core.mode import Thinking
from game.games.algoritmi.bots import rivals
from game.games.algoritmi.bots.rivals import Reading, Rival
from game.games.algoritmi.rules import algorithms, blocks
from game.games.algoritmi.rules.algorithms.columns import BLANK, balls
from game.games.algoritmi.rules.algorithms.rule import Case, Idea, Working
from game.games.algoritmi.rules.card import Answer, Column, Pair, Test
from game.games.algoritmi.rules.lab.level import RULES
from game.games.algoritmi.rules.lab.recipes import CONDITIONS, STARTS, STEPS, Recipe
from game.games.algoritmi.rules.lab.rule import LabRule

_RULE_WEIGHT = 0.2
_HALF_WEIGHT = 0.3
_CONDITION_WEIGHT = 0.002
_SLICE = 100  # rivals between two yields
_FEW_COLOURS = 4  # three answers have room to show this many

_NO_RULE: tuple[Working, ...] = (
    lambda case: case.one,
    lambda case: case.two,
    lambda _case: BLANK,
    lambda case: [left or right for left, right in case.floors],
    lambda case: [right or left for left, right in case.floors],
)


@dataclass
class Conditional(Rival):
    recipe: Recipe
    weight: float

    def answer(self, earlier: Sequence[Pair], test: Test) -> Answer:
        return self.recipe.answer(test)

    def describe(self) -> str:
        return self.recipe.explain()


def rival_of(secret: LabRule | Recipe) -> Rival:
    if isinstance(secret, Recipe):
        return Conditional(secret, rivals.built(secret.program).weight * _CONDITION_WEIGHT)
    return Reading(Idea(secret.explanation, secret.working), None, _RULE_WEIGHT)


def halves_of(secret: LabRule | Recipe) -> list[Rival]:
    if isinstance(secret, Recipe):
        return [rivals.built(secret.program), rivals.built((*secret.program, secret.extra))]
    return [Reading(Idea("", half), None, _HALF_WEIGHT) for half in secret.halves]


def trivial(secret: LabRule | Recipe, sample: Sequence[Test]) -> list[Rival]:
    """Ways to answer without the rule. If it answers in a few colours, also the rule without each one."""

    def without_colour(case: Case) -> Column:
        return tuple(None if ball == case.secret else ball for ball in secret.answer((case.one, case.two)))

    found: list[Rival] = [Reading(Idea("", working), None, _HALF_WEIGHT) for working in _NO_RULE]
    colours = sorted({ball for test in sample for ball in balls(secret.answer(test))})
    if len(colours) <= _FEW_COLOURS:
        found += (Reading(Idea("", without_colour), colour, _HALF_WEIGHT) for colour in colours)
    return found


@cache
def _written() -> list[Rival]:
    """The printed rules are left out, since `rivals.fitting` brings them."""
    rules = [rule for rule in RULES.values() if rule.key not in algorithms.RULES]
    return [rival for rule in rules for rival in (rival_of(rule), *halves_of(rule))]


def _recipes(pairs: Sequence[Pair]) -> Thinking[list[Rival]]:
    found: list[Rival] = []
    met = {name: [each.holds(pair.test) for pair in pairs] for name, each in CONDITIONS.items()}
    for program in (*product(STARTS), *product(STARTS, STEPS)):
        columns = [blocks.run(program, pair.test) for pair in pairs]
        for name, holds in met.items():
            cases = list(zip(columns, (pair.answer for pair in pairs), holds, strict=True))
            if all(column == answer for column, answer, extra in cases if not extra):
                found += (
                    rival_of(Recipe(program, name, step))
                    for step in STEPS
                    if all(blocks.step(step, column) == answer for column, answer, extra in cases if extra)
                )
        yield
    return found


def keep(field: Sequence[Rival], wanted: Callable[[Rival], object]) -> Thinking[list[Rival]]:
    kept: list[Rival] = []
    for start in range(0, len(field), _SLICE):
        kept += filter(wanted, field[start : start + _SLICE])
        yield
    return kept


def fitting(pairs: Sequence[Pair], own: Rival | None = None) -> Thinking[list[Rival]]:
    """Those that give every answer without a memory, heaviest first. `own` adds its near misses."""

    def fits(rival: Rival) -> bool:
        return isinstance(rival, rivals.Built) or all(rival.answer((), test) == it for test, it in pairs)

    found = yield from keep((yield from rivals.fitting(pairs)), fits)
    for rival in (*_written(), *([own] if isinstance(own, Conditional) else ())):
        found += rivals.with_near_misses(rival, pairs)
        yield
    found += yield from _recipes(pairs)
    return sorted(found, key=lambda rival: -rival.weight)
