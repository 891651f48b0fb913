"""Sound effects and tunes. With no sound device, everything here does nothing."""

import pygame

from game.core import system
from game.core.mode import Thinking
from game.core.paths import ASSETS
from game.engine import sdl
from game.engine.hush import hushed

SOUNDS = ASSETS / "sounds"


class Audio:
    def __init__(self) -> None:
        self._effects: dict[str, pygame.Sound] = {}
        self._effects_volume = self._music_volume = 0.0
        self._place: str | None = None
        self._urgent = False
        self._started = False

    def start(self) -> Thinking[None]:
        """Opens the device and reads every effect, so that none is read in mid-match."""
        # A thread would not help, since pygame keeps the interpreter's lock while it opens the device.
        if system.waits_for_missing_sound_device() and not sdl.lists_sound_device():
            return
        try:
            with hushed():
                pygame.mixer.init(44_100, buffer=512)
        except (pygame.error, NotImplementedError):
            return
        pygame.mixer.set_num_channels(16)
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
        self._place, self._urgent = place, urgent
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
