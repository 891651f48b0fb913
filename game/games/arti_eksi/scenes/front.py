"""The scenes of each mode."""

from game.games.arti_eksi.scenes.duel import DuelScene
from game.games.arti_eksi.scenes.pictures import picture
from game.games.arti_eksi.scenes.race import RaceScene
from game.games.arti_eksi.scenes.solo import SoloScene
from game.ui.mode_scenes import ModeScenes

DUEL = ModeScenes(DuelScene, picture)
SOLO = ModeScenes(SoloScene, picture)
RACE = ModeScenes(RaceScene, picture)
