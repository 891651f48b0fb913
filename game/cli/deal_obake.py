"""`deal obake`: the deck that `play obake` would use."""

import argparse

from game.cli import flags
from game.core.chance import fresh_seed
from game.obake import dealer
from game.obake.mode import MODE
from game.obake.options import CARDS_FLAG, DECK_FLAG, RULES_FLAG, card_count, referee_for


def configure(parser: argparse.ArgumentParser) -> None:
    parser.description = "Prints the deck that 'play obake' would use, one card a line."
    for flag in (DECK_FLAG, RULES_FLAG, CARDS_FLAG):
        parser.add_argument(f"--{flag.name}", metavar=flag.metavar, help=flag.help)
    parser.add_argument(
        "--seed",
        type=flags.seed,
        default=argparse.SUPPRESS,
        metavar="N",
        help="deal the same deck every time",
    )


def run(arguments: argparse.Namespace) -> None:
    options = flags.read_flags(arguments, MODE)
    seed = fresh_seed() if arguments.seed is None else arguments.seed
    cards, _spares = dealer.deal(referee_for(options), card_count(options), seed)
    print(*cards, sep="\n")
