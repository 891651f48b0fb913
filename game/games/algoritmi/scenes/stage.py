"""The top of the table: the card's heading, the pairs so far, and the machine at work."""

import math
from collections.abc import Hashable, Sequence
from functools import cache, partial
from itertools import zip_longest

from game.core.language import _
from game.core.match import SECOND
from game.engine.box import SCREEN, Box
from game.engine.canvas import Canvas, Paint
from game.games.algoritmi.mode import MODE
from game.games.algoritmi.rules import pace
from game.games.algoritmi.rules.board import READY_MADE
from game.games.algoritmi.rules.card import SLOTS, Pair
from game.games.algoritmi.rules.match import Algoritmi, Phase
from game.games.algoritmi.scenes import balls, machine, sheets
from game.games.algoritmi.scenes import board as felt
from game.games.algoritmi.scenes.picker import PANEL
from game.ui import theme
from game.ui.screen import Screen
from game.ui.tween import SETTLED, linear, overshoot, slowing

HEADER = Box(24, 12, 1742, 60)
STORY_BUTTON = Box(HEADER.right - 200, 16, 196, 52)
_COINS = Box(1186, HEADER.y + 8, 370, 44)
_PAIRS = Box(24, 84, 1156, 380)
_ADVICE = Box(170, 204, 980, 180)
TEST = Box(1198, 96, 180, 362)
_MACHINE = Box(1384, 132, 400, 400 * machine.ASPECT)
_ANSWER = Box(1796, 126, 100, 332)
_SLATE, _CHALK = "#233844", "#5d7d8a"
POPPING = 0.7  # seconds until the whole answer is out


def round_count(match: Algoritmi) -> str:
    count = _("Round {number}/{count}").format(number=len(match.rounds), count=len(match.lots))
    return count if len(match.lots) > 1 else ""


def ground(canvas: Canvas, match: Algoritmi, key: Hashable, paint: Paint) -> None:
    """The room, the heading and whatever else stays still, as one opaque picture: that is the quickest."""
    card, count, announce = match.round.card, round_count(match), match.setup.options["announce"]

    def paint_all(canvas: Canvas) -> None:
        canvas.backdrop(MODE.place)
        canvas.panel(HEADER, theme.NIGHT, 30, border=theme.EDGE, width=2)
        name = Box(HEADER.x + 26, HEADER.y, 580 if announce else 940, HEADER.h)
        canvas.text(sheets.title(card), name, 38, theme.GOLD, align="left", bold=True)
        if announce:
            sheets.chips(canvas, card, Box(650, HEADER.y + 8, 340, 44))
        canvas.text(count, Box(1000, HEADER.y, 180, HEADER.h), 28, theme.MUTED)
        canvas.panel(STORY_BUTTON, theme.RAISED, 26, border=theme.EDGE, width=3)
        canvas.art("icons/book", Box(STORY_BUTTON.x + 18, STORY_BUTTON.y, 34, STORY_BUTTON.h), theme.PAPER)
        canvas.text(_("Story"), STORY_BUTTON.trimmed(left=56, right=14), 30, bold=True)
        paint(canvas)

    canvas.layer((key, card, count, announce), SCREEN, paint_all)


def table_ground(canvas: Canvas, match: Algoritmi, squares: int, aid: bool) -> None:
    """With the empty blackboard, and a board of this many squares before any pawn is on it."""

    def paint(canvas: Canvas) -> None:
        blackboard(canvas, _PAIRS)
        for number, place in enumerate(pair_places(_PAIRS, len(match.round.pile) - 1), 1):
            canvas.panel(place.inset(2), None, 20, border=_CHALK, width=3)
            canvas.art("icons/question", Box.around(place.centre, 64), _CHALK, alpha=0.5)
            label = Box(place.x, place.y - 44, place.w, 42)
            canvas.text(_("Test {number}").format(number=number), label, 30, theme.PAPER, bold=True)
        balls.answer_card(canvas, (), _ANSWER, aid)
        canvas.panel(PANEL, theme.PANEL, 30, border=theme.EDGE, width=4, shadow=8)
        felt.cloth(canvas, felt.BOARD)
        for answer, box in zip_longest(READY_MADE, felt.places(squares)) if squares else ():
            felt.square(canvas, answer, box, aid)

    ground(canvas, match, ("algoritmi table", squares, aid), paint)


def blackboard(canvas: Canvas, box: Box) -> None:
    canvas.panel(box, felt.WOOD, 26, border=theme.INK, shadow=6)
    canvas.panel(box.inset(9), _SLATE, 18, border="#182631", width=3)


@cache
def pair_places(board: Box, count: int, label: float = 44) -> Sequence[Box]:
    """Cards in a row on a blackboard, with room above each for its label."""
    area = board.inset(18, 14)
    w, h = balls.pair_size(min(area.columns(count, 8)[0].w, 290), area.h - label - 8)
    return Box(area.x, area.centre[1] - (h - label) / 2, area.w, h).columns(count, 8 if count > 4 else 20, w)


class Stage:
    def __init__(self, screen: Screen, match: Algoritmi) -> None:
        self._screen = screen
        self._match = match
        self._arrival = self._feeding = self._turning = self._filing = SETTLED
        self._pops = [SETTLED] * SLOTS

    def prepare(self) -> None:
        self._screen.prepare(_advice)
        for turned in range(0, 180, machine.GEAR_STEP):
            self._screen.prepare(partial(machine.machine, box=_MACHINE, turned=turned))

    def prepare_test(self, aid: bool) -> None:
        """The next test, and the last pair as it will lie on the blackboard."""
        now = self._match.round
        self._screen.prepare(partial(self._draw_pairs, pairs=now.pairs, room=len(now.pile) - 1, aid=aid))
        self._screen.prepare(partial(self._draw_test, pair=now.pile[now.answered], aid=aid, inside=0))

    def turn_up(self) -> None:
        self._arrival = self._screen.tween(0.4, 0.1, overshoot)
        self._filing = self._screen.tween(0.45)

    def feed(self) -> None:
        self._feeding = self._screen.tween(0.4)
        self._turning = self._screen.tween(pace.GEARS / SECOND - 0.25, 0.25, linear)

    def pop(self) -> None:
        self._feeding = self._screen.tween(0.3)
        # The lowest ball first, as if they fell into the tube.
        self._pops = [self._screen.tween(0.34, 0.12 * order, slowing) for order in range(SLOTS)][::-1]

    def draw(self, canvas: Canvas, aid: bool) -> None:
        now, phase = self._match.round, self._match.phase
        scored = phase is Phase.SCORING
        current = now.pile[now.answered - scored]
        points, spent = now.card.points, now.answered - scored
        canvas.layer(
            ("coins", points, spent), _COINS, lambda canvas: sheets.coins(canvas, points, _COINS, spent)
        )
        self._draw_pairs(canvas, now.pairs[:spent], len(now.pile) - 1, aid)
        if phase is not Phase.CHOOSING:
            inside = {Phase.GEARS: self._feeding.value, Phase.SCORING: 1 - self._feeding.value}.get(phase, 0)
            self._draw_test(canvas, current, aid, inside)
        if phase is Phase.PLACING and not now.answered and len(self._match.rounds) == 1:
            _advice(canvas)
        busy = self._turning.value if phase is Phase.GEARS else 0
        machine.machine(canvas, _MACHINE, 360 * busy, hop=9 * abs(math.sin(busy * 3 * math.pi)))
        if not scored:
            balls.unknown(canvas, _ANSWER)
            return
        slots = balls.slots(balls.answer_column(_ANSWER))
        for colour, slot, pop in zip(current.answer, slots, self._pops, strict=True):
            if pop.started:
                at = Box.around(pop.along(machine.spout(_MACHINE), slot.centre, 90), slot.w)
                balls.ball(canvas, colour, at, aid, zoom=pop.between(0.4, 1))

    def _draw_test(self, canvas: Canvas, pair: Pair, aid: bool, inside: float) -> None:
        """`inside` is how far the card has gone into the machine."""
        frame = TEST.inset(-8)
        if inside >= 1:
            return
        (x, y), (to_x, to_y) = frame.centre, machine.intake(_MACHINE)
        shrunk = 1 - 0.7 * inside
        canvas.layer(
            ("test", pair.test, aid),
            frame,
            lambda canvas: balls.test_card(canvas, pair.test, TEST, aid),
            centre=(x + (to_x + 70 - x) * inside**2, y + (to_y - y) * inside) if inside else None,
            zoom=(shrunk * max(0, self._arrival.value), shrunk) if inside or not self._arrival.done else 1,
        )

    def _draw_pairs(self, canvas: Canvas, pairs: tuple[Pair, ...], room: int, aid: bool) -> None:
        places = pair_places(_PAIRS, room)
        for index, (pair, place) in enumerate(zip(pairs, places, strict=False)):
            moving = index == len(pairs) - 1 and not self._filing.done
            centre = self._filing.along(TEST.centre, place.centre) if moving else None
            _show_pair(canvas, pair, place, aid, centre)


def _advice(canvas: Canvas) -> None:
    canvas.layer("first test", _ADVICE.trimmed(bottom=-12), _paint_advice)


def _paint_advice(canvas: Canvas) -> None:
    sheets.paper(canvas, _ADVICE)
    text = _("What will the machine make of this card? The first test is just a guess!")
    canvas.text(text, _ADVICE.inset(40, 22).trimmed(right=70), 42, theme.INK, bold=True, wrap=True)
    canvas.art("icons/right", Box(_ADVICE.right - 100, _ADVICE.y, 64, _ADVICE.h), sheets.HEADING)


def _show_pair(
    canvas: Canvas, pair: Pair, place: Box, aid: bool, centre: tuple[float, float] | None = None
) -> None:
    canvas.layer(
        ("pair", pair, aid),
        place.inset(-7),
        lambda canvas: balls.pair_card(canvas, pair, place, aid),
        centre=centre,
    )
