from functools import partial
from itertools import combinations

import pygame
import pytest

from game.engine.box import Box
from game.games.obake.rules.card import Item
from game.games.obake.rules.decks import DECKS
from game.games.obake.scenes.cards import draw_item
from game.ui import theme
from tools.driver import shoot

SIDE = 180


def least_difference(deck, aid):
    """Among any two colours of one shape at 720p: the share of pixels that differ clearly in greyscale."""
    shares = []

    def paint(item, canvas):
        canvas.panel(Box(-9, -9, 2 * SIDE, 2 * SIDE), theme.CARD, 1)
        draw_item(canvas, deck, item, Box(0, 0, SIDE, SIDE), aid)

    for shape in deck.pieces:
        greys = []
        for colour in deck.colours:
            surface = shoot(partial(paint, Item(colour, shape))).surface
            grey = pygame.transform.grayscale(surface.subsurface(0, 0, SIDE * 2 // 3, SIDE * 2 // 3))
            greys.append(pygame.image.tobytes(grey, "RGB")[::3])
        for one, other in combinations(greys, 2):
            shares.append(sum(abs(a - b) > 60 for a, b in zip(one, other, strict=True)) / len(one))
    return min(shares)


@pytest.mark.parametrize("deck", DECKS.values(), ids=DECKS)
def test_only_with_the_aid_do_all_colours_differ_in_greyscale(deck):
    assert least_difference(deck, aid=False) < 0.001
    assert least_difference(deck, aid=True) > 0.05
