"""What a runner reads at a glance: splits, figures, and the track on which the ghost runs."""

from collections.abc import Sequence

from game.core.match import Seat
from game.engine.box import Box
from game.engine.canvas import Canvas, kept
from game.games.obake.content import run_words
from game.games.obake.rules.card import Item
from game.games.obake.rules.category import Category
from game.games.obake.rules.confusion import Confusion
from game.games.obake.rules.decks import Deck
from game.games.obake.runs.medals import Medal
from game.games.obake.runs.pacing import Split
from game.games.obake.scenes.cards import draw_item, draw_piece
from game.ui import parts, theme

# As in LiveSplit, a lead that shrank and a lag that shrank are paler.
_AHEAD_LOSING, _BEHIND_GAINING = "#bfe9cd", "#ffc0b8"
GHOST = "#d9f6ff"
TALLEST = 56  # of a split's row


def board(canvas: Canvas, box: Box, title: str = "") -> Box:
    """A panel. Returns the room under its title."""
    canvas.panel(box, theme.PANEL, 26, border=theme.EDGE, width=3)
    canvas.text(title, Box(box.x + 22, box.y + 8, box.w - 44, 44), 30, theme.GOLD, align="left", bold=True)
    return box.trimmed(20, 56 if title else 14, 20, 14)


@kept
def figure(canvas: Canvas, box: Box, label: str, value: str, colour: str = theme.PAPER) -> None:
    used = canvas.text(value, box, 30, colour, align="right", bold=True)
    canvas.text(label, box.trimmed(right=used.w + 12), 28, theme.MUTED, align="left")


def delta_colour(delta_ms: int) -> str:
    return theme.GOOD if delta_ms < 0 else theme.BAD if delta_ms else theme.PAPER


def _split_colour(split: Split) -> str:
    if split.gold:
        return theme.GOLD
    if (split.delta_ms or 0) < 0:
        return theme.GOOD if split.gaining else _AHEAD_LOSING
    return _BEHIND_GAINING if split.gaining else delta_colour(split.delta_ms or 0)


def split_rows(
    canvas: Canvas, box: Box, titles: Sequence[str], splits: Sequence[Split], current: int | None = None
) -> None:
    for index, (row, title, split) in enumerate(
        zip(box.rows(len(splits), 4, TALLEST), titles, splits, strict=True)
    ):
        _split_row(canvas, row, title, split, index == current)


@kept
def _split_row(canvas: Canvas, row: Box, title: str, split: Split, now: bool) -> None:
    size = 34 if row.h > 50 else 30
    canvas.panel(
        row, theme.EDGE if now else theme.NIGHT, 14, border=theme.GOLD if split.gold else None, width=2
    )
    colour, room = theme.PAPER if now or split.done else theme.MUTED, row.inset(14, 0)
    canvas.text(title, room.part(0, 0, 0.24, 1), size, colour, align="left")
    time = room.part(0.67, 0, 0.33, 1)
    canvas.text(run_words.time_text(split.time_ms), time, size, colour, align="right", bold=split.done)
    delta = "" if split.delta_ms is None else run_words.delta_text(split.delta_ms)
    cell = room.part(0.32, 0, 0.33, 1)
    used = canvas.text(delta, cell, size, _split_colour(split), align="right", bold=True)
    if split.gold:
        canvas.art("icons/star", Box.around((used.x - 20, row.centre[1]), 28), theme.GOLD)


def spare_room(box: Box, splits: int) -> Box | None:
    """What `split_rows` leaves of the box, if that is enough for a small chart."""
    room = box.trimmed(top=splits * (TALLEST + 4) + 4, bottom=8)
    return room if room.h > 100 else None


def _lane(box: Box) -> Box:
    return Box(box.x + 50, box.centre[1] - 8, box.w - 150, 16)


def draw_track(canvas: Canvas, box: Box, category: Category) -> None:
    _draw_track(canvas, box, category.ends)


@kept
def _draw_track(canvas: Canvas, box: Box, ends: tuple[int, ...]) -> None:
    lane, cards = _lane(box), ends[-1]
    canvas.panel(box, theme.NIGHT, box.h / 2, border=theme.EDGE, width=3)
    canvas.panel(lane, theme.RAISED, 8)
    for card in range(1, cards + 1):
        x = lane.x + lane.w * card / cards
        if card in ends:
            canvas.panel(Box.around((x, lane.centre[1]), 6, box.h - 26), theme.GOLD, 3)
        else:
            canvas.disc((x, lane.centre[1]), 3, theme.MUTED)
    flag = Box.around((box.right - 48, box.centre[1]), 40, 32)
    for row, stripe in enumerate(flag.rows(4)):
        for square in stripe.columns(5)[row % 2 :: 2]:
            canvas.panel(square, theme.PAPER, 1)


def draw_medal(canvas: Canvas, box: Box, medal: Medal, share: float) -> None:
    """The next medal's place on the track."""
    lane = _lane(box)
    canvas.art("icons/medal", Box.around((lane.x + lane.w * share, lane.centre[1]), box.h - 8), medal.colour)


def confusion(canvas: Canvas, box: Box, confusion: Confusion, deck: Deck, aid: bool) -> None:
    """Its picture, and a few words. A slip shows the right piece, and then the one that is pressed."""
    first = box._replace(w=box.h)
    second = first.moved(box.h + 8, 0)
    canvas.disc(first.centre, first.h / 2, theme.CARD)
    if piece := confusion.piece or confusion.shape:
        draw_item(canvas, deck, Item(confusion.colour or deck.colour_of[piece], piece), first.inset(4), aid)
    else:
        canvas.disc(first.centre, first.h * 0.36, theme.COLOURS[confusion.colour])
        if aid:
            canvas.art(f"aid/{confusion.colour}", first.inset(first.h * 0.26))
    if confusion.slip:
        canvas.disc(second.centre, second.h / 2, theme.BAD)
        draw_piece(canvas, deck, confusion.slip, second.inset(4), aid)
    words = box.trimmed(left=(second if confusion.slip else first).right - box.x + 14)
    canvas.text(run_words.confusion_title(confusion), words, 28, align="left", bold=True, wrap=True)


def draw_racers(canvas: Canvas, box: Box, seat: Seat, own: float, ghost: float | None) -> None:
    """`own` and `ghost` are shares of the track."""
    lane = _lane(box)
    canvas.panel(lane._replace(w=lane.w * own), parts.colour_of(seat), 8)
    if ghost is not None:
        # It floats higher, so that it shows when the two are level.
        place = Box.around((lane.x + lane.w * ghost, lane.centre[1] - 12), box.h + 12)
        canvas.glow(place.inset(-16), "#a8ecff", 0.55)
        canvas.art("pieces/ghost", place, GHOST, alpha=0.85)
    parts.avatar(canvas, seat, Box.around((lane.x + lane.w * own, lane.centre[1] + 2), box.h))
