from game.core.match import Setup
from game.engine.box import Box
from game.engine.canvas import Canvas
from game.engine.inputs import Press
from game.ui import parts, theme
from game.ui.context import AppContext
from game.ui.match_scene import MatchScene
from game.ui.mode_scenes import GameScenes, ModeScenes

from .mode import MODE
from .rules import EggAction, EggEvent, EggOptions, EggView, Rang, Stop, Stopped


class EggScene(MatchScene[EggOptions, EggAction, EggEvent, EggView]):
    def on_press(self, seat: int, action: str, press: Press) -> bool:
        return self.send(Stop(seat), press)

    def on_event(self, event: EggEvent) -> None:
        match event:
            case Stopped(seat=seat):
                self.sound(f"voice{self.setup.seats[seat].avatar}")
            case Rang():
                self.sound("reveal")

    def paint(self, canvas: Canvas) -> None:
        canvas.backdrop(self.session.mode.place)
        canvas.text(f"{self.view.seconds} seconds", Box(0, 100, 1920, 160), 120, bold=True)
        rows = Box(610, 300, 700, 700).rows(len(self.setup.seats), 12, 90)
        for index, (seat, miss) in enumerate(zip(self.setup.seats, self.view.misses_ms, strict=True)):
            score = "" if miss is None else f"{miss} ms"
            parts.name_tag(canvas, seat, rows[index], score, lit=index in self.view.stopped)


def draw_lesson(canvas: Canvas, box: Box, key: str, setup: Setup[EggOptions], context: AppContext) -> None:
    canvas.art("icons/stopwatch", box.inset(120), theme.GOLD)


SCENES = GameScenes((ModeScenes(MODE, EggScene, draw_lesson),))
