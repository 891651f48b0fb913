"""Finds the keys that this keyboard drops when several are down together."""

from collections.abc import Sequence
from itertools import product

from game.app import catalogue
from game.app.shell import bindings
from game.core.chance import Stream
from game.core.controllers import Cap
from game.core.controls import Control, Key
from game.core.language import _
from game.core.match import SECOND
from game.engine.box import Box
from game.engine.canvas import Canvas
from game.engine.inputs import FocusLost, Input, Press, Release
from game.ui import parts, theme
from game.ui.context import AppContext
from game.ui.keyboard import key_boxes
from game.ui.screen import Page

_CAPS = key_boxes(Box(262, 330, 1396, 440))
_MOST_AT_ONCE = 4
PATIENCE_NS = 2 * SECOND  # how long all but one key are held before the last counts as dropped


class KeyboardTest(Page):
    """Asks for one key from each player's hand at a time, as they would meet in a race."""

    def __init__(self, context: AppContext) -> None:
        super().__init__(context)
        self.held: set[Control] = set()
        self.dropped: set[Control] = set()
        self.passed = 0
        self.advice = ""
        self._changed_ns = 0
        self._rounds: list[tuple[Key, ...]] = []
        for index, layout in enumerate(catalogue.layouts()):
            places = bindings.bound(context, layout)
            for first in range(0, len(places), _MOST_AT_ONCE):
                chords = Stream("keyboard test").shuffled(product(*places[first : first + _MOST_AT_ONCE]))
                self._rounds += chords[: 2 if index else 8]  # the first layout is the most played
        self._round = 0

    @property
    def asked(self) -> tuple[Key, ...]:
        return self._rounds[self._round % len(self._rounds)]

    def heading(self) -> str:
        return _("Keyboard test")

    def hints(self) -> list[parts.Hint]:
        return [("accept", _("Next")), ("back", _("Back"))]

    def handle(self, given: Input) -> None:
        if isinstance(given, Press) and given.command == "accept" and given.control not in self.asked:
            self._round += 1
        elif isinstance(given, Press) and given.command != "back":
            self.held.add(given.control)
        elif isinstance(given, Release):
            self.held.discard(given.control)
        elif isinstance(given, FocusLost):
            self.held.clear()
        else:
            super().handle(given)
            return
        self._changed_ns = self.clock_ns
        if self.held >= set(self.asked):
            self.dropped -= self.held
            self.passed += 1
            self._next(_("All of them came through."), "right")

    def step(self) -> None:
        missing = [control for control in self.asked if control not in self.held]
        stuck = len(missing) < len(self.asked) and len(missing) <= len(self.asked) // 2
        if stuck and self.clock_ns - self._changed_ns > PATIENCE_NS:
            self.dropped.update(missing)
            advice = _(
                "This keyboard drops {dropped} while {held} are down. Under Controls, try {others} instead."
            )
            self._next(
                advice.format(
                    dropped=self._labels(missing),
                    held=self._labels([control for control in self.asked if control in self.held]),
                    others=self._labels(self._spare_near(missing[0])),
                ),
                "wrong",
            )

    def _next(self, advice: str, sound: str) -> None:
        self.advice = advice
        self.held.clear()
        self._round += 1
        self.sound(sound)

    def _labels(self, controls: Sequence[Key]) -> str:
        return " ".join(map(self.context.label, controls))

    def _spare_near(self, control: Key) -> list[Key]:
        """The nearest keys that the layout leaves free and that have not been dropped."""
        layout = next(
            each
            for each in catalogue.layouts()
            if all(bindings.owner(bindings.bound(self.context, each), key) for key in self.asked)
        )
        keys = bindings.bound(self.context, layout)
        x, y = _CAPS[control].centre if control in _CAPS else (960, 540)
        spare = [each for each in _CAPS if not bindings.owner(keys, each) and each not in self.dropped]
        return sorted(
            spare, key=lambda each: abs(_CAPS[each].centre[0] - x) + abs(_CAPS[each].centre[1] - y)
        )[:3]

    def paint(self, canvas: Canvas) -> None:
        task = _("Hold these down together: {keys}").format(keys=self._labels(self.asked))
        canvas.text(task, Box(100, 150, 1720, 80), 50, bold=True)
        canvas.text(
            _("Keys that come through: {count}").format(count=len(self.held)),
            Box(100, 230, 1720, 50),
            32,
            theme.MUTED,
        )
        canvas.panel(Box(222, 300, 1476, 500), theme.PANEL, 36, border=theme.EDGE, shadow=10)
        for control, box in _CAPS.items():
            colour = theme.BAD if control in self.dropped else theme.MUTED
            colour = theme.GOOD if control in self.held else theme.GOLD if control in self.asked else colour
            if control in self.asked:
                canvas.panel(box.inset(-6), theme.PAPER, 26)
            parts.keycap(
                canvas, Cap(self.context.label(control)), box.moved(0, 5 * (control in self.held)), colour
            )
        canvas.text(self.advice, Box(200, 830, 1520, 150), 40, wrap=True)
