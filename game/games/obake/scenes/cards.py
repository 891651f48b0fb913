"""Draws pieces and cards."""

import math
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from game.core.chance import Stream
from game.engine.box import Box, Point
from game.engine.canvas import Canvas, kept
from game.games.obake.rules.card import CLOCK, MIRROR, Card, Item
from game.games.obake.rules.card_rules import TRUE, Verdict
from game.games.obake.rules.decks import BATH, Deck
from game.ui import parts, theme

# Where the dial and the glass lie in their pieces' art, as fractions.
_DIAL, _GLASS = (0.24, 0.28, 0.52, 0.52), (0.265, 0.165, 0.47, 0.47)
_DECIDING = {"clock": ("ghost", "clock"), "language": ()}  # otherwise a rule is named after its item


def art_of(deck: Deck, shape: str) -> str:
    return "pieces/ghost_girl" if deck is BATH and shape == "ghost" else f"pieces/{shape}"


def draw_item(
    canvas: Canvas,
    deck: Deck,
    item: Item,
    box: Box,
    aid: bool,
    *,
    angle: float = 0,
    alpha: float = 1,
    corner: Point = (0.85, 0.9),
) -> None:
    """The aid's symbol goes towards `corner`, clear of faces, dials and reflections."""
    art = art_of(deck, item.shape)
    side = max(box.w * 0.27, min(box.w * 0.42, 50))
    reach = (box.w - side) / 2
    symbol = Box.around((box.centre[0] + reach * corner[0], box.centre[1] + reach * corner[1]), side)
    parts.coloured(canvas, art, box, item.colour, aid, angle=angle, alpha=alpha, symbol=symbol)


@kept
def draw_piece(canvas: Canvas, deck: Deck, piece: str, box: Box, aid: bool, *, alpha: float = 1) -> None:
    """A piece in its true colour."""
    draw_item(canvas, deck, Item(deck.colour_of[piece], piece), box, aid, alpha=alpha)


def draw_back(canvas: Canvas, box: Box) -> None:
    canvas.art("obake/card_back", box)


def draw_heap(canvas: Canvas, box: Box, count: int, pot: bool = False) -> None:
    """The cards still to come, or those in the pot, on a shelf."""

    shelf = Box(box.x - 8, box.bottom - 12, box.w + 16, 22)
    canvas.panel(shelf, "#ad7446", 10, border=theme.INK, shadow=6)
    for layer in range(min(count, 3)):
        if pot:
            canvas.art(
                "obake/card_back", box.part(0.12 + 0.14 * layer, 0.1, 0.5, 0.3), angle=110 - 20 * layer
            )
        else:
            draw_back(canvas, box.part(0, 0.34 - 0.05 * layer, 1, 0.62))
    if pot:
        canvas.art("obake/pot", box.part(0, 0.12, 1, 0.88))
    if count:
        badge = Box.around((box.centre[0], box.y + box.h * (0.7 if pot else 0.55)), 70, 56)
        canvas.panel(badge, theme.NIGHT, 28, border=theme.GOLD, width=3)
        canvas.text(str(count), badge.inset(6, 0), 36, bold=True)


@dataclass(frozen=True)
class CardFace:
    """One card as it is printed. `look` seeds the items' places, sizes and tilts."""

    deck: Deck
    card: Card
    look: Hashable
    aid: bool

    def draw(self, canvas: Canvas, box: Box, verdict: Verdict | None = None) -> None:
        """A verdict lights the items that decided it. The others do not fade: that would alter a colour."""
        canvas.art("obake/card_face", box)
        deciding = self._deciding(verdict) if verdict else set()
        placed = _places(self.card, self.look, box)
        for item, place, _angle in placed:
            if item.shape in deciding:
                disc = Box.around(place.centre, box.w * 0.46)  # of one size, so that it is made only once
                canvas.art("obake/highlight", disc, zoom=place.w * 1.06 / disc.w)
        for item, place, angle in placed:
            self._draw_item(canvas, box, item, place, angle)

    def _draw_item(self, canvas: Canvas, box: Box, item: Item, place: Box, angle: float) -> None:
        # The aid's symbol takes a corner that no neighbour reaches.
        aside, above = place.centre[0] - box.centre[0], place.centre[1] < box.centre[1]
        corner = (-0.85 if aside < -box.w / 10 else 0.85, -0.85 if above and abs(aside) < box.w / 10 else 0.9)
        draw_item(canvas, self.deck, item, place, self.aid, angle=angle, corner=corner)
        if item.shape == CLOCK and self.card.time:
            _draw_hands(canvas, place.part(*_DIAL), self.card.time)
        if item.shape == MIRROR and self.card.reflection:
            glass = place.part(*_GLASS)
            draw_item(canvas, self.deck, self.card.reflection, glass, self.aid, corner=(-1.5, -1.2))

    def _deciding(self, verdict: Verdict) -> set[str]:
        shapes = {shape for rule in verdict.fired for shape in _DECIDING.get(rule, (rule,))}
        if verdict.true_item and (verdict.reason == TRUE or "language" in verdict.fired):
            shapes.add(verdict.true_item.shape)
        return shapes


@lru_cache(maxsize=64)
def _places(card: Card, look: Hashable, box: Box) -> Sequence[tuple[Item, Box, float]]:
    stream = Stream("look", look)
    lean = stream.choice((-1, 1))
    if len(card.items) == 2:
        rise = stream.uniform(0, 0.11) * lean
        spots, sizes = [(0.275, 0.49 - rise), (0.725, 0.49 + rise)], (0.35, 0.43)
    else:
        rise = 0.17 * lean
        spots, sizes = [(0.205, 0.49 - rise), (0.5, 0.49 + rise), (0.795, 0.49 - rise)], (0.29, 0.34)
    placed = []
    for item, (x, y) in zip(card.items, spots, strict=True):
        x, y = x + stream.uniform(-0.012, 0.012), y + stream.uniform(-0.012, 0.012)
        size, angle = stream.uniform(*sizes), stream.uniform(-18, 18)
        if item.shape in (CLOCK, MIRROR):  # large and upright, since they must be read
            size, angle = 0.37, 0
            x, y = min(max(x, 0.22), 0.78), min(max(y, 0.32), 0.66)
        placed.append((item, Box.around((box.x + x * box.w, box.y + y * box.h), size * box.w), angle))
    return placed


def _draw_hands(canvas: Canvas, dial: Box, time: str) -> None:
    hours, minutes = map(int, time.split(":"))
    x, y = dial.centre
    for turn, length, width in (((hours + minutes / 60) / 12, 0.25, 0.085), (minutes / 60, 0.41, 0.05)):
        tip = (
            x + dial.w * length * math.sin(turn * math.tau),
            y - dial.w * length * math.cos(turn * math.tau),
        )
        canvas.line([(x, y), tip], theme.INK, dial.w * width)
    canvas.disc((x, y), dial.w * 0.06, theme.INK)
