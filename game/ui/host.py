"""The ghost in the top hat, who remarks on what really happened."""

from collections.abc import Collection, Sequence

from game.core.chance import Stream
from game.core.language import _
from game.core.match import MS, SECOND, Seat
from game.engine.box import Box
from game.engine.canvas import Canvas
from game.ui import layout, remarks, theme
from game.ui.remarks import Pose, Remark
from game.ui.screen import Screen
from game.ui.tween import SETTLED, overshoot

_SHORTEST_STREAK = 3
_CLOSE_NS = 30 * MS


class Host:
    """A part of a screen. The ghost and its speech bubble fill `box`, and only while it speaks."""

    def __init__(self, screen: Screen, box: Box) -> None:
        self._screen, self._box = screen, box
        self.line = ""
        self._pose: Pose = "talk"
        self._pop = SETTLED
        self._until_ns = 0

    @property
    def speaking(self) -> bool:
        return self._screen.clock_ns < self._until_ns

    def say(self, remark: Remark, seconds: float = 4.5, **fields: object) -> bool:
        """Tells whether it spoke. It stays silent rather than use a line twice in an evening."""
        said = self._screen.context.said
        fresh = [line for line in remark.lines if line not in said]
        if fresh:
            line = Stream(self._screen.clock_ns).choice(fresh)
            said.add(line)
            self.announce(_(line).format(**fields), remark.pose, seconds)
        return bool(fresh)

    def announce(self, text: str, pose: Pose = "talk", seconds: float = 4.5) -> None:
        """For news that must be told however often it comes."""
        self.line, self._pose = text, pose
        self._until_ns = self._screen.clock_ns + round(seconds * SECOND)
        self._pop = self._screen.tween(0.3, ease=overshoot)
        self._screen.sound("host_talk")

    def hush(self) -> None:
        """Call it before a card goes live."""
        self._until_ns = 0

    def draw(self, canvas: Canvas) -> None:
        if not self.speaking:
            return
        box = self._box
        if box.w > box.h * 1.6:
            ghost, bubble = layout.row(box, [box.h, layout.FILL])
            bubble = bubble.inset(0, box.h * 0.08)
            tail = [(bubble.x + 4, bubble.centre[1] + side) for side in (-16, 16)]
            tail.append((bubble.x - 22, bubble.centre[1] + 10))
        else:
            bubble, ghost = layout.column(box, [layout.FILL, box.h * 0.42], 16)
            tail = [(bubble.centre[0] + side, bubble.bottom - 4) for side in (30, 66)]
            tail.append((bubble.centre[0] + 36, bubble.bottom + 26))
        with canvas.group(ghost.centre, zoom=self._pop.value):
            canvas.cover(bubble)
            canvas.art(f"host/{self._pose}", ghost)
            canvas.panel(bubble, theme.PAPER, 28, shadow=6)
            canvas.polygon(tail, theme.PAPER)
            canvas.text(self.line, bubble.inset(20, 8), 38, theme.INK, bold=True, wrap=True)


class Commentator:
    """Follows the cards or questions of one match, and has the host remark on the best of each."""

    def __init__(self, host: Host, seats: Sequence[Seat]) -> None:
        self._host, self._seats = host, seats
        self._streaks = [0] * len(seats)
        self._trailed: set[int] = set()  # last by a clear margin at some time, and not in the lead since
        self._quiet = 0  # results since it last spoke

    def observe(
        self,
        winners: Collection[int],
        right: Collection[int],
        wrong: Collection[int],
        scores: Sequence[int],
        margin_ns: int | None = None,
    ) -> None:
        """`winners` were the quickest of the `right`, and ahead of the next by `margin_ns`."""
        self._streaks = [streak + 1 if seat in winners else 0 for seat, streak in enumerate(self._streaks)]
        leaders = [seat for seat, score in enumerate(scores) if score == max(scores)]
        came_back = self._trailed.intersection(leaders) if len(leaders) == 1 else set()
        self._trailed -= came_back
        if min(scores) + 3 <= max(scores):
            self._trailed.update(seat for seat, score in enumerate(scores) if score == min(scores))
        self._quiet += 1
        company, streak = len(scores) > 1, max(self._streaks)
        # Everyday things wait for a lull, so that the host does not chatter.
        lull = self._quiet > 3
        moments = (
            (remarks.PHOTO_FINISH, winners, margin_ns is not None and 0 < margin_ns < _CLOSE_NS),
            (remarks.COMEBACK, came_back, bool(came_back)),
            (remarks.ALL_WRONG, (), company and len(wrong) == len(scores)),
            (remarks.STREAK, [self._streaks.index(streak)], streak >= _SHORTEST_STREAK and streak % 2 == 1),
            (remarks.ONLY_ONE, right, len(right) == 1 and len(wrong) >= 2),
            (remarks.NO_ANSWER, (), not right and not wrong),
            (remarks.BLUNDER, wrong, lull and len(wrong) == 1 and not self._seats[min(wrong)].junior),
            (remarks.ALL_RIGHT, (), lull and len(right) == len(scores) > 2),
        )
        for remark, who, happened in moments:
            name = self._seats[min(who)].name if who else ""
            if happened and self._host.say(
                remark, name=name, count=streak, ms=max(1, round((margin_ns or 0) / MS))
            ):
                self._quiet = 0
                return
