"""New tests for a known rule. Only fair ones are dealt."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from game.core.chance import Stream
from game.core.errors import Refusal
from game.core.language import _
from game.core.mode import Thinking, run_to_end
from game.games.algoritmi.bots import rivals
from game.games.algoritmi.bots.rivals import Reading, Rival
from game.games.algoritmi.content import fairness
from game.games.algoritmi.rules import blocks
from game.games.algoritmi.rules.algorithms import RULES
from game.games.algoritmi.rules.algorithms.columns import BLANK, BLUE, RAINBOW, RED, WHITE, YELLOW
from game.games.algoritmi.rules.algorithms.draws import both, sides, some
from game.games.algoritmi.rules.algorithms.rule import Draw
from game.games.algoritmi.rules.blocks import Program
from game.games.algoritmi.rules.card import COLOURS, Card, Pair

_ATTEMPTS = 100  # sets of early tests, most of which are dropped at a glance
_SEARCHES = 25  # of those, how many are put to the rivals
_CROWD = 2000  # fitting rivals that take about as long as one more search
_SAMPLE = 30  # tests that give a first impression of a program
_DRAWS = 60  # candidates for one test
_TWIST = 3  # the test by which the half-rule has failed
_PICKY = 12  # of those, how many are tried for a new answer


@dataclass(frozen=True)
class PairSource:
    """What it takes to draw pairs for one rule."""

    own: Rival
    draw: Draw
    halves: Sequence[Rival]  # the early tests should show that these are not the whole story
    suits: Callable[[Sequence[Pair]], bool] = lambda pairs: True
    choose_first: bool = False

    def promising(self, earlier: Sequence[Pair], last: Pair) -> bool:
        """A quick look, to spare the rivals."""
        if self.choose_first and self._in_doubt([last, *earlier[:-1]], earlier[-1]):
            return False
        return not self._in_doubt(earlier, last) and self.suits([*earlier, last])

    def _in_doubt(self, earlier: Sequence[Pair], last: Pair) -> bool:
        # A colour that no answer has shown could just as well be any other.
        if not {WHITE}.union(*(pair.answer for pair in earlier)) >= set(last.answer):
            return True
        return any(half.fits(earlier) and not half.fits([*earlier, last]) for half in self.halves)


def fresh(card: Card, stream: Stream) -> Card:
    """The same card with other tests and hidden parameters."""
    return run_to_end(fresh_in_slices(card, stream))


def fresh_in_slices(card: Card, stream: Stream) -> Thinking[Card]:
    try:
        own = stream.choice(fairness.own_rules(card))
    except Refusal as refusal:
        raise Refusal(_("this card has no fresh tests: {reason}").format(reason=refusal)) from None
    source = source_for(own, stream)
    pairs = yield from _deal(replace(source, choose_first=card.choose_first), len(card.pairs), stream)
    if pairs is None:
        raise Refusal(_("no fair set of {count} tests was found for this card").format(count=len(card.pairs)))
    return replace(card, pairs=pairs)


def tests_for(
    program: Program, count: int, stream: Stream, searches: int = _SEARCHES
) -> Thinking[tuple[Pair, ...] | None]:
    """Fair pairs for a program, or None if none are found."""
    return _deal(_for_program(program, stream), count, stream, searches)


def source_for(own: Rival, stream: Stream) -> PairSource:
    return _for_program(own.program, stream) if isinstance(own, rivals.Built) else _for_rule(own)


def _for_rule(own: Rival) -> PairSource:
    rule = RULES[own.rule or ""]
    halves = [Reading(rule.half, secret, 0) for secret in rule.half.secrets]
    # Where the half is the rule with other parameters, it may be the very one that was chosen.
    return PairSource(own, rule.draw, [] if rule.half.working is rule.whole.working else halves, rule.suits)


def _for_program(program: Program, stream: Stream) -> PairSource:
    draw = draw_for(program, stream)
    sample = sample_pairs(program, draw, stream)
    # The early tests cannot be asked to show a step that hardly ever does anything.
    halves = [part for part in blocks.shortened(program) if blocks.misses(part, sample) >= len(sample) / 5]
    return PairSource(rivals.built(program), draw, [rivals.built(part) for part in halves])


def sample_pairs(program: Program, draw: Draw, stream: Stream) -> list[Pair]:
    return [Pair(test := draw(stream), blocks.run(program, test)) for _test in range(_SAMPLE)]


def draw_for(program: Program, stream: Stream) -> Draw:
    """Tests use three or four colours, those that the program names among them."""
    named = [value for block in program for value in block.values if value in COLOURS and value != WHITE]
    start = program[0]
    if start.kind == "mix":
        named += (RED, BLUE, YELLOW)
    colours = list(dict.fromkeys([*named, *stream.shuffled(RAINBOW)]))[: max(3, len(set(named)))]
    if start.kind == "count" and start.values[0] in COLOURS:
        colours.append(start.values[0])
    if start.kind == "matches":
        return both(some(colours, 4, 4))
    if start.kind == "count" and start.values == ("any", "both"):
        return sides(some(colours, 1, 2), some(colours, 0, 2))
    return both(some(colours, 1 if start.kind in ("count", "difference") else 2, 4))


def _deal(
    source: PairSource, count: int, stream: Stream, searches: int = _SEARCHES
) -> Thinking[tuple[Pair, ...] | None]:
    for _attempt in range(_ATTEMPTS):
        earlier: list[Pair] = []
        while len(earlier) < count - 1 and (options := _candidates(source, earlier, stream, 1)):
            earlier += options
            yield
        hidden = any(half.fits(earlier[:_TWIST]) for half in source.halves)
        if len(earlier) < count - 1 or hidden:
            yield
            continue
        endings = [
            last for last in _candidates(source, earlier, stream, _PICKY) if source.promising(earlier, last)
        ]
        yield
        if not endings:
            continue
        field = yield from fairness.fitting_rivals(source.own, earlier)
        last = yield from _settled(field, earlier, endings)
        if last and (not source.choose_first or (yield from _opens_fairly(source.own, (*earlier, last)))):
            return (*earlier, last)
        # A program that nearly always gives the same answer has tens of thousands of rivals.
        searches -= 1 + len(field) // _CROWD
        if searches <= 0:
            break
    return None


def _settled(
    field: Sequence[Rival], earlier: Sequence[Pair], endings: Sequence[Pair]
) -> Thinking[Pair | None]:
    """The first of the endings on which all the rivals agree."""
    for last in endings:
        if not (yield from rivals.dissent(field, earlier, last)):
            return last
    return None


def _opens_fairly(own: Rival, pairs: Sequence[Pair]) -> Thinking[bool]:
    # Choosing the last test is the likeliest to fail, since another one then comes last.
    for first in reversed(range(1, len(pairs))):
        if not (yield from fairness.judge_opening(own, pairs, first)).fair:
            return False
    return True


def _candidates(source: PairSource, earlier: Sequence[Pair], stream: Stream, wanted: int) -> list[Pair]:
    """New tests that could come next, the most telling first."""
    tests, answers = {pair.test for pair in earlier}, {pair.answer for pair in earlier}
    # From the second test on, the telling ones are those that a half-rule gets wrong.
    halves = [
        half for half in source.halves if wanted == 1 and 0 < len(earlier) < _TWIST and half.fits(earlier)
    ]
    lively: list[Pair] = []
    dull: list[Pair] = []
    for drawn in range(_DRAWS):
        test = source.draw(stream)
        answer = None if test in tests else source.own.answer(earlier, test)
        if answer:
            tests.add(test)
            if halves:
                telling = any(half.answer(earlier, test) != answer for half in halves)
            else:
                telling = answer not in answers and answer != test[0]
            (lively if telling else dull).append(Pair(test, answer))
        if len(lively) >= wanted or (drawn >= _PICKY and len(lively + dull) >= wanted):
            break
    lively.sort(key=lambda pair: pair.answer == BLANK)
    dull.sort(key=lambda pair: sum(pair.answer == seen.answer for seen in [*earlier, *earlier[-1:]]))
    return (lively + dull)[:wanted]
