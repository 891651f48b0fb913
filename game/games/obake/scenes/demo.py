"""The moving examples on the rules cards: a card turns up, and a paw goes for its answer."""

from functools import cache
from typing import NamedTuple

from game.core.chance import Stream
from game.core.choosing import OFFER_ACTIONS
from game.core.match import SECOND, Seat, Setup
from game.engine.box import Box
from game.engine.canvas import Canvas
from game.games.obake.content import lessons, words
from game.games.obake.content.course import example, referee_at
from game.games.obake.content.offers import offers_for
from game.games.obake.mode import MODE
from game.games.obake.rules.card import Card
from game.games.obake.rules.card_rules import ABSENT, GRAB, TRUE, Answer, Verdict
from game.games.obake.rules.choice import as_offered
from game.games.obake.rules.options import TableOptions
from game.games.obake.scenes import signs
from game.games.obake.scenes.cards import CardFace, draw_back, draw_piece
from game.games.obake.scenes.paws import draw_paw
from game.games.obake.scenes.tabletop import draw_key
from game.ui import layout, parts, theme
from game.ui.context import AppContext
from game.ui.tween import slowing

# Seconds into an example: the card turns up, blinks, the paw sets out, it arrives, and the example ends.
_TURN, _BLINK, _REACH, _ARRIVE, _END = 0.4, 0.9, 1.6, 2.0, 4.0


class _Example(NamedTuple):
    card: Card
    verdict: Verdict
    answers: tuple[Answer, ...]  # what lies on the table, from the left
    right: int


@cache
def _example(options: TableOptions, topic: str, true_coloured: bool) -> _Example:
    deck, stream = options.referee.deck, Stream("demo", topic, true_coloured)
    if topic == lessons.ALOUD:
        topic = next(rule for rule in options.referee.in_force if rule not in ("towel", "mirror"))
    if topic not in lessons.topics(options.referee):
        topic = lessons.BASIC
    referee = referee_at(deck, topic)
    kind = topic if topic != lessons.BASIC else TRUE if true_coloured else ABSENT
    card = example(referee, kind, stream, true_coloured)
    verdict = referee.judge(card)
    if options.offers:
        offers = offers_for(referee, card, options.offers, stream, aloud=options.aloud)
        return _Example(card, verdict, offers, offers.index(as_offered(verdict.answer, options.aloud)))
    pieces = tuple(Answer(GRAB, piece) for piece in deck.pieces)
    return _Example(card, verdict, pieces, deck.pieces.index(referee.pieces_for(verdict.answer)[0]))


def draw_demo(canvas: Canvas, box: Box, topic: str, setup: Setup[TableOptions], context: AppContext) -> None:
    """Examples with and without a true colour take turns. Reduced motion shows the end of the first."""
    options, aid, deck = setup.options, context.settings.colour_aid, setup.options.referee.deck
    seconds = _END - 0.01 if context.settings.reduced_motion else context.loop.clock.now() / SECOND
    lap, t = divmod(seconds, _END)
    shown = _example(options, topic, lap % 2 == 0)
    top, table, foot = layout.column(box, [294, 190, layout.FILL], gap=14)
    card, arrived = Box.around(top.centre, 420, top.h), t >= _ARRIVE
    if t < _TURN or (options.blink and _BLINK < t < _ARRIVE):
        draw_back(canvas, card)
    else:
        CardFace(deck, shown.card, str(shown.card), aid).draw(
            canvas, card, shown.verdict if arrived else None
        )
    places, foreign = table.columns(len(shown.answers), 8, 260), words.foreign_language(options.foreign)
    for index, (place, answer) in enumerate(zip(places, shown.answers, strict=True)):
        right = arrived and index == shown.right
        canvas.panel(
            place, theme.CARD, 24, border=theme.GOOD if right else theme.INK, width=8 if right else 3
        )
        if not options.offers:
            draw_piece(canvas, deck, answer.what, Box.around(place.centre, place.w - 10), aid)
        elif t >= _TURN:
            signs.draw_offer(canvas, place.inset(10), deck, answer, foreign, aid)
        if arrived and shown.verdict.reason == ABSENT and words.ruled_out(deck, shown.card, answer.what):
            canvas.art("icons/cross", Box(place.x + 6, place.y + 6, 40, 40), theme.BAD)
    seat = next((each for each in setup.seats if not each.bot), setup.seats[0])
    _draw_keys(canvas, [Box(place.x, foot.y, place.w, foot.h) for place in places], setup, seat, context)
    if t > _REACH:
        share, goal = slowing(min(1, (t - _REACH) / (_ARRIVE - _REACH))), places[shown.right]
        with canvas.clip(box):
            y = box.bottom + 60 + (goal.bottom - box.bottom - 60) * share
            draw_paw(
                canvas, seat, (goal.centre[0] + (goal.w * 0.34 if options.offers else 0), y), 84, arrived
            )
    if arrived:
        _draw_result(canvas, top, card, topic, shown.verdict.answer, foreign, setup, seat)


def _draw_keys(
    canvas: Canvas, places: list[Box], setup: Setup[TableOptions], seat: Seat, context: AppContext
) -> None:
    """The first person's, as an example."""
    controller = context.controllers(MODE.bindings(setup.options), [seat])[0]
    actions = OFFER_ACTIONS if setup.options.offers else setup.options.referee.deck.pieces
    for place, action in zip(places, actions, strict=False):
        if controller and not setup.options.spotlight:
            cap = controller.cap(action)
            if len(cap.label) < 3 or place.w > 124:
                draw_key(canvas, cap, place.centre, 60, parts.colour_of(seat))


def _draw_result(
    canvas: Canvas,
    top: Box,
    card: Box,
    topic: str,
    answer: Answer,
    foreign: str,
    setup: Setup[TableOptions],
    seat: Seat,
) -> None:
    face = Box(card.right + 16, top.bottom - 140, 140, 140)
    parts.avatar(canvas, seat, face, mood="winning")
    if answer.manner != GRAB:
        signs.draw_bubble(canvas, answer, foreign, Box(top.right - 216, top.y, 216, 144))
    else:
        canvas.art(
            "icons/crown" if topic == lessons.KNOCK_OUT else "icons/check",
            face.moved(0, -120).inset(24),
            theme.GOLD,
        )
    others = [each for each in setup.seats if each is not seat][:2]
    left = Box(top.x, top.y, card.x - top.x - 14, top.h)
    for other, place in zip(others, left.rows(2, 10), strict=False):
        if topic in (lessons.ALOUD, lessons.KNOCK_OUT):
            aloud = topic == lessons.ALOUD
            parts.avatar(canvas, other, place.part(0.35, 0, 0.65, 1), mood=None if aloud else "losing")
            canvas.art(
                "icons/check" if aloud else "icons/left",
                place.part(0, 0, 0.34, 1),
                theme.GOOD if aloud else theme.MUTED,
            )
