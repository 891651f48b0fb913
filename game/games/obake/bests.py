"""A runner's lines on their page."""

from collections.abc import Iterator

from game.core.challenge import Best
from game.games.obake.content import run_words
from game.games.obake.rules.category import TIMED
from game.games.obake.runs import medals
from game.games.obake.runs.history import RunHistory, played_boards
from game.storage.store import Store


def bests(store: Store, name: str) -> Iterator[Best]:
    """The personal best in each category with its medal, the last played first."""
    for runner, board in played_boards(store.records):
        if (
            runner == name
            and board.run == TIMED
            and (best := RunHistory.open(store.records, name, board).best)
        ):
            medal = medals.earned(board.category, best.time_ms)
            icon = ("medal", medal.colour) if medal else ("stopwatch", "")
            yield Best(run_words.category_title(board.category), run_words.time_text(best.time_ms), *icon)
