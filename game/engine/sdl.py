"""The few calls of SDL and OpenGL that pygame does not offer. Each has an answer for when it is missing."""

import ctypes
import sys
from functools import cache
from pathlib import Path

import pygame

_GL_RENDERER = 0x1F01
_MAXIMISED = 0x80


@cache
def library() -> ctypes.CDLL | None:
    """The copy of SDL that pygame has loaded."""
    module = Path(pygame.base.__file__)
    # Windows does not look for a function in the libraries that a module depends on.
    try:
        sdl = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else str(module))
        for function in (sdl.SDL_GetWindowFromID, sdl.SDL_GetRenderer, sdl.SDL_GL_GetProcAddress):
            function.restype = ctypes.c_void_p
    except (OSError, AttributeError):
        return None
    return sdl


def _handle(sdl: ctypes.CDLL, window: pygame.Window) -> ctypes.c_void_p:
    return ctypes.c_void_p(sdl.SDL_GetWindowFromID(window.id))


def set_vsync(window: pygame.Window, wanted: bool) -> bool:
    """Tells whether presenting now waits for the display."""
    if not (sdl := library()):
        return False
    renderer = ctypes.c_void_p(sdl.SDL_GetRenderer(_handle(sdl, window)))
    return sdl.SDL_RenderSetVSync(renderer, int(wanted)) == 0 and wanted


def refresh_rate(window: pygame.Window) -> int:
    """Of the display that the window is on."""
    index = sdl.SDL_GetWindowDisplayIndex(_handle(sdl, window)) if (sdl := library()) else 0
    rates = pygame.display.get_desktop_refresh_rates()
    return (rates[index] if 0 <= index < len(rates) else 0) or 60


def is_maximised(window: pygame.Window) -> bool:
    return bool((sdl := library()) and sdl.SDL_GetWindowFlags(_handle(sdl, window)) & _MAXIMISED)


def is_managed(window: pygame.Window) -> bool:
    """Whether a window manager places the window. On X11 the sign of one is a frame."""
    if pygame.display.get_driver() != "x11" or not (sdl := library()):
        return True
    top = ctypes.c_int()
    sdl.SDL_GetWindowBordersSize(_handle(sdl, window), ctypes.byref(top), None, None, None)
    return top.value > 0


def opengl_device() -> str | None:
    """The name of what draws OpenGL here, or None where there is no OpenGL."""
    try:
        window = pygame.Window(size=(16, 16), opengl=True, hidden=True)
    except pygame.error:
        return None
    try:
        address = sdl.SDL_GL_GetProcAddress(b"glGetString") if (sdl := library()) else None
        name = address and ctypes.CFUNCTYPE(ctypes.c_char_p, ctypes.c_uint)(address)(_GL_RENDERER)
        return name.decode(errors="replace") if name else ""
    finally:
        window.destroy()
