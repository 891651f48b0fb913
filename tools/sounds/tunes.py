"""Turns a score into a loop with no seam."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from game.core.chance import Stream
from tools.sounds.instruments import Instrument, bass, drum, shaker, snare
from tools.sounds.waves import RATE, Wave, at_level, hertz, in_room, mix

LEVEL = -25  # decibels over the loudest three seconds, well under the effects
_LEAD_IN = 0.04  # the loop joins just before a beat, where it is quietest


@dataclass(frozen=True)
class Score:
    """Music is written in bars divided by "|", one word a step, with "." for a rest."""

    step: float  # seconds
    melody: str
    leads: tuple[Instrument, ...]  # the melody is played through once by each
    chords: dict[str, str]  # the notes of each chord, from the bass up
    changes: str  # one chord a bar
    figure: str  # one bar of the chord's notes by number: "0" is the bass, and "12" is two together
    backing: Instrument
    beats: tuple[tuple[Instrument, float, str], ...]  # an instrument, its strength and one bar
    room: float  # seconds of reverberation

    def bars(self) -> list[list[str]]:
        return [bar.split() for bar in self.melody.split("|")]


def urgent(score: Score) -> Score:
    """The same tune once through, faster, over drums and a bass on every other step."""
    figure = score.figure.split()

    def bar(*pattern: str) -> str:
        return " ".join(pattern[step % len(pattern)] for step in range(len(figure)))

    drums = ((drum, 0.4, bar("A2", ".")), (snare, 0.3, bar(".", "G3")), (shaker, 0.12, bar("C8")))
    return replace(
        score,
        step=score.step * 0.7,
        leads=score.leads[:1],
        figure=bar("0", "12"),
        beats=score.beats + drums,
        room=score.room / 2,
    )


def _notes(score: Score, lead: Instrument) -> Iterator[tuple[int, Instrument, str, float]]:
    """Each note's step, instrument, name and strength, once through the melody."""
    figure = score.figure.split()
    for number, (bar, chord) in enumerate(zip(score.bars(), score.changes.split(), strict=True)):
        first = number * len(figure)
        tones = score.chords[chord].split()
        for step, (note, fingers) in enumerate(zip(bar, figure, strict=True), first):
            yield step, lead, note, 1 if step == first else 0.85
            for finger in map(int, fingers.strip(".")):
                yield step, score.backing if finger else bass, tones[finger], 0.33 if finger else 0.6
        for instrument, strength, pattern in score.beats:
            for step, note in enumerate(pattern.split(), first):
                yield step, instrument, note, strength


def perform(score: Score) -> Wave:
    verse = sum(map(len, score.bars())) * score.step
    touch = Stream("touch", score.changes)  # no two notes are struck quite alike
    rung: dict[tuple[Instrument, str], Wave] = {}
    parts = []
    for number, lead in enumerate(score.leads):
        for step, instrument, note, strength in _notes(score, lead):
            if note != ".":
                if (instrument, note) not in rung:
                    rung[instrument, note] = instrument(hertz(note))
                start = _LEAD_IN + number * verse + step * score.step + touch.uniform(0, 0.008)
                parts.append((start, rung[instrument, note] * strength * touch.uniform(0.85, 1)))
    played = in_room(mix(*parts), score.room, 0.35)
    # What still rings at the end is heard over the beginning.
    length = round(len(score.leads) * verse * RATE)
    loop = np.pad(played, (0, -len(played) % length)).reshape(-1, length).sum(axis=0)
    return at_level(loop, LEVEL, seconds=3)
