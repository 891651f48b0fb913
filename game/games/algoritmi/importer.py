"""Card files that players bring. Every Tiled map that no other game claims comes here."""

from collections.abc import Iterable
from pathlib import Path

from game.core.game import MatchPlan
from game.core.language import _
from game.core.mode import run_to_end
from game.core.record import PlayerData
from game.games.algoritmi.content import card_file, deck
from game.games.algoritmi.mode import PUZZLE
from game.games.algoritmi.rules.card import Card
from game.games.algoritmi.rules.options import AlgoritmiOptions
from game.games.algoritmi.workshop import library
from game.storage import tiled


def describe_card(path: Path) -> str:
    from game.games.algoritmi.content import fairness  # slow to import

    card = _read(path)
    verdict = run_to_end(fairness.judge(card))
    return f'Algoritmi card {card.number}, "{card.name}", {len(card.pairs)} tests. {verdict.message}'


def load_cards(_path: Path, player_data: PlayerData) -> Iterable[float]:
    """A dropped card is compared with those that the player has."""
    return deck.own_folder(player_data).load(player_data.warn)


def import_card(path: Path, player_data: PlayerData) -> str:
    return library.adopt(_read(path), player_data)


def play_card(path: Path) -> MatchPlan[AlgoritmiOptions]:
    return PUZZLE.plan_for(_read(path))


def _read(path: Path) -> Card:
    level = tiled.load(path)
    if not card_file.is_card(level):
        fault = _(
            "this is not a card or a table. A card's map property kind is {kind}; "
            "start from the template {template}"
        )
        raise level.refusal(fault.format(kind=card_file.KIND, template=card_file.TEMPLATE))
    return card_file.card_from(level)
