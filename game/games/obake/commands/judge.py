"""`judge obake`: a card in, its answer out."""

import argparse

from game.console import flags, lines
from game.games.obake.mode import MODE
from game.games.obake.rules.options import DECK_FLAG, RULES_FLAG, referee_for


def configure(parser: argparse.ArgumentParser) -> None:
    parser.description = "Reads cards such as 'white ghost, grey brush', and prints each one's answer."
    for flag in (DECK_FLAG, RULES_FLAG):
        flags.add_flag(parser, flag)


def run(arguments: argparse.Namespace) -> None:
    referee = referee_for(flags.read_flags(arguments, MODE))
    lines.serve(lambda line: str(referee.judge(referee.read(line)).answer))
