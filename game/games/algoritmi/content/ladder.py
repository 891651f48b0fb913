"""The lab's levels: the ladder of sixty, the endless ones above it, and each day's. Also a player's stars."""

from collections.abc import Iterator
from datetime import date
from functools import cache
from itertools import count

import msgspec

from game.core.chance import Stream
from game.core.mode import Thinking, run_to_end
from game.core.paths import LEVELS
from game.core.record import PlayerData
from game.games.algoritmi.content.progress import same_name
from game.games.algoritmi.rules.blocks import Block, variants
from game.games.algoritmi.rules.lab.level import Level
from game.games.algoritmi.rules.lab.recipes import STARTS
from game.games.algoritmi.rules.lab.types import LabOptions, LabSummary

LAB = "lab"
FILE = LEVELS / "lab" / "ladder.json"  # tools/make_ladder.py writes it

_invented: dict[LabOptions, Level] = {}


class Ladder(msgspec.Struct):
    version: int
    levels: tuple[Level, ...]


@cache
def levels() -> tuple[Level, ...]:
    return msgspec.json.decode(FILE.read_bytes(), type=Ladder).levels


def _start(place: int, stream: Stream) -> Block:
    """The kinds take turns, so that two in a row never read the test in the same way."""
    kinds = list(dict.fromkeys(block.kind for block in STARTS))
    return stream.choice(variants(kinds[place % len(kinds)]))


def find_level(options: LabOptions) -> Thinking[Level]:
    """The level or day that the options name. It is the same for everyone."""
    if options.level and options.level <= len(levels()):
        return levels()[options.level - 1]
    if options not in _invented:
        from game.games.algoritmi.content.lab_levels import invent  # slow to import

        stream = Stream(LAB, options.day or options.level)
        place = options.level or date.fromisoformat(options.day or "").toordinal()
        steps = 0 if options.day else 1
        _invented[options] = yield from invent(stream, _start(place, stream), steps, options.level or 0)
    return _invented[options]


def level(number: int) -> Level:
    return run_to_end(find_level(LabOptions(level=number)))


def results(player_data: PlayerData, name: str) -> Iterator[LabSummary]:
    """One player's finished levels and days, first tries first."""
    alike = player_data.summaries(LAB, LabSummary)
    return (each.summary for each in alike if same_name(each.names[0], name) and not each.summary.raced)


def climbed(player_data: PlayerData, name: str) -> dict[int, LabSummary]:
    """The first try at each level that the player has finished."""
    return {each.level: each for each in reversed(list(results(player_data, name))) if each.level}


def next_level(player_data: PlayerData, name: str, after: int = 0) -> int:
    done = climbed(player_data, name)
    return next(number for number in count(after + 1) if number not in done)
