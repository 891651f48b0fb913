"""Plays the printed Algoritmi cards and the lab blind, one shell call at a time.

    python -m tools.blind_play show LOG 1-10             the story, the pairs so far and the next test
    python -m tools.blind_play guess LOG 1=WWRW 2=WWKK   one guess a card, logged before the answer shows
    python -m tools.blind_play rate LOG "1=4 A comment"  the fun, from 1 to 5, once the explanation is out
    python -m tools.blind_play summary LOG...            how each card fared; the comments are spoilers

An answer is four letters from top to bottom. A card that is rewritten starts afresh.

    python -m tools.blind_play lab-show LOG 1-5            the pairs so far
    python -m tools.blind_play lab-try LOG 1=R.G./..BB     experiments: column 1, then column 2
    python -m tools.blind_play lab-hint LOG 1              the type, then the name, then a telling test
    python -m tools.blind_play lab-exam LOG 1              "I've got it"
    python -m tools.blind_play lab-answer LOG 1=..RG       answers the exam's test
    python -m tools.blind_play lab-give-up LOG 1           ends the level, and shows its rule
    python -m tools.blind_play lab-rate LOG "1=4 A comment"
    python -m tools.blind_play lab-summary LOG...          experiments, par and ratings of each level
"""

import argparse
import hashlib
import json
import re
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import fmean
from typing import Any

from game.core.errors import Refusal
from game.games.algoritmi.content.deck import printed
from game.games.algoritmi.rules.card import SLOTS, Card
from tools import blind_lab
from tools.blind_log import Entries, letters

LEGEND = (
    "K black, W white, R red, G green, B blue, V violet, Y yellow, . no ball. "
    "Each test is column 1, column 2 > answer, drawn from top to bottom."
)


def _edition(card: Card) -> str:
    """Changes when anything that a solver sees before the explanation does."""
    seen = json.dumps([card.name, card.story, card.note, card.pairs])
    return hashlib.sha256(seen.encode()).hexdigest()[:12]


class Log(Entries):
    """One solver's guesses and ratings."""

    def _of(self, card: Card, field: str) -> list[dict[str, Any]]:
        edition = _edition(card)
        return [entry for entry in self.entries if entry.get("edition") == edition and field in entry]

    def guesses(self, card: Card) -> list[str]:
        return [entry["guess"] for entry in self._of(card, "guess")]

    def rating(self, card: Card) -> dict[str, Any] | None:
        return next(reversed(self._of(card, "fun")), None)

    def finished(self, card: Card) -> bool:
        return len(self.guesses(card)) >= len(card.pairs)

    def marks(self, card: Card) -> str:
        """For each guess so far, + if it was right and - if not."""
        played = zip(self.guesses(card), card.pairs, strict=False)
        return "".join("+" if guess == letters(pair.answer) else "-" for guess, pair in played)

    def add(self, card: Card, **fields: str | int) -> None:
        self.append(card=card.number, edition=_edition(card), **fields)


def solved_at(marks: str) -> int | None:
    """The first test from which every guess was right."""
    return len(marks.rstrip("+")) + 1 if marks.endswith("+") else None


def _table(card: Card, log: Log) -> str:
    played = len(log.guesses(card))
    lines = [f"=== No. {card.number}: {card.name} ({len(card.pairs)} tests)"]
    lines += [f"{title}: {text}" for title, text in (("Story", card.story), ("Note", card.note)) if text]
    shown = [
        (letters(one), letters(two), letters(answer) if place < played else "?" * SLOTS)
        for place, ((one, two), answer) in enumerate(card.pairs[: played + 1])
    ]
    lines.append("    ".join(f"test {place}  " for place in range(1, len(shown) + 1)).rstrip())
    for slot in range(SLOTS):
        lines.append("     ".join(f"{one[slot]} {two[slot]} > {answer[slot]}" for one, two, answer in shown))
    lines.append("As text: " + ", ".join(f"{one} {two} > {answer}" for one, two, answer in shown))
    if played:
        verdicts = ("right" if mark == "+" else "wrong" for mark in log.marks(card))
        guesses = zip(log.guesses(card), verdicts, strict=False)
        lines.append("Your guesses: " + ", ".join(map(" ".join, guesses)))
    if log.finished(card):
        lines.append(f"Explanation: {card.explanation}")
        if not log.rating(card):
            lines.append(f'Now rate it: rate LOG "{card.number}=FUN comment", with FUN from 1 to 5.')
    return "\n".join(lines) + "\n"


def _card(number: str) -> Card:
    card = next((card for card in printed() if str(card.number) == number), None)
    if card is None:
        raise Refusal(f"there is no card {number!r}; they run from 1 to {len(printed())}")
    return card


def show(log: Log, words: Sequence[str]) -> None:
    cards = []
    for word in words:
        first, _dash, last = word.partition("-")
        numbers = range(_card(first).number, _card(last or first).number + 1)
        cards += [_card(str(number)) for number in numbers]
    print(LEGEND, *(_table(card, log) for card in cards), sep="\n")


def _read(words: Sequence[str], pattern: str, example: str) -> dict[Card, re.Match[str]]:
    """All of them are read before any is recorded, so that a slip costs nothing."""
    found: dict[Card, re.Match[str]] = {}
    for word in words:
        match = re.fullmatch(rf"(\d+)={pattern}", word.strip(), re.IGNORECASE | re.DOTALL)
        if not match:
            raise Refusal(f"{word!r} should look like {example}; nothing was recorded")
        if (card := _card(match[1])) in found:
            raise Refusal(f"card {card.number} is there twice; nothing was recorded")
        found[card] = match
    return found


def guess(log: Log, words: Sequence[str]) -> None:
    guesses = _read(words, "([KWRGBVY]{4})", "1=WWRW")
    for card in guesses:
        if log.finished(card):
            raise Refusal(f"card {card.number} has no tests left; nothing was recorded")
    for card, match in guesses.items():
        log.add(card, test=len(log.guesses(card)) + 1, guess=match[2].upper())
        print(_table(card, log))


def rate(log: Log, words: Sequence[str]) -> None:
    ratings = _read(words, r"([1-5])(?:\s+(.*))?", '"1=4 A comment"')
    for card in ratings:
        if not log.finished(card):
            raise Refusal(f"card {card.number} has not been played to its end; nothing was recorded")
    for card, match in ratings.items():
        log.add(card, fun=int(match[2]), comment=match[3] or "")
        print(f"No. {card.number}: fun {match[2]}")


def summary(paths: Sequence[Path]) -> None:
    logs = [Log.existing(path) for path in paths]
    for card in printed():
        done = [log for log in logs if log.finished(card)]
        line = f"{card.number:2} {card.name} ({card.difficulty}): "
        if not done:
            print(line + "not played")
            continue
        solved = [place for log in done if (place := solved_at(log.marks(card)))]
        fun = [rating["fun"] for log in done if (rating := log.rating(card))]
        line += f"solved by {len(solved)} of {len(done)}"
        line += f", at test {fmean(solved):.1f} of {len(card.pairs)}" if solved else ""
        print(line + (f", fun {fmean(fun):.1f}" if fun else ""))
        for log in done:
            rating = log.rating(card)
            said = f" {rating['fun']} {rating.get('comment', '')}" if rating else ""
            print(f"     {log.path.stem} {log.marks(card)}{said}".rstrip())


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    commands = parser.add_subparsers(dest="command", required=True)
    plays: dict[str, Callable[[Log, Sequence[str]], None]] = {"show": show, "guess": guess, "rate": rate}
    plays.update(blind_lab.COMMANDS)
    summaries = {"summary": summary, "lab-summary": blind_lab.summary}
    for name in plays:
        command = commands.add_parser(name)
        command.add_argument("log", type=Path)
        command.add_argument("words", nargs="+")
    for name in summaries:
        commands.add_parser(name).add_argument("logs", type=Path, nargs="+")
    arguments = parser.parse_args(argv)
    try:
        if arguments.command in summaries:
            summaries[arguments.command](arguments.logs)
        else:
            plays[arguments.command](Log(arguments.log), arguments.words)
    except (Refusal, OSError) as error:
        print(f"blind_play: {error}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
