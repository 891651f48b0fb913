"""What the shell needs to show the speedrun."""

from game.core.language import N_, _
from game.core.match import Options, Seat
from game.engine.box import Box
from game.engine.canvas import Canvas
from game.games.obake.content import run_words
from game.games.obake.rules.category import Category
from game.games.obake.rules.options import referee_for
from game.games.obake.runs.pacing import Split
from game.games.obake.scenes.pictures import draw_lesson
from game.games.obake.scenes.speedrun import panels
from game.games.obake.scenes.speedrun.records import RunnerRecords
from game.games.obake.scenes.speedrun.results import RunResults
from game.games.obake.scenes.speedrun.run_scene import RunScene
from game.games.obake.speedrun_mode import LESSON
from game.ui import theme
from game.ui.context import AppContext
from game.ui.mode_scenes import Extra, ModeScenes

_EXAMPLE = (Split(8140, True, 260), Split(15_520, True, -410, True, True), Split(24_075))


def _draw_lesson(canvas: Canvas, box: Box, key: str, options: Options, context: AppContext) -> None:
    if key != LESSON:
        draw_lesson(canvas, box, key, options, context)
        return
    category = Category(referee_for(options), 30)
    room = panels.board(canvas, box.trimmed(bottom=130))
    canvas.text(run_words.time_text(15_520), room._replace(h=190), 140, theme.GOOD, bold=True)
    panels.split_rows(canvas, room.trimmed(top=200), run_words.split_titles(category), _EXAMPLE, 2)
    line = Box(room.x + 14, room.bottom - 56, room.w - 28, 44)
    panels.figure(canvas, line, _("Personal best"), run_words.time_text(_EXAMPLE[-1].time_ms))
    track = Box(box.x, box.bottom - 86, box.w, 76)
    panels.paint_track(canvas, track, category)
    panels.draw_racers(canvas, track, Seat(""), 2 / 3, 0.5)


SPEEDRUN = ModeScenes(RunScene, _draw_lesson, (Extra(N_("Records"), "trophy", RunnerRecords),), RunResults)
