"""The strongest guesser: the book where it applies, and a search everywhere else."""

from collections.abc import Sequence

from game.core.chance import Stream
from game.core.mode import Thinking
from game.games.arti_eksi.bots import book, search
from game.games.arti_eksi.bots.relabelling import Relabelling
from game.games.arti_eksi.bots.tables import tables_for
from game.games.arti_eksi.rules.clue import Line
from game.games.arti_eksi.rules.codes import Codes, Numbers

OPENING = "1234567890"
WORD_OPENINGS = 12


def advise(codes: Codes, lines: Sequence[Line]) -> Thinking[str | None]:
    """Always the same guess for the same lines, or None if no secret fits them."""
    return _guess(codes, lines, Stream("master"))


def play(codes: Codes, lines: Sequence[Line], stream: Stream) -> Thinking[str | None]:
    """The same strategy, varied by the stream so that no secret is hard for it in every game."""
    if isinstance(codes, Numbers):
        disguise = Relabelling.draw(codes.length, stream.fork("relabelling"))
        guess = yield from advise(codes, [Line(disguise.undo(line.guess), line.clue) for line in lines])
        return guess and disguise.apply(guess)
    stream = stream.fork("master", len(lines))
    tables = yield from tables_for(codes)
    if lines or tables.secrets.size <= search.FIRST_SAMPLE:
        return (yield from _guess(codes, lines, stream))
    openings = yield from search.finalists(tables, tables.secrets, stream)
    return stream.choice(tables.space.decode(openings[:, :WORD_OPENINGS]))


def _guess(codes: Codes, lines: Sequence[Line], stream: Stream) -> Thinking[str | None]:
    if codes == Numbers(book.LENGTH) and (prepared := book.next_guess(lines)):
        return prepared
    if isinstance(codes, Numbers) and not lines:
        return OPENING[: codes.length]
    tables = yield from tables_for(codes)
    pool = yield from tables.possible(lines)
    return (yield from search.best_guess(tables, pool, stream)) if pool.size else None
