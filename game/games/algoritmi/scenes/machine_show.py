"""Algoritmi in a show: a large machine gulps each test's balls, chugs, and spits out the answer.

In its rules white only ever means an empty place, so white is drawn as a socket.
"""

import math
from functools import partial

from game.core.language import _, join_sentences
from game.engine.box import Box
from game.engine.canvas import Canvas
from game.games.algoritmi.rules import blocks
from game.games.algoritmi.rules.algorithms.columns import WHITE
from game.games.algoritmi.rules.block_kinds import VALUES
from game.games.algoritmi.rules.card import SLOTS, Card, Pair, Test
from game.games.algoritmi.rules.view import Phase, RoundView
from game.games.algoritmi.scenes import balls, machine, sheets, traces
from game.games.algoritmi.scenes.together import TogetherTable
from game.ui import theme
from game.ui.tween import SETTLED, linear, overshoot

_EXAMPLES = Box(24, 12, 1010, 380)
_EXAMPLE_WIDTH = 400  # at most
_MACHINE = Box(264, 406, 530, 530 * machine.ASPECT)
_TEST = Box(100, 410, 124, 424)
_ANSWER = Box(834, 410, 124, 424)
_HEAD = Box(1070, 96, 826, 210)
_CARD = Box(1070, 330, 826, 490)  # the card's name, and at last its rule
_LONE = Box(420, 610, 220, 220)
_RUN = 1.9  # seconds from the first ball in to the last one out
_GULPED, _CHUGGED = 0.36, 0.64  # shares of the run
_EXAMPLE_REST = 1.6  # seconds for which a junior's moving example stands finished


class MachineShow(TogetherTable):
    host_box = _HEAD.trimmed(right=70)  # the bubble overshoots as it pops up
    offers_box = Box(1070, 330, 826, 470)
    star_at = _LONE.centre
    suspense = _RUN - 0.4
    _run = _filing = SETTLED

    def _enter_phase(self, phase: Phase, shown: RoundView) -> None:
        super()._enter_phase(phase, shown)
        if phase is Phase.STORY:
            self._start_run(0.8)
        elif phase is Phase.PICKING:
            self._filing = self.tween(0.35, ease=overshoot)

    def _show_answer(self) -> None:
        self._host.hush()
        self._start_run(0.1)
        self._verdict = self._run

    def _start_run(self, delay: float) -> None:
        self._run = self.tween(_RUN, delay, linear)
        pops = (_CHUGGED + (1 - _CHUGGED) * order / (SLOTS + 1) for order in range(SLOTS))
        for share, sound in ((0, "whoosh"), (_GULPED - 0.1, "gears"), *((each, "pop") for each in pops)):
            self.after(delay + share * _RUN, partial(self.sound, sound))

    def _paint_opening(self, canvas: Canvas, shown: RoundView) -> None:
        """The machine shows its first test."""
        self._paint_machine(canvas, *shown.pairs[-1])
        with canvas.group(_CARD.centre, zoom=self._arrival.value):
            name, advice = _CARD.rows(2)
            canvas.text(_(shown.card.name), name, 100, theme.GOLD, bold=True, wrap=True, outline=theme.INK)
            canvas.text(_("Watch the balls!"), advice._replace(h=110), 68, bold=True, outline=theme.INK)

    def _paint_table(self, canvas: Canvas, shown: RoundView) -> None:
        view, scored = self.view, self.view.phase is Phase.SCORING
        earlier = shown.pairs[:-1] if scored else shown.pairs
        self._paint_examples(canvas, shown, earlier)
        if scored:
            self._paint_machine(canvas, *shown.pairs[-1])
        else:
            self._paint_machine(canvas, shown.tests[0] if shown.tests else shown.pairs[-1].test, None)
        self.reaction.draw_lone(canvas, _LONE)
        if not self._host.speaking:
            _prompt(canvas, shown.card.points[len(earlier)], self.setup.options.bonus)
        if view.question:
            self.offers.draw(canvas, view.question, self._paint_offer)

    def _paint_closing(self, canvas: Canvas, shown: RoundView, solution: Card) -> None:
        self._paint_examples(canvas, shown, shown.pairs)
        machine.machine(canvas, _MACHINE, 200 * self._worked, 1 - self._arrival.value)
        with canvas.group(_CARD.centre, zoom=self._arrival.value):
            # A picture card's first block only takes its one column.
            steps = blocks.parse(solution.blocks or "")[1:]
            sheets.rule(canvas, join_sentences(map(_in_words, steps)), _CARD, 64)

    def _paint_offer(self, canvas: Canvas, box: Box, index: int) -> None:
        self._paint_tray(canvas, box, balls.with_sockets(self.view.offers[index]))

    def _paint_players(self, canvas: Canvas) -> None:
        view = self.view
        self.offers.draw_players(canvas, view.question, view.scores, self.setup.options.offers)

    def _paint_examples(self, canvas: Canvas, shown: RoundView, pairs: tuple[Pair, ...]) -> None:
        """The rule works on them at the end, and on the newest all along for a junior."""
        aid, traced = self.context.settings.colour_aid, self.view.traces
        places = _EXAMPLES.columns(len(pairs), 12, _EXAMPLE_WIDTH)
        for index, (pair, place) in enumerate(zip(map(_with_sockets, pairs), places, strict=True)):
            newest = index == len(pairs) - 1 and not shown.solution
            with canvas.group(place.centre, zoom=self._filing.value if newest else 1):
                if traced:
                    share = self._worked if newest or shown.solution else 1
                    traces.draw(canvas, pair, traced[index], place, aid, share, answered=True)
                else:
                    _example(canvas, pair, place, aid)

    def _paint_machine(self, canvas: Canvas, test: Test, answer: tuple[str, ...] | None) -> None:
        """With no `answer` it waits, and breathes."""
        aid, run = self.context.settings.colour_aid, self._run.value if answer else 0
        gulp, chug, spit = _part(run, 0, _GULPED), _part(run, _GULPED, _CHUGGED), _part(run, _CHUGGED, 1)
        canvas.panel(_TEST, theme.CARD, 52, border=theme.INK, width=3, shadow=6)
        balls.answer_card(canvas, () if spit else None, _ANSWER, aid)
        if spit:
            balls.column(canvas, (balls.SOCKET,) * SLOTS, balls.answer_column(_ANSWER), aid)
        for order, (colour, slot) in enumerate(_lowest_first(test[0], _TEST)):
            # The test stays in sight, so that the room can compare it with the answer.
            balls.ball(canvas, colour, slot, aid, alpha=0.25 if _turn(gulp, order) and not spit else 1)
            if 0 < (way := _turn(gulp, order)) < 1:
                _fly(canvas, colour, slot, machine.intake(_MACHINE.moved(68, 0)), way**2, aid)
        swell = 0.08 * (gulp - spit) + 0.03 * math.sin(math.tau * SLOTS * (gulp + spit))
        swell += 0 if answer else 0.012 * self.sway(2.4)
        rock = 5 * math.sin(math.tau * 3 * chug) + self.reaction.angle
        hop = 22 * abs(math.sin(math.tau * 1.5 * chug)) + self.reaction.hop
        face = "dizzy" if 0 < chug < 1 else "gasp" if 0 < run < 1 else self.reaction.face
        with canvas.group((_MACHINE.centre[0], _MACHINE.bottom), zoom=(1 + swell, 1 - swell / 2), angle=rock):
            machine.machine(canvas, _MACHINE, 720 * run, hop=hop, face=face)
        for order, (colour, slot) in enumerate(_lowest_first(answer or (), _ANSWER)):
            if way := _turn(spit, order):
                _fly(canvas, colour, slot, machine.spout(_MACHINE), 1 - way, aid)

    @property
    def _worked(self) -> float:
        """A junior's hint repeats, but the solution stays finished."""
        if self.reduced_motion or self.view.phase is Phase.EXPLAINING:
            return super()._worked
        return min(1, self._phase_seconds % (traces.SECONDS + _EXAMPLE_REST) / traces.SECONDS)


def _with_sockets(pair: Pair) -> Pair:
    return Pair((balls.with_sockets(pair.test[0]), pair.test[1]), balls.with_sockets(pair.answer))


def _in_words(step: blocks.Block) -> str:
    """A block's usual sentence may speak of white balls, and there are none to see."""
    if step.kind == "paint":
        return _("Paint every ball {colour}.").format(colour=_(VALUES[step.values[0]]))
    if step.kind == "recolour" and step.values[1] == WHITE:
        return _("Take away one colour: {colour}.").format(colour=_(VALUES[step.values[0]]))
    return blocks.label(step)


def _part(share: float, start: float, end: float) -> float:
    return min(1, max(0, (share - start) / (end - start)))


def _turn(share: float, order: int) -> float:
    """How far one ball has come, when the four follow one another closely."""
    return _part(share * (SLOTS + 1), order, order + 2)


def _lowest_first(column: tuple[str | None, ...], tube: Box) -> list[tuple[str, Box]]:
    return list(zip(balls.with_sockets(column), balls.slots(balls.answer_column(tube)), strict=False))[::-1]


def _fly(
    canvas: Canvas, colour: str | None, slot: Box, mouth: tuple[float, float], inside: float, aid: bool
) -> None:
    """A ball on an arc between its slot, at 0, and one of the machine's mouths, at 1."""
    if colour == balls.SOCKET:
        return
    (x, y), lift = slot.centre, 110 * math.sin(math.pi * inside)
    move = (mouth[0] - x) * inside, (mouth[1] - y) * inside - lift
    with canvas.group(slot.centre, move=move, zoom=1 - 0.55 * inside):
        balls.ball(canvas, colour, slot, aid)


def _example(canvas: Canvas, pair: Pair, box: Box, aid: bool) -> None:
    """What went in and what came out, on either side of a small machine."""
    canvas.panel(box, theme.CARD, 22, border=theme.INK, width=3, shadow=6)
    room = box.inset(10)
    side = min(room.h / SLOTS, room.w / 2.7)
    room = Box.around(room.centre, room.w, side * SLOTS)
    went, came, between = room._replace(w=side), room.trimmed(left=room.w - side), room.inset(side + 4, 0)
    for column, place, ground in ((pair.test[0], went, balls.GROOVE), (pair.answer, came, balls.TRAY)):
        canvas.panel(place.inset(-2), ground, place.w / 2)
        balls.column(canvas, column, place, aid)
    canvas.art("algoritmi/machine", between.part(0, 0.18, 1, 0.36))
    canvas.art("icons/right", between.part(0, 0.56, 1, 0.2), theme.INK)


def _prompt(canvas: Canvas, points: int, bonus: int) -> None:
    words, coin = _HEAD.trimmed(right=280), Box.around((_HEAD.right - 135, _HEAD.y + 66), 124)
    canvas.text(_("What will come out?"), words, 64, bold=True, wrap=True, outline=theme.INK)
    canvas.disc(coin.centre, coin.w / 2, theme.GOLD, border=theme.INK)
    canvas.text(f"+{points}", coin.inset(10), 60, theme.INK, bold=True)
    if bonus:
        text = _("Quickest: {bonus} more").format(bonus=bonus)
        label = Box.around((coin.centre[0], coin.bottom + 36), 270, 56)
        canvas.panel(label, theme.NIGHT, 28)
        canvas.text(text, label.inset(14, 0), 34, theme.GOLD, bold=True)
