"""Each category's medals, set from the bots' times."""

from functools import cache
from statistics import median
from typing import NamedTuple

from game.core.chance import Stream
from game.core.language import N_
from game.core.match import MS, BotLevel
from game.games.obake.bots import PROFILES, respond
from game.games.obake.content import mix
from game.games.obake.rules.category import Category
from game.games.obake.rules.laps import PENALTY_MS

_CARDS_PLAYED = 600  # by each bot, in whole runs
_GHOST_SHARE = 0.75  # of the gold medal's time


class Medal(NamedTuple):
    title: str  # marked with N_
    colour: str
    time_ms: int  # a run as quick as this earns it


@cache
def medals(category: Category) -> tuple[Medal, ...]:
    """The slowest first. They are the same on every computer."""
    easy, normal, hard = (_usual_time(category, level) for level in ("easy", "normal", "hard"))
    return (
        Medal(N_("Bronze medal"), "#e0a271", _rounded(easy)),
        Medal(N_("Silver medal"), "#d9dcf2", _rounded(normal)),
        Medal(N_("Gold medal"), "#ffc857", _rounded(hard)),
        Medal(N_("Ghost medal"), "#7fe9ff", _rounded(hard * _GHOST_SHARE)),
    )


def earned(category: Category, time_ms: int | None) -> Medal | None:
    return next((each for each in reversed(medals(category)) if time_ms and time_ms <= each.time_ms), None)


def next_after(category: Category, time_ms: int | None) -> Medal | None:
    return next((each for each in medals(category) if time_ms is None or time_ms > each.time_ms), None)


def _usual_time(category: Category, level: BotLevel) -> float:
    """The median of the bot's runs. One deal will do, since a bot's time depends only on the kinds."""
    referee, stream = category.referee, Stream("medals", category, level)
    cards, _spares = mix.deal(referee, [mix.mix(referee, size) for size in category.sizes], stream)
    answers = [referee.judge(card).answer for card in cards]
    times = []
    for _run in range(_CARDS_PLAYED // category.cards):
        time_ns = 0
        for card, answer in zip(cards, answers, strict=True):
            while (response := respond(PROFILES[level], referee, card, stream)).answer != answer:
                time_ns += response.reaction_ns + PENALTY_MS * MS
            time_ns += response.reaction_ns
        times.append(time_ns / MS)
    return median(times)


def _rounded(time_ms: float) -> int:
    return 100 * round(time_ms / 100)
