"""The window, and the frame that it shows."""

import os
import time
from collections.abc import Callable, Iterator

import pygame

from game.core import system
from game.core.errors import Refusal
from game.core.language import _
from game.engine import sdl, sprites
from game.engine.box import SCREEN, Box, Point
from game.engine.cache import reuse_freed_memory
from game.engine.display_list import DisplayList
from game.engine.hush import hushed
from game.engine.outputs import Output, best_output

_UNSEEN_DRIVERS = ("offscreen", "dummy")


class Display:
    def __init__(
        self,
        fullscreen: bool,
        size: tuple[int, int] | None = None,
        output: Callable[[pygame.Window], Output] = best_output,
    ) -> None:
        _start_video()
        reuse_freed_memory()
        try:
            self.window = pygame.Window(
                "Three Wits", size or _comfortable(), resizable=True, allow_high_dpi=True
            )
            self.window.minimum_size = (480, 270)
            self.window.set_icon(sprites.art("title/icon", (128, 128)))
            self.output = output(self.window)
            self.output.fit()
        except pygame.error as error:
            raise Refusal(_("The window cannot be opened: {cause}").format(cause=error)) from None
        self.shown: DisplayList = ()  # the frame that was presented last
        self.stale = True  # the window was uncovered, resized or moved to another display
        self.refresh_rate = sdl.refresh_rate(self.window)
        self.quickest_present_ns: int | None = None  # at this size. The others may have waited for a refresh
        self.fullscreen = False
        self._windowed: tuple[tuple[int, int], tuple[int, int]] | None = None  # its size and position
        self._maximised = False
        self._pointer = True
        self._refining: Iterator[None] | None = None
        self.set_fullscreen(fullscreen)

    @property
    def area(self) -> pygame.Rect:
        return self.output.area

    def set_fullscreen(self, wanted: bool) -> None:
        """A window manager resizes the window and puts it back. Without one, that is done here."""
        if wanted and not self.fullscreen:
            self._maximised = sdl.is_maximised(self.window)
            desktop, *others = pygame.display.get_desktop_sizes()
            if not others and not sdl.is_managed(self.window):
                self._windowed = self.window.size, self.window.position
                self.window.size, self.window.position = desktop, (0, 0)
            self.window.set_fullscreen(desktop=True)
        elif self.fullscreen and not wanted:
            if sdl.is_fullscreen(self.window) is False:  # SDL leaves only a fullscreen that it has entered
                self.window.set_fullscreen(desktop=True)
            self.window.set_windowed()
            if self._maximised:
                self.window.maximize()
            if self._windowed:
                (self.window.size, self.window.position), self._windowed = self._windowed, None
        self.fullscreen = wanted

    def show_pointer(self, wanted: bool) -> None:
        if wanted != self._pointer:
            self._pointer = wanted
            pygame.mouse.set_visible(wanted)

    def prepare(self, items: DisplayList, began_ns: int) -> Iterator[None]:
        """Makes the new pictures that `show` will need, pausing after each slice."""
        self._fit()
        return self.output.prepare(items, began_ns) if self.stale or items != self.shown else iter(())

    def show(self, items: DisplayList, wait: bool = True) -> None:
        """Presents a frame, unless the window shows it already. `wait` waits for the display's refresh."""
        self._fit()
        if self.stale:
            self.refresh_rate = sdl.refresh_rate(self.window)
        if (self.stale or items != self.shown) and self.output.draw(items, self.stale):
            before = time.perf_counter_ns()
            self.output.present(wait)
            took = time.perf_counter_ns() - before
            self.quickest_present_ns = min(took, self.quickest_present_ns or took)
        self.shown, self.stale = items, self.output.lost()

    def refine(self) -> bool:
        """Makes a slice of the art that stand-ins are shown for. Tells whether there was any to make."""
        if not (self._refining or self.output.drafted):
            return False
        self._refining = self._refining or self.output.refine(self.shown)
        if next(self._refining, False) is False:
            self._refining, self.stale = None, True
        return True

    def _fit(self) -> None:
        size = self.output.size
        self.output.fit()
        if size != self.output.size:
            self._notice_fullscreen()
            self.stale, self.quickest_present_ns = True, None

    def to_units(self, position: Point) -> Point:
        density = self.output.size[0] / self.window.size[0]
        scale = max(1, self.area.w) / SCREEN.w
        return (position[0] * density - self.area.x) / scale, (position[1] * density - self.area.y) / scale

    def to_window(self, box: Box) -> pygame.Rect:
        density, scale = self.output.size[0] / self.window.size[0], self.area.w / SCREEN.w
        pixels = (self.area.x + box.x * scale, self.area.y + box.y * scale, box.w * scale, box.h * scale)
        return pygame.Rect([round(each / density) for each in pixels])

    def _notice_fullscreen(self) -> None:
        """The window's own button or a window manager's key may have switched it."""
        if (known := sdl.is_fullscreen(self.window)) is not None:
            desktops = pygame.display.get_desktop_sizes()
            self.fullscreen = known or system.is_in_fullscreen_space(self.window.size, desktops)

    def close(self) -> None:
        self.output.close()
        self.window.destroy()


def _start_video() -> None:
    for name, value in system.SDL_HINTS.items():
        os.environ.setdefault(name, value)
    try:
        with hushed():
            pygame.display.init()
    except pygame.error as error:
        raise Refusal(_("The window cannot be opened: {cause}").format(cause=error)) from None
    # With no display SDL quietly picks a driver that shows nothing.
    if pygame.display.get_driver() in _UNSEEN_DRIVERS and not os.environ.get("SDL_VIDEODRIVER"):
        raise Refusal(
            _("There is no display to open a window on. Bots can play without one: add --headless.")
        )
    pygame.font.init()


def _comfortable() -> tuple[int, int]:
    width, height = pygame.display.get_desktop_sizes()[0]
    sixteenths = int(min(width / 16, height / 9) * 5 / 6)
    return 16 * sixteenths, 9 * sixteenths
