"""One picture of the stage, from a view and how far each movement has come."""

import math
from typing import NamedTuple

from game.core.language import _
from game.core.match import AnySetup
from game.engine.box import Box, Point
from game.engine.canvas import Canvas
from game.games.obake.rules.bucket import LIE_BONUS, BucketView, Step, Trick
from game.games.obake.scenes.bucket import props, words
from game.ui import parts, theme

TRICKSTER: Point = 250, 560  # the middle of their face
_FLOOR, _DOORS, _QUEUE = Box(0, 656, 1920, 190), Box(450, 270, 1020, 400), Box(470, 740, 1000, 0)
_BUBBLE, _DARE = Box(50, 215, 380, 190), Box(50, 160, 380, 280)
_LARGE_BUBBLE, _SOLD_DOOR = Box(720, 200, 580, 540), props.door_box((1600, 740))  # during a dare
_NO_PEEKING = Box(730, 646, 460, 64)
_TRICKSTER_ZOOM = 1.6
_CROWD_ZOOM = 0.72  # three or more at one door shrink, so that their buckets do not touch


class Motion(NamedTuple):
    """Each runs from 0 to 1."""

    entrance: float = 1  # the trickster leaps from the queue
    claim: float = 1  # the sign flies to its door
    walk: float = 1
    first_door: float = 1
    last_doors: float = 1
    fall: float = 1
    stamp: float = 1
    sway: float = 0  # from -1 to 1


def first_to_open(trick: Trick) -> int | None:
    """The emptier safe door of three. The last two open together, since either gives the other away."""
    safe = [door for door in range(len(trick.heaps)) if door != trick.bucket]
    return min(safe, key=trick.picks.count) if safe[1:] else None


class Theatre:
    def __init__(self, setup: AnySetup, doors: int) -> None:
        self._setup, self._seats = setup, setup.seats
        self.doors = [props.door_box((box.centre[0], box.bottom)) for box in _DOORS.columns(doors)]
        self._homes = [box.centre for box in _QUEUE.columns(len(setup.seats), 0, 190)]

    def draw(self, canvas: Canvas, view: BucketView, motion: Motion) -> None:
        canvas.backdrop("stage")
        canvas.art("bucket/floor", _FLOOR)
        canvas.glow(Box.around(TRICKSTER, 520, 560), theme.GOLD, 0.5)
        for door in range(len(self.doors)):
            self._draw_door(canvas, view, door, motion)
        if view.trick and view.step is Step.SPILLED:
            self._draw_water(canvas, self.doors[view.trick.bucket], motion.fall)
        if view.claim is not None:
            door_box = self.doors[view.claim]
            at = _along(_BUBBLE.centre, (door_box.centre[0], door_box.y - 40), motion.claim)
            with canvas.group(move=(at[0], at[1] + (5 * motion.sway if view.question else 0))):
                props.draw_claim(canvas, self._seats[view.trickster], (0, 0))
        others = [seat for seat in range(len(self._seats)) if seat != view.trickster]
        for seat in sorted(others, key=lambda seat: self._goal(view.trick, seat)[1]):
            self._draw_walker(canvas, view, seat, motion)
        self._draw_trickster(canvas, view, motion)
        if words.eyes_shut(view, self._setup):
            canvas.panel(_NO_PEEKING, theme.GOLD, 32, border=theme.INK, width=5)
            canvas.text(_("No peeking!"), _NO_PEEKING.inset(24, 2), 50, theme.INK, bold=True)
        if view.trick and view.step is Step.SPILLED:
            self._draw_gains(canvas, view.trick, motion.stamp)

    def draw_dare(self, canvas: Canvas, view: BucketView, door: int, motion: Motion) -> None:
        """Beside the speaker: what to say or how to say it, and the door that it is about."""
        canvas.backdrop("stage")
        canvas.art("bucket/floor", _FLOOR)
        canvas.dim(0.5)
        props.draw_door(canvas, _SOLD_DOOR, door, view.heaps[door], view.factor)
        props.draw_claim(canvas, self._seats[view.trickster], (_SOLD_DOOR.centre[0], _SOLD_DOOR.y - 60))
        bubble, (_x, y) = _LARGE_BUBBLE, _LARGE_BUBBLE.centre
        canvas.panel(bubble, theme.PAPER, 60, shadow=8)
        canvas.polygon([(bubble.x + 4, y - 40), (bubble.x + 4, y + 40), (bubble.x - 80, y + 20)], theme.PAPER)
        if picture := words.dare_picture(view, self._setup):
            canvas.art(picture, bubble.inset(30), zoom=motion.claim, angle=4 * motion.sway)
        else:
            canvas.text(
                _("Trust me, this one is safe!"), bubble.inset(40), 84, theme.INK, bold=True, wrap=True
            )

    def _draw_door(self, canvas: Canvas, view: BucketView, door: int, motion: Motion) -> None:
        box, trick, opened = self.doors[door], view.trick, 0.0
        if trick:
            opened = motion.first_door if door == first_to_open(trick) else motion.last_doors
        wet = trick is not None and door == trick.bucket and opened > 0
        if door == view.claim and not opened:
            canvas.glow(box.inset(-80), theme.GOOD, 0.6)
        rattle = 0.8 * motion.sway if trick and motion.walk >= 1 and not opened else 0
        with canvas.group((box.centre[0], box.bottom), angle=rattle):
            props.draw_door(canvas, box, door, view.heaps[door], view.factor, opened, wet)
        if wet:
            tipped = 150 * motion.fall if view.step is Step.SPILLED else 10 * motion.sway
            props.draw_full_bucket(canvas, (box.centre[0], box.y + 130), tipped, opened)
        elif view.step in (Step.STARTING, Step.HIDING):
            props.draw_full_bucket(canvas, (box.centre[0], box.y - 46), 7 * motion.sway, 0.55)
        elif view.step is Step.POINTING:
            canvas.art("bucket/glove", Box.around((box.centre[0], box.y - 46 + 8 * motion.sway), 110))

    def _draw_water(self, canvas: Canvas, door: Box, fall: float) -> None:
        foot = door.centre[0], door.bottom + 110
        with canvas.group((foot[0], door.y + 170), zoom=(1, max(0.01, fall))):
            canvas.art("bucket/pour", Box(foot[0] - 130, door.y + 170, 260, 260))
        with canvas.group(foot, zoom=max(0.01, fall)):
            canvas.art("disasters/splash", Box(foot[0] - 190, foot[1] - 340, 380, 380))

    def _goal(self, trick: Trick | None, seat: int) -> Point:
        """Up to three stand before a door, and the rest in a second row."""
        door = trick.picks[seat] if trick else None
        if trick is None or door is None:
            return self._homes[seat] if trick is None else (1560 + 38 * seat, _QUEUE.y)
        crowd = trick.behind(door)
        split = len(crowd) if len(crowd) <= 3 else len(crowd) // 2
        row, y = (crowd[:split], 610) if seat in crowd[:split] else (crowd[split:], 760)
        step = (props.BUCKET + 4) * _goal_zoom(trick, seat)
        x = self.doors[door].centre[0] + step * (row.index(seat) - (len(row) - 1) / 2)
        return x, 640 if row == crowd else y

    def _draw_walker(self, canvas: Canvas, view: BucketView, seat: int, motion: Motion) -> None:
        trick = view.trick
        x, y = _along(self._homes[seat], self._goal(trick, seat), motion.walk)
        waddle = math.sin(motion.walk * 5 * math.pi) if trick and motion.walk < 1 else 0
        door = trick.picks[seat] if trick else None
        spilled = view.step is Step.SPILLED
        soaked = trick is not None and spilled and door == trick.bucket
        mood: parts.Mood | None = None
        if soaked:
            mood = "winning" if self._seats[seat].junior else "caught"  # a child enjoys the splash
        elif trick and door is not None:
            safe = spilled or (door == first_to_open(trick) and motion.first_door > 0)
            mood = "winning" if safe else "waiting"
        elif view.question:
            mood = "waiting" if seat in view.question.picked else "thinking"
        eyes_shut = words.eyes_shut(view, self._setup)
        y += 26 * eyes_shut  # they duck under the sign
        hop = abs(motion.sway) * 14 if mood == "winning" else abs(waddle) * 22
        zoom = 1 + (_goal_zoom(trick, seat) - 1) * motion.walk
        angle = 9 * waddle + (4 * motion.sway if soaked else 0)
        with canvas.group((0, 0), move=(x, y - hop), zoom=zoom, angle=angle):
            if self._seats[seat].junior and trick and spilled and trick.gains[seat]:
                _draw_star(canvas, props.FACE * motion.stamp)
            props.draw_animal(canvas, self._seats[seat], mood, eyes_shut=eyes_shut)
            if soaked:
                props.draw_bucket_on_head(canvas, motion.fall)

    def _draw_trickster(self, canvas: Canvas, view: BucketView, motion: Motion) -> None:
        trick = view.trick if view.step is Step.SPILLED else None
        mood: parts.Mood = "thinking" if view.step in (Step.HIDING, Step.POINTING) else "waiting"
        if trick:
            mood = "winning" if trick.soaked else "losing"
        canvas.art("show/drum", Box.around((TRICKSTER[0], 765), 190))
        x, y = _along(self._homes[view.trickster], TRICKSTER, motion.entrance)
        leap, zoom = 160 * math.sin(math.pi * motion.entrance), 1 + (_TRICKSTER_ZOOM - 1) * motion.entrance
        with canvas.group((0, 0), move=(x, y - leap), zoom=zoom / _TRICKSTER_ZOOM, angle=3 * motion.sway):
            if self._seats[view.trickster].junior and trick and trick.soaked:
                _draw_star(canvas, props.FACE * _TRICKSTER_ZOOM * motion.stamp)
            props.draw_animal(canvas, self._seats[view.trickster], mood, scale=_TRICKSTER_ZOOM)
            if trick and trick.claim is not None:
                canvas.art(props.honesty_art(trick.lied), Box.around((0, -98), 170), zoom=motion.stamp)
        if trick and trick.claim is not None:
            _draw_stamp(canvas, trick.lied, motion.stamp)
        elif picture := words.dare_picture(view, self._setup):
            _draw_bubble(canvas, _DARE)
            canvas.art(picture, Box.around(_DARE.centre, 256), zoom=motion.claim, angle=4 * motion.sway)
        elif view.claim is not None and not trick:
            _draw_bubble(canvas)
            canvas.text(
                _("Trust me, this one is safe!"), _BUBBLE.inset(22, 12), 46, theme.INK, bold=True, wrap=True
            )
        elif view.step in (Step.HIDING, Step.POINTING):
            _draw_bubble(canvas)
            if view.step is Step.HIDING:
                self._draw_pay(canvas, "disasters/bucket", view.pay)
            else:
                self._draw_pay(canvas, props.honesty_art(lied=True), LIE_BONUS * view.factor)

    def _draw_pay(self, canvas: Canvas, deed: str, pay: int) -> None:
        """What a victim is worth, or a lie that finds one."""
        head, sum_box, sweet = _BUBBLE.inset(16, 20).columns(3)
        canvas.art(deed, Box.around(head.centre, props.BUCKET), zoom=0.8)
        canvas.text(f"+{pay}", sum_box, 72, theme.INK, bold=True)
        canvas.art("bucket/sweet", Box.around(sweet.centre, 100), theme.GOLD)

    def _draw_gains(self, canvas: Canvas, trick: Trick, pop: float) -> None:
        """One figure for each door with somebody dry at it, one for the trickster, and one for a loss."""
        results = list(zip(trick.picks, trick.gains, strict=True))
        figures = {pick: f"+{gain}" for pick, gain in results if gain > 0}
        if loss := min((gain for pick, gain in results if pick == trick.bucket), default=0):
            figures[trick.bucket] = f"−{-loss}"
        for door, figure in figures.items() if pop > 0 else ():
            at = (400, 640) if door is None else (self.doors[door].centre[0], 500)
            colour = theme.BAD if door == trick.bucket else theme.GOLD
            with canvas.group(at, zoom=pop):
                canvas.text(figure, Box.around(at, 220, 110), 84, colour, bold=True, outline=theme.INK)


def _goal_zoom(trick: Trick | None, seat: int) -> float:
    door = trick.picks[seat] if trick else None
    return _CROWD_ZOOM if trick and door is not None and len(trick.behind(door)) > 2 else 1


def _draw_star(canvas: Canvas, face_width: float) -> None:
    """Praise that needs no reading, behind an animal at the origin."""
    canvas.art("show/burst", Box.around((0, 0), 1.7 * props.FACE), theme.PAPER, zoom=face_width / props.FACE)


def _draw_bubble(canvas: Canvas, box: Box = _BUBBLE) -> None:
    canvas.panel(box, theme.PAPER, 36, shadow=6)
    x, y = TRICKSTER[0], box.bottom - 4
    canvas.polygon([(x - 26, y), (x + 26, y), (x, y + 44)], theme.PAPER)


def _draw_stamp(canvas: Canvas, lied: bool, landed: float) -> None:
    if landed <= 0:
        return
    box = Box.around(_BUBBLE.centre, 380, 130)
    with canvas.group(box.centre, zoom=2 - landed, angle=8, alpha=min(1, landed)):
        canvas.panel(box, theme.BAD if lied else theme.GOOD, 20, border=theme.PAPER, width=8, shadow=8)
        canvas.text(_("LIAR!") if lied else _("HONEST!"), box.inset(22, 8), 84, theme.INK, bold=True)


def _along(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
