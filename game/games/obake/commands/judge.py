"""`judge obake`: a card in, its answer out."""

import argparse

from game.console import flags, lines
from game.core.options import flags_of
from game.games.obake.rules.options import DeckOptions


def configure(parser: argparse.ArgumentParser) -> None:
    parser.description = "Reads cards such as 'white ghost, grey brush', and prints each one's answer."
    flags.add_flags(parser, flags_of(DeckOptions()))


def run(arguments: argparse.Namespace) -> None:
    referee = flags.read_flags(arguments, DeckOptions()).referee
    lines.serve(lambda line: str(referee.judge(referee.read(line)).answer))
