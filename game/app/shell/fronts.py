"""Maps each mode to the scenes that show it. They are imported on first use, so the title comes up fast."""

from pkgutil import resolve_name

from game.ui.mode_scenes import ModeScenes

_FRONTS = {
    "obake": "game.games.obake.scenes.front:OBAKE",
    "speedrun": "game.games.obake.scenes.speedrun.front:SPEEDRUN",
    "arti-eksi": "game.games.arti_eksi.scenes.front:DUEL",
    "arti-eksi-solo": "game.games.arti_eksi.scenes.front:SOLO",
    "code-race": "game.games.arti_eksi.scenes.front:RACE",
    "algoritmi": "game.games.algoritmi.scenes.front:ALGORITMI",
    "puzzle": "game.games.algoritmi.scenes.front:PUZZLE",
}


def scenes_of(game: str) -> ModeScenes:
    front: ModeScenes = resolve_name(_FRONTS[game])
    return front
