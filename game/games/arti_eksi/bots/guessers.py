"""The three bots' guesses, and the computer's in a code race.

The other modules are imported as they are needed, because they load numpy. A stream is only forked,
never drawn from, so an answer depends on the arguments alone: give each game a stream of its own.
"""

from collections.abc import Sequence
from importlib import import_module

from game.core.chance import Stream
from game.core.match import BOT_LEVELS, BotLevel
from game.core.mode import Thinking
from game.games.arti_eksi.rules.clue import Line
from game.games.arti_eksi.rules.codes import Codes

EASY_MEMORY = 2


def load() -> None:
    """Importing numpy cannot be cut into slices, so a scene picks a calm moment for it."""
    import_module("game.games.arti_eksi.bots.master")


def choose(level: BotLevel, codes: Codes, lines: Sequence[Line], stream: Stream) -> Thinking[str | None]:
    """The next guess, or None if no secret fits the lines."""
    from game.games.arti_eksi.bots import master
    from game.games.arti_eksi.bots.tables import tables_for

    if level not in BOT_LEVELS:
        raise ValueError(f"no such level: {level!r}")
    lines = tuple(lines)
    if level == "hard":
        return (yield from master.play(codes, lines, stream))
    stream = stream.fork(level, len(lines))
    tables = yield from tables_for(codes)
    pool = yield from tables.possible(lines)
    if level == "easy" and pool.size:
        remembered = yield from tables.possible(_remembered(lines, codes.length))
        if guess := (yield from remembered.draw(stream, avoid={line.guess for line in lines})):
            return guess
    return (yield from pool.draw(stream))


def race_guess(codes: Codes, lines: Sequence[Line], secret: str, stream: Stream) -> Thinking[str | None]:
    """A new guess that is not the secret and tells a little about it, or None if the list has no more."""
    from game.games.arti_eksi.bots.race import house_guess
    from game.games.arti_eksi.bots.tables import tables_for

    lines = tuple(lines)
    tables = yield from tables_for(codes)
    return (yield from house_guess(tables, lines, secret, stream.fork("race", len(lines))))


def count_possible(codes: Codes, lines: Sequence[Line]) -> Thinking[int]:
    from game.games.arti_eksi.bots.tables import tables_for

    lines = tuple(lines)
    tables = yield from tables_for(codes)
    return (yield from tables.possible(lines)).size


def some_possible(codes: Codes, lines: Sequence[Line], most: int, stream: Stream) -> Thinking[list[str]]:
    """Secrets that fit every line, spread evenly over all that do."""
    from game.games.arti_eksi.bots.tables import tables_for

    lines = tuple(lines)
    tables = yield from tables_for(codes)
    pool = yield from tables.possible(lines)
    return tables.space.decode((yield from pool.sample(most, stream.fork(*lines)))) if pool.size else []


def _remembered(lines: Sequence[Line], length: int) -> Sequence[Line]:
    """The last two lines. When the game drags on, the easy bot reads two more back each turn."""
    overdue = max(0, len(lines) - (length + 3))
    return lines[-(EASY_MEMORY + 2 * overdue) :]
