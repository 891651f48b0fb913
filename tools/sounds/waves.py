"""Mono sound as arrays of samples: making, shaping and mixing it."""

from collections.abc import Sequence
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from game.core.chance import Stream

Wave: TypeAlias = NDArray[np.float64]

RATE = 44_100
_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}


def semitone(note: str) -> int:
    """The MIDI number of a note such as "A4", "F#5" or "Eb3"."""
    return 12 * (int(note[-1]) + 1) + _SEMITONES[note[0]] + {"": 0, "#": 1, "b": -1}[note[1:-1]]


def hertz(note: str) -> float:
    return 440 * 2 ** ((semitone(note) - 69) / 12)


def times(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def curve(seconds: float, points: Sequence[float]) -> Wave:
    """A line through evenly spaced points."""
    t = times(seconds)
    return np.asarray(np.interp(t, np.linspace(0, seconds, len(points)), points))


def faded(wave: Wave, attack: float = 0.002, release: float = 0.02) -> Wave:
    """Starts and ends at silence, because a step would be heard as a click."""
    t = times(len(wave) / RATE)
    gain = np.minimum(t / attack, 1) * np.minimum(t[::-1] / release, 1)
    return np.asarray(wave * np.sin(gain * np.pi / 2) ** 2)


def noise(seconds: float, low: float, high: float) -> Wave:
    """Hiss between two frequencies, with a peak of 1."""
    stream = Stream("noise", low, high)
    white = np.array([stream.uniform(-1, 1) for _ in times(seconds)])
    frequency = np.fft.rfftfreq(len(white), 1 / RATE) + 1
    band = 1 / (1 + (low / frequency) ** 4) / (1 + (frequency / high) ** 4)
    hiss = np.fft.irfft(np.fft.rfft(white) * band, len(white))
    return np.asarray(hiss / np.abs(hiss).max())


def mix(*parts: tuple[float, Wave]) -> Wave:
    """Each part is a start in seconds and a wave."""
    total = np.zeros(max(round(start * RATE) + len(wave) for start, wave in parts))
    for start, wave in parts:
        first = round(start * RATE)
        total[first : first + len(wave)] += wave
    return total


def in_room(wave: Wave, seconds: float, wet: float) -> Wave:
    """Adds reverberation that dies away in `seconds`."""
    echo = faded(noise(seconds, 250, 3500) * np.exp(-6 * times(seconds) / seconds), attack=0.03)
    length = len(wave) + len(echo)
    size = 1 << length.bit_length()
    tail = np.fft.irfft(np.fft.rfft(wave, size) * np.fft.rfft(echo, size))[:length]
    return mix((0, wave), (0, tail * wet * np.sqrt(np.sum(wave**2) / np.sum(tail**2))))


def loudness(wave: Wave, seconds: float = 0.1) -> float:
    """The level of the loudest stretch, in decibels below full scale."""
    width = round(seconds * RATE)
    energy = np.cumsum(np.pad(wave, width) ** 2)
    return float(10 * np.log10((energy[width:] - energy[:-width]).max() / width))


def at_level(wave: Wave, decibels: float, seconds: float = 0.1) -> Wave:
    return wave * 10 ** ((decibels - loudness(wave, seconds)) / 20)
