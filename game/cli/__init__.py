"""The command line. Each command is a module with `configure(parser)` and `run(arguments)`."""

from game.cli.dispatch import main

__all__ = ["main"]
