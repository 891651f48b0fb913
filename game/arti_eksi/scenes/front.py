"""The scenes of each mode."""

from game.arti_eksi.scenes.duel import DuelScene
from game.arti_eksi.scenes.pictures import picture
from game.arti_eksi.scenes.race import RaceScene
from game.arti_eksi.scenes.solo import SoloScene
from game.ui.front import Front

DUEL = Front(DuelScene, picture)
SOLO = Front(SoloScene, picture)
RACE = Front(RaceScene, picture)
