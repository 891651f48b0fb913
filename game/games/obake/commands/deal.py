"""`deal obake`: the deck that `play obake` would use."""

import argparse

from game.console import flags
from game.core.chance import seed_or_fresh
from game.games.obake.content import dealer
from game.games.obake.mode import MODE
from game.games.obake.rules.options import CARDS_FLAG, DECK_FLAG, RULES_FLAG, card_count, referee_for


def configure(parser: argparse.ArgumentParser) -> None:
    parser.description = "Prints the deck that 'play obake' would use, one card a line."
    for flag in (DECK_FLAG, RULES_FLAG, CARDS_FLAG):
        flags.add_flag(parser, flag)
    flags.add_seed(parser, "deal the same deck every time")


def run(arguments: argparse.Namespace) -> None:
    options = flags.read_flags(arguments, MODE)
    seed = seed_or_fresh(arguments.seed)
    cards, _spares = dealer.deal(referee_for(options), card_count(options), seed)
    print(*cards, sep="\n")
