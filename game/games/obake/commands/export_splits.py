"""`export-splits`: a speedrun category as a LiveSplit file."""

import argparse
from pathlib import Path

from game.console import flags
from game.core.errors import Refusal
from game.core.match import Seat
from game.games.obake.content import run_words
from game.games.obake.rules.category import BOT, Board, Category
from game.games.obake.runs import livesplit
from game.games.obake.runs.history import RunHistory, played_boards
from game.games.obake.speedrun_mode import SPEEDRUN
from game.storage import files
from game.storage.records import Records

_OUR_SUFFIXES = (".sqlite3", ".json", ".tmx")  # a slip of the Tab key must not cost records or a replay


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="the .lss file to write")
    flags.add_flags(parser, SPEEDRUN.flags())
    parser.add_argument("--runner", metavar="NAME", help="whose splits (the default is whoever ran it last)")


def run(arguments: argparse.Namespace) -> None:
    options = SPEEDRUN.validate(flags.read_flags(arguments, SPEEDRUN.defaults), [Seat("")])
    chosen = _history_of(arguments.store.records, Board(Category.of(options), options.run), arguments.runner)
    title = run_words.board_title(chosen.board)
    if not chosen.attempts and files.exists(arguments.file):
        raise Refusal(f"there is no attempt at {title}, so {arguments.file} is left as it is")
    if arguments.file.suffix.lower() in _OUR_SUFFIXES and files.exists(arguments.file):
        raise Refusal(f"{arguments.file} is not a LiveSplit file, so it is left as it is")
    livesplit.export(chosen, arguments.file)
    best = run_words.time_text(chosen.best.time_ms) if chosen.best else "none"
    whose = f" by {chosen.runner}" if chosen.runner else ""
    print(f"{arguments.file}: {title}{whose}; attempts: {len(chosen.attempts)}; personal best: {best}")


def _history_of(records: Records, board: Board, name: str | None) -> RunHistory:
    """A person's history if there is one, and otherwise a bot's."""
    played = played_boards(records)
    entries = [
        entry for wanted in (board, Board(board.category, BOT)) for entry in played if entry[1] == wanted
    ]
    if name is None:
        return RunHistory.open(records, *(entries[0] if entries else ("", board)))
    named = [entry for entry in entries if entry[0] == name] or [
        entry for entry in entries if entry[0].casefold() == name.strip().casefold()
    ]
    if not named:
        runners = ", ".join(dict.fromkeys(runner for runner, _board in entries)) or "nobody"
        raise Refusal(
            f"{name[:40]!r} has no attempt at {run_words.board_title(board)}; it was run by {runners}"
        )
    return RunHistory.open(records, *named[0])
