"""Picks the command, runs it, and turns a refusal into one line and an exit status."""

import argparse
import io
import os
import sys
from collections.abc import Callable, Sequence
from importlib import import_module
from typing import NoReturn

from game import __version__
from game.app import catalogue
from game.app.cli.language import choose_language
from game.console import flags
from game.core import system
from game.core.errors import Refusal, WrongOption
from game.core.game import Command, Verb
from game.storage.store import Store

PROGRAM = "three-wits"

_PLAY = Command(Verb("play", "play a match or a party", takes_game=False), "game.app.cli.play")
_OWN_COMMANDS = (
    _PLAY,
    Command(
        Verb("check", "check cards, tables, word lists and replays", takes_game=False), "game.app.cli.check"
    ),
    Command(Verb("replay", "play a replay through the rules again", takes_game=False), "game.app.cli.replay"),
    Command(Verb("records", "list finished matches", takes_game=False), "game.app.cli.records"),
    Command(Verb("today", "print the day's results", takes_game=False), "game.app.cli.today"),
)
_TITLE = Command(Verb("", "open the title screen"), "game.app.cli.title")


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise WrongOption(f"{message}\nSee '{self.prog} --help'.")

    def parse_known_args(self, args=None, namespace=None):  # type: ignore[no-untyped-def]
        self.allow_abbrev = False  # a later option must not change what a short form means
        return super().parse_known_args(args, namespace)


def main(argv: Sequence[str] | None = None) -> int:
    complain = _print_complaint if system.connect_console() else _show_complaint
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper) and stream.encoding.lower() != "utf-8":
            stream.reconfigure(encoding="utf-8")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        _run(system.expand_wildcards(sys.argv[1:] if argv is None else argv), complain)
        sys.stdout.flush()
    except Refusal as refusal:
        complain(str(refusal))
        return 2 if isinstance(refusal, WrongOption) else 1
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        # Python flushes standard output once more as it exits, and would report this again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not system.is_closed_pipe(error):
            complain(str(error))
            return 1
    return 0


def _print_complaint(message: str) -> None:
    print(f"{PROGRAM}: {message}", file=sys.stderr)


def _show_complaint(message: str) -> None:
    from game.app.cli import window

    window.show_message(message)


def _run(argv: list[str], complain: Callable[[str], None]) -> None:
    arguments = flags.with_defaults(_parser(argv).parse_args(argv))
    arguments.store = Store(arguments.data_dir)
    try:
        command: Command = arguments.command
        # Other commands keep to English unless asked, so that scripts can read them.
        if (arguments.lang and command.verb.translated) or command in (_TITLE, _PLAY):
            choose_language(arguments)
        if command.verb.translated:
            arguments.store.unfinished(catalogue.modes())  # the records get what a kill kept from them
        import_module(command.module).run(arguments)
    finally:
        for warning in arguments.store.take_warnings():
            complain(warning)


def _parser(argv: list[str]) -> Parser:
    parser = Parser(prog=PROGRAM, description="Three table games. With no command, the title screen opens.")
    parser.add_argument("--version", action="version", version=f"{PROGRAM} {__version__}")
    parser.set_defaults(command=_TITLE)
    flags.add_data_dir(parser)
    flags.add_session_flags(parser)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for verb, by_game in _commands().items():
        branch = commands.add_parser(
            verb.name, help=verb.summary, description=verb.summary.capitalize() + "."
        )
        flags.add_data_dir(branch)
        if verb.name not in argv:  # only the chosen command is imported
            continue
        if not verb.takes_game:
            _configure(branch, *by_game.values())
            continue
        games = branch.add_subparsers(title="games", required=True)
        for name, command in by_game.items():
            leaf = games.add_parser(name)
            flags.add_data_dir(leaf)
            if verb.translated:
                flags.add_language(leaf)
            if name in argv:
                _configure(leaf, command)
    return parser


def _commands() -> dict[Verb, dict[str, Command]]:
    """Each verb's commands, by the name of the game that brings them."""
    found = {command.verb: {"": command} for command in _OWN_COMMANDS}
    for game in catalogue.GAMES:
        for command in game.commands:
            found.setdefault(command.verb, {})[game.name] = command
    return found


def _configure(parser: argparse.ArgumentParser, command: Command) -> None:
    parser.set_defaults(command=command)
    import_module(command.module).configure(parser)
