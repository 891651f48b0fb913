"""Puts the parts together and runs them, whatever goes wrong in a scene."""

import contextlib
import time
import traceback

from game import __version__
from game.app.shell.global_overlay import GlobalOverlay
from game.app.shell.launcher import Launcher
from game.app.shell.resume import offer_to_resume
from game.app.shell.settings import apply_volumes
from game.app.shell.title import Title
from game.core.errors import Refusal
from game.core.language import _
from game.core.match import SECOND
from game.engine.audio import Audio
from game.engine.clock import Clock
from game.engine.display import Display
from game.engine.loop import Loop
from game.storage import documents, files
from game.storage.event_log import EventLog
from game.storage.store import Store
from game.ui.context import AppContext
from game.ui.match_scene import MatchScene


class App:
    def __init__(self, display: Display, clock: Clock, store: Store, log: EventLog) -> None:
        self.loop = Loop(display, clock)
        self.context = AppContext(self.loop, store, Audio(), log)
        self.context.launcher = self.launcher = Launcher(self.context)
        self.loop.overlay = GlobalOverlay(self.context)
        self._failures: list[int] = []
        apply_volumes(self.context)

    def show_title(self) -> None:
        self.loop.stack.push(Title(self.context))

    def start_at_title(self) -> None:
        self.show_title()
        offer_to_resume(self.context)

    def run(self) -> None:
        try:
            while self.loop.stack.top:
                self.turn()
        finally:
            self.loop.stack.clear()
            self.context.store.save_settings()
            if self.context.phones:
                self.context.phones.close()

    def turn(self) -> None:
        try:
            self.loop.turn()
        except Exception:
            self._recover(traceback.format_exc())

    def _recover(self, report: str) -> None:
        store, stack = self.context.store, self.loop.stack
        for scene in stack.scenes:
            if isinstance(scene, MatchScene) and not scene.session.watching:
                with contextlib.suppress(Exception):
                    store.keep_replay(scene.session.runner.replay(), "errors")
        path = store.folder / "errors" / f"{time.strftime('%Y%m%d-%H%M%S')}-{time.time_ns() % SECOND}.log"
        try:
            files.write_atomically(path, f"Three Wits {__version__}\n{report}".encode(errors="replace"))
            message = _("Something went wrong. A report is in {file}").format(file=path)
        except OSError as error:
            message = _("Something went wrong. {trouble}").format(trouble=documents.cannot_save(error))
        while stack.top:
            with contextlib.suppress(Exception):
                stack.clear()
        now = self.loop.clock.now()
        self._failures = [*self._failures[-2:], now]
        if len(self._failures) == 3 and now - self._failures[0] < SECOND:
            raise Refusal(message)  # even the title fails
        self.context.tell(message)
        self.show_title()
        with contextlib.suppress(Exception):  # the fault may lie in the match's rules
            offer_to_resume(self.context)
