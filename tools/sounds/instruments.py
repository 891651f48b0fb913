"""Toy instruments. Each turns a frequency into one note that rings out."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeAlias

import numpy as np

from tools.sounds.waves import RATE, Wave, curve, faded, hertz, mix, noise, times

Instrument: TypeAlias = Callable[[float], Wave]

_HIGHEST = 9000  # anything above sounds sharp on a television

# The strengths of a tone's harmonics.
REED = (1, 0.5, 0.35, 0.15, 0.08)
HOLLOW = (1, 0, 0.3, 0, 0.1)


def _struck(
    frequency: float, seconds: float, partials: Iterable[tuple[float, float, float]], attack: float = 0.002
) -> Wave:
    """Each partial is a multiple of the frequency, a strength, and how much sooner it dies."""
    t = times(seconds)
    wave = np.zeros(len(t))
    for ratio, strength, haste in partials:
        if frequency * ratio < _HIGHEST:
            wave += strength * np.sin(2 * np.pi * frequency * ratio * t) * np.exp(-5 * haste * t / seconds)
    return faded(wave, attack, seconds / 4)


def marimba(frequency: float, seconds: float = 0.7) -> Wave:
    return _struck(frequency, seconds, [(1, 1, 1), (4, 0.3, 3.5), (9.9, 0.07, 9)])


def music_box(frequency: float, seconds: float = 1.6) -> Wave:
    return _struck(frequency, seconds, [(1, 0.7, 1), (1.003, 0.15, 1), (2, 0.12, 2), (6.27, 0.1, 7)])


def bell(frequency: float, seconds: float = 2.5) -> Wave:
    return _struck(frequency, seconds, [(1, 0.7, 1), (2, 0.35, 1.4), (3.01, 0.16, 2), (4.17, 0.1, 3.5)])


def string(frequency: float, seconds: float = 1.3) -> Wave:
    # Plucking a fifth of the way along sets each harmonic's strength.
    return _struck(frequency, seconds, [(n, np.sin(n * np.pi / 5) / n**1.3, n**0.7) for n in range(1, 13)])


def bass(frequency: float, seconds: float = 0.9) -> Wave:
    # The overtones carry the note on speakers too small for its root.
    return _struck(frequency, seconds, [(1, 0.8, 1), (2, 0.45, 1.4), (3, 0.2, 2), (4, 0.08, 3)], 0.008)


def wood_block(frequency: float, seconds: float = 0.09) -> Wave:
    return _struck(frequency, seconds, [(1, 1, 1), (1.58, 0.4, 1.6), (2.7, 0.2, 2.5)], 0.001)


def glide(seconds: float, frequencies: Sequence[float], harmonics: Sequence[float] = (1,)) -> Wave:
    """A tone that slides through the frequencies."""
    phase = 2 * np.pi * np.cumsum(curve(seconds, frequencies)) / RATE
    wave = np.sum([strength * np.sin(n * phase) for n, strength in enumerate(harmonics, 1)], axis=0)
    return faded(wave, 0.005, seconds * 0.6)


def drop(frequency: float) -> Wave:
    return glide(0.07, [frequency * 0.6, frequency, frequency * 1.6])


def drum(frequency: float) -> Wave:
    skin = glide(0.2, [frequency * 1.6, frequency, frequency, frequency * 0.9], (1, 0.4, 0.15))
    return mix((0, skin * curve(0.2, [1, 0.4, 0.15, 0])), (0, 0.3 * brush(0.03, 300, 1500)))


def brush(seconds: float, low: float, high: float, shape: Sequence[float] = (1, 0.3, 0.1, 0)) -> Wave:
    return faded(noise(seconds, low, high) * curve(seconds, shape), release=0.01)


def shaker(frequency: float) -> Wave:
    return brush(0.08, frequency, frequency * 2, (0, 1, 0.4, 0.15, 0))


def snare(frequency: float) -> Wave:
    return mix((0, 0.5 * drum(frequency)), (0, brush(0.1, frequency * 6, 6000)))


def horn(frequency: float) -> Wave:
    return 0.6 * glide(0.3, [frequency * 0.985, *[frequency] * 5], REED)


def run(instrument: Instrument, notes: str, gap: float) -> Wave:
    return mix(*((index * gap, instrument(hertz(note))) for index, note in enumerate(notes.split())))


def trembling(wave: Wave, seconds: float, frequency: float) -> Wave:
    return np.asarray(wave * (1 + 0.6 * np.sin(2 * np.pi * frequency * times(seconds))))
