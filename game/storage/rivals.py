"""The replays that friends have sent, and those saved to send to them."""

import hashlib
import re
from collections.abc import Mapping
from pathlib import Path

from game.core.errors import Refusal
from game.core.mode import AnyMode
from game.core.record import PlayerData, Replay
from game.storage import documents, files
from game.storage.replays import read_replay, replay_bytes

IMPORTED, TO_SEND = "rivals", "challenges"  # in the data folder


def save(replay: Replay, folder: Path) -> Path:
    """The name follows from the content, so saving twice makes one file. Raises `Refusal`."""
    content = replay_bytes(replay)
    name = re.sub(r"\W+", "-", f"{replay.setup.game} {replay.setup.seats[0].name}").strip("-")
    path = folder / f"{name}-{hashlib.sha256(content).hexdigest()[:8]}.json"
    try:
        files.write_atomically(path, content)
    except (OSError, ValueError) as error:
        raise Refusal(documents.cannot_save(error)) from None
    return path


def imported(player_data: PlayerData, modes: Mapping[str, AnyMode]) -> dict[Path, Replay]:
    """The rivals in these modes, the last imported first. A damaged file is named and skipped."""
    found = []
    for name in modes:
        for path in (player_data.folder / IMPORTED).glob(f"{name}-*.json"):
            try:
                found.append((path.stat().st_mtime, path, read_replay(path, modes)))
            except (Refusal, OSError) as fault:
                player_data.warn(str(fault))
    return {path: replay for _time, path, replay in sorted(found, key=lambda each: each[:2], reverse=True)}
