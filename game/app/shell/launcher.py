"""The way through a match: rules cards, play, results, and round again."""

from collections.abc import Callable, Container
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any, TypeAlias

from game.app import catalogue, rivals
from game.app.game_scenes import scenes_of
from game.app.shell.lessons import LessonCards
from game.app.shell.options_page import OptionsPage
from game.app.shell.pause import PauseMenu
from game.app.shell.results import Results
from game.app.shell.rivals import ChallengePage
from game.app.shell.settings import SettingsPage
from game.core.codec import Json
from game.core.errors import Refusal
from game.core.language import _
from game.core.match import AnySetup, Setup
from game.core.mode import Mode
from game.core.options import O
from game.core.record import Replay
from game.core.runner import AnyRunner, Runner
from game.storage.journal import Journal
from game.ui.context import AppContext, PauseChoice
from game.ui.dialog import Dialog
from game.ui.loading import Loader, LoadingPage
from game.ui.mode_scenes import Again
from game.ui.phones import Table
from game.ui.playback import Playback
from game.ui.screen import Screen
from game.ui.session import AnySession, MatchSession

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
        party: Json = None,
    ) -> None:
        done = then or (lambda _session: None)

        def begin() -> None:
            try:
                self.start(setup, then, results=results, keep=keep, party=party)
            except Refusal as refusal:
                self._refuse(refusal, then)

        seen = self._context.settings.lessons_seen if known is None else known
        mode = catalogue.modes()[setup.game]
        lessons = mode.brief_lessons(setup) if hands_free else mode.lessons(setup.options)
        unseen = [each for each in lessons if each.key not in seen]
        if teach and unseen and not all(seat.bot for seat in setup.seats):
            self._push(
                LessonCards(self._context, setup, unseen, hands_free=hands_free),
                lambda go: begin() if go else done(None),
            )
        else:
            begin()

    def start(
        self,
        setup: AnySetup,
        then: Then | None = None,
        *,
        results: bool = True,
        keep: bool = True,
        party: Json = None,
    ) -> None:
        """Starts at once, or raises a refusal. Only a long file makes it wait."""
        again = partial(self.play, setup, then, teach=False, results=results, keep=keep, party=party)
        if self._waits_for_file(setup, again, then):
            return
        store, mode = self._context.store, catalogue.modes()[setup.game]
        runner = Runner.begin(mode, setup, store)
        if keep and not party and (earlier := self._earlier_try(runner)):
            self._go_on(earlier, then, results)
            self._context.tell(_("This one has only one try, so it goes on where you left it."))
        else:
            self._open(runner, store.journals.begin(runner.replay(), party) if keep else None, then, results)

    def resume(self, unfinished: Journal, then: Then | None = None, *, results: bool = True) -> None:
        if self._waits_for_file(
            unfinished.replay.setup, partial(self.resume, unfinished, then, results=results), then
        ):
            return
        try:
            journal = self._context.store.journals.claim(unfinished.path, catalogue.modes())
            if journal is None:
                raise Refusal(_("Another copy of the game has gone on with this match."))
            self._go_on(journal, then, results=results and not journal.party)
        except Refusal as refusal:
            self._refuse(refusal, then)

    def _waits_for_file(self, setup: AnySetup, go_on: Callable[[], None], then: Then | None) -> bool:
        mode = catalogue.modes()[setup.game]
        collection = () if setup.seed_chosen else mode.load_collection(setup.options, self._context.store)
        if not (loader := Loader(chain(mode.load(setup.options), collection))).done:
            page = LoadingPage(self._context, loader, mode.place)
            self._push(page, lambda loaded: go_on() if loaded else then and then(None))
        return not loader.done

    def _refuse(self, refusal: Refusal, then: Then | None) -> None:
        dialog = Dialog(self._context, _("This cannot be played"), str(refusal))
        self._push(dialog, lambda _outcome: then and then(None))

    def _earlier_try(self, runner: AnyRunner) -> Journal | None:
        """The journal of the same people's unfinished match on the same deal, where it has only one try."""

        def identity(replay: Replay) -> object:
            return runner.mode.identity(replay.dealt), [(seat.name, seat.bot) for seat in replay.setup.seats]

        store, modes, mode = self._context.store, catalogue.modes(), runner.mode
        for each in store.unfinished(modes) if mode.has_one_try(runner.setup.options) else ():
            if each.replay.setup.game == mode.name and identity(each.replay) == identity(runner.replay()):
                return store.journals.claim(each.path, modes)
        return None

    def _go_on(self, journal: Journal, then: Then | None, results: bool) -> None:
        setup = journal.replay.setup
        try:
            journal.mark_declined(False)
            runner = Runner(catalogue.modes()[setup.game], setup, journal.replay.dealt, self._context.store)
            self._open(runner, journal, then, results)
        except BaseException:
            journal.release()
            raise

    def _open(self, runner: AnyRunner, journal: Journal | None, then: Then | None, results: bool) -> None:
        context, mode, setup = self._context, runner.mode, runner.setup
        scenes = scenes_of(mode)
        session = MatchSession(context, runner, journal)
        session.restartable = results

        def leave_or_repeat(wish: Again | None) -> None:
            if wish:
                last = wish if isinstance(wish, Setup) else setup
                race_is_over = last.rival and last.options != setup.options
                repeat = (
                    last
                    if last.seed_chosen and not race_is_over
                    else context.setup(mode, last.seats, mode.again(last.options))
                )
                self.play(repeat, then, teach=False, results=results, keep=journal is not None)
            elif then:
                then(session)

        def ended(_outcome: object) -> None:
            if results and session.over and not session.again:
                self._push((scenes.results or Results)(context, session), leave_or_repeat)
            else:
                leave_or_repeat(session.again)
            if journal and journal.party and session.over:
                journal.discard()  # the party has saved its points

        scene = scenes.scene(context, session)
        if session.resumed:
            scene.catch_up()
        if session.over:  # a party's round had ended, but was not yet scored
            ended(session)
        else:
            self._push(scene, ended)

    def watch(self, replay: Path) -> None:
        try:
            self.play_back(catalogue.open_replay(replay))
        except Refusal as refusal:
            self._push(Dialog(self._context, _("This replay cannot be shown"), str(refusal)))

    def play_back(self, replay: Replay) -> None:
        mode = catalogue.modes()[replay.setup.game]

        def rewound(outcome: object) -> None:
            if isinstance(outcome, Playback) and not outcome.abandoned:
                scene = scenes_of(mode).scene(self._context, outcome)
                scene.transition = None
                scene.catch_up()
                self._push(scene, rewound)

        self._push(scenes_of(mode).scene(self._context, Playback(self._context, mode, replay)), rewound)

    def challenge(self, session: AnySession) -> None:
        try:
            checked = rivals.Checked(session.runner.replay(), session.runner.match)
            self._push(ChallengePage(self._context, checked))
        except Refusal as refusal:
            self._context.tell(str(refusal))

    def pause(self, session: AnySession, reason: str, then: Callable[[PauseChoice | None], object]) -> None:
        self._push(PauseMenu(self._context, session, reason), then)

    def show_rules(self, setup: AnySetup) -> None:
        lessons = catalogue.modes()[setup.game].lessons(setup.options)
        self._push(LessonCards(self._context, setup, lessons, before_play=False))

    def open_room(self, table: Table, below: Screen) -> None:
        from game.app.phones.room_page import RoomPage  # most evenings never need it

        self._push(RoomPage(self._context, table, below))

    def open_settings(self) -> None:
        self._push(SettingsPage(self._context))
