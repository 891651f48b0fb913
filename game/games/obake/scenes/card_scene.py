"""What a match and a run share: answers by key or mouse, and pictures made before their card is due."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import TypeVar

from game.core.match import MS
from game.engine.canvas import Canvas, Paint
from game.engine.inputs import Press
from game.games.obake.rules.match import PRESS, ObakeMatch, Phase
from game.games.obake.rules.run import SpeedrunMatch
from game.ui.context import AppContext
from game.ui.match_scene import MatchScene
from game.ui.session import MatchSession

M = TypeVar("M", ObakeMatch, SpeedrunMatch)


class CardScene(MatchScene[M], ABC):
    def __init__(self, context: AppContext, play: MatchSession) -> None:
        super().__init__(context, play)
        self._scale = 0.0  # of the last picture

    @abstractmethod
    def ahead(self) -> Iterable[Paint]:
        """What the next card and its verdict may call for, in small pieces, the most urgent first."""

    def get_ready(self) -> None:
        for paint in self.ahead() if self.match.pile else ():
            self.prepare(paint)

    @property
    def holding(self) -> bool:
        phase = self.match.phase
        return phase is Phase.LIVE or (phase is Phase.WAITING and not self._chores)

    def work(self) -> bool:
        # The loop offers a slice straight after a frame, even the one that turned the card.
        return self.match.phase is not Phase.LIVE and super().work()

    def draw(self, canvas: Canvas) -> None:
        if canvas.scale != self._scale:  # a window of a new size has no pictures yet
            self._scale = canvas.scale
            self.get_ready()
        super().draw(canvas)

    def on_press(self, seat: int, action: str, press: Press) -> bool:
        self.act(seat, PRESS, {"key": action, "within_ms": round(press.within_ns / MS, 3)}, press)
        return True

    def click(self, key: str | None) -> bool:
        """The mouse belongs to the first person. Tells whether the click was used."""
        seat = next((seat for seat, hand in enumerate(self.play.hands) if hand), None)
        if key is None or seat is None:
            return False
        return self.act(seat, PRESS, {"key": key, "within_ms": self.poll_ns / MS})
