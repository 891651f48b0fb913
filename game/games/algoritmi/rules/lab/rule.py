"""What a lab rule is made of. It answers every test, and has no memory."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from game.core.chance import Stream
from game.games.algoritmi.rules.algorithms.columns import BLACK, RAINBOW, WHITE, balls, hung
from game.games.algoritmi.rules.algorithms.rule import Case, Draw, Working
from game.games.algoritmi.rules.card import SLOTS, Answer, CardType, Test

BALLS = (*RAINBOW, BLACK)  # what a test can hold. In the lab a white ball is an empty slot


@dataclass(frozen=True)
class LabRule:
    key: str  # replays name it by this, so what it answers must never change
    name: str  # marked with N_, as is `explanation`. Where one is empty, the printed card's is used
    type: CardType | None
    explanation: str
    working: Working
    halves: Sequence[Working]  # what someone who has seen only part of the rule would believe
    draw: Draw  # tests that show the rule at work

    def answer(self, test: Test) -> Answer:
        slots = self.working(Case(test[0], test[1], None, ()))
        assert slots is not None, self.key
        return hung(slots)


def without_white(test: Test) -> Test:
    one, two = (tuple(None if slot == WHITE else slot for slot in column) for column in test)
    return one, two


def mixed(*wanted: str, fewest: int = 2, most: int = 4) -> Draw:
    """Tests of a few colours, the wanted ones among them, from nearly empty to full."""

    def draw(stream: Stream) -> Test:
        colours = [*wanted, *stream.sample(BALLS, stream.between(fewest, most))]
        filled = stream.choice((0.4, 0.6, 0.75, 0.9))
        slots = tuple(stream.choice(colours) if stream.chance(filled) else None for _ in range(2 * SLOTS))
        return slots[:SLOTS], slots[SLOTS:]

    return draw


FEW, MANY = mixed(fewest=2, most=3), mixed(fewest=4, most=6)  # colours


def rule(
    name: str, kind: CardType, explanation: str, *halves: Working, draw: Draw | None = None
) -> Callable[[Working], LabRule]:
    """Makes a function into a rule, whose key is the function's name."""
    return lambda working: LabRule(
        working.__name__, name, kind, explanation, working, halves, draw or mixed()
    )


def as_read(case: Case) -> list[str]:
    """The balls in the order of a book: across each floor, from the top."""
    return balls(slot for floor in case.floors for slot in floor)


def further(ball: str | None, steps: int) -> str | None:
    """A colour further along the rainbow, which starts again after violet. Black stays."""
    return RAINBOW[(RAINBOW.index(ball) + steps) % len(RAINBOW)] if ball in RAINBOW else ball
