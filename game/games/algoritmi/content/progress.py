"""What the records tell: who has met which card, and the puzzle book's stars."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game.core.record import PlayerData
from game.games.algoritmi.content import deck
from game.games.algoritmi.rules.card import DIFFICULTIES, Card
from game.games.algoritmi.rules.summary import AlgoritmiSummary

GAME = "algoritmi"
PUZZLE = "puzzle"
MOST_STARS = 3


class Meeting(NamedTuple):
    ended_at: float
    name: str
    key: str
    tests: int
    solved: int | None


class Page(NamedTuple):
    """A card of the puzzle book, for one player."""

    card: Card
    tried: bool
    solved: bool
    stars: int


def stars(solved: int | None, tests: int) -> int:
    """One for each right answer that ends the card. Nobody can know the first test, so it is never needed."""
    if solved is None:
        return 0
    return MOST_STARS if solved <= 2 else min(MOST_STARS, tests - solved + 1)


def same_name(first: str | None, second: str) -> bool:
    return first is not None and first.strip().casefold() == second.strip().casefold()


def meetings(player_data: PlayerData, names: Iterable[str]) -> list[Meeting]:
    """Each time that one of these people saw a card answered, oldest first. Abandoned games count."""
    wanted = list(names)
    found = (each for each in _meetings(player_data) if any(same_name(each.name, name) for name in wanted))
    return sorted(found, key=lambda each: each.ended_at) if wanted else []


def times_met(player_data: PlayerData, names: Iterable[str]) -> Counter[str]:
    """For each card's key, the number of games in which any of these people met it."""
    return Counter(key for _time, key in {(each.ended_at, each.key) for each in meetings(player_data, names)})


def book_order() -> list[Card]:
    return sorted(deck.printed(), key=lambda card: DIFFICULTIES.index(card.difficulty))


def book(player_data: PlayerData, name: str) -> list[Page]:
    attempts: dict[str, list[Meeting]] = {}
    for each in meetings(player_data, [name]):
        attempts.setdefault(each.key, []).append(each)
    pages = []
    for card in book_order():
        tries = attempts.get(deck.key_of(card), [])
        earned = stars(tries[0].solved, tries[0].tests) if tries else 0
        pages.append(Page(card, bool(tries), any(each.solved for each in tries), earned))
    return pages


def next_page(pages: list[Page]) -> Page:
    """The first card not yet tried, else the first not yet solved."""
    return min(pages, key=lambda page: (page.tried, page.solved))


def _meetings(player_data: PlayerData) -> Iterator[Meeting]:
    for game in (GAME, PUZZLE):
        for record in player_data.history(game, attempts=True):
            summary = record.summary_as(AlgoritmiSummary)
            if summary is None:
                continue
            for card in summary.cards:
                for seat, (name, solved) in enumerate(zip(record.names, card.solved, strict=False)):
                    if card.key and seat in summary.people:
                        yield Meeting(record.ended_at, name, card.key, card.tests, solved)
