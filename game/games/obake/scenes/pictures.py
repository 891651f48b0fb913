"""The pictures on the rules cards: two real cards each, with their answers."""

from functools import cache
from itertools import count

from game.core.chance import Stream
from game.core.choosing import OFFER_ACTIONS
from game.core.language import language
from game.core.match import Setup
from game.engine.box import Box
from game.engine.canvas import Canvas
from game.games.obake.content import lessons, words
from game.games.obake.content.course import example, referee_at
from game.games.obake.mode import MODE
from game.games.obake.rules.card import Card
from game.games.obake.rules.card_rules import ABSENT, GRAB, TRUE, Answer
from game.games.obake.rules.decks import Deck
from game.games.obake.rules.options import TableOptions
from game.games.obake.rules.referee import SAY_FOREIGN_KEY, SAY_KEY, Referee
from game.games.obake.rules.spotlight import TAKE
from game.games.obake.scenes import signs
from game.games.obake.scenes.cards import CardFace, draw_piece
from game.games.obake.scenes.demo import draw_demo
from game.games.obake.scenes.tabletop import People, draw_beam, draw_plinth, people_of, piece_box
from game.ui import layout, parts, theme
from game.ui.context import AppContext


def draw_lesson(canvas: Canvas, box: Box, key: str, setup: Setup[TableOptions], context: AppContext) -> None:
    topic, deck = key.removeprefix(lessons.PREFIX), setup.options.referee.deck
    aid = context.settings.colour_aid
    if topic == lessons.SPOTLIGHT:
        controllers = context.controllers(MODE.bindings(setup.options), setup.seats)
        _draw_spotlight(canvas, box, deck, people_of(setup.seats, controllers), aid)
    elif setup.options.double_last or topic not in lessons.topics(setup.options.referee):
        draw_demo(canvas, box, topic, setup, context)  # a show leaves no time to study two still examples
    else:
        draw_topic(canvas, box, topic, deck, aid, setup.options.foreign)


def draw_topic(canvas: Canvas, box: Box, topic: str, deck: Deck, aid: bool, foreign: str = "auto") -> None:
    referee, cards = _examples(deck, topic)
    for row, card in zip(box.rows(2, 20), cards, strict=True):
        _draw_example(canvas, row, referee, card, words.foreign_language(foreign), aid)


def draw_action(
    canvas: Canvas, box: Box, action: str, setup: Setup[TableOptions], context: AppContext
) -> None:
    if action in OFFER_ACTIONS:
        for offer, place in zip(
            OFFER_ACTIONS, box.inset(0, box.h / 3).columns(setup.options.offers, 4), strict=False
        ):
            canvas.panel(place, theme.GOLD if offer == action else theme.PAPER, 6, border=theme.INK, width=3)
    elif action in (SAY_KEY, SAY_FOREIGN_KEY):
        canvas.art("icons/speech", box.inset(box.w / 8), theme.INK if action == SAY_KEY else theme.EDGE)
    else:
        draw_piece(canvas, setup.options.referee.deck, action, box, context.settings.colour_aid)


@cache
def _examples(deck: Deck, topic: str) -> tuple[Referee, list[Card]]:
    """One card with a true colour, and one without."""
    referee, stream = referee_at(deck, topic), Stream("lesson", topic)
    return referee, [
        example(referee, basis if topic == lessons.BASIC else topic, stream, basis == TRUE)
        for basis in (TRUE, ABSENT)
    ]


@cache
def _card_for(deck: Deck, piece: str) -> Card:
    referee = Referee(deck)
    cards = (example(referee, TRUE, Stream("spotlight", attempt)) for attempt in count())
    return next(card for card in cards if referee.judge(card).answer.what == piece)


def _draw_example(canvas: Canvas, row: Box, referee: Referee, card: Card, foreign: str, aid: bool) -> None:
    deck, verdict = referee.deck, referee.judge(card)
    face = Box(row.x, row.y, 320, 224)
    CardFace(deck, card, str(card), aid).draw(canvas, face, verdict)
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


def _draw_spotlight(canvas: Canvas, box: Box, deck: Deck, people: People, aid: bool) -> None:
    """The lit piece is the card's answer. Below it stands each player's own key."""
    pieces = deck.pieces[:3]
    face, sign, table, keys = layout.column(box, [238, 60, layout.FILL, 110 if people else 0], gap=10)
    places = table.columns(3, 40, 160)
    with canvas.clip(box):
        draw_beam(canvas, places[1])
    for place, piece in zip(places, pieces, strict=True):
        draw_plinth(canvas, place)
        draw_piece(canvas, deck, piece, piece_box(place), aid)
    CardFace(deck, _card_for(deck, pieces[1]), 0, aid).draw(canvas, Box.around(face.centre, 340, face.h))
    signs.draw_answer(canvas, Answer(GRAB, pieces[1]), language(), sign, offered=True)
    for cell, (seat, controller) in zip(keys.columns(len(people) or 1, 6, 124), people, strict=False):
        avatar, key = cell.rows(2, 2)
        parts.avatar(canvas, seat, avatar)
        cap = controller.cap(TAKE)
        parts.keycap(
            canvas,
            cap,
            key if len(cap.label) > 2 else Box.around(key.centre, 62, key.h),
            parts.colour_of(seat),
        )
