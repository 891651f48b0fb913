"""Maps each mode to the scenes that show it. They are imported on first use, so the title comes up fast."""

from pkgutil import resolve_name

from game.ui.front import Front

_FRONTS = {
    "obake": "game.obake.scenes.front:OBAKE",
    "speedrun": "game.obake.scenes.speedrun.front:SPEEDRUN",
    "arti-eksi": "game.arti_eksi.scenes.front:DUEL",
    "arti-eksi-solo": "game.arti_eksi.scenes.front:SOLO",
    "code-race": "game.arti_eksi.scenes.front:RACE",
    "algoritmi": "game.algoritmi.scenes.front:ALGORITMI",
    "puzzle": "game.algoritmi.scenes.front:PUZZLE",
}


def front_of(game: str) -> Front:
    front: Front = resolve_name(_FRONTS[game])
    return front
