"""The few calls of SDL and OpenGL that pygame does not offer. Each has an answer for when it is missing."""

import ctypes
from contextlib import suppress
from functools import cache

import pygame

from game.core import system

_GL_RENDERER = 0x1F01
_FULLSCREEN, _MAXIMISED = 0x1, 0x80
_AUDIO = 0x10
_SIGNED_16_BITS, _ANY_RATE_OR_CHANNELS = 0x8010, 0x5
_SCANCODES = 512


@cache
def library() -> ctypes.CDLL | None:
    """The copy of SDL that pygame has loaded."""
    try:
        sdl = ctypes.CDLL(system.sdl_library("SDL2", pygame.base.__file__))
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


def is_fullscreen(window: pygame.Window) -> bool | None:
    return bool(sdl.SDL_GetWindowFlags(_handle(sdl, window)) & _FULLSCREEN) if (sdl := library()) else None


def is_managed(window: pygame.Window) -> bool:
    """Whether a window manager places the window. On X11 the sign of one is a frame."""
    if pygame.display.get_driver() != "x11" or not (sdl := library()):
        return True
    top = ctypes.c_int()
    sdl.SDL_GetWindowBordersSize(_handle(sdl, window), ctypes.byref(top), None, None, None)
    return top.value > 0


def keycode(scancode: int) -> int | None:
    """What the key at this place types in the current layout."""
    return int(sdl.SDL_GetKeyFromScancode(scancode)) if (sdl := library()) and scancode < _SCANCODES else None


def pad_type(device: int) -> int:
    """An `SDL_GameControllerType`. 0 is an unknown one."""
    return int(sdl.SDL_GameControllerTypeForIndex(device)) if (sdl := library()) else 0


def open_mixer(rate: int, buffer: int) -> bool:
    """Opens the sound device as `pygame.mixer.init` does, but lets other threads run meanwhile.

    Tells whether pygame should go on. It takes over a mixer that is open, or opens one where SDL is missing.
    """
    try:
        mixer = ctypes.CDLL(system.sdl_library("SDL2_mixer", pygame.mixer.__file__))
        open_device = mixer.Mix_OpenAudioDevice
    except (OSError, AttributeError):
        return True
    if not (sdl := library()) or pygame.mixer.get_init():
        return True
    if sdl.SDL_InitSubSystem(_AUDIO) != 0:
        return False
    missing = system.waits_for_missing_sound_device() and sdl.SDL_GetNumAudioDevices(0) == 0
    if missing or open_device(rate, _SIGNED_16_BITS, 2, buffer, None, _ANY_RATE_OR_CHANNELS) != 0:
        sdl.SDL_QuitSubSystem(_AUDIO)
        return False
    return True


def preferred_languages() -> list[str]:
    """The languages that the system's own settings ask for, the best first."""
    return [locale["language"] for locale in pygame.system.get_pref_locales()]


def message_box(message: str) -> None:
    with suppress(pygame.error):  # with no display either, nobody can be told
        pygame.display.message_box("Three Wits", message, message_type="error")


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
