"""The way through a match: rules cards, play, results, and round again."""

from collections.abc import Callable, Container
from dataclasses import replace
from pathlib import Path

from game.app import catalogue
from game.app.shell.fronts import scenes_of
from game.app.shell.lessons import LessonCards
from game.app.shell.options_page import OptionsPage
from game.app.shell.pause import Pause
from game.app.shell.results import Results
from game.app.shell.settings import SettingsPage
from game.core.errors import Refusal
from game.core.language import _
from game.core.match import Options, Setup
from game.core.record import Replay
from game.core.runner import Runner
from game.ui.context import AppContext
from game.ui.dialog import Dialog
from game.ui.session import MatchSession, Playback

Then = Callable[[MatchSession | None], object]


class Launcher:
    """The shell's side of `game.ui.context.Launcher`, which documents the methods."""

    def __init__(self, context: AppContext) -> None:
        self._context = context
        self._push = context.loop.stack.push

    def set_up(self, game: str, options: Options | None = None) -> None:
        self._push(OptionsPage(self._context, catalogue.MODES[game], options or {}))

    def play(
        self,
        setup: Setup,
        then: Then | None = None,
        *,
        teach: bool = True,
        results: bool = True,
        keep: bool = True,
        known: Container[str] | None = None,
    ) -> None:
        done = then or (lambda _play: None)

        def refuse(refusal: Refusal) -> None:
            self._push(
                Dialog(self._context, _("This cannot be played"), str(refusal)), lambda _outcome: done(None)
            )

        def begin() -> None:
            try:
                self.start(setup, then, results=results, keep=keep)
            except Refusal as refusal:
                refuse(refusal)

        mode = catalogue.MODES[setup.game]
        try:
            checked = replace(setup, options=mode.validate(setup.options, setup.seats))
        except Refusal as refusal:
            refuse(refusal)
            return
        seen = self._context.settings.lessons_seen if known is None else known
        unseen = [lesson for lesson in mode.lessons(checked.options) if lesson.key not in seen]
        if teach and unseen and not all(seat.bot for seat in setup.seats):
            self._push(LessonCards(self._context, checked, unseen), lambda go: begin() if go else done(None))
        else:
            begin()

    def start(
        self, setup: Setup, then: Then | None = None, *, results: bool = True, keep: bool = True
    ) -> None:
        """Starts at once, or raises a refusal."""
        context, front = self._context, scenes_of(setup.game)
        play = MatchSession(context, Runner.begin(catalogue.MODES[setup.game], setup, context.store), keep)
        play.restartable = results

        def leave_or_repeat(wish: bool | Setup | None) -> None:
            if wish:
                last = wish if isinstance(wish, Setup) else setup
                repeat = last if last.seed_chosen else context.setup(last.game, last.seats, last.options)
                self.play(repeat, then, teach=False, results=results, keep=keep)
            elif then:
                then(play)

        def ended(_play: MatchSession) -> None:
            if results and play.runner.match.over and not play.again:
                self._push((front.results or Results)(context, play), leave_or_repeat)
            else:
                leave_or_repeat(play.again)

        self._push(front.scene(context, play), ended)

    def watch(self, replay: Path) -> None:
        try:
            self.play_back(catalogue.open_replay(replay))
        except Refusal as refusal:
            self._push(Dialog(self._context, _("This replay cannot be shown"), str(refusal)))

    def play_back(self, replay: Replay) -> None:
        game = replay.setup.game
        self._push(
            scenes_of(game).scene(self._context, Playback(self._context, catalogue.MODES[game], replay))
        )

    def pause(self, play: MatchSession, reason: str, then: Callable[[str | None], object]) -> None:
        self._push(Pause(self._context, play, reason), then)

    def show_rules(self, setup: Setup) -> None:
        mode = catalogue.MODES[setup.game]
        checked = replace(setup, options=mode.validate(setup.options, setup.seats))
        self._push(LessonCards(self._context, checked, mode.lessons(checked.options), before_play=False))

    def open_settings(self) -> None:
        self._push(SettingsPage(self._context))
