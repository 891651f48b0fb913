"""Gamepads. Each has a numbered slot, which it gets back when it is plugged in again."""

from typing import Literal, TypeAlias

import pygame
from pygame._sdl2 import controller

from game.core import system
from game.core.controls import PadButton
from game.engine import sdl
from game.engine.inputs import Command

Family: TypeAlias = Literal["xbox", "playstation", "nintendo"]

BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: "a",
    pygame.CONTROLLER_BUTTON_B: "b",
    pygame.CONTROLLER_BUTTON_X: "x",
    pygame.CONTROLLER_BUTTON_Y: "y",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "lb",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "rb",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
    pygame.CONTROLLER_BUTTON_START: "start",
    pygame.CONTROLLER_BUTTON_BACK: "select",
}
COMMANDS: dict[str, Command] = {
    "a": "accept",
    "b": "back",
    "x": "erase",
    "y": "other",
    "lb": "previous",
    "rb": "next",
    "up": "up",
    "down": "down",
    "left": "left",
    "right": "right",
    "start": "pause",
    "select": "help",
}
_STICK = {pygame.CONTROLLER_AXIS_LEFTX: ("left", "right"), pygame.CONTROLLER_AXIS_LEFTY: ("up", "down")}
_PUSHED, _LET_GO = 20_000, 12_000  # apart, so that a trembling stick presses once
_FAMILIES: dict[int, Family] = {  # by SDL's type of controller
    3: "playstation", 4: "playstation", 7: "playstation", 5: "nintendo", 13: "nintendo"
}  # fmt: skip


def unknown_name(device: int) -> str | None:
    """The name of a joystick whose buttons SDL cannot place, or None for a pad that it knows."""
    try:
        return None if controller.is_controller(device) else pygame.Joystick(device).get_name()
    except pygame.error:
        return None  # it has gone again already


class Pads:
    def __init__(self) -> None:
        self._open: dict[int, tuple[int, controller.Controller]] = {}  # by SDL's instance id
        self._models: dict[int, str] = {}  # what was last in each slot
        self._families: dict[int, Family] = {}
        self._leaning: dict[tuple[int, int], str] = {}
        self.last_used = 0  # the slot whose symbols the hints show

    def start(self) -> None:
        system.keep_pad_driver_loaded()
        controller.init()

    @property
    def connected(self) -> list[int]:
        return sorted(slot for slot, _pad in self._open.values())

    def family_of(self, slot: int) -> Family:
        return self._families.get(slot, "xbox")

    def plug(self, device: int) -> int | None:
        try:
            pad = controller.Controller(device)
            stick = pad.as_joystick()
        except (pygame.error, IndexError):
            return None  # it has gone again already
        if stick.get_instance_id() in self._open:
            return None
        free = [slot for slot in range(len(self._models) + 1) if slot not in self.connected]
        slot = next((slot for slot in free if self._models.get(slot) == stick.get_guid()), free[0])
        self._open[stick.get_instance_id()] = slot, pad
        self._models[slot] = stick.get_guid()
        self._families[slot] = _FAMILIES.get(sdl.pad_type(device), "xbox")
        return slot

    def unplug(self, instance: int) -> int | None:
        if instance not in self._open:
            return None
        slot, pad = self._open.pop(instance)
        pad.quit()
        return slot

    def changes(self, event: pygame.Event) -> list[tuple[PadButton, bool]]:
        """The controls that a button or stick event presses (True) or releases."""
        if event.instance_id not in self._open:
            return []
        slot = self._open[event.instance_id][0]
        if event.type != pygame.CONTROLLERAXISMOTION:
            name = BUTTONS.get(event.button)
            return [(PadButton(slot, name), event.type == pygame.CONTROLLERBUTTONDOWN)] if name else []
        if event.axis not in _STICK:
            return []
        axis = (event.instance_id, event.axis)
        before, toward = self._leaning.pop(axis, None), _STICK[event.axis][event.value > 0]
        if abs(event.value) > (_LET_GO if toward == before else _PUSHED):
            self._leaning[axis] = toward
        after = self._leaning.get(axis)
        moves = () if before == after else ((before, False), (after, True))
        return [(PadButton(slot, name), down) for name, down in moves if name]
