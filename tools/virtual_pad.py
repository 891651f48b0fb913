"""A gamepad that SDL treats as real."""

import ctypes

import pygame

from game.engine.pads import BUTTONS
from tools.driver import Driver

_GAME_CONTROLLER = 1
_NUMBERS = {name: number for number, name in BUTTONS.items()}


class VirtualPad:
    def __init__(self, driver: Driver) -> None:
        self._driver = driver
        self._sdl = ctypes.CDLL(pygame.base.__file__)
        self._sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
        self._sdl.SDL_SetHint(b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", b"1")  # no window has the focus here
        driver.loop.poller.pads.start()
        device = self._sdl.SDL_JoystickAttachVirtual(_GAME_CONTROLLER, 6, 15, 0)
        self._stick = ctypes.c_void_p(self._sdl.SDL_JoystickOpen(device))
        self._instance = self._sdl.SDL_JoystickInstanceID(self._stick)
        driver.wait(0.05)

    def press(self, *names: str) -> None:
        for name in names:
            for state in (1, 0):
                self._sdl.SDL_JoystickSetVirtualButton(self._stick, _NUMBERS[name], state)
                self._driver.turn()

    def lean(self, axis: int, value: int) -> None:
        self._sdl.SDL_JoystickSetVirtualAxis(self._stick, axis, ctypes.c_int16(value))
        self._driver.turn()

    def unplug(self) -> None:
        """Pads outlive a driver, so each must be unplugged."""
        for device in range(self._sdl.SDL_NumJoysticks()):
            if self._sdl.SDL_JoystickGetDeviceInstanceID(device) == self._instance:
                self._sdl.SDL_JoystickClose(self._stick)
                self._sdl.SDL_JoystickDetachVirtual(device)
                self._driver.wait(0.05)
                return
