"""Turns keys and clicks into actions, for the table game and the speedrun alike."""

from collections.abc import Sequence

from game.core.controllers import Controller
from game.core.match import MS
from game.engine.inputs import Press
from game.games.obake.rules.actions import KeyPress

_CLICK_WITHIN_MS = 1.0  # a click has no stamp of its own, so it counts from the poll that found it


def from_key(seat: int, key: str, press: Press) -> KeyPress:
    return KeyPress(seat, key, round(press.within_ns / MS, 3))


def from_click(controllers: Sequence[Controller | None], key: str | None) -> KeyPress | None:
    """The mouse belongs to the first person."""
    seat = next((seat for seat, controller in enumerate(controllers) if controller), None)
    return None if key is None or seat is None else KeyPress(seat, key, _CLICK_WITHIN_MS)
