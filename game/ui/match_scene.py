"""The scene that shows a match. It turns presses into actions, and never judges them."""

from collections.abc import Mapping
from typing import Generic, TypeVar, cast

import pygame

from game.core import layouts
from game.core.errors import Illegal
from game.core.language import _
from game.core.match import MS, Action, Event, Json, Match
from game.engine.box import Box
from game.engine.canvas import Canvas
from game.engine.inputs import FocusLost, Input, PadChanged, Press, click_of, command_of
from game.ui import parts, theme
from game.ui.context import AppContext
from game.ui.screen import Screen
from game.ui.session import MatchSession, Playback

M = TypeVar("M", bound=Match)

# The top right corner belongs to these two, so a scene keeps it clear.
HELP_BUTTON, PAUSE_BUTTON = Box(1782, 14, 56, 56), Box(1850, 14, 56, 56)
_ESCAPE = layouts.key(pygame.KSCAN_ESCAPE)


class MatchScene(Screen, Generic[M]):
    """A game fills in `paint`, `on_event`, `on_press` and `on_input`. The outcome is its `MatchSession`."""

    poll_ns = MS
    held: frozenset[str] = frozenset()  # the host's actions that count from the moment they are on screen

    def __init__(self, context: AppContext, play: MatchSession) -> None:
        super().__init__(context)
        self.play = play
        self.match = cast(M, play.runner.match)
        self.setup = play.runner.setup
        self.place = play.runner.mode.place
        self.showing: Action | None = None  # a held action that is due: `paint` draws it as done
        self._drawn: Action | None = None
        self._ended = False
        play.runner.listeners.append(self.on_event)

    def paint(self, canvas: Canvas) -> None:
        """Draws the match as it stands."""

    def on_event(self, event: Event) -> None:
        """Something happened in the match, live or in a replay."""

    def on_press(self, seat: int, action: str, press: Press) -> bool:
        """A person pressed one of their own keys. Tells whether that was used."""
        return False

    def on_input(self, given: Input) -> bool:
        """Any other input, never in a replay. Tells whether it was used; an unused Esc pauses."""
        return self.menu.handle(given)

    def on_refusal(self, reason: str) -> None:
        self.sound("refuse")
        self.context.tell(reason)

    def on_over(self) -> None:
        """The match is over and stored. The scene should `leave` when it has shown the end."""
        self.after(1.2, self.leave)

    @property
    def now(self) -> int:
        """The match's time."""
        return self.play.time_at(self.clock_ns)

    @property
    def unsaved(self) -> bool:
        return not (self.match.over or self.play.watching)

    def act(
        self, seat: int | None, kind: str, data: Mapping[str, Json] | None = None, press: Press | None = None
    ) -> bool:
        """A person's action, at the press's stamp if one is given. Tells whether the rules took it."""
        clock_ns = press.t_ns if press else self.context.loop.poller.polled_ns
        self.play.advance(clock_ns, self.held)
        if self.match.over or self.play.watching or not self.play.running:
            return False
        try:
            self.play.apply(Action(0, kind, seat, data or {}), clock_ns)
        except Illegal as refusal:
            self.on_refusal(str(refusal))
            return False
        self._changed()
        return True

    def is_rivals(self, press: Press, seat: int | None) -> bool:
        """Whether it came from another seat's pad. The keyboard and any unseated pad are shared."""
        pad = layouts.pad_of(press.control)
        owners = [index for index, each in enumerate(self.setup.seats) if layouts.pad_of(each.control) == pad]
        return pad is not None and seat is not None and bool(owners) and seat not in owners

    def leave(self, again: bool = False) -> None:
        self.play.again = again
        self.finish(self.play)

    def pause(self, reason: str = "") -> None:
        def chosen(wish: str | None) -> None:
            if wish:
                self.leave(again=wish == "again")

        self.context.launcher.pause(self.play, reason, chosen)

    def suspend(self) -> None:
        self.showing = None
        self.play.advance(self.context.loop.poller.polled_ns, self.held)
        self.play.pause(self.context.loop.poller.polled_ns)
        if self.match.over:
            self.play.close()

    def resume(self) -> None:
        self.play.resume(self.clock_ns)
        super().resume()

    def exit(self) -> None:
        self.play.close()

    def handle(self, given: Input) -> None:
        command, click = command_of(given), click_of(given)
        if reason := self._interruption(given):
            self.pause(reason)
        elif self._own_key(given):
            return
        elif command == "help" or (click and HELP_BUTTON.holds(click)):
            self.context.launcher.show_rules(self.setup)
        elif isinstance(self.play, Playback):
            self._steer(self.play, given)
        elif (click and PAUSE_BUTTON.holds(click)) or (
            not self.on_input(given)
            and isinstance(given, Press)
            and (command == "pause" or given.control == _ESCAPE)
        ):
            (self.leave if self.match.over else self.pause)()

    def step(self) -> None:
        polled_ns, runner = self.context.loop.poller.polled_ns, self.play.runner
        before = len(runner.actions)
        self.play.advance(polled_ns, self.held)
        if len(runner.actions) != before or (self.match.over and not self._ended):
            self._changed()
        if self.held and self.showing is None and (due := self._held_due(polled_ns)):
            self.showing = due
            self.redraw()
        super().step()

    def work(self) -> bool:
        return self.play.runner.think() | super().work()

    def draw(self, canvas: Canvas) -> None:
        self.showing = self._drawn = self.showing and self._held_due(self.clock_ns)
        self.paint(canvas)
        for box, icon in ((HELP_BUTTON, "question"), (PAUSE_BUTTON, "pause")):
            canvas.panel(box, theme.PANEL, 28, border=theme.EDGE, width=3)
            canvas.art(f"icons/{icon}", box.inset(14), theme.MUTED)
        if isinstance(self.play, Playback):
            self._draw_controls(canvas, self.play)

    def presented(self, t_ns: int) -> None:
        self.play.begin(t_ns)
        drawn, self._drawn, self.showing = self._drawn, None, None
        if drawn and (due := self._held_due(self.clock_ns)) and due.kind == drawn.kind:
            dirty = self.dirty
            self.play.apply(due, t_ns)
            self.dirty = dirty  # the picture shows it already
        elif drawn:
            self.redraw()

    def _held_due(self, clock_ns: int) -> Action | None:
        if self.play.watching or not self.play.running or self.play.runner.thinking:
            return None
        due = self.play.runner.upcoming()
        return due if due and due.kind in self.held and due.t_ns <= self.play.time_at(clock_ns) else None

    def _changed(self) -> None:
        if self.match.over and not self._ended:
            self._ended = True
            self.play.close()
            self.on_over()
        if not self.holding:
            self.redraw()

    def _own_key(self, given: Input) -> bool:
        if not isinstance(given, Press) or given.repeat:
            return False
        for seat, hand in enumerate(self.play.hands):
            for action, control in hand.items():
                if control == given.control:
                    return self.on_press(seat, action, given)
        return False

    def _interruption(self, given: Input) -> str | None:
        people = [seat for seat in self.setup.seats if not seat.bot]
        if self.match.over or self.play.watching or not people:
            return None
        if isinstance(given, FocusLost):
            return _("The window lost focus.")
        if isinstance(given, PadChanged) and not given.connected:
            for seat in people:
                if layouts.pad_of(seat.control) == given.pad:
                    return _("The pad of {name} was unplugged.").format(name=seat.name)
            return _("A pad was unplugged.") if self.context.on_pad else None
        return None

    def _steer(self, playback: Playback, given: Input) -> None:
        command, click = command_of(given), click_of(given)
        if command == "back" or (click and self.match.over):
            self.leave()
        elif command in ("accept", "pause") or click:
            playback.halt(not playback.halted, self.clock_ns)
            self.redraw()
        elif command == "right":
            self.skip()
            playback.step(self.clock_ns)
            self._changed()

    def _draw_controls(self, canvas: Canvas, playback: Playback) -> None:
        bar = Box(0, 1022, 1920, 58)
        canvas.panel(bar, theme.NIGHT, 1)
        canvas.panel(Box(0, bar.y, bar.w * len(playback.runner.actions) / playback.total, 5), theme.GOLD, 1)
        toggle = _("Resume") if playback.halted else _("Pause")
        entries = [("accept", toggle), ("→", _("Step")), ("back", _("Back"))]
        parts.hints(canvas, self.context, entries, bar.trimmed(60, 6, 60, 0))
