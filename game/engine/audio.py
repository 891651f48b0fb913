"""Sound effects and tunes. With no sound device, everything here does nothing."""

import pygame

from game.core.mode import Thinking
from game.core.paths import ASSETS
from game.engine.hush import hushed

SOUNDS = ASSETS / "sounds"


class Audio:
    def __init__(self) -> None:
        self._effects: dict[str, pygame.Sound] = {}
        self._effects_volume = self._music_volume = 0.0
        self._place: str | None = None
        self._started = False

    def start(self) -> Thinking[None]:
        """Opens the device and reads every effect, so that none is read in mid-match."""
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
        if self._effects_volume and (sound := self._effects.get(name)):
            sound.set_volume(self._effects_volume)
            sound.play()

    def tune(self, place: str) -> None:
        if place != self._place:
            self._place = place
            self._start_tune()

    def _start_tune(self) -> None:
        if self._started and (path := next(SOUNDS.glob(f"tunes/{self._place}.*"), None)):
            pygame.mixer.music.load(path)
            pygame.mixer.music.set_volume(self._music_volume)
            pygame.mixer.music.play(-1, fade_ms=600)
