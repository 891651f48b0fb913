"""The command line. Each command is a module with `configure(parser)` and `run(arguments)`."""

from game.app.cli.dispatch import main

__all__ = ["main"]
