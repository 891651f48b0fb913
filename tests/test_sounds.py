"""The shipped sounds, decoded as the game decodes them and checked by numbers."""

from itertools import combinations
from unittest.mock import Mock

import numpy as np
import pygame
import pytest

from game.core.paths import ASSETS
from game.engine.audio import Audio
from tools.sounds.effects import effects
from tools.sounds.scores import SCORES, URGENT_SCORES
from tools.sounds.tunes import perform
from tools.sounds.waves import RATE, hertz, loudness, semitone

SOUNDS = ASSETS / "sounds"
VOICES = [f"voice{avatar}" for avatar in range(8)]
EFFECTS = [
    *("move", "accept", "back", "refuse", "type", "tick", "go", "flip", "right", "wrong", "false_start"),
    *("reveal", "dead_heat", "stamp", "pencil", "pawn", "gears", "pop", "point", "gold", "fanfare"),
    "join",
    *("drum_roll", "applause", "cheer", "groan", "gasp", "laugh", "curtain", "whoosh", "snatch"),
    *("pick", "overtake", "count", "double", "bell", "host_talk", "drum_fill", "creak", "steps"),
    *(path.stem for path in sorted((ASSETS / "art" / "disasters").glob("*.svg"))),
    *(voice + mood for voice in VOICES for mood in ("", "_win")),
]
SCALES = {
    "fair": "C D E F G A B",
    "bathhouse": "D E G A B",
    "cellar": "A C D Eb E G",
    "tower": "E F# G A B C D#",
    "teahouse": "D Eb F# G A Bb C",
    "laboratory": "F G A B C D E",
    "stage": "Bb C D Eb F G A",
    "finale": "G A B C D E F#",
}
every_effect = pytest.mark.parametrize("name", EFFECTS)
every_tune = pytest.mark.parametrize("place", SCALES)
every_arrangement = pytest.mark.parametrize("place", [*SCALES, *URGENT_SCORES])


@pytest.fixture(scope="module")
def heard():
    pygame.mixer.quit()
    pygame.mixer.init(RATE, -16, 1, allowedchanges=0)
    waves = {path.stem: pygame.sndarray.array(pygame.Sound(path)) / 32768 for path in SOUNDS.rglob("*.ogg")}
    pygame.mixer.quit()
    return waves


def likeness(one, other):
    return one @ other / np.linalg.norm(one) / np.linalg.norm(other)


def kink(wave):
    """The sharpest bend in a wave. A click is a bend far sharper than the music's own."""
    return np.abs(np.diff(wave, 2)).max()


def test_every_effect_and_every_place_has_its_file():
    assert {path.stem for path in SOUNDS.glob("*.ogg")} == set(EFFECTS)
    places = {path.stem for path in (ASSETS / "art" / "places").glob("*.svg")}
    assert places | {"finale"} == set(SCALES)
    tunes = {path.stem for path in (SOUNDS / "tunes").glob("*.ogg")}
    assert tunes == {place + urgency for place in SCALES for urgency in ("", "_urgent")}


def test_the_sounds_are_small():
    assert sum(path.stat().st_size for path in SOUNDS.rglob("*.ogg")) < 4_200_000


def test_notes_are_in_tune():
    assert [round(hertz(note), 1) for note in ("A4", "C4", "F#5", "Eb3")] == [440, 261.6, 740, 155.6]


def test_loudness_is_in_decibels_below_full_scale():
    assert loudness(np.concatenate([np.zeros(RATE), np.full(RATE, 0.1)])) == pytest.approx(-20)


def test_the_effects_are_what_the_code_makes(heard):
    for name, wave in effects().items():
        assert likeness(heard[name], wave) > 0.95, name


@every_arrangement
def test_a_tune_is_what_the_code_makes(heard, place):
    assert likeness(heard[place], perform((SCORES | URGENT_SCORES)[place])) > 0.99


@every_effect
def test_an_effect_is_audible_and_leaves_headroom(heard, name):
    assert -33 < loudness(heard[name]) < -15
    assert np.abs(heard[name]).max() < 0.6
    assert abs(heard[name].mean()) < 0.002


@every_effect
def test_an_effect_starts_at_once_and_has_no_click_at_either_end(heard, name):
    wave = np.abs(heard[name])
    assert np.argmax(wave > wave.max() / 20) < 0.01 * RATE
    assert wave[0] < 0.01
    assert wave[-20:].max() < 0.002


def test_voices_are_short_and_equally_loud(heard):
    assert max(len(heard[name]) for name in VOICES) < RATE / 2
    assert np.ptp([loudness(heard[name]) for name in VOICES]) < 1


@pytest.mark.parametrize("voice", VOICES)
def test_an_animal_sounds_higher_when_it_wins(heard, voice):
    def mean_frequency(wave):
        return np.average(np.fft.rfftfreq(len(wave)), weights=np.abs(np.fft.rfft(wave)) ** 2)

    plain, winning = (mean_frequency(heard[voice + mood]) for mood in ("", "_win"))
    assert plain < winning / 1.1


def test_no_two_voices_are_alike(heard):
    edges = np.geomspace(100, 6400, 19).astype(int)  # thirds of an octave
    bands = {name: np.add.reduceat(np.abs(np.fft.rfft(heard[name], RATE)) ** 2, edges) for name in VOICES}
    for one, other in combinations(VOICES, 2):
        assert likeness(bands[one], bands[other]) < 0.8, (one, other)


@every_arrangement
def test_a_tune_is_quiet_and_steady(heard, place):
    wave = heard[place]
    assert len(wave) > (15 if place in URGENT_SCORES else 45) * RATE
    assert np.abs(wave).max() < 0.4
    assert all(-32 < loudness(part, 3) < -24 for part in np.array_split(wave, 12))


@every_arrangement
def test_a_tune_loops_without_a_click_or_a_gap(heard, place):
    wave = heard[place]
    seam = np.concatenate([wave[-4:], wave[:4]])
    assert kink(seam) < 0.004
    assert abs(loudness(wave[-900:], 0.02) - loudness(wave[:900], 0.02)) < 4


@every_tune
def test_a_melody_keeps_to_its_scale(place):
    played = {semitone(note) % 12 for bar in SCORES[place].bars() for note in bar if note != "."}
    assert played == {semitone(f"{note}4") % 12 for note in SCALES[place].split()}


@pytest.fixture
def audio():
    pygame.mixer.quit()
    audio = Audio()
    list(audio.start())
    yield audio
    pygame.mixer.quit()


def test_a_tune_starts_again_only_when_its_place_or_urgency_changes(audio, monkeypatch):
    load = Mock(wraps=pygame.mixer.music.load)
    monkeypatch.setattr(pygame.mixer.music, "load", load)
    for urgent in (False, False, True, True, False):
        audio.tune("fair", urgent)
        audio.work()
    audio.tune("finale", urgent=True)
    audio.work()
    loaded = [call.args[0].stem for call in load.call_args_list]
    assert loaded == ["fair", "fair_urgent", "fair", "finale_urgent"]
    assert pygame.mixer.music.get_busy()


@pytest.mark.parametrize(("effects_volume", "music_volume", "fill"), [(0, 1, True), (1, 0, False)])
def test_a_change_of_urgency_has_a_drum_fill_at_the_musics_volume(audio, effects_volume, music_volume, fill):
    audio.set_volumes(effects_volume, music_volume)
    audio.tune("fair")
    assert not pygame.mixer.get_busy()
    audio.tune("fair", urgent=True)
    assert pygame.mixer.get_busy() == fill
