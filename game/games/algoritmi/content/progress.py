"""What the records tell: who has met which card, and the puzzle book's stars."""

from collections import Counter
from collections.abc import Iterable, Iterator
from operator import attrgetter
from typing import NamedTuple

from game.core.record import PlayerData
from game.games.algoritmi.content import deck
from game.games.algoritmi.rules.card import DIFFICULTIES, Card
from game.games.algoritmi.rules.summary import AlgoritmiSummary

GAME = "algoritmi"
PUZZLE = "puzzle"
MOST_STARS = 3


class Meeting(NamedTuple):
    """A card that one of the people saw answered, in as many games that went just the same."""

    key: str
    tests: int
    solved: int | None
    games: int
    paused: bool


class Page(NamedTuple):
    """A card of the puzzle book, for one player."""

    card: Card
    tried: bool
    solved: bool
    stars: int
    begun: bool  # it was left, and will go on from there


def stars(solved: int | None, tests: int) -> int:
    """One for each right answer that ends the card. Nobody can know the first test, so it is never needed."""
    if solved is None:
        return 0
    return MOST_STARS if solved <= 2 else min(MOST_STARS, tests - solved + 1)


def name_key(name: str) -> str:
    return name.strip().casefold()


def same_name(first: str | None, second: str) -> bool:
    return first is not None and name_key(first) == name_key(second)


def meetings(player_data: PlayerData, names: Iterable[str]) -> Iterator[Meeting]:
    """The cards that these people have met, first meetings first. Abandoned games count."""
    wanted = set(map(name_key, names))
    alike = [
        each for game in (GAME, PUZZLE) if wanted for each in player_data.summaries(game, AlgoritmiSummary)
    ]
    for games in sorted(alike, key=attrgetter("first_at")):
        seats = (seat for seat, name in enumerate(games.names) if name_key(name) in wanted)
        seat = next((seat for seat in seats if seat in games.summary.people), None)
        for card in games.summary.cards:
            if card.key and seat is not None and seat < len(card.solved):
                yield Meeting(card.key, card.tests, card.solved[seat], games.count, card.paused)


def times_met(player_data: PlayerData, names: Iterable[str]) -> Counter[str]:
    """For each card's key, the number of games in which any of these people met it."""
    met = Counter[str]()
    for each in meetings(player_data, names):
        met[each.key] += each.games
    return met


def book_order() -> list[Card]:
    return sorted(deck.printed(), key=lambda card: DIFFICULTIES.index(card.difficulty))


def book(player_data: PlayerData, name: str) -> list[Page]:
    attempts: dict[str, list[Meeting]] = {}
    for each in meetings(player_data, [name]):
        attempts.setdefault(each.key, []).append(each)
    pages = []
    for card in book_order():
        met = attempts.get(deck.key_of(card), [])
        tries = [each for each in met if not each.paused]
        earned = stars(tries[0].solved, tries[0].tests) if tries else 0
        pages.append(Page(card, bool(tries), any(each.solved for each in tries), earned, tries != met))
    return pages


def next_page(pages: list[Page]) -> Page:
    """The first card that was left, else the first not yet tried, else the first not yet solved."""
    return min(pages, key=lambda page: (not page.begun, page.tried, page.solved))
