"""Shows a question at which everyone chooses at once: the offers, the players, and the reveal."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeAlias

from game.core.choosing import OFFER_ACTIONS, Answered, Offered, Pick, Picked, QuestionView, Reveal
from game.core.match import MS, SECOND, Event, Seat
from game.engine.box import Box, Point
from game.engine.canvas import Canvas
from game.engine.inputs import Input, Press, click_of
from game.ui import parts, remarks, theme
from game.ui.host import Commentator, Host
from game.ui.match_scene import AnyMatchScene
from game.ui.offer_panels import PLAYERS, OfferPanels, leaders_of
from game.ui.tween import SETTLED, linear, overshoot, slowing

PaintOffer: TypeAlias = Callable[[Canvas, Box, int], None]

_LAST_SECONDS = 8  # the timer shows for these
_PAW = 116  # its width
_LARGE_FACE = 260  # its width
_STAR_STREAK = 3
_SPARKS = 10  # the stars that fly from a junior who shines


class Offers:
    """A part of a match's scene. The game paints what is on each offer."""

    def __init__(
        self,
        scene: AnyMatchScene,
        box: Box,
        host: Host,
        star_at: Point | None = None,
        suspense: float = 0,
        right_icon: str = "check",
    ) -> None:
        """`box` holds the offers side by side, and should end about 60 above `PLAYERS`.

        A junior's star goes to `star_at`, where it should hide nothing, or else over their own panel.
        The verdict waits `suspense` seconds after the paws are out, and puts `right_icon` on the right offer.
        """
        self._suspense, self._right_icon = suspense, right_icon
        self._scene, self._box, self._host, self._star_at = scene, box, host, star_at
        self._seats = scene.setup.seats
        self._commentator = Commentator(host, self._seats)
        self._panels = OfferPanels(scene)
        self._reach = SETTLED
        self._streaks = [0] * len(self._seats)  # of right picks
        self._featured: int | None = None  # whose face grows large: a junior's in glory, or a blunderer's
        self._rise = self._disaster_fall = self._sink = self._sparks = SETTLED
        self._told_of_crown = False
        self._raced = False  # only a race counts for the closest race's award, so the host times no other

    def boxes(self, count: int) -> list[Box]:
        return self._box.columns(count, 36, (self._box.w - 72) / 3 * (1 if count == 3 else 1.25))

    def pressed(self, seat: int, action: str, press: Press) -> Pick:
        return Pick(seat, OFFER_ACTIONS.index(action), round(press.within_ns / MS, 3))

    def clicked(self, given: Input, count: int) -> Pick | None:
        """The mouse belongs to the first person."""
        at, people = click_of(given), [index for index, seat in enumerate(self._seats) if not seat.bot]
        offers = [index for index, box in enumerate(self.boxes(count)) if at and box.holds(at)]
        return Pick(people[0], offers[0], self._scene.poll_ns / MS) if people and offers else None

    def on_event(self, event: Event, question: QuestionView | None) -> None:
        """Takes any event."""
        if question is None:
            return
        panels = self._panels
        match event:
            case Offered():
                panels.hops, self._raced = {}, question.racing
            case Picked(seat=seat):
                self._scene.sound(f"voice{self._seats[seat].avatar}" if question.racing else "pick")
                if not question.racing:
                    panels.hops[seat] = self._scene.tween(0.25, ease=overshoot)
            case Answered(scores=scores) if reveal := question.reveal:
                panels.reveals += 1
                self._scene.sound("snatch")
                self._reach = self._scene.tween(0.3, ease=slowing)
                panels.verdict = self._reach.then(0.35, 0.2 + self._suspense, overshoot)
                self._scene.after(0.5 + self._suspense, lambda: self._react(reveal, scores))
                self._feature(reveal)

    def _feature(self, reveal: Reveal) -> None:
        self._streaks = [
            0 if rank is None or reveal.practice else streak + 1
            for rank, streak in zip(reveal.ranks, self._streaks, strict=True)
        ]
        star = junior_star(reveal, self._seats, self._streaks)
        self._featured = blunderer(reveal, self._seats) if star is None else star
        if self._featured is not None:
            self._rise = self._reach.then(0.25, 0.2 + self._suspense, overshoot)
            self._sparks = self._rise.then(0.9, ease=slowing)
            self._disaster_fall = self._rise.then(0.15, ease=linear)
            self._sink = self._disaster_fall.then(0.15, 0.9 if star is None else 1.6)
            sound = self._panels.disaster(self._featured) if star is None else "cheer"
            self._scene.after(0.85 + self._suspense, partial(self._scene.sound, sound))

    def _react(self, reveal: Reveal, scores: Sequence[int]) -> None:
        right = [seat for seat, rank in enumerate(reveal.ranks) if rank is not None]
        wrong = [seat for seat, pick in enumerate(reveal.picks) if pick is not None and seat not in right]
        winners = [seat for seat in right if reveal.ranks[seat] == 0]
        self._scene.sound(f"voice{self._seats[winners[0]].avatar}_win" if winners else "groan")
        for seat in right:  # a child who cannot read hears their own animal cheer
            if self._seats[seat].junior and seat not in winners[:1]:
                self._scene.after(0.4, partial(self._scene.sound, f"voice{self._seats[seat].avatar}_win"))
        if self._scene.holding or reveal.practice:
            return
        times = sorted(reveal.times_ns[seat] or 0 for seat in right)
        margin_ns = times[1] - times[0] if times[1:] and self._raced else None
        self._commentator.observe(winners, right, wrong, scores, margin_ns)
        if self._featured is not None and self._featured in right:
            self._host.say(remarks.JUNIOR_STAR, name=self._seats[self._featured].name)
        if reveal.helped:
            self._host.say(remarks.HELPING_HAND, name=self._seats[min(reveal.helped)].name)
        self._move_crown(scores)

    def _move_crown(self, scores: Sequence[int]) -> None:
        before, leaders = self._panels.leaders, leaders_of(scores)
        if before is None:
            return
        self._panels.hand_over(leaders)
        if len(leaders) == 1 and leaders[0] not in before and not self._told_of_crown:
            self._told_of_crown = self._host.say(remarks.CROWN_TAKEN, name=self._seats[leaders[0]].name)

    def draw(self, canvas: Canvas, question: QuestionView, paint: PaintOffer) -> None:
        """The offers, and after the reveal the paws. Draw the players next, since they hide the arms."""
        reveal = question.reveal
        for index, box in enumerate(self.boxes(question.count)):
            judged = reveal is not None and self._panels.verdict.started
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
                corner = box.right - 22, box.y + 22
                with canvas.group(corner, zoom=self._panels.verdict.value):
                    icon, colour = (self._right_icon, theme.GOOD) if right else ("cross", theme.BAD)
                    parts.badge(canvas, icon, colour, corner, 38)
            if reveal:
                self._draw_paws(
                    canvas, box, [seat for seat, pick in enumerate(reveal.picks) if pick == index], right
                )
        if not reveal and question.closes_ns is not None:
            self._draw_timer(canvas, question, question.closes_ns)

    def _draw_timer(self, canvas: Canvas, question: QuestionView, closes_ns: int) -> None:
        """Juniors who are the last to pick see all of their time, and it never turns red."""
        seconds, gentle = (closes_ns - self._scene.now) / SECOND, bool(question.last_juniors)
        span = (closes_ns - question.opened_ns) / SECOND if gentle else _LAST_SECONDS
        if 0 < seconds < span and len(question.picked) < len(self._seats):
            bar = Box(self._box.x, self._box.bottom + 22, self._box.w, 16)
            colour = theme.GOOD if gentle else theme.BAD if seconds < 3 else theme.GOLD
            canvas.panel(bar, theme.NIGHT, 8)
            with canvas.clip(Box.around(bar.centre, bar.w * seconds / span, bar.h)):
                canvas.panel(bar, colour, 8)

    def _draw_paws(self, canvas: Canvas, offer: Box, seats: Sequence[int], holds: bool) -> None:
        y = self._reach.between(PLAYERS.y, offer.bottom - _PAW * 0.42) + _PAW / 2
        with canvas.clip(Box(0, 0, 1920, PLAYERS.y + 8)):
            for seat, slot in zip(seats, offer.inset(24, 0).columns(len(seats), 0, _PAW), strict=True):
                parts.paw(canvas, self._seats[seat], (slot.centre[0], y), _PAW, holds)

    def draw_players(
        self,
        canvas: Canvas,
        question: QuestionView | None,
        scores: Sequence[int],
        count: int,
        idle: Sequence[int] = (),
    ) -> None:
        """`count` is the number of offers. Seats in `idle` are not playing this question."""
        self._panels.draw(canvas, question, scores, count, idle)
        reveal = question.reveal if question else None
        if reveal and self._featured is not None and self._rise.started and not self._sink.done:
            self._draw_featured(canvas, self._featured, reveal, count)

    def _draw_featured(self, canvas: Canvas, index: int, reveal: Reveal, count: int) -> None:
        """A blunderer's face jumps onto their wrong offer, so the right one stays in sight."""
        pick, seat, panel = reveal.picks[index], self._seats[index], self._panels.boxes[index]
        star = reveal.ranks[index] is not None
        offer = self.boxes(count)[(reveal.right + 1) % count if pick in (None, reveal.right) else pick or 0]
        if star and self._star_at:
            centre = self._star_at
        elif star or offer.h < _LARGE_FACE:  # on a low offer, the face would hide why it is wrong
            centre = min(max(panel.centre[0], 150), 1770), 930
        else:
            centre = offer.centre[0], offer.bottom - _LARGE_FACE / 2
        face = Box.around(centre, _LARGE_FACE)
        out = self._rise.value - self._sink.value
        move = ((panel.x + 56 - face.centre[0]) * (1 - out), (panel.y + 52 - face.centre[1]) * (1 - out))
        with canvas.group(face.centre, move=move, zoom=0.35 + 0.65 * out):
            if star:
                canvas.art("show/burst", face.inset(-56), theme.GOLD)
                self._draw_sparks(canvas, face, parts.colour_of(seat))
            else:
                canvas.disc(face.centre, _LARGE_FACE * 0.56, parts.colour_of(seat), border=theme.INK, width=6)
            parts.avatar(canvas, seat, face, mood="winning" if star else "caught")
            if self._disaster_fall.started and not star:
                above = face.moved(0, self._disaster_fall.between(-240, -80))
                canvas.art(f"disasters/{self._panels.disaster(index)}", above)

    def _draw_sparks(self, canvas: Canvas, face: Box, colour: str) -> None:
        far = self._sparks.between(60, 240)
        for spark in range(_SPARKS):
            turn = math.tau * spark / _SPARKS
            with canvas.group(move=(far * math.cos(turn), far * math.sin(turn))):
                canvas.art("icons/star", Box.around(face.centre, 72), colour if spark % 2 else theme.GOLD)


def junior_star(reveal: Reveal, seats: Sequence[Seat], streaks: Sequence[int]) -> int | None:
    """A junior who was the quickest, or has just made it three right picks in a row."""
    stars = [
        (rank, seat)
        for seat, rank in enumerate(reveal.ranks)
        if seats[seat].junior
        and rank is not None
        and (rank == 0 or streaks[seat] % _STAR_STREAK == 0 < streaks[seat])
    ]
    return min(stars)[1] if stars else None


def blunderer(reveal: Reveal, seats: Sequence[Seat]) -> int | None:
    """Who made the quickest wrong pick. A junior is never made fun of."""
    wrong = [
        (time_ns, seat)
        for seat, time_ns in enumerate(reveal.times_ns)
        if time_ns is not None and reveal.ranks[seat] is None and not seats[seat].junior
    ]
    return min(wrong)[1] if wrong else None
