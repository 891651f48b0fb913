"""A game looked at again, guess by guess: what was skill and what was luck."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from game.core.mode import Thinking
from game.games.arti_eksi.rules.clue import Clue, Line
from game.games.arti_eksi.rules.codes import Codes

AVERAGE_LUCK = 50


@dataclass(frozen=True)
class Step:
    guess: str
    clue: Clue
    before: int  # secrets possible
    after: int  # 1 on the winning line
    could_win: bool
    master: str  # its choice in the same position
    expected: float  # what `after` is on average for this guess
    master_expected: float
    skill: int  # the doubt that the guess removes on average, in percent of the master's, 100 at most
    luck: int  # the percentage of secrets whose clue would have left more to do, with equals counted half


def review(codes: Codes, lines: Sequence[Line]) -> Thinking[list[Step]]:
    """A step for each line, up to the win or to the first clue that no secret fits."""
    found = []
    for step in steps(codes, lines):
        if step:
            found.append(step)
        yield
    return found


def steps(codes: Codes, lines: Sequence[Line]) -> Iterator[Step | None]:
    """The review's steps as they become known, with None at each pause between."""
    sheet = tuple(lines)
    for count, line in enumerate(sheet):
        step = yield from _step(codes, sheet[:count], line)
        if step is None:
            return
        yield step
        if line.clue.plus == codes.length:
            return


def overall(game: Sequence[Step]) -> tuple[int, int]:
    """The mean skill, and the mean luck of the guesses made while more than one secret was possible."""
    skills = [step.skill for step in game] or [100]
    lucks = [step.luck for step in game if step.before > 1] or [AVERAGE_LUCK]
    return _rounded(sum(skills), len(skills)), _rounded(sum(lucks), len(lucks))


def _step(codes: Codes, earlier: Sequence[Line], line: Line) -> Thinking[Step | None]:
    # These load numpy.
    from game.games.arti_eksi.bots.doubt import doubt
    from game.games.arti_eksi.bots.master import advise
    from game.games.arti_eksi.bots.tables import tables_for

    tables = yield from tables_for(codes)
    pool = yield from tables.possible(earlier)
    choice = yield from advise(codes, earlier)
    after = (yield from tables.possible([*earlier, line])).size
    if choice is None or not after:
        return None
    mine, masters = (yield from pool.parts(line.guess)), (yield from pool.parts(choice))
    gain, master_gain = (int(doubt(pool.size) - doubt(parts[:-1]).sum()) for parts in (mine, masters))
    could_win, others = bool(mine[-1]), mine[:-1]
    if line.clue.plus == codes.length:
        worse, same = pool.size - 1, 1
    else:
        worse, same = int(others[others > after].sum()), int(others[others == after].sum())
    return Step(
        guess=line.guess,
        clue=line.clue,
        before=pool.size,
        after=after,
        could_win=could_win,
        master=choice,
        expected=int(mine @ mine) / pool.size,
        master_expected=int(masters @ masters) / pool.size,
        skill=100 if gain >= master_gain else min(99, _rounded(100 * gain, master_gain)),
        luck=_rounded(100 * (2 * worse + same), 2 * pool.size),
    )


def _rounded(total: int, count: int) -> int:
    return (2 * total + count) // (2 * count)
