"""Words on the table: answers, speech bubbles and captions."""

from collections.abc import Sequence

from game.core.language import _
from game.engine.box import Box
from game.engine.canvas import Canvas
from game.engine.typeset import width_of
from game.games.obake.content import words
from game.games.obake.rules.card_rules import FOREIGN, GRAB, SHOUT, Answer
from game.games.obake.rules.decks import Deck
from game.games.obake.scenes.cards import draw_piece
from game.ui import layout, parts, theme

FOREIGN_TINT = "#a8ecff"


def tint_of(manner: str) -> str:
    return {GRAB: theme.GOLD, FOREIGN: FOREIGN_TINT}.get(manner, theme.PAPER)


def draw_answer(
    canvas: Canvas, answer: Answer, foreign: str, room: Box, x: float | None = None, offered: bool = False
) -> None:
    """A sign as wide as its words, centred on `x` as far as `room` allows. An offer only asks."""
    grab = answer.manner == GRAB
    grabbing, saying = (_("Grab?"), _("Say “{word}”?")) if offered else (_("Grab!"), _("Say “{word}”"))
    text = grabbing if grab else saying.format(word=words.spoken(answer, foreign))
    tongue = words.tongue(answer.manner, foreign)
    size, side = room.h * 0.58, room.h * 0.66
    aside = width_of(tongue, 28) + 16 if tongue else 0
    width = min(room.w, width_of(text, size, True) + side + aside + 62)
    left = (room.centre[0] if x is None else x) - width / 2
    box = Box(min(max(left, room.x), room.right - width), room.y, width, room.h)
    canvas.panel(box, tint_of(answer.manner), box.h / 2, border=theme.INK, shadow=5)
    canvas.art("icons/hand" if grab else "icons/speech", Box(box.x + 20, box.y, side, box.h), theme.INK)
    canvas.text(text, box.trimmed(left=side + 30, right=aside + 24), size, theme.INK, bold=True)
    canvas.text(tongue, box.trimmed(right=24), 28, theme.PENCIL, align="right")


def draw_offer(
    canvas: Canvas, box: Box, deck: Deck, offer: Answer, foreign: str, aid: bool, aloud: bool
) -> None:
    """A piece to grab, or a bubble that pictures its piece. With `aloud`, the player must find the word."""
    if offer.manner == GRAB:
        canvas.panel(box, theme.CARD, 22)
        draw_piece(canvas, deck, offer.what, Box.around(box.centre, min(box.w, box.h) * 0.94), aid)
        return
    tongue, tint = words.tongue(offer.manner, foreign), tint_of(offer.manner)
    wordless = aloud and not tongue and offer.what in deck.pieces
    bubble = box.part(0.02, 0.02, 0.96, 0.9) if wordless else box.part(0.03, 0.04, 0.94, 0.78)
    canvas.panel(box, theme.PANEL, 22)
    canvas.panel(bubble, tint, 44)
    x, y = bubble.x + bubble.w * 0.2, bubble.bottom - 2
    canvas.polygon([(x, y), (x + bubble.w * 0.16, y), (x - bubble.w * 0.05, box.bottom - 2)], tint)
    if wordless:  # the piece is as large as one to grab, with a megaphone beside it
        picture = bubble.part(0.02, 0, 0.7, 1)
        draw_piece(canvas, deck, offer.what, Box.around(picture.centre, min(picture.w, picture.h)), aid)
        canvas.art("icons/shout", bubble.part(0.71, 0, 0.25, 1), theme.INK)
        return
    canvas.text(tongue, box.part(0.36, 0.82, 0.6, 0.18), 28, tint, align="right")
    picture, word = bubble.part(0, 0.04, 1, 0.56), bubble.part(0.05, 0.58, 0.9, 0.4)
    if offer == SHOUT:
        canvas.art("icons/shout", picture, theme.INK)
    elif not draw_meaning(canvas, Box.around(picture.centre, picture.h), deck, offer, aid):
        word = bubble.inset(16)
    text = _("Shout it!") if aloud else words.spoken(offer, foreign)
    canvas.text(text, word, min(word.h * 0.7, 96), theme.INK, bold=True)


def draw_meaning(canvas: Canvas, box: Box, deck: Deck, word: Answer, aid: bool) -> bool:
    """The piece or the colour that a word names. Tells whether it has a picture."""
    if word.what in deck.pieces:
        draw_piece(canvas, deck, word.what, box, aid)
    elif word.what in deck.colours:
        parts.coloured(canvas, "icons/speech", box, word.what, aid)
    else:
        return False
    return True


def draw_bubble(canvas: Canvas, answer: Answer, foreign: str, box: Box) -> None:
    """The box is 3 wide by 2 high, and the tail ends at the middle of its foot."""
    canvas.art("obake/bubble", box)
    tongue = words.tongue(answer.manner, foreign)
    room = box.part(0.07, 0.08, 0.86, 0.46 if tongue else 0.66)
    canvas.text(words.spoken(answer, foreign), room, box.h * 0.32, theme.INK, bold=True)
    canvas.text(tongue, box.part(0.1, 0.52, 0.8, 0.2), 28, theme.PENCIL)


def draw_banner(canvas: Canvas, text: str, card: Box, zoom: float = 1) -> None:
    """A word or two across the card."""
    banner = Box.around(card.centre, card.w - 60, 150)
    with canvas.group(banner.centre, zoom=zoom):
        canvas.panel(banner, theme.GOLD, 50, border=theme.INK, width=6)
        canvas.text(text, banner.inset(30, 0), 92, theme.INK, bold=True)


def draw_captions(canvas: Canvas, lines: Sequence[str], room: Box, alpha: float = 1) -> None:
    """Short sentences side by side, each on its own ribbon."""
    ribbons = layout.row(room, [layout.text_width(line, 34, True, padding=27) for line in lines], gap=12)
    for index, (line, box) in enumerate(zip(lines, ribbons, strict=True)):
        canvas.panel(box, theme.NIGHT, box.h / 2, border=theme.GOLD, width=3, alpha=alpha)
        canvas.text(line, box.inset(20, 0), 34, theme.GOLD if index else theme.PAPER, bold=True, alpha=alpha)
