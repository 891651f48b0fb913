"""The lab's exam, for a card of the puzzle book. Its tests are of the kind that the card deals."""

from collections.abc import Sequence

from game.core.chance import Stream
from game.core.errors import Refusal
from game.core.mode import Thinking
from game.games.algoritmi.bots.exam import Paper
from game.games.algoritmi.content import fairness, fresh
from game.games.algoritmi.rules.card import Card, Pair


def exam(card: Card, shown: Sequence[Pair]) -> Thinking[tuple[Pair, ...]]:
    """Nothing for a home-made card whose answers do not follow its rule."""
    try:
        own = next((each for each in fairness.own_rules(card) if each.fits(card.pairs)), None)
    except Refusal:
        own = None
    if own is None:
        return ()
    stream = Stream("exam", card.rule or card.blocks, len(shown))
    recipe = fresh.recipe_for(own, stream)
    field = yield from fairness.field(own, shown)
    tests = yield from Paper(own, recipe.halves, card.pairs, stream).set(field, recipe.draw, free=False)
    return tuple(Pair(test, answer) for test in tests if (answer := own.answer((), test)))
