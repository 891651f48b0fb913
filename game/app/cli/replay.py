"""`replay`: plays a replay's actions through the rules again."""

import argparse
import json
from pathlib import Path

from game.app import catalogue
from game.app.cli.language import choose_language
from game.console import flags


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE")
    parser.add_argument("--watch", action="store_true", help="watch it in a window")
    flags.add_window_flags(parser)


def run(arguments: argparse.Namespace) -> None:
    replay = catalogue.open_replay(arguments.file)
    if arguments.watch:
        from game.app.cli import window

        choose_language(arguments)
        window.watch(arguments, replay)
    print(json.dumps({"game": replay.setup.game, "scores": replay.scores}))
