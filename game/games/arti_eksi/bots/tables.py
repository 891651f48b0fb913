"""All the secrets and guesses of the variant in play, and the secrets that fit a sheet."""

from collections.abc import Sequence

from game.core.mode import Thinking
from game.games.arti_eksi.bots.pool import Pool
from game.games.arti_eksi.bots.spaces import NumberSpace, WordSpace
from game.games.arti_eksi.rules.clue import Line
from game.games.arti_eksi.rules.codes import Codes, Numbers

_SHEETS_KEPT = 4  # two bots, each with a sheet and the part of it that it remembers


class Tables:
    def __init__(self, codes: Codes, secrets: Pool, guesses: Pool) -> None:
        self.codes = codes
        self.space = secrets.space
        self.secrets = secrets
        self.guesses = guesses
        self._recent: dict[tuple[Line, ...], Pool] = {}

    def possible(self, lines: Sequence[Line]) -> Thinking[Pool]:
        """The secrets that fit every line. A sheet that has only grown is taken up where it was left."""
        sheet = tuple(dict.fromkeys(lines))
        known = max((old for old in self._recent if old == sheet[: len(old)]), key=len, default=())
        pool = self._recent.pop(known, self.secrets)
        for line in sheet[len(known) :]:
            pool = yield from pool.fitting(line)
        self._recent[sheet] = pool
        if len(self._recent) > _SHEETS_KEPT:
            del self._recent[next(iter(self._recent))]
        return pool


_latest: list[Tables] = []  # one at most: ten digits take 40 MB


def tables_for(codes: Codes) -> Thinking[Tables]:
    if _latest and _same(_latest[0].codes, codes):
        return _latest[0]
    _latest.clear()
    if isinstance(codes, Numbers):
        numbers = NumberSpace(codes.length)
        secrets = guesses = yield from Pool.gather(numbers, numbers.blocks())
    else:
        words = WordSpace(codes.length)
        secrets = guesses = yield from Pool.gather(words, words.blocks(codes.secrets))
        if len(codes.guesses) > len(codes.secrets):
            guesses = yield from Pool.gather(words, words.blocks(codes.guesses))
    _latest[:] = [Tables(codes, secrets, guesses)]
    return _latest[0]


def _same(one: Codes, other: Codes) -> bool:
    # Comparing two lists of millions of words would stall a frame.
    return one is other or (isinstance(one, Numbers) and one == other)
