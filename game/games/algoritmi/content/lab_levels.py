"""Makes a lab level from a rule: its opening pair, its par and its exams."""

from collections.abc import Sequence

from game.core.chance import Stream
from game.core.mode import Thinking
from game.games.algoritmi.bots import lab_rivals
from game.games.algoritmi.bots.exam import ExamSearch
from game.games.algoritmi.bots.experimenter import experiments_needed
from game.games.algoritmi.content import endless
from game.games.algoritmi.rules import blocks
from game.games.algoritmi.rules.algorithms.columns import balls, hung
from game.games.algoritmi.rules.algorithms.rule import Draw
from game.games.algoritmi.rules.card import Pair, Test
from game.games.algoritmi.rules.lab.level import Level
from game.games.algoritmi.rules.lab.recipes import CONDITIONS, STEPS, Recipe
from game.games.algoritmi.rules.lab.rule import LabRule, mixed

_ANY = mixed(fewest=1, most=6)
_SAMPLE = 40  # tests that give a first impression of a rule


def draw_for(secret: LabRule | Recipe) -> Draw:
    """Half of the tests show the rule at work, and the others are any at all."""
    usual = secret.draw if isinstance(secret, LabRule) else mixed()
    return lambda stream: (usual if stream.chance(0.5) else _ANY)(stream)


def exam(level: Level, pairs: Sequence[Pair]) -> Thinking[tuple[Test, ...]]:
    secret = level.secret
    own = lab_rivals.rival_of(secret)
    field = yield from lab_rivals.fitting(pairs, own)
    stream, draw = Stream("exam", level.rule, len(pairs)), draw_for(secret)
    trivial = lab_rivals.trivial(secret, [draw(stream) for _ in range(_SAMPLE)])
    return (
        yield from ExamSearch(own, lab_rivals.halves_of(secret), pairs, stream, trivial).choose(field, draw)
    )


def opening_for(secret: LabRule | Recipe, stream: Stream, misleading: bool) -> Test:
    """A test of about five balls on which something happens. A misleading one fits a half-rule too."""
    halves = lab_rivals.halves_of(secret)
    draw = secret.draw if isinstance(secret, LabRule) else mixed()

    def merit(test: Test) -> tuple[int, ...]:
        answer, held = secret.answer(test), balls(test[0] + test[1])
        fitting = sum(half.answer((), test) == answer for half in halves)
        lively = bool(balls(answer)) and answer not in map(hung, test)
        return (
            lively,
            bool(fitting) == misleading,
            len(balls(answer)) > 1,
            min(3, len(set(held))),
            -abs(len(held) - 5),
        )

    return max((draw(stream) for _ in range(_SAMPLE)), key=merit)


def par_for(secret: LabRule | Recipe, opening: Test, spare: int, runs: int) -> Thinking[int]:
    """What the careful solver needs on average, and `spare` more, since it knows every idea beforehand."""
    own, pair, total = lab_rivals.rival_of(secret), Pair(opening, secret.answer(opening)), 0
    for run in range(runs):
        total += yield from experiments_needed(own, pair, draw_for(secret), Stream("par", opening, run))
    return -(-total // runs) + spare


def invent(stream: Stream, start: blocks.Block, steps: int, number: int = 0) -> Thinking[Level]:
    """A recipe with this many steps that every test gets."""
    while True:
        *always, extra = stream.sample(STEPS, steps + 1)
        recipe = Recipe((start, *always), stream.choice(list(CONDITIONS)), extra)
        if _every_part_shows(recipe, [mixed()(stream) for _ in range(_SAMPLE)]):
            break
        yield
    opening = opening_for(recipe, stream, misleading=True)
    par = yield from par_for(recipe, opening, spare=4 + 3 * steps, runs=1)
    whole = (*recipe.program, extra)
    name = endless.name_of((extra,))
    return Level(
        number=number, rule=recipe.text, opening=opening, par=par, type=blocks.type_of(whole), name=name
    )


def _every_part_shows(recipe: Recipe, tests: Sequence[Test]) -> bool:
    whole = (*recipe.program, recipe.extra)
    simpler = [whole, *blocks.shortened(whole)]
    answers = [recipe.answer(test) for test in tests]
    others = [[blocks.run(program, test) for test in tests] for program in simpler]
    for program in blocks.shortened(recipe.program):
        others.append([recipe._replace(program=program).answer(test) for test in tests])
    return all(5 * sum(a != b for a, b in zip(answers, it, strict=True)) >= len(tests) for it in others)
