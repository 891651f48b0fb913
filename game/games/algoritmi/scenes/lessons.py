"""The pictures on the rules cards."""

from game.core.choosing import OFFER_ACTIONS, offer_bindings
from game.core.controllers import Cap
from game.core.layouts import ONE
from game.core.match import SECOND, Setup
from game.core.seating import line_up
from game.engine.box import Box
from game.engine.canvas import Canvas
from game.games.algoritmi.content.lessons import PRACTICE, TOGETHER
from game.games.algoritmi.rules.algorithms.columns import EMPTY
from game.games.algoritmi.rules.board import READY_MADE
from game.games.algoritmi.rules.card import SLOTS, Answer, Pair, Test, TestSlot, Trace
from game.games.algoritmi.rules.options import AlgoritmiOptions
from game.games.algoritmi.scenes import balls, board, machine, sheets, traces
from game.ui import parts, table_keys, theme
from game.ui.context import AppContext

_LOOP = 5.5  # seconds of the moving example
# In it, the machine turns red balls blue.
_EXAMPLE = Pair((("red", "yellow", "red", "green"), EMPTY), ("blue", "yellow", "blue", "green"))
_ASKED = Pair((("green", "red", "yellow", "yellow"), EMPTY), ("green", "blue", "yellow", "yellow"))
_WRONG = (("green", "red", "yellow", "yellow"), ("blue", "red", "yellow", "blue"))
_ACROSS = tuple(TestSlot(0, slot) for slot in range(SLOTS))
_TRACE = Trace(_ACROSS, frozenset(_ACROSS))


def draw_lesson(
    canvas: Canvas, box: Box, key: str, setup: Setup[AlgoritmiOptions], context: AppContext
) -> None:
    if key == TOGETHER:
        _together(canvas, box, setup, context)
        return
    top, foot = box.part(0, 0, 1, 0.56), box.part(0, 0.6, 1, 0.39)
    _machine(canvas, top, context.settings.colour_aid, *PRACTICE.pairs[0])
    pictures = {"algoritmi-gamemaster": _gamemaster, "algoritmi-race": _race, "algoritmi-puzzle": _stars}
    pictures.get(key, _pawns)(canvas, foot, context)


def _together(canvas: Canvas, box: Box, setup: Setup[AlgoritmiOptions], context: AppContext) -> None:
    """The rule works on an example. Then a key goes down, and the rule proves it right on the next test."""
    moment = _LOOP if context.settings.reduced_motion else context.loop.clock.now() / SECOND % _LOOP
    answer, right, wrong = _ASKED.answer, 1, iter(_WRONG)
    pressed, shown, aid = moment > 2.4, moment > 4.2, context.settings.colour_aid
    example, asked = box.part(0, 0, 1, 0.43).columns(2, 24)
    traces.draw(canvas, _EXAMPLE, _TRACE, example, aid, moment / traces.SECONDS)
    traces.draw(canvas, _ASKED, _TRACE, asked, aid, (moment - 2.4) / traces.SECONDS)
    if moment < 2.8:
        canvas.art("icons/question", Box.around((asked.right - 54, asked.centre[1]), 64), theme.INK)
    count = setup.options.offers
    controllers = context.controllers(offer_bindings(count), setup.seats)
    for index, place in enumerate(box.part(0, 0.46, 1, 0.54).columns(count, 16, 260)):
        good, down, card = shown and index == right, pressed and index == right, place.trimmed(bottom=118)
        canvas.panel(card, theme.PAPER, 26, border=theme.GOOD if good else theme.INK, width=10 if good else 4)
        balls.column(canvas, answer if index == right else next(wrong), card.inset(12), aid)
        keys = place.trimmed(top=place.h - 110)
        table_keys.draw(canvas, keys, OFFER_ACTIONS[index], setup.seats, controllers, down)


def _machine(canvas: Canvas, box: Box, aid: bool, test: Test, answer: Answer) -> None:
    balls.test_card(canvas, test, Box(box.x + 20, box.y + 24, 156, 316), aid)
    machine.machine(canvas, Box(box.x + 200, box.y, 420, 420 * machine.ASPECT))
    balls.answer_card(canvas, answer, Box(box.right - 110, box.y + 46, 88, 294), aid)


def _pawns(canvas: Canvas, box: Box, context: AppContext) -> None:
    seats, right = line_up(3, 0), PRACTICE.pairs[0].answer
    board.cloth(canvas, box)
    places = box.inset(28).columns(5, 12)
    shown = ((READY_MADE[2], ()), (("red",) * 4, seats[2:]), (right, seats[:2]))
    for (answer, owners), place in zip(shown, places, strict=False):
        board.square(canvas, answer, place, context.settings.colour_aid, bool(owners))
        for seat, spot in reversed(list(zip(owners, board.pawn_places(place, len(owners)), strict=True))):
            board.pawn(canvas, seat, spot)
    board.cursor(canvas, places[2], theme.GOLD)
    for seat, points, place in zip(seats, ("+2", "+1"), places[3:], strict=False):
        parts.avatar(canvas, seat, place.part(0, 0.05, 1, 0.55))
        canvas.text(points, place.part(0, 0.6, 1, 0.4), 56, theme.GOLD, bold=True, outline=theme.INK)


def _gamemaster(canvas: Canvas, box: Box, context: AppContext) -> None:
    face, arrow, key = box.inset(70, 0).columns(3)
    parts.avatar(canvas, line_up(1, 0)[0], face.trimmed(top=60))
    canvas.art("icons/crown", face._replace(h=84), theme.GOLD)
    canvas.art("icons/right", Box.around(arrow.moved(0, 30).centre, 70), theme.MUTED)
    parts.keycap(canvas, parts.cap_of(context, "accept"), Box.around(key.moved(0, 30).centre, 190, 84))


def _race(canvas: Canvas, box: Box, context: AppContext) -> None:
    keys = ONE.keys(context.keys)
    for index, (seat, place) in enumerate(zip(line_up(4, 0), box.columns(4, 20), strict=True)):
        parts.avatar(canvas, seat, place.part(0, 0.04, 1, 0.58))
        cap = Box.around(place.part(0, 0.68, 1, 0.3).centre, 90, 68)
        parts.keycap(
            canvas, Cap(context.label(keys[index][0])), cap, theme.GOLD if index == 1 else theme.MUTED
        )
        if index == 1:
            canvas.art("icons/bolt", Box(place.right - 44, place.y - 6, 64, 64), theme.GOLD)


def _stars(canvas: Canvas, box: Box, context: AppContext) -> None:
    for misses, row in enumerate(box.inset(60, 0).rows(3, 12), 1):
        for test, mark in enumerate(row.part(0, 0, 0.5, 1).columns(4, 10)):
            icon, colour = ("cross", theme.BAD) if test < misses else ("check", theme.GOOD)
            canvas.art(f"icons/{icon}", mark.inset(10), colour)
        sheets.stars(canvas, 4 - misses, row.part(0.58, 0.06, 0.42, 0.88), theme.RAISED)
