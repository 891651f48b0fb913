"""The lab's printed rules. They answer any test without a memory."""

from game.core.language import N_
from game.games.algoritmi.rules import algorithms
from game.games.algoritmi.rules.algorithms.columns import BLUE, GREEN, RED
from game.games.algoritmi.rules.algorithms.rule import Idea, Working
from game.games.algoritmi.rules.lab.rule import LabRule, without_white


def _working(idea: Idea, secret: object) -> Working:
    return lambda case: idea.working(case._replace(secret=secret))


def _printed(key: str, explanation: str = "", secret: object = None) -> LabRule:
    """It needs an explanation of its own where the card's holds only for the card's tests."""
    rule = algorithms.RULES[key]
    halves = [_working(rule.half, each) for each in rule.half.secrets]
    working = _working(rule.whole, secret)
    return LabRule(key, "", None, explanation, working, halves, lambda it: without_white(rule.draw(it)))


RULES = (
    *map(_printed, ("torch", "roadworks", "snap", "big_wheel", "understudies", "traffic_lights")),
    _printed("chickenpox"),
    _printed(
        "banana_skins",
        N_(
            "A ball beside a yellow skin slips down one step, and the ball below it moves up. If it lands"
            " beside another skin, it slips again. On the bottom step it stays put."
        ),
    ),
    _printed("bat", N_("The answer is column 2, upside down.")),
    _printed(
        "not", N_("In column 1, black balls vanish and gaps turn black. Other colours stay as they are.")
    ),
    _printed(
        "newton", N_("The balls of column 1 fall. Only green ones stay put, and catch what falls on them.")
    ),
    _printed(
        "tug_of_war",
        N_(
            "The red balls of column 1 pull against the blue ones of column 2. "
            "The stack is the winner's lead."
        ),
    ),
    _printed(
        "twins",
        N_("Halve the number of balls, and stack that many in violet. One left over is a red ball on top."),
    ),
    _printed(
        "islands", N_("Green is land. The answer counts the islands, and a corner does not join two of them.")
    ),
    _printed(
        "pirates", N_("Three pirates share all the balls evenly. The yellow stack is what is left over."), 3
    ),
    _printed(
        "roman", N_("Count the balls, and write the number in Roman numerals: red is I, and violet is V.")
    ),
    _printed(
        "electrician",
        N_(
            "Each red ball in column 2 recolours column 1 on its own floor and the two next to it: black "
            "turns yellow, and yellow turns black."
        ),
    ),
    _printed(
        "safe",
        N_(
            "Green counts the floors with two of a colour. "
            "Yellow tops the stack up to the number of colours that the columns share."
        ),
    ),
    _printed(
        "cannonballs",
        N_(
            "The answer is the heavier column, or nothing if they balance. "
            "A green ball weighs as much as three others."
        ),
        (GREEN, 30),
    ),
    _printed(
        "dragons",
        N_("Each floor is a duel: red beats green, green beats blue, and blue beats red. Nothing else wins."),
        frozenset({(RED, GREEN), (GREEN, BLUE), (BLUE, RED)}),
    ),
)
