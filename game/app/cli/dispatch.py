"""Picks the command, runs it, and turns a refusal into one line and an exit status."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from types import ModuleType
from typing import NoReturn

from game import __version__
from game.console import flags
from game.core.errors import Refusal, WrongOption
from game.storage.store import Store

PROGRAM = "three-wits"

# A command with games has a module for each, such as `judge_obake`. Only the chosen one is imported.
COMMANDS: dict[str, tuple[str, tuple[str, ...]]] = {
    "play": ("play a match or a party", ()),
    "judge": ("referee the cards or guesses on standard input", ("obake", "arti-eksi")),
    "solve": ("give the master's next guess for each line of standard input", ("arti-eksi",)),
    "deal": ("print a deck", ("obake", "algoritmi")),
    "check": ("check cards, tables, word lists and replays", ()),
    "replay": ("play a replay through the rules again", ()),
    "records": ("list finished matches", ()),
    "export-splits": ("write a speedrun category as a LiveSplit file", ()),
}


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise WrongOption(f"{message}\nSee '{self.prog} --help'.")

    def parse_known_args(self, args=None, namespace=None):  # type: ignore[no-untyped-def]
        self.allow_abbrev = False  # a later option must not change what a short form means
        return super().parse_known_args(args, namespace)


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper) and stream.encoding.lower() != "utf-8":
            stream.reconfigure(encoding="utf-8")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        _run(list(sys.argv[1:] if argv is None else argv))
        sys.stdout.flush()
    except Refusal as refusal:
        complain(str(refusal))
        return 2 if isinstance(refusal, WrongOption) else 1
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        # Python flushes standard output once more as it exits, and would report this again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not isinstance(error, BrokenPipeError):
            complain(str(error))
            return 1
    return 0


def complain(message: str) -> None:
    print(f"{PROGRAM}: {message}", file=sys.stderr)


def _run(argv: list[str]) -> None:
    arguments = flags.with_defaults(_parser(argv).parse_args(argv))
    arguments.store = Store(arguments.data_dir)
    try:
        # Programs read the replies of `judge` and `solve`, so those are never translated.
        translated = arguments.lang and not arguments.module.startswith(("judge", "solve"))
        if translated or arguments.module in ("play", "title"):
            flags.choose_language(arguments)
        _load(arguments.module).run(arguments)
    finally:
        for warning in arguments.store.take_warnings():
            complain(warning)


def _parser(argv: list[str]) -> Parser:
    parser = Parser(prog=PROGRAM, description="Three table games. With no command, the title screen opens.")
    parser.add_argument("--version", action="version", version=f"{PROGRAM} {__version__}")
    parser.set_defaults(module="title")
    flags.add_data_dir(parser)
    flags.add_session_flags(parser)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for command, (summary, games) in COMMANDS.items():
        branch = commands.add_parser(command, help=summary, description=summary.capitalize() + ".")
        flags.add_data_dir(branch)
        if command not in argv:
            continue
        if not games:
            _configure(branch, command)
            continue
        choices = branch.add_subparsers(title="games", required=True)
        for game in games:
            leaf = choices.add_parser(game)
            flags.add_data_dir(leaf)
            if command == "deal":
                flags.add_language(leaf)
            if game in argv:
                _configure(leaf, f"{command}-{game}")
    return parser


def _configure(parser: argparse.ArgumentParser, name: str) -> None:
    module = name.replace("-", "_")
    parser.set_defaults(module=module)
    _load(module).configure(parser)


def _load(module: str) -> ModuleType:
    command, _, game = module.partition("_")
    if module == "export_splits":
        return import_module("game.games.obake.commands.export_splits")
    return import_module(f"game.games.{game}.commands.{command}" if game else f"game.app.cli.{module}")
