"""The list of modes."""

from pathlib import Path

from game.core.errors import Refusal
from game.core.mode import Mode
from game.core.record import Replay
from game.core.runner import verify
from game.games.algoritmi import mode as algoritmi
from game.games.arti_eksi import mode as arti_eksi
from game.games.obake import mode as obake
from game.games.obake.speedrun_mode import SPEEDRUN
from game.storage.replays import read_replay

# One stall on the title screen for each game, and a tab there for each of its modes.
STALLS: tuple[tuple[Mode, ...], ...] = (
    (obake.MODE, SPEEDRUN),
    (arti_eksi.DUEL, arti_eksi.SOLO, arti_eksi.RACE),
    (algoritmi.MODE,),
)
MODES = {mode.name: mode for modes in (*STALLS, (algoritmi.PUZZLE,)) for mode in modes}


def open_replay(path: Path) -> Replay:
    """A replay whose scores follow from its actions, or a refusal."""
    replay = read_replay(path)
    try:
        if replay.setup.game not in MODES:
            raise Refusal(f"there is no game called {replay.setup.game[:40]!r}")
        verify(MODES[replay.setup.game], replay)
    except Refusal as refusal:
        raise Refusal(f"{path}: {refusal}") from None
    return replay
