"""The way through a match: rules cards, play, results, and round again."""

from collections.abc import Callable, Container
from dataclasses import replace
from pathlib import Path

from game import catalogue
from game.core.errors import Refusal
from game.core.language import _
from game.core.match import Options, Setup
from game.core.record import Replay
from game.core.runner import Runner
from game.shell.fronts import front_of
from game.shell.lessons import LessonCards
from game.shell.pause import Pause
from game.shell.results import Results
from game.shell.set_up import SetUp
from game.shell.settings import SettingsPage
from game.ui.dialog import Dialog
from game.ui.kit import Kit
from game.ui.play import Play, Playback

Then = Callable[[Play | None], object]


class Launcher:
    """The shell's side of `game.ui.kit.Launcher`, which documents the methods."""

    def __init__(self, kit: Kit) -> None:
        self._kit = kit
        self._push = kit.loop.stack.push

    def set_up(self, game: str, options: Options | None = None) -> None:
        self._push(SetUp(self._kit, catalogue.MODES[game], options or {}))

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
                Dialog(self._kit, _("This cannot be played"), str(refusal)), lambda _outcome: done(None)
            )

        def begin() -> None:
            try:
                self.start(setup, then, results=results, keep=keep)
            except Refusal as refusal:
                refuse(refusal)

        mode = catalogue.MODES[setup.game]
        try:
            settled = replace(setup, options=mode.settle(setup.options, setup.seats))
        except Refusal as refusal:
            refuse(refusal)
            return
        seen = self._kit.settings.lessons_seen if known is None else known
        unseen = [lesson for lesson in mode.lessons(settled.options) if lesson.key not in seen]
        if teach and unseen and not all(seat.bot for seat in setup.seats):
            self._push(LessonCards(self._kit, settled, unseen), lambda go: begin() if go else done(None))
        else:
            begin()

    def start(
        self, setup: Setup, then: Then | None = None, *, results: bool = True, keep: bool = True
    ) -> None:
        """Starts at once, or raises a refusal."""
        kit, front = self._kit, front_of(setup.game)
        play = Play(kit, Runner.begin(catalogue.MODES[setup.game], setup, kit.store), keep)
        play.restartable = results

        def leave_or_repeat(wish: bool | Setup | None) -> None:
            if wish:
                last = wish if isinstance(wish, Setup) else setup
                repeat = last if last.seed_chosen else kit.setup(last.game, last.seats, last.options)
                self.play(repeat, then, teach=False, results=results, keep=keep)
            elif then:
                then(play)

        def ended(_play: Play) -> None:
            if results and play.runner.match.over and not play.again:
                self._push((front.results or Results)(kit, play), leave_or_repeat)
            else:
                leave_or_repeat(play.again)

        self._push(front.scene(kit, play), ended)

    def watch(self, replay: Path) -> None:
        try:
            self.play_back(catalogue.open_replay(replay))
        except Refusal as refusal:
            self._push(Dialog(self._kit, _("This replay cannot be shown"), str(refusal)))

    def play_back(self, replay: Replay) -> None:
        game = replay.setup.game
        self._push(front_of(game).scene(self._kit, Playback(self._kit, catalogue.MODES[game], replay)))

    def pause(self, play: Play, reason: str, then: Callable[[str | None], object]) -> None:
        self._push(Pause(self._kit, play, reason), then)

    def show_rules(self, setup: Setup) -> None:
        mode = catalogue.MODES[setup.game]
        settled = replace(setup, options=mode.settle(setup.options, setup.seats))
        self._push(LessonCards(self._kit, settled, mode.lessons(settled.options), before_play=False))

    def open_settings(self) -> None:
        self._push(SettingsPage(self._kit))
