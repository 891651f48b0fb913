"""The pictures on the speedrun's rules cards."""

from game.core.language import _
from game.core.match import Setup
from game.engine.box import Box
from game.engine.canvas import Canvas
from game.games.obake.content import lessons, run_words
from game.games.obake.rules.category import Category
from game.games.obake.rules.options import RunOptions
from game.games.obake.runs.pacing import Split
from game.games.obake.scenes.pictures import draw_topic
from game.games.obake.scenes.speedrun import panels
from game.games.obake.speedrun_mode import LESSON
from game.ui import theme
from game.ui.context import AppContext

_EXAMPLE = (Split(8140, True, 260), Split(15_520, True, -410, True, True), Split(24_075))


def draw_lesson(canvas: Canvas, box: Box, key: str, setup: Setup[RunOptions], context: AppContext) -> None:
    referee = setup.options.referee
    if key != LESSON:
        draw_topic(canvas, box, key.removeprefix(lessons.PREFIX), referee.deck, context.settings.colour_aid)
        return
    category = Category(referee, 30)
    room = panels.board(canvas, box.trimmed(bottom=130))
    canvas.text(run_words.time_text(15_520), room._replace(h=190), 140, theme.GOOD, bold=True)
    panels.split_rows(canvas, room.trimmed(top=200), run_words.split_titles(category), _EXAMPLE, 2)
    line = Box(room.x + 14, room.bottom - 56, room.w - 28, 44)
    panels.figure(canvas, line, _("Personal best"), run_words.time_text(_EXAMPLE[-1].time_ms))
    track = Box(box.x, box.bottom - 86, box.w, 76)
    panels.draw_track(canvas, track, category)
    panels.draw_racers(canvas, track, setup.seats[0], 2 / 3, 0.5)
