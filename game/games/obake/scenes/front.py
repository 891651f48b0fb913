"""What the shell needs to show Obake Catch."""

from game.core.language import N_
from game.games.obake.scenes.pictures import draw_lesson
from game.games.obake.scenes.table_scene import TableScene
from game.games.obake.scenes.tutorial import DeckChoice
from game.ui.mode_scenes import Extra, ModeScenes

OBAKE = ModeScenes(TableScene, draw_lesson, (Extra(N_("Tutorial"), "star", DeckChoice),))
