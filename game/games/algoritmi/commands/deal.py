"""`deal algoritmi`: prints cards as JSON, one a line."""

import argparse
import json
from dataclasses import replace

from game.console import flags
from game.core.chance import Stream
from game.core.codec import encode
from game.core.language import _
from game.games.algoritmi.content import deck
from game.games.algoritmi.content.explanations import explanation
from game.games.algoritmi.content.fresh import fresh
from game.games.algoritmi.mode import PUZZLE
from game.games.algoritmi.rules.card import Card
from game.games.algoritmi.rules.stored_card import StoredCard


def configure(parser: argparse.ArgumentParser) -> None:
    flags.add_flags(parser, PUZZLE.flags())  # its one flag is --card
    flags.add_seed(parser, "print a fresh instance of each card's rule")


def run(arguments: argparse.Namespace) -> None:
    for card in _cards(arguments):
        if arguments.seed is not None:
            card = fresh(card, Stream(arguments.seed, "deal", card.rule or card.blocks))
        print(json.dumps(encode(StoredCard.of(_translated(card))), ensure_ascii=False))


def _cards(arguments: argparse.Namespace) -> list[Card]:
    # A seed gives the same cards whatever is in the data folder.
    player_data = arguments.store if arguments.seed is None else None
    given = flags.read_flags(arguments, PUZZLE.defaults, PUZZLE.read_flag).card
    if given is not None:
        return [deck.chosen(given, player_data)]
    return [*deck.printed(arguments.store.warn), *(deck.own(player_data).values() if player_data else ())]


def _translated(card: Card) -> Card:
    return replace(
        card,
        name=_(card.name),
        story=card.story and _(card.story),
        note=card.note and _(card.note),
        explanation=explanation(card),
    )
