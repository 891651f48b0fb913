"""Deals a balanced deck of valid cards."""

from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import combinations, permutations

from game.core.chance import Stream
from game.games.obake.rules.card import CLOCK, MIRROR, Card, InvalidCard, Item
from game.games.obake.rules.card_rules import GRAB, RULES
from game.games.obake.rules.referee import Referee

SPARES = 6  # for the play-off, which ends in a shared win when they run out
REFLECTING = 0.6  # the share of mirrors that show something
_LEAD = 2  # how many times more an answer may come up than the rarest of its family


def pictures(referee: Referee) -> tuple[Card, ...]:
    """Every valid set of items, as yet without a time or a reflection."""
    return _pictures(Referee(referee.deck, tuple(rule for rule in referee.in_force if RULES[rule].settles)))


@cache
def _pictures(referee: Referee) -> tuple[Card, ...]:
    """The referee is asked only where one of its rules might rescue a card: it is slow over thousands."""
    deck, valid = referee.deck, []
    true = {Item(colour, piece) for piece, colour in deck.colour_of.items()}
    for shapes in combinations(deck.pieces, deck.items):
        for colours in permutations(deck.colours, deck.items):
            items = tuple(map(Item, colours, shapes))
            answers = true.intersection(items) or referee.absent(items)
            if len(answers) == 1 or (referee.rules and _is_valid(Card(items), referee)):
                valid.append(Card(items))
    return tuple(valid)


def _is_valid(card: Card, referee: Referee) -> bool:
    try:
        referee.judge(card)
    except InvalidCard:
        return False
    return True


def dress(picture: Card, referee: Referee, stream: Stream) -> Card:
    """Shuffles the items, sets the clock, and perhaps puts something in the mirror."""
    deck = referee.deck
    card = Card(tuple(stream.shuffled(picture.items)))
    if card.item(CLOCK):
        card = replace(card, time=stream.choice(deck.times))
    if "mirror" in referee.rules and card.item(MIRROR) and stream.chance(REFLECTING):
        shapes = [piece for piece in deck.pieces if piece != MIRROR]
        card = replace(card, reflection=Item(stream.choice(deck.colours), stream.choice(shapes)))
    return card


def deal(
    referee: Referee,
    count: int,
    seed: int,
    all_true: bool = False,
    aloud: bool = False,
    mostly_shouts: bool = False,
) -> tuple[list[Card], list[Card]]:
    """A match's cards and its spares, whose answers are level.

    A third have a true-coloured item, or with `all_true` as many as there are. With `aloud` a third at
    most are spoken, or always choosing to shout would pay. With `mostly_shouts` about a third are grabbed.
    """
    stream, deck = Stream(seed, "cards"), referee.deck
    piles: dict[bool, list[Card]] = {True: [], False: []}
    for picture in stream.shuffled(pictures(referee)):
        piles[any(deck.colour_of[shape] == colour for colour, shape in picture.items)].append(picture)
    families = {what: family for family in (deck.pieces, deck.colours, deck.times) for what in family}
    answers: Counter[str] = Counter()
    spoken: list[bool] = []

    def draw(true_coloured: bool, level: bool) -> Card:
        pile = piles[bool(piles[True]) if all_true else true_coloured]
        for place, picture in enumerate(pile):
            card = dress(picture, referee, stream)
            manner, what = referee.judge(card).answer
            even = answers[what] < min(answers[other] for other in families[what]) + _LEAD
            rare = manner == GRAB if mostly_shouts else aloud and manner != GRAB
            too_many = rare and 3 * spoken.count(manner != GRAB) >= count
            if not level or (even and not too_many):
                answers[what] += 1
                spoken.append(manner != GRAB)
                del pile[place]
                return card
        return draw(true_coloured, level=False)

    # Starting anywhere in the cycle lets a deck of one or two cards hold either sort.
    first = stream.below(3)
    cards = [draw((first + place) % 3 == 0, level=True) for place in range(count)]
    spares = [draw(place % 3 == 0, level=False) for place in range(SPARES)]
    return stream.shuffled(cards), stream.shuffled(spares)


def with_a_shout_first(referee: Referee, cards: list[Card]) -> list[Card]:
    """For practice at shouting, as far as there is a card to be said."""
    first = [card for card in cards if referee.judge(card).answer.manner != GRAB][:1]
    return first + [card for card in cards if card not in first]


def with_both_sorts_first(referee: Referee, cards: list[Card]) -> list[Card]:
    """For practice: a card with a true colour, then one without, as far as there are such cards."""
    true = [card for card in cards if referee.judge(card).true_item]
    first = true[:1] + [card for card in cards if card not in true][:1]
    return first + [card for card in cards if card not in first]
