"""`solve arti-eksi`: a game so far in, the master's next guess and the secrets left out."""

import argparse
import re

from game.console import flags, lines
from game.core.errors import Illegal
from game.core.language import set_language
from game.core.mode import run_to_end
from game.games.arti_eksi.bots import guessers, master
from game.games.arti_eksi.content import variant
from game.games.arti_eksi.mode import DUEL
from game.games.arti_eksi.rules.clue import Line, read_clue
from game.games.arti_eksi.rules.codes import Codes
from game.games.arti_eksi.rules.spelling import written

_ENTRY = re.compile(r"([^ +\-−–—]*) ?(.*)")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.description = (
        "Reads lines such as '1234 +0 -1, 5678 +1 -0', or 'start', and prints the master's next guess "
        "and the number of secrets still possible."
    )
    flags.add_flags(parser, DUEL.flags())


def run(arguments: argparse.Namespace) -> None:
    options = flags.read_flags(arguments, DUEL.defaults, DUEL.read_flag)
    options.check_length()
    codes = variant.codes_for(options)
    set_language("en")  # scripts read the replies
    lines.serve(lambda line: solve(codes, line))


def solve(codes: Codes, text: str) -> str:
    sheet = [] if text.lower() == "start" else _read_sheet(codes, text)
    guess = run_to_end(master.advise(codes, sheet))
    if guess is None:
        raise Illegal(f"no secret fits these clues, from guess {_first_misfit(codes, sheet)} on")
    return f"{written(guess)} {run_to_end(guessers.count_possible(codes, sheet))}"


def _read_sheet(codes: Codes, text: str) -> list[Line]:
    entries = [entry.strip() for entry in re.split("[,;]", text) if entry.strip()]
    if not entries:
        raise Illegal("a line is 'start', or guesses and their clues with commas between")
    sheet = []
    for number, entry in enumerate(entries, 1):
        guess, clue = _ENTRY.findall(entry)[0]
        try:
            sheet.append(Line(codes.read(guess), read_clue(clue)))
        except Illegal as reason:
            raise Illegal(f"{reason} (guess {number})") from None
    return sheet


def _first_misfit(codes: Codes, sheet: list[Line]) -> int:
    counts = range(1, len(sheet) + 1)
    return next(count for count in counts if not run_to_end(guessers.count_possible(codes, sheet[:count])))
