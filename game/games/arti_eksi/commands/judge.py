"""`judge arti-eksi`: a secret and a guess in, their clue out."""

import argparse

from game.console import flags, lines
from game.core.errors import Illegal, WrongOption
from game.games.arti_eksi.rules.clue import clue_for, clue_text
from game.games.arti_eksi.rules.codes import ALPHABETS, Letters, Numbers, Rules
from game.games.arti_eksi.rules.options import CodeOptions
from game.games.arti_eksi.rules.spelling import fold, letters


def configure(parser: argparse.ArgumentParser) -> None:
    parser.description = (
        "Reads lines such as '2483 8253', the secret and then the guess, and prints each clue."
    )
    parser.add_argument("--length", type=flags.count, metavar="N", help="3 to 10 digits (4 unless given)")
    parser.add_argument(
        "--letters", type=str.lower, choices=ALPHABETS, help="judge letters, which need not be words"
    )


def run(arguments: argparse.Namespace) -> None:
    length, language = arguments.length, arguments.letters
    if length is not None and not language:
        CodeOptions(length=length).check_length()
    if length == 0:
        raise WrongOption("--length cannot be 0")
    lines.serve(lambda line: judge(line, length, language))


def judge(line: str, length: int | None, language: str | None) -> str:
    texts = line.split()
    if len(texts) != 2:
        raise Illegal("a line is the secret, a space, then the guess")
    rules: Rules = Numbers(length or 4)
    if language:
        rules = Letters(length or len(letters(fold(texts[0], language))), language)
    codes = []
    for role, text in zip(("secret", "guess"), texts, strict=True):
        try:
            codes.append(rules.read(text))
        except Illegal as reason:
            raise Illegal(f"{reason} (the {role})") from None
    return clue_text(clue_for(*codes))
