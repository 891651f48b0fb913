"""The commands that open a window. No other part of the command line loads pygame."""

import argparse
from collections.abc import Callable, Sequence
from contextlib import closing

from game.app.game_scenes import scenes_of
from game.app.party.programme import Programme
from game.app.shell.app import App
from game.app.shell.resume import offer_to_resume
from game.core.errors import WrongOption
from game.core.match import AnySetup, Seat
from game.core.mode import AnyMode
from game.core.options import Options
from game.core.record import Replay
from game.core.seating import AWAITED_PHONE
from game.engine import sdl
from game.engine.clock import Clock
from game.engine.display import Display
from game.storage.event_log import EventLog


def title(arguments: argparse.Namespace) -> None:
    _open(arguments, App.start_at_title)


def play(
    arguments: argparse.Namespace, mode: AnyMode, seats: tuple[Seat, ...] | None, options: Options
) -> None:
    def begin(app: App) -> None:
        app.show_title()
        if seats is None:
            app.launcher.open_options(mode, None if options is mode.defaults else options)
            offer_to_resume(app.context, mode)
        else:
            app.context.default_keys = True
            if arguments.phones and not scenes_of(mode).phone:
                raise WrongOption(f"{mode.name} cannot be played on a phone")
            _gather(app, seats, lambda seated: app.launcher.start(app.context.setup(mode, seated, options)))

    _open(arguments, begin)


def race(arguments: argparse.Namespace, setup: AnySetup, default_keys: bool) -> None:
    def begin(app: App) -> None:
        app.show_title()
        app.context.default_keys = default_keys
        app.launcher.start(setup)

    _open(arguments, begin)


def party(arguments: argparse.Namespace, seats: tuple[Seat, ...] | None, programme: Programme) -> None:
    from game.app.party.scenes.start import open_party

    def begin(app: App) -> None:
        app.show_title()
        app.context.default_keys = seats is not None
        if seats is None:
            open_party(app.context, None, programme)
        else:
            _gather(app, seats, lambda seated: open_party(app.context, seated, programme))

    _open(arguments, begin)


def watch(arguments: argparse.Namespace, replay: Replay) -> None:
    _open(arguments, lambda app: app.launcher.play_back(replay))


def show_message(message: str) -> None:
    """For a program that has no console to print on."""
    sdl.message_box(message)


def preferred_languages() -> list[str]:
    return sdl.preferred_languages()


def _gather(app: App, seats: Sequence[Seat], then: Callable[[Sequence[Seat]], object]) -> None:
    if any(seat.control == AWAITED_PHONE for seat in seats):
        from game.app.phones.gathering import gather

        gather(app.context, seats, then)
    else:
        then(seats)


def _open(arguments: argparse.Namespace, begin: Callable[[App], None]) -> None:
    store = arguments.store
    wanted = store.settings.fullscreen if arguments.fullscreen is None else arguments.fullscreen
    with closing(Display(wanted)) as display, closing(EventLog(arguments.events, store.warn)) as log:
        app = App(display, Clock(), store, log)
        app.context.seed, app.context.listen = arguments.seed, arguments.listen
        app.context.windowed = arguments.fullscreen is False
        begin(app)
        app.run()
