"""The top of the table: the card's heading, the pairs so far, and the machine at work."""

import math
from collections.abc import Sequence
from functools import cache

from game.core.language import _
from game.core.match import SECOND, Seat
from game.engine.box import Box
from game.engine.canvas import Canvas, kept
from game.games.algoritmi.rules import pace
from game.games.algoritmi.rules.card import SLOTS, Pair, Test, Trace
from game.games.algoritmi.rules.view import Phase, RoundView
from game.games.algoritmi.scenes import balls, board, guesses, machine, sheets, traces
from game.ui import theme
from game.ui.reaction import Reaction
from game.ui.screen import Screen
from game.ui.tween import SETTLED, linear, overshoot, slowing

_HEADER = Box(24, 12, 1742, 60)
STORY_BUTTON = Box(_HEADER.right - 200, 16, 196, 52)
_COINS = Box(1186, _HEADER.y + 8, 370, 44)
_PAIRS = Box(24, 84, 1156, 380)
_ADVICE = Box(170, 204, 980, 180)
_TEST = Box(1198, 96, 180, 362)
MACHINE = Box(1384, 132, 400, 400 * machine.ASPECT)
_ANSWER = Box(1796, 126, 100, 332)
_TIME_OUT = Box(1392, 262, 390, 196)
_SLATE, _CHALK = "#233844", "#5d7d8a"
POPPING = 0.7  # seconds until the whole answer is out


def round_count(shown: RoundView, rounds: int) -> str:
    return _("Round {number}/{count}").format(number=shown.number, count=rounds) if rounds > 1 else ""


def header(canvas: Canvas, shown: RoundView, rounds: int, story_button: bool = True) -> None:
    canvas.panel(_HEADER, theme.NIGHT, 30, border=theme.EDGE, width=2)
    name = Box(_HEADER.x + 26, _HEADER.y, 580 if shown.card.difficulty else 940, _HEADER.h)
    canvas.text(sheets.title(shown.card), name, 38, theme.GOLD, align="left", bold=True)
    sheets.chips(canvas, shown.card, Box(650, _HEADER.y + 8, 340, 44))
    canvas.text(round_count(shown, rounds), Box(1000, _HEADER.y, 180, _HEADER.h), 28, theme.MUTED)
    if not story_button:
        return
    canvas.panel(STORY_BUTTON, theme.RAISED, 26, border=theme.EDGE, width=3)
    canvas.art("icons/book", Box(STORY_BUTTON.x + 18, STORY_BUTTON.y, 34, STORY_BUTTON.h), theme.PAPER)
    canvas.text(_("Story"), STORY_BUTTON.trimmed(left=56, right=14), 30, bold=True)


def blackboard(canvas: Canvas, box: Box) -> None:
    canvas.panel(box, board.WOOD, 26, border=theme.INK, shadow=6)
    canvas.panel(box.inset(9), _SLATE, 18, border="#182631", width=3)


@cache
def pair_places(box: Box, count: int, label: float = 44) -> Sequence[Box]:
    """Cards in a row on a blackboard, with room above each for its label."""
    area = box.inset(18, 14)
    w, h = balls.pair_size(min(area.columns(count, 8)[0].w, 290), area.h - label - 8)
    return Box(area.x, area.centre[1] - (h - label) / 2, area.w, h).columns(count, 8 if count > 4 else 20, w)


class Stage:
    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._arrival = self._feeding = self._turning = self._filing = SETTLED
        self._pops = [SETTLED] * SLOTS
        self._late: Sequence[Seat] = ()
        self._sign_in = self._sign_out = SETTLED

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

    def answer_at_once(self) -> None:
        """The gears turn while the balls come out, and the test stays where it is."""
        self.pop()
        self._feeding, self._turning = SETTLED, self._screen.tween(POPPING, ease=linear)

    def time_out(self, late: Sequence[Seat]) -> None:
        self._late = late
        self._sign_in = self._screen.tween(0.25, ease=overshoot)
        self._sign_out = self._sign_in.then(0.3, 2.5)

    def draw(
        self,
        canvas: Canvas,
        shown: RoundView,
        phase: Phase,
        aid: bool,
        reaction: Reaction | None = None,
        traced: Sequence[Trace] = (),
    ) -> None:
        scored = phase is Phase.SCORING
        earlier = shown.pairs[:-1] if scored else shown.pairs
        sheets.coins(canvas, shown.card.points, _COINS, len(earlier))
        self._draw_pairs(canvas, shown, earlier, traced, aid)
        if len(shown.tests) == 1:
            inside = {Phase.GEARS: self._feeding.value, Phase.SCORING: 1 - self._feeding.value}.get(phase, 0)
            self._draw_test(canvas, shown.tests[0], aid, inside)
        if phase in (Phase.PLACING, Phase.PICKING) and not earlier and shown.number == 1:
            _first_test_advice(canvas)
        busy = self._turning.value if phase in (Phase.GEARS, Phase.SCORING) else 0
        balls.answer_card(canvas, () if scored else None, _ANSWER, aid)
        face, angle, hop = (reaction.face, reaction.angle, reaction.hop) if reaction else (None, 0, 0)
        with canvas.group(MACHINE.centre, angle=angle):
            hop += 9 * abs(math.sin(busy * 3 * math.pi))
            machine.machine(canvas, MACHINE, 360 * busy, hop=hop, face=face)
        if not self._sign_out.done:
            self._draw_time_out(canvas)
        slots = balls.slots(balls.answer_column(_ANSWER))
        for colour, slot, pop in zip(
            shown.pairs[-1].answer if scored else (), slots, self._pops, strict=False
        ):
            if pop.started:
                at = Box.around(pop.along(machine.spout(MACHINE), slot.centre, 90), slot.w)
                balls.ball(canvas, colour, at, aid, zoom=pop.between(0.4, 1))

    def _draw_test(self, canvas: Canvas, test: Test, aid: bool, inside: float) -> None:
        """`inside` is how far the card has gone into the machine."""
        if inside >= 1:
            return
        (x, y), (to_x, to_y), shrunk = _TEST.centre, machine.intake(MACHINE), 1 - 0.7 * inside
        move = ((to_x + 70 - x) * inside**2, (to_y - y) * inside)
        with canvas.group(_TEST.centre, move=move, zoom=(shrunk * max(0, self._arrival.value), shrunk)):
            balls.test_card(canvas, test, _TEST, aid)

    def _draw_pairs(
        self, canvas: Canvas, shown: RoundView, pairs: Sequence[Pair], traced: Sequence[Trace], aid: bool
    ) -> None:
        places = pair_places(_PAIRS, len(shown.card.points) - 1)
        _empty_places(canvas, len(places))
        for number, (pair, place) in enumerate(zip(pairs, places, strict=False), 1):
            # The latest pair slides in from where its test stood.
            away = (_TEST.centre[0] - place.centre[0], _TEST.centre[1] - place.centre[1])
            with canvas.group(move=self._filing.along(away, (0, 0)) if number == len(pairs) else (0, 0)):
                if traced:
                    traces.draw(canvas, pair, traced[number - 1], place, aid, 1)
                else:
                    guesses.pair_card(canvas, pair, shown.guess(number - 1), place, aid)

    def _draw_time_out(self, canvas: Canvas) -> None:
        who = _("No pawn for {name}").format(name=self._late[0].name)
        with canvas.group(
            _TIME_OUT.centre, zoom=self._sign_in.between(0.5, 1), alpha=1 - self._sign_out.value
        ):
            canvas.panel(_TIME_OUT, theme.PAPER, 30, border=theme.BAD, width=8, shadow=8)
            room = _TIME_OUT.inset(22, 16)
            canvas.text(_("Time is up"), room._replace(h=68), 52, sheets.HEADING, bold=True)
            text = who if len(self._late) == 1 else _("No pawn for those who waited")
            canvas.text(text, room.trimmed(top=68), 32, theme.INK, wrap=True)


@kept
def _empty_places(canvas: Canvas, count: int) -> None:
    blackboard(canvas, _PAIRS)
    for number, place in enumerate(pair_places(_PAIRS, count), 1):
        canvas.panel(place.inset(2), None, 20, border=_CHALK, width=3)
        canvas.art("icons/question", Box.around(place.centre, 64), _CHALK, alpha=0.5)
        label = Box(place.x, place.y - 44, place.w, 42)
        canvas.text(_("Test {number}").format(number=number), label, 30, theme.PAPER, bold=True)


def _first_test_advice(canvas: Canvas) -> None:
    sheets.paper(canvas, _ADVICE)
    text = _("What will the machine make of this card? The first test is just a guess!")
    canvas.text(text, _ADVICE.inset(40, 22).trimmed(right=70), 42, theme.INK, bold=True, wrap=True)
    canvas.art("icons/right", Box(_ADVICE.right - 100, _ADVICE.y, 64, _ADVICE.h), sheets.HEADING)
