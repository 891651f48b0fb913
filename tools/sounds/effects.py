"""Every sound effect, by name and at its level."""

from collections.abc import Iterator
from functools import partial

import numpy as np

from tools.sounds import voices
from tools.sounds.instruments import (
    HOLLOW,
    REED,
    bass,
    bell,
    brush,
    drop,
    drum,
    glide,
    marimba,
    music_box,
    run,
    snare,
    string,
    trembling,
    wood_block,
)
from tools.sounds.waves import Wave, at_level, hertz, in_room, mix

# Levels in decibels: what is heard most often is quietest.
FAINT, SOFT, CLEAR, LOUD = -28, -23, -19, -16


def _fanfare() -> Wave:
    chords = [(0.48, "C3", "E4 G4 C5 E5"), (0.96, "F3", "F4 A4 C5 F5"), (1.2, "G3", "G4 B4 D5 G5")]
    return mix(
        (0, run(marimba, "G4 G4 C5 D5", 0.12)),
        *((start, 0.6 * run(string, notes, 0.012)) for start, _root, notes in chords),
        *((start, 0.7 * bass(hertz(root))) for start, root, _notes in chords),
        (0.48, run(marimba, "E5 G5 E5 G5 A5 A5 B5 B5 C6", 0.12)),
        (1.44, 0.7 * run(string, "C3 G3 E4 G4 C5 E5", 0.015)),
        (1.44, 0.6 * run(music_box, "C6 E6 G6 C7", 0.08)),
    )


def _drum_roll() -> Wave:
    hits = [snare(190), snare(205)]
    return mix(*((index * 0.042, hits[index % 2] * (0.35 + (index / 46) ** 2)) for index in range(46)))


def _cymbal() -> Wave:
    wash = brush(1.3, 2800, 7500, (1, 0.55, 0.3, 0.17, 0.09, 0.04, 0))
    return mix((0, wash), (0, 0.4 * drum(90)), (0, 0.08 * run(partial(bell, seconds=1.2), "F#6 C7 Eb7", 0)))


def _clang(frequency: float, seconds: float) -> Wave:
    """Struck metal: bells that are out of tune with each other."""
    return mix(*((0, bell(frequency * ratio, seconds) / ratio) for ratio in (1, 1.47, 2.09, 2.56)))


def _show() -> dict[str, tuple[int, Wave]]:
    ding = _clang(1050, 0.8)
    hinge = trembling(glide(0.4, [330, 480, 430, 640, 700], REED), 0.4, 42)
    return {
        "drum_roll": (CLEAR, _drum_roll()),
        "drum_fill": (SOFT, mix((0, _cymbal()), (0.1, 0.6 * run(snare, "B3 B3 G3 G3 D3 D3", 0.085)))),
        "applause": (SOFT, voices.applause()),
        "cheer": (CLEAR, voices.cheer()),
        "groan": (CLEAR, voices.groan()),
        "gasp": (CLEAR, voices.gasp()),
        "laugh": (CLEAR, voices.laugh()),
        "host_talk": (SOFT, voices.host_talk()),
        "curtain": (FAINT, trembling(brush(0.7, 350, 2400, (0.3, 0.8, 1, 0.7, 0.3, 0)), 0.7, 17)),
        "whoosh": (
            SOFT,
            mix((0, brush(0.3, 250, 900, (0.3, 1, 0.4, 0))), (0.07, brush(0.3, 900, 3000, (0, 0.8, 0.2, 0)))),
        ),
        "snatch": (SOFT, mix((0, 0.6 * brush(0.08, 1200, 4000, (0.4, 1, 0))), (0.05, drop(950)))),
        "pick": (SOFT - 2, mix((0, wood_block(760, 0.06)), (0, 0.5 * wood_block(380, 0.05)))),
        "overtake": (
            SOFT,
            mix((0, glide(0.24, [420, 520, 1100], HOLLOW)), (0.18, marimba(hertz("E6"), 0.3))),
        ),
        "count": (FAINT, music_box(hertz("E6"), 0.07)),
        "double": (
            LOUD,
            in_room(run(partial(string, seconds=0.5), "G4 C5 E5 G5 G5 C6 E6 G6", 0.07), 0.4, 0.25),
        ),
        "bell": (CLEAR, mix((0, ding), (0.2, ding))),
        "creak": (SOFT, mix((0, wood_block(260, 0.08)), (0.03, 0.5 * hinge))),
        "steps": (SOFT, run(partial(wood_block, seconds=0.07), "G4 D4 A4 E4 B4 F4 C5", 0.11)),
    }


def _disasters() -> dict[str, tuple[int, Wave]]:
    water = brush(0.5, 700, 4500, (0.3, 1, 0.5, 0.25, 0.1, 0))
    twang = trembling(glide(0.45, [170, 260, 230, 270, 250], REED), 0.45, 24)
    rumble = brush(0.6, 90, 900, (1, 0.7, 0.3, 0.1, 0))
    tweet = glide(0.09, [2100, 2900, 2300])
    sounds = {
        "splash": mix((0, 0.5 * drop(240)), (0.03, water), (0.25, 0.25 * run(drop, "A5 E6 C6 G6", 0.08))),
        "mousetrap": mix((0, 0.7 * wood_block(900)), (0, 0.6 * brush(0.04, 1500, 6000)), (0.04, 0.4 * twang)),
        "bucket": mix(*((start, _clang(290, 0.4) * 0.55**n) for n, start in enumerate((0, 0.2, 0.33, 0.42)))),
        "soot": mix((0, 0.7 * drum(75)), (0, rumble), (0.3, 0.15 * brush(0.4, 2500, 5000))),
        "banana": mix((0, 0.5 * glide(0.42, [500, 900, 1700, 1500, 600])), (0.42, drum(105))),
        "stars": mix(
            (0, wood_block(310, 0.16)), *((0.18 + n * 0.13, 0.3 * 0.8**n * tweet) for n in range(5))
        ),
    }
    return {name: (CLEAR - 2, wave) for name, wave in sounds.items()}


def _animals() -> Iterator[tuple[str, tuple[int, Wave]]]:
    for avatar, call in enumerate(voices.animal_calls()):
        yield f"voice{avatar}", (CLEAR, call)
        yield f"voice{avatar}_win", (CLEAR, voices.winning(call))


def effects() -> dict[str, Wave]:
    tap = partial(marimba, seconds=0.25)
    chime = partial(music_box, seconds=0.7)
    buzz = glide(0.11, [311, 305], HOLLOW)
    sounds = {
        "move": (FAINT, marimba(hertz("G5"), 0.12)),
        "accept": (SOFT, run(tap, "C5 G5", 0.06)),
        "back": (SOFT, run(tap, "E5 A4", 0.06)),
        "refuse": (SOFT, run(partial(wood_block, seconds=0.14), "D4 C#4", 0.1)),
        "type": (FAINT, mix((0, wood_block(1150, 0.045)), (0, 0.4 * brush(0.02, 1500, 4000)))),
        "tick": (SOFT, wood_block(hertz("A5"), 0.12)),
        "go": (CLEAR, mix((0, run(marimba, "C5 G5 C6", 0.004)), (0, 0.6 * chime(hertz("E6"))))),
        "flip": (FAINT, mix((0, brush(0.09, 900, 4000, (1, 0.5, 0.7, 0))), (0, 0.4 * wood_block(520)))),
        "right": (LOUD, mix((0, run(tap, "C5 E5 G5", 0.055)), (0.165, 1.3 * chime(hertz("C6"))))),
        "wrong": (
            CLEAR,
            mix((0, glide(0.15, [233, 220], REED)), (0.16, glide(0.34, [196, 185, 156], REED))),
        ),
        "false_start": (CLEAR, mix((0, buzz), (0.12, buzz), (0.24, glide(0.22, [311, 290, 200], HOLLOW)))),
        "reveal": (CLEAR, in_room(run(chime, "G4 C5 D5 G5 A5 D6 G6", 0.045), 0.5, 0.3)),
        "dead_heat": (CLEAR, run(partial(bell, seconds=0.6), "D5 A5 D5 A5", 0.11)),
        "stamp": (SOFT, mix((0, drum(130)), (0, 0.6 * wood_block(330)), (0, 0.5 * brush(0.05, 600, 2500)))),
        "pencil": (FAINT - 3, brush(0.22, 1800, 4500, (0.4, 1, 0.2, 0.8, 0.9, 0.1, 0.7, 0))),
        "pawn": (SOFT, mix((0, wood_block(480)), (0.055, 0.35 * wood_block(540)))),
        "gears": (
            SOFT,
            mix(
                (0, run(wood_block, "E5 B4 " * 6, 0.06)),
                (0, 0.2 * trembling(glide(0.75, [110, 150, 165, 140], REED), 0.75, 33)),
            ),
        ),
        "pop": (SOFT, drop(620)),
        "point": (SOFT, run(partial(music_box, seconds=0.3), "B5 E6", 0.05)),
        "gold": (LOUD, in_room(run(chime, "E5 G#5 B5 E6 B5 E6 G#6 B6", 0.06), 0.7, 0.35)),
        "fanfare": (LOUD, in_room(_fanfare(), 0.6, 0.25)),
        "join": (CLEAR, mix((0, 0.7 * drop(450)), (0.05, run(tap, "G4 C5 E5", 0.06)))),
        **_show(),
        **_disasters(),
        **dict(_animals()),
    }
    # The encoder smears each end a little, and would leave a step there without some silence.
    return {name: np.pad(at_level(wave, level), (128, 512)) for name, (level, wave) in sounds.items()}
