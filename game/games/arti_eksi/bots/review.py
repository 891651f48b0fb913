"""A game looked at again, guess by guess: what was skill and what was luck."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from game.core.chance import Stream
from game.core.mode import Thinking
from game.games.arti_eksi.rules.clue import Clue, Line
from game.games.arti_eksi.rules.codes import Codes

DOUBT_STEPS_A_BIT = 64  # how finely a game's luck tells one clue from another
FEW = 10  # so many possible secrets are listed
_FEW_SYMBOLS = 40  # and fewer long ones, so that they fit on a line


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
    doubt: int  # left after the clue that came, in steps
    doubts: Mapping[int, int]  # each doubt that the guess could have left, and for how many secrets
    secrets: tuple[str, ...] = ()  # those that were possible before the guess, once they are few


def steps(codes: Codes, lines: Sequence[Line]) -> Iterator[Step | None]:
    """A step for each line, up to the win or the first clue that no secret fits. None marks a pause."""
    sheet = tuple(lines)
    for count, line in enumerate(sheet):
        step = yield from _step(codes, sheet[:count], line)
        if step is None:
            return
        yield step
        if line.clue.plus == codes.length:
            return


def overall(game: Sequence[Step]) -> tuple[int, int]:
    """The mean skill, and the luck of all the clues together."""
    skills = [step.skill for step in game] or [100]
    return _rounded(sum(skills), len(skills)), _total_luck(game)


def _total_luck(game: Sequence[Step]) -> int:
    """The percentage of games, drawing each step's clue again, that would have left more doubt in total.

    A mean of the steps' percentages would count a 1-in-1,260 hit for no more than a 1-in-100 one, and
    let one poor clue cancel it.
    """
    import numpy as np

    chances, total = np.ones(1), 0  # the chance of each total of doubt, and the total that came
    for step in game:
        least = min(step.doubts)
        weights = np.bincount([doubt - least for doubt in step.doubts], list(step.doubts.values()))
        chances = np.convolve(chances, weights / step.before)
        total += step.doubt - least
    return round(100 * float(chances[total + 1 :].sum() + chances[total] / 2))


def _step(codes: Codes, earlier: Sequence[Line], line: Line) -> Thinking[Step | None]:
    # These load numpy.
    from game.games.arti_eksi.bots.doubt import BIT, doubt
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
    won = line.clue.plus == codes.length
    if won:
        worse, same = pool.size - 1, 1
    else:
        worse, same = int(others[others > after].sum()), int(others[others == after].sum())
    sizes = others[others > 0]
    left = dict(zip(sizes.tolist(), (doubt(sizes) // sizes * DOUBT_STEPS_A_BIT // BIT).tolist(), strict=True))
    doubts = Counter({0: 1} if could_win else {})
    for size in sizes.tolist():
        doubts[left[size]] += size
    listed = pool.size <= min(FEW, _FEW_SYMBOLS // codes.length)
    few = pool.space.decode((yield from pool.sample(FEW, Stream()))) if listed else []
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
        doubt=0 if won else left[after],
        doubts=doubts,
        secrets=tuple(sorted(few)),
    )


def _rounded(total: int, count: int) -> int:
    return (2 * total + count) // (2 * count)
