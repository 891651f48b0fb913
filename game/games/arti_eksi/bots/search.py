"""Finds a strong guess in any position. The constants below bound the work, whatever the variant."""

import numpy as np

from game.core.chance import Stream
from game.core.mode import Thinking
from game.games.arti_eksi.bots import playouts
from game.games.arti_eksi.bots.doubt import LARGEST_SAMPLE, ranked
from game.games.arti_eksi.bots.pool import Pool
from game.games.arti_eksi.bots.spaces import Columns, Space
from game.games.arti_eksi.bots.tables import Tables

POSSIBLE_TRIED = 2500  # guesses that may win
OTHERS_TRIED = 7000  # enough for every word of the lists that ship
FIRST_SAMPLE = 400  # the secrets that all of those are tried on
FINALISTS = 600  # go on to the largest sample
CLIMBS = 4
CLIMBERS = 10


def best_guess(tables: Tables, pool: Pool, stream: Stream) -> Thinking[str]:
    """A guess that wins or narrows `pool`, which must not be empty."""
    space = tables.space
    if pool.size <= 2:
        return space.decode((yield from pool.sample(1, stream)))[0]
    guesses = yield from finalists(tables, pool, stream)
    if pool.size <= playouts.LARGEST_POOL:
        secrets = yield from pool.sample(pool.size, stream)
        guesses = yield from playouts.best(space, guesses, secrets)
    return space.decode(guesses[:, :1])[0]


def finalists(tables: Tables, pool: Pool, stream: Stream) -> Thinking[Columns]:
    """Good guesses by the doubt that they leave, best first."""
    space = tables.space
    possible = yield from pool.sample(POSSIBLE_TRIED, stream)
    others = yield from tables.guesses.sample(OTHERS_TRIED, stream)
    # Possible secrets stand first and ranking is stable, so a guess that tells nothing never leads.
    guesses = np.hstack([np.roll(possible, stream.below(possible.shape[1]), axis=1), others])
    secrets = yield from pool.sample(FIRST_SAMPLE, stream)
    guesses = (yield from ranked(space, guesses, secrets))[:, :FINALISTS]
    if pool.size > FIRST_SAMPLE:
        secrets = yield from pool.sample(LARGEST_SAMPLE, stream)
        guesses = yield from ranked(space, guesses, secrets)
    if tables.guesses.size > OTHERS_TRIED:
        guesses = yield from _climb(space, guesses, secrets)
    return guesses


def _climb(space: Space, guesses: Columns, secrets: Columns) -> Thinking[Columns]:
    """Where only a few of all guesses were tried, small changes to the best often beat them."""
    leaders = guesses
    for _ in range(CLIMBS):
        codes = space.decode(leaders[:, :CLIMBERS])
        nearby = dict.fromkeys(codes + [other for code in codes for other in space.neighbours(code)])
        yield
        leaders = yield from ranked(space, space.encode(list(nearby)), secrets)
    return np.hstack([leaders[:, :CLIMBERS], guesses])
