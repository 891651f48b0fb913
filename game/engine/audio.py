"""Sound effects and tunes. With no sound device, everything here does nothing."""

from concurrent.futures import Future, wait
from functools import cache
from queue import SimpleQueue
from threading import Thread

import pygame

from game.core.mode import Thinking
from game.core.paths import ASSETS
from game.engine import sdl
from game.engine.hush import hushed

SOUNDS = ASSETS / "sounds"
_RATE, _BUFFER = 44_100, 512
_SLICE = 0.001  # seconds


def _open_device() -> bool:
    try:
        with hushed():
            if not sdl.open_mixer(_RATE, _BUFFER):
                return False
            pygame.mixer.init(_RATE, buffer=_BUFFER)
    except (pygame.error, NotImplementedError):
        return False
    pygame.mixer.set_num_channels(16)  # this also makes pygame's own table of the channels
    return True


@cache
def _openings() -> SimpleQueue[Future[bool]]:
    """Requests to the thread that opens the device, since a slow one must not freeze the window.

    The thread lives on, since Windows ties COM objects to it. It is a daemon, unlike an executor's, so that
    a device that never answers cannot keep the program from ending.
    """
    openings = SimpleQueue[Future[bool]]()

    def serve() -> None:
        while True:
            opening = openings.get()
            try:
                opening.set_result(_open_device())
            except Exception as error:
                opening.set_exception(error)

    Thread(target=serve, name="sound device", daemon=True).start()
    return openings


class Audio:
    def __init__(self) -> None:
        self._effects: dict[str, pygame.Sound] = {}
        self._effects_volume = self._music_volume = 0.0
        self._place: str | None = None
        self._urgent = False
        self._started = False
        self._tune_changed = False

    def start(self) -> Thinking[None]:
        """Opens the device and reads every effect, so that none is read in mid-match."""
        opening = Future[bool]()
        _openings().put(opening)
        while not wait([opening], _SLICE).done:
            yield
        if not opening.result():
            return
        self._started = True
        self._start_tune()
        for path in sorted(SOUNDS.glob("*.*")):
            yield
            self._effects[path.stem] = pygame.Sound(path)

    def set_volumes(self, effects: float, music: float) -> None:
        # The ear hears the square as even steps.
        self._effects_volume, self._music_volume = effects**2, music**2
        if self._started:
            pygame.mixer.music.set_volume(self._music_volume)

    def play(self, name: str) -> None:
        self._play(name, self._effects_volume)

    def tune(self, place: str, urgent: bool = False) -> None:
        """Plays a place's tune. A drum fill leads from one arrangement of it into the other."""
        if (place, urgent) == (self._place, self._urgent):
            return
        if place == self._place:
            # Fading out and queueing the next tune can crash pygame, so the fill hides a cut instead.
            self._play("drum_fill", self._music_volume)
        self._place, self._urgent, self._tune_changed = place, urgent, True

    def work(self) -> None:
        """Starts the tune that was last asked for. Opening its file is too slow for a frame."""
        if self._tune_changed:
            self._tune_changed = False
            self._start_tune()

    def _play(self, name: str, volume: float) -> None:
        if volume and (sound := self._effects.get(name)):
            sound.set_volume(volume)
            sound.play()

    def _start_tune(self) -> None:
        name = f"{self._place}_urgent" if self._urgent else self._place
        if self._started and (path := next(SOUNDS.glob(f"tunes/{name}.*"), None)):
            pygame.mixer.music.load(path)
            pygame.mixer.music.set_volume(self._music_volume)
            pygame.mixer.music.play(-1, fade_ms=600)
