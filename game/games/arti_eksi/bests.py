"""A codebreaker's lines on their page."""

from collections import Counter
from collections.abc import Iterator

from game.core.challenge import Best
from game.core.language import _
from game.core.record import PlayerData
from game.games.arti_eksi.mode import SOLO
from game.games.arti_eksi.rules.solo import SoloSummary


def bests(player_data: PlayerData, name: str) -> Iterator[Best]:
    found, days = Counter[int](), set[str]()  # how many codes took each number of guesses
    for games in player_data.summaries(SOLO.name, SoloSummary):
        game = games.summary
        if games.names[0] == name and game.day not in days:
            days.update(filter(None, [game.day]))  # a day's secret is known after the first try
            if game.found and not game.raced:
                found[game.guesses] += 1 if game.day else games.count
    if found:
        mean = sum(guesses * count for guesses, count in found.items()) / found.total()
        yield Best(_("Codes found"), str(found.total()), "check")
        yield Best(_("Fewest guesses"), str(min(found)), "trophy")
        yield Best(_("Average guesses"), f"{mean:.1f}", "scales")
