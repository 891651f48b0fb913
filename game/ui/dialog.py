"""A question or a notice over the screen below."""

from collections.abc import Callable, Sequence
from functools import partial

from game.core.language import _
from game.core.options import Choice
from game.engine import typeset
from game.engine.box import SCREEN, Box
from game.engine.canvas import Canvas
from game.engine.scene import R_co
from game.ui import theme
from game.ui.context import AppContext
from game.ui.screen import Screen
from game.ui.widgets import Button


class Dialog(Screen[R_co]):
    """Its outcome is the value chosen, or None for Esc. The first choice has the focus."""

    overlay = True

    def __init__(
        self, context: AppContext, title: str, text: str = "", choices: Sequence[Choice[R_co | None]] = ()
    ) -> None:
        super().__init__(context)
        self.title, self.text = title, text
        self._choices: Sequence[Choice[R_co | None]] = choices or [Choice(None, _("OK"))]
        width = max(1100, 400 * len(self._choices))
        height = typeset.fit(text, width - 120, 520, 36, False, True).height + 30 if text else 0
        self._box = Box.around(SCREEN.centre, width, 320 + height)

    def build(self) -> None:
        row = Box(self._box.x + 50, self._box.bottom - 140, self._box.w - 100, 92)
        self.menu.set(
            Button(box, choice.label, partial(self.finish, choice.value))
            for box, choice in zip(row.columns(len(self._choices), 30, 460), self._choices, strict=True)
        )

    def draw(self, canvas: Canvas) -> None:
        box = self._box
        canvas.panel(box, theme.PANEL, 40, border=theme.EDGE, width=5, shadow=14)
        canvas.text(
            self.title, Box(box.x + 50, box.y + 36, box.w - 100, 104), 54, theme.GOLD, bold=True, wrap=True
        )
        canvas.text(self.text, box.trimmed(60, 146, 60, 170), 36, wrap=True)
        self.menu.draw(canvas)


def confirm(
    context: AppContext, question: str, no: str, yes: str, then: Callable[[], object], text: str = ""
) -> Dialog[bool]:
    """Calls `then` only if the players choose `yes`. The focus begins on `no`."""
    dialog = Dialog(context, question, text, [Choice(False, no), Choice(True, yes)])
    context.loop.stack.push(dialog, lambda sure: then() if sure else None)
    return dialog
