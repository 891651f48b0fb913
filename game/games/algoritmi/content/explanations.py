"""A card's explanation as it is shown: its own text, and then the details of this instance of its rule.

A fresh instance has other hidden facts, so the card's file cannot name them.
"""

from collections.abc import Callable, Mapping
from typing import Any

from game.core.language import _, join_sentences
from game.games.algoritmi.bots.rivals import readings
from game.games.algoritmi.rules import blocks
from game.games.algoritmi.rules.algorithms.columns import GREEN, RED
from game.games.algoritmi.rules.blocks import value_label
from game.games.algoritmi.rules.card import SLOTS, Card


def _dragons(beats: frozenset[tuple[str, str]]) -> str:
    if (RED, GREEN) in beats:
        return _("Here red beats green, green beats blue, and blue beats red.")
    return _("Here red beats blue, blue beats green, and green beats red.")


def _cannonballs(odd: tuple[str, int]) -> str:
    colour, tenths = odd
    text = (
        _("Here the odd one is {colour}, and heavy.")
        if tenths > 10
        else _("Here the odd one is {colour}, and light.")
    )
    return text.format(colour=value_label(colour))


def _sweet_shop(prices: Mapping[str, int]) -> str:
    free, cheap, dear = map(value_label, sorted(prices, key=prices.__getitem__))
    return _("Here {dear} costs 2, {cheap} costs 1, and {free} is free.").format(
        dear=dear, cheap=cheap, free=free
    )


def _submarine(berth: tuple[int, range]) -> str:
    side, slots = berth
    text = _("Here it lies in column {column}, on floors {low}–{high} from the bottom.")
    return text.format(column=side + 1, low=SLOTS - slots[-1], high=SLOTS - slots[0])


# By rule. Each takes the rule's hidden parameters.
DETAILS: Mapping[str, Callable[[Any], str]] = {
    "dragons": _dragons,
    "cannonballs": _cannonballs,
    "sweet_shop": _sweet_shop,
    "submarine": _submarine,
    "pirates": lambda crew: _("Here the crew is {count}.").format(count=crew),
    "bus": lambda aboard: _("Asleep from the start: {count}.").format(count=aboard),
    "islands": lambda _none: _("Each island adds a green ball to the stack."),
    "sloth": lambda _none: _("The first answer is all white."),
    "goldilocks": lambda _none: _("The answer stacks all the balls of that colour."),
    "electrician": lambda _none: _("Black is dark, and yellow is lit."),
    "musketeers": lambda _none: _("The three are green, violet and yellow."),
}


def to_read_out(card: Card) -> str:
    return explanation(card) or _("This card keeps its secret. Ask its author!")


def explanation(card: Card) -> str:
    """In the display language. Empty if the card gives none."""
    text = blocks.explanation(card)
    if not text or not card.rule or card.rule not in DETAILS:
        return text
    fitting = next((each for each in readings(card.rule) if each.fits(card.pairs)), None)
    detail = DETAILS[card.rule](fitting.secret) if fitting else ""
    return text if detail in text else join_sentences((text, detail))
