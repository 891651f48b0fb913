"""The scene that shows a match. It turns presses into actions, and never judges them."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, Generic, TypeAlias

import pygame

from game.core.controls import Key, Phone, pad_of
from game.core.errors import Illegal
from game.core.language import N_, _
from game.core.match import MS, A, Action, E, Timed, V
from game.core.options import O
from game.core.press_order import PressOrder
from game.engine.box import Box
from game.engine.canvas import Canvas, Paint
from game.engine.inputs import FocusLost, Input, PadChanged, Press, click_of, command_of
from game.ui import theme
from game.ui.context import AppContext, PauseChoice
from game.ui.held import HeldActions
from game.ui.playback import Playback
from game.ui.screen import Screen
from game.ui.session import AnySession, MatchSession

# The top right corner belongs to these two, so a scene keeps it clear.
HELP_BUTTON, PAUSE_BUTTON = Box(1782, 14, 56, 56), Box(1850, 14, 56, 56)
_ESCAPE = Key(pygame.KSCAN_ESCAPE)


class MatchScene(Screen[AnySession], Generic[O, A, E, V]):
    """A game fills in `paint`, `on_event`, `on_press` and `on_input`. The outcome is its session."""

    poll_ns = MS
    held: tuple[type[Action], ...] = ()  # these count from when they are on screen; see `HeldActions`

    def __init__(self, context: AppContext, session: MatchSession[O, A, E, V]) -> None:
        super().__init__(context)
        self.session = session
        self.setup = session.setup
        self.place = session.mode.place
        self._runner = session.runner
        self._held = HeldActions(session, self.held)
        self._painting: V | None = None  # a preview, while it is being painted
        self._showing = False  # a held action is due
        self._drawn: Timed[A] | None = None  # the held action that the last frame shows
        self._has_phones = any(isinstance(seat.control, Phone) for seat in self.setup.seats)
        self._press_order: PressOrder[Callable[[int], object]] = PressOrder()
        self._ended = self._stored = False
        self._silent = False
        self._saved_hold = False  # the journal was brought up to date as the picture began to hold
        self._steady_ns = 0  # the last poll before any stall
        self._runner.listeners.append(self.on_event)
        self._runner.on_action = self._save

    def paint(self, canvas: Canvas) -> None:
        """Draws `self.view`."""

    def on_event(self, event: E) -> None:
        """Something happened in the match, live or in a replay."""

    def on_press(self, seat: int, action: str, press: Press) -> bool:
        """A person pressed one of their own buttons. Tells whether that was used."""
        return False

    def on_input(self, given: Input) -> bool:
        """Any other input, never in a replay. Tells whether it was used; an unused Esc pauses."""
        return self.menu.handle(given)

    def on_refusal(self, reason: str) -> None:
        self.sound("refuse")
        self.context.tell(reason)

    def on_over(self) -> None:
        """The match is over. The scene should `leave` when it has shown the end."""
        self.after(1.2, self.leave)

    def on_stored(self) -> None:
        """The match is in the records. This comes in the first spare time after `on_over`."""

    def notes(self) -> object:
        """What the players have jotted down, which the rules never see. It is kept with the match."""
        return None

    def restore_notes(self) -> None:
        """Takes back `session.stored_notes`, when the match is resumed."""

    @property
    def view(self) -> V:
        """What the room may know."""
        return self.view_of(None) if self._painting is None else self._painting

    def view_of(self, seat: int | None) -> V:
        return self._held.view_after(self._held.shown) if self._held.shown else self.session.view(seat)

    @property
    def changes(self) -> object:
        """It differs whenever any seat's view may."""
        return len(self._runner.actions), self._held.shown

    @property
    def now(self) -> int:
        """The match's time."""
        return self.session.time_at(self.clock_ns)

    @property
    def unsaved(self) -> bool:
        return self.session.journal is not None and not self.session.over

    @property
    def version(self) -> tuple[V, bool]:
        return self.view_of(None), self._showing

    @property
    def urgent(self) -> bool:
        return self._showing or not self.session.running

    @property
    def starts_race(self) -> bool:
        return self._showing

    def send(self, action: A, press: Press | None = None) -> bool:
        """A person's action, at the press's stamp if one is given. Tells whether the rules took it.

        Beside phones, a timed action waits for their earlier touches, and this only tells that it is waiting.
        """
        clock_ns = press.t_ns if press else self.context.loop.poller.polled_ns
        if self._waits_for_phones and (press or self.racing):
            self.when_settled(clock_ns, partial(self._apply_sent, action))
            return True
        return self._play_until(clock_ns) and self._apply_sent(action, clock_ns)

    def when_settled(self, clock_ns: int, act: Callable[[int], object]) -> None:
        """Calls `act` with this time, once the match has reached it and no earlier touch can come."""
        self._press_order.hold(clock_ns, act)

    @property
    def _waits_for_phones(self) -> bool:
        return self._has_phones and self.context.phones is not None and not self.session.watching

    @property
    def _settled_ns(self) -> int:
        phones = self.context.phones
        return phones.settled_ns if phones and self._waits_for_phones else self.context.loop.poller.polled_ns

    def _play_until(self, clock_ns: int) -> bool:
        """Plays all that comes by this time, in order. Tells whether the match can take an action then."""
        for held_ns, act in self._press_order.release(clock_ns):
            if self._advance_to(held_ns):
                act(held_ns)
        return self._advance_to(clock_ns)

    def _advance_to(self, clock_ns: int) -> bool:
        self.session.advance(clock_ns, self.held)
        return self.session.running and not (self.session.over or self.session.watching)

    def _apply_sent(self, action: A, clock_ns: int) -> bool:
        try:
            self.session.apply(clock_ns, action)
        except Illegal as refusal:
            self.on_refusal(str(refusal))
            return False
        self._notice_end()
        return True

    def is_rivals(self, press: Press, seat: int | None) -> bool:
        """Whether it came from another seat's own device. The keyboard and any unseated pad are shared."""
        controllers = enumerate(self.session.controllers)
        owners = [index for index, each in controllers if each and each.owns(press.control)]
        return seat is not None and bool(owners) and seat not in owners

    def leave(self, again: bool = False) -> None:
        self.session.again, self.session.abandoned = again, True
        self.finish(self.session)

    def go_on(self) -> None:
        self.leave()

    def catch_up(self) -> None:
        """Goes through a resumed match's past in silence, so that the scene is as it was left."""

        def settle() -> None:
            self._timeline.skip_timers()
            self.skip()
            while action := self._timeline.pop_due():
                action()

        self._silent = True
        self.session.catch_up(settle)
        self._silent = False
        self.restore_notes()
        if self._has_phones and not self.context.phones:
            self.after(0, partial(self.pause, _("Choose Use phones, so that the phones can come back.")))

    def sound(self, name: str) -> None:
        if not self._silent:
            super().sound(name)

    def pause(self, reason: str = "") -> None:
        def chosen(wish: PauseChoice | None) -> None:
            if wish:
                self.leave(again=wish == "again")

        self.context.launcher.pause(self.session, reason, chosen)

    def suspend(self) -> None:
        self._showing = False
        self._stalled()
        self._stop(self.context.loop.poller.polled_ns)
        if self.session.over:
            self.session.close()

    def resume(self) -> None:
        self._stalled()  # time under another scene is no stall
        self._steady_ns = self.clock_ns
        self.session.resume(self.clock_ns)
        super().resume()

    def exit(self) -> None:
        self.session.close()
        if self.session.journal and not self.session.abandoned:
            self.session.journal.release()

    def handle(self, given: Input) -> None:
        if not self._pause_if_stalled():
            self._handle(given)
            self._save()

    def _handle(self, given: Input) -> None:
        command, click = command_of(given), click_of(given)
        if reason := self._interruption(given):
            self.pause(reason)
        elif self._own_button(given):
            return
        elif command == "help" or (click and HELP_BUTTON.holds(click)):
            self.context.launcher.show_rules(self.setup)
        elif isinstance(self.session, Playback):
            self.session.steer(self, given)
        elif (click and PAUSE_BUTTON.holds(click)) or (
            not self.on_input(given)
            and isinstance(given, Press)
            and (command == "pause" or given.control == _ESCAPE)
        ):
            (self.leave if self.session.over else self.pause)()

    def step(self) -> None:
        if self._pause_if_stalled():
            return
        polled_ns = self.context.loop.poller.polled_ns
        self._play_until(self._settled_ns)
        self._notice_end()
        self._showing = self._held.due(polled_ns) is not None
        super().step()
        self._save()

    def work(self) -> bool:
        if self._ended and not self._stored:
            # The journal holds the whole match, so a kill before this loses nothing.
            self._stored = True
            self.session.close()
            self.on_stored()
            return True
        if self.session.journal and not self.holding:
            self.session.journal.sync_in_background()
        return self._runner.think() | super().work()

    def upcoming(self) -> Iterable[Paint]:
        due = self._held.upcoming()
        return [partial(self._paint_after, due)] if due else []

    def draw(self, canvas: Canvas) -> None:
        self._drawn = self._held.due(self.clock_ns) if self._showing else None
        if self._drawn:
            self._paint_after(self._drawn, canvas)
        else:
            self.paint(canvas)
        for box, icon in ((HELP_BUTTON, "question"), (PAUSE_BUTTON, "pause")):
            canvas.panel(box, theme.PANEL, 28, border=theme.EDGE, width=3)
            canvas.art(f"icons/{icon}", box.inset(14), theme.MUTED)
        if isinstance(self.session, Playback):
            self.session.draw_controls(canvas)

    def presented(self, t_ns: int) -> None:
        if self._pause_if_stalled():
            return
        self.session.begin(t_ns)
        drawn, self._drawn, self._showing = self._drawn, None, False
        if drawn and (due := self._held.due(self.clock_ns)) and due.action == drawn.action:
            if self._waits_for_phones:
                self._held.shown = Timed(self.session.time_at(t_ns), due.action)
                self.when_settled(t_ns, self._held.apply_shown)
            else:
                self.session.apply(t_ns, due.action)

    def _save(self) -> None:
        """Nothing is written during a wait or a race, so a wait begins by noting the card that is coming."""
        if not (self.holding or self.racing):
            self._saved_hold = False
            self.session.save(self.notes())
        elif not (self._saved_hold or self.racing):
            self._saved_hold = True
            due = self._runner.upcoming()
            self.session.save(self.notes(), due if due and isinstance(due.action, self.held) else None)

    def _stop(self, clock_ns: int) -> None:
        self._play_until(clock_ns)
        self._press_order, self._held.shown = PressOrder(), None
        self.session.pause(clock_ns)

    def _stalled(self) -> bool:
        """Whether the process has just been held up. If so, the match stops as of when that began."""
        if self.context.loop.clock.stalled() and self.session.running and self._has_players:
            self._stop(self._steady_ns)
            return True
        self._steady_ns = self.context.loop.poller.polled_ns
        return False

    def _pause_if_stalled(self) -> bool:
        if stalled := self._stalled():
            self.context.guard.ignore(0.5)  # keys that were pressed at the frozen window arrive now
            self.pause(_("The game was held up, so the match is paused."))
        return stalled

    @property
    def _has_players(self) -> bool:
        live = not (self.session.over or self.session.watching)
        return live and any(not seat.bot for seat in self.setup.seats)

    def _paint_after(self, due: Timed[A], canvas: Canvas) -> None:
        self._painting = self._held.view_after(due)
        try:
            self.paint(canvas)
        finally:
            self._painting = None

    def _notice_end(self) -> None:
        if self.session.over and not self._ended:
            self._ended, self.go_on_label = True, N_("Go on")
            self.on_over()

    def _own_button(self, given: Input) -> bool:
        if not isinstance(given, Press) or given.repeat:
            return False
        for seat, controller in enumerate(self.session.controllers):
            if controller and (action := controller.action_for(given.control)):
                return self.on_press(seat, action, given)
        return False

    def _interruption(self, given: Input) -> str | None:
        if not self._has_players:
            return None
        if isinstance(given, FocusLost):
            return _("The window lost focus.")
        if isinstance(given, PadChanged) and not given.connected:
            for seat in self.setup.seats:
                if pad_of(seat.control) == given.pad:
                    return _("The pad of {name} was unplugged.").format(name=seat.name)
            return _("A pad was unplugged.") if self.context.on_pad else None
        return None


AnyMatchScene: TypeAlias = MatchScene[Any, Any, Any, Any]
