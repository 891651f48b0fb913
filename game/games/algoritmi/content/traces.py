"""Finds what a card's rule does to the balls of each pair, by changing them and watching the answer."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import product

from game.games.algoritmi.content import fairness
from game.games.algoritmi.rules.algorithms import RULES
from game.games.algoritmi.rules.algorithms.columns import WHITE
from game.games.algoritmi.rules.card import COLOURS, SLOTS, Answer, Card, Pair, Test, TestSlot, Trace

_PLACES = [TestSlot(*each) for each in product(range(2), range(SLOTS))]
_FOLLOWED = 2  # recolourings that an answer's ball must follow, since one could be chance
# Besides the position rules, these carry the test's own balls to other floors.
_CARRYING = ("sum", "tug_of_war", "twins", "goldilocks", "pirates", "rainbow")


def traces_of(card: Card) -> tuple[Trace, ...]:
    """One for each pair, or none for a card with no rule behind it or whose answers depend on other tests."""
    if card.rule in RULES and (RULES[card.rule].memory or card.rule == "cannonballs"):
        return ()
    if (own := fairness.own_rule(card)) is None:
        return ()
    return tuple(
        _trace(card, pair, partial(own.answer, card.pairs[:index])) for index, pair in enumerate(card.pairs)
    )


def _trace(card: Card, pair: Pair, rule: Callable[[Test], Answer | None]) -> Trace:
    test, answer = pair

    def changed(places: Sequence[TestSlot], colour: str | None) -> Answer | None:
        one, two = (
            tuple(colour if (column, slot) in places else ball for slot, ball in enumerate(balls))
            for column, balls in enumerate(test)
        )
        return rule((one, two))

    balls = {place: ball for place in _PLACES if (ball := test[place.column][place.slot])}
    recoloured = {
        place: {colour: changed([place], colour) or answer for colour in COLOURS} for place in _PLACES
    }
    # Where a colour wins by a wide margin, no single ball of it makes a difference.
    kin = {
        place: [other for other in balls if other.column == place.column and balls[other] == ball]
        for place, ball in balls.items()
    }
    used = [place for place in balls if any(changed(each, None) != answer for each in ([place], kin[place]))]

    def followed(slot: int, place: TestSlot) -> bool:
        others = (colour for colour in COLOURS if colour not in (WHITE, answer[slot]))
        return sum(recoloured[place][colour][slot] == colour for colour in others) >= _FOLLOWED

    def same_colour(slot: int, among: Sequence[TestSlot]) -> list[TestSlot]:
        found = (place for place in among if balls[place] == answer[slot] != WHITE)
        return sorted(found, key=lambda place: abs(place.slot - slot))

    def sole_cause(slot: int) -> list[TestSlot]:
        causes = [
            place
            for place in _PLACES
            if any(each[slot] != answer[slot] for each in recoloured[place].values())
        ]
        return causes if len(causes) == 1 and balls.get(causes[0]) not in (None, answer[slot]) else []

    def on_its_floor(slot: int) -> list[TestSlot]:
        floor = [place for place in balls if place.slot == slot and answer[slot] != WHITE]
        return same_colour(slot, floor) or floor

    # The surest evidence comes first, and each ball goes to one slot.
    ways: list[Callable[[int], list[TestSlot]]] = [
        lambda slot: [place for place in same_colour(slot, list(balls)) if followed(slot, place)]
    ]
    if card.type == "colour":
        ways.append(sole_cause)
    if card.blocks or card.type == "position" or card.rule in _CARRYING:
        ways.append(lambda slot: same_colour(slot, used))
    elif card.type == "colour":
        ways.append(on_its_floor)
    origins: list[TestSlot | None] = [None] * SLOTS
    for way, slot in product(ways, range(SLOTS)):
        origins[slot] = origins[slot] or next((place for place in way(slot) if place not in origins), None)
    return Trace(tuple(origins), frozenset(used).union(filter(None, origins)))
