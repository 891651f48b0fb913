"""What works on every screen: notices, fullscreen, dropped files and closing the window."""

import gc
from collections import deque
from pathlib import Path

from game.app import catalogue
from game.app.shell import rivals
from game.app.shell.settings import set_fullscreen
from game.core.errors import Refusal
from game.core.game import AnyMatchPlan, Importer
from game.core.language import LANGUAGES, _, load_catalogue
from game.core.match import MS
from game.core.mode import Thinking
from game.core.options import Choice
from game.engine import export, fonts, typeset
from game.engine.box import Box
from game.engine.canvas import Canvas
from game.engine.inputs import Closing, Dropped, Input, Pointer, Press, UnknownPad
from game.engine.loop import STEP_NS, OverlayScene
from game.ui import theme
from game.ui.context import AppContext
from game.ui.dialog import Dialog, confirm
from game.ui.loading import Loader
from game.ui.match_scene import MatchScene
from game.ui.screen import Screen


class GlobalOverlay(OverlayScene):
    def __init__(self, context: AppContext) -> None:
        super().__init__()
        self.context = context
        self.notice = ""
        self._notices: deque[str] = deque(maxlen=6)
        self._notice_ends_ns = 0
        self._question: Dialog | None = None
        self._starting = self._start()
        self._loading: deque[tuple[Loader, Importer, Path]] = deque()  # dropped files

    def _start(self) -> Thinking[None]:
        """Slow devices wake, and the games load, after the first picture is up."""
        self.context.loop.poller.pads.start()
        yield
        yield from self.context.audio.start()
        for _loaded in catalogue.features():
            yield
        for code in LANGUAGES:  # a guest's name or a card's text is looked for in every language
            load_catalogue(code)
            yield
        gc.freeze()  # collections need not walk the modules again

    def work(self) -> bool:
        self.context.audio.work()
        if self._loading:
            loader, importer, path = self._loading[0]
            self.dirty |= loader.work()
            if loader.done:
                self._loading.popleft()
                self._adopt(importer, path)
            return True
        return next(self._starting, False) is None

    def intercept(self, given: Input) -> bool:
        if isinstance(given, Press):
            self.context.loop.display.show_pointer(not self.context.loop.display.fullscreen)
            if given.on_pad != self.context.on_pad:
                self.context.on_pad, self.dirty = given.on_pad, True
            if given.command == "fullscreen":
                set_fullscreen(self.context, not self.context.loop.display.fullscreen)
                self._rebuild()
                return True
            if given.shortcut == "V" and self._takes_code():
                rivals.open_code(self.context, export.pasted())
                return True
            return self.context.guard.blocks(given)
        if isinstance(given, Pointer):
            self.context.loop.display.show_pointer(True)
        elif isinstance(given, Dropped):
            self._take(given.path)
        elif isinstance(given, UnknownPad):
            message = _("{name} cannot be used, since its buttons are unknown. Try its XInput mode.")
            self.context.tell(message.format(name=given.name))
        elif isinstance(given, Closing):
            self._close(given.insists)
        return isinstance(given, Dropped | UnknownPad | Closing)

    @property
    def _notice_waits(self) -> bool:
        """A notice waits, so as not to cover a card that is being timed."""
        return bool((top := self.context.loop.stack.top) and top.holding)

    def step(self) -> None:
        if self.context.phones:
            self.context.phones.step()
        fresh = [*self.context.store.take_warnings(), *filter(None, [fonts.take_notice()])]
        self._notices.extend(each for each in fresh if each != self.notice and each not in self._notices)
        now = self.context.loop.clock.now()
        if self._notice_waits and self.notice:
            self._notice_ends_ns += STEP_NS
        elif now >= self._notice_ends_ns and (self.notice or self._notices):
            self.notice = self._notices.popleft() if self._notices else ""
            self._notice_ends_ns = now + min(9000, 2200 + 45 * len(self.notice)) * MS if self.notice else 0
            self.dirty = True

    def draw(self, canvas: Canvas) -> None:
        if self._loading and self._loading[0][0].lengthy and not self._notice_waits:
            self._loading[0][0].draw(canvas, Box(560, 16, 800, 104))
        elif self.notice and not self._notice_waits:
            fit = typeset.fit(self.notice, 1500, 200, 32, False, True)
            box = Box(960 - fit.width / 2 - 50, 16, fit.width + 100, fit.height + 44)
            canvas.cover(box)
            canvas.panel(box, theme.PAPER, 30, border=theme.GOLD, width=5, shadow=8)
            canvas.text(self.notice, Box.around(box.centre, 1500, 200), 32, theme.INK, wrap=True)

    def _in_match(self) -> bool:
        return any(
            isinstance(scene, MatchScene) and not scene.session.over
            for scene in self.context.loop.stack.scenes
        )

    def _takes_code(self) -> bool:
        top = self.context.loop.stack.top
        return bool(top and not (top.typing or top.overlay or self._in_match()))

    def _take(self, path: Path) -> None:
        if (importer := catalogue.importer_for(path)) and importer.adopt:
            self._loading.append((Loader(importer.load(path, self.context.store), at_once=0), importer, path))
        elif path.suffix.lower() == ".json" and not self._in_match():
            rivals.open_file(self.context, path)
        else:
            kinds = ", ".join(_(each.title) for each in catalogue.importers() if each.adopt)
            self.context.tell(_("Drop {kinds} or, between matches, a replay (.json).").format(kinds=kinds))

    def _adopt(self, importer: Importer, path: Path) -> None:
        assert importer.adopt
        try:
            self.context.tell(importer.adopt(path, self.context.store))
            self._rebuild()
            if importer.play and not self._busy():
                self._offer(importer.play(path))
        except Refusal as refusal:
            self.context.tell(str(refusal))

    def _busy(self) -> bool:
        """A match, unsaved work or another question must not be interrupted."""
        stack = self.context.loop.stack
        unsaved = any(isinstance(scene, Screen) and scene.unsaved for scene in stack.scenes)
        return unsaved or self._in_match() or isinstance(stack.top, Dialog)

    def _offer(self, plan: AnyMatchPlan) -> None:
        choices = [Choice(True, _("Play")), Choice(False, _("Later"))]
        dialog = Dialog(self.context, _("Play it now?"), "", choices)
        self.context.loop.stack.push(dialog, lambda wanted: self.context.play_alone(plan) if wanted else None)

    def _rebuild(self) -> None:
        top = self.context.loop.stack.top
        if isinstance(top, Screen) and not isinstance(top, MatchScene):
            top.build()

    def _close(self, insists: bool) -> None:
        stack = self.context.loop.stack
        busy = [scene for scene in stack.scenes if isinstance(scene, Screen) and scene.unsaved]
        if insists or not busy or stack.top is self._question:
            stack.clear()
            return
        if all(isinstance(scene, MatchScene) for scene in busy):
            text = _("You can go on with this match the next time you start the game.")
        else:
            text = _("Your last changes are not saved yet.")
        self._question = confirm(self.context, _("Quit Three Wits?"), _("Stay"), _("Quit"), stack.clear, text)
