"""The family's jar of stars."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from game.app.party.jar import Jar
from game.app.party.scenes import remarks
from game.core.language import _
from game.core.match import Seat
from game.engine.box import Box
from game.engine.canvas import Canvas
from game.ui import parts, theme
from game.ui.confetti import Confetti
from game.ui.host import Host
from game.ui.screen import Screen
from game.ui.tween import linear

_ACROSS, _HIGH = 4, 4  # the stars that are drawn in a full jar
_LARGE_JAR, _FAMILY = Box(700, 130, 520, 520), Box(160, 620, 1600, 250)


def draw_jar(canvas: Canvas, jar: Jar, box: Box, poured: float = 1, captioned: bool = True) -> None:
    """`box` is about square. `poured` is the share of its stars that have dropped in."""
    stars = round(jar.stars * poured)
    full = stars >= jar.goal
    glass = box.part(0.2, 0.08, 0.6, 0.62)
    if full:
        canvas.glow(glass.inset(-70), theme.GOLD)
    canvas.panel(glass, theme.RAISED, glass.w / 6, border=theme.GOLD if full else theme.PAPER, width=6)
    canvas.panel(box.part(0.27, 0.01, 0.46, 0.09), theme.GOLD, 8, border=theme.INK, width=3)
    rows = reversed(glass.inset(glass.w / 12).rows(_HIGH))
    for index, cell in enumerate(cell for row in rows for cell in row.columns(_ACROSS)):
        earned = (index + 1) * jar.goal <= stars * _ACROSS * _HIGH
        canvas.art("icons/star", cell, theme.GOLD if earned else theme.PANEL)
    count = str(stars) if full else f"{stars} / {jar.goal}"
    canvas.text(count, box.part(0, 0.71, 1, 0.16), 44, theme.GOLD, bold=True, outline=theme.NIGHT)
    if captioned:
        caption = _("The jar is full!") if full else _("Fill it together!")
        canvas.text(caption, box.part(-0.2, 0.86, 1.4, 0.14), 36, bold=True, outline=theme.NIGHT)


class JarMoment:
    """A part of a screen: the jar fills to the brim, and everyone jumps for joy side by side."""

    SECONDS = 6.5

    def __init__(self, screen: Screen, jar: Jar, seats: Sequence[Seat]) -> None:
        self._screen, self._jar = screen, jar
        self._seats = [replace(seat, crowned=False) for seat in seats]
        self._poured = screen.tween(1.5, ease=linear)
        self._confetti = Confetti(screen, 1.5, count=80)
        self._host = Host(screen, Box(30, 200, 660, 200))
        self._host.announce(_(remarks.JAR_FULL), "cheer", self.SECONDS)
        screen.sound("drum_roll")
        for sound in ("fanfare", "cheer"):
            self._poured.when_done(partial(screen.sound, sound))
        for turn, seat in enumerate(seats):
            screen.after(2.4 + 0.3 * turn, partial(screen.sound, f"voice{seat.avatar}_win"))

    def draw(self, canvas: Canvas) -> None:
        draw_jar(canvas, self._jar, _LARGE_JAR, self._poured.value, captioned=False)
        for seat, face in zip(self._seats, _FAMILY.columns(len(self._seats), 10, 250), strict=True):
            hop = 40 * self._poured.done * abs(self._screen.sway(0.9, seat.avatar / 5))
            parts.avatar(canvas, seat, face.moved(0, -hop), mood="winning")
        self._host.draw(canvas)
        self._confetti.draw(canvas)
