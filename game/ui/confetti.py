"""A shower of paper for a winner."""

import math

from game.core.chance import Stream
from game.engine.canvas import Canvas
from game.ui import theme
from game.ui.screen import Screen
from game.ui.tween import linear

SECONDS = 3.5


class Confetti:
    def __init__(self, screen: Screen, delay: float = 0, count: int = 80) -> None:
        self._fall = screen.tween(SECONDS, delay, linear)
        stream = Stream("confetti")
        self._scraps = [
            (
                stream.uniform(0, 1920),
                stream.uniform(-900, -20),
                stream.uniform(2000, 2600),
                stream.uniform(0, 6),
            )
            for _scrap in range(count)
        ]

    def draw(self, canvas: Canvas) -> None:
        if self._fall.done or not self._fall.started:
            return
        share = self._fall.value
        colours = (*theme.PLAYERS, theme.GOLD, theme.GOLD)
        for index, (left, top, drop, phase) in enumerate(self._scraps):
            turn = phase + share * (14 + phase)
            x, y = left + 50 * math.sin(turn / 2), top + drop * share
            if -20 < y < 1100:
                dx, dy, thick = 13 * math.cos(turn), 13 * math.sin(turn), 0.55 * math.cos(turn * 1.3)
                tx, ty = -thick * dy, thick * dx
                points = (
                    (x + dx + tx, y + dy + ty),
                    (x + dx - tx, y + dy - ty),
                    (x - dx - tx, y - dy - ty),
                    (x - dx + tx, y - dy + ty),
                )
                canvas.polygon(points, colours[index % len(colours)])
