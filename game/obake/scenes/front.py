"""What the shell needs to show Obake Catch."""

from game.core.language import N_
from game.obake.scenes.pictures import draw_lesson
from game.obake.scenes.table_scene import TableScene
from game.obake.scenes.tutorial import DeckChoice
from game.ui.front import Extra, Front

OBAKE = Front(TableScene, draw_lesson, (Extra(N_("Tutorial"), "star", DeckChoice),))
