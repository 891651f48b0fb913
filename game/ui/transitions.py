"""Ways for a scene to come into view. A scene names one as its `transition`."""

from game.engine.box import SCREEN, Box
from game.engine.canvas import Canvas
from game.engine.display_list import DisplayList
from game.engine.scene import Transition
from game.ui import theme
from game.ui.tween import smooth


def _fade(canvas: Canvas, old: DisplayList, share: float) -> None:
    # Never quite opaque, so that the old scene becomes one picture along with the new scene's first frame.
    with canvas.group(alpha=min(0.999, 1 - smooth(share))):
        canvas.replay(old)


def _wipe(canvas: Canvas, old: DisplayList, share: float) -> None:
    edge = SCREEN.w * smooth(share)
    with canvas.clip(SCREEN.trimmed(left=edge)):
        canvas.replay(old)
    canvas.panel(Box(edge - 8, -20, 16, SCREEN.h + 40), theme.GOLD, 1)


def _curtains(canvas: Canvas, old: DisplayList, share: float) -> None:
    if share < 0.5:
        canvas.replay(old)
    gap = (SCREEN.w / 2 + 10) * smooth(abs(2 * share - 1))
    for half, way in zip(SCREEN.columns(2), (-1, 1), strict=True):
        canvas.art("show/curtain", half.moved(way * gap, 0))


FADE = Transition(0.18, _fade)
WIPE = Transition(0.35, _wipe)
CURTAINS = Transition(0.8, _curtains)
