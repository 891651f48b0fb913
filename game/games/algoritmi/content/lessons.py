"""How to play, and the practice card behind Try."""

from dataclasses import replace

from game.core.language import N_, _
from game.core.mode import Lesson
from game.games.algoritmi.rules.card import Card, Pair, usual_points
from game.games.algoritmi.rules.options import AlgoritmiOptions

TOGETHER = "algoritmi-together"  # a lesson's key

_SEEN = (
    (("red", "red", "blue", "blue"), ("green", "green", "green", "green")),
    (("yellow", "green", "blue", "red"), ("white", "white", "black", "black")),
    (("black", "black", "white", "white"), ("blue", "white", "white", "yellow")),
)

# None of the printed cards, so that learning the game spoils nothing.
PRACTICE = Card(
    number=0,
    rule=None,
    name=N_("The Right Stuff"),
    difficulty="easy",
    type="position",
    story=N_("This machine is new at its job, and looks only one way."),
    explanation=N_("The answer is simply column 2, the one on the right."),
    pairs=tuple(Pair(test, test[1]) for test in _SEEN),
    points=usual_points(len(_SEEN)),
)


def lessons(options: AlgoritmiOptions) -> list[Lesson]:
    found = [
        Lesson(
            "algoritmi",
            _("Guess the machine's rule"),
            (
                _("A secret rule turns each test card into four balls."),
                _("Put your pawn on the answer that you expect. You may copy."),
                _("Right pawns score, and the first one there gets 1 more."),
            ),
        )
    ]
    if options.turns == "together":
        steps = (
            _("Watch what the machine does to the balls."),
            _("Pick what it will do to the next card."),
            _("Guessing costs nothing!"),
        )
        return [Lesson(TOGETHER, _("Guess the machine's rule"), steps)]
    if options.turns == "secret":
        steps = (
            _("A secret rule turns each test card into four balls."),
            _("Build your answer on your phone. Nobody sees it until all have."),
            _("Right pawns score, and the first one there gets 1 more."),
        )
        return [Lesson("algoritmi-secret", _("Guess the machine's rule"), steps)]
    if options.rotating:
        lines = (
            _("Each round, one of you sits out as gamemaster."),
            _("Read the story aloud, and reveal each answer with a key."),
        )
        found.append(Lesson("algoritmi-gamemaster", _("The gamemaster"), lines))
    if options.turns == "race":
        lines = (
            _("Everyone thinks at once. Press your key to place next."),
            _("Then you have a few seconds to build your answer."),
        )
        found.append(Lesson("algoritmi-race", _("Race for your turn"), lines))
    return found


def brief(full: Lesson) -> Lesson:
    """A rules card as a show tells it."""
    if full.key != TOGETHER:
        return full
    return replace(full, lines=(_("Watch what the machine does, then pick what comes out next."),))


def puzzle_lesson() -> Lesson:
    lines = (
        _("Every right answer in a row at a card's end is a star, up to three."),
        _("Only your first try at a card earns stars."),
        _("Sure of the rule? Three right answers in its exam end the card."),
    )
    return Lesson("algoritmi-puzzle", _("Earn the stars"), lines)
