"""Plays the real program by posting SDL events to it, on a virtual clock and with no display."""

import os
import signal
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import pygame

from game.app import catalogue
from game.app.shell.app import App
from game.core.codec import Json
from game.core.controllers import Controller, KeyboardController, PadController
from game.core.controls import SCANCODES, Control, Key
from game.core.language import _, set_language
from game.core.match import MAX_NAME, MS, SECOND, Seat
from game.core.options import read_options
from game.engine import audit
from game.engine.box import SCREEN, Point
from game.engine.canvas import Paint, record
from game.engine.clock import Clock
from game.engine.display import Display
from game.engine.display_list import Art, Clip, DisplayList, Group
from game.engine.outputs import Output
from game.engine.strokes import Pixel
from game.engine.surface_painter import SurfacePainter
from game.storage.event_log import EventLog
from game.storage.store import Store

KEYS = SCANCODES | {
    "Enter": 40, "Esc": 41, "Backspace": 42, "Tab": 43, "Space": 44, "F1": 58, "F2": 59, "F11": 68,
    "PageUp": 75, "Delete": 76, "PageDown": 78, "Right": 79, "Left": 80, "Down": 81, "Up": 82,
}  # fmt: skip
LONG_NAMES = (
    "Maximiliana Rose", "Väinö-Päiviö Öhm", "Şükrü Çağlayangi", "おばけやしきのはなこさん",
    "Wolfgang Amadeus", "Gwendolyn Mowbra", "ジョナサン・スミス", "Bartholomew Moon",
)  # fmt: skip


def crowd(people: int, bots: int = 0) -> tuple[Seat, ...]:
    """Seats with long names."""
    return tuple(
        Seat(LONG_NAMES[index][:MAX_NAME], None if index < people else "normal", index)
        for index in range(people + bots)
    )


def controls_of(controller: Controller | None) -> Mapping[str, Control]:
    """What to press for each action."""
    if isinstance(controller, PadController):
        return controller.buttons
    return controller.keys if isinstance(controller, KeyboardController) else {}


class VirtualClock(Clock):
    def __init__(self) -> None:
        self.t_ns = 1000 * SECOND
        self.stopped = False
        self._stalled = False

    def now(self) -> int:
        return self.t_ns

    def sleep(self, nanoseconds: int) -> None:
        self.t_ns += 0 if self.stopped else max(nanoseconds, 8 * MS)

    def stall(self, seconds: float) -> None:
        """Time passes as it does for a stopped process. No other leap of this clock counts as a stall."""
        self.t_ns, self._stalled = self.t_ns + round(seconds * SECOND), True

    def stalled(self) -> bool:
        stalled, self._stalled = self._stalled, False
        return stalled


@dataclass
class Shot:
    """A frame. Its pixels are painted only if they are asked for."""

    items: DisplayList
    painter: SurfacePainter

    @property
    def scale(self) -> float:
        return self.painter.size[0] / SCREEN.w

    @cached_property
    def marks(self) -> list[audit.Mark]:
        return audit.marks(self.items)

    @property
    def art(self) -> list[Art]:
        """Every piece of art in it, with its box as it ends up on the screen."""
        return list(_art_in(self.items))

    @cached_property
    def surface(self) -> pygame.Surface:
        self.painter.paint(self.items)
        return self.painter.surface.copy()


def _art_in(items: DisplayList) -> Iterator[Art]:
    for item in items:
        if isinstance(item, Art):
            yield item
        elif isinstance(item, Group):
            yield from (art._replace(box=item.bounds(art.box)) for art in _art_in(item.items))
        elif isinstance(item, Clip):
            yield from _art_in(item.items)


def shoot(paint: Paint, size: Pixel = (1280, 720)) -> Shot:
    """What one paint function draws on black, with no scene or window."""
    pygame.font.init()
    return Shot(record(paint), SurfacePainter(size))


class RecordingOutput(Output):
    """Keeps the frame that was presented, and paints nothing unless `eager` is set."""

    def __init__(self, window: pygame.Window) -> None:
        super().__init__(window)
        self.eager = False
        self.frames = 0  # how many were presented
        self.presented: DisplayList = ()
        self._drawn: DisplayList = ()

    def draw(self, items: DisplayList, whole: bool) -> bool:
        self._drawn = items
        if self.eager:
            self.painter.paint(items)
        return True

    def present(self, wait: bool) -> None:
        self.presented, self.frames = self._drawn, self.frames + 1

    def preload(self, items: DisplayList) -> Iterator[None]:
        return self.painter.preload(items if self.eager else ())

    def close(self) -> None:
        self.painter.release()

    def _pixels(self) -> Pixel:
        return self._window.size

    def _resize(self, size: Pixel) -> None:
        self.painter = SurfacePainter(size)


class Driver:
    """Opens on the title screen. An error in a scene is raised, not recovered from."""

    def __init__(
        self,
        folder: Path,
        size: Pixel = (640, 360),
        language: str = "en",
        output: Callable[[pygame.Window], Output] = RecordingOutput,
    ) -> None:
        os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
        os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
        set_language(language)
        self.clock = VirtualClock()
        self.display = Display(False, size, output)
        pygame.event.clear()
        self.store = Store(folder)
        self.events = folder / "events.jsonl"
        self.app = App(self.display, self.clock, self.store, EventLog(self.events, self.store.warn))
        self.context, self.loop = self.app.context, self.app.loop
        self.context.windowed, self.context.listen = True, ("127.0.0.1", 0)
        # Fewer frames make a quicker run, and a screenshot should not catch a transition.
        self.loop.frame_ns, self.loop.ambient_ns, self.loop.idle_ns = 150 * MS, 2 * SECOND, 2 * SECOND
        self.loop.transitions = self.loop.previews = False
        self.app.show_title()

    def close(self) -> None:
        self.loop.stack.clear()
        if self.context.phones:
            self.context.phones.close()
        self.context.log.close()
        self.display.close()
        set_language("en")

    @property
    def top(self) -> Any:
        return self.loop.stack.top

    @property
    def output(self) -> RecordingOutput:
        assert isinstance(self.display.output, RecordingOutput)
        return self.display.output

    def home(self) -> None:
        self.loop.stack.clear()
        self.app.show_title()

    def play(self, game: str, seats: tuple[Seat, ...], options: Json = None, seed: int = 1) -> Any:
        """Starts a match at once, and returns its scene."""
        mode = catalogue.modes()[game]
        self.app.launcher.start(
            mode.setup(seed, seats, read_options(mode.defaults, options or {}), seed_chosen=True)
        )
        self.loop.present()
        return self.top

    def turn(self) -> None:
        self.clock.t_ns += MS // 10
        self.loop.turn()

    def wait(self, seconds: float) -> None:
        end = self.clock.now() + seconds * SECOND
        while self.clock.now() < end and self.top:
            self.turn()

    def until(self, reached: Callable[[], object], seconds: float = 120) -> None:
        end = self.clock.now() + seconds * SECOND
        while not reached():
            if self.clock.now() > end:
                raise TimeoutError(f"still waiting on {self.top} after {seconds} s")
            self.turn()

    def post(self, kind: int, **fields: Any) -> None:
        pygame.event.post(pygame.Event(kind, **fields))
        self.turn()

    def terminate(self) -> None:
        signal.raise_signal(signal.SIGTERM)
        self.turn()

    def key(self, name: str | Key, down: bool, mod: int = 0) -> None:
        """A name is one of `KEYS`."""
        scancode = name.scancode if isinstance(name, Key) else KEYS[name]
        self.post(pygame.KEYDOWN if down else pygame.KEYUP, scancode=scancode, key=0, mod=mod)

    def press(self, *names: str | Key, mod: int = 0) -> None:
        for name in names:
            self.key(name, True, mod)
            self.key(name, False, mod)

    def type(self, text: str) -> None:
        """Digits come from the top row, as a person's would; the rest as text input."""
        for letter in text:
            if letter in "0123456789" and self.top.typing != "text":
                self.press(letter)
            else:
                self.post(pygame.TEXTINPUT, text=letter)

    def click(self, at: Point, button: int = 1) -> None:
        area = self.display.area
        position = (area.x + at[0] * area.w / SCREEN.w, area.y + at[1] * area.w / SCREEN.w)
        self.post(pygame.MOUSEMOTION, pos=position, rel=(1, 1), buttons=(0, 0, 0))
        self.post(pygame.MOUSEBUTTONDOWN, pos=position, button=button)
        self.post(pygame.MOUSEBUTTONUP, pos=position, button=button)

    def choose(self, name: Any) -> None:
        """Clicks the widget with this key, or with this English label."""
        for widget in self.top.menu.widgets:
            if widget.key == name or (isinstance(name, str) and getattr(widget, "label", None) == _(name)):
                self.click(widget.box.part(0.6, 0, 0.4, 1).centre)
                return
        raise LookupError(f"{self.top} has no {name!r}")

    def settle(self) -> None:
        """Lets the loop have its next frame, if it wants one, with no wait and with the clock stopped."""
        loop = self.loop
        pace = loop.frame_ns, loop.ambient_ns, loop.idle_ns
        loop.frame_ns = loop.ambient_ns = loop.idle_ns = 0
        self.clock.stopped = True
        try:
            loop.turn()
        finally:
            loop.frame_ns, loop.ambient_ns, loop.idle_ns = pace
            self.clock.stopped = False

    def look(self) -> Shot:
        """The frame that the loop presented. Nothing is drawn on the side."""
        self.settle()
        return Shot(self.output.presented, self.output.painter)

    def texts(self) -> list[str]:
        return [mark.text for mark in self.look().marks]

    def shows(self, text: str) -> bool:
        return any(text in each for each in self.texts())

    def faults(self) -> list[str]:
        return audit.faults(self.look().marks)

    def save(self, path: Path | str) -> None:
        pygame.image.save(self.look().surface, path)
