"""The animals, the host and the crowd."""

from collections.abc import Callable, Sequence

import numpy as np

from game.core.chance import Stream
from tools.sounds.instruments import HOLLOW, REED, brush, drop, glide, run, trembling
from tools.sounds.waves import RATE, Wave, curve, faded, in_room, mix

# A vowel is the two frequencies that the mouth makes louder.
Vowel = tuple[float, float]
_AH, _EH, _EE, _OH, _OO = (800, 1250), (560, 1850), (330, 2350), (520, 900), (340, 750)


def animal_calls() -> list[Wave]:
    yip = glide(0.08, [700, 1250, 1000], (1, 0.35, 0.1))
    squawk = trembling(glide(0.17, [1400, 1900, 1750, 1300], (1, 0.4, 0.15)), 0.17, 70)
    honk = glide(0.11, [330, 440, 350], (0.6, 1, 0.7, 0.3, 0.1))
    return [
        mix((0, yip), (0.1, yip)),  # fox
        glide(0.42, [240, 300, 440, 490, 470, 400], (1, 0.3, 0.08)),  # whale
        run(drop, "E6 G6 C7", 0.06),  # axolotl
        mix((0, 0.7 * glide(0.05, [1300, 1800])), (0.07, squawk)),  # parrot
        trembling(glide(0.3, [130, 175, 160, 120], (0.7, 1, 0.8, 0.5, 0.3, 0.15)), 0.3, 28),  # bear
        mix((0, honk), (0.15, honk)),  # seal
        glide(0.3, [480, 760, 440, 680, 400, 600, 360], HOLLOW),  # octopus
        glide(0.34, [620, 860, 930, 880, 740, 590], REED),  # cat
    ]


def _at_speeds(wave: Wave, speeds: Sequence[float]) -> Wave:
    """Plays a wave like a tape whose speed slides, which bends its pitch."""
    places = np.cumsum(curve(len(wave) / RATE / float(np.mean(speeds)), speeds))
    return faded(np.interp(places, np.arange(len(wave)), wave), release=0.05)


def winning(call: Wave) -> Wave:
    """The call three times, climbing a major chord."""
    return np.concatenate([_at_speeds(call, speeds) for speeds in ([1.2, 1.3], [1.5, 1.6], [1.7, 2.1])])


def _syllable(seconds: float, pitches: Sequence[float], vowels: Sequence[Vowel]) -> Wave:
    """A voice that slides through the pitches and the vowels."""
    pitch = curve(seconds, pitches)
    phase = 2 * np.pi * np.cumsum(pitch) / RATE
    formants = [curve(seconds, frequencies) for frequencies in zip(*vowels, strict=True)]
    wave = np.zeros(len(pitch))
    for n in range(1, int(3000 / min(pitches))):
        strength = sum(1 / (1 + ((n * pitch - formant) / 130) ** 2) for formant in formants)
        wave += (strength + 0.1) / n**0.7 * np.sin(n * phase)
    return faded(wave, 0.008, seconds / 2)


def _crowd(name: str, spread: float, person: Callable[[float, Stream], Wave]) -> Wave:
    """Twelve people, from low voices to high, who join in within `spread` seconds."""
    stream = Stream("crowd", name)
    starts = [0, *(stream.uniform(0, spread) for _ in range(11))]
    pitches = [140 * 1.085**index * stream.uniform(0.97, 1.03) for index in range(12)]
    people = [person(pitch, stream) for pitch in reversed(pitches)]
    return in_room(mix(*zip(starts, people, strict=True)), 0.5, 0.45)


def _exclamation(name: str, seconds: float, melody: Sequence[float], vowels: Sequence[Vowel]) -> Wave:
    def person(pitch: float, stream: Stream) -> Wave:
        pitches = [pitch * step * stream.uniform(0.96, 1.04) for step in melody]
        return _syllable(seconds * stream.uniform(0.75, 1), pitches, vowels)

    return _crowd(name, seconds / 8, person)


def cheer() -> Wave:
    shout = _exclamation("cheer", 1.3, [1.1, 1.6, 1.7, 1.65, 1.55, 1.3], [_EE, _AH, _EH, _EH, _EE])
    return mix((0, shout), (0.35, 0.7 * glide(0.5, [1500, 2500, 2400, 1700, 2600])))


def groan() -> Wave:
    return _exclamation("groan", 1.2, [1.15, 1.25, 1.05, 0.9, 0.78, 0.7], [_AH, _OH, _OH, _OO])


def gasp() -> Wave:
    breath = brush(0.25, 900, 2600, (0.5, 0.8, 1, 0))
    return mix((0, 2 * breath), (0.14, _exclamation("gasp", 0.55, [0.95, 1.3, 1.55], [_OO, _OH])))


def laugh() -> Wave:
    def person(pitch: float, stream: Stream) -> Wave:
        gap, vowel = stream.uniform(0.15, 0.2), _EH if pitch > 280 else _AH
        falling = [pitch * 1.5 * 0.94**index for index in range(6)]
        syllables = [_syllable(0.11, [each * 1.1, each * 0.9], [vowel]) for each in falling]
        return mix(*((index * gap, 0.84**index * each) for index, each in enumerate(syllables)))

    return _crowd("laugh", 0.12, person)


def applause() -> Wave:
    claps = [brush(0.035, low, low * 2.2, (1, 0.3, 0.08, 0)) for low in (600, 800, 1000, 1300, 1600)]

    def person(pitch: float, stream: Stream) -> Wave:
        gap, clap = stream.uniform(0.14, 0.22), claps[round(pitch) % len(claps)]
        return mix(*((index * gap, clap * stream.uniform(0.5, 1)) for index in range(round(2.2 / gap))))

    wave = _crowd("applause", 0.25, person)
    # Rounding off the peaks lets the claps be loud enough without clipping.
    return faded(np.tanh(wave * 1.5), release=1.5)


def host_talk() -> Wave:
    pitches = (330, 410, 370, 300, 390, 440, 350, 470)
    vowels = (_AH, _EE, _OH, _AH, _EH, _OO, _AH, _EE)
    starts = (0, 0.1, 0.2, 0.3, 0.47, 0.57, 0.67, 0.79)
    syllables = [
        _syllable(0.11, [pitch * 0.9, pitch * 1.08, pitch], [_OO, vowel, vowel])
        for pitch, vowel in zip(pitches, vowels, strict=True)
    ]
    return in_room(mix(*zip(starts, syllables, strict=True)), 0.25, 0.2)
