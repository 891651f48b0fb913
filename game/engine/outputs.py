"""The two ways of getting a display list into the window: with a graphics card, and without."""

import os
from abc import ABC, abstractmethod
from collections.abc import Iterator

import pygame
from pygame import Rect, Surface
from pygame._sdl2 import sdl2, video

from game.core import system
from game.engine import sdl
from game.engine.box import SCREEN
from game.engine.display_list import DisplayList
from game.engine.painter import FULL_HD
from game.engine.stand_ins import StandInPainter
from game.engine.strokes import Pixel
from game.engine.surface_painter import SurfacePainter

_BARS = "#0d0a22"
_EMULATORS = ("llvmpipe", "softpipe", "swrast", "swiftshader", "software", "gdi generic", "basic render")
_RESETS = (pygame.RENDER_DEVICE_RESET, pygame.RENDER_TARGETS_RESET)
_TILE = 120


class Output(ABC):
    accelerated = False
    waits = False  # whether the last frame waited for the display

    def __init__(self, window: pygame.Window) -> None:
        self._window = window
        self.area = Rect(0, 0, 0, 0)  # where the 16:9 picture lies in the window, in pixels
        self.size: Pixel = (0, 0)  # of the window, in pixels

    def fit(self) -> None:
        """Follows the window's size."""
        self.size = self._pixels()
        before, self.area = self.area, Rect(SCREEN).fit((0, 0), self.size)
        if self.area.size != before.size:
            self._resize((max(1, self.area.w), max(1, self.area.h)))

    def lost(self) -> bool:
        """Whether the device has lost its textures, so that the frame must be drawn again."""
        return False

    def prepare(self, items: DisplayList, began_ns: int) -> Iterator[None]:
        """Makes the new pictures of the frame that will be drawn next, pausing after each slice."""
        return iter(())

    @property
    def drafted(self) -> bool:
        """Whether a frame has shown a stand-in for some art."""
        return False

    def allow_stand_ins(self, allowed: bool) -> None:  # noqa: B027 (only a card has them)
        """Whether the next frames may show new art by a stand-in, or must wait for it."""

    def refine(self, shown: DisplayList) -> Iterator[None]:
        """Makes the art that the stand-ins of a frame are for, pausing after each slice."""
        return iter(())

    def stock(self) -> bool:
        """Makes a slice of what any scene may need. Tells whether there is more."""
        return False

    @abstractmethod
    def draw(self, items: DisplayList, whole: bool) -> bool:
        """Tells whether there is anything to present. With `whole`, nothing in the window can be kept."""

    @abstractmethod
    def present(self, wait: bool) -> None: ...

    @abstractmethod
    def preload(self, items: DisplayList) -> Iterator[None]: ...

    @abstractmethod
    def close(self) -> None: ...

    @abstractmethod
    def _pixels(self) -> Pixel: ...

    @abstractmethod
    def _resize(self, size: Pixel) -> None: ...


class CardOutput(Output):
    accelerated = True

    def __init__(self, window: pygame.Window) -> None:
        super().__init__(window)
        os.environ.setdefault("SDL_RENDER_BATCHING", "1")  # naming a driver would turn it off
        # Direct3D 9, which SDL would pick first, resets the device to switch vsync.
        wanted = os.environ.get("SDL_RENDER_DRIVER", "direct3d11")
        index = next((index for index, each in enumerate(video.get_drivers()) if each.name == wanted), -1)
        self.renderer = video.Renderer(window, index, accelerated=1, target_texture=True)
        self.painter = StandInPainter(self.renderer, FULL_HD)
        self._asked_to_wait = False

    @property
    def drafted(self) -> bool:
        return self.painter.drafted

    def allow_stand_ins(self, allowed: bool) -> None:
        self.painter.allows_stand_ins = allowed

    def refine(self, shown: DisplayList) -> Iterator[None]:
        return self.painter.refine(shown)

    def stock(self) -> bool:
        return self.painter.stock()

    def lost(self) -> bool:
        if not pygame.event.get(_RESETS, pump=False):
            return False
        self.painter.release()
        return True

    def draw(self, items: DisplayList, whole: bool) -> bool:
        self.painter.paint(items, self.area, _BARS)
        return True

    def present(self, wait: bool) -> None:
        if wait != self._asked_to_wait:
            self._asked_to_wait, self.waits = wait, sdl.set_vsync(self._window, wait)
        self.renderer.present()

    def prepare(self, items: DisplayList, began_ns: int) -> Iterator[None]:
        return self.painter.prepare(items, began_ns)

    def preload(self, items: DisplayList) -> Iterator[None]:
        return self.painter.preload(items)

    def close(self) -> None:
        self.painter.release()

    def _pixels(self) -> Pixel:
        self.renderer.set_viewport(None)
        return self.renderer.get_viewport().size

    def _resize(self, size: Pixel) -> None:
        self.painter.release()
        self.painter = StandInPainter(self.renderer, size)


class SoftwareOutput(Output):
    """Paints at 1080p at most, and stretches that over a larger window."""

    def __init__(self, window: pygame.Window) -> None:
        super().__init__(window)
        if pygame.display.get_driver() in ("x11", "windows"):  # elsewhere SDL has no other way to present
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        self.painter = SurfacePainter((1, 1))

    def draw(self, items: DisplayList, whole: bool) -> bool:
        picture, patches = self.painter.surface, self.painter.paint(items)
        window = self._window.get_surface()  # SDL may replace it whenever events are read
        if whole:
            window.fill(_BARS)
            patches = [picture.get_rect()]
        view = window.subsurface(self.area)
        if view.size == picture.size:
            view.blits([(picture, patch, patch) for patch in patches], False)
        else:
            _stretch(picture, view, patches)
        return bool(patches)

    def present(self, wait: bool) -> None:
        self._window.flip()

    def prepare(self, items: DisplayList, began_ns: int) -> Iterator[None]:
        return self.painter.prepare(items, began_ns)

    def preload(self, items: DisplayList) -> Iterator[None]:
        return self.painter.preload(items)

    def close(self) -> None:
        self.painter.release()

    def _pixels(self) -> Pixel:
        return self._window.get_surface().size

    def _resize(self, size: Pixel) -> None:
        size = min(size, FULL_HD)
        if size != self.painter.size:
            self.painter.release()
            self.painter = SurfacePainter(size)


def _stretch(picture: Surface, view: Surface, patches: list[Rect]) -> None:
    """Stretches the tiles that changed. The tiles are fixed, so a patch leaves no seam."""
    across, down, whole = view.width / picture.width, view.height / picture.height, picture.get_rect()
    for x in range(0, picture.width, _TILE):
        for y in range(0, picture.height, _TILE):
            tile = whole.clip(x, y, _TILE + 1, _TILE + 1)  # smoothing runs up to the next tile's first pixel
            if tile.collidelist(patches) >= 0:
                left, top = round(x * across), round(y * down)
                size = round((x + _TILE) * across) - left, round((y + _TILE) * down) - top
                view.blit(pygame.transform.smoothscale(picture.subsurface(tile), size), (left, top))


def has_graphics_card() -> bool:
    """`SDL_RENDER_DRIVER` overrides the answer: `software` for no, and any other driver for yes."""
    if forced := os.environ.get("SDL_RENDER_DRIVER"):
        return forced != "software"
    if pygame.display.get_driver() in ("dummy", "offscreen"):
        return False
    if (known := system.has_graphics_card()) is not None:
        return known  # this spares loading an emulator only to read its name
    device = sdl.opengl_device()
    return device is not None and not any(name in device.lower() for name in _EMULATORS)


def best_output(window: pygame.Window) -> Output:
    if has_graphics_card():
        try:
            return CardOutput(window)
        except (pygame.error, sdl2.error):
            pass  # the driver is broken, and the processor can still draw
    return SoftwareOutput(window)
