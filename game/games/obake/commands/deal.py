"""`deal obake`: the deck that `play obake` would use."""

import argparse

from game.console import flags
from game.core.chance import seed_or_fresh
from game.core.options import flags_of
from game.games.obake.content import dealer
from game.games.obake.rules.options import DealOptions


def configure(parser: argparse.ArgumentParser) -> None:
    parser.description = "Prints the deck that 'play obake' would use, one card a line."
    flags.add_flags(parser, flags_of(DealOptions()))
    flags.add_seed(parser, "deal the same deck every time")


def run(arguments: argparse.Namespace) -> None:
    options = flags.read_flags(arguments, DealOptions())
    seed = seed_or_fresh(arguments.seed)
    cards, _spares = dealer.deal(options.referee, options.card_count, seed)
    print(*cards, sep="\n")
