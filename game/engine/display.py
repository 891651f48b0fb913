"""The window, and the 16:9 canvas in the middle of it."""

import os

import pygame
from pygame import Rect

from game.core.errors import Refusal
from game.core.language import _
from game.engine import sprites, strokes
from game.engine.box import SCREEN, Point
from game.engine.canvas import Canvas, Paint
from game.engine.hush import hushed

_UNSEEN_DRIVERS = ("offscreen", "dummy")
_BARS = "#0d0a22"


class Display:
    def __init__(self, fullscreen: bool, size: tuple[int, int] | None = None, audit: bool = False) -> None:
        _start_video()
        try:
            self.window = pygame.Window(
                "Three Wits", size or _comfortable(), resizable=True, allow_high_dpi=True
            )
            self.window.minimum_size = (480, 270)
            self.window.set_icon(sprites.art("title/icon", (128, 128)))
            self.window.get_surface()
        except pygame.error as error:
            raise Refusal(_("The window cannot be opened: {cause}").format(cause=error)) from None
        self.stale = True  # the window was uncovered or resized
        self.fullscreen = False
        self._windowed = self.window.size, self.window.position
        self._pointer = True
        self._audit = audit
        self._canvas: Canvas | None = None
        self.area = Rect(SCREEN).fit(self.window.get_surface().get_rect())  # where the canvas lies
        self._shown: list[strokes.Stroke] = []
        self.set_fullscreen(fullscreen)

    def set_fullscreen(self, wanted: bool) -> None:
        if wanted and not self.fullscreen:
            self._windowed = self.window.size, self.window.position
            desktop, *others = pygame.display.get_desktop_sizes()
            if not others:  # without a window manager, nothing else would resize the window
                self.window.size, self.window.position = desktop, (0, 0)
            self.window.set_fullscreen(desktop=True)
        elif self.fullscreen and not wanted:
            self.window.set_windowed()
            self.window.size, self.window.position = self._windowed
        self.fullscreen = wanted

    def show_pointer(self, wanted: bool) -> None:
        if wanted != self._pointer:
            self._pointer = wanted
            pygame.mouse.set_visible(wanted)

    def draw(self, paint: Paint) -> None:
        canvas = self._fitted()
        frame = canvas.record(paint)
        strokes.repaint(canvas.surface, self._shown, frame)
        self._shown = frame

    def canvas(self) -> Canvas:
        """For drawing straight onto the window, as a screenshot does."""
        canvas = self._fitted()
        canvas.noting, self._shown = self._audit, []
        return canvas

    def offstage(self) -> Canvas:
        return (self._canvas or self._fitted()).offstage()

    def _fitted(self) -> Canvas:
        # SDL may replace the window's surface whenever events are read.
        surface = self.window.get_surface()
        area = Rect(SCREEN).fit(surface.get_rect())
        if self.stale or area != self.area:
            surface.fill(_BARS)
            self.stale, self.area, self._shown = False, area, []
        view = surface.subsurface(area)
        if self._canvas is None or self._canvas.scale != view.width / SCREEN.w:
            self._canvas = Canvas(view, self._audit)
        self._canvas.surface, self._canvas.marks, self._canvas.noting = view, [], False
        return self._canvas

    def flip(self) -> None:
        self.window.flip()

    def to_units(self, position: Point) -> Point:
        density = self.window.get_surface().width / self.window.size[0]
        scale = max(1, self.area.w) / SCREEN.w
        return (position[0] * density - self.area.x) / scale, (position[1] * density - self.area.y) / scale

    def close(self) -> None:
        self.window.destroy()


def _start_video() -> None:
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
