"""The computer's own lines in a code race. It knows the secret, and lets it out at an even pace."""

from collections.abc import Sequence

import numpy as np

from game.core.chance import Stream
from game.core.mode import Thinking
from game.games.arti_eksi.bots.doubt import batches, bits
from game.games.arti_eksi.bots.tables import Tables
from game.games.arti_eksi.rules.clue import Line, clue_for

TRIED = 150  # of the possible secrets, and as many of all guesses
SAMPLE = 2000


def planned_lines(length: int) -> int:
    """After about this many lines only the secret fits."""
    return length + 3


def house_guess(tables: Tables, lines: Sequence[Line], secret: str, stream: Stream) -> Thinking[str | None]:
    space = tables.space
    pool = yield from tables.possible(lines)
    taken = {secret, *(line.guess for line in lines)}
    codes = space.decode((yield from tables.guesses.sample(TRIED + len(taken), stream)))
    if pool.size:
        codes += space.decode((yield from pool.sample(TRIED, stream)))
    codes = stream.shuffled(code for code in codes if code not in taken)
    if not codes:
        return None
    if pool.size <= 1:
        # The sheet already settles it, but nobody has seen how: a near miss helps the most.
        return (yield from _nearest(codes, secret))
    secrets = yield from pool.sample(SAMPLE, stream)
    counts = []
    for batch in batches(space, space.encode(codes), secrets):
        counts.append((space.clues(batch, secrets) == space.clues(batch, space.encode([secret]))).sum(axis=1))
        yield
    left = np.concatenate(counts)
    told = bits(secrets.shape[1]) - bits(left)
    share = bits(pool.size) // max(1, planned_lines(space.length) - len(lines))
    miss = np.where(told > 0, np.abs(told - share), np.iinfo(np.int64).max)
    return codes[int(miss.argmin())]


def _nearest(codes: list[str], secret: str) -> Thinking[str]:
    closeness = {}
    for count, code in enumerate(codes):
        closeness[code] = clue_for(secret, code).closeness[0]
        if count % 100 == 0:
            yield
    return max(closeness, key=closeness.__getitem__)
