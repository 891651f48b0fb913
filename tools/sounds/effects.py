"""The sound effects, and a voice for each avatar."""

from functools import partial

import numpy as np

from tools.sounds.instruments import (
    Instrument,
    bass,
    bell,
    brush,
    drop,
    drum,
    glide,
    marimba,
    music_box,
    string,
    wood_block,
)
from tools.sounds.waves import Wave, at_level, hertz, in_room, mix, times

# Levels in decibels: what is heard most often is quietest.
FAINT, SOFT, CLEAR, LOUD = -28, -23, -19, -16

_REED = (1, 0.5, 0.35, 0.15, 0.08)
_HOLLOW = (1, 0, 0.3, 0, 0.1)


def _run(instrument: Instrument, notes: str, gap: float) -> Wave:
    return mix(*((index * gap, instrument(hertz(note))) for index, note in enumerate(notes.split())))


def _trembling(wave: Wave, seconds: float, frequency: float) -> Wave:
    return np.asarray(wave * (1 + 0.6 * np.sin(2 * np.pi * frequency * times(seconds))))


def _fanfare() -> Wave:
    chords = [(0.48, "C3", "E4 G4 C5 E5"), (0.96, "F3", "F4 A4 C5 F5"), (1.2, "G3", "G4 B4 D5 G5")]
    return mix(
        (0, _run(marimba, "G4 G4 C5 D5", 0.12)),
        *((start, 0.6 * _run(string, notes, 0.012)) for start, _root, notes in chords),
        *((start, 0.7 * bass(hertz(root))) for start, root, _notes in chords),
        (0.48, _run(marimba, "E5 G5 E5 G5 A5 A5 B5 B5 C6", 0.12)),
        (1.44, 0.7 * _run(string, "C3 G3 E4 G4 C5 E5", 0.015)),
        (1.44, 0.6 * _run(music_box, "C6 E6 G6 C7", 0.08)),
    )


def _voices() -> list[Wave]:
    yip = glide(0.08, [700, 1250, 1000], (1, 0.35, 0.1))
    squawk = _trembling(glide(0.17, [1400, 1900, 1750, 1300], (1, 0.4, 0.15)), 0.17, 70)
    honk = glide(0.11, [330, 440, 350], (0.6, 1, 0.7, 0.3, 0.1))
    return [
        mix((0, yip), (0.1, yip)),  # fox
        glide(0.42, [240, 300, 440, 490, 470, 400], (1, 0.3, 0.08)),  # whale
        _run(drop, "E6 G6 C7", 0.06),  # axolotl
        mix((0, 0.7 * glide(0.05, [1300, 1800])), (0.07, squawk)),  # parrot
        _trembling(glide(0.3, [130, 175, 160, 120], (0.7, 1, 0.8, 0.5, 0.3, 0.15)), 0.3, 28),  # bear
        mix((0, honk), (0.15, honk)),  # seal
        glide(0.3, [480, 760, 440, 680, 400, 600, 360], _HOLLOW),  # octopus
        glide(0.34, [620, 860, 930, 880, 740, 590], _REED),  # cat
    ]


def effects() -> dict[str, Wave]:
    tap = partial(marimba, seconds=0.25)
    chime = partial(music_box, seconds=0.7)
    buzz = glide(0.11, [311, 305], _HOLLOW)
    sounds = {
        "move": (FAINT, marimba(hertz("G5"), 0.12)),
        "accept": (SOFT, _run(tap, "C5 G5", 0.06)),
        "back": (SOFT, _run(tap, "E5 A4", 0.06)),
        "refuse": (SOFT, _run(partial(wood_block, seconds=0.14), "D4 C#4", 0.1)),
        "type": (FAINT, mix((0, wood_block(1150, 0.045)), (0, 0.4 * brush(0.02, 1500, 4000)))),
        "tick": (SOFT, wood_block(hertz("A5"), 0.12)),
        "go": (CLEAR, mix((0, _run(marimba, "C5 G5 C6", 0.004)), (0, 0.6 * chime(hertz("E6"))))),
        "flip": (FAINT, mix((0, brush(0.09, 900, 4000, (1, 0.5, 0.7, 0))), (0, 0.4 * wood_block(520)))),
        "right": (LOUD, mix((0, _run(tap, "C5 E5 G5", 0.055)), (0.165, 1.3 * chime(hertz("C6"))))),
        "wrong": (
            CLEAR,
            mix((0, glide(0.15, [233, 220], _REED)), (0.16, glide(0.34, [196, 185, 156], _REED))),
        ),
        "false_start": (CLEAR, mix((0, buzz), (0.12, buzz), (0.24, glide(0.22, [311, 290, 200], _HOLLOW)))),
        "reveal": (CLEAR, in_room(_run(chime, "G4 C5 D5 G5 A5 D6 G6", 0.045), 0.5, 0.3)),
        "dead_heat": (CLEAR, _run(partial(bell, seconds=0.6), "D5 A5 D5 A5", 0.11)),
        "fly": (FAINT, mix((0, brush(0.3, 500, 2200, (0.2, 1, 0.6, 0))), (0, 0.2 * glide(0.3, [400, 1200])))),
        "stamp": (SOFT, mix((0, drum(130)), (0, 0.6 * wood_block(330)), (0, 0.5 * brush(0.05, 600, 2500)))),
        "pencil": (FAINT - 3, brush(0.22, 1800, 4500, (0.4, 1, 0.2, 0.8, 0.9, 0.1, 0.7, 0))),
        "pawn": (SOFT, mix((0, wood_block(480)), (0.055, 0.35 * wood_block(540)))),
        "gears": (
            SOFT,
            mix(
                (0, _run(wood_block, "E5 B4 " * 6, 0.06)),
                (0, 0.2 * _trembling(glide(0.75, [110, 150, 165, 140], _REED), 0.75, 33)),
            ),
        ),
        "pop": (SOFT, drop(620)),
        "point": (SOFT, _run(partial(music_box, seconds=0.3), "B5 E6", 0.05)),
        "gold": (LOUD, in_room(_run(chime, "E5 G#5 B5 E6 B5 E6 G#6 B6", 0.06), 0.7, 0.35)),
        "fanfare": (LOUD, in_room(_fanfare(), 0.6, 0.25)),
        "join": (CLEAR, mix((0, 0.7 * drop(450)), (0.05, _run(tap, "G4 C5 E5", 0.06)))),
        **{f"voice{avatar}": (CLEAR, voice) for avatar, voice in enumerate(_voices())},
    }
    # The encoder smears each end a little, and would leave a step there without some silence.
    return {name: np.pad(at_level(wave, level), (128, 512)) for name, (level, wave) in sounds.items()}
