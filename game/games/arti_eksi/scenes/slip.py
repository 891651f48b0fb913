"""The strip under the notebook that says what to do, what went wrong and how long is left."""

from game.core.match import whole_seconds
from game.engine.box import Box
from game.engine.canvas import Canvas
from game.engine.inputs import Press
from game.games.arti_eksi.scenes import paper
from game.ui import theme
from game.ui.screen import Screen

_BOX = Box(150, 784, 1620, 58)
_NOTICE_SECONDS = 3


class Slip:
    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self.complaint = ""  # a refusal or a warning, until the next edit
        self.seconds_left = 0
        self._notice = ""

    def time_ran_out(self, notice: str) -> None:
        """The player may still be typing. That must not wipe the notice, or count as the next player's."""
        self._notice = notice
        self._screen.sound("wrong")
        self._screen.after(_NOTICE_SECONDS, self._clear_notice)
        self._screen.context.guard.ignore(1, self._is_late_typing)

    def _is_late_typing(self, press: Press) -> bool:
        on_top = self._screen.context.loop.stack.top is self._screen
        return on_top and not press.on_pad and press.command in (None, "accept", "erase")

    def _clear_notice(self) -> None:
        self._notice = ""

    def count_down(self, left_ns: int) -> None:
        """With 0 the stopwatch is hidden."""
        before, self.seconds_left = self.seconds_left, whole_seconds(left_ns)
        if self.seconds_left != before and 0 < self.seconds_left <= 3:
            self._screen.sound("tick")

    def draw(self, canvas: Canvas, prompt: str) -> None:
        alarm = self.complaint or self._notice
        fill, ink = (paper.RED, theme.PAPER) if alarm else (theme.NIGHT, theme.GOLD)
        canvas.panel(_BOX, fill, 29)
        canvas.text(alarm or prompt, _BOX.inset(140, 0), 36, ink, bold=True)
        if self.seconds_left:
            colour = theme.BAD if self.seconds_left <= 5 and not alarm else theme.PAPER
            canvas.art("icons/stopwatch", Box(_BOX.right - 136, _BOX.y + 9, 40, 40), colour)
            canvas.text(
                str(self.seconds_left), Box(_BOX.right - 92, _BOX.y, 76, _BOX.h), 38, colour, bold=True
            )
