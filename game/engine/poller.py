"""Turns SDL's events into inputs, and stamps each press midway between two polls."""

import unicodedata
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Literal, TypeAlias

import pygame

from game.core import system
from game.core.controllers import us_label
from game.core.controls import Control, Key
from game.core.match import MS, SECOND
from game.engine import inputs, pads
from game.engine.box import Box
from game.engine.clock import Clock
from game.engine.display import Display
from game.engine.inputs import Command, Input, Press, Typed
from game.engine.labels import Labels, character

Typing: TypeAlias = Literal["digits", "text"] | None

COMMANDS: dict[int, Command] = {
    pygame.KSCAN_UP: "up",
    pygame.KSCAN_DOWN: "down",
    pygame.KSCAN_LEFT: "left",
    pygame.KSCAN_RIGHT: "right",
    pygame.KSCAN_RETURN: "accept",
    pygame.KSCAN_KP_ENTER: "accept",
    pygame.KSCAN_SPACE: "accept",
    pygame.KSCAN_ESCAPE: "back",
    pygame.KSCAN_BACKSPACE: "erase",
    pygame.KSCAN_DELETE: "erase",
    pygame.KSCAN_F1: "help",
    pygame.KSCAN_F2: "other",
    pygame.KSCAN_TAB: "next",
    pygame.KSCAN_PAGEUP: "previous",
    pygame.KSCAN_PAGEDOWN: "next",
    pygame.KSCAN_F11: "fullscreen",
}
# With the Command key, for a Mac, whose function keys need Fn or belong to the system.
COMMAND_KEYS: dict[str, Command] = {"R": "help", "E": "other", "F": "fullscreen"}
# By place, so that they work without Shift on a French keyboard and without Num Lock on a keypad.
_TOP_ROW = {pygame.KSCAN_1 + index: digit for index, digit in enumerate("1234567890")}
_KEYPAD = {pygame.KSCAN_KP_1 + index: digit for index, digit in enumerate("1234567890")}

_REPEATING = ("up", "down", "left", "right", "erase")
_REPEAT_AFTER, _REPEAT_EVERY = 400 * MS, 90 * MS
_REPEAT_UNTIL = 6 * SECOND  # in case the release is never reported
_SETTLING = 400 * MS
_PAD_EVENTS = (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP, pygame.CONTROLLERAXISMOTION)
_REPAINTING = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWDISPLAYCHANGED)
_POINTER_EVENTS = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)


class Poller:
    def __init__(self, display: Display, clock: Clock) -> None:
        self.pads = pads.Pads()
        self.labels = Labels(self.pads.family_of)
        self.polled_ns = clock.now()  # no press that is still to come can have an earlier stamp
        self._display = display
        self._clock = clock
        self._typing: Typing = None
        self._field: pygame.Rect | None = None  # where the input method was told that text goes
        self._held: Press | None = None
        self._repeat_ns = self._settled_ns = 0
        self._echo: str | None = None  # text that the key now held has given already
        self._key_down = False
        self._scrolled = 0.0  # the part of a step that is left over
        self._terminated = False
        system.on_termination(self._terminate)  # SDL would send QUIT, just as it does for Cmd+Q
        pygame.key.stop_text_input()

    def _terminate(self) -> None:
        self._terminated = True

    def listen_for(self, typing: Typing, field: Box) -> None:
        """Text input stays off outside text fields, or an input method would swallow game keys."""
        if typing != self._typing:
            (pygame.key.start_text_input if typing == "text" else pygame.key.stop_text_input)()
            self._typing, self._field = typing, None
        if typing == "text" and (place := self._display.to_window(field)) != self._field:
            self._field = place
            pygame.key.set_text_input_rect(place)

    def poll(self) -> Iterator[Input]:
        previous, self.polled_ns = self.polled_ns, self._clock.now()
        events = pygame.event.get()
        within = (self._clock.now() - previous) // 2
        for event in events:
            yield from self._read(event, previous + within, within)
        # The close button sends both events, and must ask only once.
        if self._terminated or any(event.type in (pygame.WINDOWCLOSE, pygame.QUIT) for event in events):
            insists, self._terminated = self._terminated, False
            yield inputs.Closing(insists)
        if self._held and self._repeat_ns <= self.polled_ns < self._held.t_ns + _REPEAT_UNTIL:
            self._repeat_ns = self.polled_ns + _REPEAT_EVERY
            yield replace(self._held, t_ns=self.polled_ns, repeat=True)

    def _read(self, event: pygame.Event, stamp: int, within: int) -> Iterator[Input]:
        if event.type == pygame.KEYDOWN:
            yield from self._key(event, stamp, within)
        elif event.type == pygame.KEYUP:
            self._key_down, self._echo = False, None
            yield self._release(Key(event.scancode))
        elif event.type == pygame.TEXTINPUT and self._typing == "text":
            if event.text != self._echo:
                self._echo = event.text if self._key_down else None
                yield Typed(event.text)
        elif event.type == pygame.TEXTEDITING and self._typing == "text":
            yield Typed(event.text, composing=True)
        elif event.type in _PAD_EVENTS:
            for control, down in self.pads.changes(event):
                command, self.pads.last_used = pads.COMMANDS[control.name], control.pad
                yield self._press(Press(control, stamp, within, command)) if down else self._release(control)
        elif event.type == pygame.CONTROLLERDEVICEADDED:
            if (slot := self.pads.plug(event.device_index)) is not None:
                yield inputs.PadChanged(slot, connected=True)
        elif event.type == pygame.JOYDEVICEADDED:
            if (name := pads.unknown_name(event.device_index)) is not None:
                yield inputs.UnknownPad(name)
        elif event.type == pygame.CONTROLLERDEVICEREMOVED:
            self._held = None
            if (slot := self.pads.unplug(event.instance_id)) is not None:
                yield inputs.PadChanged(slot, connected=False)
        else:
            yield from self._window_event(event)

    def _window_event(self, event: pygame.Event) -> Iterator[Input]:
        if event.type == pygame.MOUSEMOTION:
            # A window that opens or grows under a resting pointer reports a move, which would take the focus.
            if event.rel == (0, 0) or self.polled_ns < self._settled_ns:
                return
            button = 1 if event.buttons[0] else 3 if event.buttons[2] else 0
            yield inputs.Pointer("move", self._display.to_units(event.pos), button)
        elif event.type in _POINTER_EVENTS and event.button <= 3:
            down = event.type == pygame.MOUSEBUTTONDOWN
            yield inputs.Pointer("down" if down else "up", self._display.to_units(event.pos), event.button)
        elif event.type == pygame.MOUSEWHEEL:
            if steps := self._scroll(-float(getattr(event, "precise_y", event.y))):
                yield inputs.Wheel(steps)
        elif event.type == pygame.DROPFILE:
            yield inputs.Dropped(Path(event.file))
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._held = None
            yield inputs.FocusLost()
        elif event.type in _REPAINTING:
            self._display.stale = True
            if event.type == pygame.WINDOWSIZECHANGED:
                self._settled_ns = self.polled_ns + _SETTLING
        elif event.type == pygame.KEYMAPCHANGED:
            self.labels.forget()

    def _scroll(self, distance: float) -> int:
        """A wheel's notch is one step. A trackpad sends many small distances, which add up to one."""
        if distance * self._scrolled < 0:
            self._scrolled = 0
        self._scrolled += distance if distance.is_integer() else distance / system.trackpad_distance()
        steps = int(self._scrolled)
        self._scrolled -= steps
        return steps

    def _key(self, event: pygame.Event, stamp: int, within: int) -> Iterator[Input]:
        scancode, typing = event.scancode, self._typing
        self.labels.learn(scancode, event.key)
        self._key_down, self._echo = True, None
        command, shift = COMMANDS.get(scancode), bool(event.mod & pygame.KMOD_SHIFT)
        if scancode == pygame.KSCAN_SPACE and typing == "text":
            command = None
        elif command == "accept" and event.mod & pygame.KMOD_ALT:
            command = "fullscreen"
        elif scancode == pygame.KSCAN_TAB and shift:
            command = "previous"
        ctrl = bool(event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI))
        # Windows reports AltGr, which types letters, as Ctrl and Alt.
        shortcut = _latin_letter(event) if ctrl and not event.mod & pygame.KMOD_ALT else ""
        if event.mod & pygame.KMOD_GUI and shortcut in COMMAND_KEYS:
            command, shortcut = COMMAND_KEYS[shortcut], ""
        yield self._press(Press(Key(scancode), stamp, within, command, False, shift, shortcut))
        digit = _KEYPAD.get(scancode) or (_TOP_ROW.get(scancode) if typing == "digits" else None)
        if digit and typing:
            self._echo = digit
            yield Typed(digit)
        elif self._typing != typing:
            self._echo = getattr(event, "unicode", None)  # the key that opened a field is not typed into it

    def _press(self, press: Press) -> Press:
        self._held = press if press.command in _REPEATING else None
        self._repeat_ns = press.t_ns + _REPEAT_AFTER
        return press

    def _release(self, control: Control) -> inputs.Release:
        if self._held and self._held.control == control:
            self._held = None
        return inputs.Release(control)


def _latin_letter(event: pygame.Event) -> str:
    """The key's own letter, as in other programs. Under another alphabet, the US letter at its place."""
    letter = character(event.key)
    if not letter or not (letter.isascii() or unicodedata.name(letter, "").startswith("LATIN")):
        letter = us_label(Key(event.scancode))
    return letter.upper() if letter.isascii() and letter.isalpha() else ""
