"""The way through a match: rules cards, play, results, and round again."""

from collections.abc import Callable, Container
from pathlib import Path
from typing import Any, TypeAlias

from game.app import catalogue
from game.app.game_scenes import scenes_of
from game.app.shell.lessons import LessonCards
from game.app.shell.options_page import OptionsPage
from game.app.shell.pause import PauseMenu
from game.app.shell.results import Results
from game.app.shell.settings import SettingsPage
from game.core.errors import Refusal
from game.core.language import _
from game.core.match import AnySetup, Setup
from game.core.mode import Mode
from game.core.options import O
from game.core.record import Replay
from game.core.runner import Runner
from game.ui.context import AppContext, PauseChoice
from game.ui.dialog import Dialog
from game.ui.session import AnySession, MatchSession, Playback

Then: TypeAlias = Callable[[AnySession | None], object]


class Launcher:
    """The shell's side of `game.ui.context.Launcher`, which documents the methods."""

    def __init__(self, context: AppContext) -> None:
        self._context = context
        self._push = context.loop.stack.push

    def open_options(self, mode: Mode[O, Any, Any, Any, Any], options: O | None = None) -> None:
        self._push(OptionsPage(self._context, mode, options))

    def play(
        self,
        setup: AnySetup,
        then: Then | None = None,
        *,
        teach: bool = True,
        results: bool = True,
        keep: bool = True,
        known: Container[str] | None = None,
        hands_free: bool = False,
    ) -> None:
        done = then or (lambda _session: None)

        def begin() -> None:
            try:
                self.start(setup, then, results=results, keep=keep)
            except Refusal as refusal:
                dialog = Dialog(self._context, _("This cannot be played"), str(refusal))
                self._push(dialog, lambda _outcome: done(None))

        seen = self._context.settings.lessons_seen if known is None else known
        unseen = [
            each for each in catalogue.modes()[setup.game].lessons(setup.options) if each.key not in seen
        ]
        if teach and unseen and not all(seat.bot for seat in setup.seats):
            self._push(
                LessonCards(self._context, setup, unseen, hands_free=hands_free),
                lambda go: begin() if go else done(None),
            )
        else:
            begin()

    def start(
        self, setup: AnySetup, then: Then | None = None, *, results: bool = True, keep: bool = True
    ) -> None:
        """Starts at once, or raises a refusal."""
        context, mode = self._context, catalogue.modes()[setup.game]
        scenes = scenes_of(mode)
        session = MatchSession(context, Runner.begin(mode, setup, context.store), keep)
        session.restartable = results

        def leave_or_repeat(wish: bool | AnySetup | None) -> None:
            if wish:
                last = wish if isinstance(wish, Setup) else setup
                repeat = (
                    last if last.seed_chosen else context.setup(mode, last.seats, mode.again(last.options))
                )
                self.play(repeat, then, teach=False, results=results, keep=keep)
            elif then:
                then(session)

        def ended(_outcome: object) -> None:
            if results and session.over and not session.again:
                self._push((scenes.results or Results)(context, session), leave_or_repeat)
            else:
                leave_or_repeat(session.again)

        self._push(scenes.scene(context, session), ended)

    def watch(self, replay: Path) -> None:
        try:
            self.play_back(catalogue.open_replay(replay))
        except Refusal as refusal:
            self._push(Dialog(self._context, _("This replay cannot be shown"), str(refusal)))

    def play_back(self, replay: Replay) -> None:
        mode = catalogue.modes()[replay.setup.game]
        self._push(scenes_of(mode).scene(self._context, Playback(self._context, mode, replay)))

    def pause(self, session: AnySession, reason: str, then: Callable[[PauseChoice | None], object]) -> None:
        self._push(PauseMenu(self._context, session, reason), then)

    def show_rules(self, setup: AnySetup) -> None:
        lessons = catalogue.modes()[setup.game].lessons(setup.options)
        self._push(LessonCards(self._context, setup, lessons, before_play=False))

    def open_settings(self) -> None:
        self._push(SettingsPage(self._context))
