"""How the keeper of a secret, such as the safe or the machine, takes a reveal."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import Literal, TypeAlias

from game.core.choosing import Reveal
from game.core.language import N_
from game.core.match import Seat
from game.engine.box import Box
from game.engine.canvas import Canvas
from game.ui import parts, theme
from game.ui.host import Host
from game.ui.remarks import Remark
from game.ui.screen import Screen
from game.ui.tween import SETTLED, linear, overshoot

Face: TypeAlias = Literal["smug", "laugh", "gasp", "dizzy"]  # each is a picture under faces/

_DELAY, _SECONDS = 0.55, 1.6  # it starts just after the verdict
_SAME_MISTAKE = Remark(
    "laugh",
    (
        N_("{count} paws in one trap. I must build a bigger one."),
        N_("So much agreement, and all of it wrong."),
        N_("I made that wrong answer myself. I am so proud."),
        N_("Is there room for a ghost on that wrong answer?"),
    ),
)


def fooled(reveal: Reveal) -> int:
    """How many fell for the same wrong offer, if that was at least two people and two in three."""
    picks = [pick for pick in reveal.picks if pick is not None]
    most = max(Counter(pick for pick in picks if pick != reveal.right).values(), default=0)
    return most if most >= max(2, len(picks) * 2 / 3) else 0


def face_for(reveal: Reveal) -> Face | None:
    right = sum(rank is not None for rank in reveal.ranks)
    wrong = sum(pick is not None for pick in reveal.picks) - right
    if right == 1 and wrong >= 2:
        return "gasp"
    if fooled(reveal) or (wrong and not right):
        return "laugh"
    return "dizzy" if right and not wrong else None


class Reaction:
    """A part of a match's scene. It laughs at a fooled table, and gasps at a lone right answer."""

    def __init__(self, screen: Screen, host: Host, seats: Sequence[Seat]) -> None:
        self._screen, self._host, self._seats = screen, host, seats
        self._face: Face | None = None
        self._lone: Seat | None = None
        self._pop = self._shake = SETTLED

    def start(self, reveal: Reveal, suspense: float = 0) -> None:
        """`suspense` is how many seconds the verdict is held back."""
        self._lone, face, delay = None, face_for(reveal), _DELAY + suspense
        if face == "laugh" and len(self._seats) == 1:
            face = "smug"  # nobody is laughed at alone
        self._face = face
        if face is None:
            return
        self._pop = self._screen.tween(0.3, delay, overshoot)
        self._shake = self._screen.tween(_SECONDS, delay, linear)
        if face == "gasp" and not (lone := self._seats[reveal.ranks.index(0)]).junior:
            self._lone = lone  # a junior jumps up on a star instead
        if face in ("gasp", "laugh"):
            self._screen.after(delay, lambda: self._screen.sound(face))
        if face == "laugh" and (count := fooled(reveal)):
            self._screen.after(delay, lambda: self._host.say(_SAME_MISTAKE, count=count))

    def stop(self) -> None:
        self._face = self._lone = None

    @property
    def face(self) -> Face | None:
        return self._face if self._pop.started else None

    @property
    def angle(self) -> float:
        """Of the keeper's body: a laugh rocks it fast, and dizziness slowly."""
        share, swings = self._shake.value, {"laugh": 7, "dizzy": 2}.get(self.face or "", 0)
        return 7 * (1 - share) * math.sin(math.tau * swings * share)

    @property
    def hop(self) -> float:
        return 30 * math.sin(math.pi * min(1, self._shake.value * 5)) if self.face == "gasp" else 0

    def draw_lone(self, canvas: Canvas, box: Box) -> None:
        """The only one who was right, in a spotlight."""
        if self._lone and self._pop.started:
            with canvas.group(box.centre, zoom=self._pop.value):
                canvas.glow(box.inset(-60), theme.GOLD)
                canvas.disc(box.centre, box.w / 2, theme.GOLD, border=theme.INK, width=6)
                parts.avatar(canvas, self._lone, box.inset(box.w * 0.08), mood="winning")
