"""`deal algoritmi`: prints cards as JSON, one a line."""

import argparse
import json
from dataclasses import replace

from game.console import flags
from game.core.chance import Stream
from game.core.language import _
from game.games.algoritmi.content import deck
from game.games.algoritmi.content.card_json import card_from_json, card_json
from game.games.algoritmi.content.fresh import fresh
from game.games.algoritmi.mode import PUZZLE
from game.games.algoritmi.rules import blocks
from game.games.algoritmi.rules.card import Card


def configure(parser: argparse.ArgumentParser) -> None:
    flags.add_flags(parser, PUZZLE)  # its one flag is --card
    flags.add_seed(parser, "print a fresh instance of each card's rule")


def run(arguments: argparse.Namespace) -> None:
    for card in _cards(arguments):
        if arguments.seed is not None:
            card = fresh(card, Stream(arguments.seed, "deal", card.rule or card.blocks))
        print(json.dumps(card_json(_translated(card)), ensure_ascii=False))


def _cards(arguments: argparse.Namespace) -> list[Card]:
    # A seed gives the same cards whatever is in the data folder.
    shelf = arguments.store if arguments.seed is None else None
    given = flags.read_flags(arguments, PUZZLE).get("card")
    if given is not None:
        return [deck.numbered(given, shelf) if isinstance(given, int) else card_from_json(given)]
    return [*deck.printed(arguments.store.warn), *(deck.own(shelf).values() if shelf else ())]


def _translated(card: Card) -> Card:
    return replace(
        card,
        name=_(card.name),
        story=card.story and _(card.story),
        note=card.note and _(card.note),
        explanation=blocks.explanation(card),
    )
