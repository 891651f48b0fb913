"""The moving examples on the rules cards: a card turns up, and a paw goes for its answer."""

from dataclasses import replace
from functools import cache
from typing import NamedTuple

from game.core.chance import Stream
from game.core.choosing import OFFER_ACTIONS
from game.core.language import _
from game.core.match import SECOND, Seat, Setup
from game.core.seating import at_keyboard
from game.engine.box import Box
from game.engine.canvas import Canvas
from game.games.obake.content import lessons, words
from game.games.obake.content.course import example, referee_at
from game.games.obake.content.offers import offers_for
from game.games.obake.mode import MODE, deals_all_true
from game.games.obake.rules.card import Card
from game.games.obake.rules.card_rules import ABSENT, GRAB, TRUE, Answer, Verdict
from game.games.obake.rules.choice import as_offered
from game.games.obake.rules.options import TableOptions
from game.games.obake.scenes import signs
from game.games.obake.scenes.cards import CardFace, draw_back, draw_piece
from game.ui import layout, parts, table_keys, theme
from game.ui.context import AppContext
from game.ui.tween import slowing

# Seconds into an example: the card turns up, blinks, the paw sets out, it arrives, and the example ends.
_TURN, _BLINK, _REACH, _ARRIVE, _END = 0.4, 0.9, 1.6, 2.0, 4.0


class _Example(NamedTuple):
    card: Card
    verdict: Verdict
    offers: tuple[Answer, ...]  # in the choice layout
    keys: tuple[str, ...]  # the actions on show, from the left
    taps: tuple[str, ...]  # those that give the answer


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
        offers = offers_for(referee, card, options.offers, stream, aloud=options.one_shout_offer)
        right = OFFER_ACTIONS[offers.index(as_offered(verdict.answer, options.one_shout_offer))]
        return _Example(card, verdict, offers, OFFER_ACTIONS[: options.offers], (right,))
    taps = referee.keys_for(verdict.answer)
    return _Example(card, verdict, (), (*deck.pieces, *taps[:-1]), taps[:1] if options.aloud else taps)


def draw_demo(canvas: Canvas, box: Box, topic: str, setup: Setup[TableOptions], context: AppContext) -> None:
    """Examples with and without a true colour take turns. Reduced motion shows the end of the first."""
    options, aid = setup.options, context.settings.colour_aid
    seconds = _END - 0.01 if context.settings.reduced_motion else context.loop.clock.now() / SECOND
    lap, t = divmod(seconds, _END)
    if topic == lessons.FROG_ALOUD:
        topic = lessons.ALOUD
    # The first card speaks of true colours, so it shows every piece. The offers have a card of their own.
    chart = topic in (lessons.BASIC, lessons.TRUE_COLOUR, lessons.NO_TRUE_COLOUR)
    true_coloured = topic == lessons.TRUE_COLOUR or (
        topic != lessons.NO_TRUE_COLOUR and (deals_all_true(setup) or lap % 2 == 0)
    )
    shown = _example(replace(options, offers=0) if chart else options, topic, true_coloured)
    seat = next((each for each in setup.seats if not each.bot), setup.seats[0])
    top, table, foot = layout.column(box, [294, 190, layout.FILL], gap=14)
    if chart:
        heading, table = table._replace(h=48), table.trimmed(top=52)
        canvas.text(_("True colours"), heading, 40, theme.GOLD, bold=True)
    card, arrived = Box(top.x + 130, top.y, 420, top.h), t >= _ARRIVE
    if t < _TURN or (options.blink and _BLINK < t < _ARRIVE):
        draw_back(canvas, card)
    else:
        face = CardFace(options.referee.deck, shown.card, str(shown.card), aid)
        face.draw(canvas, card, shown.verdict if arrived else None)
    places = dict(zip(shown.keys, table.columns(len(shown.keys), 6, 260), strict=True))
    for key, place in places.items():
        _draw_place(canvas, place, key, shown, options, aid, t)
    if t > _REACH:
        first, last = places[shown.taps[0]], places[shown.taps[-1]]
        x = first.centre[0] + (last.centre[0] - first.centre[0]) * _share(t, _ARRIVE + 0.3, _ARRIVE + 0.7)
        y = box.bottom + 60 + (table.bottom - box.bottom - 60) * _share(t, _REACH, _ARRIVE)
        with canvas.clip(box):
            parts.paw(canvas, seat, (x, y), 84, arrived)
    if not options.spotlight and not (chart and options.offers):
        _draw_keys(canvas, foot, places, shown.taps if arrived else (), setup, seat, context)
    if arrived:
        _draw_winner(canvas, top.trimmed(left=card.right - top.x + 6), topic, shown, options, seat)
        others = [each for each in setup.seats if each is not seat]
        _draw_others(canvas, top._replace(w=card.x - top.x - 8), topic, others)


def _draw_keys(
    canvas: Canvas,
    foot: Box,
    places: dict[str, Box],
    down: tuple[str, ...],
    setup: Setup[TableOptions],
    player: Seat,
    context: AppContext,
) -> None:
    """Everyone's keys, or where they would not fit, those of the example's `player` under their face."""
    options = setup.options
    everyone = options.offers or (at_keyboard(setup.seats) <= 2 and not options.shared_keys)
    seats = [each for each in setup.seats if options.offers or at_keyboard([each])] if everyone else []
    seats = seats or [player]
    controllers = context.controllers(MODE.bindings(options), seats)
    for key, place in places.items():
        table_keys.draw(canvas, place._replace(y=foot.y, h=foot.h), key, seats, controllers, key in down)


def _share(t: float, start: float, end: float) -> float:
    return slowing(min(1, max(0, (t - start) / (end - start))))


def _draw_place(
    canvas: Canvas, place: Box, key: str, shown: _Example, options: TableOptions, aid: bool, t: float
) -> None:
    """An offer, a piece or a say key."""
    deck, right = options.referee.deck, t >= _ARRIVE and key in shown.taps
    canvas.panel(place, theme.CARD, 24, border=theme.GOOD if right else theme.INK, width=8 if right else 3)
    what, picture = key, Box.around(place.centre, place.w - 10)
    if shown.offers:
        offer, foreign = shown.offers[shown.keys.index(key)], words.foreign_language(options.foreign)
        what = offer.what
        if t >= _TURN:
            signs.draw_offer(canvas, place.inset(10), deck, offer, foreign, aid, options.aloud)
    elif key in deck.pieces:
        draw_piece(canvas, deck, key, picture, aid)
    else:
        canvas.art("icons/shout" if options.aloud else "icons/speech", picture.inset(8), theme.INK)
    explained = t >= _ARRIVE and shown.verdict.reason == ABSENT and what in deck.pieces
    if explained and words.ruled_out(deck, shown.card, what):
        canvas.art("icons/cross", Box(place.x + 6, place.y + 6, 40, 40), theme.BAD)


def _draw_winner(
    canvas: Canvas, box: Box, topic: str, shown: _Example, options: TableOptions, seat: Seat
) -> None:
    above, face = box.rows(2, 4)
    parts.avatar(canvas, seat, face, mood="winning")
    if shown.verdict.answer.manner == GRAB:
        canvas.art(
            "icons/crown" if topic == lessons.KNOCK_OUT else "icons/check", above.inset(24), theme.GOLD
        )
    else:
        signs.draw_bubble(canvas, shown.verdict.answer, words.foreign_language(options.foreign), above)


def _draw_others(canvas: Canvas, box: Box, topic: str, others: list[Seat]) -> None:
    """They vote on a shout, or leave a knock-out."""
    for seat, place in zip(others, box.rows(2, 10), strict=False):
        mark, face = place.part(0, 0, 0.32, 1), place.part(0.33, 0, 0.67, 1)
        if topic == lessons.ALOUD:
            canvas.art("icons/check", mark, theme.GOOD)
            parts.avatar(canvas, seat, face)
        elif topic == lessons.KNOCK_OUT:
            canvas.art("icons/left", mark, theme.MUTED)
            parts.avatar(canvas, seat, face, mood="losing")
