"""Does long work, such as reading a file, without freezing the window, and shows how far it has got."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait

from game.core.language import N_, _
from game.engine.box import Box
from game.engine.canvas import Canvas
from game.engine.inputs import Input
from game.ui import theme
from game.ui.context import AppContext
from game.ui.parts import Hint
from game.ui.screen import Page

_SLICES_AT_ONCE = 40  # a short file is read before anyone could notice
_SLICE = 0.002  # seconds


def in_thread(work: Callable[[Callable[[float], object]], object]) -> Iterator[float]:
    """The progress of work that cannot be cut into slices. It gets a function to tell its share done."""
    shares = [0.0]
    with ThreadPoolExecutor(1) as thread:
        outcome = thread.submit(work, shares.append)
        while not wait([outcome], _SLICE).done:
            yield shares[-1]
    outcome.result()


class Loader:
    def __init__(
        self,
        progress: Iterable[float],
        at_once: int = _SLICES_AT_ONCE,
        label: str = N_("Reading: {percent}%"),
    ) -> None:
        self._label = label
        self._progress = iter(progress)
        self.percent = 0
        self.done = False
        self._slices = 0
        for _slice in range(at_once):
            self.work()

    @property
    def lengthy(self) -> bool:
        """Whether it is still at work, and has been for long enough to be worth showing."""
        return not self.done and self._slices >= _SLICES_AT_ONCE

    def work(self) -> bool:
        """Tells whether the picture has changed."""
        share, before = next(self._progress, None), self.percent
        self.done, self.percent = share is None, 100 if share is None else int(share * 100)
        self._slices += 1
        return self.percent != before

    def draw(self, canvas: Canvas, box: Box) -> None:
        canvas.cover(box)
        canvas.panel(box, theme.PAPER, 30, border=theme.GOLD, width=5, shadow=8)
        label = _(self._label).format(percent=self.percent)
        canvas.text(label, box.trimmed(40, 12, 40, 46), 32, theme.INK)
        bar = Box(box.x + 40, box.bottom - 40, box.w - 80, 18)
        canvas.panel(bar, theme.PANEL, 9)
        canvas.panel(bar.part(0, 0, max(0.03, self.percent / 100), 1), theme.GOOD, 9)


class LoadingPage(Page[bool]):
    """Its outcome is True, or None if the player would not wait."""

    def __init__(self, context: AppContext, loader: Loader, place: str) -> None:
        super().__init__(context)
        self._loader, self.place = loader, place

    def hints(self) -> list[Hint]:
        return [("back", _("Back"))]

    def work(self) -> bool:
        self.dirty |= self._loader.work()
        return not self._loader.done

    def step(self) -> None:
        super().step()
        if self._loader.done:
            self.finish(True)

    def paint(self, canvas: Canvas) -> None:
        self._loader.draw(canvas, Box(560, 480, 800, 120))


class SavingPage(LoadingPage):
    """For a change that cannot stop halfway. There is no way back, and closing the game finishes it first."""

    def hints(self) -> list[Hint]:
        return []

    def handle(self, given: Input) -> None:
        pass

    def exit(self) -> None:
        while not self._loader.done:
            self._loader.work()
