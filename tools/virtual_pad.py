"""A gamepad that SDL treats as real."""

import ctypes

from game.engine import sdl
from game.engine.pads import BUTTONS
from tools.driver import Driver

_GAME_CONTROLLER, _FLIGHT_STICK = 1, 4
_NUMBERS = {name: number for number, name in BUTTONS.items()}
USB_IDS = {"xbox": (0x045E, 0x028E), "playstation": (0x054C, 0x05C4), "nintendo": (0x057E, 0x2009)}


class _Description(ctypes.Structure):
    """`SDL_VirtualJoystickDesc`."""

    _fields_ = (
        *((name, ctypes.c_uint16) for name in ("version", "type", "axes", "buttons", "hats")),
        *((name, ctypes.c_uint16) for name in ("vendor", "product", "padding")),
        ("masks", ctypes.c_uint32 * 2),
        ("name", ctypes.c_char_p),
        ("callbacks", ctypes.c_void_p * 7),
    )


class VirtualPad:
    def __init__(self, driver: Driver, model: str = "xbox") -> None:
        """A model that is not in `USB_IDS` is a joystick whose buttons SDL cannot place."""
        library = sdl.library()
        assert library, "SDL cannot be reached"
        self._driver, self._sdl = driver, library
        self._sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
        self._sdl.SDL_SetHint(b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", b"1")  # no window has the focus here
        driver.loop.poller.pads.start()
        kind = _GAME_CONTROLLER if model in USB_IDS else _FLIGHT_STICK
        description = _Description(1, kind, 6, 15, 0, *USB_IDS.get(model, (0, 0)), name=model.encode())
        device = self._sdl.SDL_JoystickAttachVirtualEx(ctypes.byref(description))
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
