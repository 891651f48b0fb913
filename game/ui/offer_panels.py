"""The players' panels under a question's offers: who has picked, and then how each one did."""

from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import replace
from enum import Enum
from typing import NamedTuple

from game.core.choosing import OFFER_ACTIONS, QuestionView, Reveal
from game.core.match import SECOND, whole_seconds
from game.engine.box import Box
from game.engine.canvas import Canvas
from game.ui import parts, theme
from game.ui.match_scene import AnyMatchScene
from game.ui.phones import is_away
from game.ui.tween import SETTLED, Tween

PLAYERS = Box(24, 846, 1872, 170)  # the scene keeps clear of this strip
DISASTERS = ("bucket", "soot", "stars", "splash", "mousetrap", "banana")  # each is a picture and a sound
_COUNTDOWN = 3  # seconds
_BOUNCE = 1.3  # seconds for two bounces


class _Look(NamedTuple):
    fill: str
    ink: str
    icon: str
    mood: parts.Mood


class Result(Enum):
    """Each has a colour and a picture, so that it can be told from across the room."""

    QUICKEST = _Look(theme.GOLD, theme.INK, "bolt", "winning")
    RIGHT = _Look(theme.GOOD, theme.INK, "check", "winning")
    WRONG = _Look("#9c2f45", theme.PAPER, "cross", "caught")
    LATE = _Look(theme.PANEL, theme.PAPER, "stopwatch", "waiting")

    @classmethod
    def of(cls, reveal: Reveal, seat: int) -> "Result":
        if reveal.picks[seat] is None:
            return cls.LATE
        return cls.WRONG if reveal.ranks[seat] is None else cls.RIGHT if reveal.ranks[seat] else cls.QUICKEST


class OfferPanels:
    def __init__(self, scene: AnyMatchScene) -> None:
        self._scene, self._seats = scene, scene.setup.seats
        self.boxes = PLAYERS.trimmed(top=4, bottom=8).columns(len(self._seats), 10, 360)
        self.verdict = SETTLED  # the results come into view
        self.reveals = 0
        self.hides_scores = False
        self.hops: dict[int, Tween] = {}  # of those who have just picked
        # A show's finale is the race for the party, so its leaders wear the crown.
        self.leaders = leaders_of(scene.setup.head_starts) if scene.setup.head_starts else None

    def disaster(self, seat: int) -> str:
        return DISASTERS[(seat + self.reveals) % len(DISASTERS)]

    def hand_over(self, leaders: list[int]) -> None:
        if leaders != self.leaders:
            self.leaders = leaders
            self._scene.sound("overtake")

    def draw(
        self,
        canvas: Canvas,
        question: QuestionView | None,
        scores: Sequence[int],
        count: int,
        idle: Sequence[int],
    ) -> None:
        canvas.panel(Box(0, PLAYERS.y, 1920, 1080 - PLAYERS.y), theme.NIGHT, 1)
        reveal = question.reveal if question else None
        for seat, box in enumerate(self.boxes):
            if seat in idle:
                canvas.panel(box, theme.PANEL, 24, border=parts.colour_of(self._seats[seat]))
                parts.avatar(canvas, self._seats[seat], _face(box), alpha=0.4)
                self._draw_labels(canvas, seat, scores[seat])
            elif self._is_away(seat, question):
                canvas.panel(box, theme.NIGHT, 24, border=theme.EDGE)
                parts.avatar(canvas, self._seats[seat], _face(box), alpha=0.4)
                self._draw_labels(canvas, seat, scores[seat], theme.MUTED)
                canvas.art("icons/phone", Box.around(_row(box).centre, 44).moved(-22, 0), theme.BAD)
                canvas.art("icons/cross", Box.around(_row(box).centre, 32).moved(22, 0), theme.BAD)
            elif reveal and self.verdict.started:
                self._draw_result(canvas, seat, reveal, scores[seat])
            else:
                score = scores[seat] - (reveal.changes[seat] if reveal else 0)
                self._draw_choosing(canvas, seat, question, score, count)

    def _is_away(self, seat: int, question: QuestionView | None) -> bool:
        if self._scene.session.watching or (question and seat in question.picked):
            return False
        phones = self._scene.context.phones
        return phones is not None and is_away(phones, self._seats[seat])

    def _draw_choosing(
        self, canvas: Canvas, seat: int, question: QuestionView | None, score: int, count: int
    ) -> None:
        box, colour = self.boxes[seat], parts.colour_of(self._seats[seat])
        if question and seat in question.picked:
            canvas.panel(box, colour, 24, border=theme.PAPER)
            self._draw_face(canvas, seat, "waiting", self.hops.get(seat, SETTLED).between(0.6, 1))
            self._draw_labels(canvas, seat, score, theme.INK)
            if question.decoys and self._scene.session.controllers[seat]:
                self._draw_keys(canvas, seat, count)
            else:
                canvas.art("icons/lock", _row(box), theme.INK)  # a tick would say that the pick is right
            return
        canvas.panel(box, theme.PANEL, 24, border=colour)
        if question and question.closes_ns is not None and not question.reveal:
            left = (question.closes_ns - self._scene.now) / (_COUNTDOWN * SECOND)
            if 0 < left < 1:  # the panel drains, right where its player is looking for their keys
                with canvas.clip(box._replace(w=box.w * left)):
                    canvas.panel(box, theme.EDGE, 24, border=theme.GOLD, width=8)
        if question and question.closes_ns is not None and seat in question.last_juniors:
            self._draw_reminder(canvas, seat, question.closes_ns - self._scene.now, count)
        else:
            self._draw_face(canvas, seat, "thinking" if question else None)
            self._draw_keys(canvas, seat, count)
        self._draw_labels(canvas, seat, score)

    def _draw_reminder(self, canvas: Canvas, seat: int, left_ns: int, count: int) -> None:
        """Everyone waits for this child. Their animal and keys bounce, beside the seconds that are left."""
        box = self.boxes[seat]
        canvas.panel(box, None, 24, border=theme.GOLD, width=8)
        with canvas.group(move=(0, -30 * abs(self._scene.sway(_BOUNCE)))):
            self._draw_face(canvas, seat, "thinking")
        self._draw_keys(canvas, seat, count, bouncing=True)
        clock = Box.around((box.right - 26, box.y + 4), 60)
        canvas.disc(clock.centre, clock.w / 2, theme.GOOD, border=theme.INK)
        canvas.text(str(max(1, whole_seconds(left_ns))), clock.inset(4), 38, theme.INK, bold=True)

    def _draw_keys(self, canvas: Canvas, seat: int, count: int, bouncing: bool = False) -> None:
        """They bounce together, so that none seems to be the answer."""
        if controller := self._scene.session.controllers[seat]:
            lift = 7 * abs(self._scene.sway(_BOUNCE, 0.25)) if bouncing else 0
            cells = _row(self.boxes[seat]).columns(count, 3, 52)
            with canvas.group(move=(0, -lift)) if bouncing else nullcontext():
                for action, cell in zip(OFFER_ACTIONS, cells, strict=False):
                    parts.keycap(
                        canvas, controller.cap(action), cell, theme.GOLD if bouncing else theme.PAPER
                    )

    def _draw_result(self, canvas: Canvas, seat: int, reveal: Reveal, score: int) -> None:
        box, result, zoom = self.boxes[seat], Result.of(reveal, seat), self.verdict.value
        look, junior = result.value, self._seats[seat].junior
        if junior and result is Result.WRONG:
            look = look._replace(fill=theme.PANEL, mood="thinking")  # a child is never made fun of
        canvas.panel(box, look.fill, 24, border=parts.colour_of(self._seats[seat]))
        if junior and look.mood == "winning":
            canvas.art("show/burst", _face(box).inset(-22), theme.PAPER, zoom=zoom)
        self._draw_face(canvas, seat, look.mood)
        if look.mood == "caught":
            canvas.art(f"disasters/{self.disaster(seat)}", _face(box).moved(0, -30), zoom=zoom)
        if seat in reveal.helped:
            canvas.art("host/cheer", Box(box.x + 56, box.y - 56, 84, 84), zoom=zoom)
        self._draw_labels(canvas, seat, score, look.ink)
        row, change = _row(box), reveal.changes[seat]
        mark = Box.around(row.centre, 116, row.h) if change else row
        with canvas.group(row.centre, zoom=zoom):
            canvas.art(f"icons/{look.icon}", mark._replace(w=40) if change else mark, look.ink)
            if change:
                text = f"+{change}" if change > 0 else f"−{-change}"
                canvas.text(text, mark.trimmed(left=42), 44, look.ink, bold=True)

    def _draw_face(self, canvas: Canvas, index: int, mood: parts.Mood | None, zoom: float = 1) -> None:
        seat, face, leaders = self._seats[index], _face(self.boxes[index]), self.leaders
        if leaders is not None:
            seat = replace(seat, crowned=index in leaders)
        parts.avatar(canvas, seat, face, mood=mood, zoom=zoom)

    def _draw_labels(self, canvas: Canvas, seat: int, score: int, ink: str | None = None) -> None:
        box = self.boxes[seat]
        shown = "?" if self.hides_scores else str(score)
        canvas.text(shown, _row(box)._replace(y=box.y + 4, h=60), 54, ink or theme.GOLD, bold=True)
        name = Box(box.x + 8, box.bottom - 48, box.w - 16, 44)
        canvas.text(self._seats[seat].name, name, 30, ink or theme.PAPER, bold=True)


def leaders_of(scores: Sequence[int]) -> list[int]:
    return [seat for seat, score in enumerate(scores) if score == max(scores)]


def _face(panel: Box) -> Box:
    return Box(panel.x + 8, panel.y + 4, 96, 96)


def _row(panel: Box) -> Box:
    """Beside the face and under the score."""
    return Box(panel.x + 104, panel.y + 64, panel.w - 114, 44)
