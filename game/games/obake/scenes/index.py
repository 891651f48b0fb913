"""What the app needs to show Obake Catch."""

from game.core.language import N_
from game.games.obake.mode import MODE
from game.games.obake.scenes import pictures
from game.games.obake.scenes.speedrun import lesson
from game.games.obake.scenes.speedrun.records import RunnerRecords
from game.games.obake.scenes.speedrun.results import RunResults
from game.games.obake.scenes.speedrun.run_scene import RunScene
from game.games.obake.scenes.table_scene import TableScene
from game.games.obake.scenes.tutorial import DeckChoice
from game.games.obake.speedrun_mode import SPEEDRUN
from game.ui.mode_scenes import GameScenes, ModeScenes, ScreenLink

_TABLE = ModeScenes(
    MODE,
    TableScene,
    pictures.draw_lesson,
    links=(ScreenLink(N_("Tutorial"), "star", DeckChoice),),
    draw_action=pictures.draw_action,
)
_SPEEDRUN = ModeScenes(
    SPEEDRUN,
    RunScene,
    lesson.draw_lesson,
    links=(ScreenLink(N_("Records"), "trophy", RunnerRecords),),
    results=RunResults,
)
SCENES = GameScenes(
    (_TABLE, _SPEEDRUN), records=(ScreenLink(N_("Speedrun records"), "stopwatch", RunnerRecords),)
)
