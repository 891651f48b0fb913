"""Shows a question at which everyone chooses at once: the offers, the players, and the reveal."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeAlias

from game.core.choosing import OFFER_ACTIONS, Answered, Offered, Pick, Picked, QuestionView, Reveal
from game.core.match import MS, SECOND, Seat
from game.engine.box import Box
from game.engine.canvas import Canvas
from game.engine.inputs import Input, Press, click_of
from game.ui import parts, theme
from game.ui.host import Commentator, Host
from game.ui.match_scene import AnyMatchScene
from game.ui.tween import SETTLED, Tween, linear, overshoot, slowing

PaintOffer: TypeAlias = Callable[[Canvas, Box, int], None]

PLAYERS = Box(24, 846, 1872, 170)  # the scene keeps clear of this strip
DISASTERS = ("bucket", "soot", "stars", "splash", "mousetrap", "banana")  # each is a picture and a sound
_LAST_SECONDS = 8  # the timer shows for these
_PAW = 116  # its width
_BLUNDER = 260  # the width of the large face


class Offers:
    """A part of a match's scene. The game paints what is on each offer."""

    def __init__(self, scene: AnyMatchScene, box: Box, host: Host) -> None:
        """`box` holds the offers side by side, and should end about 60 above `PLAYERS`."""
        self._scene, self._box, self._host = scene, box, host
        self._seats = scene.setup.seats
        self._commentator = Commentator(host, self._seats)
        self._reach = self._verdict = SETTLED
        self._hops: dict[int, Tween] = {}
        self._reveals = 0
        self._blunderer: int | None = None
        self._rise = self._disaster_fall = self._sink = SETTLED

    def boxes(self, count: int) -> list[Box]:
        return self._box.columns(count, 36, (self._box.w - 72) / 3 * (1 if count == 3 else 1.25))

    def pressed(self, seat: int, action: str, press: Press) -> Pick:
        return Pick(seat, OFFER_ACTIONS.index(action), round(press.within_ns / MS, 3))

    def clicked(self, given: Input, count: int) -> Pick | None:
        """The mouse belongs to the first person."""
        at, people = click_of(given), [index for index, seat in enumerate(self._seats) if not seat.bot]
        offers = [index for index, box in enumerate(self.boxes(count)) if at and box.holds(at)]
        return Pick(people[0], offers[0], self._scene.poll_ns / MS) if people and offers else None

    def on_event(self, event: Offered | Picked | Answered, question: QuestionView) -> None:
        match event:
            case Offered():
                self._hops = {}
            case Picked(seat=seat):
                self._scene.sound(f"voice{self._seats[seat].avatar}" if question.racing else "pick")
                if not question.racing:
                    self._hops[seat] = self._scene.tween(0.25, ease=overshoot)
            case Answered(scores=scores) if reveal := question.reveal:
                self._reveals += 1
                self._scene.sound("snatch")
                self._reach = self._scene.tween(0.3, ease=slowing)
                self._verdict = self._reach.then(0.35, 0.2, overshoot)
                self._scene.after(0.5, lambda: self._react(reveal, scores))
                self._start_blunder(reveal)

    def _start_blunder(self, reveal: Reveal) -> None:
        self._blunderer = blunderer(reveal, self._seats)
        if self._blunderer is not None:
            self._rise = self._reach.then(0.25, 0.2, overshoot)
            self._disaster_fall = self._rise.then(0.15, ease=linear)
            self._sink = self._disaster_fall.then(0.15, 0.9)
            self._scene.after(0.85, partial(self._scene.sound, self._disaster(self._blunderer)))

    def _react(self, reveal: Reveal, scores: Sequence[int]) -> None:
        right = [seat for seat, rank in enumerate(reveal.ranks) if rank is not None]
        wrong = [seat for seat, pick in enumerate(reveal.picks) if pick is not None and seat not in right]
        winners = [seat for seat in right if reveal.ranks[seat] == 0]
        self._scene.sound(f"voice{self._seats[winners[0]].avatar}_win" if winners else "groan")
        if wrong and self._blunderer is None:
            self._scene.sound(self._disaster(wrong[0]))
        times = sorted(reveal.times_ns[seat] or 0 for seat in right)
        if not self._scene.holding:
            self._commentator.observe(
                winners, right, wrong, scores, times[1] - times[0] if times[1:] else None
            )

    def _disaster(self, seat: int) -> str:
        return DISASTERS[(seat + self._reveals) % len(DISASTERS)]

    def draw(self, canvas: Canvas, question: QuestionView, paint: PaintOffer) -> None:
        """The offers, and after the reveal the paws. Draw the players next, since they hide the arms."""
        reveal = question.reveal
        for index, box in enumerate(self.boxes(question.count)):
            judged = reveal is not None and self._verdict.started
            right = reveal is not None and judged and index == reveal.right
            if right:
                canvas.glow(box.inset(-70), theme.GOOD, 0.8)
            canvas.panel(
                box,
                theme.PAPER,
                32,
                border=theme.GOOD if right else theme.INK,
                width=10 if right else 4,
                shadow=8,
            )
            paint(canvas, box.inset(20), index)
            if judged:
                if not right:
                    canvas.panel(box, theme.NIGHT, 32, alpha=0.3)
                with canvas.group((box.right - 22, box.y + 22), zoom=self._verdict.value):
                    badge = Box.around((box.right - 22, box.y + 22), 76)
                    canvas.disc(badge.centre, 38, theme.GOOD if right else theme.BAD, border=theme.INK)
                    canvas.art("icons/check" if right else "icons/cross", badge.inset(16), theme.INK)
            if reveal:
                self._draw_paws(
                    canvas, box, [seat for seat, pick in enumerate(reveal.picks) if pick == index], right
                )
        if not reveal and question.closes_ns is not None:
            self._draw_timer(canvas, (question.closes_ns - self._scene.now) / SECOND, len(question.picked))

    def _draw_timer(self, canvas: Canvas, seconds: float, picked: int) -> None:
        if 0 < seconds < _LAST_SECONDS and picked < len(self._seats):
            bar = Box(self._box.x, self._box.bottom + 22, self._box.w, 16)
            colour = theme.BAD if seconds < 3 else theme.GOLD
            canvas.panel(bar, theme.NIGHT, 8)
            with canvas.clip(Box.around(bar.centre, bar.w * seconds / _LAST_SECONDS, bar.h)):
                canvas.panel(bar, colour, 8)

    def _draw_paws(self, canvas: Canvas, offer: Box, seats: Sequence[int], holds: bool) -> None:
        top = self._reach.between(PLAYERS.y, offer.bottom - _PAW * 0.42)
        with canvas.clip(Box(0, 0, 1920, PLAYERS.y + 8)):
            for seat, slot in zip(seats, offer.inset(24, 0).columns(len(seats), 0, _PAW), strict=True):
                art = f"paws/{self._seats[seat].avatar}" + ("_closed" if holds else "")
                canvas.art(art, Box(slot.centre[0] - _PAW / 2, top, _PAW, _PAW * 5))

    def draw_players(
        self,
        canvas: Canvas,
        question: QuestionView | None,
        scores: Sequence[int],
        count: int,
        idle: Sequence[int] = (),
    ) -> None:
        """`count` is the number of offers. Seats in `idle` are not playing this question."""
        reveal = question.reveal if question and self._verdict.started else None
        canvas.panel(Box(0, PLAYERS.y, 1920, 1080 - PLAYERS.y), theme.NIGHT, 1)
        panels = PLAYERS.trimmed(top=12).columns(len(self._seats), 10, 360)
        for index, box in enumerate(panels):
            seat, picked = self._seats[index], question is not None and index in question.picked
            colour, lit = parts.colour_of(seat), picked and not reveal
            pending = question.reveal.changes[index] if question and question.reveal and not reveal else 0
            canvas.panel(box, colour if lit else theme.PANEL, 24, border=theme.PAPER if lit else colour)
            face = Box(box.x + 8, box.y + 4, 96, 96)
            mood = (
                _mood(index, reveal) if reveal else "waiting" if picked else "thinking" if question else None
            )
            zoom = self._hops.get(index, SETTLED).between(0.6, 1)
            parts.avatar(
                canvas,
                seat,
                face,
                mood=None if index in idle else mood,
                zoom=zoom,
                alpha=0.4 if index in idle else 1,
            )
            if mood == "caught":
                canvas.art(f"disasters/{self._disaster(index)}", face.moved(0, -30), zoom=self._verdict.value)
            beside = box.trimmed(left=104, right=10)
            canvas.text(
                str(scores[index] - pending),
                Box(beside.x, box.y + 4, beside.w, 60),
                54,
                theme.INK if lit else theme.GOLD,
                bold=True,
            )
            canvas.text(
                seat.name,
                Box(box.x + 8, box.bottom - 48, box.w - 16, 44),
                30,
                theme.INK if lit else theme.PAPER,
                bold=True,
            )
            row = Box(beside.x, box.y + 64, beside.w, 44)
            if reveal:
                self._draw_change(canvas, row, index, reveal)
            elif lit:
                canvas.art("icons/check", row, theme.INK)
            elif (controller := self._scene.session.controllers[index]) and index not in idle:
                for action, cell in zip(OFFER_ACTIONS, row.columns(count, 3, 52), strict=False):
                    parts.keycap(canvas, controller.cap(action), cell)
        if reveal and self._blunderer is not None and self._rise.started and not self._sink.done:
            self._draw_blunder(canvas, self._blunderer, panels[self._blunderer], reveal, count)

    def _draw_blunder(self, canvas: Canvas, index: int, panel: Box, reveal: Reveal, count: int) -> None:
        """The face jumps from its panel onto a wrong offer, so the right one stays in sight."""
        pick, seat = reveal.picks[index], self._seats[index]
        offer = self.boxes(count)[(reveal.right + 1) % count if pick in (None, reveal.right) else pick or 0]
        face = Box.around((offer.centre[0], offer.bottom - _BLUNDER / 2), _BLUNDER)
        if offer.h < _BLUNDER:  # it would hide why the offer is wrong, so the face grows over its own panel
            face = Box.around((min(max(panel.centre[0], 150), 1770), 930), _BLUNDER)
        out = self._rise.value - self._sink.value
        move = ((panel.x + 56 - face.centre[0]) * (1 - out), (panel.y + 52 - face.centre[1]) * (1 - out))
        with canvas.group(face.centre, move=move, zoom=0.35 + 0.65 * out):
            canvas.disc(face.centre, _BLUNDER * 0.56, parts.colour_of(seat), border=theme.INK, width=6)
            parts.avatar(canvas, seat, face, mood="caught")
            if self._disaster_fall.started:
                above = face.moved(0, self._disaster_fall.between(-240, -80))
                canvas.art(f"disasters/{self._disaster(index)}", above)

    def _draw_change(self, canvas: Canvas, box: Box, seat: int, reveal: Reveal) -> None:
        if change := reveal.changes[seat]:
            with canvas.group(box.centre, zoom=self._verdict.value):
                text = f"+{change}" if change > 0 else f"−{-change}"
                used = canvas.text(text, box, 42, theme.GOOD if change > 0 else theme.BAD, bold=True)
                if reveal.ranks[seat] == 0:
                    canvas.art("icons/bolt", Box(used.right, box.y + 4, 28, 36), theme.GOLD)


def blunderer(reveal: Reveal, seats: Sequence[Seat]) -> int | None:
    """Who made the quickest wrong pick. A junior is never made fun of."""
    wrong = [
        (time_ns, seat)
        for seat, time_ns in enumerate(reveal.times_ns)
        if time_ns is not None and reveal.ranks[seat] is None and not seats[seat].junior
    ]
    return min(wrong)[1] if wrong else None


def _mood(seat: int, reveal: Reveal) -> parts.Mood | None:
    if reveal.picks[seat] is None:
        return "losing"
    return "caught" if reveal.ranks[seat] is None else "winning"
