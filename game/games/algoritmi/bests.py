"""A solver's lines on their page."""

from collections.abc import Iterator

from game.core.challenge import Best
from game.core.language import _
from game.core.record import PlayerData
from game.games.algoritmi.content import ladder, progress


def bests(player_data: PlayerData, name: str) -> Iterator[Best]:
    pages = progress.book(player_data, name)
    if any(page.tried for page in pages):
        stars = sum(page.stars for page in pages)
        yield Best(_("Puzzle book"), f"{stars}/{progress.MOST_STARS * len(pages)}", "star")
    if levels := ladder.climbed(player_data, name).values():
        yield Best(_("The lab"), str(sum(level.stars for level in levels)), "star")
        yield Best(_("Levels solved"), str(sum(level.solved for level in levels)), "flask")
