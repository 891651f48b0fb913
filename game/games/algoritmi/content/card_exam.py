"""The lab's exam, for a card of the puzzle book. Its tests are of the kind that the card deals."""

from collections.abc import Sequence

from game.core.chance import Stream
from game.core.mode import Thinking
from game.games.algoritmi.bots.exam import ExamSearch
from game.games.algoritmi.content import fairness, fresh
from game.games.algoritmi.rules.card import Card, Pair


def exam(card: Card, shown: Sequence[Pair]) -> Thinking[tuple[Pair, ...]]:
    """Nothing for a home-made card whose answers do not follow its rule."""
    if (own := fairness.own_rule(card)) is None:
        return ()
    stream = Stream("exam", card.rule or card.blocks, len(shown))
    source = fresh.source_for(own, stream)
    field = yield from fairness.fitting_rivals(own, shown)
    tests = yield from ExamSearch(own, source.halves, card.pairs, stream).choose(
        field, source.draw, free=False
    )
    return tuple(Pair(test, answer) for test in tests if (answer := own.answer((), test)))
