"""The pictures on the rules cards: two real cards each, with their answers."""

from game.core.chance import Stream
from game.core.match import Options
from game.engine.box import Box
from game.engine.canvas import Canvas
from game.games.obake.content import lessons, words
from game.games.obake.rules.card import Card
from game.games.obake.rules.card_rules import ABSENT, GRAB, TRUE, Answer
from game.games.obake.rules.course import example, referee_at
from game.games.obake.rules.options import referee_for
from game.games.obake.rules.referee import Referee
from game.games.obake.scenes import signs
from game.games.obake.scenes.cards import CardFace, draw_piece
from game.games.obake.scenes.tabletop import draw_beam, draw_plinth, piece_box
from game.ui import theme
from game.ui.context import AppContext


def draw_lesson(canvas: Canvas, box: Box, key: str, options: Options, context: AppContext) -> None:
    topic, deck = key.removeprefix(lessons.PREFIX), referee_for(options).deck
    foreign, aid = words.foreign_language(options.get("foreign", "")), context.settings.colour_aid
    if topic == lessons.SPOTLIGHT:
        _draw_spotlight(canvas, box, Referee(deck), foreign, aid)
        return
    referee, stream = referee_at(deck, topic), Stream("lesson", topic)
    for row, basis in zip(box.rows(2, 20), (TRUE, ABSENT), strict=True):
        card = example(referee, basis if topic == lessons.BASIC else topic, stream, basis == TRUE)
        _draw_example(canvas, row, referee, card, foreign, aid)


def _draw_example(canvas: Canvas, row: Box, referee: Referee, card: Card, foreign: str, aid: bool) -> None:
    deck, verdict = referee.deck, referee.judge(card)
    face = Box(row.x, row.y, 320, 224)
    CardFace(deck, card, str(card), aid).paint(canvas, face, verdict)
    canvas.art("icons/right", Box(face.right + 8, face.centre[1] - 22, 44, 44), theme.GOLD)
    side = Box(face.right + 10, row.y, row.right - face.right - 10, face.h)
    answers = referee.pieces_for(verdict.answer)
    for place, piece in zip(side.trimmed(bottom=64).columns(len(answers), 0, 156), answers, strict=True):
        canvas.disc(place.centre, 76, theme.CARD)
        draw_piece(canvas, deck, piece, Box.around(place.centre, 144), aid)
    signs.draw_answer(canvas, verdict.answer, foreign, Box(side.x, side.bottom - 60, side.w, 58))
    shelf = Box(row.x, face.bottom + 6, row.w, row.h - face.h - 6)
    canvas.panel(shelf, theme.CARD, shelf.h / 2)
    for place, piece in zip(shelf.inset(14, 0).columns(len(deck.pieces), 4, 110), deck.pieces, strict=True):
        box = Box.around(place.centre, shelf.h - 8)
        if piece in answers:
            canvas.disc(box.centre, shelf.h / 2 + 3, theme.GOLD, border=theme.INK, width=3)
        draw_piece(canvas, deck, piece, box, aid)
        if verdict.reason == ABSENT and words.ruled_out(deck, card, piece):
            badge = Box(box.x - 10, box.y, 34, 34)
            canvas.panel(badge, theme.NIGHT, 17)
            canvas.art("icons/cross", badge.inset(6), theme.BAD)


def _draw_spotlight(canvas: Canvas, box: Box, referee: Referee, foreign: str, aid: bool) -> None:
    deck = referee.deck
    pieces = deck.pieces[:3]
    card = next(
        card
        for card in (example(referee, TRUE, Stream("spotlight", attempt)) for attempt in range(1000))
        if referee.judge(card).answer.what == pieces[1]
    )
    places = box.trimmed(top=box.h - 250).columns(3, 40, 200)
    with canvas.clip(box):
        draw_beam(canvas, places[1])
    for place, piece in zip(places, pieces, strict=True):
        draw_plinth(canvas, place)
        draw_piece(canvas, deck, piece, piece_box(place), aid)
    CardFace(deck, card, 0, aid).paint(canvas, Box(box.centre[0] - 200, box.y, 400, 280))
    signs.draw_answer(
        canvas, Answer(GRAB, pieces[1]), foreign, Box(box.x, box.y + 298, box.w, 66), offered=True
    )
