"""With no command, the title screen opens."""

import argparse

from game.app.cli import window


def run(arguments: argparse.Namespace) -> None:
    window.title(arguments)
