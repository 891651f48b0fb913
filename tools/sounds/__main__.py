"""Writes assets/sounds: `pip install soundfile`, then `python -m tools.sounds`."""

import io
import sys
from pathlib import Path

import numpy as np

from game.core.paths import ASSETS
from tools.sounds.effects import effects
from tools.sounds.scores import SCORES, URGENT_SCORES
from tools.sounds.tunes import perform
from tools.sounds.waves import RATE, Wave

try:
    import soundfile  # type: ignore[import-not-found, import-untyped, unused-ignore]
except ImportError:
    sys.exit("Writing Ogg files needs an encoder: pip install soundfile")


def write(path: Path, wave: Wave, compression: float) -> None:
    encoded = io.BytesIO()
    with soundfile.SoundFile(encoded, "w", RATE, 1, format="OGG", compression_level=compression) as file:
        for start in range(0, len(wave), RATE):  # the encoder overflows its stack on one long block
            file.write(wave[start : start + RATE])
    encoded.seek(0)
    # Each Ogg stream gets a random serial number, so a file that sounds the same is left alone.
    if path.exists() and np.array_equal(soundfile.read(path)[0], soundfile.read(encoded)[0]):
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(encoded.getvalue())
    print(path.relative_to(ASSETS))


if __name__ == "__main__":
    for name, effect in effects().items():
        write(ASSETS / "sounds" / f"{name}.ogg", effect, compression=0.5)
    for place, score in (SCORES | URGENT_SCORES).items():
        write(ASSETS / "sounds" / "tunes" / f"{place}.ogg", perform(score), compression=0.8)
